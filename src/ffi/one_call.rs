//! The solver that needs no setup.

use std::ffi::{c_char, c_int};

use super::{arguments, guard};
use crate::Entry;

/// The length of a shortest ladder from `begin` to `end` through `words`, or 0 if there is none.
///
/// A `char **` list, or a `const char *const` table, needs a cast. That is safe, since the list is
/// only read: `wl_ladder_length("hit", "cog", (const char **)words, count)`.
///
/// Case matters, and nothing is trimmed. So trim lines from fgets, and fields that are padded with
/// spaces, or the answer will be 0. Duplicates, empty entries and words of other lengths do no
/// harm. Any number of threads may call this at once.
///
/// In these special cases, the first row that applies gives the result:
///
/// | input                                              | result          |
/// |----------------------------------------------------|-----------------|
/// | `begin` or `end` is NULL or empty, or `count` is 0 | 0               |
/// | `count` is above WL_MAX_WORDS                      | WL_ERR_LIMIT    |
/// | `words` is NULL                                    | WL_ERR_NULL     |
/// | a word is NULL                                     | WL_ERR_NULL     |
/// | a word is too long                                 | WL_ERR_LIMIT    |
/// | a word is not UTF-8                                | WL_ERR_ENCODING |
/// | `end` is not in `words`                            | 0               |
/// | `begin` and `end` are the same word                | 1               |
///
/// If several words are bad, the first one decides, in the order `begin`, `end`, `words`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_ladder_length(
    begin: *const c_char,
    end: *const c_char,
    words: *mut *const c_char,
    count: usize,
) -> c_int {
    guard::answer(|| {
        // SAFETY: the header asks for C strings or NULL.
        let (begin, end) = unsafe { (arguments::word(begin), arguments::word(end)) };
        if begin.is_empty() || end.is_empty() || count == 0 {
            return Ok(0);
        }
        // SAFETY: the header asks for an array of `count` C strings.
        let words = unsafe { arguments::list(words, count) }?;
        Ok(crate::ladder_length(&begin.text()?, &end.text()?, words)?)
    })
}
