//! Turns C arguments into safe values.

use std::slice;

use std::ffi::c_char;

use super::failure::{FfiFailure, Result};
use super::limits::{WL_MAX_WORD_BYTES, WL_MAX_WORDS};
use crate::{Entry, Error};

/// The bytes of a word, with NULL as the empty word. Reading stops just past the limit.
///
/// # Safety
/// `word` is NULL, or a C string that outlives `'a`.
#[inline]
pub unsafe fn word<'a>(word: *const c_char) -> &'a [u8] {
    if word.is_null() {
        return &[];
    }
    // SAFETY: `strnlen` stops at the NUL, so it and the slice stay inside the string.
    unsafe { slice::from_raw_parts(word.cast(), strnlen(word, WL_MAX_WORD_BYTES + 1)) }
}

#[cfg(not(target_family = "wasm"))]
use libc::strnlen;

/// # Safety
/// `text` is a C string.
#[cfg(target_family = "wasm")]
unsafe fn strnlen(text: *const c_char, limit: usize) -> usize {
    // SAFETY: no byte before this one is the NUL.
    (0..limit).find(|&at| unsafe { text.add(at).read() } == 0).unwrap_or(limit)
}

/// For the few arguments where NULL and the empty word mean different things.
///
/// # Safety
/// As for [`word`].
pub unsafe fn optional_word<'a>(text: *const c_char) -> Option<&'a [u8]> {
    // SAFETY: as promised above.
    (!text.is_null()).then(|| unsafe { word(text) })
}

/// An entry of a caller's array. Only [`list`] makes these.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct CEntry(*const c_char);

impl Entry for CEntry {
    #[inline]
    fn bytes(&self) -> Result<&[u8], Error> {
        if self.0.is_null() {
            return Err(Error::Null);
        }
        // SAFETY: the caller of `list` vouched for every entry.
        Ok(unsafe { word(self.0) })
    }

    #[inline(always)]
    fn leading<const N: usize>(&self) -> Option<[u8; N]> {
        // SAFETY: the entry is a C string, and a byte is read only if none before it is the NUL.
        let is_nul = |at| unsafe { self.0.add(at).read() } == 0;
        let is_long_enough = !self.0.is_null() && !(0..N - 1).any(is_nul);
        // SAFETY: the string has at least `N` bytes, counting its NUL.
        is_long_enough.then(|| unsafe { self.0.cast::<[u8; N]>().read() })
    }
}

/// # Safety
/// `words` is NULL, or holds `count` pointers that are each NULL or a C string, for all of `'a`.
pub unsafe fn list<'a>(words: *const *const c_char, count: usize) -> Result<&'a [CEntry]> {
    // SAFETY: as promised above, and `CEntry` has the layout of a pointer.
    unsafe { array(words.cast(), count, WL_MAX_WORDS, "over 100 million words; check the count") }
}

/// # Safety
/// `items` is NULL, or points to `count` items that outlive `'a`, or `count` is above `limit`.
pub unsafe fn array<'a, T>(
    items: *const T,
    count: usize,
    limit: usize,
    too_many: &'static str,
) -> Result<&'a [T]> {
    match count {
        0 => Ok(&[]),
        _ if count > limit => Err(FfiFailure::Limit(too_many)),
        _ if items.is_null() => Err(Error::Null.into()),
        // SAFETY: the other cases of the promise above are ruled out.
        _ => Ok(unsafe { slice::from_raw_parts(items, count) }),
    }
}

/// # Safety
/// `pointer` is NULL, or valid for all of `'a`.
#[inline]
pub unsafe fn required<'a, T>(pointer: *const T) -> Result<&'a T, Error> {
    // SAFETY: as promised above.
    unsafe { pointer.as_ref() }.ok_or(Error::Null)
}
