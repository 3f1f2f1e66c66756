//! The English list that the library holds.

use super::build::warn_if_untrimmed;
use super::{Dictionary, DictionaryBuilder};
use crate::error::Error;
use crate::failure::Failure;
use crate::hash::Hasher;
use crate::list::Given;
use crate::word::Entry;

/// One word a line: those of edition 1, and then what each later edition adds.
static WORDS: &str = include_str!(concat!(env!("OUT_DIR"), "/words.txt"));
static EDITIONS: &[Edition] = include!(concat!(env!("OUT_DIR"), "/editions.rs"));

struct Edition {
    /// How much of `WORDS` it has.
    bytes: usize,
    /// Where each common word starts in `WORDS`, commonest first.
    common: &'static [u32],
}

impl Dictionary {
    /// A dictionary of the bundled English list, with its common words. Use edition 2: edition 1
    /// is kept for the puzzles that were made from it. An edition never changes.
    ///
    /// ```
    /// let english = wordladder::Dictionary::english(2)?;
    /// assert_eq!(english.ladder_length("cold", "warm")?, 5);
    /// # Ok::<(), wordladder::Failure>(())
    /// ```
    pub fn english(edition: u32) -> Result<Self, Failure> {
        Self::builder().english(edition, [""; 0])
    }
}

impl DictionaryBuilder {
    /// [`Self::build`] on `extra` and an [edition](Dictionary::english) of the bundled list. Unless
    /// [`Self::common`] was called, the common words are the edition's.
    pub fn english(
        &self,
        edition: u32,
        extra: impl IntoIterator<Item: Entry>,
    ) -> Result<Dictionary, Failure> {
        let Some(edition) = EDITIONS.get((edition as usize).wrapping_sub(1)) else {
            return Err(Failure::fixed(
                Error::Argument,
                "no such edition",
                "set `edition` to 1 or 2",
            ));
        };
        let word_at = |&start: &u32| WORDS[start as usize..].lines().next().unwrap_or_default();
        let common = match &self.common {
            Some(own) => own,
            None => &Given::words("common", edition.common.iter().map(word_at)),
        };
        let extra = Given::words("extra", extra);
        let words = extra.checked()?.iter().chain(WORDS[..edition.bytes].split_terminator('\n'));
        let mut dictionary = self.build_named("extra", words, common, Hasher::new())?;
        if let Some(warning) = warn_if_untrimmed("extra words", extra.checked()?.iter())? {
            dictionary.warning = Some(warning);
        }
        Ok(dictionary)
    }
}
