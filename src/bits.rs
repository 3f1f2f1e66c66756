//! Sets of up to 64 places, for loops that must not branch on what they find.
//!
//! Whether a word is new is a coin toss to the processor. Noting each answer as a bit, and acting
//! on the bits afterwards, costs one misprediction for the whole set.

use std::num::NonZero;

use crate::error::Result;
use crate::memory;

pub const PLACES: usize = 64;

/// The places of the set bits, lowest first.
#[derive(Clone)]
pub struct Places(pub u64);

impl Iterator for Places {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let place = NonZero::new(self.0)?.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(place)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.count_ones() as usize, Some(self.0.count_ones() as usize))
    }
}

impl ExactSizeIterator for Places {}

/// Tests all of `items`, then gives the places of those that passed.
#[inline]
pub fn matching<I: DoubleEndedIterator>(
    items: I,
    mut passes: impl FnMut(I::Item) -> bool,
) -> Places {
    Places(items.rfold(0, |bits, item| 2 * bits + u64::from(passes(item))))
}

/// A set of words, small enough to stay in the nearest cache however they are scattered.
pub struct BitSet(Vec<u64>);

impl BitSet {
    /// Empty, with room for the words below `words`.
    pub fn new(words: usize) -> Result<Self> {
        memory::filled(0, words.div_ceil(PLACES)).map(Self)
    }

    #[inline]
    pub fn set(&mut self, word: u32, is_in: bool) {
        let (bits, place) = (&mut self.0[word as usize / PLACES], word as usize % PLACES);
        *bits = *bits & !(1 << place) | u64::from(is_in) << place;
    }

    #[inline]
    pub fn has(&self, word: u32) -> bool {
        self.0[word as usize / PLACES] >> (word as usize % PLACES) & 1 == 1
    }
}
