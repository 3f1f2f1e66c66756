//! Validates the caller's words a block at a time, and takes the signatures of those with the right
//! number of letters.

use crate::error::Result;
use crate::limits::MAX_WORD_BYTES;
use crate::signature::{LANES, NOT_ASCII, Signature};
use crate::word::{self, Entry};

pub const BLOCK: usize = 64;
const NO_OWNER: u32 = u32::MAX;

pub struct Block {
    pub signatures: [Signature; BLOCK],
    /// Each word's place in the caller's list. Not filled in if every entry was taken.
    pub places: [u32; BLOCK],
}

impl Block {
    pub const EMPTY: Self = Self { signatures: [Signature(0); BLOCK], places: [0; BLOCK] };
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

    /// Reads up to [`BLOCK`] entries, the first of which is at place `first` in the list. Returns
    /// how many it put in `block`.
    #[inline]
    pub fn read(&mut self, entries: &[impl Entry], first: u32, block: &mut Block) -> Result<usize> {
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
            (block.signatures[found % BLOCK], block.places[found % BLOCK]) = (signature, place);
            (found, uniform) = (found + 1, uniform + usize::from(bytes.len() == self.bytes));
        }
        self.expects_uniform = uniform == entries.len();
        Ok(found)
    }

    /// False unless all the entries have the right length, and letters that are all ASCII or all
    /// known pairs of bytes. With the length a constant, that takes half the time of measuring.
    #[inline(never)]
    fn read_uniform(&self, entries: &[impl Entry], into: &mut [Signature; BLOCK]) -> bool {
        match (self.letters, self.bytes) {
            (3, 3) => read_ascii::<3>(entries, into),
            (4, 4) => read_ascii::<4>(entries, into),
            (5, 5) => read_ascii::<5>(entries, into),
            (6, 6) => read_ascii::<6>(entries, into),
            (7, 7) => read_ascii::<7>(entries, into),
            (8, 8) => read_ascii::<8>(entries, into),
            (3, 6) => self.read_pairs::<6>(entries, into),
            (4, 8) => self.read_pairs::<8>(entries, into),
            (5, 10) => self.read_pairs::<10>(entries, into),
            (6, 12) => self.read_pairs::<12>(entries, into),
            (7, 14) => self.read_pairs::<14>(entries, into),
            (8, 16) => self.read_pairs::<16>(entries, into),
            _ => false,
        }
    }

    fn read_pairs<const N: usize>(&self, entries: &[impl Entry], into: &mut [Signature]) -> bool {
        let mut are_known = true;
        for (entry, signature) in entries.iter().zip(into) {
            let Some(bytes) = entry.exactly::<N>() else { return false };
            *signature = Signature(bytes.as_chunks().0.iter().rfold(0, |lanes, &pair| {
                let (lane, is_known) = self.lane_of(pair);
                are_known &= is_known;
                lanes << 8 | u64::from(lane)
            }));
        }
        are_known
    }

    /// The lane value of two bytes, and whether they are the inert letter that owns it.
    #[inline(always)]
    fn lane_of(&self, pair: [u8; 2]) -> (u8, bool) {
        let lane = pair[0] << 6 & 0x40 | pair[1] & 0x3F;
        (lane | 0x80, self.owners[usize::from(lane)] == u32::from(u16::from_le_bytes(pair)))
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
                    (lane, true) => (lane, rest),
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
    let mut all_bits = 0;
    for (entry, signature) in entries.iter().zip(into) {
        let Some(bytes) = entry.exactly::<N>() else { return false };
        *signature = Signature(word::pack(bytes));
        all_bits |= signature.0;
    }
    all_bits & NOT_ASCII == 0
}
