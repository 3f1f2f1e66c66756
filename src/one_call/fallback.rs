//! The search for any list at all: the dictionary's index and graph, without the rest of one.

use super::candidates::Candidates;
use crate::dict::{Rows, Thirds};
use crate::error::Result;
use crate::graph::{Graph, Meet};
use crate::hash::{Hasher, IdTable};
use crate::letters::Alphabet;
use crate::word::{Entry, Id};

/// Each stage frees the one before, which keeps the peak low.
pub fn ladder_length(words: Candidates<impl Entry>, hasher: Hasher) -> Result<usize> {
    let (rows, [begin, end]) = distinct_rows(words, hasher)?;
    let edges = Thirds::replacements(&rows, hasher)?;
    drop(rows);
    let graph = Graph::new(edges)?;
    Ok(Meet::new(&graph)?.length(&graph, &[begin], end))
}

/// With the rows of the two ends.
fn distinct_rows(mut words: Candidates<impl Entry>, hasher: Hasher) -> Result<(Rows, [Id; 2])> {
    let count = std::mem::take(&mut words.signatures).len();
    let (mut rows, mut ends) = (Rows::with_capacity(count, words.letters)?, [0; 2]);
    let mut seen = IdTable::with_capacity(count)?;
    let alphabet = Alphabet::new([].into_iter(), hasher)?;
    for id in 0..count as Id {
        let text = words.text(id)?;
        let hash = hasher.bytes(text.as_bytes());
        let row = match seen.find(hash, |row| rows.is(row, text.as_bytes(), &alphabet)) {
            Some(row) => row,
            None => {
                let row = rows.numbers().end;
                rows.push(text.as_bytes(), &alphabet);
                seen.insert(hash, row);
                row
            }
        };
        for (end, wanted) in ends.iter_mut().zip([words.begin, words.end]) {
            if id == wanted {
                *end = row;
            }
        }
    }
    Ok((rows, ends))
}
