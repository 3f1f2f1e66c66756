//! A breadth-first search from one end, a level at a time.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::gather::{BATCH, ROOM};
use super::{Graph, Trip};
use crate::error::Result;
use crate::word::Id;
use crate::{bits, memory};

/// Reused from one search to the next, which costs only as much as it reaches.
pub struct Wave {
    /// By node: `base` plus its distance, `base - 1` if it is barred, or else something lower.
    /// A clique is marked like the words that were reached through it.
    marks: Vec<u32>,
    base: u32,
    depth: u32,
    /// The words reached, level by level. It has room for all, but touches only what it uses.
    queue: Vec<Id>,
    /// Where the latest level starts in `queue`.
    frontier: usize,
    steps: usize,
}

impl Wave {
    pub fn new(graph: &Graph) -> Result<Self> {
        Ok(Self {
            marks: memory::filled(0, graph.nodes())?,
            base: 0,
            depth: 0,
            queue: memory::with_capacity(graph.words())?,
            frontier: 0,
            steps: 0,
        })
    }

    /// Begins a new search, with `words` at distance 0.
    pub fn start(&mut self, words: &[Id]) {
        self.base += self.depth + 2;
        if self.base > u32::MAX / 2 {
            self.marks.fill(0);
            self.base = 2;
        }
        (self.depth, self.frontier, self.steps) = (0, 0, 0);
        self.queue.clear();
        self.admit(words);
    }

    /// [`Self::start`] for a search that keeps to the words that `trip` allows.
    pub fn start_on(&mut self, trip: &Trip, words: &[Id]) {
        self.start(words);
        trip.barred.iter().for_each(|&word| self.marks[word as usize] = self.base - 1);
    }

    /// [`Self::advance`] after [`Self::start_on`].
    pub fn advance_on(&mut self, graph: &Graph, trip: &Trip) {
        self.advance(graph);
        if let Some(is_open) = trip.is_open {
            self.bar_frontier_unless(is_open);
        }
    }

    /// Takes words out of the frontier and forgets their distances, so no ladder passes them.
    pub fn bar_frontier_unless(&mut self, is_open: &dyn Fn(Id) -> bool) {
        for &word in self.queue[self.frontier..].iter().filter(|&&word| !is_open(word)) {
            self.marks[word as usize] = self.base - 1;
        }
        self.narrow(is_open);
    }

    /// Reaches the next level.
    pub fn advance(&mut self, graph: &Graph) {
        let level = self.frontier..self.queue.len();
        (self.depth, self.frontier) = (self.depth + 1, level.end);
        let gathered = &mut [0; ROOM];
        for first in level.clone().step_by(BATCH) {
            self.visit(graph, first..level.end.min(first + BATCH), gathered);
        }
    }

    fn visit(&mut self, graph: &Graph, places: Range<usize>, gathered: &mut [Id; ROOM]) {
        let (end, unusual) = graph.gather(&self.queue[places.clone()], gathered);
        self.admit(&gathered[..end]);
        for place in unusual {
            let word = self.queue[places.start + place];
            self.admit(graph.ungathered(word).unwrap_or_default());
            self.cross_cliques(graph, word);
        }
    }

    fn cross_cliques(&mut self, graph: &Graph, word: Id) {
        for &clique in graph.cliques_of(word) {
            if self.marks[clique as usize] < self.base {
                self.marks[clique as usize] = self.base + self.depth;
                self.admit(graph.words_of(clique));
            }
        }
    }

    /// Adds those of `words` that are new to the frontier.
    #[inline]
    fn admit(&mut self, words: &[Id]) {
        let (barred, mark) = (self.base - 1, self.base + self.depth);
        let marks = self.marks.as_mut_slice();
        self.steps += words.len();
        for words in words.chunks(bits::PLACES) {
            let new = bits::matching(words.iter(), |&word| {
                let old = marks[word as usize];
                marks[word as usize] = select_unpredictable(old < barred, mark, old);
                old < barred
            });
            self.queue.extend(new.map(|place| words[place]));
        }
    }

    /// Reaches every word that can be reached from `words`.
    pub fn sweep(&mut self, graph: &Graph, words: &[Id]) {
        self.start(words);
        while !self.frontier().is_empty() {
            self.advance(graph);
        }
    }

    /// Drops words from the frontier, so that the search does not go on from them.
    pub fn narrow(&mut self, keep: impl Fn(Id) -> bool) {
        let mut end = self.frontier;
        for place in self.frontier..self.queue.len() {
            self.queue[end] = self.queue[place];
            end += usize::from(keep(self.queue[end]));
        }
        self.queue.truncate(end);
    }

    /// The distance of the frontier, in moves.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    pub fn frontier(&self) -> &[Id] {
        &self.queue[self.frontier..]
    }

    /// How many moves this search has looked at.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// By word: the number of words in a shortest ladder to the start, or 0 if it was not reached.
    pub fn lengths(&self, graph: &Graph) -> Result<Vec<u32>> {
        let (mut lengths, barred) = (memory::with_capacity(graph.words())?, self.base - 1);
        lengths.extend(self.marks[..graph.words()].iter().map(|mark| mark.saturating_sub(barred)));
        Ok(lengths)
    }

    /// Nearest first.
    pub fn reached(&self) -> &[Id] {
        &self.queue
    }

    #[inline]
    pub fn distance(&self, node: Id) -> Option<u32> {
        self.marks[node as usize].checked_sub(self.base)
    }

    #[inline]
    pub fn is_at(&self, node: Id, distance: u32) -> bool {
        self.marks[node as usize] == self.base + distance
    }

    #[cfg(test)]
    pub fn skip_to_last_marks(&mut self) {
        self.base = u32::MAX / 2 - 20;
    }
}

/// By word. Words joined by a ladder share a number, and numbers count up in order of first word.
pub fn number_components(graph: &Graph, wave: &mut Wave) -> Result<Vec<u32>> {
    const UNNUMBERED: u32 = u32::MAX;
    let mut components = memory::filled(UNNUMBERED, graph.words())?;
    let mut next = 0;
    for word in 0..graph.words() {
        if components[word] == UNNUMBERED {
            components[word] = next;
            if !graph.nodes_next_to(word as Id).is_empty() {
                wave.sweep(graph, &[word as Id]);
                wave.reached().iter().for_each(|&reached| components[reached as usize] = next);
            }
            next += 1;
        }
    }
    Ok(components)
}
