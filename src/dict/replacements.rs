//! Links the replacements within a set of words that agree outside some *open* positions.
//!
//! The set comes from a hash, so a few of its words may not agree. A pair that differs outside the
//! open positions is left to its own set, and so is linked once.

use std::ops::Range;

use super::rows::Rows;
use crate::bits;
use crate::error::Result;
use crate::graph::{LARGEST_FLAT_GROUP, Links};
use crate::signature::Signature;

/// The most words in a set with more than one position open.
pub const LARGEST_SET: usize = 32;

/// All pairs of places in a set, those among the first few places first. One loop over these
/// mispredicts less than two nested loops.
const PAIRS: [[u8; 2]; pairs_among(LARGEST_SET)] = {
    let (mut pairs, mut index) = ([[1, 0]; pairs_among(LARGEST_SET)], 1);
    while index < pairs.len() {
        let [a, b] = pairs[index - 1];
        pairs[index] = if b + 1 < a { [a, b + 1] } else { [a + 1, 0] };
        index += 1;
    }
    pairs
};

const fn pairs_among(count: usize) -> usize {
    count * count.saturating_sub(1) / 2
}

#[inline]
pub fn link(set: &mut [u32], open: &Range<usize>, rows: &Rows, links: &mut Links) -> Result<()> {
    if open.len() == 1 && set.len() > LARGEST_FLAT_GROUP {
        link_groups(set, open.start, rows, links)
    } else {
        link_pairs(set, open, rows, links)
    }
}

#[inline]
fn link_pairs(set: &[u32], open: &Range<usize>, rows: &Rows, links: &mut Links) -> Result<()> {
    let mut signatures = [Signature::default(); LARGEST_SET];
    for (signature, &row) in signatures.iter_mut().zip(set) {
        *signature = rows.signatures[row as usize];
    }
    let signature = |place: u8| signatures[usize::from(place) % LARGEST_SET];
    for pairs in PAIRS[..pairs_among(set.len())].chunks(bits::PLACES) {
        for near in bits::matching(pairs.iter(), |&[a, b]| signature(a).is_near(signature(b))) {
            let [a, b] = pairs[near].map(|place| set[usize::from(place)]);
            if rows.only_difference(a, b).is_some_and(|position| open.contains(&position)) {
                links.join(rows.word(a), rows.word(b))?;
            }
        }
    }
    Ok(())
}

/// With one position open, the words that really agree are all neighbours of one another.
fn link_groups(set: &mut [u32], open: usize, rows: &Rows, links: &mut Links) -> Result<()> {
    let rest = |&row: &u32| (&rows.row(row)[..open], &rows.row(row)[open + 1..]);
    set.sort_unstable_by_key(rest);
    for group in set.chunk_by(|a, b| rest(a) == rest(b)) {
        links.join_all(group.iter().map(|&row| rows.word(row)))?;
    }
    Ok(())
}
