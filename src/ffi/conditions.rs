//! Ladders under conditions.

use std::ffi::{c_char, c_int};

use super::arguments::{list, required, word};
use super::dict::wl_dict;
use super::failure::Result;
use super::guard;
use super::ladders::{self, wl_ladders};
use super::options::{self, Options};
use super::words::{self, wl_words};
use crate::Conditions;

/// Every word between the ends is common.
pub const WL_LADDER_COMMON_ONLY: u32 = 1;
/// Uses as few uncommon words as possible, even if that makes the ladder longer.
pub const WL_LADDER_FAMILIAR_FIRST: u32 = 2;
/// No word can be skipped. Two words of the ladder are one move apart only if they are next to each
/// other in it. That holds for the two ends as well.
pub const WL_LADDER_NO_SHORTCUTS: u32 = 4;

const ALL_FLAGS: u32 = WL_LADDER_COMMON_ONLY | WL_LADDER_FAMILIAR_FIRST | WL_LADDER_NO_SHORTCUTS;

/// Conditions for a ladder. `avoid` and WL_LADDER_COMMON_ONLY apply only to the words between its
/// two ends. No ladder uses a word twice.
#[repr(C)]
pub struct wl_ladder_options {
    /// sizeof(wl_ladder_options)
    pub size: usize,
    /// Words not to pass through, such as those already played. Each also matches without the
    /// ASCII white space around it.
    pub avoid: *const *const c_char,
    pub avoid_count: usize,
    /// How many ladders wl_dict_ladders_of_length finds. 0 means 1000. More than 1000000 is
    /// WL_ERR_LIMIT.
    pub max_ladders: u32,
    /// WL_LADDER_* values, ORed together.
    pub flags: u32,
}

// SAFETY: it starts with its size, and holds only numbers and pointers.
unsafe impl Options for wl_ladder_options {
    const LATER_FIELDS: &[usize] = &[];
}

/// # Safety
/// `options` is as the header asks.
unsafe fn conditions(options: *const wl_ladder_options) -> Result<Conditions> {
    // SAFETY: as promised above.
    let options = unsafe { options::read(options) }?;
    let has = options::flags(options.flags, ALL_FLAGS, 0)?;
    // SAFETY: the header asks for `avoid_count` entries.
    let avoid = unsafe { list(options.avoid, options.avoid_count) }?;
    Ok(Conditions::new()
        .avoid(avoid.iter().copied())
        .max_ladders(options.max_ladders)
        .common_only(has(WL_LADDER_COMMON_ONLY))
        .familiar_first(has(WL_LADDER_FAMILIAR_FIRST))
        .no_shortcuts(has(WL_LADDER_NO_SHORTCUTS)))
}

/// Like wl_dict_ladder, but chooses only among the ladders that meet the conditions. No word of the
/// result can be skipped.
///
/// With WL_LADDER_FAMILIAR_FIRST, it takes the ladders with the fewest uncommon words, and then the
/// shortest of those. Bad options are reported even if a word is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_ladder_with(
    dict: *const wl_dict,
    begin: *const c_char,
    end: *const c_char,
    options: *const wl_ladder_options,
    out: *mut *mut wl_words,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe {
        words::create(out, || {
            Ok(required(dict)?.0.ladder_with(word(begin), word(end), &conditions(options)?)?)
        })
    })
}

/// Finds ladders of exactly `length` words, even if there are shorter ones. Returns `length`, or 0
/// if there is none.
///
/// It finds the first `max_ladders` of them, in the order of wl_dict_all_ladders, before it
/// returns. wl_ladders_count says how many it found. This can take very long, so it returns
/// WL_ERR_GAVE_UP after the dictionary's `max_steps`.
///
/// A `length` of 0 is WL_ERR_ARGUMENT, and so is WL_LADDER_FAMILIAR_FIRST. Bad options are reported
/// even if a word is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_ladders_of_length(
    dict: *const wl_dict,
    begin: *const c_char,
    end: *const c_char,
    length: u32,
    options: *const wl_ladder_options,
    out: *mut *mut wl_ladders,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe {
        ladders::create(out, || {
            let dict = &required(dict)?.0;
            Ok(dict.ladders_of_length(word(begin), word(end), length, &conditions(options)?)?)
        })
    })
}
