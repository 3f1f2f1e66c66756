//! Lookup, neighbours and ladders.

use std::borrow::Cow;
use std::slice;

use super::Dict;
use crate::error::Result;
use crate::graph::{Routes, Scratch};
use crate::list::Words;
use crate::memory;
use crate::word::{self, Id};

/// The first word of a ladder.
pub enum Begin<'a> {
    Listed(Id),
    /// A search starts from its neighbours, and its spelling is put in front of what that finds.
    Unlisted {
        spelling: Cow<'a, str>,
        neighbors: Vec<Id>,
    },
}

impl Begin<'_> {
    fn firsts(&self) -> &[Id] {
        match self {
            Self::Listed(id) => slice::from_ref(id),
            Self::Unlisted { neighbors, .. } => neighbors,
        }
    }

    pub fn unlisted(&self) -> Option<&str> {
        match self {
            Self::Listed(_) => None,
            Self::Unlisted { spelling, .. } => Some(spelling),
        }
    }
}

impl Dict {
    #[inline]
    pub fn find(&self, word: &[u8]) -> Result<Option<Id>> {
        Ok(self.lexicon.find(&self.rules.key_of(word)?))
    }

    pub fn ladder_length(&self, begin: &[u8], end: &[u8]) -> Result<usize> {
        let Some((begin, end)) = self.connected_ends(begin, end)? else {
            return Ok(0);
        };
        let length =
            self.with_scratch(|scratch| Ok(scratch.length(&self.graph, begin.firsts(), end)))?;
        Ok(length + usize::from(begin.unlisted().is_some()))
    }

    pub fn ladder(&self, begin: &[u8], end: &[u8]) -> Result<Option<Words>> {
        self.routes(begin, end)?
            .map(|(begin, routes)| self.most_familiar(begin.unlisted(), &routes))
            .transpose()
    }

    pub fn neighbors(&self, word: &[u8]) -> Result<Option<Words>> {
        if word.is_empty() {
            return Ok(None);
        }
        let key = self.rules.key_of(word)?;
        let neighbors = match self.lexicon.find(&key) {
            Some(id) => {
                let mut neighbors = memory::collect(self.graph.neighbors(id))?;
                neighbors.sort_unstable();
                neighbors
            }
            None => self.index.neighbors(&key, &self.lexicon)?,
        };
        (!neighbors.is_empty()).then(|| self.spell(None, &neighbors)).transpose()
    }

    pub fn routes<'a>(&self, begin: &'a [u8], end: &[u8]) -> Result<Option<(Begin<'a>, Routes)>> {
        let Some((begin, end)) = self.connected_ends(begin, end)? else {
            return Ok(None);
        };
        let routes =
            self.with_scratch(|scratch| scratch.routes(&self.graph, begin.firsts(), end))?;
        Ok(routes.map(|routes| (begin, routes)))
    }

    pub fn most_familiar(&self, unlisted: Option<&str>, routes: &Routes) -> Result<Words> {
        self.spell(unlisted, &self.familiarity.best_ladder(routes)?)
    }

    #[inline]
    pub fn with_scratch<T>(&self, query: impl FnOnce(&mut Scratch) -> Result<T>) -> Result<T> {
        self.scratch.with(&self.graph, query)
    }

    /// `None` if there is no ladder, which takes no search to tell.
    #[inline]
    fn connected_ends<'a>(&self, begin: &'a [u8], end: &[u8]) -> Result<Option<(Begin<'a>, Id)>> {
        if begin.is_empty() || end.is_empty() {
            return Ok(None);
        }
        let spelling = word::normalize(begin)?;
        let Some(end) = self.find(end)? else {
            return Ok(None);
        };
        let is_connected =
            |&word: &Id| self.components[word as usize] == self.components[end as usize];
        let key = self.rules.key(Cow::Borrowed(&spelling))?;
        if let Some(id) = self.lexicon.find(&key) {
            return Ok(is_connected(&id).then_some((Begin::Listed(id), end)));
        }
        let mut neighbors = self.index.neighbors(&key, &self.lexicon)?;
        neighbors.retain(is_connected);
        Ok((!neighbors.is_empty()).then_some((Begin::Unlisted { spelling, neighbors }, end)))
    }

    fn spell(&self, unlisted: Option<&str>, words: &[Id]) -> Result<Words> {
        Words::collect(
            unlisted.into_iter().chain(words.iter().map(|&id| self.lexicon.spelling(id))),
        )
    }
}
