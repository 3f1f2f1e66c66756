//! The search for short lists. It needs no index and no allocation: each word that it visits is
//! compared with every word of the list.
//!
//! A set of words is four numbers, with one bit for each word. Word 9 is bit 2 of number 1, since
//! 9 = 2 * 4 + 1. Four neighbouring words therefore have the same bit in each of the four numbers,
//! and the compiler can compare them as one vector.

use std::convert::Infallible;

use super::chunk::one_chunk_at_a_time;
use super::reader::{Block, Reader};
use crate::bits::{PLACES, Places};
use crate::error::Result;
use crate::search;
use crate::signature::Signature;
use crate::word::Entry;

const COLUMNS: usize = 4;
/// On longer lists, `planes` is faster.
const MOST_WORDS: usize = COLUMNS * PLACES;
/// The room for a list has to be cleared first, which would be much of the time for a tiny one.
const TINY: usize = 16;

type Set = [u64; COLUMNS];
pub type Row = [Signature; COLUMNS];

/// `None` if the list is too long, or its signatures are not exact.
#[inline]
pub fn ladder_length(begin: &str, end: &str, list: &[impl Entry]) -> Result<Option<usize>> {
    match list.len() {
        // A web page has to download each size, and JavaScript spends longer copying the list.
        ..=TINY if !cfg!(target_family = "wasm") => with_room::<TINY>(begin, end, list),
        ..=MOST_WORDS => with_room::<MOST_WORDS>(begin, end, list),
        _ => Ok(None),
    }
}

fn with_room<const SIZE: usize>(
    begin: &str,
    end: &str,
    list: &[impl Entry],
) -> Result<Option<usize>> {
    let (mut reader, mut block) = (Reader::new(begin), Block::<SIZE>::EMPTY);
    if !reader.is_exact() {
        return Ok(None);
    }
    let found = reader.read(list, 0, &mut block)?;
    let (Some(begin), Some(end)) = (reader.signature(begin), reader.signature(end)) else {
        return Ok(Some(0));
    };
    let rows = &block.signatures.as_chunks().0[..found.div_ceil(COLUMNS)];
    Ok(reader.is_exact().then(|| search(rows, found, begin, end)))
}

with_avx2!(
    fn search(rows: &[Row], words: usize, begin: Signature, end: Signature) -> usize {
        at_any_width(rows, words, begin, end)
    }
);

/// `rows` holds `words` signatures, and then anything.
#[inline(always)]
pub fn at_any_width(rows: &[Row], words: usize, begin: Signature, end: Signature) -> usize {
    let mut listed = [0; COLUMNS];
    for (column, bits) in listed.iter_mut().enumerate() {
        *bits = !u64::MAX.unbounded_shl(((words + COLUMNS - 1 - column) / COLUMNS) as u32);
    }
    let goal = both(matching(rows, |word| word == end), listed);
    if goal == [0; COLUMNS] || begin == end {
        return usize::from(goal != [0; COLUMNS]);
    }
    // `begin` may not be listed, so its side starts from the words that can come second.
    let seconds = both(near(rows, begin), listed);
    if both(seconds, goal) != [0; COLUMNS] {
        return 2;
    }
    let unreached = without(without(listed, seconds), goal);
    let Ok(length) = search::shortest(&mut Search { rows, unreached, frontiers: [seconds, goal] });
    length + usize::from(length > 0)
}

struct Search<'a> {
    rows: &'a [Row],
    unreached: Set,
    frontiers: [Set; 2],
}

impl search::Sides for Search<'_> {
    type Abandoned = Infallible;

    #[inline(always)]
    fn frontier_size(&self, side: usize) -> usize {
        self.frontiers[side].iter().map(|bits| bits.count_ones() as usize).sum()
    }

    #[inline(always)]
    fn advance(&mut self, side: usize) -> Result<bool, Infallible> {
        let mut next = [0; COLUMNS];
        for (column, bits) in self.frontiers[side].into_iter().enumerate() {
            for row in Places(bits) {
                let near = near(self.rows, self.rows[row][column]);
                if both(near, self.frontiers[1 - side]) != [0; COLUMNS] {
                    return Ok(true);
                }
                next = combined(next, near, |a, b| a | b);
            }
        }
        self.frontiers[side] = both(next, self.unreached);
        self.unreached = without(self.unreached, next);
        Ok(false)
    }
}

#[inline(always)]
fn near(rows: &[Row], word: Signature) -> Set {
    matching(rows, |other| other.is_near_in_vectors(word))
}

#[inline(always)]
fn matching(rows: &[Row], passes: impl Fn(Signature) -> bool) -> Set {
    let mut set = [0; COLUMNS];
    for row in rows.iter().rev() {
        one_chunk_at_a_time();
        for (bits, &word) in set.iter_mut().zip(row) {
            *bits = 2 * *bits + u64::from(passes(word));
        }
    }
    set
}

#[inline(always)]
fn both(a: Set, b: Set) -> Set {
    combined(a, b, |a, b| a & b)
}

#[inline(always)]
fn without(a: Set, b: Set) -> Set {
    combined(a, b, |a, b| a & !b)
}

#[inline(always)]
fn combined(a: Set, b: Set, operation: impl Fn(u64, u64) -> u64) -> Set {
    [operation(a[0], b[0]), operation(a[1], b[1]), operation(a[2], b[2]), operation(a[3], b[3])]
}
