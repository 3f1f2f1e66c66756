//! Finds, among words of one length, those that are one replacement apart.
//!
//! Two such words differ within one third of their letters and agree on the rest. So every word is
//! filed three times, under the hash of what lies outside each third, and shares one of those slots
//! with each of its neighbours. The words of a crowded slot are filed again, by the thirds of the
//! third that is still open. Real words need a level or two, and no list needs more than seven.

use std::ops::Range;

use super::replacements;
use super::rows::Rows;
use crate::error::{Error, Result, out_of_memory};
use crate::graph::{Links, counts_to_ends};
use crate::hash::{self, Hasher};
use crate::signature::Signature;
use crate::word::Id;
use crate::{bits, memory};

pub struct Thirds {
    /// By row: its word.
    members: Vec<Id>,
    letters: usize,
    /// Whether the members fit their signatures whole, which makes them much quicker to file.
    is_packed: bool,
    hasher: Hasher,
    /// The rows in every slot, slot after slot. The first slot holds all rows. A slot that was
    /// split no longer needs its rows, and its first entry says where its table is in `tables`.
    slots: Vec<u32>,
    /// A table lists where each of its slots starts in `slots`, and where the last one ends.
    tables: Vec<u32>,
}

/// A stretch of `Thirds::slots`, and the positions at which its words may differ.
struct Slot {
    entries: Range<usize>,
    open: Range<usize>,
}

impl Slot {
    fn is_split(&self) -> bool {
        self.entries.len() > replacements::LARGEST_SET && self.open.len() > 1
    }

    /// Two open positions make two thirds and an empty one, in which no word has a neighbour.
    fn thirds(&self) -> [Range<usize>; 3] {
        let Range { start, end } = self.open;
        let outer = (end - start + 1) / 3;
        [start..start + outer, start + outer..end - outer, end - outer..end]
    }

    fn slots_per_third(&self) -> usize {
        self.entries.len() / 2
    }

    /// The three slots of its table that a word belongs in, given a hash of its letters at the
    /// positions before and after a third.
    #[inline]
    fn file(&self, hash: impl Fn(Range<usize>, Range<usize>) -> u64) -> [u32; 3] {
        let (thirds, slots) = (self.thirds(), self.slots_per_third());
        let file = |third: usize| {
            let hash = hash(self.open.start..thirds[third].start, thirds[third].end..self.open.end);
            (third * slots + hash::slot(hash, slots)) as u32
        };
        [file(0), file(1), file(2)]
    }
}

impl Thirds {
    /// Files the words of `rows`, and adds every replacement between them to `links`.
    pub fn new(rows: &Rows, hasher: Hasher, links: &mut Links) -> Result<Self> {
        let mut thirds = Self {
            members: memory::collect(rows.numbers().map(|row| rows.word(row)))?,
            letters: rows.width,
            is_packed: rows.signatures.iter().all(|&word| word.is_exact_with(word, rows.width)),
            hasher,
            slots: memory::collect(rows.numbers())?,
            tables: Vec::new(),
        };
        thirds.explore(&thirds.root(), rows, links)?;
        Ok(thirds)
    }

    fn root(&self) -> Slot {
        Slot { entries: 0..self.members.len(), open: 0..self.letters }
    }

    #[inline]
    fn table_of(&self, slot: &Slot) -> usize {
        self.slots[slot.entries.start] as usize
    }

    #[inline]
    fn entries_at(&self, place: usize) -> Range<usize> {
        self.tables[place] as usize..self.tables[place + 1] as usize
    }

    #[inline]
    fn explore(&mut self, slot: &Slot, rows: &Rows, links: &mut Links) -> Result<()> {
        if slot.is_split() {
            self.split(slot, rows)?;
            self.explore_children(slot, rows, links)
        } else {
            replacements::link(&mut self.slots[slot.entries.clone()], &slot.open, rows, links)
        }
    }

    fn explore_children(&mut self, slot: &Slot, rows: &Rows, links: &mut Links) -> Result<()> {
        let thirds = slot.thirds().into_iter().enumerate();
        for (third, open) in thirds.filter(|(_, open)| !open.is_empty()) {
            let first = self.table_of(slot) + third * slot.slots_per_third();
            let end = first + slot.slots_per_third();
            for batch in (first..end).step_by(bits::PLACES) {
                let bounds = self.tables[batch..=end.min(batch + bits::PLACES)].windows(2);
                for place in bits::matching(bounds, |bounds| bounds[1] - bounds[0] > 1) {
                    let entries = self.entries_at(batch + place);
                    self.explore(&Slot { entries, open: open.clone() }, rows, links)?;
                }
            }
        }
        Ok(())
    }

    /// If the word is `missing` a letter, that is taken to lie in the third that is left out, so
    /// the letters after it sit one place earlier.
    #[inline]
    fn file_letters(&self, slot: &Slot, word: &[char], missing: usize) -> [u32; 3] {
        slot.file(|before, after| {
            let letters =
                word[before].iter().chain(&word[after.start - missing..after.end - missing]);
            self.hasher.numbers(letters.map(|&letter| letter.into()))
        })
    }

    #[inline]
    fn file_packed(&self, slot: &Slot, word: Signature, missing: usize) -> [u32; 3] {
        slot.file(|before, after| {
            let before = word.0 & Signature::lanes(before);
            let after = (word.0 << (8 * missing)) & Signature::lanes(after);
            self.hasher.numbers([before | after])
        })
    }

    /// Gives the slot a table, by a counting sort.
    fn split(&mut self, slot: &Slot, rows: &Rows) -> Result<()> {
        let mut filed = memory::with_capacity(slot.entries.len())?;
        let entries = self.slots[slot.entries.clone()].iter();
        if self.is_packed {
            filed.extend(
                entries.map(|&row| (row, self.file_packed(slot, rows.signatures[row as usize], 0))),
            );
        } else {
            filed.extend(entries.map(|&row| (row, self.file_letters(slot, rows.row(row), 0))));
        }

        let (table_start, first_entry) = (self.tables.len(), self.slots.len());
        grow(&mut self.tables, 3 * slot.slots_per_third() + 1)?;
        grow(&mut self.slots, 3 * filed.len())?;
        let table = &mut self.tables[table_start..];
        filed.iter().flat_map(|(_, indexes)| indexes).for_each(|&index| table[index as usize] += 1);
        counts_to_ends(table, first_entry as u32);
        for &(row, indexes) in &filed {
            for index in indexes {
                table[index as usize] -= 1;
                self.slots[table[index as usize] as usize] = row;
            }
        }
        self.slots[slot.entries.start] = table_start as u32;
        Ok(())
    }

    /// Adds to `found` some members, perhaps twice. Among them are all that `word` becomes by a
    /// replacement or, if it is one letter shorter than they are, by an added letter.
    pub fn near(&self, word: &[char], found: &mut Vec<Id>) -> Result<()> {
        self.near_in(&self.root(), word, found)
    }

    fn near_in(&self, slot: &Slot, word: &[char], found: &mut Vec<Id>) -> Result<()> {
        if !slot.is_split() {
            let mut rows = self.slots[slot.entries.clone()].iter();
            return rows.try_for_each(|&row| memory::push(found, self.members[row as usize]));
        }
        let missing = self.letters - word.len();
        let indexes = if self.is_packed {
            self.file_packed(slot, Signature::of(word.iter().copied()), missing)
        } else {
            self.file_letters(slot, word, missing)
        };
        for (index, open) in indexes.into_iter().zip(slot.thirds()) {
            let entries = self.entries_at(self.table_of(slot) + index as usize);
            self.near_in(&Slot { entries, open }, word, found)?;
        }
        Ok(())
    }
}

/// Appends zeros, keeping every place within 32 bits.
fn grow(items: &mut Vec<u32>, more: usize) -> Result<()> {
    items.try_reserve(more).map_err(out_of_memory)?;
    let length = u32::try_from(items.len() + more).map_err(|_| Error::Memory)?;
    items.resize(length as usize, 0);
    Ok(())
}
