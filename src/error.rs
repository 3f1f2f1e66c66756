//! What can go wrong.

use std::collections::TryReserveError;
use std::ffi::CStr;
use std::fmt;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The kind of a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A required pointer is NULL.
    Null,
    /// Text is not valid in its encoding.
    Encoding,
    /// A word, list or text is too long.
    Limit,
    /// An allocation failed.
    Memory,
    /// An option or argument has a value that is not allowed.
    Argument,
    /// A file could not be read.
    Io,
    /// Text is not plainly a word list.
    Format,
    /// The library has a bug.
    Internal,
    /// A search used all its tries or steps.
    GaveUp,
}

impl Error {
    /// What it displays as, for passing to C.
    #[doc(hidden)]
    pub fn message(self) -> &'static CStr {
        match self {
            Self::Null => c"a required pointer is NULL",
            Self::Encoding => c"text is not valid UTF-8, or not valid in the encoding named",
            Self::Limit => c"a word, list, text or count is past its limit",
            Self::Memory => c"out of memory",
            Self::Argument => c"an option or argument has a value that is not allowed",
            Self::Io => c"the file could not be read",
            Self::Format => c"the text is not plainly a word list",
            Self::Internal => c"a bug in wordladder; please report it",
            Self::GaveUp => c"gave up: `max_tries` or `max_steps` ran out",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message().to_string_lossy())
    }
}

impl std::error::Error for Error {}

// A `From` impl would be public, and so a promise.
pub fn out_of_memory(_: TryReserveError) -> Error {
    Error::Memory
}
