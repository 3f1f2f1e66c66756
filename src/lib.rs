//! Solves word ladders: hit → hot → dot → dog → cog.
//!
//! The product is a C library, and `include/wordladder.h` is its manual. Rust programs get the
//! one call, [`ladder_length`].

#![deny(unsafe_code)]

// Each group imports only from the groups below it.
#[allow(unsafe_code)]
mod ffi;

mod game;

mod dict;

mod graph;
mod list;
mod one_call;

mod bits;
mod error;
mod hash;
mod limits;
mod memory;
mod moves;
mod report;
mod search;
mod signature;
mod word;

#[cfg(any(test, fuzzing))]
mod oracle;
#[cfg(test)]
mod tests;

pub use error::Error;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use {list::Layout, oracle::list::check_list, oracle::one_call::check_one_call};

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
pub fn ladder_length(begin: &str, end: &str, words: &[impl AsRef<[u8]>]) -> Result<usize, Error> {
    one_call::ladder_length(begin.as_bytes(), end.as_bytes(), words)
}
