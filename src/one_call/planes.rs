//! The search for lists of moderate size. Its frontiers are sets of bits, made from the bit planes
//! in `letter_sets`, so meeting is an AND and nothing is hashed.

use std::ops::{BitAnd, BitOr};

use super::Stop;
use super::chunk::{CHUNK_WORDS, COLUMNS, Chunk, one_chunk_at_a_time};
use super::letter_sets::LetterSets;
use crate::bits::{PLACES, Places};
use crate::error::Result;
use crate::signature::Signature;
use crate::word::Id;
use crate::{memory, search};

/// A visit costs time in proportion to the list, so chains win on longer ones. Timed both ways,
/// planes were a tenth to a quarter faster on 14,000 English words, and slower on 22,000.
pub const MOST_WORDS: usize = 16_000;
/// About as long as the fallback takes on a list of copies. English needs 140 to 280 on average.
const MOST_VISITS: usize = 4096;
/// How many words are visited between looks for a meeting. 4 and 16 timed alike.
const VISITS_PER_LOOK: usize = 8;

with_widest_vectors!(
    /// The signatures hold their words whole, and those of the two ends differ.
    pub fn ladder_length(
        words: &[Signature],
        letters: usize,
        ends: [Id; 2],
    ) -> Result<usize, Stop> {
        at_any_width(words, letters, ends)
    }
);

/// Everything that this calls is inlined, and so is compiled for its caller's vector unit.
#[inline(always)]
pub fn at_any_width(words: &[Signature], letters: usize, ends: [Id; 2]) -> Result<usize, Stop> {
    // Signatures all agree in the lanes past their letters, so short words can count as longer.
    match letters {
        // JavaScript spends longer copying the list than searching it, so one size is enough.
        _ if cfg!(target_family = "wasm") => with_lanes::<8>(words, ends),
        ..=4 => with_lanes::<4>(words, ends),
        5 => with_lanes::<5>(words, ends),
        6 => with_lanes::<6>(words, ends),
        _ => with_lanes::<8>(words, ends),
    }
}

#[inline(always)]
fn with_lanes<const N: usize>(words: &[Signature], ends: [Id; 2]) -> Result<usize, Stop> {
    let sets = LetterSets::<N>::new(words)?;
    let set_of = |ids: &[Id]| {
        let mut set = memory::filled(Chunk::NONE, sets.chunks)?;
        for id in ids.iter().map(|&id| id as usize) {
            set[id / CHUNK_WORDS].0[id % COLUMNS] |= 1 << (id % CHUNK_WORDS / COLUMNS);
        }
        Ok::<_, Stop>(set)
    };
    let mut reached = set_of(&ends)?;
    // The last chunk's spare bits are no words.
    let in_last_chunk = words.len() - (sets.chunks - 1) * CHUNK_WORDS;
    for (column, bits) in reached[sets.chunks - 1].0.iter_mut().enumerate() {
        *bits |= u64::MAX.unbounded_shl(((in_last_chunk + COLUMNS - 1 - column) / COLUMNS) as u32);
    }
    let frontiers = [set_of(&ends[..1])?, set_of(&ends[1..])?];
    let next = set_of(&[])?;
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

struct Search<'a, const N: usize> {
    words: &'a [Signature],
    sets: LetterSets<N>,
    /// By either side.
    reached: Vec<Chunk>,
    frontiers: [Vec<Chunk>; 2],
    sizes: [usize; 2],
    /// Empty between levels.
    next: Vec<Chunk>,
    visits: usize,
}

impl<const N: usize> Search<'_, N> {
    /// Empties the side's frontier, and adds the words near it to `next`. Stops once that meets the
    /// other side's frontier.
    #[inline(always)]
    fn visit(&mut self, side: usize) -> Result<bool, Stop> {
        let [a, b] = &mut self.frontiers;
        let (frontier, far) = if side == 0 { (a, b) } else { (b, a) };
        let groups = frontier.chunks_mut(PLACES / COLUMNS);
        for (chunks, words) in groups.zip(self.words.chunks(64 * PLACES)) {
            let mut occupied = occupied_columns(chunks);
            while let Some(place) = Places(occupied).next() {
                let (chunk, column) = (place / COLUMNS, place % COLUMNS);
                let bits = &mut chunks[chunk].0[column];
                let word = chunk * CHUNK_WORDS + bits.trailing_zeros() as usize * COLUMNS + column;
                *bits &= *bits - 1;
                occupied ^= u64::from(*bits == 0) << place;
                self.sets.add_near(words[word], &mut self.next)?;
                self.visits += 1;
                if self.visits > MOST_VISITS {
                    return Err(Stop::OverBudget);
                }
                if self.visits.is_multiple_of(VISITS_PER_LOOK) && overlap(&self.next, far) {
                    return Ok(true);
                }
            }
        }
        Ok(overlap(&self.next, far))
    }
}

impl<const N: usize> search::Sides for Search<'_, N> {
    type Stop = Stop;

    #[inline(always)]
    fn frontier_size(&self, side: usize) -> usize {
        self.sizes[side]
    }

    #[inline(always)]
    fn advance(&mut self, side: usize) -> Result<bool, Stop> {
        if self.visit(side)? {
            return Ok(true);
        }
        let mut sizes = Chunk::NONE;
        for (next, reached) in self.next.iter_mut().zip(&mut self.reached) {
            one_chunk_at_a_time();
            *next = next.with(*reached, |next, reached| next & !reached);
            *reached = reached.with(*next, u64::bitor);
            sizes = sizes.with(*next, |size, next| size + u64::from(next.count_ones()));
        }
        self.sizes[side] = sizes.0.iter().sum::<u64>() as usize;
        std::mem::swap(&mut self.frontiers[side], &mut self.next);
        Ok(false)
    }
}

/// The places of the columns that hold any word. A branch for each would be mispredicted.
#[inline(always)]
fn occupied_columns(chunks: &[Chunk]) -> u64 {
    let mut places = Chunk::NONE;
    for chunk in chunks.iter().rev() {
        one_chunk_at_a_time();
        places = Chunk::of(|at| places.0[at] << COLUMNS | u64::from(chunk.0[at] != 0) << at);
    }
    places.union_of_columns()
}

#[inline(always)]
fn overlap(a: &[Chunk], b: &[Chunk]) -> bool {
    let mut shared = Chunk::NONE;
    for (a, b) in a.iter().zip(b) {
        one_chunk_at_a_time();
        shared = shared.with(a.with(*b, u64::bitand), u64::bitor);
    }
    shared.union_of_columns() != 0
}
