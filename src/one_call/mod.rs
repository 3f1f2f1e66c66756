//! One question about one list, with an index that is thrown away afterwards.
//!
//! Reading the list is most of the work, so each list gets the cheapest search that suits it. The
//! cheap ones work to a budget, and leave a list that exhausts it to the dictionary's index.

pub mod candidates;
pub mod chains;
mod chunk;
pub mod fallback;
pub mod few;
mod letter_sets;
pub mod links;
pub mod planes;
mod reader;
pub mod scan;

use crate::error::{Error, Result};
use crate::hash::Hasher;
use crate::limits::MAX_WORDS;
use crate::word::{self, Entry};
use candidates::Candidates;

/// Why a search was abandoned.
#[derive(Debug, PartialEq)]
pub enum Stop {
    OverBudget,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// The number of words in a shortest ladder from `begin` to `end`, or 0 if there is none.
///
/// `end` must be in `words`; `begin` need not be. Case matters, and nothing is trimmed.
///
/// # Errors
///
/// [`Error::Encoding`] for a word that is not UTF-8, [`Error::Limit`] for one over 1,024 bytes or
/// for more than 100 million words, and [`Error::Memory`].
///
/// ```
/// let words = ["hot", "dot", "dog", "lot", "log", "cog"];
/// assert_eq!(wordladder::ladder_length("hit", "cog", &words), Ok(5));
/// ```
pub fn ladder_length(begin: &str, end: &str, words: &[impl Entry]) -> Result<usize, Error> {
    if begin.is_empty() || end.is_empty() || words.is_empty() {
        return Ok(0);
    }
    if words.len() > MAX_WORDS {
        return Err(Error::Limit);
    }
    let (begin, end) = (word::normalize(begin.as_bytes())?, word::normalize(end.as_bytes())?);
    if let Some(length) = few::ladder_length(&begin, &end, words)? {
        return Ok(length);
    }
    let Some(words) = Candidates::read(&begin, &end, words)? else {
        return Ok(0);
    };
    if begin == end {
        return Ok(1);
    }
    let length = if words.is_exact && words.len() <= planes::MOST_WORDS {
        planes::ladder_length(&words.signatures, words.letters, [words.begin, words.end])
    } else {
        chains::ladder_length(&words, chains::budget(&words))
    };
    match length {
        Ok(length) => Ok(length),
        Err(Stop::Failed(error)) => Err(error),
        Err(Stop::OverBudget) => fallback::ladder_length(words, Hasher::new()),
    }
}
