//! Finds the words that a word becomes by losing a letter.
//!
//! Each position gives one guess. Under the letter-by-letter hash, a guess differs from the one
//! before in a single term, so a word costs time in proportion to its length, not the square of it.

use super::lexicon::{IdTable, Lexicon};
use crate::error::Result;
use crate::word::Id;

pub struct Removals {
    ids: IdTable,
}

impl Removals {
    pub fn new(lexicon: &Lexicon) -> Result<Self> {
        let hash = |id| lexicon.hasher.letters(lexicon.key(id).chars());
        Ok(Self { ids: IdTable::new(lexicon.len(), hash)? })
    }

    /// Each word once.
    pub fn of(&self, key: &str, lexicon: &Lexicon) -> impl Iterator<Item = Id> {
        let mut hash = lexicon.hasher.letters(key.chars().skip(1));
        let mut previous = None;
        key.char_indices().enumerate().filter_map(move |(position, (at, letter))| {
            if let Some(previous) = previous.replace(letter) {
                // Removing any letter of a run gives the same word.
                if previous == letter {
                    return None;
                }
                let term = |letter| lexicon.hasher.letter(position - 1, letter);
                hash = hash.wrapping_sub(term(letter)).wrapping_add(term(previous));
            }
            let (before, after) = (&key[..at], &key[at + letter.len_utf8()..]);
            self.ids.find(hash, |id| lexicon.key(id).strip_prefix(before) == Some(after))
        })
    }
}
