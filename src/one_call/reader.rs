//! Validates the caller's words a block at a time, and takes the signatures of those with the right
//! number of letters.

use crate::error::Result;
use crate::limits::MAX_WORD_BYTES;
use crate::signature::{LANES, NOT_ASCII, Signature};
use crate::word::{self, Entry};

pub const BLOCK: usize = 64;

pub struct Block {
    pub signatures: [Signature; BLOCK],
    /// Each word's place in the caller's list.
    pub places: [u32; BLOCK],
}

impl Block {
    pub const EMPTY: Self = Self { signatures: [Signature(0); BLOCK], places: [0; BLOCK] };
}

pub struct Reader {
    letters: usize,
    /// Whether the next block may well be all ASCII words of the right length.
    expects_uniform: bool,
    is_exact: bool,
    /// By lane value, less its top bit: the letter outside ASCII that has it.
    owners: [u32; 128],
}

impl Reader {
    pub fn new(begin: &str) -> Self {
        let letters = begin.chars().count();
        let (expects_uniform, is_exact) = (letters == begin.len(), letters <= LANES);
        Self { letters, expects_uniform, is_exact, owners: [0; 128] }
    }

    pub fn letters(&self) -> usize {
        self.letters
    }

    /// Whether every signature so far holds its word whole: one lane a letter, and one value for it.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Of a word in NFC. `None` if it has the wrong number of letters.
    pub fn signature(&mut self, word: &str) -> Option<Signature> {
        if word.chars().count() != self.letters {
            return None;
        }
        for letter in word.chars().filter(|letter| !letter.is_ascii()).map(u32::from) {
            let owner = &mut self.owners[usize::from(Signature::lane_value(letter) % 128)];
            self.is_exact &= *owner == 0 || *owner == letter;
            *owner = letter;
        }
        Some(Signature::of(word.chars().map(u32::from)))
    }

    /// Reads up to [`BLOCK`] entries, the first of which is at place `first` in the list. Returns
    /// how many it put in `block`.
    #[inline]
    pub fn read(&mut self, entries: &[impl Entry], first: u32, block: &mut Block) -> Result<usize> {
        if self.expects_uniform && self.read_uniform(entries, &mut block.signatures) {
            block.places.iter_mut().zip(first..).for_each(|(slot, place)| *slot = place);
            return Ok(entries.len());
        }
        let (mut found, mut ascii) = (0, 0);
        for (entry, place) in entries.iter().zip(first..) {
            let bytes = entry.bytes()?;
            let signature = if bytes.len() == self.letters
                && let Some(signature) = Signature::of_ascii(bytes)
            {
                ascii += 1;
                signature
            } else if !word::is_ascii_within_limit(bytes)
                && let Some(signature) = self.read_wide(bytes)?
            {
                signature
            } else {
                continue;
            };
            (block.signatures[found % BLOCK], block.places[found % BLOCK]) = (signature, place);
            found += 1;
        }
        self.expects_uniform = ascii == entries.len();
        Ok(found)
    }

    /// False unless every entry is an ASCII word of the right length. With the length a constant,
    /// that takes half the time of measuring them.
    #[inline(never)]
    fn read_uniform(&self, entries: &[impl Entry], into: &mut [Signature; BLOCK]) -> bool {
        fn read<const N: usize>(entries: &[impl Entry], into: &mut [Signature; BLOCK]) -> bool {
            let mut all_bits = 0;
            for (entry, signature) in entries.iter().zip(into) {
                let Some(bytes) = entry.exactly::<N>() else { return false };
                *signature = Signature(word::pack(bytes));
                all_bits |= signature.0;
            }
            all_bits & NOT_ASCII == 0
        }
        match self.letters {
            3 => read::<3>(entries, into),
            4 => read::<4>(entries, into),
            5 => read::<5>(entries, into),
            6 => read::<6>(entries, into),
            7 => read::<7>(entries, into),
            8 => read::<8>(entries, into),
            _ => false,
        }
    }

    /// Any word. Letters of one or two bytes that are plainly in NFC, and whose lane values are
    /// already theirs, take a single pass.
    #[inline(never)]
    fn read_wide(&mut self, bytes: &[u8]) -> Result<Option<Signature>> {
        let (mut signature, mut count, mut is_known) = (Signature::default(), 0, true);
        let mut rest = bytes;
        loop {
            let letter;
            (letter, rest) = match *rest {
                [first @ 0xC2..0xE0, second @ 0x80..0xC0, ref rest @ ..] => {
                    let letter = u32::from(first & 0x1F) << 6 | u32::from(second & 0x3F);
                    // An owner has been validated, but need not be inert.
                    if !char::from_u32(letter).is_some_and(word::is_inert) {
                        break;
                    }
                    is_known &=
                        self.owners[usize::from(Signature::lane_value(letter) % 128)] == letter;
                    (letter, rest)
                }
                [byte @ ..0x80, ref rest @ ..] => (byte.into(), rest),
                _ => break,
            };
            signature = signature.with(count, letter);
            count += 1;
        }
        let is_plain = rest.is_empty() && bytes.len() <= MAX_WORD_BYTES;
        if is_plain && (is_known || !self.is_exact || count != self.letters) {
            return Ok((count == self.letters).then_some(signature));
        }
        Ok(self.signature(&word::normalize(bytes)?))
    }
}
