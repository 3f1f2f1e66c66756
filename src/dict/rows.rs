//! The words of one length as a table of letters. It exists only while building.

use super::lexicon::Lexicon;
use crate::error::Result;
use crate::memory;
use crate::signature::Signature;
use crate::word::Id;

pub struct Rows {
    pub width: usize,
    pub signatures: Vec<Signature>,
    words: Vec<Id>,
    letters: Vec<char>,
}

impl Rows {
    /// Row `i` is the key of `words[i]`, which has `width` letters.
    pub fn new(words: Vec<Id>, width: usize, lexicon: &Lexicon) -> Result<Self> {
        let mut letters = memory::with_capacity(words.len().saturating_mul(width))?;
        let mut signatures = memory::with_capacity(words.len())?;
        signatures.extend(words.iter().map(|&id| {
            let key = lexicon.key(id);
            if let Some(signature) = Signature::of_ascii(key.as_bytes()) {
                letters.extend(key.bytes().map(char::from));
                return signature;
            }
            letters.extend(key.chars());
            Signature::of(key.chars())
        }));
        Ok(Self { width, signatures, words, letters })
    }

    pub fn numbers(&self) -> std::ops::Range<u32> {
        0..self.words.len() as u32
    }

    #[inline]
    pub fn word(&self, row: u32) -> Id {
        self.words[row as usize]
    }

    #[inline]
    pub fn row(&self, row: u32) -> &[char] {
        &self.letters[row as usize * self.width..][..self.width]
    }

    /// The one position at which two rows with near signatures differ, if there is just one.
    #[inline]
    pub fn only_difference(&self, a: u32, b: u32) -> Option<usize> {
        let (first, second) = (self.signatures[a as usize], self.signatures[b as usize]);
        if first.is_exact_with(second, self.width) {
            return Some(first.first_different_lane(second));
        }
        let (a, b) = (self.row(a), self.row(b));
        let position = a.iter().zip(b).position(|(a, b)| a != b)?;
        (a[position + 1..] == b[position + 1..]).then_some(position)
    }

    pub fn sort_each_row(&mut self) {
        self.letters.chunks_mut(self.width).for_each(<[char]>::sort_unstable);
    }
}
