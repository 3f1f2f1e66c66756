//! Finds, among words of one length, those that are one replacement apart.
//!
//! Two such words differ within one third of their letters and agree on the rest. So every word is
//! filed three times, under the hash of what lies outside each third, and shares one of those slots
//! with each of its neighbours. The words of a crowded slot are filed again, by the thirds of the
//! third that is still open. Real words need a level or two, and no list needs more than seven.

use std::ops::Range;

use super::rows::Rows;
use crate::error::{Error, Result, out_of_memory};
use crate::graph::{LARGEST_FLAT_GROUP, Links, counts_to_ends};
use crate::hash::{self, Hasher};
use crate::signature::Signature;
use crate::word::Id;
use crate::{bits, memory};

/// A slot with more words than this is crowded. Up to here, all pairs are compared.
const CROWD: usize = 32;

/// All pairs of places in a slot, those among the first few places first. One loop over these
/// mispredicts less than two nested loops.
const PAIRS: [[u8; 2]; pairs_among(CROWD)] = {
    let (mut pairs, mut index) = ([[1, 0]; pairs_among(CROWD)], 1);
    while index < pairs.len() {
        let [a, b] = pairs[index - 1];
        pairs[index] = if b + 1 < a { [a, b + 1] } else { [a + 1, 0] };
        index += 1;
    }
    pairs
};

const fn pairs_among(count: usize) -> usize {
    count * count.saturating_sub(1) / 2
}

pub struct Thirds {
    /// The words, in order. A word's place here is its *row*.
    members: Vec<Id>,
    letters: usize,
    /// Whether the members fit their signatures whole, which makes them much quicker to file.
    is_packed: bool,
    hasher: Hasher,
    /// The rows in every slot, slot after slot. The first slot holds all rows. A slot that was split
    /// no longer needs its rows, and its first entry says where its table is in `tables`.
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
        self.entries.len() > CROWD && self.open.len() > 1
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
    /// Files `members`, whose letters are `rows`, and adds every replacement between them to `links`.
    pub fn new(members: Vec<Id>, rows: &Rows, hasher: Hasher, links: &mut Links) -> Result<Self> {
        let slots = memory::collect(0..members.len() as u32)?;
        let is_packed = rows.signatures.iter().all(|&word| word.is_exact_with(word, rows.width));
        let mut thirds =
            Self { members, letters: rows.width, is_packed, hasher, slots, tables: Vec::new() };
        thirds.explore(&thirds.root(), rows, links)?;
        Ok(thirds)
    }

    pub fn members(&self) -> &[Id] {
        &self.members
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
        } else if slot.open.len() == 1 && slot.entries.len() > LARGEST_FLAT_GROUP {
            self.link_groups(slot, rows, links)
        } else {
            self.link_pairs(slot, rows, links)
        }
    }

    fn explore_children(&mut self, slot: &Slot, rows: &Rows, links: &mut Links) -> Result<()> {
        let table = self.table_of(slot);
        for (third, open) in
            slot.thirds().into_iter().enumerate().filter(|(_, open)| !open.is_empty())
        {
            let (first, end) = (
                table + third * slot.slots_per_third(),
                table + (third + 1) * slot.slots_per_third(),
            );
            for batch in (first..end).step_by(bits::PLACES) {
                let bounds = self.tables[batch..=end.min(batch + bits::PLACES)].windows(2);
                for place in bits::matching(bounds, |bounds| bounds[1] - bounds[0] > 1) {
                    self.explore(
                        &Slot { entries: self.entries_at(batch + place), open: open.clone() },
                        rows,
                        links,
                    )?;
                }
            }
        }
        Ok(())
    }

    /// If the word is `missing` a letter, that is taken to lie in the third that is left out, so the
    /// letters after it sit one place earlier.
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
            self.hasher.numbers([word.0 & Signature::lanes(before)
                | word.0 << (8 * missing) & Signature::lanes(after)])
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

    #[inline]
    fn link_pairs(&self, slot: &Slot, rows: &Rows, links: &mut Links) -> Result<()> {
        let entries = &self.slots[slot.entries.clone()];
        let mut signatures = [Signature::default(); CROWD];
        for (signature, &row) in signatures.iter_mut().zip(entries) {
            *signature = rows.signatures[row as usize];
        }
        for pairs in PAIRS[..pairs_among(entries.len())].chunks(bits::PLACES) {
            let is_near = |&[a, b]: &[u8; 2]| {
                signatures[a as usize % CROWD].is_near(signatures[b as usize % CROWD])
            };
            for place in bits::matching(pairs.iter(), is_near) {
                let [a, b] = pairs[place].map(|index| entries[index as usize]);
                // A pair that differs elsewhere is here by a collision, and is linked from its own slot.
                if rows.only_difference(a, b).is_some_and(|position| slot.open.contains(&position))
                {
                    links.join(self.members[a as usize], self.members[b as usize])?;
                }
            }
        }
        Ok(())
    }

    /// With one position open, the slot is a group of mutual neighbours, or several that collided.
    fn link_groups(&mut self, slot: &Slot, rows: &Rows, links: &mut Links) -> Result<()> {
        let rest =
            |&row: &u32| (&rows.row(row)[..slot.open.start], &rows.row(row)[slot.open.end..]);
        let entries = &mut self.slots[slot.entries.clone()];
        entries.sort_unstable_by_key(rest);
        entries.chunk_by(|a, b| rest(a) == rest(b)).try_for_each(|group| {
            links.join_all(group.iter().map(|&row| self.members[row as usize]))
        })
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
