//! Solves word ladders: hit → hot → dot → dog → cog.
//!
//! A *ladder* is a run of words, each one move from the one before. A *move* replaces one letter.
//! A ladder's *length* counts its words, and only its first word need not be in the list.
//!
//! [`ladder_length`] answers one question about a list. For the ladder itself, for games, or for
//! many questions, build a [`Dictionary`]:
//!
//! ```
//! use wordladder::{Dictionary, PuzzleOptions, Verdict};
//!
//! let words = wordladder::parse_words("cold\ncord\ncard\nward\nwarm\n")?;
//! let dictionary = Dictionary::new(&words)?;
//!
//! let ladder = dictionary.ladder("COLD", "warm")?.expect("there is one");
//! assert_eq!(Vec::from_iter(&ladder), ["cold", "cord", "card", "ward", "warm"]);
//!
//! let solution = dictionary.puzzle(&PuzzleOptions::new().seed(7))?.expect("there is one");
//! assert_eq!(dictionary.check(&solution, None, None)?, (Verdict::Ok, 5));
//! # Ok::<(), wordladder::Failure>(())
//! ```
//!
//! Running out of memory is [`Error::Memory`], not an abort. The default feature `capi` adds the
//! `wl_*` functions of the C interface, which a Rust program can do without, and `english`
//! adds the bundled list.

#![deny(unsafe_code)]

#[macro_use]
mod setters;
#[macro_use]
mod vectors;

// Each group imports only from the groups below it.
#[cfg(feature = "capi")]
#[allow(unsafe_code)]
mod ffi;

mod game;
mod one_call;

mod dict;

mod graph;
mod list;

mod letters;

mod bits;
mod byte_strings;
mod error;
mod failure;
mod hash;
mod limits;
mod memory;
mod search;
mod signature;
mod sort;
mod word;

#[cfg(any(test, fuzzing))]
mod oracle;
#[cfg(test)]
mod tests;

pub use dict::{Dictionary, DictionaryBuilder, DictionaryIter};
pub use error::Error;
pub use failure::{Failure, Notice};
pub use game::{Conditions, Ladders, PuzzleOptions, Verdict};
pub use limits::{MAX_TEXT_BYTES, MAX_WORD_BYTES, MAX_WORDS};
pub use list::{Layout, ReadOptions, Words, WordsIter, load_words, parse_words};
pub use one_call::ladder_length;
#[cfg(fuzzing)]
#[doc(hidden)]
pub use oracle::{list::check_list, one_call::check_one_call};
pub use word::Entry;
