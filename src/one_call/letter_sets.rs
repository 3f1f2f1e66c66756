//! Finds a word's neighbours among many words at once, with sets of words as bits.
//!
//! Keep, for each position and letter, the set of words that have that letter there. A neighbour of
//! `cold` is in three of its four sets. With one bit a word:
//!
//! ```text
//!                  cold cord card bold
//! c first            1    1    1    0
//! o second           1    1    0    1
//! l third            1    0    0    1
//! d fourth           1    1    1    1
//! in three or more   1    1    0    1
//! ```
//!
//! A few ANDs and ORs work out that last row for as many words as a vector has bits.
//!
//! Optimisations:
//!
//! 1. A set is made only when first needed, since a search meets few of the letters.
//! 2. It is made without a look at the words. The signatures are first turned into *planes*: for
//!    each of a signature's 64 bits, the set of words in which it is 1. A letter's set is then the
//!    AND of eight planes or their complements.
//! 3. Sets come in [`Chunk`]s of 1,024 words, which the compiler turns into vectors.

use std::array;
use std::ops::{BitAnd, BitOr};

use super::Abandoned;
use super::chunk::{CHUNK_WORDS, COLUMNS, Chunk, one_chunk_at_a_time};
use crate::error::{Result, out_of_memory};
use crate::memory;
use crate::signature::Signature;

/// Keeps the sets of letters within 32 bytes a word.
const MOST_SETS: u8 = u8::MAX;

/// For each of `N` positions and each letter, the words that have it there. Each set is made when
/// first needed.
pub struct LetterSets<const N: usize> {
    pub chunks: usize,
    /// By chunk, then position: the planes of that lane's eight bits.
    planes: Vec<[[Chunk; 8]; N]>,
    sets: Vec<Chunk>,
    /// By position and lane value: its set's number, from 1, or 0.
    numbers: [[u8; 256]; N],
    made: u8,
}

impl<const N: usize> LetterSets<N> {
    #[inline(always)]
    pub fn new(words: &[Signature]) -> Result<Self> {
        let chunks = words.len().div_ceil(CHUNK_WORDS);
        let mut planes = memory::with_capacity(chunks)?;
        let (rows, rest) = words.as_chunks::<COLUMNS>();
        let mut last_row = [words[0]; COLUMNS];
        last_row[..rest.len()].copy_from_slice(rest);
        for chunk in 0..chunks {
            planes.push([[Chunk::NONE; 8]; N]);
            transpose(|row| rows.get(64 * chunk + row).unwrap_or(&last_row), &mut planes[chunk]);
        }
        let sets = memory::with_capacity(chunks * usize::from(MOST_SETS).min(32 * N))?;
        Ok(Self { chunks, planes, sets, numbers: [[0; 256]; N], made: 0 })
    }

    /// Adds the words that differ from `word` in at most one lane.
    #[inline(always)]
    pub fn add_near(&mut self, word: Signature, into: &mut [Chunk]) -> Result<(), Abandoned> {
        let lane = |position: usize| usize::from((word.0 >> (8 * position)) as u8);
        while let Some(position) = (0..N).find(|&at| self.numbers[at][lane(at)] == 0) {
            self.numbers[position][lane(position)] = self.make(position, lane(position))?;
        }
        let mut sets: [&[Chunk]; N] = [&[]; N];
        for (position, set) in sets.iter_mut().enumerate() {
            let number = usize::from(self.numbers[position][lane(position)]);
            *set = &self.sets[(number - 1) * into.len()..][..into.len()];
        }
        for (chunk, near) in into.iter_mut().enumerate() {
            one_chunk_at_a_time();
            let (mut all, mut all_but_one) = (Chunk::ALL, Chunk::ALL);
            for set in &sets {
                all_but_one = all_but_one.with(set[chunk], u64::bitand).with(all, u64::bitor);
                all = all.with(set[chunk], u64::bitand);
            }
            *near = near.with(all_but_one, u64::bitor);
        }
        Ok(())
    }

    /// Makes the set for a letter, and returns its number.
    #[inline(always)]
    fn make(&mut self, position: usize, lane: usize) -> Result<u8, Abandoned> {
        self.made = self.made.checked_add(1).ok_or(Abandoned::OverBudget)?;
        if self.sets.capacity() == self.sets.len() {
            let rest = usize::from(MOST_SETS) * self.chunks - self.sets.len();
            self.sets.try_reserve_exact(rest).map_err(out_of_memory)?;
        }
        self.push(position, lane);
        Ok(self.made)
    }

    #[inline(always)]
    fn push(&mut self, position: usize, lane: usize) {
        // A plane is taken as it is where the letter's bit is 1, and flipped where it is 0.
        let flips: [u64; 8] = array::from_fn(|bit| (lane as u64 >> bit & 1).wrapping_sub(1));
        for planes in &self.planes {
            one_chunk_at_a_time();
            let planes = || planes[position].iter().zip(flips);
            // Ruling out a call to grow `sets` keeps the new chunk in registers.
            assert!(self.sets.len() < self.sets.capacity());
            self.sets.push(Chunk::of(|column| {
                planes().fold(u64::MAX, |words, (plane, flip)| words & (plane.0[column] ^ flip))
            }));
        }
    }
}

/// Turns signatures into planes. 64 signatures are a square of 64 bits a side, whose rows are
/// words; flipped over its diagonal, its rows are planes. Whole bytes are flipped, then their bits.
#[inline(always)]
fn transpose<'a, const N: usize>(
    row: impl Fn(usize) -> &'a [Signature; COLUMNS],
    lanes: &mut [[Chunk; 8]; N],
) {
    for bit in 0..8 {
        one_chunk_at_a_time();
        let rows: [_; 8] = array::from_fn(|byte| row(8 * byte + bit));
        let square = |column: usize| array::from_fn(|byte| rows[byte][column].0);
        for column in 0..COLUMNS {
            let bytes = transposed::<8>(square(column));
            for (lane, bytes) in lanes.iter_mut().zip(bytes) {
                lane[bit].0[column] = bytes;
            }
        }
    }
    for lane in lanes {
        one_chunk_at_a_time();
        for column in 0..COLUMNS {
            let bits = transposed::<1>(array::from_fn(|bit| lane[bit].0[column]));
            for (plane, bits) in lane.iter_mut().zip(bits) {
                plane.0[column] = bits;
            }
        }
    }
}

/// Takes each run of eight cells of `BITS` bits, across the eight rows, as a square, and transposes
/// it: first its quarters, then theirs, and then single cells.
#[inline(always)]
fn transposed<const BITS: usize>(rows: [u64; 8]) -> [u64; 8] {
    // Without LTO, a loop over the sides is unrolled too late for the caller's to be vectorised.
    swap_corners(swap_corners(swap_corners(rows, 4, BITS), 2, BITS), 1, BITS)
}

/// Swaps the corners of `side` cells that lie off the diagonal of each square twice as wide.
#[inline(always)]
fn swap_corners(mut rows: [u64; 8], side: usize, cell_bits: usize) -> [u64; 8] {
    let shift = side * cell_bits;
    let low_halves = u64::MAX / ((1 << shift) + 1);
    for pair in 0..4 {
        let upper = pair / side * side + pair;
        let change = (rows[upper] >> shift ^ rows[upper + side]) & low_halves;
        rows[upper] ^= change << shift;
        rows[upper + side] ^= change;
    }
    rows
}
