//! Ladders of an exact length, shortest or not.
//!
//! The problem is NP-hard, so this tries every way: depth first and in word order, never stepping
//! to a word that is too far from the end for the moves that are left.

use super::{Conditions, Ladders};
use crate::dict::Dictionary;
use crate::error::{Error, Result};
use crate::failure::Failure;
use crate::graph::{Budget, Graph, Routes, Trip, Wave};
use crate::memory;
use crate::word::Id;

const DEFAULT_LADDERS: u32 = 1000;
const MAX_LADDERS: u32 = 1_000_000;
const DEFAULT_STEPS: u64 = 100_000_000;

impl Dictionary {
    /// The first ladders of exactly `length` words, sorted word by word in word order, and so
    /// sharing a long start. Fails with [`Error::GaveUp`] if that takes over `max_steps`.
    pub fn ladders_of_length(
        &self,
        begin: impl AsRef<[u8]>,
        end: impl AsRef<[u8]>,
        length: u32,
        conditions: &Conditions,
    ) -> Result<Ladders, Failure> {
        let refuse = |error, cause, cure| Err(Failure::new(error, 0, cause, cure));
        if length == 0 {
            return refuse(Error::Argument, "the length is 0", "count words, both ends included");
        }
        if conditions.familiar_first {
            let cause = "ladders of one length come in word order";
            return refuse(Error::Argument, cause, "use `common_only`, not `familiar_first`");
        }
        let wanted = match conditions.max_ladders {
            0 => DEFAULT_LADDERS,
            wanted @ ..=MAX_LADDERS => wanted,
            _ => return refuse(Error::Limit, "over a million ladders", "lower `max_ladders`"),
        };
        let ladders =
            conditions.with_trip(self, (begin.as_ref(), end.as_ref()), |ends, trip| {
                let listed = length as usize - ends.length(0);
                let routes = self.with_scratch(|scratch| {
                    let (graph, from_end) = (self.graph(), &mut scratch.from_end);
                    from_end.start_on(trip, &[trip.end]);
                    while from_end.depth() as usize + 1 < listed && !from_end.frontier().is_empty()
                    {
                        from_end.advance_on(graph, trip);
                    }
                    if !(1..=from_end.reached().len()).contains(&listed) {
                        return Ok(None);
                    }
                    let mut path = Path::new(graph, conditions.no_shortcuts)?;
                    if ends.lead().is_some() {
                        path.touch(trip.firsts.iter().copied(), 1);
                    }
                    let budget = self.budget(DEFAULT_STEPS);
                    Search { graph, trip, from_end, listed, path, budget }.run(wanted)
                })?;
                routes.map(|routes| Ladders::new(self, ends, routes)).transpose()
            })?;
        Ok(ladders.unwrap_or_default())
    }
}

/// The start of a ladder.
struct Path {
    words: Vec<Id>,
    /// By word.
    is_used: Vec<bool>,
    /// By word: how many of the path's words are next to it. Empty if shortcuts are allowed.
    touches: Vec<i32>,
}

impl Path {
    fn new(graph: &Graph, no_shortcuts: bool) -> Result<Self> {
        let touches = memory::filled(0, if no_shortcuts { graph.words() } else { 0 })?;
        Ok(Self { words: Vec::new(), is_used: memory::filled(false, graph.words())?, touches })
    }

    /// Returns the steps taken.
    fn touch(&mut self, words: impl Iterator<Item = Id>, change: i32) -> usize {
        if self.touches.is_empty() {
            return 0;
        }
        words.map(|word| self.touches[word as usize] += change).count()
    }

    fn touches(&self, word: Id) -> i32 {
        self.touches.get(word as usize).copied().unwrap_or(0)
    }
}

struct Search<'a> {
    graph: &'a Graph,
    trip: &'a Trip<'a>,
    from_end: &'a Wave,
    /// How many listed words each ladder has.
    listed: usize,
    path: Path,
    budget: Budget,
}

impl Search<'_> {
    fn run(mut self, mut wanted: u32) -> Result<Option<Routes>> {
        // The ladders found, as a tree of each word and the stop before it. `stops` are those of
        // the root and of the words that the path shares with the latest ladder.
        let (mut tree, mut stops) = (Vec::new(), memory::filled(Routes::ROOT as u32, 1)?);
        let mut least = 0;
        while wanted > 0 {
            match self.next_word(least)? {
                Some(word) if word == self.trip.end => {
                    for &word in self.path.words[stops.len() - 1..].iter().chain([&word]) {
                        memory::push(&mut tree, (word, stops[stops.len() - 1]))?;
                        memory::push(&mut stops, tree.len() as u32)?;
                    }
                    stops.pop();
                    (least, wanted) = (word + 1, wanted - 1);
                }
                Some(word) => {
                    memory::push(&mut self.path.words, word)?;
                    self.mark(word, true)?;
                    least = 0;
                }
                None => {
                    let Some(word) = self.path.words.pop() else { break };
                    stops.truncate(self.path.words.len() + 1);
                    self.mark(word, false)?;
                    least = word + 1;
                }
            }
        }
        (!tree.is_empty()).then(|| Routes::of_tree(self.graph, &tree, self.listed)).transpose()
    }

    fn mark(&mut self, word: Id, is_used: bool) -> Result<()> {
        self.path.is_used[word as usize] = is_used;
        let steps = self.path.touch(self.graph.neighbors(word), if is_used { 1 } else { -1 });
        self.budget.spend(steps)
    }

    /// The first word, from `least` on, that can extend the path.
    fn next_word(&mut self, least: Id) -> Result<Option<Id>> {
        let (path, end) = (&self.path, self.trip.end);
        let moves_left = self.listed - 1 - path.words.len();
        if moves_left > 0 && path.touches(end) > 0 {
            return Ok(None);
        }
        let fits = |word: Id| {
            self.from_end.distance(word).is_some_and(|moves| moves as usize <= moves_left)
                && (word != end || moves_left == 0)
                && !path.is_used[word as usize]
                && path.touches(word) <= 1
        };
        match path.words.last() {
            Some(&word) => self.graph.first_neighbor(word, least, fits, &mut self.budget),
            None => {
                let untried = self.trip.firsts.partition_point(|&word| word < least);
                Ok(self.trip.firsts[untried..].iter().copied().find(|&word| fits(word)))
            }
        }
    }
}
