//! Which puzzle to make, and making one.

use super::maker::{Maker, Outcome, out_of_tries};
use crate::dict::Dictionary;
use crate::failure::Failure;
use crate::list::{Given, Words};
use crate::word::Entry;

/// Which puzzle to make.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PuzzleOptions {
    pub(super) end: Given,
    pub(super) avoid: Given,
    pub(super) seed: u64,
    pub(super) letters: u32,
    pub(super) length: u32,
    pub(super) max_tries: u32,
    pub(super) unique: bool,
    pub(super) differences: u32,
}

impl PuzzleOptions {
    /// Any puzzle of five words, with seed 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// A fixed last word, which must be in the dictionary, but may be uncommon or in `avoid`.
    pub fn end(self, word: impl Entry) -> Self {
        Self { end: Given::words("end", [word]), ..self }
    }

    /// Words that may be neither first nor last, such as those of earlier puzzles.
    pub fn avoid(self, words: impl IntoIterator<Item: Entry>) -> Self {
        Self { avoid: Given::words("avoid", words), ..self }
    }

    setters! {
        /// Chooses the puzzle. Two seeds may choose the same one.
        seed: u64;
        /// The number of letters in the first word and in the last. 0 is any.
        letters: u32;
        /// The number of words in the solution: 2 or more, or 0 for 5.
        length: u32;
        /// How many last words to try, at one search each, before giving up. 0 is 10,000.
        max_tries: u32;
        /// There is only one shortest ladder in the whole dictionary.
        unique: bool;
        /// The number of places at which the two ends differ. 0 is any. Fewer is harder.
        differences: u32;
    }
}

impl Dictionary {
    /// Makes a puzzle and gives its solution, or `None` if no such puzzle exists.
    ///
    /// No ladder in the whole dictionary is shorter, and this one needs only common words. The same
    /// words and options give the same puzzle on every platform and in every release. Fails with
    /// [`Error::GaveUp`](crate::Error::GaveUp) once `max_tries` or `max_steps` runs out.
    pub fn puzzle(&self, options: &PuzzleOptions) -> Result<Option<Words>, Failure> {
        match Maker::new(self, options)?.make(options.seed, &|_, _| true)? {
            Outcome::Solution(words) => {
                Ok(Some(Words::collect(words.iter().map(|&word| self.spelling(word)))?))
            }
            Outcome::NoSuchPuzzle => Ok(None),
            Outcome::OutOfTries => Err(out_of_tries()),
        }
    }
}
