//! Ladders under conditions.

use std::ffi::{c_char, c_int};

use super::arguments::{list, required, word};
use super::dict::wl_dict;
use super::fault::Result;
use super::guard;
use super::ladders::{self, wl_ladders};
use super::options::{self, Options};
use super::words::{self, wl_words};
use crate::Conditions;

/// Every word between the ends is common.
pub const WL_LADDER_COMMON_ONLY: u32 = 1;
/// As few words as possible are uncommon, even if the ladder is longer for it.
pub const WL_LADDER_FAMILIAR_FIRST: u32 = 2;
/// No word can be skipped: only successive words, ends included, are one move apart.
pub const WL_LADDER_NO_SHORTCUTS: u32 = 4;

const ALL_FLAGS: u32 = WL_LADDER_COMMON_ONLY | WL_LADDER_FAMILIAR_FIRST | WL_LADDER_NO_SHORTCUTS;

/// What a ladder must meet. It binds only the words between the two ends. No word comes twice.
#[repr(C)]
pub struct wl_ladder_options {
    /// sizeof(wl_ladder_options)
    pub size: usize,
    /// Words not to pass through, such as those already played. They are matched as `banned` is.
    pub avoid: *const *const c_char,
    pub avoid_count: usize,
    /// For wl_dict_ladders_of_length. 0 is 1000, and above 1000000 is WL_ERR_LIMIT.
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

/// wl_dict_ladder among the ladders that meet the conditions. The result never has a shortcut.
///
/// With WL_LADDER_FAMILIAR_FIRST, the number of uncommon words decides before the length does. Bad
/// options are reported even if a word is empty.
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

/// The first `max_ladders` ladders of exactly `length` words, shortest or not, sorted word by word
/// in word order. Returns `length`, or 0 if there is none.
///
/// All are found before it returns, and wl_ladders_count says how many. The problem is NP-hard, so
/// it gives WL_ERR_GAVE_UP after the dictionary's `max_steps`. A `length` of 0 and
/// WL_LADDER_FAMILIAR_FIRST are WL_ERR_ARGUMENT. Bad options are reported even if a word is empty.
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
