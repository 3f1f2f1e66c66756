//! The two-ended search for a length alone.
//!
//! It needs no distances, only which side has reached each node. That takes one byte a node, where
//! two waves take eight. So for a few thousand words it all stays in the nearest cache.

use std::convert::Infallible;
use std::ops::Range;

use super::Graph;
use super::gather::{BATCH, ROOM};
use crate::error::Result;
use crate::word::Id;
use crate::{memory, search};

pub struct Meet {
    /// By node: bit `1 << side` if that side has reached it. All 0 between searches.
    sides: Vec<u8>,
    /// The cliques that have been reached.
    crossed: Vec<Id>,
    /// Room for every word, and for the one more that [`admit`] writes and does not keep.
    queue: Vec<Id>,
}

impl Meet {
    pub fn new(graph: &Graph) -> Result<Self> {
        Ok(Self {
            sides: memory::filled(0, graph.nodes())?,
            crossed: memory::with_capacity(graph.nodes() - graph.words())?,
            queue: memory::filled(0, graph.words() + 1)?,
        })
    }

    /// The number of words in a shortest ladder from any of `firsts` to `end`, or 0.
    pub fn length(&mut self, graph: &Graph, firsts: &[Id], end: Id) -> usize {
        let Self { sides, crossed, queue } = self;
        let frontiers = [0..firsts.len(), firsts.len()..firsts.len() + 1];
        let gathered = &mut [0; ROOM];
        let mut search = Search { graph, sides, queue, queued: 0, crossed, frontiers, gathered };
        search.admit(firsts, 1);
        let Ok(length) =
            if search.admit(&[end], 2) { Ok(1) } else { search::shortest(&mut search) };
        let Search { sides, queue, queued, crossed, .. } = search;
        // Some processors start no load until they know where each earlier store goes. Reading four
        // words before the first is used spares them three waits.
        let (batches, rest) = queue[..queued].as_chunks::<4>();
        let mut unmark = |word: Id| sides[word as usize] = 0;
        batches.iter().for_each(|&batch| batch.into_iter().for_each(&mut unmark));
        rest.iter().copied().for_each(unmark);
        crossed.drain(..).for_each(|clique| sides[clique as usize] = 0);
        length
    }
}

struct Search<'a> {
    graph: &'a Graph,
    sides: &'a mut [u8],
    /// Both sides' levels, in the order they were reached.
    queue: &'a mut [Id],
    queued: usize,
    crossed: &'a mut Vec<Id>,
    frontiers: [Range<usize>; 2],
    gathered: &'a mut [Id; ROOM],
}

/// Queues those of `words` that no side has reached. Returns how many, and whether the other side
/// has one. Whether a word is new is a coin toss, so nothing branches on it.
// Inlined, it loses the knowledge that its slices do not overlap.
#[inline(never)]
fn admit(words: &[Id], side: u8, sides: &mut [u8], queue: &mut [Id]) -> (usize, bool) {
    let (mut count, mut seen_by) = (0, 0);
    for &word in words {
        let old = std::mem::replace(&mut sides[word as usize], side);
        queue[count] = word;
        count += usize::from(old == 0);
        seen_by |= old;
    }
    (count, seen_by & !side != 0)
}

impl Search<'_> {
    #[inline]
    fn admit(&mut self, words: &[Id], side: u8) -> bool {
        let (count, is_met) = admit(words, side, self.sides, &mut self.queue[self.queued..]);
        self.queued += count;
        is_met
    }

    #[inline]
    fn visit(&mut self, places: Range<usize>, side: u8) -> bool {
        let (end, unusual) = self.graph.gather(&self.queue[places.clone()], self.gathered);
        let (count, is_met) =
            admit(&self.gathered[..end], side, self.sides, &mut self.queue[self.queued..]);
        self.queued += count;
        if is_met {
            return true;
        }
        for place in unusual {
            let word = self.queue[places.start + place];
            if self.graph.ungathered(word).is_some_and(|more| self.admit(more, side)) {
                return true;
            }
            for &clique in self.graph.cliques_of(word) {
                // If the other side had crossed it, that side would have reached `word`.
                if std::mem::replace(&mut self.sides[clique as usize], side) == 0 {
                    self.crossed.push(clique);
                    if self.admit(self.graph.words_of(clique), side) {
                        return true;
                    }
                }
            }
        }
        false
    }
}

impl search::Sides for Search<'_> {
    type Abandoned = Infallible;

    fn frontier_size(&self, side: usize) -> usize {
        self.frontiers[side].len()
    }

    fn advance(&mut self, side: usize) -> Result<bool, Infallible> {
        let (mut level, next_level) = (self.frontiers[side].clone(), self.queued);
        while !level.is_empty() {
            let batch = level.start..level.end.min(level.start + BATCH);
            level.start = batch.end;
            if self.visit(batch, 1 << side) {
                return Ok(true);
            }
        }
        self.frontiers[side] = next_level..self.queued;
        Ok(false)
    }
}
