//! Turns the outcome of an export, a panic included, into its `int`.

use std::panic::{AssertUnwindSafe, catch_unwind};

use libc::c_int;

use super::codes::code_of;
use crate::error::{Error, Result};

#[inline]
pub fn answer(call: impl FnOnce() -> Result<usize>) -> c_int {
    // Answers count words, and the limit on words is far below `c_int::MAX`.
    contained(call).map_or_else(code_of, |answer| answer as c_int)
}

#[inline]
fn contained<T>(call: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or(Err(Error::Internal))
}
