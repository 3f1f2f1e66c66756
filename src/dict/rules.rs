//! Which entries are words, which words are the same, and which moves are allowed.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

use crate::error::Result;
use crate::moves::Moves;
use crate::word;

#[derive(Clone, Copy, Debug, Default)]
pub struct Rules {
    pub match_case: bool,
    pub lowercase_only: bool,
    pub letters_only: bool,
    pub moves: Moves,
}

impl Rules {
    pub fn keeps(self, spelling: &str) -> bool {
        let is_letter = |letter: char| letter.is_alphabetic() || is_combining_mark(letter);
        !spelling.is_empty()
            && (!self.lowercase_only || !word::has_uppercase(spelling))
            && (!self.letters_only || spelling.chars().all(is_letter))
    }

    /// The form in which a word is compared, given its NFC spelling.
    #[inline]
    pub fn key(self, spelling: Cow<'_, str>) -> Result<Cow<'_, str>> {
        if self.match_case { Ok(spelling) } else { word::fold(spelling) }
    }

    #[inline]
    pub fn key_of(self, bytes: &[u8]) -> Result<Cow<'_, str>> {
        self.key(word::normalize(bytes)?)
    }
}
