//! Turns the outcome of an export, a panic included, into its `int`.

use std::panic::{AssertUnwindSafe, catch_unwind};

use libc::{c_char, c_int, size_t};

use super::codes::{WL_OK, code_of};
use super::handle::write_optional;
use crate::error::{Error, Result};
use crate::report::Report;

/// The details of a result. You own it, and may pass NULL instead. Every return fills it in.
/// After WL_OK the message is empty, or is a warning that is worth showing.
#[repr(C)]
pub struct wl_error {
    /// The line or array entry at fault, counting from 1. 0 where none applies.
    pub position: size_t,
    /// The cause and the cure, as NUL-terminated UTF-8. The wording may change between releases.
    /// It can quote the input, so print it with "%s".
    pub message: [c_char; 256],
}

#[inline]
pub fn answer(call: impl FnOnce() -> Result<usize>) -> c_int {
    // Answers count words, and the limit on words is far below `c_int::MAX`.
    contained(call).map_or_else(code_of, |answer| answer as c_int)
}

/// For the exports that return `WL_OK` and fill a `wl_error`.
///
/// # Safety
/// `error` is NULL or valid for a write.
pub unsafe fn reported<T>(
    error: *mut wl_error,
    call: impl FnOnce(&mut Report) -> Result<T>,
) -> c_int {
    let mut report = Report::new();
    let failure = contained(|| call(&mut report)).err();
    if let Some(failure) = failure
        && report.error != Some(failure)
    {
        report.fail(failure, 0, failure);
    }
    let mut details = wl_error { position: report.position, message: [0; 256] };
    for (to, &from) in details.message.iter_mut().zip(report.message()) {
        *to = from as c_char;
    }
    // SAFETY: as promised above.
    unsafe { write_optional(error, details) };
    failure.map_or(WL_OK, code_of)
}

#[inline]
fn contained<T>(call: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or(Err(Error::Internal))
}
