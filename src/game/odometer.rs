//! Goes through the ladders of some routes in word order.
//!
//! It counts like an odometer: change the last word that has a later alternative, then take the
//! first choice at each word after it. Routes have no dead ends, so that is always a ladder.

use crate::error::Result;
use crate::graph::Routes;
use crate::memory;
use crate::word::Id;

#[derive(Default)]
pub struct Odometer {
    routes: Routes,
    /// The stops of the current ladder, from the root. Empty after the last ladder.
    path: Vec<usize>,
}

impl Odometer {
    pub fn new(mut routes: Routes) -> Result<Self> {
        routes.sort_steps();
        let mut odometer = Self { path: memory::with_capacity(routes.length() + 1)?, routes };
        odometer.take_first_choices(Routes::ROOT);
        Ok(odometer)
    }

    /// The current ladder, which has no words after the last.
    pub fn words(&self) -> impl Iterator<Item = Id> + Clone {
        self.path.iter().filter_map(|&stop| self.routes.word(stop))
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
        let cliques = self.routes.steps(stop).iter().rev().take_while(|step| word(step).is_none());
        let first_in = |stop| {
            let steps = self.routes.steps(stop);
            let is_passed = |step: &u32| word(step).is_some_and(|word| Some(word) <= after);
            let step = steps.get(steps.partition_point(is_passed))?;
            Some((word(step)?, *step as usize))
        };
        let choices = cliques.map(|&clique| clique as usize).chain([stop]).filter_map(first_in);
        choices.min().map(|(_, stop)| stop)
    }
}
