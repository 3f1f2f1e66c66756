//! Puts the neighbours of a batch of words in one list, for a search to go through in one loop.
//!
//! A loop over each word's few neighbours would mispredict its exit every time, so they are copied
//! in pieces of a fixed size.

use super::{Graph, PADDING};
use crate::bits::Places;
use crate::word::Id;

/// How many words are visited together. A search runs on to the end of the batch in which its two
/// sides meet, so bigger batches waste more.
pub const BATCH: usize = 32;
pub const ROOM: usize = BATCH * PADDING;

impl Graph {
    /// Copies the direct neighbours of up to [`BATCH`] words, but no more than `PADDING` of each.
    /// Returns how many, and the places of the words that have more, or are in a clique.
    // Inlined, it loses the knowledge that its slices do not overlap.
    #[inline(never)]
    pub(super) fn gather(&self, words: &[Id], into: &mut [Id; ROOM]) -> (usize, Places) {
        // In a loop of their own, these reads from all over memory overlap.
        let mut batch = [[0; 3]; BATCH];
        for (bounds, &word) in batch.iter_mut().zip(words) {
            bounds.copy_from_slice(&self.starts[2 * word as usize..2 * word as usize + 3]);
        }
        let (mut end, mut unusual) = (0, 0);
        for bounds in batch[..words.len()].iter().rev() {
            let (start, count) =
                (bounds[0] as usize, ((bounds[1] - bounds[0]) as usize).min(PADDING));
            into[end..end + PADDING].copy_from_slice(&self.targets[start..start + PADDING]);
            end += count;
            unusual = 2 * unusual + u64::from(start + count != bounds[2] as usize);
        }
        (end, Places(unusual))
    }

    /// The direct neighbours that [`Self::gather`] leaves out.
    #[inline]
    pub(super) fn ungathered(&self, word: Id) -> Option<&[Id]> {
        self.words_of(word).get(PADDING..)
    }
}
