//! The search for lists of moderate size. It keeps each frontier as a set with one bit for each
//! word, and gets a word's neighbours from `letter_sets`. The two ends have met when the AND of
//! their sets is not empty.
//!
//! A set is a row of *chunks* of 1,024 words, and a chunk is 16 *columns* of 64 bits. Words are
//! dealt across the columns like cards. Take word 2,100, which is 2 * 1,024 + 3 * 16 + 4:
//!
//! ```text
//! chunk    2100 / 1024        = 2
//! column   2100 % 16          = 4
//! bit      2100 % 1024 / 16   = 3
//! ```
//!
//! To list a frontier's words, the search takes four chunks at a time and numbers their 64 columns.
//! That number is a column's *place*. Word 2,100 is in place 2 * 16 + 4 = 36. One `u64` then says
//! which places hold any word, so the empty ones cost nothing.

use std::ops::{BitAnd, BitOr};

use super::Abandoned;
use super::chunk::{CHUNK_WORDS, COLUMNS, Chunk, one_chunk_at_a_time};
use super::letter_sets::LetterSets;
use crate::bits::{PLACES, Places};
use crate::error::Result;
use crate::signature::Signature;
use crate::word::Id;
use crate::{memory, search};

/// A visit costs time in proportion to the list, so chains are faster on a longer one.
pub const MOST_WORDS: usize = 16_000;
/// The budget. This many visits take about as long as the fallback would. English needs a few
/// hundred.
const MOST_VISITS: usize = 4096;
/// How many words are visited between looks for a meeting, since a look is a pass over two sets.
const VISITS_PER_LOOK: usize = 8;

with_widest_vectors!(
    /// The signatures are exact, and those of the two ends differ.
    pub fn ladder_length(
        words: &[Signature],
        letters: usize,
        ends: [Id; 2],
    ) -> Result<usize, Abandoned> {
        at_any_width(words, letters, ends)
    }
);

/// Everything that this calls is inlined, and so is compiled for its caller's vector unit.
#[inline(always)]
pub fn at_any_width(
    words: &[Signature],
    letters: usize,
    ends: [Id; 2],
) -> Result<usize, Abandoned> {
    // Signatures all agree in the lanes past their letters, so a word can count as a longer one.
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
fn with_lanes<const N: usize>(words: &[Signature], ends: [Id; 2]) -> Result<usize, Abandoned> {
    let sets = LetterSets::<N>::new(words)?;
    // An aligned allocation is slow, so one holds all four sets.
    let mut room = memory::filled(Chunk::NONE, 4 * sets.chunks)?;
    let (sides, rest) = room.split_at_mut(2 * sets.chunks);
    let (reached, next) = rest.split_at_mut(sets.chunks);
    let mut frontiers = <[_; 2]>::from(sides.split_at_mut(sets.chunks));
    for (frontier, id) in frontiers.iter_mut().zip(ends.map(|id| id as usize)) {
        for set in [&mut **frontier, &mut *reached] {
            set[id / CHUNK_WORDS].0[id % COLUMNS] |= 1 << (id % CHUNK_WORDS / COLUMNS);
        }
    }
    // The last chunk's spare bits stand for no word. Marking them as reached keeps them out.
    let in_last_chunk = words.len() - (sets.chunks - 1) * CHUNK_WORDS;
    for (column, bits) in reached[sets.chunks - 1].0.iter_mut().enumerate() {
        *bits |= u64::MAX.unbounded_shl(((in_last_chunk + COLUMNS - 1 - column) / COLUMNS) as u32);
    }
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
    reached: &'a mut [Chunk],
    frontiers: [&'a mut [Chunk]; 2],
    sizes: [usize; 2],
    /// Empty between levels.
    next: &'a mut [Chunk],
    visits: usize,
}

impl<const N: usize> Search<'_, N> {
    /// Empties the side's frontier, and adds the words near it to `next`. Stops once that meets the
    /// other side's frontier.
    #[inline(always)]
    fn visit(&mut self, side: usize) -> Result<bool, Abandoned> {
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
                self.sets.add_near(words[word], self.next)?;
                self.visits += 1;
                if self.visits > MOST_VISITS {
                    return Err(Abandoned::OverBudget);
                }
                if self.visits.is_multiple_of(VISITS_PER_LOOK) && overlap(self.next, far) {
                    return Ok(true);
                }
            }
        }
        Ok(overlap(self.next, far))
    }
}

impl<const N: usize> search::Sides for Search<'_, N> {
    type Abandoned = Abandoned;

    #[inline(always)]
    fn frontier_size(&self, side: usize) -> usize {
        self.sizes[side]
    }

    #[inline(always)]
    fn advance(&mut self, side: usize) -> Result<bool, Abandoned> {
        if self.visit(side)? {
            return Ok(true);
        }
        let mut sizes = Chunk::NONE;
        for (next, reached) in self.next.iter_mut().zip(&mut *self.reached) {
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
