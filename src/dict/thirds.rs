//! Finds, among words of one length, those that are one replacement apart.
//!
//! Two such words differ within one third of their letters and agree on the rest. So each word is
//! filed three times, with one third blanked out: `planet` under `__anet`, `pl__et` and `plan__`.
//! Its neighbour `planes` is under `plan__` too. Only words in the same *slot* are compared, and a
//! hash of what is left of the word chooses the slot.
//!
//! Optimisations:
//!
//! 1. The words of a crowded slot are filed again, by the thirds of the blank: `plan__` splits into
//!    `plan_t` and `plane_`. Real words need a level or two, and no list needs more than seven, so
//!    no list takes quadratic time.
//! 2. All the slots lie in one array, filled by a counting sort, so none is allocated by itself.
//! 3. An ASCII word with an exact signature is hashed as that one number.

use std::ops::Range;

use super::replacements::{Joiner, LARGEST_SET};
use super::rows::Rows;
use crate::error::{Error, Result, out_of_memory};
use crate::graph::{Edges, counts_to_ends};
use crate::hash::{self, Hasher};
use crate::letters::Letter;
use crate::signature::Signature;
use crate::word::Id;
use crate::{bits, memory, sort};

pub struct Thirds {
    rows: usize,
    letters: usize,
    /// If so, words are filed by their signatures, which is much quicker than by their letters.
    is_exact_ascii: bool,
    hasher: Hasher,
    /// The rows in every slot, slot after slot. The first slot holds all rows.
    entries: Vec<u32>,
    /// A table lists where each of its slots starts in `entries`, and where the last one ends.
    tables: Vec<u32>,
    /// In order. `None` if the index is thrown away, each table as soon as it has been used.
    splits: Option<Vec<Split>>,
}

/// A crowded slot's three tables.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Split {
    first_entry: u32,
    /// Where each starts in `Thirds::tables`.
    tables: [u32; 3],
}

/// A stretch of `Thirds::entries`, and the positions at which its words may differ.
struct Slot {
    entries: Range<usize>,
    open: Range<usize>,
}

impl Slot {
    fn is_crowded(&self) -> bool {
        self.entries.len() > LARGEST_SET && self.open.len() > 1
    }

    /// Two open positions make two thirds and an empty one, in which no word has a neighbour.
    fn thirds(&self) -> impl Iterator<Item = (usize, Range<usize>)> + use<> {
        let Range { start, end } = self.open;
        let outer = (end - start + 1) / 3;
        let thirds = [start..start + outer, start + outer..end - outer, end - outer..end];
        thirds.into_iter().enumerate().filter(|(_, third)| !third.is_empty())
    }

    fn slots_per_table(&self) -> usize {
        self.entries.len() / 2
    }
}

impl Thirds {
    /// Adds every replacement between the rows to `edges`, and keeps the index for [`Self::near`].
    pub fn new(
        rows: &Rows,
        word: impl Fn(u32) -> Id,
        hasher: Hasher,
        edges: &mut Edges,
    ) -> Result<Self> {
        let mut thirds = Self::build(Joiner { rows, word, edges }, hasher, Some(Vec::new()))?;
        thirds.splits.iter_mut().for_each(|splits| sort::by(splits, Ord::cmp));
        Ok(thirds)
    }

    /// Every replacement between the rows, found in as little memory as may be.
    pub fn replacements(rows: &Rows, hasher: Hasher) -> Result<Edges> {
        let mut edges = Edges::new(rows.numbers().len());
        Self::build(Joiner { rows, word: |row| row, edges: &mut edges }, hasher, None)?;
        Ok(edges)
    }

    fn build(
        mut joiner: Joiner<impl Fn(u32) -> Id>,
        hasher: Hasher,
        splits: Option<Vec<Split>>,
    ) -> Result<Self> {
        let rows = joiner.rows;
        let mut thirds = Self {
            rows: rows.numbers().len(),
            letters: rows.width(),
            is_exact_ascii: rows.are_exact_ascii(),
            hasher,
            entries: memory::collect(rows.numbers())?,
            tables: Vec::new(),
            splits,
        };
        thirds.explore(&thirds.root(), &mut joiner)?;
        Ok(thirds)
    }

    fn root(&self) -> Slot {
        Slot { entries: 0..self.rows, open: 0..self.letters }
    }

    #[inline]
    fn entries_at(&self, place: usize) -> Range<usize> {
        self.tables[place] as usize..self.tables[place + 1] as usize
    }

    #[inline]
    fn explore(&mut self, slot: &Slot, joiner: &mut Joiner<impl Fn(u32) -> Id>) -> Result<()> {
        if slot.is_crowded() {
            self.split(slot, joiner)
        } else {
            joiner.join(&mut self.entries[slot.entries.clone()], &slot.open)
        }
    }

    fn split(&mut self, slot: &Slot, joiner: &mut Joiner<impl Fn(u32) -> Id>) -> Result<()> {
        let mut split = Split { first_entry: slot.entries.start as u32, tables: [0; 3] };
        let kept = if self.splits.is_some() { 3 } else { 1 };
        self.entries.try_reserve(kept * slot.entries.len()).map_err(out_of_memory)?;
        self.tables.try_reserve(kept * (slot.slots_per_table() + 1)).map_err(out_of_memory)?;
        for (third, open) in slot.thirds() {
            let (table, first_entry) = (self.tables.len(), self.entries.len());
            self.add_table(slot, &open, joiner.rows)?;
            let end = table + slot.slots_per_table();
            for batch in (table..end).step_by(bits::PLACES) {
                let bounds = self.tables[batch..=end.min(batch + bits::PLACES)].windows(2);
                for place in bits::matching(bounds, |bounds| bounds[1] - bounds[0] > 1) {
                    let entries = self.entries_at(batch + place);
                    self.explore(&Slot { entries, open: open.clone() }, joiner)?;
                }
            }
            split.tables[third] = table as u32;
            if self.splits.is_none() {
                self.tables.truncate(table);
                self.entries.truncate(first_entry);
            }
        }
        self.splits.as_mut().map_or(Ok(()), |splits| memory::push(splits, split))
    }

    /// The word's slot in the table for `third`. If the word is `missing` a letter, that is taken
    /// to lie in the third, so the letters after it sit one place earlier.
    #[inline]
    fn file(&self, slot: &Slot, third: &Range<usize>, word: &[Letter], missing: usize) -> u32 {
        let before = &word[slot.open.start..third.start];
        let after = &word[third.end - missing..slot.open.end - missing];
        let hash = self.hasher.numbers(before.iter().chain(after).map(|&letter| letter.into()));
        hash::slot(hash, slot.slots_per_table()) as u32
    }

    #[inline]
    fn file_signature(
        &self,
        slot: &Slot,
        third: &Range<usize>,
        word: Signature,
        missing: usize,
    ) -> u32 {
        let before = word.0 & Signature::lanes(slot.open.start..third.start);
        let after = (word.0 << (8 * missing)) & Signature::lanes(third.end..slot.open.end);
        hash::slot(self.hasher.numbers([before | after]), slot.slots_per_table()) as u32
    }

    /// Files the slot's rows again, by a counting sort.
    fn add_table(&mut self, slot: &Slot, third: &Range<usize>, rows: &Rows) -> Result<()> {
        let mut filed = memory::with_capacity(slot.entries.len())?;
        let entries = self.entries[slot.entries.clone()].iter();
        if self.is_exact_ascii {
            filed.extend(
                entries.map(|&row| self.file_signature(slot, third, rows.signature(row), 0)),
            );
        } else {
            filed.extend(entries.map(|&row| self.file(slot, third, rows.row(row), 0)));
        }

        let (table_start, first_entry) = (self.tables.len(), self.entries.len());
        grow(&mut self.tables, slot.slots_per_table() + 1)?;
        grow(&mut self.entries, filed.len())?;
        let table = &mut self.tables[table_start..];
        filed.iter().for_each(|&index| table[index as usize] += 1);
        counts_to_ends(table, first_entry as u32);
        for (entry, &index) in slot.entries.clone().zip(&filed) {
            table[index as usize] -= 1;
            self.entries[table[index as usize] as usize] = self.entries[entry];
        }
        Ok(())
    }

    /// Adds to `found` some rows, perhaps twice. Among them are all that `word` becomes by a
    /// replacement or, if it is one letter shorter than they are, by an added letter.
    pub fn near(&self, word: &[Letter], found: &mut Vec<u32>) -> Result<()> {
        self.near_in(&self.root(), word, found)
    }

    fn near_in(&self, slot: &Slot, word: &[Letter], found: &mut Vec<u32>) -> Result<()> {
        if !slot.is_crowded() {
            return memory::extend(found, &self.entries[slot.entries.clone()]);
        }
        let splits = self.splits.as_deref().unwrap_or_default();
        let split =
            splits.partition_point(|split| (split.first_entry as usize) < slot.entries.start);
        let missing = self.letters - word.len();
        for (third, open) in slot.thirds() {
            let index = if self.is_exact_ascii {
                self.file_signature(slot, &open, Signature::of(word.iter().copied()), missing)
            } else {
                self.file(slot, &open, word, missing)
            };
            let entries = self.entries_at((splits[split].tables[third] + index) as usize);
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
