//! Reading word lists.

use std::ffi::CStr;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use libc::{c_char, c_int, c_void, size_t};

use super::guard::{self, wl_error};
use super::options::{self, Options};
use super::words::{self, wl_words};
use super::{arguments, handle};
use crate::error::{Error, Result};
use crate::limits::WL_MAX_TEXT_BYTES;
use crate::list::{self, Layout, ReadOptions, Words};
use crate::report::{Excerpt, Report};

/// Takes the one word on each line and ignores numbers, or all the words of a single line. A title
/// or a few phrases are left out with a warning. Anything less clear is WL_ERR_FORMAT.
pub const WL_LAYOUT_AUTO: u32 = 0;
/// Takes the first field of each line.
pub const WL_LAYOUT_FIRST_FIELD: u32 = 1;
/// Takes every field of every line.
pub const WL_LAYOUT_ALL_FIELDS: u32 = 2;

/// How to read a word list.
#[repr(C)]
pub struct wl_read_options {
    /// sizeof(wl_read_options)
    pub size: size_t,
    /// A WHATWG label, such as "latin1" or "euc-kr". NULL is UTF-8. A byte-order mark overrides it.
    pub encoding: *const c_char,
    /// One of the WL_LAYOUT_* values.
    pub layout: u32,
    /// How many lines to pass over at the start.
    pub skip_lines: u32,
}

// SAFETY: it starts with its size, and holds only numbers and pointers.
unsafe impl Options for wl_read_options {}

/// Reads `size` bytes as a word list: lines, columns, a Hunspell .dic, or a JSON array of strings.
///
/// Returns WL_OK with the words in order, as spelled, duplicates included. Text without words gives
/// an empty list and a warning. Of several faults, the first of these is reported:
/// WL_ERR_ENCODING, WL_ERR_FORMAT for a NUL, WL_ERR_FORMAT for the layout, WL_ERR_LIMIT for a word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_words_parse(
    text: *const c_void,
    size: size_t,
    options: *const wl_read_options,
    out: *mut *mut wl_words,
    error: *mut wl_error,
) -> c_int {
    // SAFETY: the header asks for `size` bytes at `text`, and for the rest to be valid or NULL.
    unsafe {
        read(options, out, error, |options, report| {
            list::parse(arguments::array(text.cast(), size, WL_MAX_TEXT_BYTES)?, options, report)
        })
    }
}

/// wl_words_parse on the contents of a file or pipe. `path` is bytes on Unix and UTF-8 on Windows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_words_load(
    path: *const c_char,
    options: *const wl_read_options,
    out: *mut *mut wl_words,
    error: *mut wl_error,
) -> c_int {
    // SAFETY: the header asks for a C string at `path`, and for the rest to be valid or NULL.
    unsafe {
        read(options, out, error, |options, report| {
            if path.is_null() {
                return Err(Error::Null);
            }
            list::load(as_path(CStr::from_ptr(path))?, options, report)
        })
    }
}

/// # Safety
/// The pointers are as the header asks.
unsafe fn read(
    options: *const wl_read_options,
    out: *mut *mut wl_words,
    error: *mut wl_error,
    reader: impl FnOnce(&ReadOptions, &mut Report) -> Result<Words>,
) -> c_int {
    // SAFETY: as promised above.
    unsafe {
        guard::reported(error, |report| {
            handle::create(out, || {
                let options = options::read(options, report)?;
                let options = ReadOptions {
                    encoding: arguments::optional_word(options.encoding)
                        .map_or(Ok(UTF_8), |label| encoding(label, report))?,
                    layout: layout(options.layout, report)?,
                    skip_lines: options.skip_lines as usize,
                };
                Ok(Some(words::counted(reader(&options, report)?)?))
            })
        })
    }
}

fn encoding(label: &[u8], report: &mut Report) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label).ok_or_else(|| {
        let label = Excerpt(str::from_utf8(label).unwrap_or("?"));
        report.fail(
            Error::Argument,
            0,
            format_args!(
                "unknown encoding {label}; use a WHATWG label, such as latin1, utf-16le or euc-kr"
            ),
        )
    })
}

fn layout(value: u32, report: &mut Report) -> Result<Layout> {
    match value {
        WL_LAYOUT_AUTO => Ok(Layout::Auto),
        WL_LAYOUT_FIRST_FIELD => Ok(Layout::FirstField),
        WL_LAYOUT_ALL_FIELDS => Ok(Layout::AllFields),
        _ => Err(report.fail(
            Error::Argument,
            0,
            format_args!("unknown layout {value}; use a WL_LAYOUT_* value"),
        )),
    }
}

#[cfg(unix)]
fn as_path(path: &CStr) -> Result<&Path> {
    use std::os::unix::ffi::OsStrExt;
    Ok(Path::new(std::ffi::OsStr::from_bytes(path.to_bytes())))
}

#[cfg(not(unix))]
fn as_path(path: &CStr) -> Result<&Path> {
    path.to_str().map(Path::new).map_err(|_| Error::Encoding)
}
