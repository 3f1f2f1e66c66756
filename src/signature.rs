//! A word squeezed into eight bytes, so that one XOR rules out most pairs of words.
//!
//! Letter `i` goes into byte `i % 8`, its *lane*. The signature of `cold` is the bytes `c o l d`
//! and four zeros. Replacing a letter changes one lane, so two words whose signatures differ in two
//! lanes cannot be one move apart.
//!
//! Signatures are *exact* if they lose nothing, so that a search never has to look at the text.
//! That takes words of up to eight letters, and no two different letters with the same byte. ASCII
//! letters never share a byte. Others may, so `one_call/reader.rs` checks each list.

use std::ops::Range;

use crate::word::pack;

pub const LANES: usize = 8;
/// The top bit of each lane, which letters outside ASCII set.
pub const NOT_ASCII: u64 = 0x8080_8080_8080_8080;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Signature(pub u64);

impl Signature {
    pub fn of(letters: impl Iterator<Item = u32>) -> Self {
        letters.enumerate().fold(Self(0), |signature, (at, letter)| signature.with(at, letter))
    }

    #[inline]
    pub fn with(self, position: usize, letter: u32) -> Self {
        Self(self.0 ^ u64::from(Self::lane_value(letter)) << (position % LANES * 8))
    }

    /// Letters within one aligned block of 128 code points all get different values.
    #[inline]
    pub fn lane_value(letter: u32) -> u8 {
        letter as u8 | u8::from(letter >= 0x80) << 7
    }

    /// The same as [`Self::of`] but faster, or `None` if `word` is not ASCII.
    #[inline]
    pub fn of_ascii(word: &[u8]) -> Option<Self> {
        let (mut lanes, mut all_bits, mut rest) = (0, 0, word);
        while rest.len() > LANES {
            let chunk = pack(&rest[..LANES]);
            (lanes, all_bits, rest) = (lanes ^ chunk, all_bits | chunk, &rest[LANES..]);
        }
        let last = pack(rest);
        ((all_bits | last) & NOT_ASCII == 0).then_some(Self(lanes ^ last))
    }

    /// A mask of the lanes of some positions within the first eight.
    #[inline]
    pub fn lanes(positions: Range<usize>) -> u64 {
        let below = |position: usize| 1u64.unbounded_shl(8 * position as u32).wrapping_sub(1);
        below(positions.end) ^ below(positions.start)
    }

    /// Whether at most one lane differs.
    #[inline]
    pub fn is_near(self, other: Self) -> bool {
        let difference = self.0 ^ other.0;
        difference >> (difference.trailing_zeros() & 56) <= 0xFF
    }

    /// [`Self::is_near`] by steps that every vector unit has. Alone, it is the slower of the two.
    #[inline(always)]
    pub fn is_near_in_vectors(self, other: Self) -> bool {
        let difference = self.0 ^ other.0;
        // Adding 127 to a lane's low bits carries into its top bit, unless they are all 0.
        let lanes = (((difference & !NOT_ASCII) + !NOT_ASCII) | difference) & NOT_ASCII;
        lanes & lanes.wrapping_sub(1) == 0
    }

    pub fn first_different_lane(self, other: Self) -> usize {
        (self.0 ^ other.0).trailing_zeros() as usize / 8
    }

    /// Whether both words have up to eight letters, all ASCII. Their signatures are then exact,
    /// whatever else is in the list.
    #[inline]
    pub fn are_exact_ascii(self, other: Self, letters: usize) -> bool {
        letters <= LANES && (self.0 | other.0) & NOT_ASCII == 0
    }
}
