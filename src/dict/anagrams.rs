//! Finds, among words of one length, those made of the same letters.

use super::lexicon::Lexicon;
use super::rows::Rows;
use crate::error::Result;
use crate::graph::Links;
use crate::word::Id;
use crate::{memory, moves};

#[derive(Default)]
pub struct Anagrams {
    /// The words in order of their sorted letters, which puts anagrams side by side.
    words: Vec<Id>,
}

impl Anagrams {
    /// Adds every rearrangement between the words of `rows` to `links`.
    pub fn new(mut rows: Rows, links: &mut Links) -> Result<Self> {
        rows.sort_each_row();
        let mut order = memory::collect(rows.numbers())?;
        order.sort_unstable_by_key(|&row| rows.row(row));
        let word = |&row: &u32| rows.word(row);
        for group in order.chunk_by(|&a, &b| rows.row(a) == rows.row(b)) {
            links.join_all(group.iter().map(word))?;
        }
        Ok(Self { words: memory::collect(order.iter().map(word))? })
    }

    /// The words with the letters of `key`, which has as many as they do.
    pub fn of(&self, key: &str, lexicon: &Lexicon) -> Result<&[Id]> {
        let wanted = moves::sorted_letters(key)?;
        let mut letters = memory::with_capacity(wanted.len())?;
        let mut compare = |id| {
            letters.clear();
            letters.extend(lexicon.key(id).chars());
            letters.sort_unstable();
            letters.cmp(&wanted)
        };
        let rest = &self.words[self.words.partition_point(|&id| compare(id).is_lt())..];
        Ok(&rest[..rest.partition_point(|&id| compare(id).is_eq())])
    }
}
