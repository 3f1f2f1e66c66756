//! Building a dictionary.

use std::ffi::{c_char, c_int};
use std::mem::offset_of;

use super::arguments::list;
use super::dict::wl_dict;
use super::fault::Result;
use super::guard::{self, wl_error};
use super::handle;
use super::options::{self, Options};
use crate::{Dictionary, DictionaryBuilder};

/// Case matters. By default it is ignored, by simple case folding: sharp s is not SS.
pub const WL_DICT_MATCH_CASE: u32 = 1;
/// Leaves out entries with an upper-case letter, such as names and acronyms.
pub const WL_DICT_LOWERCASE_ONLY: u32 = 2;
/// Leaves out entries such as cold's and 3rd, with a character that is not alphabetic, a mark, or
/// matched by a rule.
pub const WL_DICT_LETTERS_ONLY: u32 = 4;
/// Adding or removing one letter is a move too.
pub const WL_DICT_ADD_REMOVE: u32 = 8;
/// Rearranging the letters is a move too.
pub const WL_DICT_ANAGRAM: u32 = 16;
/// Letters lose their accents (U+0300 to U+036F in NFD), unless a rule keeps them.
pub const WL_DICT_IGNORE_ACCENTS: u32 = 32;
/// I is the capital of dotless i, and dotted I is the capital of i.
pub const WL_DICT_TURKIC: u32 = 64;
/// A letter is what a reader sees as one: an extended grapheme cluster.
pub const WL_DICT_GRAPHEMES: u32 = 128;
/// A Hangul syllable is two or three letters. WL_ERR_ARGUMENT together with WL_DICT_GRAPHEMES.
pub const WL_DICT_JAMO: u32 = 256;

const ALL_FLAGS: u32 = 2 * WL_DICT_JAMO - 1;

/// How to build a dictionary. Entries of `banned` and `common` are matched as queries are, and
/// those that match no word are ignored.
#[repr(C)]
pub struct wl_dict_options {
    /// sizeof(wl_dict_options)
    pub size: usize,
    /// Words to leave out. They can still begin a ladder. Each also matches without the ASCII white
    /// space around it, so the untrimmed lines of a file will do.
    pub banned: *const *const c_char,
    pub banned_count: usize,
    /// The words that players know, commonest first.
    pub common: *const *const c_char,
    /// 0 makes all words equally common, except in wl_dict_english.
    pub common_count: usize,
    /// WL_DICT_* values, ORed together.
    pub flags: u32,
    /// Must be 0.
    pub reserved: u32,
    /// A language's own letters. "ij" is one letter, "k=c" is another letter, "x=k s" is two, and
    /// "-=" is none. The longest match wins, and for one left side the last rule. An empty left
    /// side is WL_ERR_ARGUMENT. Over 1000 rules, or 64 bytes in one, is WL_ERR_LIMIT.
    pub rules: *const *const c_char,
    pub rule_count: usize,
    /// Bounds each call of wl_dict_puzzle, wl_dict_puzzles, wl_dict_longest and
    /// wl_dict_ladders_of_length, which then gives WL_ERR_GAVE_UP, never another answer. A step is
    /// a few nanoseconds, and the count is the same on every run of one release. 0 is no bound, or
    /// 100000000 for the last of those.
    pub max_steps: usize,
    /// Memory to spend on tables that spare wl_dict_ladder_length its search. No answer depends on
    /// it.
    pub table_bytes: usize,
}

// SAFETY: it starts with its size, and holds only numbers and pointers.
unsafe impl Options for wl_dict_options {
    const LATER_FIELDS: &[usize] = &[
        offset_of!(Self, rules),
        offset_of!(Self, rule_count),
        offset_of!(Self, max_steps),
        offset_of!(Self, table_bytes),
    ];
}

/// Builds a dictionary from `count` words, which it copies. Empty entries are dropped.
///
/// Returns WL_OK, even for no words. It warns if there were words and none is left, if none of
/// `common` is in the dictionary, or if most of the words or of `common` end in white space.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_new(
    words: *const *const c_char,
    count: usize,
    options: *const wl_dict_options,
    out: *mut *mut wl_dict,
    error: *mut wl_error,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL, and for true counts.
    unsafe {
        create(out, error, || Ok(builder(options)?.build(list(words, count)?.iter().copied())?))
    }
}

/// wl_dict_new on `extra` and the English list that the library holds. With a `common_count` of 0,
/// the common words are the edition's. A `position` counts within `extra`. It warns if most of
/// `extra` end in white space.
///
/// Use edition 2. Edition 1 has fewer words, and is kept for the puzzles that were made from it. An
/// edition never changes, so that a seed's puzzle does not. Any other number is WL_ERR_ARGUMENT.
#[cfg(feature = "english")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_english(
    edition: u32,
    extra: *const *const c_char,
    extra_count: usize,
    options: *const wl_dict_options,
    out: *mut *mut wl_dict,
    error: *mut wl_error,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL, and for true counts.
    unsafe {
        create(out, error, || {
            Ok(builder(options)?.english(edition, list(extra, extra_count)?.iter().copied())?)
        })
    }
}

/// # Safety
/// The pointers are NULL or valid for a write.
unsafe fn create(
    out: *mut *mut wl_dict,
    error: *mut wl_error,
    build: impl FnOnce() -> Result<Dictionary>,
) -> c_int {
    // SAFETY: as promised above.
    unsafe {
        guard::reported(error, |report| {
            handle::create(out, || {
                let dict = build()?;
                report.note(dict.warning());
                Ok(Some((0, wl_dict(dict))))
            })
        })
    }
}

/// # Safety
/// `options` is as the header asks.
unsafe fn builder(options: *const wl_dict_options) -> Result<DictionaryBuilder> {
    // SAFETY: as promised above.
    let options = unsafe { options::read(options) }?;
    let has = options::flags(options.flags, ALL_FLAGS, options.reserved)?;
    // SAFETY: the header asks for true counts.
    let entries = |array, count| unsafe { list(array, count) }.map(|list| list.iter().copied());
    let banned = entries(options.banned, options.banned_count)?;
    let common = entries(options.common, options.common_count)?;
    let builder = Dictionary::builder()
        .rules(entries(options.rules, options.rule_count)?)
        .banned(banned)
        .match_case(has(WL_DICT_MATCH_CASE))
        .lowercase_only(has(WL_DICT_LOWERCASE_ONLY))
        .letters_only(has(WL_DICT_LETTERS_ONLY))
        .add_remove(has(WL_DICT_ADD_REMOVE))
        .anagram(has(WL_DICT_ANAGRAM))
        .ignore_accents(has(WL_DICT_IGNORE_ACCENTS))
        .turkic(has(WL_DICT_TURKIC))
        .graphemes(has(WL_DICT_GRAPHEMES))
        .jamo(has(WL_DICT_JAMO))
        .max_steps(options.max_steps)
        .table_bytes(options.table_bytes);
    Ok(if options.common_count == 0 { builder } else { builder.common(common) })
}
