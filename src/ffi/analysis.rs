//! Questions about a whole dictionary.

use std::mem::MaybeUninit;
use std::slice;

use libc::{c_char, c_int, size_t};

use super::arguments::{required, word};
use super::dict::wl_dict;
use super::guard;
use super::words::{self, wl_words};
use crate::dict::Dict;
use crate::error::{Error, Result};
use crate::game;

/// Sets `lengths[i]` to the length of a shortest ladder from word i to `end`, or to 0. Returns how
/// many are not 0. `count` must be wl_dict_count, or the result is WL_ERR_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_lengths_to(
    dict: *const wl_dict,
    end: *const c_char,
    lengths: *mut c_int,
    count: size_t,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL, with room for `count`.
    guard::answer(|| unsafe {
        let dict = &required(dict)?.0;
        let lengths = one_per_word(dict, lengths, count)?;
        game::lengths_to(dict, word(end), |index, length| {
            lengths[index] = MaybeUninit::new(length as c_int)
        })
    })
}

/// Sets `ids[i]` so that two words share an id exactly when a ladder joins them. Ids count from 0
/// in order of first word. Returns how many ids there are. `count` must be wl_dict_count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_components(
    dict: *const wl_dict,
    ids: *mut u32,
    count: size_t,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL, with room for `count`.
    guard::answer(|| unsafe {
        let dict = &required(dict)?.0;
        for (slot, &id) in one_per_word(dict, ids, count)?.iter_mut().zip(&dict.components) {
            slot.write(id);
        }
        Ok(dict.components.iter().max().map_or(0, |&last| last as usize + 1))
    })
}

/// The hardest pair: a longest of all shortest ladders whose two ends have `letters` letters (0 is
/// any). Returns its length: 1 if no two such words are joined, 0 if there are none.
///
/// Which of several it gives is not specified, but is the same each time. On a very regular list,
/// such as all codes of one length, it may search once per word.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_longest(
    dict: *const wl_dict,
    letters: u32,
    out: *mut *mut wl_words,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe {
        words::create(out, || game::longest(&required(dict)?.0, letters as usize))
    })
}

/// # Safety
/// `values` is NULL, or has room for `count` values that nothing else uses during `'a`.
unsafe fn one_per_word<'a, T>(
    dict: &Dict,
    values: *mut T,
    count: usize,
) -> Result<&'a mut [MaybeUninit<T>]> {
    match count {
        1.. if values.is_null() => Err(Error::Null),
        _ if count != dict.lexicon.len() => Err(Error::Argument),
        0 => Ok(&mut []),
        // SAFETY: as promised above.
        _ => Ok(unsafe { slice::from_raw_parts_mut(values.cast(), count) }),
    }
}
