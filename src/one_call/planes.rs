//! The search for lists of moderate size: sets of words as bits, and nothing hashed.
//!
//! The signatures are transposed into *planes*, one for each of their bits, with one bit for each
//! word. The words with some letter at some position are then an AND of that position's planes or
//! their complements. A word's neighbours are those in all of its letters' sets but one, which a few
//! logical operations find for 256 words at a time.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor};

use super::Stop;
use crate::bits::Places;
use crate::error::{Result, out_of_memory};
use crate::signature::{LANES, Signature};
use crate::word::Id;
use crate::{memory, search};

/// A visit costs time in proportion to the list, so chains win on longer ones. Timed both ways,
/// planes were a sixth faster on 14,000 English words of one length, and slower on 22,000.
pub const MOST_WORDS: usize = 16_000;
/// About as long as the fallback takes on a list of copies. English needs 140 to 280 on average.
const MOST_VISITS: usize = 4096;
/// Keeps the sets of letters within 32 bytes a word.
const MOST_SETS: u8 = u8::MAX;
/// How many words are visited between looks for a meeting. 8 and 16 timed alike.
const VISITS_PER_LOOK: usize = 8;

const COLUMNS: usize = 4;
const CHUNK_WORDS: usize = 64 * COLUMNS;

/// Part of a set, in which word `4 * bit + column` is that bit of that column. The order lets the
/// columns be transposed side by side. The compiler makes it one vector, or two, or four numbers.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Chunk([u64; COLUMNS]);

impl Chunk {
    const NONE: Self = Self([0; COLUMNS]);
    const ALL: Self = Self([u64::MAX; COLUMNS]);

    #[inline(always)]
    fn with(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(array::from_fn(|column| operation(self.0[column], other.0[column])))
    }
}

/// Keeps the compiler from vectorising a loop across its chunks as well as within each, for which
/// it would shuffle them, at twice the cost.
#[inline(always)]
fn one_chunk_at_a_time() {
    std::hint::black_box(());
}

/// The signatures hold their words whole, and those of the two ends differ.
#[cfg_attr(not(baseline_only), multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt")))]
pub fn ladder_length(words: &[Signature], letters: usize, ends: [Id; 2]) -> Result<usize, Stop> {
    at_any_width(words, letters, ends)
}

/// Everything that this calls is inlined, and so is compiled for its caller's vector unit.
#[inline(always)]
pub fn at_any_width(words: &[Signature], letters: usize, ends: [Id; 2]) -> Result<usize, Stop> {
    let sets = LetterSets::new(words, letters)?;
    let set_of = |ids: &[Id]| {
        let mut set = memory::filled(Chunk::NONE, sets.chunks)?;
        for id in ids.iter().map(|&id| id as usize) {
            set[id / CHUNK_WORDS].0[id % COLUMNS] |= 1 << (id % CHUNK_WORDS / COLUMNS);
        }
        Ok::<_, Stop>(set)
    };
    let (mut reached, next) = (set_of(&ends)?, set_of(&[])?);
    // The last chunk's spare bits are no words.
    let in_last_chunk = words.len() - (sets.chunks - 1) * CHUNK_WORDS;
    for (column, bits) in reached[sets.chunks - 1].0.iter_mut().enumerate() {
        *bits |= u64::MAX.unbounded_shl(((in_last_chunk + COLUMNS - 1 - column) / COLUMNS) as u32);
    }
    let frontiers = [set_of(&ends[..1])?, set_of(&ends[1..])?];
    search::shortest(&mut Search {
        words,
        sets,
        reached,
        frontiers,
        sizes: [1; 2],
        next,
        visits: 0,
    })
}

struct Search<'a> {
    words: &'a [Signature],
    sets: LetterSets,
    /// By either side.
    reached: Vec<Chunk>,
    frontiers: [Vec<Chunk>; 2],
    sizes: [usize; 2],
    next: Vec<Chunk>,
    visits: usize,
}

impl Search<'_> {
    /// Sets `next` to the words near the side's frontier, but stops once it meets the other's.
    #[inline(always)]
    fn visit<const LETTERS: usize>(&mut self, side: usize) -> Result<bool, Stop> {
        let (frontier, far) = (&self.frontiers[side], &self.frontiers[1 - side]);
        self.next.fill(Chunk::NONE);
        for (chunk, words) in frontier.iter().zip(self.words.chunks(CHUNK_WORDS)) {
            for (column, &bits) in chunk.0.iter().enumerate() {
                for bit in Places(bits) {
                    let word = words[bit * COLUMNS + column];
                    self.sets.add_near::<LETTERS>(word, &mut self.next)?;
                    self.visits += 1;
                    if self.visits > MOST_VISITS {
                        return Err(Stop::OverBudget);
                    }
                    if self.visits.is_multiple_of(VISITS_PER_LOOK) && overlap(&self.next, far) {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(overlap(&self.next, far))
    }
}

impl search::Sides for Search<'_> {
    type Stop = Stop;

    #[inline(always)]
    fn frontier_size(&self, side: usize) -> usize {
        self.sizes[side]
    }

    #[inline(always)]
    fn advance(&mut self, side: usize) -> Result<bool, Stop> {
        // Signatures all agree in the lanes past their letters, so short words can count as longer.
        let is_met = match self.sets.letters {
            ..=4 => self.visit::<4>(side),
            5 => self.visit::<5>(side),
            6 => self.visit::<6>(side),
            _ => self.visit::<8>(side),
        }?;
        self.sizes[side] = 0;
        for (next, reached) in self.next.iter_mut().zip(&mut self.reached) {
            one_chunk_at_a_time();
            *next = next.with(*reached, |next, reached| next & !reached);
            *reached = reached.with(*next, u64::bitor);
            self.sizes[side] += next.0.iter().map(|bits| bits.count_ones() as usize).sum::<usize>();
        }
        std::mem::swap(&mut self.frontiers[side], &mut self.next);
        Ok(is_met)
    }
}

#[inline(always)]
fn overlap(a: &[Chunk], b: &[Chunk]) -> bool {
    let mut shared = Chunk::NONE;
    for (a, b) in a.iter().zip(b) {
        one_chunk_at_a_time();
        shared = shared.with(a.with(*b, u64::bitand), u64::bitor);
    }
    shared.0 != Chunk::NONE.0
}

/// For each position and letter, the words that have it there. Each is made when first needed.
struct LetterSets {
    letters: usize,
    chunks: usize,
    /// By chunk, then position: the planes of that lane's eight bits.
    planes: Vec<[Chunk; 8]>,
    sets: Vec<Chunk>,
    /// By position and lane value: its set's number, from 1, or 0.
    numbers: [[u8; 256]; LANES],
    made: u8,
}

impl LetterSets {
    #[inline(always)]
    fn new(words: &[Signature], letters: usize) -> Result<Self> {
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
    fn add_near<const N: usize>(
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
