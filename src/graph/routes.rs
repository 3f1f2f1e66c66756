//! The part of the graph that lies on shortest ladders.
//!
//! A step from a word to a neighbour one move nearer the end is always on a shortest ladder, and
//! every shortest ladder is made of such steps. Following them forward from the first words finds
//! them all and meets no dead end. Counting, listing and choosing then need no search.

use std::ops::Range;

use super::numbering::Numbering;
use super::{Graph, Wave};
use crate::error::Result;
use crate::word::Id;
use crate::{memory, sort};

/// Stops to make room for at once. This keeps a short ladder within 4 KB.
const FIRST_CAPACITY: usize = 128;

/// Its *stops* are numbered so that every step leads to a later one. Stop 0 is the root, which
/// steps to the first words. The others are words and cliques, and one with no steps is the end.
#[derive(Default)]
pub struct Routes {
    length: usize,
    nodes: Vec<Id>,
    graph_words: usize,
    /// By stop: where its steps start in `steps`.
    starts: Vec<usize>,
    steps: Vec<u32>,
}

impl Routes {
    pub const ROOT: usize = 0;

    pub(super) fn trace(
        graph: &Graph,
        from_end: &Wave,
        numbering: &mut Numbering,
        firsts: &[Id],
        moves: u32,
    ) -> Result<Self> {
        let mut nodes = memory::with_capacity(FIRST_CAPACITY)?;
        let mut starts = memory::with_capacity(FIRST_CAPACITY)?;
        let mut steps = memory::with_capacity(FIRST_CAPACITY)?;
        let at = |distance| move |node: &&Id| from_end.is_at(**node, distance);

        nodes.push(Id::MAX);
        starts.push(0);
        for &first in firsts.iter().filter(at(moves)) {
            memory::push(&mut steps, numbering.place_in(&mut nodes, first)?)?;
        }
        for distance in (1..=moves).rev() {
            // The level's cliques get their stops first, ahead of the words that they lead to.
            let level = starts.len();
            for stop in level..nodes.len() {
                for &clique in graph.cliques_of(nodes[stop]).iter().filter(at(distance)) {
                    numbering.place_in(&mut nodes, clique)?;
                }
            }
            for stop in level..nodes.len() {
                memory::push(&mut starts, steps.len())?;
                let words = graph.words_of(nodes[stop]).iter().filter(at(distance - 1));
                let cliques = graph.cliques_of(nodes[stop]).iter().filter(at(distance));
                words.chain(cliques).try_for_each(|&next| {
                    memory::push(&mut steps, numbering.place_in(&mut nodes, next)?)
                })?;
            }
        }
        memory::extend(&mut starts, &[steps.len(); 2])?;
        Ok(Self { length: moves as usize + 1, nodes, graph_words: graph.words(), starts, steps })
    }

    /// The paths of a tree. Stop `i + 1` is `tree[i]`: a word, and the stop that leads to it.
    pub fn of_tree(graph: &Graph, tree: &[(Id, u32)], length: usize) -> Result<Self> {
        let nodes = memory::collect([Id::MAX].into_iter().chain(tree.iter().map(|stop| stop.0)))?;
        // A counting sort of the stops by the stop that leads to each.
        let (mut starts, mut steps) =
            (memory::filled(0, nodes.len() + 1)?, memory::filled(0, tree.len())?);
        tree.iter().for_each(|&(_, parent)| starts[parent as usize] += 1);
        (1..starts.len()).for_each(|stop| starts[stop] += starts[stop - 1]);
        for (index, &(_, parent)) in tree.iter().enumerate().rev() {
            starts[parent as usize] -= 1;
            steps[starts[parent as usize]] = index as u32 + 1;
        }
        Ok(Self { length, nodes, graph_words: graph.words(), starts, steps })
    }

    /// The number of words in each ladder.
    pub fn length(&self) -> usize {
        self.length
    }

    /// How many moves [`Self::trace`] looked at.
    pub fn tracing_steps(&self, graph: &Graph) -> usize {
        self.nodes[1..].iter().map(|&node| 1 + graph.nodes_next_to(node).len()).sum()
    }

    pub fn stops(&self) -> Range<usize> {
        0..self.nodes.len()
    }

    /// `None` for a clique or the root.
    pub fn word(&self, stop: usize) -> Option<Id> {
        Some(self.nodes[stop]).filter(|&node| (node as usize) < self.graph_words)
    }

    pub fn steps(&self, stop: usize) -> &[u32] {
        &self.steps[self.starts[stop]..self.starts[stop + 1]]
    }

    /// Puts each stop's steps in word order, with those to cliques last.
    pub fn sort_steps(&mut self) {
        for bounds in self.starts.windows(2) {
            sort::by_key(&mut self.steps[bounds[0]..bounds[1]], |&stop| self.nodes[stop as usize]);
        }
    }

    /// By stop: how many ladders lead from it to the end, or `u64::MAX` if there are more.
    pub fn ladder_counts(&self) -> Result<Vec<u64>> {
        let mut counts = memory::filled(1, self.nodes.len())?;
        for stop in self.stops().rev().filter(|&stop| !self.steps(stop).is_empty()) {
            counts[stop] = self
                .steps(stop)
                .iter()
                .map(|&next| counts[next as usize])
                .fold(0, u64::saturating_add);
        }
        Ok(counts)
    }
}
