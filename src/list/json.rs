//! A JSON array of strings.
//!
//! serde_json aborts if it cannot grow its buffer, which it does to unescape a string or to skip
//! nested values. So it is only asked to unescape short strings, and never to skip other values.

use std::fmt;

use serde_core::de::{self, Deserializer, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::collector::Collector;
use super::{fields, text};
use crate::error::{Error, Result};
use crate::limits::WL_MAX_WORD_BYTES;
use crate::report::Report;

/// A word at the limit with every byte written as `\u0000`, and its quotes.
const LONGEST_STRING: usize = 6 * WL_MAX_WORD_BYTES + 2;

/// Reads the array that starts at `whole[start]`.
pub fn read(whole: &str, start: usize, words: &mut Collector, report: &mut Report) -> Result<()> {
    let array = whole[start..].trim_end_matches(fields::is_blank);
    let mut parser = serde_json::Deserializer::from_str(array);
    let mut entries = Entries { array, words, report, failure: None };
    let Err(syntax) = parser.deserialize_seq(&mut entries).and_then(|()| parser.end()) else {
        return Ok(());
    };
    if let Some(error) = entries.failure {
        return Err(error);
    }
    // serde_json counts from the `[`, and does not see a lone CR as the end of a line.
    let line_start: usize =
        array.split_inclusive('\n').take(syntax.line().saturating_sub(1)).map(str::len).sum();
    let fault = (line_start + syntax.column()).saturating_sub(1).min(array.len());
    let line = text::line_after(&whole.as_bytes()[..start + fault]);
    let cause = if syntax.is_eof() { "ends too soon" } else { "is not valid" };
    Err(report.fail(
        Error::Format,
        line,
        format_args!(
            "the JSON {cause} at line {line}; write it as [\"cold\", \"warm\"], \
             or if the [ starts a title, skip it with skip_lines"
        ),
    ))
}

struct Entries<'a> {
    array: &'a str,
    words: &'a mut Collector,
    report: &'a mut Report,
    /// Why reading was stopped, if it was not for the syntax.
    failure: Option<Error>,
}

impl Entries<'_> {
    fn add(&mut self, entry: usize, json: &str) -> Result<()> {
        let Some(inside) = json.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
            return Err(self.refuse(entry, "is not a string"));
        };
        if json.len() > LONGEST_STRING {
            self.words.add_overlong(entry);
            return Ok(());
        }
        if !inside.contains('\\') {
            return self.words.add(inside, entry);
        }
        match serde_json::from_str::<String>(json) {
            Ok(word) if word.contains('\0') => Err(self.refuse(entry, "holds a NUL character")),
            Ok(word) => self.words.add(&word, entry),
            Err(_) => Err(self.refuse(entry, "holds half of a surrogate pair")),
        }
    }

    fn refuse(&mut self, entry: usize, fault: &str) -> Error {
        self.report.fail(
            Error::Format,
            entry,
            format_args!(
                "entry {entry} of the JSON array {fault}; each entry must be one word in quotes"
            ),
        )
    }
}

impl<'a> Visitor<'a> for &mut Entries<'a> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array of strings")
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut array: A) -> std::result::Result<(), A::Error> {
        let (mut entry, mut unread) = (1, &self.array[1..]);
        while self.failure.is_none() {
            if unread.trim_start_matches([',', ' ', '\t', '\r', '\n']).starts_with(['[', '{']) {
                self.failure = Some(self.refuse(entry, "is not a string"));
                break;
            }
            let Some(json) = array.next_element::<&RawValue>()?.map(RawValue::get) else {
                return Ok(());
            };
            self.failure = self.add(entry, json).err();
            unread = &self.array[json.as_ptr().addr() + json.len() - self.array.as_ptr().addr()..];
            entry += 1;
        }
        // Stopping takes a small allocation, and memory may be what ran out.
        *self.words = Collector::default();
        Err(de::Error::custom(""))
    }
}
