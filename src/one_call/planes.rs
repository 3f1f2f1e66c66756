//! The search for lists of moderate size: sets of words as bits, and nothing hashed.
//!
//! The signatures are transposed into *planes*, one for each of their bits, with one bit for each
//! word. The words with some letter at some position are then an AND of that position's planes or
//! their complements. A word's neighbours are those in all of its letters' sets but one, which a few
//! logical operations find for 256 words at a time.

use std::array;

use super::Stop;
use crate::bits::Places;
use crate::error::Result;
use crate::signature::{LANES, Signature};
use crate::word::Id;
use crate::{memory, search};

/// A visit costs time in proportion to the list, so chains win on longer ones.
pub const MOST_WORDS: usize = 12_000;
/// This many visits cost a third of what building a dictionary does. Searches between real words
/// take a few hundred.
const MOST_VISITS: usize = 4096;
/// Keeps the sets of letters within 32 bytes a word.
const MOST_SETS: usize = 255;
/// How many words are visited between looks for a meeting.
const VISITS_PER_LOOK: usize = 16;

/// Word `256 * chunk + 4 * bit + column` of a set is bit `bit` of `set[chunk][column]`. That order
/// lets the four columns be transposed side by side.
type Chunk = [u64; COLUMNS];
const COLUMNS: usize = 4;
const CHUNK_WORDS: usize = 64 * COLUMNS;

/// The signatures hold their words whole, and those of the two ends differ.
#[cfg_attr(not(baseline_only), multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt")))]
pub fn ladder_length(words: &[Signature], letters: usize, ends: [Id; 2]) -> Result<usize, Stop> {
    at_any_width(words, letters, ends)
}

/// Everything that this calls is inlined, and so is compiled for its caller's vector unit.
#[inline(always)]
pub fn at_any_width(words: &[Signature], letters: usize, ends: [Id; 2]) -> Result<usize, Stop> {
    let sets = LetterSets::new(words, letters)?;
    let set_of = |ids: &[usize]| {
        let mut set = memory::filled(Chunk::default(), sets.chunks)?;
        for id in ids {
            set[id / CHUNK_WORDS][id % COLUMNS] |= 1 << (id % CHUNK_WORDS / COLUMNS);
        }
        Ok::<_, Stop>(set)
    };
    let ends = ends.map(|id| id as usize);
    let (mut reached, next) = (set_of(&ends)?, set_of(&[])?);
    // The last chunk's spare bits are no words.
    for (column, bits) in reached[sets.chunks - 1].iter_mut().enumerate() {
        let used = (words.len() - (sets.chunks - 1) * CHUNK_WORDS + COLUMNS - 1 - column) / COLUMNS;
        *bits |= u64::MAX.unbounded_shl(used as u32);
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

impl search::Sides for Search<'_> {
    type Stop = Stop;

    #[inline(always)]
    fn frontier_size(&self, side: usize) -> usize {
        self.sizes[side]
    }

    #[inline(always)]
    fn advance(&mut self, side: usize) -> Result<bool, Stop> {
        let (frontier, far) = (&self.frontiers[side], &self.frontiers[1 - side]);
        self.next.fill(Chunk::default());
        for (at, &bits) in frontier.as_flattened().iter().enumerate() {
            for bit in Places(bits) {
                let word = self.words[at / COLUMNS * CHUNK_WORDS + bit * COLUMNS + at % COLUMNS];
                self.sets.add_neighbors(word, &mut self.next)?;
                self.visits += 1;
                if self.visits.is_multiple_of(VISITS_PER_LOOK) && overlap(&self.next, far) {
                    return Ok(true);
                }
                if self.visits > MOST_VISITS {
                    return Err(Stop::OverBudget);
                }
            }
        }
        if overlap(&self.next, far) {
            return Ok(true);
        }
        self.sizes[side] = 0;
        for (next, reached) in
            self.next.as_flattened_mut().iter_mut().zip(self.reached.as_flattened_mut())
        {
            (*next, *reached) = (*next & !*reached, *next | *reached);
            self.sizes[side] += next.count_ones() as usize;
        }
        std::mem::swap(&mut self.frontiers[side], &mut self.next);
        Ok(false)
    }
}

#[inline(always)]
fn overlap(a: &[Chunk], b: &[Chunk]) -> bool {
    a.as_flattened().iter().zip(b.as_flattened()).fold(0, |any, (a, b)| any | a & b) != 0
}

/// For each position and letter, the words that have it there. Each is made when first needed.
struct LetterSets {
    letters: usize,
    chunks: usize,
    /// The bits in which the signatures are not all alike. Only these have planes.
    varying: u64,
    planes: Vec<Chunk>,
    sets: Vec<Chunk>,
    /// By position and lane value: its set's number, from 1, or 0.
    numbers: [[u8; 256]; LANES],
}

impl LetterSets {
    #[inline(always)]
    fn new(words: &[Signature], letters: usize) -> Result<Self> {
        let chunks = words.len().div_ceil(CHUNK_WORDS);
        let varying = words.iter().fold(0, |varying, word| varying | word.0 ^ words[0].0);
        let mut planes = memory::filled(Chunk::default(), chunks * varying.count_ones() as usize)?;
        let mut rows = [Chunk::default(); 64];
        for (chunk, words) in words.chunks(CHUNK_WORDS).enumerate() {
            rows.as_flattened_mut().iter_mut().zip(words).for_each(|(slot, word)| *slot = word.0);
            transpose(&mut rows);
            for (plane, bit) in Places(varying).enumerate() {
                planes[plane * chunks + chunk] = rows[bit];
            }
        }
        let sets = memory::with_capacity(chunks * MOST_SETS.min(26 * letters))?;
        Ok(Self { letters, chunks, varying, planes, sets, numbers: [[0; 256]; LANES] })
    }

    /// Where in `sets` the set for a word's letter starts.
    #[inline(always)]
    fn start(&mut self, word: Signature, position: usize) -> Result<usize, Stop> {
        let letter = word.0.to_le_bytes()[position];
        if self.numbers[position][usize::from(letter)] == 0 {
            let start = self.sets.len();
            if start == MOST_SETS * self.chunks {
                return Err(Stop::OverBudget);
            }
            if self.sets.capacity() == start {
                let rest = MOST_SETS * self.chunks - start;
                self.sets.try_reserve_exact(rest).map_err(crate::error::out_of_memory)?;
            }
            self.sets.resize(start + self.chunks, [u64::MAX; COLUMNS]);
            let first_plane = (self.varying & Signature::lanes(0..position)).count_ones() as usize;
            let bits = Places(self.varying & Signature::lanes(position..position + 1));
            for (bit, plane) in bits.zip(first_plane..) {
                let flip = (word.0 >> bit & 1).wrapping_sub(1);
                let plane = &self.planes[plane * self.chunks..][..self.chunks];
                for (set, plane) in self.sets[start..].iter_mut().zip(plane) {
                    *set = array::from_fn(|column| set[column] & (plane[column] ^ flip));
                }
            }
            self.numbers[position][usize::from(letter)] = (start / self.chunks + 1) as u8;
        }
        Ok((usize::from(self.numbers[position][usize::from(letter)]) - 1) * self.chunks)
    }

    /// Adds the words that differ from `word` in at most one position.
    #[inline(always)]
    fn add_neighbors(&mut self, word: Signature, into: &mut [Chunk]) -> Result<(), Stop> {
        let mut starts = [0; LANES];
        for (position, start) in starts.iter_mut().enumerate().take(self.letters) {
            *start = self.start(word, position)?;
        }
        match self.letters {
            1 => add_near::<1>(&self.sets, &starts, into),
            2 => add_near::<2>(&self.sets, &starts, into),
            3 => add_near::<3>(&self.sets, &starts, into),
            4 => add_near::<4>(&self.sets, &starts, into),
            5 => add_near::<5>(&self.sets, &starts, into),
            6 => add_near::<6>(&self.sets, &starts, into),
            7 => add_near::<7>(&self.sets, &starts, into),
            _ => add_near::<8>(&self.sets, &starts, into),
        }
        Ok(())
    }
}

/// Adds the words that are in all of `N` sets, or all but one.
#[inline(always)]
fn add_near<const N: usize>(sets: &[Chunk], starts: &[usize; LANES], into: &mut [Chunk]) {
    let sets: [_; N] = array::from_fn(|position| &sets[starts[position]..][..into.len()]);
    for (chunk, into) in into.iter_mut().enumerate() {
        let (mut all, mut all_but_one) = ([u64::MAX; COLUMNS], [u64::MAX; COLUMNS]);
        for set in sets.map(|set| set[chunk]) {
            all_but_one = array::from_fn(|at| all_but_one[at] & set[at] | all[at]);
            all = array::from_fn(|at| all[at] & set[at]);
        }
        *into = array::from_fn(|at| into[at] | all_but_one[at]);
    }
}

/// In each column, swaps bit `b` of row `r` with bit `r` of row `b`.
#[inline(always)]
fn transpose(rows: &mut [Chunk; 64]) {
    /// Within each square of twice this side, swaps the two quarters that are off the diagonal.
    #[inline(always)]
    fn swap_quarters<const SIDE: usize>(rows: &mut [Chunk; 64]) {
        let low_halves = u64::MAX / ((1 << SIDE) + 1);
        for square in rows.chunks_exact_mut(2 * SIDE) {
            let (upper, lower) = square.split_at_mut(SIDE);
            for (upper, lower) in upper.as_flattened_mut().iter_mut().zip(lower.as_flattened_mut())
            {
                let change = (*upper >> SIDE ^ *lower) & low_halves;
                (*upper, *lower) = (*upper ^ change << SIDE, *lower ^ change);
            }
        }
    }
    swap_quarters::<32>(rows);
    swap_quarters::<16>(rows);
    swap_quarters::<8>(rows);
    swap_quarters::<4>(rows);
    swap_quarters::<2>(rows);
    swap_quarters::<1>(rows);
}
