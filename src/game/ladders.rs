//! Hands out ladders one at a time.

use std::{fmt, iter};

use super::odometer::Odometer;
use crate::dict::{Dictionary, Ends};
use crate::error::Result;
use crate::failure::{Failure, Notice};
use crate::graph::{Routes, Trip};
use crate::list::Words;
use crate::memory;
use crate::word::Id;

/// Ladders of one length: those between two words in word order, or a series of puzzles. It may
/// outlive its dictionary, and its memory does not grow as they are taken.
///
/// An item is a failure only if memory ran out, and then the next call tries that ladder again.
#[derive(Default)]
pub struct Ladders {
    total: u64,
    length: usize,
    source: Source,
    /// The words of all the ladders, once each and in order.
    words: Vec<Id>,
    /// The unlisted word that starts each ladder, or an empty one, and then those of `words`.
    spellings: Words,
    pub(super) warning: Option<Notice>,
}

enum Source {
    Routes(Odometer),
    /// The ladders end to end, and how many of their words have been taken.
    Series(Vec<Id>, usize),
}

impl Default for Source {
    fn default() -> Self {
        Self::Routes(Odometer::default())
    }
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
    pub(super) fn new(dict: &Dictionary, ends: &Ends, routes: Routes) -> Result<Self> {
        let words = memory::collect(routes.stops().filter_map(|stop| routes.word(stop)))?;
        let (total, length) = (routes.ladder_counts()?[Routes::ROOT], ends.length(routes.length()));
        let source = Source::Routes(Odometer::new(routes)?);
        Ok(Self { total, length, source, ..Self::spelling(dict, ends.lead(), words)? })
    }

    /// `solutions` are end to end.
    pub(super) fn of_series(dict: &Dictionary, solutions: Vec<Id>, length: usize) -> Result<Self> {
        if solutions.is_empty() {
            return Ok(Self::default());
        }
        let spelled = Self::spelling(dict, None, memory::collect(solutions.iter().copied())?)?;
        let total = (solutions.len() / length) as u64;
        Ok(Self { total, length, source: Source::Series(solutions, 0), ..spelled })
    }

    /// With no ladders yet.
    fn spelling(dict: &Dictionary, lead: Option<&str>, mut words: Vec<Id>) -> Result<Self> {
        words.sort_unstable();
        words.dedup();
        // A copy gives back the room of the repeats.
        let words = memory::collect(words.iter().copied())?;
        let listed = words.iter().map(|&word| dict.spelling(word));
        let spellings = Words::collect(iter::once(lead.unwrap_or("")).chain(listed))?;
        Ok(Self { words, spellings, ..Self::default() })
    }

    /// Why a series of puzzles is shorter than was asked for, and what would give more.
    pub fn warning(&self) -> Option<&Notice> {
        self.warning.as_ref()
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
    #[doc(hidden)]
    pub fn current(&self) -> Result<Option<Words>, Failure> {
        Ok(match &self.source {
            Source::Routes(odometer) => self.spell(odometer.words()),
            Source::Series(all, taken) => {
                self.spell(all[*taken..].iter().copied().take(self.length))
            }
        }?)
    }

    /// Moves on by one ladder, without making it.
    #[doc(hidden)]
    pub fn advance(&mut self) {
        match &mut self.source {
            Source::Routes(odometer) => odometer.advance(),
            Source::Series(all, taken) => *taken = all.len().min(*taken + self.length),
        }
    }

    fn spell(&self, listed: impl Iterator<Item = Id> + Clone) -> Result<Option<Words>> {
        if listed.clone().next().is_none() {
            return Ok(None);
        }
        let lead = Some(&self.spellings[0]).filter(|lead| !lead.is_empty());
        let spelling = |word| &self.spellings[1 + self.words.partition_point(|&id| id < word)];
        Words::collect(lead.into_iter().chain(listed.map(spelling))).map(Some)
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
