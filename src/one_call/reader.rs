//! Validates the caller's words a block at a time, and takes the signatures of those with the right
//! number of letters.

use crate::error::Result;
use crate::limits::MAX_WORD_BYTES;
use crate::signature::{LANES, NOT_ASCII, Signature};
use crate::word::{self, Entry};

const NO_OWNER: u32 = u32::MAX;

/// Room for what is read from `SIZE` entries.
pub struct Block<const SIZE: usize> {
    pub signatures: [Signature; SIZE],
    /// Each word's place in the caller's list. Not filled in if every entry was taken.
    pub places: [u32; SIZE],
}

impl<const SIZE: usize> Block<SIZE> {
    pub const EMPTY: Self = Self { signatures: [Signature(0); SIZE], places: [0; SIZE] };
}

/// A letter's UTF-8, so that a match with the bytes of a word both validates and identifies them.
/// Nothing matches the claim of a letter that NFC might change in other company.
fn claim(letter: char) -> u32 {
    let mut bytes = [0; 4];
    letter.encode_utf8(&mut bytes);
    u32::from_le_bytes(bytes) | u32::from(!word::is_inert(letter)) << 31
}

pub struct Reader {
    letters: usize,
    /// Of `begin`.
    bytes: usize,
    /// Whether the next block's words may well all be the size of `begin`, letter for letter.
    expects_uniform: bool,
    is_exact: bool,
    /// By lane value, less its top bit: the [`claim`] of the latest letter outside ASCII to have
    /// it.
    owners: [u32; 128],
}

impl Reader {
    pub fn new(begin: &str) -> Self {
        let letters = begin.chars().count();
        let (bytes, is_exact) = (begin.len(), letters <= LANES);
        Self { letters, bytes, expects_uniform: true, is_exact, owners: [NO_OWNER; 128] }
    }

    pub fn letters(&self) -> usize {
        self.letters
    }

    /// Whether every signature so far holds its word whole: one lane a letter, and one value for
    /// it.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Of a word in NFC. `None` if it has the wrong number of letters.
    pub fn signature(&mut self, word: &str) -> Option<Signature> {
        let (mut signature, mut count) = (Signature::default(), 0);
        for letter in word.chars() {
            if !letter.is_ascii() {
                let claim = claim(letter);
                let owner = std::mem::replace(&mut self.owners[letter as usize % 128], claim);
                self.is_exact &= owner == NO_OWNER || owner == claim;
            }
            (signature, count) = (signature.with(count, letter.into()), count + 1);
        }
        (count == self.letters).then_some(signature)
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
                && let Some(signature) = self.read_wide(bytes)?
            {
                signature
            } else {
                continue;
            };
            (block.signatures[found % SIZE], block.places[found % SIZE]) = (signature, place);
            (found, uniform) = (found + 1, uniform + usize::from(bytes.len() == self.bytes));
        }
        self.expects_uniform = uniform == entries.len();
        Ok(found)
    }

    /// False unless all the entries have the right length, and letters that are all ASCII or all
    /// known pairs of bytes. With the length a constant, that takes half the time of measuring.
    /// The constant counts the NUL.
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

    fn read_pairs<const N: usize>(&self, entries: &[impl Entry], into: &mut [Signature]) -> bool {
        let mut misfits = 0;
        for (entry, signature) in entries.iter().zip(into) {
            let Some(bytes) = entry.leading::<N>() else { return false };
            let lanes = bytes.as_chunks().0.iter().rfold(0, |lanes, &pair| {
                let (lane, misfit) = self.lane_of(pair);
                misfits |= misfit;
                lanes << 8 | u64::from(lane)
            });
            *signature = Signature(lanes | NOT_ASCII & Signature::lanes(0..N / 2));
            misfits |= u32::from(bytes[N - 1]);
        }
        misfits == 0
    }

    /// The lane value of two bytes, less its top bit, and zero if they are the inert letter that
    /// owns it.
    #[inline(always)]
    fn lane_of(&self, pair: [u8; 2]) -> (u8, u32) {
        let lane = (pair[0] << 6 ^ pair[1]) & 0x7F;
        (lane, self.owners[usize::from(lane)] ^ u32::from(u16::from_le_bytes(pair)))
    }

    /// Any word. One pass will do if its letters are ASCII, or have two bytes, are inert, and have
    /// been seen before.
    #[inline(never)]
    fn read_wide(&mut self, bytes: &[u8]) -> Result<Option<Signature>> {
        let (mut lanes, mut count, mut rest) = (0u64, 0, bytes);
        loop {
            let lane;
            (lane, rest) = match *rest {
                [byte @ ..0x80, ref rest @ ..] => (byte, rest),
                [first, second, ref rest @ ..] => match self.lane_of([first, second]) {
                    (lane, 0) => (lane | 0x80, rest),
                    _ => break,
                },
                _ => break,
            };
            (lanes, count) = ((lanes ^ u64::from(lane)).rotate_right(8), count + 1);
        }
        if rest.is_empty() && bytes.len() <= MAX_WORD_BYTES {
            let signature = Signature(lanes.rotate_left(8 * count));
            return Ok((count as usize == self.letters).then_some(signature));
        }
        self.read_slowly(bytes)
    }

    #[inline(never)]
    fn read_slowly(&mut self, bytes: &[u8]) -> Result<Option<Signature>> {
        Ok(self.signature(&word::normalize(bytes)?))
    }
}

fn read_ascii<const N: usize>(entries: &[impl Entry], into: &mut [Signature]) -> bool {
    let (mut all_bits, mut ninth_bytes) = (0, 0);
    let mut read = |entries: &[_], into: &mut [Signature]| {
        for (entry, signature) in entries.iter().zip(into) {
            let Some(bytes) = Entry::leading::<N>(entry) else { return false };
            *signature = Signature(word::pack(&bytes[..N.min(LANES)]));
            all_bits |= signature.0;
            ninth_bytes |= bytes.get(LANES).unwrap_or(&0);
        }
        true
    };
    // The compiler does not unroll a loop with so many exits, and four at a time is a tenth faster.
    let (fours, rest) = entries.as_chunks::<4>();
    let (into, into_rest) = into.split_at_mut(4 * fours.len());
    fours.iter().zip(into.as_chunks_mut::<4>().0).all(|(four, into)| read(four, into))
        && read(rest, into_rest)
        && all_bits & (NOT_ASCII | !Signature::lanes(0..N - 1)) == 0
        && ninth_bytes == 0
}
