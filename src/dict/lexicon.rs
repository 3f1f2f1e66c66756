//! The dictionary's words: their spellings, their keys, and lookup.
//!
//! Words are numbered in key order, so comparing numbers compares words.

use std::cmp::Ordering;
use std::ffi::CStr;
use std::ops::Range;

use crate::bits::BitSet;
use crate::byte_strings::ByteStrings;
use crate::error::{Result, out_of_memory};
use crate::hash::{Hasher, IdTable};
use crate::letters::{Alphabet, Lettering, key};
use crate::memory;
use crate::word::{self, Id};

/// Where one word lies in a [`Store`].
#[derive(Clone, Copy)]
struct Record {
    spelling_start: usize,
    spelling_bytes: u16,
    letters: u16,
    /// An index into `Store::keys`, or `KEY_IS_SPELLING`.
    key: u32,
}

const KEY_IS_SPELLING: u32 = u32::MAX;

#[derive(Default)]
struct Store {
    /// Each is followed by a NUL, so that C can read it in place.
    spellings: String,
    /// Only those that differ from their spellings.
    keys: ByteStrings,
}

impl Store {
    #[inline]
    fn add(&mut self, spelling: &str, own_key: Option<&[u8]>, letters: u16) -> Result<Record> {
        let spelling_start = self.spellings.len();
        self.spellings.try_reserve(spelling.len() + 1).map_err(out_of_memory)?;
        self.spellings.push_str(spelling);
        self.spellings.push('\0');
        let key = own_key.map_or(Ok(KEY_IS_SPELLING), |key| self.keys.push(key))?;
        Ok(Record { spelling_start, spelling_bytes: spelling.len() as u16, letters, key })
    }

    #[inline]
    fn spelling(&self, record: Record) -> &str {
        &self.spellings[record.spelling_start..][..record.spelling_bytes.into()]
    }

    #[inline]
    fn own_key(&self, record: Record) -> Option<&[u8]> {
        (record.key != KEY_IS_SPELLING).then(|| self.keys.get(record.key))
    }

    #[inline]
    fn key(&self, record: Record) -> &[u8] {
        self.own_key(record).unwrap_or_else(|| {
            &self.spellings.as_bytes()[record.spelling_start..][..record.spelling_bytes.into()]
        })
    }
}

/// Words in the order given, before duplicates are merged.
pub struct Draft {
    store: Store,
    words: Vec<Drafted>,
}

struct Drafted {
    /// The key's first eight bytes, which settle most comparisons without a look at the text.
    prefix: u64,
    record: Record,
}

impl Draft {
    pub fn with_capacity(words: usize) -> Result<Self> {
        Ok(Self { store: Store::default(), words: memory::with_capacity(words)? })
    }

    /// A word with no letters is dropped.
    #[inline]
    pub fn add(&mut self, spelling: &str, key: &[u8]) -> Result<()> {
        if key.is_empty() {
            return Ok(());
        }
        let is_spelling = std::ptr::eq(key, spelling.as_bytes()) || key == spelling.as_bytes();
        let own_key = (!is_spelling).then_some(key);
        let record = self.store.add(spelling, own_key, key::count(key) as u16)?;
        let prefix = word::pack(&key[..key.len().min(8)]).swap_bytes();
        memory::push(&mut self.words, Drafted { prefix, record })
    }

    pub fn sort(self) -> Result<Sorted> {
        let Self { store, mut words } = self;
        words.sort_unstable_by(|a, b| order(a, b, &store));
        Ok(Sorted { banned: BitSet::new(words.len())?, store, words })
    }
}

#[inline]
fn order(a: &Drafted, b: &Drafted, store: &Store) -> Ordering {
    a.prefix.cmp(&b.prefix).then_with(|| store.key(a.record).cmp(store.key(b.record)))
}

/// A draft in key order, in which words can be found and banned.
pub struct Sorted {
    store: Store,
    words: Vec<Drafted>,
    /// Places in `words`. Of the spellings of a banned key, only the first is marked.
    banned: BitSet,
}

impl Sorted {
    /// Returns whether any word has this key, banned already or not.
    pub fn ban(&mut self, key: &[u8]) -> bool {
        let place = self.words.partition_point(|word| self.store.key(word.record) < key);
        let is_word = self.words.get(place).is_some_and(|word| self.store.key(word.record) == key);
        if is_word {
            self.banned.set(place as u32, true);
        }
        is_word
    }

    /// Keeps one spelling for each key that is not banned.
    pub fn finish(self, lettering: &Lettering, hasher: Hasher) -> Result<Lexicon> {
        let Self { mut store, words, banned } = self;
        let (mut records, mut place) = (memory::with_capacity(words.len())?, 0);
        for same_key in words.chunk_by(|a, b| order(a, b, &store).is_eq()) {
            if !banned.has(place) {
                records.push(preferred(same_key, &store, lettering)?);
            }
            place += same_key.len() as u32;
        }
        let dropped = words.len() - records.len();
        drop(words);
        // Copying gives back the room of the dropped words, once that is worth the time.
        if dropped > records.len() / 16
            || dropped > 0 && waste(&store, &records) > store.spellings.len() / 16
        {
            let mut kept = Store::default();
            let mut moved = memory::with_capacity(records.len())?;
            for record in records {
                moved.push(kept.add(
                    store.spelling(record),
                    store.own_key(record),
                    record.letters,
                )?);
            }
            (store, records) = (kept, moved);
        }

        let ids = IdTable::new(records.len(), |id| hasher.bytes(store.key(records[id as usize])))?;
        // A key that is a spelling has no compound letters.
        let alphabet = Alphabet::new(store.keys.iter(), hasher)?;
        Ok(Lexicon { store, records, ids, alphabet, hasher })
    }
}

/// The bytes of spellings that no record uses.
fn waste(store: &Store, records: &[Record]) -> usize {
    let used = records.iter().map(|record| usize::from(record.spelling_bytes) + 1);
    store.spellings.len() - used.sum::<usize>()
}

#[inline]
fn preferred(same_key: &[Drafted], store: &Store, lettering: &Lettering) -> Result<Record> {
    let preference = |record| lettering.preference(store.spelling(record), store.key(record));
    let mut best = same_key[0].record;
    for &Drafted { record, .. } in &same_key[1..] {
        if store.spelling(record) != store.spelling(best) && preference(record)? > preference(best)?
        {
            best = record;
        }
    }
    Ok(best)
}

pub struct Lexicon {
    store: Store,
    records: Vec<Record>,
    ids: IdTable,
    alphabet: Alphabet,
    hasher: Hasher,
}

impl Lexicon {
    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn ids(&self) -> Range<Id> {
        0..self.records.len() as Id
    }

    #[inline]
    pub fn spelling(&self, id: Id) -> &str {
        self.store.spelling(self.records[id as usize])
    }

    pub fn c_spelling(&self, id: Id) -> &CStr {
        let onward = &self.store.spellings.as_bytes()[self.records[id as usize].spelling_start..];
        CStr::from_bytes_until_nul(onward).unwrap_or_default()
    }

    #[inline(always)]
    pub fn key(&self, id: Id) -> &[u8] {
        self.store.key(self.records[id as usize])
    }

    #[inline]
    pub fn letters(&self, id: Id) -> usize {
        self.records[id as usize].letters.into()
    }

    #[inline]
    pub fn find(&self, key: &[u8]) -> Option<Id> {
        self.ids.find(self.hasher.bytes(key), |id| self.key(id) == key)
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub fn hasher(&self) -> Hasher {
        self.hasher
    }
}
