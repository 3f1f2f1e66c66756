//! Distinct words of one length as a table of letters. It exists only while building.

use crate::error::Result;
use crate::letters::{Alphabet, Letter};
use crate::memory;
use crate::signature::Signature;

pub struct Rows {
    width: usize,
    signatures: Vec<Signature>,
    letters: Vec<Letter>,
}

impl Rows {
    /// With room for `count` words of `width` letters.
    pub fn with_capacity(count: usize, width: usize) -> Result<Self> {
        let letters = memory::with_capacity(count.saturating_mul(width))?;
        Ok(Self { width, signatures: memory::with_capacity(count)?, letters })
    }

    /// There must be room.
    #[inline(always)]
    pub fn push(&mut self, key: &[u8], alphabet: &Alphabet) {
        if let Some(signature) = Signature::of_ascii(key) {
            self.letters.extend(key.iter().map(|&byte| Letter::from(byte)));
            self.signatures.push(signature);
        } else {
            let start = self.letters.len();
            alphabet.numbers(key).for_each(|letter| self.letters.push(letter));
            self.signatures.push(Signature::of(self.letters[start..].iter().copied()));
        }
    }

    /// Whether `key`, which has the right number of letters, is the word in that row.
    pub fn is(&self, row: u32, key: &[u8], alphabet: &Alphabet) -> bool {
        let row = self.row(row);
        if key.len() == row.len() {
            // Without an early exit, long words are compared many letters at a time.
            return row.iter().zip(key).fold(0, |any, (&a, &b)| any | a ^ Letter::from(b)) == 0;
        }
        alphabet.numbers(key).eq(row.iter().copied())
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn numbers(&self) -> std::ops::Range<u32> {
        0..self.signatures.len() as u32
    }

    #[inline]
    pub fn signature(&self, row: u32) -> Signature {
        self.signatures[row as usize]
    }

    /// Whether every word has up to eight letters, all ASCII, and so an exact signature.
    pub fn are_exact_ascii(&self) -> bool {
        self.signatures.iter().all(|&word| word.are_exact_ascii(word, self.width))
    }

    #[inline]
    pub fn row(&self, row: u32) -> &[Letter] {
        &self.letters[row as usize * self.width..][..self.width]
    }

    /// The one position at which two rows with near signatures differ, if there is just one.
    #[inline(always)]
    pub fn only_difference(&self, a: u32, b: u32) -> Option<usize> {
        let (first, second) = (self.signature(a), self.signature(b));
        if first.are_exact_ascii(second, self.width) {
            return Some(first.first_different_lane(second));
        }
        let (a, b) = (self.row(a), self.row(b));
        let position = a.iter().zip(b).position(|(a, b)| a != b)?;
        (a[position + 1..] == b[position + 1..]).then_some(position)
    }

    pub fn sort_each_row(&mut self) {
        self.letters.chunks_mut(self.width).for_each(<[Letter]>::sort_unstable);
    }
}
