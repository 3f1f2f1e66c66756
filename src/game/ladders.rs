//! Lists the shortest ladders in order, one at a time.
//!
//! It counts like an odometer: change the last word that has a later alternative, then take the
//! first choice at each word after it. Routes have no dead ends, so that is always a ladder.

use std::iter;

use crate::dict::Dict;
use crate::error::Result;
use crate::graph::Routes;
use crate::list::Words;
use crate::memory;
use crate::word::Id;

/// It copies the spellings it needs, and so may outlive the dictionary.
pub struct Ladders {
    pub count: u64,
    routes: Routes,
    /// By stop. The root has the unlisted first word, if there is one.
    spellings: Words,
    /// The stops of the current ladder, from the root. Empty after the last ladder.
    path: Vec<usize>,
}

impl Ladders {
    pub fn new(dict: &Dict, begin: &[u8], end: &[u8]) -> Result<Option<Self>> {
        let Some((begin, mut routes)) = dict.routes(begin, end)? else {
            return Ok(None);
        };
        routes.sort_steps();
        let spell = |stop| routes.word(stop).map_or("", |word| dict.lexicon.spelling(word));
        let spellings = Words::collect(
            iter::once(begin.unlisted().unwrap_or("")).chain(routes.stops().skip(1).map(spell)),
        )?;
        let count = routes.ladder_counts()?[Routes::ROOT];
        let path = memory::with_capacity(routes.length + 1)?;
        let mut ladders = Self { count, routes, spellings, path };
        ladders.take_first_choices(Routes::ROOT);
        Ok(Some(ladders))
    }

    pub fn length(&self) -> usize {
        self.routes.length + usize::from(!self.spellings.get(Routes::ROOT).is_empty())
    }

    /// Apart from [`Self::advance`], so that running out of memory skips no ladder.
    pub fn current(&self) -> Result<Option<Words>> {
        let words =
            self.path.iter().map(|&stop| self.spellings.get(stop)).filter(|word| !word.is_empty());
        (!self.path.is_empty()).then(|| Words::collect(words)).transpose()
    }

    pub fn advance(&mut self) {
        while let (Some(last), Some(&before)) = (self.path.pop(), self.path.last()) {
            if let Some(alternative) = self.choice_after(before, self.routes.word(last)) {
                return self.take_first_choices(alternative);
            }
        }
    }

    fn take_first_choices(&mut self, from: usize) {
        let mut next = Some(from);
        while let Some(stop) = next {
            self.path.push(stop);
            next = self.choice_after(stop, None);
        }
    }

    /// The stop of the first word, later than `after`, that can follow `stop`.
    fn choice_after(&self, stop: usize, after: Option<Id>) -> Option<usize> {
        let word = |&stop: &u32| self.routes.word(stop as usize);
        let hubs = self.routes.steps(stop).iter().rev().take_while(|step| word(step).is_none());
        let first_in = |stop| {
            let steps = self.routes.steps(stop);
            let is_passed = |step: &u32| word(step).is_some_and(|word| Some(word) <= after);
            let step = steps.get(steps.partition_point(is_passed))?;
            Some((word(step)?, *step as usize))
        };
        hubs.map(|&hub| hub as usize).chain([stop]).filter_map(first_in).min().map(|(_, stop)| stop)
    }
}
