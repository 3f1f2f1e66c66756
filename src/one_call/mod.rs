//! The *one call*, [`ladder_length`]: one question about one list, with nothing kept afterwards.
//!
//! Reading the list is most of the work, so each list gets the cheapest search that suits it.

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

/// Why an engine left its search unfinished.
#[derive(Debug, PartialEq)]
pub enum Abandoned {
    /// The list does not suit it. This is no error: `fallback` takes over.
    OverBudget,
    /// The caller gets this error.
    Failed(Error),
}

impl From<Error> for Abandoned {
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
/// # How it works
///
/// It is a breadth-first search: try every word one move from `begin`, then every word two moves
/// away, and so on until `end` turns up. This plain one gives the same answers.
///
/// ```
/// fn plain_search(begin: &str, end: &str, words: &[&str]) -> usize {
///     let is_move = |a: &str, b: &str| {
///         a.chars().count() == b.chars().count()
///             && a.chars().zip(b.chars()).filter(|(a, b)| a != b).count() == 1
///     };
///     let (mut level, mut unseen, mut length) = (vec![begin], words.to_vec(), 1);
///     while !level.is_empty() && words.contains(&end) {
///         if level.contains(&end) {
///             return length;
///         }
///         // The next level is every word not yet seen that is one move from this one.
///         (level, unseen) =
///             unseen.iter().partition(|word| level.iter().any(|from| is_move(from, word)));
///         length += 1;
///     }
///     0
/// }
///
/// let words = ["hot", "dot", "dog", "lot", "log", "cog", "hit", "axe"];
/// assert_eq!(wordladder::ladder_length("hit", "cog", &words), Ok(5));
/// for (begin, end) in words.iter().flat_map(|a| words.map(|b| (a, b))) {
///     let length = wordladder::ladder_length(begin, end, &words);
///     assert_eq!(length, Ok(plain_search(begin, end, &words)));
/// }
/// ```
///
/// The plain search spends its time comparing words. This function has four faster engines, which
/// differ in how they find a word's neighbours. Each searches from both ends of the ladder, which
/// visits far fewer words (`search.rs`).
///
/// The engines work on *signatures*: words squeezed into eight bytes. The first two need those to
/// be *exact*, as they are for words of up to eight letters in most alphabets (`signature.rs`).
///
/// | the list | engine | what it buys |
/// |---|---|---|
/// | up to 256 entries, with exact signatures | `few.rs` compares a word with every other | no setup and no allocation |
/// | up to 16,000 words of the right length, with exact signatures | `planes.rs` keeps sets of words as bits | tests 1,024 words at a time |
/// | any other | `chains.rs` files each word three times | looks at about a dozen words a visit, however long the list |
/// | one on which planes or chains take too long | `fallback.rs` builds a dictionary's graph | no list takes quadratic time |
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
        Err(Abandoned::Failed(error)) => Err(error),
        Err(Abandoned::OverBudget) => fallback::ladder_length(words, Hasher::new()),
    }
}
