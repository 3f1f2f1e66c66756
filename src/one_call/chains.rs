//! The search for long lists, long words and big alphabets: very cheap to set up, and fast on any list of real words.
//!
//! The lanes of a signature are dealt into three groups. For each group, words are chained by what
//! lies outside it. A move changes one group, so a word's neighbours are all in its three chains.
//! Chains grow long when words share most of their letters, so the search works to a budget.

use std::ops::Range;
use std::{array, mem};

use super::Stop;
use super::candidates::Candidates;
use crate::error::Error;
use crate::signature::Signature;
use crate::word::{Entry, Id};
use crate::{bits, letters, memory, search};

const GROUPS: usize = 3;
/// For each group, the lanes outside it. Interleaving breaks up common prefixes and endings.
const OUTSIDE_GROUP: [u64; GROUPS] =
    [!0x00FF_0000_FF00_00FF, !0xFF00_00FF_0000_FF00, !0x0000_FF00_00FF_0000];
const CHAIN_END: Id = Id::MAX;
const UNREACHED: u8 = 2;

/// How many steps along chains cost about as much as the fallback does on the lists that suit it best.
pub fn budget(words: &Candidates<impl Entry>) -> usize {
    words.len().saturating_mul(comparison_cost(words) + 8)
}

/// What comparing the text of two words costs, in steps.
fn comparison_cost(words: &Candidates<impl Entry>) -> usize {
    words.letters / 2 + 16
}

pub fn ladder_length(words: &Candidates<impl Entry>, budget: usize) -> Result<usize, Stop> {
    let mut reached_by = memory::filled(UNREACHED, words.len())?;
    let mut queue = memory::with_capacity(words.len())?;
    for (side, id) in [(0, words.begin), (1, words.end)] {
        reached_by[id as usize] = side;
        queue.push(id);
    }
    search::shortest(&mut Search {
        words,
        chains: Chains::new(&words.signatures)?,
        reached_by,
        queue,
        frontiers: [0..1, 1..2],
        cursors: [Cursor::default(); bits::PLACES],
        budget,
    })
}

struct Chains {
    /// By slot, then group: the first word of each chain.
    heads: Vec<[Id; GROUPS]>,
    /// By word, then group: the next word of its chain.
    next: Vec<[Id; GROUPS]>,
}

impl Chains {
    #[inline(never)]
    fn new(signatures: &[Signature]) -> Result<Self, Error> {
        let slots = signatures.len().div_ceil(2).next_power_of_two().max(16);
        let mut heads = memory::filled([CHAIN_END; GROUPS], slots)?;
        let mut next = memory::with_capacity(signatures.len())?;
        let table = heads.as_mut_slice();
        next.extend(signatures.iter().enumerate().map(move |(id, &signature)| {
            array::from_fn(|group| {
                mem::replace(&mut table[slot(signature, group, slots)][group], id as Id)
            })
        }));
        Ok(Self { heads, next })
    }

    fn head(&self, signature: Signature, group: usize) -> Id {
        self.heads[slot(signature, group, self.heads.len())][group]
    }
}

/// `slots` is a power of two.
#[inline]
fn slot(signature: Signature, group: usize, slots: usize) -> usize {
    let hash = (signature.0 & OUTSIDE_GROUP[group]).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (hash >> (64 - slots.trailing_zeros())) as usize
}

/// A walk along one of a word's chains.
#[derive(Clone, Copy, Default)]
struct Cursor {
    word: Id,
    group: u32,
    last: Id,
    next: Id,
}

struct Search<'a, E> {
    words: &'a Candidates<'a, E>,
    chains: Chains,
    reached_by: Vec<u8>,
    /// The levels of both sides, in the order they were reached. It has room for every word.
    queue: Vec<Id>,
    /// Where each side's latest level lies in `queue`.
    frontiers: [Range<usize>; 2],
    /// Many chains are walked side by side, so that no one step is waited for.
    cursors: [Cursor; bits::PLACES],
    budget: usize,
}

impl<E: Entry> Search<'_, E> {
    /// Moves a set of cursors on by one word. Returns the set that can go on, and the set whose
    /// `last` word may be a new neighbour.
    #[inline(never)]
    fn step(&mut self, walking: u64, side: u8) -> (u64, u64) {
        let signatures = self.words.signatures.as_slice();
        let next = &self.chains.next[..signatures.len()];
        let reached_by = &self.reached_by[..signatures.len()];
        let (mut going_on, mut hits) = (0, 0);
        for place in bits::Places(walking) {
            let cursor = &mut self.cursors[place];
            let other = cursor.next as usize;
            (cursor.last, cursor.next) = (cursor.next, next[other][cursor.group as usize]);
            let is_near = signatures[cursor.word as usize].is_near(signatures[other]);
            hits |= u64::from(is_near & (reached_by[other] != side)) << place;
            going_on |= u64::from(cursor.next != CHAIN_END) << place;
        }
        (going_on, hits)
    }

    /// Queues `other` if it is a new neighbour of `word`. True if the other side has reached it.
    #[inline]
    fn follow(&mut self, word: Id, other: Id, side: u8) -> Result<bool, Stop> {
        let reached_by = self.reached_by[other as usize];
        if reached_by == side || !self.is_move(word, other)? {
            return Ok(false);
        }
        if reached_by == UNREACHED {
            self.reached_by[other as usize] = side;
            self.queue.push(other);
        }
        Ok(reached_by != UNREACHED)
    }

    /// For words whose signatures are near. A duplicate may pass: it cannot shorten a ladder.
    #[inline]
    fn is_move(&mut self, a: Id, b: Id) -> Result<bool, Stop> {
        let words = self.words;
        if words.is_exact
            || words.signatures[a as usize]
                .is_exact_with(words.signatures[b as usize], words.letters)
        {
            return Ok(true);
        }
        self.spend(comparison_cost(words))?;
        Ok(letters::is_replacement(words.text(a)?.as_bytes(), words.text(b)?.as_bytes()))
    }

    fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.budget = self.budget.checked_sub(steps).ok_or(Stop::OverBudget)?;
        Ok(())
    }
}

impl<E: Entry> search::Sides for Search<'_, E> {
    type Stop = Stop;

    fn frontier_size(&self, side: usize) -> usize {
        self.frontiers[side].len()
    }

    fn advance(&mut self, side: usize) -> Result<bool, Stop> {
        let Range { start, end } = self.frontiers[side];
        let mut waiting = start * GROUPS..end * GROUPS;
        let next_level = self.queue.len();
        let mut walking = 0;
        loop {
            for (place, chain) in bits::Places(!walking).zip(&mut waiting) {
                let (word, group) = (self.queue[chain / GROUPS], chain % GROUPS);
                let next = self.chains.head(self.words.signatures[word as usize], group);
                self.cursors[place] = Cursor { word, group: group as u32, last: word, next };
                walking |= 1 << place;
            }
            if walking == 0 {
                self.frontiers[side] = next_level..self.queue.len();
                return Ok(false);
            }
            self.spend(walking.count_ones() as usize)?;
            let hits;
            (walking, hits) = self.step(walking, side as u8);
            for place in bits::Places(hits) {
                let Cursor { word, last, .. } = self.cursors[place];
                if self.follow(word, last, side as u8)? {
                    return Ok(true);
                }
            }
        }
    }
}
