//! The handle for a dictionary, and its basic queries.

use std::ffi::{CStr, c_char, c_int};
use std::ptr;

use super::arguments::{required, word};
use super::words::{self, wl_words};
use super::{guard, handle};
use crate::Dictionary;

/// A word list prepared for many questions. Any number of threads may use one at once.
///
/// WORD ORDER is alphabetical order, with letters compared by their code points. No result depends
/// on the order in which you gave the words.
///
/// Words come back in NFC, spelled as in the list. If the list has both "cord" and "Cord", you get
/// the one without capitals. If that leaves a tie, you get the one that no rule or ignored accent
/// changes, and then the last in code-point order.
pub struct wl_dict(pub Dictionary);

/// Frees a dictionary, once no call is using it. Accepts NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_free(dict: *mut wl_dict) {
    // SAFETY: the header asks for a live handle or NULL.
    unsafe { handle::free(dict) }
}

/// How many words there are. 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_count(dict: *const wl_dict) -> usize {
    // SAFETY: the header asks for a live handle or NULL.
    unsafe { dict.as_ref() }.map_or(0, |dict| dict.0.len())
}

/// The word at `index` in word order, valid until wl_dict_free. NULL past the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_get(dict: *const wl_dict, index: usize) -> *const c_char {
    // SAFETY: the header asks for a live handle or NULL.
    let word = unsafe { dict.as_ref() }.and_then(|dict| dict.0.get_c_str(index));
    word.map_or(ptr::null(), CStr::as_ptr)
}

/// Returns 1 if `word` is in the dictionary, and 0 if not. If it is, `*index` gets its index for
/// wl_dict_get. `index` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_find(
    dict: *const wl_dict,
    word: *const c_char,
    index: *mut usize,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe {
        let found = required(dict)?.0.find(self::word(word))?;
        if let Some(id) = found {
            handle::write_optional(index, id);
        }
        Ok(usize::from(found.is_some()))
    })
}

/// The common words, commonest first and then in word order. Returns how many there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_common(dict: *const wl_dict, out: *mut *mut wl_words) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe { words::create(out, || Ok(Some(required(dict)?.0.common()?))) })
}

/// The length of a shortest ladder, or 0 if there is none. `begin` need not be in the dictionary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_ladder_length(
    dict: *const wl_dict,
    begin: *const c_char,
    end: *const c_char,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe { Ok(required(dict)?.0.ladder_length(word(begin), word(end))?) })
}

/// Finds a shortest ladder. Returns its length, or 0 if there is none. If `begin` is not in the
/// dictionary, it comes back as you gave it, in NFC.
///
/// If there are several, you get the most familiar: the one with the fewest words that are not in
/// `common`. A tie goes to the ladder whose words have the smallest sum of positions in `common`,
/// and then to the first in word order.
///
/// It may pass through any word, however rare or crude. To show a player a ladder of common words,
/// call wl_dict_hint with just the first word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_ladder(
    dict: *const wl_dict,
    begin: *const c_char,
    end: *const c_char,
    out: *mut *mut wl_words,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe {
        words::create(out, || Ok(required(dict)?.0.ladder(word(begin), word(end))?))
    })
}

/// The words one move from `word`, which need not be in the dictionary, in word order. Returns how
/// many there are.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_neighbors(
    dict: *const wl_dict,
    word: *const c_char,
    out: *mut *mut wl_words,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe {
        words::create(out, || Ok(Some(required(dict)?.0.neighbors(self::word(word))?)))
    })
}

/// Splits any word into its letters, as this dictionary counts them. Use it for a game's tiles.
/// Returns how many letters there are. Every function treats a word with no letters as empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_letters(
    dict: *const wl_dict,
    word: *const c_char,
    out: *mut *mut wl_words,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe {
        words::create(out, || Ok(Some(required(dict)?.0.letters(self::word(word))?)))
    })
}
