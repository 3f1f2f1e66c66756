//! Finds, among words of one length, those that are one replacement apart.
//!
//! Two such words agree on their left halves or on their right halves. So every word is filed
//! twice, under the hash of each half, and its neighbours share one of its two slots. The words of
//! a crowded slot differ only in the other half, and are filed again by the halves of that. Real
//! words need a level or two, and no list needs more than ten.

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

pub struct Halves {
    /// The words, in order. A word's place here is its *row*.
    members: Vec<Id>,
    letters: usize,
    hasher: Hasher,
    /// The rows in every slot, slot after slot. The first slot holds all rows. A slot that was split
    /// no longer needs its rows, and its first entry says where its table is in `tables`.
    slots: Vec<u32>,
    /// A table lists where each of its slots starts in `slots`, and where the last one ends.
    tables: Vec<u32>,
}

/// A stretch of `Halves::slots`, and the positions at which its words may differ.
struct Slot {
    entries: Range<usize>,
    open: Range<usize>,
}

impl Slot {
    fn is_split(&self) -> bool {
        self.entries.len() > CROWD && self.open.len() > 1
    }

    fn halves(&self) -> [Range<usize>; 2] {
        let middle = self.open.start.midpoint(self.open.end);
        [self.open.start..middle, middle..self.open.end]
    }

    /// How many slots of its table each half has.
    fn slots_per_half(&self) -> usize {
        self.entries.len() / 2
    }

    /// Where in its table a word is filed, given the `letters` of its left (0) or right (1) half.
    #[inline]
    fn file(&self, half: usize, letters: &[char], hasher: Hasher) -> usize {
        let hash = hasher.word(letters.iter().copied());
        half * self.slots_per_half() + hash::slot(hash, self.slots_per_half())
    }
}

impl Halves {
    /// Files `members`, whose letters are `rows`, and adds every replacement between them to `links`.
    pub fn new(members: Vec<Id>, rows: &Rows, hasher: Hasher, links: &mut Links) -> Result<Self> {
        let slots = memory::collect(0..members.len() as u32)?;
        let mut halves = Self { members, letters: rows.width, hasher, slots, tables: Vec::new() };
        halves.explore(&halves.root(), rows, links)?;
        Ok(halves)
    }

    pub fn members(&self) -> &[Id] {
        &self.members
    }

    fn root(&self) -> Slot {
        Slot { entries: 0..self.members.len(), open: 0..self.letters }
    }

    #[inline]
    fn child(&self, parent: &Slot, index: usize) -> Slot {
        let bounds = &self.tables[self.slots[parent.entries.start] as usize + index..];
        let [left, right] = parent.halves();
        Slot {
            entries: bounds[0] as usize..bounds[1] as usize,
            open: if index < parent.slots_per_half() { right } else { left },
        }
    }

    fn explore(&mut self, slot: &Slot, rows: &Rows, links: &mut Links) -> Result<()> {
        if slot.is_split() {
            self.split(slot, rows)?;
            for index in 0..2 * slot.slots_per_half() {
                let child = self.child(slot, index);
                if child.entries.len() > 1 {
                    self.explore(&child, rows, links)?;
                }
            }
            Ok(())
        } else if slot.open.len() == 1 && slot.entries.len() > LARGEST_FLAT_GROUP {
            self.link_groups(slot, rows, links)
        } else {
            self.link_pairs(slot, rows, links)
        }
    }

    /// Gives the slot a table, by a counting sort.
    fn split(&mut self, slot: &Slot, rows: &Rows) -> Result<()> {
        let [left, right] = slot.halves();
        let filed = memory::collect(self.slots[slot.entries.clone()].iter().map(|&row| {
            let file = |half, positions: &Range<usize>| {
                slot.file(half, &rows.row(row)[positions.clone()], self.hasher) as u32
            };
            (row, [file(0, &left), file(1, &right)])
        }))?;

        let (table_start, first_entry) = (self.tables.len(), self.slots.len());
        grow(&mut self.tables, 2 * slot.slots_per_half() + 1)?;
        grow(&mut self.slots, 2 * filed.len())?;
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
            let near = pairs.iter().rfold(0, |near, pair| 2 * near + u64::from(is_near(pair)));
            for place in bits::places(near) {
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
        // Letters to the right of an added one sit one place earlier in `word`.
        let added = self.letters - word.len();
        let [left, right] = slot.halves();
        for (half, letters) in
            [&word[left], &word[right.start - added..right.end - added]].into_iter().enumerate()
        {
            self.near_in(&self.child(slot, slot.file(half, letters, self.hasher)), word, found)?;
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
