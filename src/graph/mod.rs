//! Which words are one move apart, and the searches over that. Nothing here looks at letters.
//!
//! A group of k mutual neighbours is k² edges. A big one is kept as a *hub* instead: one extra
//! node that its members point to. Words are nodes `0..words`, and hubs follow.

mod numbering;
mod pool;
mod routes;
mod scratch;
mod wave;

pub use pool::ScratchPool;
pub use routes::Routes;
pub use scratch::Scratch;
pub use wave::Wave;

use crate::error::{Error, Result};
use crate::memory;
use crate::word::Id;

/// A bigger group of mutual neighbours becomes a hub.
pub const LARGEST_FLAT_GROUP: usize = 8;
/// Any list in `targets` can be read this far, past its end.
const PADDING: usize = 16;

/// The moves found so far. Each pair of words must be joined at most once.
pub struct Links {
    words: usize,
    nodes: usize,
    pairs: Vec<(Id, Id)>,
}

impl Links {
    pub fn new(words: usize) -> Self {
        Self { words, nodes: words, pairs: Vec::new() }
    }

    #[inline]
    pub fn join(&mut self, a: Id, b: Id) -> Result<()> {
        memory::push(&mut self.pairs, (a, b))
    }

    /// Joins each of the words to every other.
    pub fn join_all(&mut self, mut words: impl ExactSizeIterator<Item = Id> + Clone) -> Result<()> {
        if words.len() > LARGEST_FLAT_GROUP {
            let hub = self.nodes as Id;
            self.nodes += 1;
            return words.try_for_each(|word| self.join(word, hub));
        }
        while let Some(a) = words.next() {
            words.clone().try_for_each(|b| self.join(a, b))?;
        }
        Ok(())
    }
}

pub struct Graph {
    words: usize,
    /// In `targets`, node `n` has its words from `starts[2n]` and its hubs from `starts[2n + 1]`.
    starts: Vec<u32>,
    targets: Vec<Id>,
}

impl Graph {
    pub fn new(links: Links) -> Result<Self> {
        let Links { words, nodes, pairs } = links;
        // Offsets have 32 bits. A graph that needs more would take over 16 GiB.
        let edges = u32::try_from(2 * pairs.len()).map_err(|_| Error::Memory)?;
        let list = |from: Id, to: Id| 2 * from as usize + usize::from(to as usize >= words);

        let mut starts = memory::filled(0, 2 * nodes + 1)?;
        for &(a, b) in &pairs {
            starts[list(a, b)] += 1;
            starts[list(b, a)] += 1;
        }
        counts_to_ends(&mut starts, 0);
        let mut targets = memory::filled(0, edges as usize + PADDING)?;
        for &(a, b) in &pairs {
            for (from, to) in [(a, b), (b, a)] {
                starts[list(from, to)] -= 1;
                targets[starts[list(from, to)] as usize] = to;
            }
        }
        Ok(Self { words, starts, targets })
    }

    pub fn words(&self) -> usize {
        self.words
    }

    fn nodes(&self) -> usize {
        self.starts.len() / 2
    }

    /// A word's direct neighbours, or a hub's members.
    #[inline]
    fn words_of(&self, node: Id) -> &[Id] {
        self.list(2 * node as usize)
    }

    #[inline]
    fn hubs_of(&self, node: Id) -> &[Id] {
        self.list(2 * node as usize + 1)
    }

    #[inline]
    fn list(&self, list: usize) -> &[Id] {
        &self.targets[self.starts[list] as usize..self.starts[list + 1] as usize]
    }

    pub fn is_isolated(&self, word: Id) -> bool {
        self.starts[2 * word as usize] == self.starts[2 * word as usize + 2]
    }

    /// True only of words that have the same neighbours, apart from each other.
    pub fn are_twins(&self, a: Id, b: Id) -> bool {
        self.words_of(a).is_empty()
            && self.words_of(b).is_empty()
            && self.hubs_of(a) == self.hubs_of(b)
    }

    /// In no particular order.
    pub fn neighbors(&self, word: Id) -> impl Iterator<Item = Id> {
        let through_hubs = self.hubs_of(word).iter().flat_map(|&hub| self.words_of(hub));
        self.words_of(word).iter().chain(through_hubs).copied().filter(move |&other| other != word)
    }
}

/// The middle of a counting sort: each count becomes where its list ends. Filling the lists
/// backwards then leaves where each starts.
pub fn counts_to_ends(counts: &mut [u32], mut end: u32) {
    for count in counts {
        end += *count;
        *count = end;
    }
}
