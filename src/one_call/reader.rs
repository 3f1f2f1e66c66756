//! Validates the caller's words, and takes the signatures of those of the right length.
//!
//! Asked about `cold`, it passes over `cat` and `flour`, and turns `cord` into its [`Signature`]:
//! the four bytes `c o r d` as one number. Russian `волк` becomes four bytes too, one for each
//! letter. As long as no two letters have met in one byte, as `é` (U+00E9) and `ũ` (U+0169) would,
//! the signatures are *exact*: a search can compare them and never look at the text.
//!
//! Optimisations:
//!
//! 1. ASCII needs no decoding and is always in NFC, so its bytes are its signature.
//! 2. While all the words of a block are the size of `begin`, the next block is read by a loop made
//!    for that size, which does not measure them. That is twice as fast in ASCII, and more where
//!    each letter has two bytes, as in Cyrillic.
//! 3. Other text is normalised only if [`scan`] finds it doubtful.

use super::scan::{decode, scan};
use crate::error::Result;
use crate::signature::{LANES, NOT_ASCII, Signature};
use crate::word::{self, Entry};

const UNSEEN: u32 = u32::MAX;

/// Room for what is read from `SIZE` entries.
pub struct Block<const SIZE: usize> {
    pub signatures: [Signature; SIZE],
    /// Each word's place in the caller's list. Not filled in if every entry was taken.
    pub places: [u32; SIZE],
}

impl<const SIZE: usize> Block<SIZE> {
    pub const EMPTY: Self = Self { signatures: [Signature(0); SIZE], places: [0; SIZE] };
}

/// A letter's UTF-8 as a number. If NFC could change it, a bit is set that no two bytes can match.
fn spelling(letter: char) -> u32 {
    let mut bytes = [0; 4];
    letter.encode_utf8(&mut bytes);
    u32::from_le_bytes(bytes) | u32::from(!word::is_inert(letter)) << 31
}

pub struct Reader {
    letters: usize,
    /// Of `begin`.
    bytes: usize,
    /// Whether the next block's words may well all be the size of `begin`.
    expects_uniform: bool,
    is_exact: bool,
    /// By byte of a signature, less its top bit: the [`spelling`] of the latest letter outside
    /// ASCII that it stood for.
    known: [u32; 128],
}

impl Reader {
    pub fn new(begin: &str) -> Self {
        let letters = begin.chars().count();
        let (bytes, is_exact) = (begin.len(), letters <= LANES);
        Self { letters, bytes, expects_uniform: true, is_exact, known: [UNSEEN; 128] }
    }

    pub fn letters(&self) -> usize {
        self.letters
    }

    /// Whether the signatures so far are exact.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Of a word in NFC. `None` if it has the wrong number of letters.
    pub fn signature(&mut self, word: &str) -> Option<Signature> {
        if word.chars().count() != self.letters {
            return None;
        }
        Some(Signature::of(word.chars().map(|letter| self.note(letter))))
    }

    /// Notes which letter its byte of a signature stands for.
    #[inline]
    fn note(&mut self, letter: char) -> u32 {
        if self.is_exact && !letter.is_ascii() {
            let earlier =
                std::mem::replace(&mut self.known[letter as usize % 128], spelling(letter));
            self.is_exact = earlier == UNSEEN || earlier == spelling(letter);
        }
        letter.into()
    }

    /// Reads up to `SIZE` entries, the first of which is at place `first` in the list. Returns
    /// how many it put in `block`.
    #[inline]
    pub fn read<const SIZE: usize>(
        &mut self,
        entries: &[impl Entry],
        first: u32,
        block: &mut Block<SIZE>,
    ) -> Result<usize> {
        if self.expects_uniform && self.read_uniform(entries, &mut block.signatures) {
            return Ok(entries.len());
        }
        let (mut found, mut uniform) = (0, 0);
        for (entry, place) in entries.iter().zip(first..) {
            let bytes = entry.bytes()?;
            let signature = if bytes.len() == self.letters
                && let Some(signature) = Signature::of_ascii(bytes)
            {
                signature
            } else if !word::is_ascii_within_limit(bytes)
                && let Some(signature) = self.read_outside_ascii(bytes)?
            {
                signature
            } else {
                continue;
            };
            (block.signatures[found], block.places[found]) = (signature, place);
            (found, uniform) = (found + 1, uniform + usize::from(bytes.len() == self.bytes));
        }
        self.expects_uniform = uniform == entries.len();
        Ok(found)
    }

    /// Reads a block in which every entry is the size of `begin`, and is all ASCII or all known
    /// letters of two bytes. Returns false for any other block.
    ///
    /// The constant in each arm is the word's size in bytes, plus one. For `cold` it is 5: the loop
    /// takes the four letters and the byte after them. That byte is 0 only if the word ends there,
    /// so it shows that the word is not `colder`, without measuring it.
    #[inline(never)]
    fn read_uniform(&self, entries: &[impl Entry], into: &mut [Signature]) -> bool {
        match (self.letters, self.bytes) {
            (3, 3) => read_ascii::<4>(entries, into),
            (4, 4) => read_ascii::<5>(entries, into),
            (5, 5) => read_ascii::<6>(entries, into),
            (6, 6) => read_ascii::<7>(entries, into),
            (7, 7) => read_ascii::<8>(entries, into),
            (8, 8) => read_ascii::<9>(entries, into),
            (3, 6) => self.read_pairs::<7>(entries, into),
            (4, 8) => self.read_pairs::<9>(entries, into),
            (5, 10) => self.read_pairs::<11>(entries, into),
            (6, 12) => self.read_pairs::<13>(entries, into),
            (7, 14) => self.read_pairs::<15>(entries, into),
            (8, 16) => self.read_pairs::<17>(entries, into),
            _ => false,
        }
    }

    /// Two bytes that spell a known letter are valid and in NFC, so one comparison checks it all.
    fn read_pairs<const N: usize>(&self, entries: &[impl Entry], into: &mut [Signature]) -> bool {
        let mut misfits = 0;
        for (entry, signature) in entries.iter().zip(into) {
            let Some(bytes) = entry.leading::<N>() else { return false };
            let lanes = bytes.as_chunks().0.iter().rfold(0, |lanes, &pair: &[u8; 2]| {
                let low_bits = (pair[0] << 6 ^ pair[1]) & 0x7F;
                misfits |= self.known[usize::from(low_bits)] ^ u32::from(u16::from_le_bytes(pair));
                lanes << 8 | u64::from(low_bits)
            });
            *signature = Signature(lanes | NOT_ASCII & Signature::lanes(0..N / 2));
            misfits |= u32::from(bytes[N - 1]);
        }
        misfits == 0
    }

    #[inline(always)]
    fn read_outside_ascii(&mut self, bytes: &[u8]) -> Result<Option<Signature>> {
        match scan(bytes) {
            Some(word) if word.letters != self.letters => Ok(None),
            Some(word) if word.is_nfc => Ok(Some(self.read_scanned(bytes))),
            _ => self.read_slowly(bytes),
        }
    }

    #[inline(never)]
    fn read_scanned(&mut self, mut bytes: &[u8]) -> Signature {
        Signature::of(std::iter::from_fn(|| {
            let scalar;
            (scalar, bytes) = decode(bytes)?;
            Some(self.note(char::from_u32(scalar.into())?))
        }))
    }

    #[inline(never)]
    fn read_slowly(&mut self, bytes: &[u8]) -> Result<Option<Signature>> {
        Ok(self.signature(&word::normalize(bytes)?))
    }
}

fn read_ascii<const N: usize>(entries: &[impl Entry], into: &mut [Signature]) -> bool {
    // A word of eight letters fills its signature, so the byte after it is checked apart.
    let (mut all_bits, mut ninth_bytes) = (0, 0);
    for (entry, signature) in entries.iter().zip(into) {
        let Some(bytes) = entry.leading::<N>() else { return false };
        *signature = Signature(word::pack(&bytes[..N.min(LANES)]));
        all_bits |= signature.0;
        ninth_bytes |= bytes.get(LANES).unwrap_or(&0);
    }
    // Every letter was ASCII, and the byte after the last was 0.
    all_bits & (NOT_ASCII | !Signature::lanes(0..N - 1)) == 0 && ninth_bytes == 0
}
