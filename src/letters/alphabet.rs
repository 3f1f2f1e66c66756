//! Gives each letter a number, for indexes that want letters of one size.

use hashbrown::HashTable;

use super::key;
use crate::byte_strings::ByteStrings;
use crate::error::{Error, Result};
use crate::hash::Hasher;

/// A code point, or a greater number for a letter of several scalar values.
pub type Letter = u32;

const FIRST_COMPOUND: Letter = char::MAX as Letter + 1;
/// Stands for any compound letter that no word has.
const UNKNOWN: Letter = Letter::MAX;

pub struct Alphabet {
    compounds: ByteStrings,
    indexes: HashTable<u32>,
    hasher: Hasher,
}

impl Alphabet {
    pub fn new<'a>(keys: impl Iterator<Item = &'a [u8]>, hasher: Hasher) -> Result<Self> {
        let mut alphabet =
            Self { compounds: ByteStrings::default(), indexes: HashTable::new(), hasher };
        for letter in keys.flat_map(key::letters) {
            if alphabet.number(letter) == UNKNOWN {
                let index = alphabet.compounds.push(letter)?;
                let hash = |&index: &u32| hasher.bytes(alphabet.compounds.get(index));
                alphabet.indexes.try_reserve(1, hash).map_err(|_| Error::Memory)?;
                alphabet.indexes.insert_unique(hash(&index), index, hash);
            }
        }
        Ok(alphabet)
    }

    #[inline]
    pub fn number(&self, letter: &[u8]) -> Letter {
        key::code_point(letter).unwrap_or_else(|| self.compound(letter))
    }

    #[inline]
    pub fn numbers(&self, key: &[u8]) -> impl Iterator<Item = Letter> + Clone {
        key::letters(key).map(|letter| self.number(letter))
    }

    #[inline(never)]
    fn compound(&self, letter: &[u8]) -> Letter {
        self.indexes
            .find(self.hasher.bytes(letter), |&index| self.compounds.get(index) == letter)
            .map_or(UNKNOWN, |index| FIRST_COMPOUND + index)
    }
}
