//! Judging a ladder, hints and puzzles.

use std::ffi::{c_char, c_int};
use std::mem::offset_of;

use super::arguments::{list, optional_word, required, word};
use super::dict::wl_dict;
use super::fault::Result;
use super::guard::{self, wl_error};
use super::handle;
use super::ladders::{self, wl_ladders};
use super::options::{self, Options};
use super::words::{self, wl_words};
use crate::{Entry, PuzzleOptions, Verdict};

/// The ladder is sound and finished. It need not be a shortest one.
pub const WL_CHECK_OK: c_int = 0;
/// The first word is not `begin`.
pub const WL_CHECK_WRONG_START: c_int = 1;
/// The word is not one move from the one before, or is the same as it, or is empty.
pub const WL_CHECK_NOT_A_MOVE: c_int = 2;
/// The word is not in the dictionary. Never said of the first word.
pub const WL_CHECK_NOT_A_WORD: c_int = 3;
/// The word was played earlier.
pub const WL_CHECK_REPEATED: c_int = 4;
/// No word is at fault, but there are no words, or the last is not `end`.
pub const WL_CHECK_UNFINISHED: c_int = 5;

/// Judges a player's ladder. Returns a WL_CHECK_* value, so here 0 is the good result.
///
/// The earliest word at fault decides, with the lowest code that fits it. `*at`, unless NULL, gets
/// that word's index from 0, or `count` if no word is at fault or the call fails. A NULL `begin` or
/// `end` is not checked, and an empty one matches no word. An error in any word outranks a fault.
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
    /// Words that may be neither first nor last, such as those of earlier puzzles. They are matched
    /// as `banned` is.
    pub avoid: *const *const c_char,
    pub avoid_count: usize,
    /// Chooses the puzzle. Two seeds may choose the same one.
    pub seed: u64,
    /// The number of letters in the first word and in the last. 0 is any.
    pub letters: u32,
    /// The number of words in the solution, which is its moves plus one. 0 is 5. 1 is
    /// WL_ERR_ARGUMENT.
    pub length: u32,
    /// How many last words to try, at one search each, before WL_ERR_GAVE_UP. 0 is 10000.
    pub max_tries: u32,
    /// 0 or WL_PUZZLE_UNIQUE.
    pub flags: u32,
    /// The number of places at which the two ends differ, counting those past the shorter. 0 is
    /// any. At one length, fewer make a harder puzzle, since more of its moves are detours.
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
/// No ladder in the whole dictionary is shorter, and this one needs only common words. The same
/// words and options give the same puzzle on every platform and in every release, for characters
/// that Unicode 16 assigns.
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

/// A calendar or a worksheet: the solutions of up to `count` puzzles, no two with the same ends. A
/// word that starts or ends one is not an end of the next `gap`. Returns the length, or 0 if there
/// is none. All are found before it returns, and wl_ladders_count says how many.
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
