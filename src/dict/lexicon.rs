//! The dictionary's words: their spellings, their keys, and lookup.
//!
//! A word's *key* is its NFC form, folded unless case matters. Words are numbered in key order, so
//! comparing numbers compares words.

use hashbrown::HashTable;

use crate::error::{Error, Result, out_of_memory};
use crate::hash::Hasher;
use crate::memory;
use crate::word::{self, Id};

/// Where a word lies in the text: its spelling, a NUL, and its key if that is different.
#[derive(Clone, Copy)]
struct Span {
    start: usize,
    spelling_bytes: u16,
    key_offset: u16,
    key_bytes: u16,
    letters: u16,
}

impl Span {
    #[inline]
    fn spelling(self, text: &str) -> &str {
        &text[self.start..][..self.spelling_bytes.into()]
    }

    #[inline]
    fn key(self, text: &str) -> &str {
        let start = self.start + usize::from(self.key_offset);
        &text[start..start + usize::from(self.key_bytes)]
    }
}

/// Words in the order given, before duplicates are merged.
pub struct Draft {
    text: String,
    /// Each with its key's first bytes, which settle most comparisons without a look at the text.
    spans: Vec<(u64, Span)>,
}

impl Draft {
    pub fn with_capacity(words: usize) -> Result<Self> {
        Ok(Self { text: String::new(), spans: memory::with_capacity(words)? })
    }

    #[inline]
    pub fn add(&mut self, spelling: &str, key: &str) -> Result<()> {
        let key_offset = if std::ptr::eq(spelling, key) { 0 } else { spelling.len() + 1 };
        let span = Span {
            start: self.text.len(),
            spelling_bytes: spelling.len() as u16,
            key_offset: key_offset as u16,
            key_bytes: key.len() as u16,
            letters: if word::is_ascii(key.as_bytes()) { key.len() } else { key.chars().count() }
                as u16,
        };
        self.text.try_reserve(spelling.len() + 1 + key.len()).map_err(out_of_memory)?;
        self.text.push_str(spelling);
        self.text.push('\0');
        if key_offset != 0 {
            self.text.push_str(key);
        }
        let first_bytes = word::pack(&key.as_bytes()[..key.len().min(8)]).swap_bytes();
        memory::push(&mut self.spans, (first_bytes, span))
    }

    /// Keeps one spelling for each key that is not in `banned`, which is sorted.
    pub fn finish(self, banned: &[impl AsRef<str>], hasher: Hasher) -> Result<Lexicon> {
        let Self { text, spans: mut drafted } = self;
        let order = |a: &(u64, Span), b: &(u64, Span)| {
            a.0.cmp(&b.0).then_with(|| a.1.key(&text).cmp(b.1.key(&text)))
        };
        drafted.sort_unstable_by(order);

        let mut spans = memory::with_capacity(drafted.len())?;
        let preference =
            |span: &Span| (!word::has_uppercase(span.spelling(&text)), span.spelling(&text));
        for spellings in drafted.chunk_by(|a, b| order(a, b).is_eq()) {
            let preferred = spellings
                .iter()
                .map(|draft| draft.1)
                .max_by(|a, b| preference(a).cmp(&preference(b)));
            spans.extend(preferred.filter(|span| {
                banned.binary_search_by(|key| key.as_ref().cmp(span.key(&text))).is_err()
            }));
        }
        drop(drafted);

        let ids =
            IdTable::new(spans.len(), |id| hasher.bytes(spans[id as usize].key(&text).as_bytes()))?;
        Ok(Lexicon { text, spans, ids, hasher })
    }
}

pub struct Lexicon {
    text: String,
    spans: Vec<Span>,
    ids: IdTable,
    pub hasher: Hasher,
}

impl Lexicon {
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    pub fn ids(&self) -> std::ops::Range<Id> {
        0..self.spans.len() as Id
    }

    /// A NUL follows it in memory.
    #[inline]
    pub fn spelling(&self, id: Id) -> &str {
        self.spans[id as usize].spelling(&self.text)
    }

    #[inline]
    pub fn key(&self, id: Id) -> &str {
        self.spans[id as usize].key(&self.text)
    }

    #[inline]
    pub fn letters(&self, id: Id) -> usize {
        self.spans[id as usize].letters.into()
    }

    /// Whether the word has that many letters, where 0 stands for any number.
    pub fn has_letters(&self, id: Id, letters: usize) -> bool {
        letters == 0 || self.letters(id) == letters
    }

    #[inline]
    pub fn find(&self, key: &str) -> Option<Id> {
        self.ids.find(self.hasher.bytes(key.as_bytes()), |id| self.key(id) == key)
    }
}

/// Finds a word's number from a hash of the word.
pub struct IdTable(HashTable<Id>);

impl IdTable {
    #[inline]
    pub fn new(words: usize, hash: impl Fn(Id) -> u64) -> Result<Self> {
        let mut table = HashTable::new();
        table.try_reserve(words, |&id| hash(id)).map_err(|_| Error::Memory)?;
        for id in 0..words as Id {
            table.insert_unique(hash(id), id, |&id| hash(id));
        }
        Ok(Self(table))
    }

    #[inline]
    pub fn find(&self, hash: u64, is_match: impl Fn(Id) -> bool) -> Option<Id> {
        self.0.find(hash, |&id| is_match(id)).copied()
    }
}
