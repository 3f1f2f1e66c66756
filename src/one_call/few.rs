//! The search for short lists. It needs no index and no allocation: each word that it visits is
//! compared with every word of the list.
//!
//! A set of words is four numbers, its *columns*, with one bit for each word. Word 9 is bit 2 of
//! column 1, since 9 = 2 * 4 + 1. Four neighbouring words therefore have the same bit in each of
//! the columns, and the compiler can compare them as one vector. A tiny list has just one column.

use std::convert::Infallible;

use super::chunk::one_chunk_at_a_time;
use super::reader::{Block, Reader};
use crate::bits::{PLACES, Places};
use crate::error::Result;
use crate::search;
use crate::signature::Signature;
use crate::word::Entry;

pub const WIDE: usize = 4;
/// On longer lists, `planes` is faster.
const MOST_WORDS: usize = WIDE * PLACES;
/// Up to this many words, vectors cost more than they save, and so does clearing room for 256.
const TINY: usize = 24;

type Set<const COLUMNS: usize> = [u64; COLUMNS];
type Row<const COLUMNS: usize> = [Signature; COLUMNS];

/// `None` if the list is too long, or its signatures are not exact.
#[inline]
pub fn ladder_length(begin: &str, end: &str, list: &[impl Entry]) -> Result<Option<usize>> {
    match list.len() {
        // A web page has to download each size, and JavaScript spends longer copying the list.
        ..=TINY if !cfg!(target_family = "wasm") => {
            with_room::<TINY, 1>(begin, end, list, at_any_width)
        }
        ..=MOST_WORDS => with_room::<MOST_WORDS, WIDE>(begin, end, list, search),
        _ => Ok(None),
    }
}

fn with_room<const SIZE: usize, const COLUMNS: usize>(
    begin: &str,
    end: &str,
    list: &[impl Entry],
    search: impl Fn(&[Row<COLUMNS>], usize, Signature, Signature) -> usize,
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
    fn search(rows: &[Row<WIDE>], words: usize, begin: Signature, end: Signature) -> usize {
        at_any_width(rows, words, begin, end)
    }
);

/// `rows` holds `words` signatures, and then anything.
#[inline(always)]
pub fn at_any_width<const COLUMNS: usize>(
    rows: &[Row<COLUMNS>],
    words: usize,
    begin: Signature,
    end: Signature,
) -> usize {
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

struct Search<'a, const COLUMNS: usize> {
    rows: &'a [Row<COLUMNS>],
    unreached: Set<COLUMNS>,
    frontiers: [Set<COLUMNS>; 2],
}

impl<const COLUMNS: usize> search::Sides for Search<'_, COLUMNS> {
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
fn near<const COLUMNS: usize>(rows: &[Row<COLUMNS>], word: Signature) -> Set<COLUMNS> {
    match COLUMNS {
        1 => matching(rows, |other| other.is_near(word)),
        _ => matching(rows, |other| other.is_near_in_vectors(word)),
    }
}

#[inline(always)]
fn matching<const COLUMNS: usize>(
    rows: &[Row<COLUMNS>],
    passes: impl Fn(Signature) -> bool,
) -> Set<COLUMNS> {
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
fn both<const COLUMNS: usize>(a: Set<COLUMNS>, b: Set<COLUMNS>) -> Set<COLUMNS> {
    combined(a, b, |a, b| a & b)
}

#[inline(always)]
fn without<const COLUMNS: usize>(a: Set<COLUMNS>, b: Set<COLUMNS>) -> Set<COLUMNS> {
    combined(a, b, |a, b| a & !b)
}

#[inline(always)]
fn combined<const COLUMNS: usize>(
    mut a: Set<COLUMNS>,
    b: Set<COLUMNS>,
    operation: impl Fn(u64, u64) -> u64,
) -> Set<COLUMNS> {
    for (a, b) in a.iter_mut().zip(b) {
        *a = operation(*a, b);
    }
    a
}
