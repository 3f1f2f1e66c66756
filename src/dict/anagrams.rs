//! Finds, among words of one length, those made of the same letters.

use super::lexicon::Lexicon;
use super::rows::Rows;
use crate::error::Result;
use crate::graph::Edges;
use crate::letters::Letter;
use crate::memory;
use crate::word::Id;

#[derive(Default)]
pub struct Anagrams {
    /// The words in order of their sorted letters, which puts anagrams side by side.
    words: Vec<Id>,
}

impl Anagrams {
    /// Adds to `edges` every rearrangement between `words`, whose letters are `rows`.
    pub fn new(mut rows: Rows, words: &[Id], edges: &mut Edges) -> Result<Self> {
        rows.sort_each_row();
        let mut order = memory::collect(rows.numbers())?;
        order.sort_unstable_by_key(|&row| rows.row(row));
        let word = |&row: &u32| words[row as usize];
        for group in order.chunk_by(|&a, &b| rows.row(a) == rows.row(b)) {
            edges.join_all(group.iter().map(word))?;
        }
        Ok(Self { words: memory::collect(order.iter().map(word))? })
    }

    /// The words with the letters of `word`, which has as many as they do.
    pub fn of(&self, mut word: Vec<Letter>, lexicon: &Lexicon) -> Result<&[Id]> {
        word.sort_unstable();
        let mut letters = memory::with_capacity(word.len())?;
        let mut compare = |id| {
            letters.clear();
            letters.extend(lexicon.alphabet().numbers(lexicon.key(id)));
            letters.sort_unstable();
            letters.cmp(&word)
        };
        let rest = &self.words[self.words.partition_point(|&id| compare(id).is_lt())..];
        Ok(&rest[..rest.partition_point(|&id| compare(id).is_eq())])
    }
}
