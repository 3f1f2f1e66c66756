//! Takes the words that a reader finds, and holds them to the limits.

use super::Words;
use crate::error::{Error, Result};
use crate::limits::{WL_MAX_WORD_BYTES, WL_MAX_WORDS};
use crate::report::Report;
use crate::word;

/// NFC makes no text more than this many times longer.
const NFC_GROWTH: usize = 3;

#[derive(Default)]
pub struct Collector {
    words: Words,
    /// Includes the words that were past a limit.
    pub found: usize,
    /// Held back until the end, since a fault in the layout outranks it.
    first_overlong: Option<usize>,
}

impl Collector {
    #[inline]
    pub fn add(&mut self, word: &str, position: usize) -> Result<()> {
        if word.len() > WL_MAX_WORD_BYTES / NFC_GROWTH {
            match word::normalize(word.as_bytes()) {
                Err(Error::Limit) => {
                    self.add_overlong(position);
                    return Ok(());
                }
                other => drop(other?),
            }
        }
        self.found += 1;
        if self.found > WL_MAX_WORDS { Err(Error::Limit) } else { self.words.push(word) }
    }

    pub fn add_overlong(&mut self, position: usize) {
        self.found += 1;
        self.first_overlong.get_or_insert(position);
    }

    /// `unit` is what the positions counted.
    pub fn finish(self, unit: &str, report: &mut Report) -> Result<Words> {
        if let Some(at) = self.first_overlong {
            return Err(report.fail(Error::Limit, at, format_args!(
                "{unit} {at} holds a word of over {WL_MAX_WORD_BYTES} bytes; shorten or remove it"
            )));
        }
        if self.found == 0 {
            report.warn(0, "the text holds no words; check that it is the right file");
        }
        Ok(self.words)
    }
}
