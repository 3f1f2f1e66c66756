//! Lookup, neighbours and shortest ladders.

use std::ffi::CStr;

use super::{Dictionary, Ends};
use crate::error::Result;
use crate::failure::{Failure, Notice};
use crate::graph::{Routes, Trip};
use crate::letters::key;
use crate::list::Words;
use crate::memory;
use crate::word::Id;

impl Dictionary {
    /// The warning from building, if any: no word is left, most entries of a list end in white
    /// space, or no common word is in the dictionary.
    pub fn warning(&self) -> Option<&Notice> {
        self.warning.as_ref()
    }

    /// How many words there are.
    pub fn len(&self) -> usize {
        self.lexicon.len()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The word at `index` in word order.
    pub fn get(&self, index: usize) -> Option<&str> {
        (index < self.len()).then(|| self.spelling(index as Id))
    }

    /// [`Self::get`] for passing to C, without a copy.
    #[doc(hidden)]
    pub fn get_c_str(&self, index: usize) -> Option<&CStr> {
        (index < self.len()).then(|| self.lexicon.c_spelling(index as Id))
    }

    /// The index of `word`, if it is in the dictionary.
    pub fn find(&self, word: impl AsRef<[u8]>) -> Result<Option<usize>, Failure> {
        Ok(self.id_of(word.as_ref())?.map(|id| id as usize))
    }

    /// Whether `word` is in the dictionary.
    pub fn contains(&self, word: impl AsRef<[u8]>) -> Result<bool, Failure> {
        Ok(self.find(word)?.is_some())
    }

    /// The common words, commonest first and then in word order.
    pub fn common(&self) -> Result<Words, Failure> {
        let common = self.familiarity.commonest_first(self.ids())?;
        Ok(Words::collect(common.iter().map(|&id| self.spelling(id)))?)
    }

    /// The letters of any word as this dictionary counts them: a game's tiles.
    pub fn letters(&self, word: impl AsRef<[u8]>) -> Result<Words, Failure> {
        let mut letters = Words::default();
        for letter in key::letters(&self.key_of(word.as_ref())?) {
            letters.push(&memory::string(key::scalars(letter), letter.len())?)?;
        }
        Ok(letters)
    }

    /// The words one move from `word`, which need not be listed, in word order.
    pub fn neighbors(&self, word: impl AsRef<[u8]>) -> Result<Words, Failure> {
        let mut neighbors = self.neighbor_ids(word.as_ref())?;
        neighbors.sort_unstable();
        Ok(Words::collect(neighbors.iter().map(|&id| self.spelling(id)))?)
    }

    /// The number of words in a shortest ladder, or 0 if there is none. `begin` need not be listed.
    #[inline]
    pub fn ladder_length(
        &self,
        begin: impl AsRef<[u8]>,
        end: impl AsRef<[u8]>,
    ) -> Result<usize, Failure> {
        let Some(ends) = Ends::find(self, begin.as_ref(), end.as_ref())? else {
            return Ok(0);
        };
        let (firsts, last) = (ends.firsts(), ends.last());
        let listed = match self.tables.length(self.components[last as usize], firsts, last) {
            Some(length) => length,
            None => {
                self.with_scratch(|scratch| Ok(scratch.meet.length(&self.graph, firsts, last)))?
            }
        };
        Ok(ends.length(listed))
    }

    /// The most familiar of the shortest ladders: the one with the fewest uncommon words, then the
    /// least sum of positions in `common`, then the first in word order.
    ///
    /// It may pass through any word, however rare or crude. To show a player a ladder of common
    /// words, ask for a [hint](Self::hint) from the first word.
    pub fn ladder(
        &self,
        begin: impl AsRef<[u8]>,
        end: impl AsRef<[u8]>,
    ) -> Result<Option<Words>, Failure> {
        let Some(ends) = Ends::find(self, begin.as_ref(), end.as_ref())? else {
            return Ok(None);
        };
        Ok(self.most_familiar(&ends, &Trip::open(ends.firsts(), ends.last()))?)
    }

    /// One number for each word, in word order. Words joined by a ladder share a number, and the
    /// numbers count from 0 in order of first word.
    pub fn components(&self) -> &[u32] {
        &self.components
    }

    /// For each word in word order, the length of a shortest ladder from it to `end`, or 0.
    pub fn lengths_to(&self, end: impl AsRef<[u8]>) -> Result<Vec<u32>, Failure> {
        let end = self.id_of(end.as_ref())?;
        Ok(self.with_scratch(|scratch| {
            scratch.from_end.sweep(&self.graph, end.as_slice());
            scratch.from_end.lengths(&self.graph)
        })?)
    }

    /// In no particular order.
    pub(crate) fn neighbor_ids(&self, word: &[u8]) -> Result<Vec<Id>> {
        let key = self.key_of(word)?;
        match self.id_of_key(&key) {
            Some(id) => memory::collect(self.graph.neighbors(id)),
            None if key.is_empty() => Ok(Vec::new()),
            None => self.index.neighbors(&key, &self.lexicon),
        }
    }

    pub(crate) fn routes(&self, trip: &Trip) -> Result<Option<Routes>> {
        self.with_scratch(|scratch| scratch.routes(&self.graph, trip))
    }

    pub(crate) fn most_familiar(&self, ends: &Ends, trip: &Trip) -> Result<Option<Words>> {
        let spell = |routes| ends.spell(self, &self.familiarity.best_ladder(&routes)?);
        self.routes(trip)?.map(spell).transpose()
    }
}
