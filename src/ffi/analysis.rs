//! Questions about a whole dictionary.

use std::mem::MaybeUninit;
use std::slice;

use std::ffi::{c_char, c_int};

use super::arguments::{required, word};
use super::dict::wl_dict;
use super::guard;
use super::words::{self, wl_words};
use crate::{Dictionary, Error};

/// Sets `lengths[i]` to the length of a shortest ladder from word i to `end`, or to 0. Returns how
/// many are not 0. `count` must be wl_dict_count, or the result is WL_ERR_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_lengths_to(
    dict: *const wl_dict,
    end: *const c_char,
    lengths: *mut c_int,
    count: usize,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL, with room for `count`.
    guard::answer(|| unsafe {
        let dict = &required(dict)?.0;
        let lengths = one_per_word(dict, lengths, count)?;
        let mut reached = 0u32;
        for (slot, length) in lengths.iter_mut().zip(dict.lengths_to(word(end))?) {
            slot.write(length as c_int);
            reached += u32::from(length != 0);
        }
        Ok(reached as usize)
    })
}

/// Sets `ids[i]` so that two words share an id exactly when a ladder joins them. Ids count from 0
/// in order of first word. Returns how many ids there are. `count` must be wl_dict_count.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_components(
    dict: *const wl_dict,
    ids: *mut u32,
    count: usize,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL, with room for `count`.
    guard::answer(|| unsafe {
        let dict = &required(dict)?.0;
        for (slot, &id) in one_per_word(dict, ids, count)?.iter_mut().zip(dict.components()) {
            slot.write(id);
        }
        Ok(dict.components().iter().max().map_or(0, |&last| last as usize + 1))
    })
}

/// Finds the two words that are farthest apart, and gives a shortest ladder between them. Both have
/// `letters` letters, or any number if that is 0. Returns the ladder's length. That is 1 if no
/// ladder joins two such words, and 0 if there is no such word.
///
/// If several pairs tie, it gives one of them, the same each time. On a very regular list,
/// such as all codes of one length, it may search from every word. It gives WL_ERR_GAVE_UP after
/// the dictionary's `max_steps`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_longest(
    dict: *const wl_dict,
    letters: u32,
    out: *mut *mut wl_words,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe { words::create(out, || Ok(required(dict)?.0.longest(letters)?)) })
}

/// # Safety
/// `values` is NULL, or has room for `count` values that nothing else uses during `'a`.
unsafe fn one_per_word<'a, T>(
    dict: &Dictionary,
    values: *mut T,
    count: usize,
) -> Result<&'a mut [MaybeUninit<T>], Error> {
    match count {
        1.. if values.is_null() => Err(Error::Null),
        _ if count != dict.len() => Err(Error::Argument),
        0 => Ok(&mut []),
        // SAFETY: as promised above.
        _ => Ok(unsafe { slice::from_raw_parts_mut(values.cast(), count) }),
    }
}
