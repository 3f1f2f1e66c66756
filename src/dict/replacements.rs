//! Adds an edge for each replacement within a set of words. The words of a set are the same except
//! at some *open* positions: `planes`, `planet` and `planks` are a set whose last two are open.
//!
//! The set comes from a hash, so a few of its words may not agree. A pair that differs outside the
//! open positions is left to its own set, and so is joined once. Words that differ at one position
//! only are joined as a group, whatever else is in their set, so the graph owes nothing to the
//! hash.

use std::ops::Range;

use super::rows::Rows;
use crate::bits::{self, Places};
use crate::error::Result;
use crate::graph::{Edges, LARGEST_FLAT_GROUP};
use crate::signature::Signature;
use crate::word::Id;

/// The most words in a set with more than one position open. Bigger sets mean fewer splits, and
/// 32 is the most that fits the masks.
pub const LARGEST_SET: usize = 32;

/// All pairs of places in a set, those among the first few places first. One loop over these
/// mispredicts less than two nested loops.
const PAIRS: [[u8; 2]; pairs_among(LARGEST_SET)] = {
    let (mut pairs, mut index) = ([[1, 0]; pairs_among(LARGEST_SET)], 1);
    while index < pairs.len() {
        let [a, b] = pairs[index - 1];
        pairs[index] = if b + 1 < a { [a, b + 1] } else { [a + 1, 0] };
        index += 1;
    }
    pairs
};

const fn pairs_among(count: usize) -> usize {
    count * count.saturating_sub(1) / 2
}

pub struct Joiner<'a, F> {
    pub rows: &'a Rows,
    /// From a row to its word.
    pub word: F,
    pub edges: &'a mut Edges,
}

impl<F: Fn(u32) -> Id> Joiner<'_, F> {
    #[inline(always)]
    pub fn join(&mut self, set: &mut [u32], open: &Range<usize>) -> Result<()> {
        if set.len() <= LARGEST_FLAT_GROUP {
            for_each_move(set, open, self.rows, |a, b| {
                self.edges.join((self.word)(set[a]), (self.word)(set[b]))
            })
        } else if set.len() <= LARGEST_SET {
            self.join_by_pairs(set, open)
        } else {
            self.join_by_sorting(set, open.start)
        }
    }

    /// The neighbours that two neighbours share are just the rest of their group.
    #[inline(never)]
    fn join_by_pairs(&mut self, set: &[u32], open: &Range<usize>) -> Result<()> {
        let word = |place: usize| (self.word)(set[place]);
        let (mut near, before) = ([0u32; LARGEST_SET], self.edges.len());
        for_each_move(set, open, self.rows, |a, b| {
            near[a % LARGEST_SET] |= 1 << b;
            near[b % LARGEST_SET] |= 1 << a;
            self.edges.join(word(a), word(b))
        })?;
        if self.edges.len() - before < pairs_among(LARGEST_FLAT_GROUP + 1) {
            return Ok(());
        }
        // There are enough pairs for a big group, so join them again, each group from its first
        // word.
        self.edges.truncate(before);
        for first in 0..set.len() {
            let mut others = near[first];
            while others != 0 {
                let second = others.trailing_zeros() as usize;
                let group = near[first] & near[second] | 1 << first | 1 << second;
                if group.trailing_zeros() as usize == first {
                    self.edges.join_all(Places(group.into()).map(word))?;
                }
                others &= !group;
            }
        }
        Ok(())
    }

    /// With one position open, the words that really agree are all neighbours of one another.
    #[inline(never)]
    fn join_by_sorting(&mut self, set: &mut [u32], open: usize) -> Result<()> {
        let rest = |&row: &u32| (&self.rows.row(row)[..open], &self.rows.row(row)[open + 1..]);
        set.sort_unstable_by_key(rest);
        for group in set.chunk_by(|a, b| rest(a) == rest(b)) {
            self.edges.join_all(group.iter().map(|&row| (self.word)(row)))?;
        }
        Ok(())
    }
}

/// Gives `take` the places in `set`, the later first, of each pair that differs at one open
/// position.
#[inline(always)]
fn for_each_move(
    set: &[u32],
    open: &Range<usize>,
    rows: &Rows,
    mut take: impl FnMut(usize, usize) -> Result<()>,
) -> Result<()> {
    let mut signatures = [Signature::default(); LARGEST_SET];
    for (signature, &row) in signatures.iter_mut().zip(set) {
        *signature = rows.signature(row);
    }
    let signature = |place: u8| signatures[usize::from(place) % LARGEST_SET];
    for pairs in PAIRS[..pairs_among(set.len())].chunks(bits::PLACES) {
        for near in bits::matching(pairs.iter(), |&[a, b]| signature(a).is_near(signature(b))) {
            let [a, b] = pairs[near].map(usize::from);
            if rows.only_difference(set[a], set[b]).is_some_and(|at| open.contains(&at)) {
                take(a, b)?;
            }
        }
    }
    Ok(())
}
