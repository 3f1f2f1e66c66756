//! Reading word lists.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::mem::offset_of;
use std::path::Path;

use super::failure::{FfiFailure, Result};
use super::guard::{self, wl_error};
use super::limits::WL_MAX_TEXT_BYTES;
use super::options::{self, Options};
use super::words::{self, wl_words};
use super::{arguments, handle};
use crate::{Error, Layout, ReadOptions, Words};

/// Takes one word from each line, and ignores numbers, bullets and a # comment beside it. Up to ten
/// other lines above the first word, such as a title, a header or phrases, are left out with a
/// warning. So are any phrases below it, as long as the words outnumber them. A text of just one
/// line gives each of its words, except those of a phrase between commas: "darn, hot dog" gives
/// "darn" and a warning. Text that could be read in several ways is WL_ERR_FORMAT.
///
/// A comment needs a letter, just after the # or anywhere after "# ". So "wall # 2026-03-04" and
/// "wall #4512, rude" are left out with a warning. So is a commented first line above a line with a
/// count, since "word # uses" is a header. An only line of several words, such as
/// "wall, mall # rude", does not lose its comment.
///
/// A first line of only "word", "words" or the like is left out as a header, with a warning, unless
/// it looks like the next word. Then it is kept, with a warning. So is any other first word that
/// stands apart from the next ten, such as "Animals" above words in lower case.
pub const WL_LAYOUT_AUTO: u32 = 0;
/// Takes the first field of each line, or the keys of a JSON object. Fields are separated by white
/// space, commas, semicolons, vertical bars, bullets, curly double quotes and guillemets.
pub const WL_LAYOUT_FIRST_FIELD: u32 = 1;
/// Takes every field of every line.
pub const WL_LAYOUT_ALL_FIELDS: u32 = 2;
/// Takes each whole line, trimmed. Use it for a list of phrases.
pub const WL_LAYOUT_LINES: u32 = 3;

/// How to read a word list.
#[repr(C)]
pub struct wl_read_options {
    /// sizeof(wl_read_options)
    pub size: usize,
    /// A WHATWG label, such as "latin1" or "euc-kr". NULL is UTF-8. A byte-order mark overrides it.
    pub encoding: *const c_char,
    /// One of the WL_LAYOUT_* values.
    pub layout: u32,
    /// How many lines to skip at the start.
    pub skip_lines: u32,
    /// The header of the table column, or the name of the JSON member, that holds the words. Leave
    /// it NULL or empty for a plain list. If it is set, `layout` must be WL_LAYOUT_AUTO.
    pub column: *const c_char,
}

// SAFETY: it starts with its size, and holds only numbers and pointers.
unsafe impl Options for wl_read_options {
    const LATER_FIELDS: &[usize] = &[offset_of!(Self, column)];
}

/// Reads `size` bytes as a word list: lines, a CSV or TSV table, JSON, or a Hunspell .dic.
///
/// Returns WL_OK. The words keep their order, spelling and duplicates. They are trimmed, except for
/// strings in JSON. Text with no words gives an empty list and a warning. If there are several
/// warnings, you get only the first.
///
/// If the text has several faults, they are reported in this order: bad encoding (WL_ERR_ENCODING),
/// a NUL character (WL_ERR_FORMAT), an unclear layout (WL_ERR_FORMAT), a long word (WL_ERR_LIMIT).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_words_parse(
    text: *const c_void,
    size: usize,
    options: *const wl_read_options,
    out: *mut *mut wl_words,
    error: *mut wl_error,
) -> c_int {
    // SAFETY: the header asks for `size` bytes at `text`, and for the rest to be valid or NULL.
    unsafe {
        read(options, out, error, |options| {
            let too_big = "over 1 GiB, too big for a word list";
            let bytes = arguments::array::<u8>(text.cast(), size, WL_MAX_TEXT_BYTES, too_big)?;
            Ok(options.parse(bytes)?)
        })
    }
}

/// Reads a file or pipe, and parses it as wl_words_parse does.
/// `path` is bytes on Unix and UTF-8 on Windows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_words_load(
    path: *const c_char,
    options: *const wl_read_options,
    out: *mut *mut wl_words,
    error: *mut wl_error,
) -> c_int {
    // SAFETY: the header asks for a C string at `path`, and for the rest to be valid or NULL.
    unsafe {
        read(options, out, error, |options| {
            if path.is_null() {
                return Err(Error::Null.into());
            }
            Ok(options.load(as_path(CStr::from_ptr(path))?)?)
        })
    }
}

/// # Safety
/// The pointers are as the header asks.
unsafe fn read(
    options: *const wl_read_options,
    out: *mut *mut wl_words,
    error: *mut wl_error,
    reader: impl FnOnce(&ReadOptions) -> Result<Words>,
) -> c_int {
    // SAFETY: as promised above.
    unsafe {
        guard::reported(error, |report| {
            handle::create(out, || {
                let given = options::read(options)?;
                let mut options = ReadOptions::new()
                    .layout(layout(given.layout)?)
                    .skip_lines(given.skip_lines)
                    .column(name(given.column)?.unwrap_or(""));
                if let Some(label) = name(given.encoding)? {
                    options = options.encoding(label);
                }
                let words = reader(&options)?;
                report.note(words.warning());
                Ok(Some((0, words::counted(words)?.1)))
            })
        })
    }
}

/// # Safety
/// `text` is NULL, or a C string that outlives `'a`.
unsafe fn name<'a>(text: *const c_char) -> Result<Option<&'a str>> {
    // SAFETY: as promised above.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str());
    text.transpose()
        .map_err(|_| FfiFailure::Argument("`encoding` or `column` is not UTF-8; convert it"))
}

fn layout(value: u32) -> Result<Layout> {
    match value {
        WL_LAYOUT_AUTO => Ok(Layout::Auto),
        WL_LAYOUT_FIRST_FIELD => Ok(Layout::FirstField),
        WL_LAYOUT_ALL_FIELDS => Ok(Layout::AllFields),
        WL_LAYOUT_LINES => Ok(Layout::Lines),
        _ => Err(FfiFailure::Argument("unknown layout; use a WL_LAYOUT_* value")),
    }
}

#[cfg(unix)]
fn as_path(path: &CStr) -> Result<&Path> {
    use std::os::unix::ffi::OsStrExt;
    Ok(Path::new(std::ffi::OsStr::from_bytes(path.to_bytes())))
}

#[cfg(not(unix))]
fn as_path(path: &CStr) -> Result<&Path> {
    path.to_str().map(Path::new).map_err(|_| Error::Encoding.into())
}
