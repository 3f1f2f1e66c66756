//! The search for lists of moderate size. Its frontiers are sets of bits, made from the bit planes
//! in `letter_sets`, so meeting is an AND and nothing is hashed.

use std::ops::{BitAnd, BitOr};

use super::Stop;
use super::letter_sets::{CHUNK_WORDS, COLUMNS, Chunk, LetterSets, one_chunk_at_a_time};
use crate::bits::Places;
use crate::error::Result;
use crate::signature::Signature;
use crate::word::Id;
use crate::{memory, search};

/// A visit costs time in proportion to the list, so chains win on longer ones. Timed both ways,
/// planes were a sixth faster on 14,000 English words of one length, and slower on 22,000.
pub const MOST_WORDS: usize = 16_000;
/// About as long as the fallback takes on a list of copies. English needs 140 to 280 on average.
const MOST_VISITS: usize = 4096;
/// How many words are visited between looks for a meeting. 8 and 16 timed alike.
const VISITS_PER_LOOK: usize = 8;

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
