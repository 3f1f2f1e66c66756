//! Ladders that must keep to some words.

use crate::dict::{Dictionary, Ends};
use crate::error::Result;
use crate::failure::Failure;
use crate::graph::Trip;
use crate::list::{Given, Words};
use crate::memory;
use crate::word::{Entry, Id};

/// What a ladder must meet. They bind only the words between its two ends.
///
/// ```
/// # use wordladder::{Conditions, Dictionary};
/// let dictionary = Dictionary::new(["bat", "cat", "bot", "cot"])?;
/// let played = Conditions::new().avoid(["bat", "cat"]);
/// let rest = dictionary.ladder_with("cat", "bot", &played)?.expect("there is one");
/// assert_eq!(&rest[1], "cot");
/// # Ok::<(), wordladder::Failure>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Conditions {
    avoid: Given,
    common_only: bool,
    pub(super) familiar_first: bool,
    pub(super) no_shortcuts: bool,
    pub(super) max_ladders: u32,
}

impl Conditions {
    /// No conditions.
    pub fn new() -> Self {
        Self::default()
    }

    /// Words not to pass through, such as those already played. Each also matches without the
    /// ASCII white space around it.
    pub fn avoid(self, words: impl IntoIterator<Item: Entry>) -> Self {
        Self { avoid: Given::words("avoid", words), ..self }
    }

    setters! {
        /// Every word is common.
        common_only: bool;
        /// As few words as possible are uncommon, even if the ladder is longer for it. Not for
        /// [`Dictionary::ladders_of_length`].
        familiar_first: bool;
        /// No word can be skipped: only successive words, ends included, are one move apart.
        no_shortcuts: bool;
        /// How many ladders [`Dictionary::ladders_of_length`] finds, up to a million. 0 is 1,000.
        max_ladders: u32;
    }

    /// Runs `search` on the trip between two words, unless they plainly have no ladder.
    pub(super) fn with_trip<T>(
        &self,
        dict: &Dictionary,
        (begin, end): (&[u8], &[u8]),
        search: impl FnOnce(&Ends, &Trip) -> Result<Option<T>>,
    ) -> Result<Option<T>, Failure> {
        let mut barred = dict.ids_to_avoid(&self.avoid)?;
        let Some(ends) = Ends::find(dict, begin, end)? else {
            return Ok(None);
        };
        barred.retain(|&word| !ends.includes(word));
        let is_common = |word| dict.familiarity().is_common(word) || ends.includes(word);
        let is_allowed = |&word: &Id| {
            barred.binary_search(&word).is_err() && (!self.common_only || is_common(word))
        };
        let trip = Trip {
            firsts: &memory::collect(ends.firsts().iter().copied().filter(is_allowed))?,
            end: ends.last(),
            barred: &barred,
            is_open: self.common_only.then_some(&is_common),
        };
        Ok(search(&ends, &trip)?)
    }
}

impl Dictionary {
    /// [`Self::ladder`] among the ladders that meet the conditions. It never has a shortcut.
    pub fn ladder_with(
        &self,
        begin: impl AsRef<[u8]>,
        end: impl AsRef<[u8]>,
        conditions: &Conditions,
    ) -> Result<Option<Words>, Failure> {
        conditions.with_trip(self, (begin.as_ref(), end.as_ref()), |ends, trip| {
            if !conditions.familiar_first {
                return self.most_familiar(ends, trip);
            }
            let cost = |word| self.familiarity().cost(word);
            let words = self.with_scratch(|scratch| scratch.cheapest(self.graph(), trip, cost))?;
            words.map(|words| ends.spell(self, &words)).transpose()
        })
    }
}
