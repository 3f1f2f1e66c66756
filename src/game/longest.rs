//! The hardest pair of words.
//!
//! Sweeps from remote words find long ladders and raise the floor; sweeps from central words rule
//! out the rest. When no word is live, the longest ladder found is the longest there is. On a
//! regular list no word is central and little is ruled out, so the live words are flooded instead.

use std::cmp::Reverse;

use super::bounds::Bounds;
use crate::dict::{Dictionary, Ends};
use crate::error::Result;
use crate::failure::Failure;
use crate::graph::{Budget, Flood, Graph, SOURCES, Scratch, Trip};
use crate::list::Words;
use crate::memory;
use crate::word::Id;

/// How often to ask whether sweeps are paying their way. Real words seldom need this many in all.
const SWEEPS_PER_REVIEW: usize = 32;

impl Dictionary {
    /// A longest of all shortest ladders whose two ends have `letters` letters (0 is any). It has
    /// one word if no two are joined. Which of several it gives is unspecified but repeatable.
    ///
    /// Fails with [`Error::GaveUp`](crate::Error::GaveUp) if that takes over `max_steps`.
    pub fn longest(&self, letters: u32) -> Result<Option<Words>, Failure> {
        let is_end = |word| self.has_letters(word, letters);
        let Some(any) = self.ids().find(|&word| is_end(word)) else {
            return Ok(None);
        };
        let mut search = Search {
            graph: self.graph(),
            bounds: Bounds::new(self.ids().map(is_end), 0)?,
            budget: self.budget(Budget::UNBOUNDED),
            best: (any, any),
        };
        self.with_scratch(|scratch| self.ids().try_for_each(|word| search.settle(word, scratch)))?;
        let (begin, end) = search.best;
        Ok(self.most_familiar(&Ends::listed(begin, end), &Trip::open(&[begin], end))?)
    }
}

struct Search<'a> {
    graph: &'a Graph,
    bounds: Bounds,
    budget: Budget,
    best: (Id, Id),
}

impl Search<'_> {
    /// If `word` is live, leaves no live word in its component.
    fn settle(&mut self, word: Id, scratch: &mut Scratch) -> Result<()> {
        let mut next = self.bounds.is_live(word).then_some(word);
        let (mut sweeps, mut live_at_review) = (0, None);
        while let Some(from) = next {
            let wave = &mut scratch.from_end;
            if let Some((moves, to)) =
                self.bounds.sweep(self.graph, wave, from, &mut self.budget)?
            {
                self.consider(moves, from, to);
            }
            if sweeps % SWEEPS_PER_REVIEW == 0 {
                let live = wave.reached().iter().filter(|&&word| self.bounds.is_live(word)).count();
                // A flood costs up to one sweep a level.
                let by_floods = SWEEPS_PER_REVIEW * SOURCES / wave.depth() as usize;
                if live_at_review.replace(live).is_some_and(|before| before - live < by_floods)
                    && live > wave.depth() as usize
                {
                    return self.flood(scratch);
                }
            }
            sweeps += 1;
            next = self.bounds.most_remote(wave);
            if sweeps % 2 == 1 && next.is_some() {
                next = self.bounds.most_central(wave).or(next);
            }
        }
        Ok(())
    }

    /// Searches from every live word of the component that was last swept.
    fn flood(&mut self, scratch: &mut Scratch) -> Result<()> {
        let mut words = memory::collect(scratch.from_end.reached().iter().copied())?;
        words.sort_unstable();
        let is_live = memory::collect(words.iter().map(|&word| self.bounds.is_live(word)))?;
        let live = memory::collect((0..words.len() as Id).filter(|&at| is_live[at as usize]))?;
        let mut flood = Flood::new(self.graph, &words, &mut scratch.numbering)?;
        for sources in live.chunks(SOURCES) {
            flood.start(sources.iter().copied());
            let mut moves = 0;
            while !flood.level().is_empty() {
                self.budget.spend(flood.advance())?;
                moves += 1;
                let ends = flood.level().iter().filter(|(at, _)| is_live[*at as usize]);
                if moves > self.bounds.floor
                    && let Some((to, from)) = ends.max_by_key(|(at, _)| Reverse(*at))
                    && let Some(from) = from.first()
                {
                    self.consider(moves, words[sources[from] as usize], words[*to as usize]);
                }
            }
        }
        words.iter().for_each(|&word| self.bounds.rule_out(word));
        Ok(())
    }

    fn consider(&mut self, moves: u32, from: Id, to: Id) {
        if moves > self.bounds.floor {
            (self.bounds.floor, self.best) = (moves, (from, to));
        }
    }
}
