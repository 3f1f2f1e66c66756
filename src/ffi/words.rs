//! The handle for a list of words.

use std::ptr;

use std::ffi::c_char;

use super::failure::Result;
use super::handle;
use crate::Words;

/// A read-only list of words: a file's words, a ladder, or a word's neighbours. Its strings and
/// its array are valid until wl_words_free. Any number of threads may read one at once.
pub struct wl_words {
    /// Points into `_text`, and ends with NULL.
    array: Vec<*const c_char>,
    _text: String,
}

/// A list's length and handle, ready to be handed out.
pub fn counted(words: Words) -> Result<(usize, wl_words)> {
    let mut array = handle::vec_for(words.len() + 1)?;
    let (count, text) = (words.len(), words.into_joined());
    let words = text.as_bytes().split_inclusive(|&byte| byte == 0);
    array.extend(words.map(|word| word.as_ptr().cast()));
    array.push(ptr::null());
    Ok((count, wl_words { array, _text: text }))
}

/// For the queries that answer with a list: sets `*out`, and returns its length. An empty list is
/// none.
///
/// # Safety
/// `out` is NULL or valid for a write.
#[inline]
pub unsafe fn create(
    out: *mut *mut wl_words,
    query: impl FnOnce() -> Result<Option<Words>>,
) -> Result<usize> {
    // SAFETY: as promised above.
    unsafe {
        handle::create(out, || query()?.filter(|words| !words.is_empty()).map(counted).transpose())
    }
}

/// How many words there are. 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_words_count(words: *const wl_words) -> usize {
    // SAFETY: the header asks for a live handle or NULL.
    unsafe { words.as_ref() }.map_or(0, |words| words.array.len() - 1)
}

/// The word at `index`, counting from 0. NULL past the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_words_get(words: *const wl_words, index: usize) -> *const c_char {
    // SAFETY: the header asks for a live handle or NULL.
    unsafe { words.as_ref() }
        .and_then(|words| words.array.get(index).copied())
        .unwrap_or(ptr::null())
}

/// All the words and then NULL, to pass to wl_ladder_length or wl_dict_new. Do not write to it.
/// NULL for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_words_array(words: *const wl_words) -> *mut *const c_char {
    // SAFETY: the header asks for a live handle or NULL.
    unsafe { words.as_ref() }.map_or(ptr::null_mut(), |words| words.array.as_ptr().cast_mut())
}

/// Frees a list. Accepts NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_words_free(words: *mut wl_words) {
    // SAFETY: the header asks for a live handle or NULL.
    unsafe { handle::free(words) }
}
