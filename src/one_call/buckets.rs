//! The fallback search: dearer to set up than chains, but linear on any list.
//!
//! A bucket holds the words that agree everywhere but at one position. Visiting a word reaches all
//! of each of its buckets, and reached words are unlinked, so no bucket is walked twice. Unlinking
//! would hide one end of the search from the other, so this search runs from `begin` alone.

use super::candidates::Candidates;
use crate::error::Result;
use crate::hash::{self, Hasher};
use crate::word::{Entry, Id};
use crate::{memory, moves};

const CHAIN_END: Id = Id::MAX;

pub fn ladder_length(words: &Candidates<impl Entry>, hasher: Hasher) -> Result<usize> {
    let mut buckets = Buckets::new(words, hasher)?;
    let mut reached = memory::filled(false, words.len())?;
    let mut queue = memory::with_capacity(words.len())?;
    reached[words.begin as usize] = true;
    queue.push(words.begin);

    let (mut visited, mut length) = (0, 1);
    while visited < queue.len() {
        let level = visited..queue.len();
        (visited, length) = (level.end, length + 1);
        for at in level {
            let text = words.text(queue[at])?;
            for (column, hash) in bucket_hashes(&text, &buckets.varies, hasher) {
                buckets.columns[column].unlink_where(hash, |other, alike| {
                    let reached = &mut reached[other as usize];
                    if !*reached && alike && moves::is_replacement(&text, &words.text(other)?) {
                        *reached = true;
                        queue.push(other);
                    }
                    Ok(*reached)
                })?;
            }
            if reached[words.end as usize] {
                return Ok(length);
            }
        }
    }
    Ok(0)
}

struct Buckets {
    /// By position. Where all words agree there can be no move, and no column is kept.
    varies: Vec<bool>,
    columns: Vec<Column>,
}

impl Buckets {
    fn new(words: &Candidates<impl Entry>, hasher: Hasher) -> Result<Self> {
        let ids = 0..words.len() as Id;
        let begin = words.text(words.begin)?;
        let mut varies = memory::filled(false, words.letters)?;
        for id in ids.clone() {
            for ((varies, a), b) in
                varies.iter_mut().zip(begin.chars()).zip(words.text(id)?.chars())
            {
                *varies |= a != b;
            }
        }
        let mut columns = Vec::new();
        for _ in varies.iter().filter(|&&varies| varies) {
            memory::push(&mut columns, Column::new(words.len())?)?;
        }
        for id in ids {
            for (column, hash) in bucket_hashes(&words.text(id)?, &varies, hasher) {
                columns[column].link(hash, id);
            }
        }
        Ok(Self { varies, columns })
    }
}

/// For each column, the hash of the word without its letter there.
fn bucket_hashes(
    word: &str,
    varies: &[bool],
    hasher: Hasher,
) -> impl Iterator<Item = (usize, u64)> {
    let letters = word.chars().zip(varies).filter_map(|(letter, &varies)| varies.then_some(letter));
    let whole = hasher.letters(letters.clone());
    letters.enumerate().map(move |(at, letter)| (at, whole.wrapping_sub(hasher.letter(at, letter))))
}

/// The buckets of one position, as hash chains. Several buckets may share a chain.
struct Column {
    heads: Vec<Id>,
    next: Vec<Id>,
    /// More bits of each word's hash, which spare most comparisons between buckets.
    tags: Vec<u8>,
}

impl Column {
    fn new(words: usize) -> Result<Self> {
        Ok(Self {
            heads: memory::filled(CHAIN_END, words.div_ceil(2))?,
            next: memory::filled(CHAIN_END, words)?,
            tags: memory::filled(0, words)?,
        })
    }

    fn slot_and_tag(&self, hash: u64) -> (usize, u8) {
        (hash::slot(hash, self.heads.len()), (hash >> 24) as u8)
    }

    fn link(&mut self, hash: u64, id: Id) {
        let (slot, tag) = self.slot_and_tag(hash);
        self.tags[id as usize] = tag;
        self.next[id as usize] = std::mem::replace(&mut self.heads[slot], id);
    }

    /// Shows `is_done` each word in the chain of `hash`, and whether its tag matches.
    fn unlink_where(
        &mut self,
        hash: u64,
        mut is_done: impl FnMut(Id, bool) -> Result<bool>,
    ) -> Result<()> {
        let (slot, tag) = self.slot_and_tag(hash);
        let mut id = std::mem::replace(&mut self.heads[slot], CHAIN_END);
        while let Some(&next) = self.next.get(id as usize) {
            if !is_done(id, self.tags[id as usize] == tag)? {
                self.next[id as usize] = std::mem::replace(&mut self.heads[slot], id);
            }
            id = next;
        }
        Ok(())
    }
}
