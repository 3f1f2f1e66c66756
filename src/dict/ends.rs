//! The two ends of a query, looked up once.
//!
//! The graph knows only listed words. So a search from an unlisted word starts at that word's
//! neighbours, and the word is put in front of whatever the search finds.

use std::borrow::Cow;
use std::slice;

use super::Dictionary;
use crate::error::Result;
use crate::list::Words;
use crate::word::{self, Id};

/// Two words that some ladder joins.
pub struct Ends<'a> {
    begin: Begin<'a>,
    end: Id,
}

enum Begin<'a> {
    Listed(Id),
    Unlisted { spelling: Cow<'a, str>, neighbors: Vec<Id> },
}

impl<'a> Ends<'a> {
    pub fn listed(begin: Id, end: Id) -> Self {
        Self { begin: Begin::Listed(begin), end }
    }

    /// `None` if there is no ladder, which takes no search to tell.
    #[inline]
    pub fn find(dict: &Dictionary, begin: &'a [u8], end: &[u8]) -> Result<Option<Self>> {
        let (first, last) = (dict.key_of(begin), dict.key_of(end));
        // An empty word answers first, whatever is wrong with the other.
        if [&first, &last].iter().any(|key| key.as_ref().is_ok_and(|key| key.is_empty())) {
            return Ok(None);
        }
        let first = first?;
        let Some(end) = dict.id_of_key(&last?) else {
            return Ok(None);
        };
        let is_connected =
            |&word: &Id| dict.components[word as usize] == dict.components[end as usize];
        if let Some(id) = dict.id_of_key(&first) {
            return Ok(is_connected(&id).then_some(Self::listed(id, end)));
        }
        let mut neighbors = dict.index.neighbors(&first, &dict.lexicon)?;
        neighbors.retain(is_connected);
        if neighbors.is_empty() {
            return Ok(None);
        }
        Ok(Some(Self {
            begin: Begin::Unlisted { spelling: word::normalize(begin)?, neighbors },
            end,
        }))
    }

    /// The listed words that a ladder can start with, in word order.
    pub fn firsts(&self) -> &[Id] {
        match &self.begin {
            Begin::Listed(id) => slice::from_ref(id),
            Begin::Unlisted { neighbors, .. } => neighbors,
        }
    }

    pub fn last(&self) -> Id {
        self.end
    }

    pub fn includes(&self, word: Id) -> bool {
        word == self.end || matches!(self.begin, Begin::Listed(begin) if begin == word)
    }

    /// The word, if any, that goes in front of the listed ones.
    pub fn lead(&self) -> Option<&str> {
        match &self.begin {
            Begin::Listed(_) => None,
            Begin::Unlisted { spelling, .. } => Some(spelling),
        }
    }

    /// The length of a ladder with this many listed words.
    pub fn length(&self, listed: usize) -> usize {
        listed + usize::from(self.lead().is_some())
    }

    /// The ladder with these listed words.
    pub fn spell(&self, dict: &Dictionary, listed: &[Id]) -> Result<Words> {
        Words::collect(self.lead().into_iter().chain(listed.iter().map(|&id| dict.spelling(id))))
    }
}
