//! The working memory of a query, and the two-ended search that uses it.

use std::convert::Infallible;

use super::numbering::Numbering;
use super::{Graph, Routes, Wave};
use crate::error::Result;
use crate::search;
use crate::word::Id;

pub struct Scratch {
    pub from_begin: Wave,
    pub from_end: Wave,
    pub numbering: Numbering,
}

impl Scratch {
    pub fn new(graph: &Graph) -> Result<Self> {
        Ok(Self {
            from_begin: Wave::new(graph)?,
            from_end: Wave::new(graph)?,
            numbering: Numbering::new(graph)?,
        })
    }

    /// The number of words in a shortest ladder from any of `firsts` to `end`, or 0.
    pub fn length(&mut self, graph: &Graph, firsts: &[Id], end: Id) -> usize {
        Meeting { graph, scratch: self, finish_last_level: false }.search(firsts, end)
    }

    /// All the shortest ladders from any of `firsts` to `end`.
    pub fn routes(&mut self, graph: &Graph, firsts: &[Id], end: Id) -> Result<Option<Routes>> {
        if (Meeting { graph, scratch: self, finish_last_level: true }).search(firsts, end) == 0 {
            return Ok(None);
        }
        // Past the meeting, the search from the end needs only words that lead straight to a first.
        for distance in (1..=self.from_begin.depth()).rev() {
            self.from_end.narrow(|word| self.from_begin.is_at(word, distance));
            self.from_end.advance(graph);
        }
        self.trace(graph, firsts).map(Some)
    }

    /// The ladders from those of `firsts` that are in the latest level of `from_end`.
    pub fn trace(&mut self, graph: &Graph, firsts: &[Id]) -> Result<Routes> {
        Routes::trace(graph, &self.from_end, &mut self.numbering, firsts)
    }
}

struct Meeting<'a> {
    graph: &'a Graph,
    scratch: &'a mut Scratch,
    /// Needed to find every word on which the two ends meet, not just one.
    finish_last_level: bool,
}

impl Meeting<'_> {
    fn search(mut self, firsts: &[Id], end: Id) -> usize {
        self.scratch.from_begin.start(firsts);
        self.scratch.from_end.start(&[end]);
        if self.scratch.from_begin.is_at(end, 0) {
            return 1;
        }
        let Ok(length) = search::shortest(&mut self);
        length
    }
}

impl search::Ends for Meeting<'_> {
    type Stop = Infallible;

    fn frontier_size(&self, side: usize) -> usize {
        [&self.scratch.from_begin, &self.scratch.from_end][side].frontier().len()
    }

    fn advance(&mut self, side: usize) -> std::result::Result<bool, Infallible> {
        let Scratch { from_begin, from_end, .. } = self.scratch;
        let (near, far) = if side == 0 { (from_begin, from_end) } else { (from_end, from_begin) };
        let is_met = |word| far.distance(word).is_some();
        Ok(if self.finish_last_level {
            near.advance(self.graph);
            near.frontier().iter().copied().any(is_met)
        } else {
            near.advance_until(self.graph, is_met)
        })
    }
}
