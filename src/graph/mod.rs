//! Which words are one move apart, and the searches over that. Nothing here looks at letters.
//!
//! A group of k mutual neighbours is k² edges. A big one is kept as a *clique* instead: one extra
//! node that its members point to. Words are nodes `0..words`, and cliques follow.

mod budget;
mod cheapest;
mod flood;
mod gather;
mod meet;
mod numbering;
mod pool;
mod routes;
mod scratch;
mod tables;
mod wave;

pub use budget::Budget;
pub use flood::{Flood, SOURCES};
pub use meet::Meet;
pub use pool::ScratchPool;
pub use routes::Routes;
pub use scratch::{Scratch, Trip};
pub use tables::Tables;
pub use wave::{Wave, number_components};

use crate::error::{Error, Result};
use crate::memory;
use crate::word::Id;
use numbering::Numbering;

/// A bigger group of mutual neighbours is kept as a clique. Edges are quicker to search, but a
/// group of ten, as in a list of numbers, would store nine edges for each word in place of two.
pub const LARGEST_FLAT_GROUP: usize = 8;
/// `gather` copies this many neighbours of a word, however many it has, so `targets` has this much
/// spare room at its end. Few English words have more.
const PADDING: usize = 16;

/// The moves found so far. Each pair of words must be joined at most once.
pub struct Edges {
    words: usize,
    nodes: usize,
    pairs: Vec<(Id, Id)>,
}

impl Edges {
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
            let clique = self.nodes as Id;
            self.nodes += 1;
            return words.try_for_each(|word| self.join(word, clique));
        }
        while let Some(a) = words.next() {
            words.clone().try_for_each(|b| self.join(a, b))?;
        }
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.pairs.len()
    }

    /// Takes back the latest calls of [`Self::join`].
    pub fn truncate(&mut self, len: usize) {
        self.pairs.truncate(len);
    }
}

/// Which cliques there are depends only on the words. The order of a word's lists, and the numbers
/// of the cliques, depend on the hash, so no answer or count of steps may rest on those.
pub struct Graph {
    words: usize,
    /// In `targets`, node `n` has its words from `starts[2n]`, and then its cliques from
    /// `starts[2n + 1]`.
    starts: Vec<u32>,
    targets: Vec<Id>,
}

impl Graph {
    pub fn new(edges: Edges) -> Result<Self> {
        let Edges { words, nodes, pairs } = edges;
        // Offsets have 32 bits. A graph that needs more would take over 16 GiB.
        let ends = u32::try_from(2 * pairs.len()).map_err(|_| Error::Memory)?;
        let list = |from: Id, to: Id| 2 * from as usize + usize::from(to as usize >= words);

        let mut starts = memory::filled(0, 2 * nodes + 1)?;
        for &(a, b) in &pairs {
            starts[list(a, b)] += 1;
            starts[list(b, a)] += 1;
        }
        counts_to_ends(&mut starts, 0);
        let mut targets = memory::filled(0, ends as usize + PADDING)?;
        for &(a, b) in &pairs {
            for (from, to) in [(a, b), (b, a)] {
                starts[list(from, to)] -= 1;
                targets[starts[list(from, to)] as usize] = to;
            }
        }
        for bounds in starts[2 * words..].chunks_exact(2) {
            targets[bounds[0] as usize..bounds[1] as usize].sort_unstable();
        }
        Ok(Self { words, starts, targets })
    }

    /// Whole components, with their words numbered by their places in `words`.
    fn subgraph(&self, words: &[Id], numbering: &mut Numbering) -> Result<Self> {
        let (mut nodes, mut starts, mut targets) = (Vec::new(), memory::filled(0, 1)?, Vec::new());
        words.iter().try_for_each(|&word| numbering.add(&mut nodes, word).map(drop))?;
        while let Some(&node) = nodes.get(starts.len() / 2) {
            for list in [self.words_of(node), self.cliques_of(node)] {
                for &next in list {
                    memory::push(&mut targets, numbering.place_in(&mut nodes, next)?)?;
                }
                memory::push(&mut starts, targets.len() as u32)?;
            }
        }
        memory::extend(&mut targets, &[0; PADDING])?;
        Ok(Self { words: words.len(), starts, targets })
    }

    pub fn words(&self) -> usize {
        self.words
    }

    fn nodes(&self) -> usize {
        self.starts.len() / 2
    }

    /// A word's direct neighbours, or a clique's members in order.
    #[inline]
    fn words_of(&self, node: Id) -> &[Id] {
        self.list(2 * node as usize)
    }

    #[inline]
    fn cliques_of(&self, node: Id) -> &[Id] {
        self.list(2 * node as usize + 1)
    }

    /// Its words, and then its cliques.
    #[inline]
    fn nodes_next_to(&self, node: Id) -> &[Id] {
        let bounds = &self.starts[2 * node as usize..][..3];
        &self.targets[bounds[0] as usize..bounds[2] as usize]
    }

    #[inline]
    fn list(&self, list: usize) -> &[Id] {
        &self.targets[self.starts[list] as usize..self.starts[list + 1] as usize]
    }

    /// True only of words that have the same neighbours, apart from each other.
    pub fn are_twins(&self, a: Id, b: Id) -> bool {
        self.words_of(a).is_empty()
            && self.words_of(b).is_empty()
            && self.cliques_of(a) == self.cliques_of(b)
    }

    /// In no particular order.
    pub fn neighbors(&self, word: Id) -> impl Iterator<Item = Id> {
        let through_cliques =
            self.cliques_of(word).iter().flat_map(|&clique| self.words_of(clique));
        self.words_of(word)
            .iter()
            .chain(through_cliques)
            .copied()
            .filter(move |&other| other != word)
    }

    /// The first neighbour in word order, from `least` on, that `fits`. `word` itself must not fit.
    #[inline]
    pub fn first_neighbor(
        &self,
        word: Id,
        least: Id,
        fits: impl Fn(Id) -> bool,
        budget: &mut Budget,
    ) -> Result<Option<Id>> {
        let direct = self.words_of(word).iter().copied();
        let mut first = direct.filter(|&next| next >= least && fits(next)).min();
        let mut steps = 1 + self.words_of(word).len();
        for &clique in self.cliques_of(word) {
            let members = self.words_of(clique);
            let untried = &members[members.partition_point(|&member| member < least)..];
            let unfit = untried.iter().take_while(|&&member| !fits(member)).count();
            first = first.into_iter().chain(untried.get(unfit).copied()).min();
            steps += members.len().ilog2() as usize + unfit;
        }
        budget.spend(steps)?;
        Ok(first)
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
