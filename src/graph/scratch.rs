//! The working memory of a query, and the two-ended search that uses it.

use std::convert::Infallible;

use super::meet::Meet;
use super::numbering::Numbering;
use super::{Graph, Routes, Wave};
use crate::error::Result;
use crate::search;
use crate::word::Id;

/// Where ladders start and end, and what they may pass through.
pub struct Trip<'a> {
    /// In order. Neither they nor `end` are barred or closed.
    pub firsts: &'a [Id],
    pub end: Id,
    pub barred: &'a [Id],
    /// For when the words to keep out are too many to list.
    pub is_open: Option<&'a dyn Fn(Id) -> bool>,
}

impl<'a> Trip<'a> {
    pub fn open(firsts: &'a [Id], end: Id) -> Self {
        Self { firsts, end, barred: &[], is_open: None }
    }
}

pub struct Scratch {
    pub meet: Meet,
    from_begin: Wave,
    pub from_end: Wave,
    pub numbering: Numbering,
}

impl Scratch {
    pub fn new(graph: &Graph) -> Result<Self> {
        Ok(Self {
            meet: Meet::new(graph)?,
            from_begin: Wave::new(graph)?,
            from_end: Wave::new(graph)?,
            numbering: Numbering::new(graph)?,
        })
    }

    /// About how much memory one takes.
    pub fn bytes(graph: &Graph) -> usize {
        graph.nodes().saturating_mul(25).saturating_add(size_of::<Self>())
    }

    /// All the shortest ladders of a trip.
    pub fn routes(&mut self, graph: &Graph, trip: &Trip) -> Result<Option<Routes>> {
        if (Meeting { graph, trip, scratch: self }).search() == 0 {
            return Ok(None);
        }
        // Past the meeting, the search from the end needs only words that lead straight to a first.
        for distance in (1..=self.from_begin.depth()).rev() {
            self.from_end.narrow(|word| self.from_begin.is_at(word, distance));
            self.from_end.advance_on(graph, trip);
        }
        self.trace(graph, trip.firsts, self.from_end.depth()).map(Some)
    }

    /// The ladders from those of `firsts` that `from_end` reached after `moves` moves.
    pub fn trace(&mut self, graph: &Graph, firsts: &[Id], moves: u32) -> Result<Routes> {
        Routes::trace(graph, &self.from_end, &mut self.numbering, firsts, moves)
    }

    #[cfg(test)]
    pub fn skip_to_last_marks(&mut self) {
        self.from_begin.skip_to_last_marks();
        self.from_end.skip_to_last_marks();
    }
}

/// Finishes the last level, so as to find every word on which the two ends meet.
struct Meeting<'a> {
    graph: &'a Graph,
    trip: &'a Trip<'a>,
    scratch: &'a mut Scratch,
}

impl Meeting<'_> {
    fn search(mut self) -> usize {
        self.scratch.from_begin.start_on(self.trip, self.trip.firsts);
        self.scratch.from_end.start_on(self.trip, &[self.trip.end]);
        if self.scratch.from_begin.is_at(self.trip.end, 0) {
            return 1;
        }
        let Ok(length) = search::shortest(&mut self);
        length
    }
}

impl search::Sides for Meeting<'_> {
    type Abandoned = Infallible;

    fn frontier_size(&self, side: usize) -> usize {
        [&self.scratch.from_begin, &self.scratch.from_end][side].frontier().len()
    }

    fn advance(&mut self, side: usize) -> Result<bool, Infallible> {
        let Scratch { from_begin, from_end, .. } = self.scratch;
        let (near, far) = if side == 0 { (from_begin, from_end) } else { (from_end, from_begin) };
        near.advance_on(self.graph, self.trip);
        Ok(near.frontier().iter().any(|&word| far.distance(word).is_some()))
    }
}
