//! Finds a word's neighbours among many words at once, with sets of words as bits.
//!
//! The signatures are transposed into *planes*, one for each of their bits, with one bit for each
//! word. The words with some letter at some position are then an AND of that position's planes or
//! their complements. A word's neighbours are those in all of its letters' sets but one, which a
//! few logical operations find for 256 words at a time.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor};

use super::Stop;
use crate::error::{Result, out_of_memory};
use crate::memory;
use crate::signature::{LANES, Signature};

/// Keeps the sets of letters within 32 bytes a word.
const MOST_SETS: u8 = u8::MAX;

pub const COLUMNS: usize = 4;
pub const CHUNK_WORDS: usize = 64 * COLUMNS;

/// Part of a set, in which word `4 * bit + column` is that bit of that column. The order lets the
/// columns be transposed side by side. The compiler makes it one vector, or two, or four numbers.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Chunk(pub [u64; COLUMNS]);

impl Chunk {
    pub const NONE: Self = Self([0; COLUMNS]);
    const ALL: Self = Self([u64::MAX; COLUMNS]);

    #[inline(always)]
    pub fn with(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|column| operation(self.0[column], other.0[column])))
    }
}

/// Keeps the compiler from vectorising a loop across its chunks as well as within each, for which
/// it would shuffle them, at twice the cost.
#[inline(always)]
pub fn one_chunk_at_a_time() {
    std::hint::black_box(());
}

/// For each position and letter, the words that have it there. Each is made when first needed.
pub struct LetterSets {
    pub letters: usize,
    pub chunks: usize,
    /// By chunk, then position: the planes of that lane's eight bits.
    planes: Vec<[Chunk; 8]>,
    sets: Vec<Chunk>,
    /// By position and lane value: its set's number, from 1, or 0.
    numbers: [[u8; 256]; LANES],
    made: u8,
}

impl LetterSets {
    #[inline(always)]
    pub fn new(words: &[Signature], letters: usize) -> Result<Self> {
        let chunks = words.len().div_ceil(CHUNK_WORDS);
        let mut planes = memory::with_capacity(chunks * letters)?;
        let (whole, rest) = words.as_chunks::<CHUNK_WORDS>();
        let mut last = [Signature::default(); CHUNK_WORDS];
        last[..rest.len()].copy_from_slice(rest);
        let mut lanes = [[Chunk::NONE; 8]; LANES];
        for words in whole.iter().chain([&last]).take(chunks) {
            // A square of 64 bits a side is transposed as bytes, and then within each byte.
            let rows = words.as_chunks::<COLUMNS>().0;
            for row in 0..8 {
                one_chunk_at_a_time();
                let mut bytes = [Chunk::NONE; 8];
                for (at, bytes) in bytes.iter_mut().enumerate() {
                    let [a, b, c, d] = rows[8 * at + row];
                    *bytes = Chunk([a.0, b.0, c.0, d.0]);
                }
                for (lane, bytes) in lanes.iter_mut().zip(transposed::<8>(bytes)) {
                    lane[row] = bytes;
                }
            }
            for &lane in &lanes[..letters] {
                planes.push(transposed::<1>(lane));
            }
        }
        let sets = memory::with_capacity(chunks * usize::from(MOST_SETS).min(32 * letters))?;
        Ok(Self { letters, chunks, planes, sets, numbers: [[0; 256]; LANES], made: 0 })
    }

    /// Adds the words that differ from `word` in at most one of its first `N` lanes.
    #[inline(always)]
    pub fn add_near<const N: usize>(
        &mut self,
        word: Signature,
        into: &mut [Chunk],
    ) -> Result<(), Stop> {
        let lane = |position: usize| usize::from((word.0 >> (8 * position)) as u8);
        let mut numbers = [0; N];
        for (position, number) in numbers.iter_mut().enumerate() {
            if self.numbers[position][lane(position)] == 0 {
                self.numbers[position][lane(position)] = self.make(position, lane(position))?;
            }
            *number = usize::from(self.numbers[position][lane(position)]);
        }
        let mut sets: [&[Chunk]; N] = [&[]; N];
        for (set, number) in sets.iter_mut().zip(numbers) {
            *set = &self.sets[(number - 1) * self.chunks..][..into.len()];
        }
        for (chunk, into) in into.iter_mut().enumerate() {
            one_chunk_at_a_time();
            let (mut all, mut all_but_one) = (Chunk::ALL, Chunk::ALL);
            for set in &sets {
                all_but_one = all_but_one.with(set[chunk], u64::bitand).with(all, u64::bitor);
                all = all.with(set[chunk], u64::bitand);
            }
            *into = into.with(all_but_one, u64::bitor);
        }
        Ok(())
    }

    /// Makes the set for a letter, and returns its number.
    #[inline(always)]
    fn make(&mut self, position: usize, lane: usize) -> Result<u8, Stop> {
        self.made = self.made.checked_add(1).ok_or(Stop::OverBudget)?;
        let start = self.sets.len();
        if self.sets.capacity() == start {
            let rest = usize::from(MOST_SETS) * self.chunks - start;
            self.sets.try_reserve_exact(rest).map_err(out_of_memory)?;
        }
        self.sets.resize(start + self.chunks, Chunk::ALL);
        if position < self.letters {
            let flips: [u64; 8] = array::from_fn(|bit| (lane as u64 >> bit & 1).wrapping_sub(1));
            let planes = self.planes.chunks_exact(self.letters);
            for (set, planes) in self.sets[start..].iter_mut().zip(planes) {
                one_chunk_at_a_time();
                let mut words = Chunk::ALL;
                for (&plane, flip) in planes[position].iter().zip(flips) {
                    words = words.with(plane, |words, plane| words & (plane ^ flip));
                }
                *set = words;
            }
        }
        Ok(self.made)
    }
}

/// Takes each run of eight cells of `BITS` bits, across the eight rows, as a square, and transposes
/// it: first its quarters, then theirs, and then single cells.
#[inline(always)]
fn transposed<const BITS: usize>(mut rows: [Chunk; 8]) -> [Chunk; 8] {
    for (side, uppers) in [(4, [0, 1, 2, 3]), (2, [0, 1, 4, 5]), (1, [0, 2, 4, 6])] {
        let shift = side * BITS;
        let low_halves = u64::MAX / ((1 << shift) + 1);
        for upper in uppers {
            let change = rows[upper].with(rows[upper + side], |a, b| (a >> shift ^ b) & low_halves);
            rows[upper] = rows[upper].with(change, |bits, change| bits ^ change << shift);
            rows[upper + side] = rows[upper + side].with(change, u64::bitxor);
        }
    }
    rows
}
