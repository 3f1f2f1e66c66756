//! Finds the words that a word becomes by losing a letter.
//!
//! Each position gives one guess. Under the letter-by-letter hash, a guess differs from the one
//! before in a single term, so a word costs time in proportion to its length, not the square of it.

use super::lexicon::Lexicon;
use crate::error::Result;
use crate::hash::IdTable;
use crate::letters::key;
use crate::word::Id;

pub struct Removals {
    ids: IdTable,
}

impl Removals {
    pub fn new(lexicon: &Lexicon) -> Result<Self> {
        let hash = |id| lexicon.hasher().letters(lexicon.alphabet().numbers(lexicon.key(id)));
        Ok(Self { ids: IdTable::new(lexicon.len(), hash)? })
    }

    /// Each word once.
    pub fn of(&self, key: &[u8], lexicon: &Lexicon) -> impl Iterator<Item = Id> {
        let (hasher, alphabet) = (lexicon.hasher(), lexicon.alphabet());
        let mut hash = hasher.letters(alphabet.numbers(key).skip(1));
        let (mut previous, mut end) = (None, 0);
        key::letters(key).enumerate().filter_map(move |(position, letter)| {
            end += letter.len();
            if let Some(previous) = previous.replace(letter) {
                // Removing any letter of a run gives the same word.
                if previous.iter().eq(letter) {
                    return None;
                }
                let term = |letter| hasher.letter(position - 1, alphabet.number(letter));
                hash = hash.wrapping_sub(term(letter)).wrapping_add(term(previous));
            }
            let (before, after) = (&key[..end - letter.len()], &key[end..]);
            self.ids.find(hash, |id| lexicon.key(id).strip_prefix(before) == Some(after))
        })
    }
}
