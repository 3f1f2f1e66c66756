//! Result codes and the version.

use std::ffi::{c_char, c_int};

use crate::Error;

/// Success.
pub const WL_OK: c_int = 0;
/// A pointer that is required is NULL.
pub const WL_ERR_NULL: c_int = -1;
/// A word is not UTF-8, or a file is not valid in its encoding.
pub const WL_ERR_ENCODING: c_int = -2;
/// Input is past a limit, such as WL_MAX_WORDS. A word both too long and not UTF-8 gets this code.
pub const WL_ERR_LIMIT: c_int = -3;
/// Memory ran out. Nothing has leaked, and every object is still usable.
pub const WL_ERR_MEMORY: c_int = -4;
/// An option or argument has a value that is not allowed.
pub const WL_ERR_ARGUMENT: c_int = -5;
/// A file could not be opened or read.
pub const WL_ERR_IO: c_int = -6;
/// Text is not a word list, or could be read as one in several ways.
pub const WL_ERR_FORMAT: c_int = -7;
/// The library has a bug. It may have printed details to stderr.
pub const WL_ERR_INTERNAL: c_int = -8;
/// `max_tries` or `max_steps` ran out.
pub const WL_ERR_GAVE_UP: c_int = -9;

const CODES: [(Error, c_int); 9] = [
    (Error::Null, WL_ERR_NULL),
    (Error::Encoding, WL_ERR_ENCODING),
    (Error::Limit, WL_ERR_LIMIT),
    (Error::Memory, WL_ERR_MEMORY),
    (Error::Argument, WL_ERR_ARGUMENT),
    (Error::Io, WL_ERR_IO),
    (Error::Format, WL_ERR_FORMAT),
    (Error::Internal, WL_ERR_INTERNAL),
    (Error::GaveUp, WL_ERR_GAVE_UP),
];

pub fn code_of(error: Error) -> c_int {
    CODES.iter().find(|row| row.0 == error).map_or(WL_ERR_INTERNAL, |row| row.1)
}

/// The library's version, such as "0.3.5". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn wl_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

/// Describes a WL_ERR_* code in English. Every result of 0 or more is "no error", even a WL_CHECK_*
/// verdict that rejects a ladder. The string is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn wl_strerror(code: c_int) -> *const c_char {
    match CODES.iter().find(|row| row.1 == code) {
        Some((error, _)) => error.message(),
        None if code >= WL_OK => c"no error",
        None => c"unknown error code",
    }
    .as_ptr()
}
