//! The distances within components, worked out ahead of time.
//!
//! It is a mileage chart. Each word of a component has a number, and the chart has the distance for
//! each pair: if `cold` is word 300 and `warm` is word 900, row 300 and column 900 hold 4 moves.
//!
//! Optimisations:
//!
//! 1. Rows are worked out a *block* of 256 at a time, by one [`Flood`]. A *cell* holds the
//!    distances from a block's words to one word: the 4 is in that of block two and word 900.
//! 2. A distance takes only as many bits as the component's greatest needs. A cell has a mask of
//!    256 bits for each of them, which is the form in which a flood finds them.
//! 3. The way back is as long as the way there, so a block has cells only for its own and later
//!    words. That halves the chart.
//! 4. Every cell answers as many questions as any other, so a chart can stop when room runs out.

use std::cmp::{Reverse, max_by_key};

use hashbrown::HashTable;

use super::flood::{COLUMNS, Flood, Mask, SOURCES};
use super::{Graph, Scratch};
use crate::bits::Places;
use crate::error::{Error, Result};
use crate::hash::mix;
use crate::word::Id;
use crate::{memory, sort};

/// Each level of a flood glances at every node, which in a deeper component would outweigh the
/// search itself. Real words have a few dozen levels.
const MOST_LEVELS: u32 = 4096;
const MOST_BITS: usize = (2 * MOST_LEVELS).ilog2() as usize;

#[derive(Default)]
pub struct Tables {
    /// In order of component.
    tables: Vec<Table>,
}

struct Table {
    component: u32,
    /// Each word with its number.
    numbers: HashTable<(Id, u32)>,
    /// The masks in a cell.
    bits: usize,
    /// Cell after cell, block after block, as far as there was room. A cell goes by column, and
    /// then by bit, so that a distance is read from one place in memory.
    columns: Vec<u64>,
}

impl Tables {
    /// Spends at most `bytes`, on the biggest components first, since they get the most questions
    /// and take the longest to search.
    pub fn new(
        graph: &Graph,
        components: &[u32],
        mut bytes: usize,
        scratch: &mut Scratch,
    ) -> Result<Self> {
        if bytes == 0 {
            return Ok(Self::default());
        }
        let moves = |word| graph.nodes_next_to(word).len();
        // A component's hub is its word with the most moves.
        let mut sizes_and_hubs: Vec<(usize, Id)> = Vec::new();
        for (&component, word) in components.iter().zip(0..) {
            match sizes_and_hubs.get_mut(component as usize) {
                Some((size, hub)) => {
                    (*size, *hub) = (*size + 1, max_by_key(word, *hub, |&word| moves(word)));
                }
                None => memory::push(&mut sizes_and_hubs, (1, word))?,
            }
        }
        sizes_and_hubs.retain(|&(size, _)| size > 2);
        sort::by_key(&mut sizes_and_hubs, |&(size, hub)| (Reverse(size), hub));

        let mut tables = Vec::new();
        for (size, hub) in sizes_and_hubs {
            // The most that `tables` and the table's `numbers` can grow by.
            let overhead = 4 * size_of::<Table>() + 21 * size + 64;
            let room = bytes.saturating_sub(overhead) / size_of::<Mask>();
            // With less than a mask for each word, little would be left for the distances.
            if room < size {
                continue;
            }
            // Numbering by distance from the hub puts a block's words close together, so their
            // searches keep in step.
            scratch.from_end.sweep(graph, &[hub]);
            if scratch.from_end.depth() <= MOST_LEVELS {
                let table = Table::new(graph, components[hub as usize], room, scratch)?;
                bytes -= overhead + size_of_val(&*table.columns);
                memory::push(&mut tables, table)?;
            }
        }
        sort::by_key(&mut tables, |table| table.component);
        Ok(Self { tables })
    }

    /// The number of words in a shortest ladder from any of `firsts` to `end`, which are all in
    /// `component`. `None` if the tables do not say.
    #[inline]
    pub fn length(&self, component: u32, firsts: &[Id], end: Id) -> Option<usize> {
        let found = self.tables.binary_search_by_key(&component, |table| table.component).ok()?;
        let table = &self.tables[found];
        let end = table.number(end)?;
        firsts.iter().try_fold(usize::MAX, |shortest, &first| {
            Some(shortest.min(table.distance(table.number(first)?, end)? + 1))
        })
    }
}

impl Table {
    /// Of the component that was last swept, with at most `room` masks.
    fn new(graph: &Graph, component: u32, room: usize, scratch: &mut Scratch) -> Result<Self> {
        let words = &mut *memory::collect(scratch.from_end.reached().iter().copied())?;
        // In order of their number of moves, the flood's loops over those are predictable.
        for block in words.chunks_mut(SOURCES) {
            sort::by_key(block, |&word| graph.nodes_next_to(word).len());
        }
        let (mut numbers, hash) = (HashTable::new(), |entry: &(Id, u32)| mix(entry.0.into()));
        numbers.try_reserve(words.len(), hash).map_err(|_| Error::Memory)?;
        for entry in words.iter().copied().zip(0..) {
            numbers.insert_unique(hash(&entry), entry, hash);
        }
        // No two words are farther apart than they are by way of the hub.
        let bits = (2 * (scratch.from_end.depth() - 1)).ilog2() as usize + 1;
        let cells = first_cell(words.len().div_ceil(SOURCES), words.len());
        let cells = cells.min((room / bits) as u64) as usize;
        let cell_size = bits * COLUMNS;
        let mut columns = memory::with_capacity(cells * cell_size)?;

        let mut flood = Flood::new(graph, words, &mut scratch.numbering)?;
        for first in (0..words.len()).step_by(SOURCES) {
            let start = columns.len();
            if start == cells * cell_size {
                break;
            }
            columns.resize((cells * cell_size).min(start + (words.len() - first) * cell_size), 0);
            flood.start((first as Id..words.len() as Id).take(SOURCES));
            let block = columns[start..].as_chunks_mut().0;
            fill_block(block, bits, first, &mut flood);
            order_by_column(block, bits);
        }
        Ok(Self { component, numbers, bits, columns })
    }

    #[inline]
    fn number(&self, word: Id) -> Option<usize> {
        self.numbers.find(mix(word.into()), |entry| entry.0 == word).map(|entry| entry.1 as usize)
    }

    #[inline]
    fn distance(&self, a: usize, b: usize) -> Option<usize> {
        let (source, word) = (a.min(b), a.max(b));
        let block = source / SOURCES;
        let cell = first_cell(block, self.numbers.len()) + (word - block * SOURCES) as u64;
        let column = cell * COLUMNS as u64 + (source % SOURCES / 64) as u64;
        let start = usize::try_from(column * self.bits as u64).ok()?;
        let bits = self.columns.get(start..)?.get(..self.bits)?;
        Some(bits.iter().rfold(0, |high, bits| 2 * high + (bits >> (source % 64) & 1) as usize))
    }
}

/// How many cells the blocks before `block` have.
#[inline]
fn first_cell(block: usize, words: usize) -> u64 {
    let block = block as u64;
    block * words as u64 - block * block.saturating_sub(1) / 2 * SOURCES as u64
}

/// `cells` are those of the words from `first` on.
fn fill_block(cells: &mut [[u64; COLUMNS]], bits: usize, first: usize, flood: &mut Flood) {
    let mut distance = 0;
    while !flood.level().is_empty() {
        flood.advance();
        distance += 1;
        for (word, sources) in flood.level() {
            if let Some(cell) = (*word as usize).checked_sub(first)
                && let Some(cell) = cells.get_mut(cell * bits..(cell + 1) * bits)
            {
                Places(distance).for_each(|bit| sources.add_to(&mut cell[bit]));
            }
        }
    }
}

/// Turns each cell from one mask for each bit into one run of bits for each column.
fn order_by_column(cells: &mut [[u64; COLUMNS]], bits: usize) {
    let mut by_bit = [[0; COLUMNS]; MOST_BITS];
    for cell in cells.chunks_exact_mut(bits) {
        by_bit[..bits].copy_from_slice(cell);
        for (column, into) in cell.as_flattened_mut().chunks_exact_mut(bits).enumerate() {
            into.iter_mut().zip(&by_bit).for_each(|(into, mask)| *into = mask[column]);
        }
    }
}
