//! The ladder of least cost, however long it is: Dijkstra's search, from the end.
//!
//! Costs lie on words, not on moves, and words leave the queue cheapest first. So the first way
//! found to a word is its best, and each word and clique is handled once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Graph, Scratch, Trip};
use crate::error::{Result, out_of_memory};
use crate::memory;
use crate::word::Id;

/// A word in the queue, with the cost from it to the end. The fields are in order of importance.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    /// The major cost, the length and the minor cost, as one number for a quick comparison.
    cost: u128,
    word: Id,
    /// The next word's place among those that have left the queue.
    next: u32,
}

fn pack(major: u32, length: u32, minor: u64) -> u128 {
    u128::from(major) << 96 | u128::from(length) << 64 | u128::from(minor)
}

impl Scratch {
    /// `cost` gives each word a major and a minor cost. The ladder has the least sum of the major,
    /// then is shortest, then has the least sum of the minor, then is first in word order.
    pub fn cheapest(
        &mut self,
        graph: &Graph,
        trip: &Trip,
        cost: impl Fn(Id) -> (u32, u64),
    ) -> Result<Option<Vec<Id>>> {
        let (mut seen, mut settled) = (Vec::new(), Vec::new());
        for &node in trip.barred.iter().chain([&trip.end]) {
            self.numbering.add(&mut seen, node)?;
        }
        let mut queue = BinaryHeap::new();
        let mut best = Some(Queued { cost: pack(0, 1, 0), word: trip.end, ..Queued::default() });
        while let Some(queued) = best {
            let next = settled.len() as u32;
            memory::push(&mut settled, (queued.word, queued.next))?;
            if trip.firsts.binary_search(&queued.word).is_ok() {
                let places = std::iter::successors(Some(next), |&at| Some(settled[at as usize].1));
                let words = places
                    .take((queued.cost >> 64) as u32 as usize)
                    .map(|at| settled[at as usize].0);
                return memory::collect(words).map(Some);
            }
            for &node in [queued.word].iter().chain(graph.cliques_of(queued.word)) {
                if node != queued.word && !self.numbering.add(&mut seen, node)? {
                    continue;
                }
                queue.try_reserve(graph.words_of(node).len()).map_err(out_of_memory)?;
                for &word in graph.words_of(node) {
                    if self.numbering.add(&mut seen, word)?
                        && trip.is_open.is_none_or(|is_open| is_open(word))
                    {
                        let (major, minor) = cost(word);
                        queue.push(Reverse(Queued {
                            cost: queued.cost + pack(major, 1, minor),
                            word,
                            next,
                        }));
                    }
                }
            }
            best = queue.pop().map(|Reverse(queued)| queued);
        }
        Ok(None)
    }
}
