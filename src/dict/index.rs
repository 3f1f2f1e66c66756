//! Finds moves from the letters of words: all of them while building, and later those of a word
//! that is not listed, and so is not in the graph.

use super::anagrams::Anagrams;
use super::lexicon::Lexicon;
use super::removals::Removals;
use super::rows::Rows;
use super::thirds::Thirds;
use crate::error::Result;
use crate::graph::Edges;
use crate::letters::Moves;
use crate::memory;
use crate::word::Id;

pub struct Index {
    moves: Moves,
    by_length: Vec<SameLength>,
    removals: Option<Removals>,
}

struct SameLength {
    /// By row.
    words: Vec<Id>,
    /// By row. A puzzle ranks every word of one length, so theirs are copied side by side.
    fingerprints: Vec<u64>,
    thirds: Thirds,
    anagrams: Anagrams,
}

impl Index {
    /// Adds every move between two words to `edges`.
    pub fn new(
        lexicon: &Lexicon,
        fingerprints: &[u64],
        moves: Moves,
        edges: &mut Edges,
    ) -> Result<Self> {
        let most_letters = lexicon.ids().map(|id| lexicon.letters(id)).max().unwrap_or(0);
        let mut words_by_length = memory::filled(Vec::new(), most_letters + 1)?;
        for id in lexicon.ids() {
            memory::push(&mut words_by_length[lexicon.letters(id)], id)?;
        }

        let mut by_length = memory::with_capacity(most_letters + 1)?;
        for (letters, words) in words_by_length.into_iter().enumerate() {
            let mut rows = Rows::with_capacity(words.len(), letters)?;
            words.iter().for_each(|&id| rows.push(lexicon.key(id), lexicon.alphabet()));
            let thirds = Thirds::new(&rows, |row| words[row as usize], lexicon.hasher(), edges)?;
            let anagrams = if moves.anagram && letters > 1 {
                Anagrams::new(rows, &words, edges)?
            } else {
                Anagrams::default()
            };
            let fingerprints = memory::collect(words.iter().map(|&id| fingerprints[id as usize]))?;
            by_length.push(SameLength { words, fingerprints, thirds, anagrams });
        }
        let removals = moves.add_remove.then(|| Removals::new(lexicon)).transpose()?;
        if let Some(removals) = &removals {
            for id in lexicon.ids() {
                removals
                    .of(lexicon.key(id), lexicon)
                    .try_for_each(|shorter| edges.join(id, shorter))?;
            }
        }
        Ok(Self { moves, by_length, removals })
    }

    /// Each with its fingerprint. 0 stands for any number.
    pub fn words_with_letters(&self, letters: usize) -> impl Iterator<Item = (u64, Id)> {
        let lengths =
            self.by_length.iter().skip(letters).take(if letters == 0 { usize::MAX } else { 1 });
        lengths.flat_map(|same| same.fingerprints.iter().copied().zip(same.words.iter().copied()))
    }

    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The neighbours of a key that is not in `lexicon`, in word order.
    pub fn neighbors(&self, key: &[u8], lexicon: &Lexicon) -> Result<Vec<Id>> {
        let letters = memory::collect(lexicon.alphabet().numbers(key))?;
        let mut near = Vec::new();
        let lengths = self.by_length.iter().skip(letters.len());
        for SameLength { words, thirds, .. } in lengths.take(1 + usize::from(self.moves.add_remove))
        {
            let known = near.len();
            thirds.near(&letters, &mut near)?;
            near[known..].iter_mut().for_each(|row| *row = words[*row as usize]);
        }
        near.sort_unstable();
        near.dedup();
        near.retain(|&id| self.moves.is_edit(key, lexicon.key(id)));

        if let Some(removals) = &self.removals {
            removals.of(key, lexicon).try_for_each(|shorter| memory::push(&mut near, shorter))?;
        }
        if self.moves.anagram
            && let Some(same_length) = self.by_length.get(letters.len())
        {
            memory::extend(&mut near, same_length.anagrams.of(letters, lexicon)?)?;
        }
        near.sort_unstable();
        Ok(near)
    }
}
