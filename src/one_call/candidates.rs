//! The words that could be on the ladder, from one pass over the caller's list.

use std::borrow::Cow;

use super::reader::{Block, Reader};
use crate::error::{Result, out_of_memory};
use crate::memory;
use crate::signature::Signature;
use crate::word::{Entry, Id};

/// How many entries are read at a time.
const BLOCK: usize = 256;
/// Room for this many words, which is just under 100 KB, is taken at once. Any more is earned by
/// words of the right length.
const FIRST_CAPACITY: usize = 8192;

/// How many signatures are compared at a time, with no branch, in the look for `end`.
const RUN: usize = 32;

/// Duplicates are included. The text stays with the caller.
pub struct Candidates<'a, E> {
    pub letters: usize,
    pub signatures: Vec<Signature>,
    /// Whether the signatures are exact.
    pub is_exact: bool,
    pub begin: Id,
    pub end: Id,
    /// How many entries at the start of `list` are all candidates. Their places need not be noted.
    unbroken: usize,
    /// Each later word's place in `list`. `begin` comes last and has none.
    places: Vec<u32>,
    list: &'a [E],
    begin_text: &'a str,
}

impl<'a, E: Entry> Candidates<'a, E> {
    /// `None` if `end` is not in the list, or is not as long as `begin`.
    pub fn read(begin: &'a str, end: &str, list: &'a [E]) -> Result<Option<Self>> {
        let (mut reader, mut block) = (Reader::new(begin), Block::<BLOCK>::EMPTY);
        let capacity = list.len().min(FIRST_CAPACITY) + 1;
        let mut signatures = memory::with_capacity(capacity)?;
        let (mut unbroken, mut places) = (0, Vec::new());
        for (entries, first) in list.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
            let found = reader.read(entries, first, &mut block)?;
            if signatures.capacity() - signatures.len() <= found {
                let more = (2 * signatures.len()).min(list.len() - first as usize + 1);
                signatures.try_reserve_exact(more).map_err(out_of_memory)?;
            }
            signatures.extend_from_slice(&block.signatures[..found]);
            if found == entries.len() && unbroken == first as usize {
                unbroken += found;
            } else {
                let room = signatures.capacity() - unbroken - places.len();
                places.try_reserve_exact(room).map_err(out_of_memory)?;
                if found == entries.len() {
                    places.extend(first..first + found as u32);
                } else {
                    places.extend_from_slice(&block.places[..found]);
                }
            }
        }
        let (Some(first), Some(last)) = (reader.signature(begin), reader.signature(end)) else {
            return Ok(None);
        };
        memory::push(&mut signatures, first)?;
        let (letters, is_exact, listed) =
            (reader.letters(), reader.is_exact(), unbroken + places.len());
        let begin_text = begin;
        let words = Self {
            letters,
            signatures,
            is_exact,
            begin: listed as Id,
            end: 0,
            unbroken,
            places,
            list,
            begin_text,
        };

        // Unless the signatures are exact, another word may have the same one.
        let mut id = 0;
        while let Some(further) = position(&words.signatures[id..listed], last) {
            id += further;
            if words.text(id as Id)? == end {
                return Ok(Some(Self { end: id as Id, ..words }));
            }
            id += 1;
        }
        Ok(None)
    }

    pub fn len(&self) -> usize {
        self.signatures.len()
    }

    pub fn text(&self, id: Id) -> Result<Cow<'a, str>> {
        match (id as usize).checked_sub(self.unbroken).map(|later| self.places.get(later)) {
            None => self.list[id as usize].text(),
            Some(Some(&place)) => self.list[place as usize].text(),
            Some(None) => Ok(Cow::Borrowed(self.begin_text)),
        }
    }
}

with_avx2!(
    fn position(signatures: &[Signature], wanted: Signature) -> Option<usize> {
        let mut start = 0;
        for run in signatures.as_chunks::<RUN>().0 {
            if run.iter().fold(false, |has_it, &each| has_it | (each == wanted)) {
                break;
            }
            start += RUN;
        }
        Some(start + signatures[start..].iter().position(|&each| each == wanted)?)
    }
);
