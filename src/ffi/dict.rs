//! The handle for a dictionary, and its basic queries.

use std::ptr;

use libc::{c_char, c_int, size_t};

use super::arguments::{list, required, word};
use super::guard::{self, wl_error};
use super::handle;
use super::options::{self, Options};
use super::words::{self, wl_words};
use crate::dict::{Dict, DictOptions, Rules};
use crate::error::{Error, Result};
use crate::hash::Hasher;
use crate::moves::Moves;
use crate::report::Report;
use crate::word::Id;

/// Case matters. By default it is ignored, by simple case folding: sharp s is not SS.
pub const WL_DICT_MATCH_CASE: u32 = 1;
/// Leaves out entries with an upper-case letter, such as names and acronyms.
pub const WL_DICT_LOWERCASE_ONLY: u32 = 2;
/// Leaves out entries with a letter that is neither alphabetic nor a mark, such as cold's and 3rd.
pub const WL_DICT_LETTERS_ONLY: u32 = 4;
/// Adding or removing one letter is a move too.
pub const WL_DICT_ADD_REMOVE: u32 = 8;
/// Rearranging the letters is a move too.
pub const WL_DICT_ANAGRAM: u32 = 16;

const ALL_FLAGS: u32 = WL_DICT_MATCH_CASE
    | WL_DICT_LOWERCASE_ONLY
    | WL_DICT_LETTERS_ONLY
    | WL_DICT_ADD_REMOVE
    | WL_DICT_ANAGRAM;

/// How to build a dictionary. Entries of `banned` and `common` are matched as queries are, and
/// those that match no word are ignored.
#[repr(C)]
pub struct wl_dict_options {
    /// sizeof(wl_dict_options)
    pub size: size_t,
    /// Words to leave out. They can still begin a ladder.
    pub banned: *const *const c_char,
    pub banned_count: size_t,
    /// The words that players know, commonest first.
    pub common: *const *const c_char,
    /// 0 makes all words equally common.
    pub common_count: size_t,
    /// WL_DICT_* values, ORed together.
    pub flags: u32,
    /// Must be 0.
    pub reserved: u32,
}

// SAFETY: it starts with its size, and holds only numbers and pointers.
unsafe impl Options for wl_dict_options {}

/// A word list prepared for many questions. Any number of threads may use one at once.
///
/// WORD ORDER is the code-point order of the words' NFC forms, folded unless case matters. No
/// result depends on the order in which the words were given. Words come back in NFC, spelled as in
/// the list. Among spellings that differ only in case, one without capitals wins, and then the last
/// in code-point order.
pub struct wl_dict(pub Dict);

/// Builds a dictionary from `count` words, which it copies. Empty entries are dropped.
///
/// Returns WL_OK, even for no words. It warns if there were words and none is left, or if there
/// are common words and none is in the dictionary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_new(
    words: *const *const c_char,
    count: size_t,
    options: *const wl_dict_options,
    out: *mut *mut wl_dict,
    error: *mut wl_error,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL, and for true counts.
    unsafe {
        guard::reported(error, |report| {
            handle::create(out, || {
                let options = options::read(options, report)?;
                let options = DictOptions {
                    rules: rules(&options, report)?,
                    banned: list(options.banned, options.banned_count)?,
                    common: list(options.common, options.common_count)?,
                    hasher: Hasher::new(),
                };
                Ok(Some((0, wl_dict(Dict::new(list(words, count)?, &options, report)?))))
            })
        })
    }
}

fn rules(options: &wl_dict_options, report: &mut Report) -> Result<Rules> {
    if options.flags & !ALL_FLAGS != 0 || options.reserved != 0 {
        return Err(report.fail(
            Error::Argument,
            0,
            "unknown flag, or `reserved` is not 0; zero the options before filling them in",
        ));
    }
    let has = |flag| options.flags & flag != 0;
    Ok(Rules {
        match_case: has(WL_DICT_MATCH_CASE),
        lowercase_only: has(WL_DICT_LOWERCASE_ONLY),
        letters_only: has(WL_DICT_LETTERS_ONLY),
        moves: Moves { add_remove: has(WL_DICT_ADD_REMOVE), anagram: has(WL_DICT_ANAGRAM) },
    })
}

/// Frees a dictionary, once no call is using it. Accepts NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_free(dict: *mut wl_dict) {
    // SAFETY: the header asks for a live handle or NULL.
    unsafe { handle::free(dict) }
}

/// How many words there are. 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_count(dict: *const wl_dict) -> size_t {
    // SAFETY: the header asks for a live handle or NULL.
    unsafe { dict.as_ref() }.map_or(0, |dict| dict.0.lexicon.len())
}

/// The word at `index` in word order, valid until wl_dict_free. NULL past the end.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_get(dict: *const wl_dict, index: size_t) -> *const c_char {
    // SAFETY: the header asks for a live handle or NULL.
    match unsafe { dict.as_ref() } {
        Some(wl_dict(dict)) if index < dict.lexicon.len() => {
            dict.lexicon.spelling(index as Id).as_ptr().cast()
        }
        _ => ptr::null(),
    }
}

/// 1 if `word` is in the dictionary, with its place in `*index` unless that is NULL. Otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_find(
    dict: *const wl_dict,
    word: *const c_char,
    index: *mut size_t,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe {
        let found = required(dict)?.0.find(self::word(word))?;
        if let Some(id) = found {
            handle::write_optional(index, id as usize);
        }
        Ok(usize::from(found.is_some()))
    })
}

/// The length of a shortest ladder, or 0 if there is none. `begin` need not be in the dictionary.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_ladder_length(
    dict: *const wl_dict,
    begin: *const c_char,
    end: *const c_char,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe { required(dict)?.0.ladder_length(word(begin), word(end)) })
}

/// The most familiar of the shortest ladders. Returns its length, or 0 if there is none.
///
/// That is the one with the fewest words outside `common`, then with the least sum of its common
/// words' positions in that list, then the first in word order. A `begin` that is not in the
/// dictionary comes back as given, in NFC.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_ladder(
    dict: *const wl_dict,
    begin: *const c_char,
    end: *const c_char,
    out: *mut *mut wl_words,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe {
        words::create(out, || required(dict)?.0.ladder(word(begin), word(end)))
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
        words::create(out, || required(dict)?.0.neighbors(self::word(word)))
    })
}
