//! The usual search: very cheap to set up, and fast on any list of real words.
//!
//! The lanes of a signature are dealt into three groups. For each group, words are chained by what
//! lies outside it. A move changes one group, so a word's neighbours are all in its three chains.
//! Chains grow long when words share most of their letters, so the search works to a budget.

use std::ops::Range;
use std::{array, mem};

use super::candidates::Candidates;
use crate::error::Error;
use crate::signature::Signature;
use crate::word::{Entry, Id};
use crate::{memory, moves, search};

const GROUPS: usize = 3;
/// For each group, the lanes outside it. Interleaving breaks up common prefixes and endings.
const OUTSIDE_GROUP: [u64; GROUPS] =
    [!0x00FF_0000_FF00_00FF, !0xFF00_00FF_0000_FF00, !0x0000_FF00_00FF_0000];
const CHAIN_END: Id = Id::MAX;
const UNREACHED: u8 = 2;
/// How many chains are walked side by side.
const CURSORS: usize = 64;

#[derive(Debug, PartialEq)]
pub enum Stop {
    OverBudget,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

/// How many steps along chains cost about as much as starting again with buckets.
pub fn budget(words: &Candidates<impl Entry>) -> usize {
    words.len().saturating_mul(3 * comparison_cost(words))
}

/// What comparing the text of two words costs, in steps.
fn comparison_cost(words: &Candidates<impl Entry>) -> usize {
    words.letters + 32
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
        cursors: [Cursor::default(); CURSORS],
        hits: [(0, 0); CURSORS],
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
    group: u8,
    at: Id,
}

struct Search<'a, E> {
    words: &'a Candidates<'a, E>,
    chains: Chains,
    reached_by: Vec<u8>,
    /// The levels of both sides, in the order they were reached. It has room for every word.
    queue: Vec<Id>,
    /// Where each side's latest level lies in `queue`.
    frontiers: [Range<usize>; 2],
    cursors: [Cursor; CURSORS],
    /// Pairs of a frontier word and a likely neighbour.
    hits: [(Id, Id); CURSORS],
    budget: usize,
}

impl<E: Entry> Search<'_, E> {
    /// Moves the first `walking` cursors on by one word. Returns how many go on, and how many hit.
    ///
    /// Walking one chain at a time mispredicts at each neighbour and each end. Here every result
    /// is stored, and only the counts depend on it.
    #[inline(never)]
    fn step(&mut self, walking: usize, side: u8) -> (usize, usize) {
        let signatures = self.words.signatures.as_slice();
        let (next, reached_by) =
            (&self.chains.next[..signatures.len()], &self.reached_by[..signatures.len()]);
        let (mut going_on, mut hits) = (0, 0);
        for index in 0..walking.min(CURSORS) {
            let Cursor { word, group, at } = self.cursors[index];
            let is_near = signatures[word as usize].is_near(signatures[at as usize]);
            self.hits[hits % CURSORS] = (word, at);
            hits += usize::from(is_near & (reached_by[at as usize] != side));
            let at = next[at as usize][group as usize];
            self.cursors[going_on % CURSORS] = Cursor { word, group, at };
            going_on += usize::from(at != CHAIN_END);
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
        if words.signatures[a as usize].is_exact_with(words.signatures[b as usize], words.letters) {
            return Ok(true);
        }
        self.spend(comparison_cost(words))?;
        Ok(moves::is_replacement(&words.text(a)?, &words.text(b)?))
    }

    fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.budget = self.budget.checked_sub(steps).ok_or(Stop::OverBudget)?;
        Ok(())
    }
}

impl<E: Entry> search::Ends for Search<'_, E> {
    type Stop = Stop;

    fn frontier_size(&self, side: usize) -> usize {
        self.frontiers[side].len()
    }

    fn advance(&mut self, side: usize) -> Result<bool, Stop> {
        let mut waiting = self.frontiers[side].clone();
        let next_level = self.queue.len();
        let mut walking = 0;
        loop {
            for place in waiting.by_ref().take((CURSORS - walking) / GROUPS) {
                let word = self.queue[place];
                for group in 0..GROUPS {
                    let at = self.chains.head(self.words.signatures[word as usize], group);
                    self.cursors[walking] = Cursor { word, group: group as u8, at };
                    walking += 1;
                }
            }
            if walking == 0 {
                self.frontiers[side] = next_level..self.queue.len();
                return Ok(false);
            }
            self.spend(walking)?;
            let hits;
            (walking, hits) = self.step(walking, side as u8);
            for hit in 0..hits {
                let (word, other) = self.hits[hit];
                if self.follow(word, other, side as u8)? {
                    return Ok(true);
                }
            }
        }
    }
}
