//! Puts words in the order that a seed gives them.
//!
//! Every word has to be ranked, but nearly every puzzle is settled by the first few. Ranks are
//! spread evenly, so the lowest 64 of a million words have ranks in about the lowest 64 millionths
//! of the range. Only those are kept. If they run out, the words are ranked again for a wider
//! range.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::error::{Result, out_of_memory};
use crate::hash::mix;
use crate::memory;
use crate::word::Id;

/// About how many words the first range holds.
const FIRST_WORDS: u64 = 64;
/// Each range is this many times as wide as the last, so a million words take four passes at most.
const WIDENING: u64 = 32;

/// Words to rank. The fingerprints lie side by side, since a pass reads little else.
#[derive(Default)]
pub struct Rankable {
    fingerprints: Vec<u64>,
    words: Vec<Id>,
}

impl Rankable {
    pub fn with_capacity(words: usize) -> Result<Self> {
        Ok(Self {
            fingerprints: memory::with_capacity(words)?,
            words: memory::with_capacity(words)?,
        })
    }

    #[inline]
    pub fn push(&mut self, fingerprint: u64, word: Id) -> Result<()> {
        memory::push(&mut self.fingerprints, fingerprint)?;
        memory::push(&mut self.words, word)
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }
}

/// Hands out the words of one [`Rankable`] by rank, and then in word order.
pub struct Ranking {
    salt: u64,
    /// The top of the ranges so far. `None` before the first.
    highest: Option<u64>,
    waiting: BinaryHeap<Reverse<(u64, Id)>>,
}

impl Ranking {
    pub fn new(seed: u64) -> Self {
        Self { salt: mix(seed), highest: None, waiting: BinaryHeap::new() }
    }

    /// The next of `words` that is wanted.
    pub fn next(&mut self, words: &Rankable, is_wanted: &dyn Fn(Id) -> bool) -> Result<Option<Id>> {
        loop {
            match self.waiting.pop() {
                Some(Reverse((_, word))) if is_wanted(word) => return Ok(Some(word)),
                Some(_) => {}
                None if self.highest == Some(u64::MAX) => return Ok(None),
                None => self.widen(words)?,
            }
        }
    }

    fn widen(&mut self, words: &Rankable) -> Result<()> {
        let (lowest, highest) = match self.highest {
            Some(highest) => (highest + 1, highest.saturating_mul(WIDENING)),
            None => (0, (u64::MAX / words.len().max(1) as u64).saturating_mul(FIRST_WORDS)),
        };
        let (salt, mut kept) = (self.salt, std::mem::take(&mut self.waiting).into_vec());
        kept.try_reserve(2 * FIRST_WORDS as usize).map_err(out_of_memory)?;
        for (&fingerprint, word) in words.fingerprints.iter().zip(&words.words) {
            let rank = mix(fingerprint ^ salt);
            if rank <= highest && rank >= lowest {
                memory::push(&mut kept, Reverse((rank, *word)))?;
            }
        }
        (self.highest, self.waiting) = (Some(highest), kept.into());
        Ok(())
    }
}
