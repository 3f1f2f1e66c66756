//! Takes the words that a reader finds, and holds them to the limits.

use std::fmt;

use super::Words;
use crate::error::{Error, Result};
use crate::failure::{Failure, Notice, message};
use crate::limits::{MAX_WORD_BYTES, MAX_WORDS};
use crate::word;

/// NFC makes no text more than this many times longer.
const NFC_GROWTH: usize = 3;

#[derive(Default)]
pub struct Collector {
    words: Words,
    found: usize,
    /// Held back until the end, since a fault in the layout outranks it.
    first_overlong: Option<usize>,
    warning: Option<Notice>,
}

impl Collector {
    #[inline]
    pub fn add(&mut self, word: &str, position: usize) -> Result<(), Failure> {
        self.found += 1;
        if word.len() > MAX_WORD_BYTES / NFC_GROWTH {
            match word::normalize(word.as_bytes()) {
                Err(Error::Limit) => {
                    self.first_overlong.get_or_insert(position);
                    return Ok(());
                }
                other => drop(other?),
            }
        }
        if self.found > MAX_WORDS {
            return Err(Failure::fixed(Error::Limit, "over 100 million words", "remove the rest"));
        }
        Ok(self.words.push(word)?)
    }

    /// Includes the words that were past a limit.
    pub fn found(&self) -> usize {
        self.found
    }

    /// Only the first warning is kept.
    pub fn warn(&mut self, at: usize, cause: impl fmt::Display, cure: &'static str) -> Result<()> {
        if self.warning.is_none() {
            self.warning = Some(Notice::new(at, cause, cure)?);
        }
        Ok(())
    }

    /// `unit` is what the positions counted.
    pub fn finish(mut self, unit: &str) -> Result<Words, Failure> {
        if let Some(at) = self.first_overlong {
            let cause = message!("{unit} {at} holds a word of over {MAX_WORD_BYTES} bytes");
            return Err(Failure::new(Error::Limit, at, cause, "shorten or remove it"));
        }
        if self.found == 0 {
            self.warn(0, "the text holds no words", "check that it is the right file")?;
        }
        Ok(self.words.with_warning(self.warning))
    }
}
