//! Building a dictionary.

use std::ffi::{c_char, c_int};
use std::mem::offset_of;

use super::arguments::list;
use super::dict::wl_dict;
use super::failure::Result;
use super::guard::{self, wl_error};
use super::handle;
use super::options::{self, Options};
use crate::{Dictionary, DictionaryBuilder};

/// Makes case matter. By default, case is ignored one letter at a time, so German sharp s does not
/// match SS.
pub const WL_DICT_MATCH_CASE: u32 = 1;
/// Leaves out entries with an upper-case letter, such as names and acronyms.
pub const WL_DICT_LOWERCASE_ONLY: u32 = 2;
/// Leaves out entries such as cold's and 3rd. It keeps an entry only if each character is
/// alphabetic, is a combining mark, or is matched by one of the `rules`.
pub const WL_DICT_LETTERS_ONLY: u32 = 4;
/// Adding or removing one letter is a move too.
pub const WL_DICT_ADD_REMOVE: u32 = 8;
/// Rearranging the letters is a move too.
pub const WL_DICT_ANAGRAM: u32 = 16;
/// Treats an accented letter as the plain one, unless a rule names it. The accents are U+0300 to
/// U+036F, once the letter is decomposed (NFD).
pub const WL_DICT_IGNORE_ACCENTS: u32 = 32;
/// Uses Turkish case: I is the capital of dotless i, and dotted I is the capital of i.
pub const WL_DICT_TURKIC: u32 = 64;
/// Counts a character and the signs that join it as one letter, as Hindi and Thai need. Unicode
/// calls that an extended grapheme cluster.
pub const WL_DICT_GRAPHEMES: u32 = 128;
/// Splits each Korean syllable into its two or three letters. Combining this with WL_DICT_GRAPHEMES
/// is WL_ERR_ARGUMENT.
pub const WL_DICT_JAMO: u32 = 256;

const ALL_FLAGS: u32 = 2 * WL_DICT_JAMO - 1;

/// How to build a dictionary. An entry of `banned` or `common` is looked up like any other word, so
/// by default its case does not matter. It is no error if an entry matches no word.
#[repr(C)]
pub struct wl_dict_options {
    /// sizeof(wl_dict_options)
    pub size: usize,
    /// Words to leave out. They can still begin a ladder. Each also matches without the ASCII white
    /// space around it, so the untrimmed lines of a file will do.
    ///
    /// An entry that matches no word loses any `#` comment. If it still matches none, it is cut at
    /// each of `.,;:/()"`. Each part then bans its word, without the spaces, dashes and single
    /// quotes at its ends, or a closing `!`, `?` or ellipsis. So `1.wall`, `wall!`, `wall(s)`,
    /// `wall # rude` and `wall # 2026-03-04` ban `wall`, but `5hit` and `hot dog` ban nothing.
    ///
    /// A dot between two letters may be a disguise: `pen.is` bans `pen` and `is`. If such an entry
    /// bans a word of two or more letters, building warns, with the entry's position.
    pub banned: *const *const c_char,
    pub banned_count: usize,
    /// The words that players know, commonest first. Puzzles and hints use only these.
    pub common: *const *const c_char,
    /// If this is 0, every word counts as common. wl_dict_english then uses the edition's common
    /// words.
    pub common_count: usize,
    /// WL_DICT_* values, ORed together.
    pub flags: u32,
    /// Must be 0.
    pub reserved: u32,
    /// Rules that say what a language's letters are. "ij" makes those two characters one letter.
    /// "k=c" reads k as c, "x=k s" reads x as two letters, and "-=" ignores hyphens.
    ///
    /// Where several rules match, the longest wins. If two have the same left side, the last wins.
    /// An empty left side is WL_ERR_ARGUMENT. More than 1000 rules, or more than 64 bytes in a
    /// rule, is WL_ERR_LIMIT.
    pub rules: *const *const c_char,
    pub rule_count: usize,
    /// Limits the work of each call of wl_dict_puzzle, wl_dict_puzzles, wl_dict_longest and
    /// wl_dict_ladders_of_length. A call that needs more steps returns WL_ERR_GAVE_UP, and never a
    /// different answer. A step is a few nanoseconds of work. Within one release, a call takes the
    /// same number of steps on every run.
    ///
    /// 0 means no limit, except that wl_dict_ladders_of_length then stops at 100000000.
    pub max_steps: usize,
    /// How much memory to spend on tables of lengths. wl_dict_ladder_length then looks its answer
    /// up in place of searching. This changes only the speed.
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
/// Failing those, it warns if an entry of `banned` was cut at a dot between two letters.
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

/// Builds a dictionary of the English list that the library holds, plus your `extra` words. It has
/// the edition's common words, unless the options give others.
///
/// Pass 2 as the `edition`. Edition 1 has fewer words, and is kept for games that were made with
/// it. Any other number is WL_ERR_ARGUMENT. An edition never changes, so a seed's puzzle never
/// does, as long as you make no edits with `extra` or `banned`.
///
/// Errors and warnings are those of wl_dict_new, and the `position` of a word is its entry in
/// `extra`. It also warns if most of `extra` end in white space.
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
