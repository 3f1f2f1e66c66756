//! Seeded hashes of words.
//!
//! Hashes only choose where to look. Words are always compared before they count as a match.

use hashbrown::HashTable;

use crate::error::{Error, Result};
use crate::word::{Id, pack};

#[derive(Clone, Copy)]
pub struct Hasher {
    multiplier: u64,
}

impl Hasher {
    /// Seeded from a stack address, so that no list collides in every process. The system's
    /// random source would cost a call into the kernel, or state outside our objects.
    pub fn new() -> Self {
        let on_stack = 0u8;
        Self { multiplier: mix((&raw const on_stack).addr() as u64) | 1 }
    }

    #[cfg(test)]
    pub fn seeded(seed: u64) -> Self {
        Self { multiplier: mix(seed) | 1 }
    }

    /// Every hash is 0, to prove that no answer rests on hashes being different.
    #[cfg(any(test, fuzzing))]
    pub fn colliding() -> Self {
        Self { multiplier: 0 }
    }

    #[inline]
    pub fn letter(self, position: usize, letter: u32) -> u64 {
        let term = ((position as u64) << 32 | u64::from(letter)).wrapping_mul(self.multiplier);
        (term ^ term >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9)
    }

    /// A sum of one term per letter, so that leaving a letter out is a subtraction.
    #[inline]
    pub fn letters(self, letters: impl Iterator<Item = u32>) -> u64 {
        letters.enumerate().fold(0, |sum, (at, letter)| sum.wrapping_add(self.letter(at, letter)))
    }

    #[inline]
    pub fn bytes(self, bytes: &[u8]) -> u64 {
        self.numbers(bytes.chunks(8).map(pack))
    }

    #[inline]
    pub fn numbers(self, numbers: impl IntoIterator<Item = u64>) -> u64 {
        let stir = |hash: u64, number| {
            let product = u128::from(hash ^ number) * u128::from(self.multiplier);
            (product >> 64) as u64 ^ product as u64
        };
        numbers.into_iter().fold(self.multiplier, stir)
    }
}

/// Finds a word's number from a hash of the word.
pub struct IdTable(HashTable<Id>);

impl IdTable {
    /// With room for `words` words.
    pub fn with_capacity(words: usize) -> Result<Self> {
        let mut table = HashTable::new();
        table.try_reserve(words, |_| 0).map_err(|_| Error::Memory)?;
        Ok(Self(table))
    }

    /// With the words `0..words`, which all differ.
    #[inline]
    pub fn new(words: usize, hash: impl Fn(Id) -> u64) -> Result<Self> {
        let mut table = Self::with_capacity(words)?;
        for id in 0..words as Id {
            table.0.insert_unique(hash(id), id, |&id| hash(id));
        }
        Ok(table)
    }

    /// There must be room.
    #[inline(always)]
    pub fn insert(&mut self, hash: u64, id: Id) {
        self.0.insert_unique(hash, id, |_| unreachable!("the table never grows"));
    }

    #[inline]
    pub fn find(&self, hash: u64, is_match: impl Fn(Id) -> bool) -> Option<Id> {
        self.0.find(hash, |&id| is_match(id)).copied()
    }
}

/// Maps a hash onto `0..slots` by its top bits.
#[inline]
pub fn slot(hash: u64, slots: usize) -> usize {
    (((hash >> 32) * slots as u64) >> 32) as usize
}

/// The first output of SplitMix64 from `state`.
#[inline]
pub fn mix(state: u64) -> u64 {
    let z = state.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ z >> 31
}
