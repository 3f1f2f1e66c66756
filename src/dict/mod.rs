//! A prepared dictionary: built once, then asked from any number of threads.

mod anagrams;
mod bans;
mod build;
mod builder;
mod ends;
#[cfg(feature = "english")]
mod english;
mod familiar;
mod index;
mod iter;
mod lexicon;
mod query;
mod removals;
mod replacements;
mod rows;
mod thirds;

pub use builder::DictionaryBuilder;
pub use ends::Ends;
pub use familiar::Familiarity;
pub use iter::DictionaryIter;
pub use rows::Rows;
pub use thirds::Thirds;

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use crate::error::Result;
use crate::failure::{Failure, Notice};
use crate::graph::{Budget, Graph, Scratch, ScratchPool, Tables};
use crate::letters::Lettering;
use crate::list::Given;
use crate::memory;
use crate::word::Id;
use index::Index;
use lexicon::Lexicon;

/// A word list prepared for many questions, from any number of threads at once.
///
/// Case is ignored unless the [builder](Self::builder) says otherwise. Words come back in NFC,
/// spelled as in the list. *Word order* compares letter by letter, and letters by their code
/// points. No answer depends on the order in which the words were given.
///
/// A query fails with [`Error::Encoding`](crate::Error::Encoding) for a word that is not UTF-8, and
/// [`Error::Limit`](crate::Error::Limit) for one that is too long. An empty word is in no ladder.
pub struct Dictionary {
    lettering: Lettering,
    lexicon: Lexicon,
    index: Index,
    graph: Graph,
    familiarity: Familiarity,
    /// By word. Words joined by a ladder share a number; numbers count up in order of first word.
    components: Vec<u32>,
    /// By word. Working them out for each puzzle would take longer than its search.
    fingerprints: Vec<u64>,
    tables: Tables,
    scratch: ScratchPool,
    max_steps: usize,
    warning: Option<Notice>,
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Dictionary").field("len", &self.len()).finish_non_exhaustive()
    }
}

/// What games build on.
impl Dictionary {
    pub(crate) fn ids(&self) -> Range<Id> {
        self.lexicon.ids()
    }

    pub(crate) fn spelling(&self, word: Id) -> &str {
        self.lexicon.spelling(word)
    }

    #[inline]
    pub(crate) fn key(&self, word: Id) -> &[u8] {
        self.lexicon.key(word)
    }

    #[inline]
    pub(crate) fn key_of<'a>(&self, word: &'a [u8]) -> Result<Cow<'a, [u8]>> {
        self.lettering.key_of(word)
    }

    #[inline]
    pub(crate) fn id_of(&self, word: &[u8]) -> Result<Option<Id>> {
        Ok(self.id_of_key(&self.key_of(word)?))
    }

    #[inline]
    pub(crate) fn id_of_key(&self, key: &[u8]) -> Option<Id> {
        self.lexicon.find(key)
    }

    /// The words that a list such as `avoid` names, in word order.
    pub(crate) fn ids_to_avoid(&self, list: &Given) -> Result<Vec<Id>, Failure> {
        let mut ids = Vec::new();
        list.try_for_each_with_trimmed(|word| match self.id_of(word.as_bytes())? {
            Some(id) => memory::push(&mut ids, id),
            None => Ok(()),
        })?;
        ids.sort_unstable();
        Ok(ids)
    }

    /// The fingerprints and words with that many letters, where 0 is any number, shortest first.
    pub(crate) fn words_with_letters(&self, letters: u32) -> impl Iterator<Item = (u64, Id)> {
        self.index.words_with_letters(letters as usize)
    }

    /// Whether the word has that many letters, where 0 stands for any number.
    pub(crate) fn has_letters(&self, word: Id, letters: u32) -> bool {
        letters == 0 || self.lexicon.letters(word) == letters as usize
    }

    pub(crate) fn is_move(&self, from_key: &[u8], to_key: &[u8]) -> Result<bool> {
        self.index.moves().allow(from_key, to_key)
    }

    pub(crate) fn fingerprint(&self, word: Id) -> u64 {
        self.fingerprints[word as usize]
    }

    pub(crate) fn graph(&self) -> &Graph {
        &self.graph
    }

    pub(crate) fn familiarity(&self) -> &Familiarity {
        &self.familiarity
    }

    /// The steps that one call may take: `max_steps`, or `default` if that was not set.
    pub(crate) fn budget(&self, default: u64) -> Budget {
        Budget::new(if self.max_steps == 0 { default } else { self.max_steps as u64 })
    }

    #[inline]
    pub(crate) fn with_scratch<T>(
        &self,
        query: impl FnOnce(&mut Scratch) -> Result<T>,
    ) -> Result<T> {
        self.scratch.with(&self.graph, query)
    }

    #[cfg(test)]
    pub(crate) fn swap_graph(&mut self, graph: &mut Graph) {
        std::mem::swap(&mut self.graph, graph);
    }
}
