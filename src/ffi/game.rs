//! Judging a ladder, hints and puzzles.

use std::ffi::{c_char, c_int};
use std::mem::offset_of;

use super::arguments::{list, optional_word, required, word};
use super::dict::wl_dict;
use super::failure::Result;
use super::guard::{self, wl_error};
use super::handle;
use super::ladders::{self, wl_ladders};
use super::options::{self, Options};
use super::words::{self, wl_words};
use crate::{Entry, PuzzleOptions, Verdict};

/// The ladder is valid and finished. It need not be a shortest one.
pub const WL_CHECK_OK: c_int = 0;
/// The first word is not `begin`.
pub const WL_CHECK_WRONG_START: c_int = 1;
/// The word is not one move from the one before, or is the same as it, or is empty.
pub const WL_CHECK_NOT_A_MOVE: c_int = 2;
/// The word is not in the dictionary. The first word need not be.
pub const WL_CHECK_NOT_A_WORD: c_int = 3;
/// The word was played earlier.
pub const WL_CHECK_REPEATED: c_int = 4;
/// The ladder is valid so far, but it has not reached `end`, or it is empty.
pub const WL_CHECK_UNFINISHED: c_int = 5;

/// Judges a player's ladder. Returns a WL_CHECK_* value, so here 0 is the good result.
///
/// The result describes the first wrong word. If several codes fit that word, you get the lowest.
/// `*at` gets the word's index, counting from 0. It gets `count` if no word is wrong, or if the
/// call fails. `at` may be NULL.
///
/// Pass NULL as `begin` or `end` to leave that end unchecked. An empty one matches no word. An
/// error, such as a word that is not UTF-8, is reported even if an earlier word is wrong.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_check(
    dict: *const wl_dict,
    begin: *const c_char,
    end: *const c_char,
    ladder: *const *const c_char,
    count: usize,
    at: *mut usize,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL, and for `count` entries.
    guard::answer(|| unsafe {
        handle::write_optional(at, count);
        let (dict, ladder) = (&required(dict)?.0, list(ladder, count)?);
        let ends = [optional_word(begin), optional_word(end)];
        let [begin, end] = ends.each_ref().map(|word| word.as_ref().map(Entry::text).transpose());
        let (verdict, fault) =
            dict.check(ladder.iter().copied(), begin?.as_deref(), end?.as_deref())?;
        handle::write_optional(at, fault);
        Ok(code_of(verdict) as usize)
    })
}

fn code_of(verdict: Verdict) -> c_int {
    match verdict {
        Verdict::Ok => WL_CHECK_OK,
        Verdict::WrongStart => WL_CHECK_WRONG_START,
        Verdict::NotAMove => WL_CHECK_NOT_A_MOVE,
        Verdict::NotAWord => WL_CHECK_NOT_A_WORD,
        Verdict::Repeated => WL_CHECK_REPEATED,
        Verdict::Unfinished => WL_CHECK_UNFINISHED,
    }
}

/// The quickest way to finish a game by common words alone. Returns its length, or 0 if there is
/// none. A puzzle always has a hint, and a player who follows every hint always finishes.
///
/// `played` is the ladder so far, with its first word. It is not judged. `*kept`, unless NULL, gets
/// the number of played words to keep, or 0 if there is no hint. `*out` is a ladder from the last
/// word kept to `end`, and passes through no played word.
///
/// If `*kept` is `count`, the second word of `*out` is the next move. Otherwise the player should
/// undo `count - *kept` moves. Undoing a move counts as one step, and a tie keeps more words.
///
/// It costs one search, however long the game is. A bad entry in `played` is reported even if `end`
/// is empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_hint(
    dict: *const wl_dict,
    end: *const c_char,
    played: *const *const c_char,
    count: usize,
    kept: *mut usize,
    out: *mut *mut wl_words,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL, and for `count` entries.
    guard::answer(|| unsafe {
        handle::write_optional(kept, 0);
        let mut words_kept = 0;
        let length = words::create(out, || {
            let hint = required(dict)?.0.hint(list(played, count)?.iter().copied(), word(end))?;
            words_kept = hint.as_ref().map_or(0, |hint| hint.1);
            Ok(hint.map(|hint| hint.0))
        })?;
        handle::write_optional(kept, words_kept);
        Ok(length)
    })
}

/// The puzzle must have only one shortest ladder, counting every word of the dictionary.
pub const WL_PUZZLE_UNIQUE: u32 = 1;

/// Which puzzle to make.
#[repr(C)]
pub struct wl_puzzle_options {
    /// sizeof(wl_puzzle_options)
    pub size: usize,
    /// The last word, or NULL for any. It may be uncommon or in `avoid`. WL_ERR_ARGUMENT if it is
    /// not in the dictionary, or has the wrong number of letters.
    pub end: *const c_char,
    /// Words that may be neither first nor last, such as those of earlier puzzles. Each also
    /// matches without the ASCII white space around it.
    pub avoid: *const *const c_char,
    pub avoid_count: usize,
    /// Chooses the puzzle. Two seeds may choose the same one.
    pub seed: u64,
    /// The number of letters in the first word and in the last. 0 means any number.
    pub letters: u32,
    /// The number of words in the solution, which is its moves plus one. 0 means 5. A length of 1
    /// is WL_ERR_ARGUMENT.
    pub length: u32,
    /// How many last words to try before returning WL_ERR_GAVE_UP. Each try costs one search. 0
    /// means 10000.
    pub max_tries: u32,
    /// 0 or WL_PUZZLE_UNIQUE.
    pub flags: u32,
    /// The number of positions at which the first and last words differ: 3 for "cold" and "ward".
    /// 0 means any number. Positions past the end of the shorter word count too.
    /// With the same `length`, fewer differences make a harder puzzle, since it needs more detours.
    pub differences: u32,
    /// Must be 0.
    pub reserved: u32,
}

// SAFETY: it starts with its size, and holds only numbers and pointers.
unsafe impl Options for wl_puzzle_options {
    const LATER_FIELDS: &[usize] = &[offset_of!(Self, differences), offset_of!(Self, reserved)];
}

/// Makes a puzzle, and gives its solution as wl_dict_ladder would. Returns the length, or 0 if no
/// such puzzle exists. It gives WL_ERR_GAVE_UP after `max_tries` or the dictionary's `max_steps`.
///
/// The solution uses only common words, and no ladder in the whole dictionary is shorter. The same
/// words and options give the same puzzle on every platform and in every release. That promise
/// covers the characters of Unicode 16.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_puzzle(
    dict: *const wl_dict,
    options: *const wl_puzzle_options,
    out: *mut *mut wl_words,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL, and for `avoid_count` entries.
    guard::answer(|| unsafe {
        words::create(out, || Ok(required(dict)?.0.puzzle(&puzzle_options(options)?)?))
    })
}

/// Makes a series of up to `count` puzzles, for a calendar or a worksheet, and gives their
/// solutions. Returns the length of a solution, or 0 if there is no puzzle. wl_ladders_count says
/// how many.
///
/// No two puzzles have the same pair of ends. Once a word has been a first or last word, it is not
/// one again for the next `gap` puzzles.
///
/// If the words run out, or `max_tries` does after the first puzzle, the series stops there. A
/// warning then says what would give more.
///
/// A longer series starts with the shorter one, and is the same in every release. One seed gives
/// unrelated series at different lengths. `max_tries` limits each puzzle, and the dictionary's
/// `max_steps` limits the whole call. A `count` of 0 is WL_ERR_ARGUMENT, and above 100000 is
/// WL_ERR_LIMIT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_puzzles(
    dict: *const wl_dict,
    options: *const wl_puzzle_options,
    count: u32,
    gap: u32,
    out: *mut *mut wl_ladders,
    error: *mut wl_error,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL, and for `avoid_count` entries.
    unsafe {
        guard::reported(error, |report| {
            ladders::create(out, || {
                let series = required(dict)?.0.puzzles(count, gap, &puzzle_options(options)?)?;
                report.note(series.warning());
                Ok(series)
            })
        })
    }
}

/// # Safety
/// `options` is as the header asks.
unsafe fn puzzle_options(options: *const wl_puzzle_options) -> Result<PuzzleOptions> {
    // SAFETY: as promised above.
    let options = unsafe { options::read(options) }?;
    let has = options::flags(options.flags, WL_PUZZLE_UNIQUE, options.reserved)?;
    // SAFETY: the header asks for `avoid_count` entries, and for `end` to be a C string or NULL.
    let (avoid, end) =
        unsafe { (list(options.avoid, options.avoid_count)?, optional_word(options.end)) };
    let puzzle = PuzzleOptions::new()
        .avoid(avoid.iter().copied())
        .seed(options.seed)
        .letters(options.letters)
        .length(options.length)
        .max_tries(options.max_tries)
        .unique(has(WL_PUZZLE_UNIQUE))
        .differences(options.differences);
    Ok(end.into_iter().fold(puzzle, PuzzleOptions::end))
}
