//! Turns the outcome of an export, a panic included, into its `int`.

use std::ffi::{c_char, c_int};
use std::fmt::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::failure::{FfiFailure, Result};
use super::handle::write_optional;
use crate::{Error, Notice};

/// From the names in messages to C's.
const NAMES: [(&str, &str); 7] = [
    ("Layout::FirstField", "WL_LAYOUT_FIRST_FIELD"),
    ("Layout::AllFields", "WL_LAYOUT_ALL_FIELDS"),
    ("Layout::Lines", "WL_LAYOUT_LINES"),
    ("jamo", "WL_DICT_JAMO"),
    ("graphemes", "WL_DICT_GRAPHEMES"),
    ("unique", "WL_PUZZLE_UNIQUE"),
    ("load_words", "wl_words_load"),
];

/// The details of an error or a warning. Pass a pointer to your own struct, or NULL if you do not
/// want them. The function always fills it in. If the call succeeded, the message is either empty
/// or a warning that is worth showing.
#[repr(C)]
pub struct wl_error {
    /// The line or array entry at fault, counting from 1. 0 where none applies.
    pub position: usize,
    /// What went wrong and how to fix it, as NUL-terminated UTF-8. The wording may change between
    /// releases. It can quote the input, so print it with "%s".
    pub message: [c_char; 256],
}

/// A `wl_error` that is being filled in.
pub struct Report {
    details: wl_error,
    length: usize,
}

impl Report {
    fn new() -> Self {
        Self { details: wl_error { position: 0, message: [0; 256] }, length: 0 }
    }

    pub fn note(&mut self, notice: Option<&Notice>) {
        if let Some(notice) = notice {
            self.set(notice.position(), notice.renaming(&NAMES));
        }
    }

    fn set(&mut self, position: usize, message: impl fmt::Display) {
        *self = Self::new();
        self.details.position = position;
        // An error here only means that the message was cut to fit.
        let _ = write!(self, "{message}");
    }
}

impl Write for Report {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for scalar in text.chars() {
            let room = self.details.message[self.length..255].get_mut(..scalar.len_utf8());
            let mut bytes = [0; 4];
            scalar.encode_utf8(&mut bytes);
            room.ok_or(fmt::Error)?
                .iter_mut()
                .zip(bytes)
                .for_each(|(to, from)| *to = from as c_char);
            self.length += scalar.len_utf8();
        }
        Ok(())
    }
}

#[inline]
pub fn answer(call: impl FnOnce() -> Result<usize>) -> c_int {
    // Answers count words, and the limit on words is far below `c_int::MAX`.
    contained(call).map_or_else(|failure| failure.code(), |answer| answer as c_int)
}

/// [`answer`] for the exports that fill a `wl_error`.
///
/// # Safety
/// `error` is NULL or valid for a write.
pub unsafe fn reported(
    error: *mut wl_error,
    call: impl FnOnce(&mut Report) -> Result<usize>,
) -> c_int {
    let mut report = Report::new();
    let outcome = contained(|| call(&mut report));
    match outcome.as_ref().err() {
        Some(FfiFailure::Library(failure)) if failure.notice().is_some() => {
            report.note(failure.notice())
        }
        Some(FfiFailure::Library(failure)) => report.set(0, failure),
        Some(FfiFailure::Argument(message) | FfiFailure::Limit(message)) => report.set(0, message),
        None => {}
    }
    // SAFETY: as promised above.
    unsafe { write_optional(error, report.details) };
    outcome.map_or_else(|failure| failure.code(), |answer| answer as c_int)
}

#[inline]
fn contained<T>(call: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|_| Err(Error::Internal.into()))
}
