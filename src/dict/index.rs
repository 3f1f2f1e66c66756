//! Finds moves from the letters of words: all of them while building, and later those of a word
//! that is not listed, and so is not in the graph.

use super::anagrams::Anagrams;
use super::lexicon::Lexicon;
use super::removals::Removals;
use super::rows::Rows;
use super::thirds::Thirds;
use crate::error::Result;
use crate::graph::Links;
use crate::memory;
use crate::moves::Moves;
use crate::word::Id;

pub struct Index {
    moves: Moves,
    by_length: Vec<(Thirds, Anagrams)>,
    removals: Option<Removals>,
}

impl Index {
    /// Adds every move between two words to `links`.
    pub fn new(lexicon: &Lexicon, moves: Moves, links: &mut Links) -> Result<Self> {
        let most_letters = lexicon.ids().map(|id| lexicon.letters(id)).max().unwrap_or(0);
        let mut members_by_length = memory::filled(Vec::new(), most_letters + 1)?;
        for id in lexicon.ids() {
            memory::push(&mut members_by_length[lexicon.letters(id)], id)?;
        }

        let mut by_length = memory::with_capacity(most_letters + 1)?;
        for (letters, members) in members_by_length.into_iter().enumerate() {
            let rows = Rows::new(members, letters, lexicon)?;
            let thirds = Thirds::new(&rows, lexicon.hasher, links)?;
            let anagrams = if moves.anagram && letters > 1 {
                Anagrams::new(rows, links)?
            } else {
                Anagrams::default()
            };
            by_length.push((thirds, anagrams));
        }
        let removals = moves.add_remove.then(|| Removals::new(lexicon)).transpose()?;
        if let Some(removals) = &removals {
            for id in lexicon.ids() {
                removals
                    .of(lexicon.key(id), lexicon)
                    .try_for_each(|shorter| links.join(id, shorter))?;
            }
        }
        Ok(Self { moves, by_length, removals })
    }

    /// The neighbours of a key that is not in `lexicon`, in word order.
    pub fn neighbors(&self, key: &str, lexicon: &Lexicon) -> Result<Vec<Id>> {
        let letters = memory::collect(key.chars())?;
        let mut near = Vec::new();
        for length in letters.len()..=letters.len() + usize::from(self.moves.add_remove) {
            if let Some((thirds, _)) = self.by_length.get(length) {
                thirds.near(&letters, &mut near)?;
            }
        }
        near.sort_unstable();
        near.dedup();
        near.retain(|&id| self.moves.is_edit(key, lexicon.key(id)));

        if let Some(removals) = &self.removals {
            removals.of(key, lexicon).try_for_each(|shorter| memory::push(&mut near, shorter))?;
        }
        if self.moves.anagram
            && let Some((_, anagrams)) = self.by_length.get(letters.len())
        {
            memory::extend(&mut near, anagrams.of(key, lexicon)?)?;
        }
        near.sort_unstable();
        Ok(near)
    }
}
