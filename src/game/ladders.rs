//! Lists ladders in order, one at a time.
//!
//! It counts like an odometer: change the last word that has a later alternative, then take the
//! first choice at each word after it. Routes have no dead ends, so that is always a ladder.

use std::{fmt, iter};

use crate::dict::{Dictionary, Ends};
use crate::error::Result;
use crate::failure::Failure;
use crate::graph::{Routes, Trip};
use crate::list::Words;
use crate::memory;
use crate::word::Id;

/// Ladders of one length, sorted word by word in word order. It may outlive its dictionary, and
/// its memory does not grow as they are taken.
///
/// An item is a failure only if memory ran out, and then the next call tries that ladder again.
#[derive(Default)]
pub struct Ladders {
    total: u64,
    length: usize,
    routes: Routes,
    /// The words on the routes, once each and in order.
    words: Vec<Id>,
    /// The word that goes in front, or an empty one, and then those of `words`.
    spellings: Words,
    /// The stops of the current ladder, from the root. Empty after the last ladder.
    path: Vec<usize>,
}

impl Dictionary {
    /// Every shortest ladder. There can be exponentially many, so look at [`Ladders::total`].
    ///
    /// ```
    /// let dictionary = wordladder::Dictionary::new(["cot", "cog", "dot", "dog"])?;
    /// let ladders = dictionary.all_ladders("cat", "dog")?;
    /// assert_eq!((ladders.total(), ladders.length()), (2, 4));
    /// for ladder in ladders {
    ///     assert_eq!(&ladder?[1], "cot");
    /// }
    /// # Ok::<(), wordladder::Failure>(())
    /// ```
    pub fn all_ladders(
        &self,
        begin: impl AsRef<[u8]>,
        end: impl AsRef<[u8]>,
    ) -> Result<Ladders, Failure> {
        if let Some(ends) = Ends::find(self, begin.as_ref(), end.as_ref())?
            && let Some(routes) = self.routes(&Trip::open(ends.firsts(), ends.last()))?
        {
            return Ok(Ladders::new(self, &ends, routes)?);
        }
        Ok(Ladders::default())
    }
}

impl Ladders {
    pub(super) fn new(dict: &Dictionary, ends: &Ends, mut routes: Routes) -> Result<Self> {
        routes.sort_steps();
        let mut words = memory::collect(routes.stops().filter_map(|stop| routes.word(stop)))?;
        words.sort_unstable();
        words.dedup();
        let words = memory::collect(words.iter().copied())?;
        let spelled = words.iter().map(|&word| dict.spelling(word));
        let spellings = Words::collect(iter::once(ends.lead().unwrap_or("")).chain(spelled))?;
        let (total, length) = (routes.ladder_counts()?[Routes::ROOT], ends.length(routes.length()));
        let path = memory::with_capacity(routes.length() + 1)?;
        let mut ladders = Self { total, length, routes, words, spellings, path };
        ladders.take_first_choices(Routes::ROOT);
        Ok(ladders)
    }

    /// How many ladders there are, those already taken included, or `u64::MAX` if there are more.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// The number of words in each ladder, or 0 if there is none.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The ladder that comes next, without moving on.
    pub fn current(&self) -> Result<Option<Words>, Failure> {
        let place = |word| self.words.binary_search(&word).map_or(0, |place| place + 1);
        let places = self.path.iter().map(|&stop| self.routes.word(stop).map_or(0, place));
        let words = places.map(|place| &self.spellings[place]).filter(|word| !word.is_empty());
        Ok((!self.path.is_empty()).then(|| Words::collect(words)).transpose()?)
    }

    /// Moves on by one ladder, without making it.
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

impl Iterator for Ladders {
    type Item = Result<Words, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        self.current().inspect(|_| self.advance()).transpose()
    }
}

impl fmt::Debug for Ladders {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = formatter.debug_struct("Ladders");
        fields.field("total", &self.total).field("length", &self.length).finish_non_exhaustive()
    }
}
