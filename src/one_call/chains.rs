//! The search for long lists, long words and big alphabets: very cheap to set up, and fast on any
//! list of real words.
//!
//! The lanes of a signature are dealt into four groups. For each group, words are chained by what
//! lies outside it. A move changes one group, so a word's neighbours are all in its four chains.
//! Chains grow long when words share most of their letters, so the search works to a budget.

use std::array;
use std::ops::Range;

use super::Stop;
use super::candidates::Candidates;
use crate::error::Error;
use crate::signature::Signature;
use crate::word::{Entry, Id};
use crate::{bits, letters, memory, search};

/// On seven-letter English, two groups take 48,000 steps a search, three 22,000, and four 12,000.
const GROUPS: usize = 4;
/// For each group, the lanes outside it. Interleaving breaks up common prefixes and endings.
const OUTSIDE_GROUP: [u64; GROUPS] =
    [!0xFF_0000_00FF, !0xFF00_0000_FF00, !0xFF_0000_00FF_0000, !0xFF00_0000_FF00_0000];
const UNREACHED: u8 = 2;

/// How many steps along chains cost about half of what building a dictionary does, timed on lists
/// of copies, for which building is quickest. Seven-letter English takes one step a word.
pub fn budget(words: &Candidates<impl Entry>) -> usize {
    (words.len() + 32).saturating_mul(comparison_cost(words) / 2)
}

/// What comparing the text of two words costs, in steps.
fn comparison_cost(words: &Candidates<impl Entry>) -> usize {
    words.letters / 2 + 16
}

/// A word's number in a chain.
trait Link: Copy + PartialEq + Into<Id> {
    const END: Self;
    fn to(word: usize) -> Self;
}

impl Link for u16 {
    const END: Self = Self::MAX;
    fn to(word: usize) -> Self {
        word as Self
    }
}

impl Link for u32 {
    const END: Self = Self::MAX;
    fn to(word: usize) -> Self {
        word as Self
    }
}

pub fn ladder_length(words: &Candidates<impl Entry>, budget: usize) -> Result<usize, Stop> {
    // Short links keep the chains of 20,000 words in the second-level cache.
    if words.len() <= u16::END.into() {
        with_links::<u16>(words, budget)
    } else {
        with_links::<u32>(words, budget)
    }
}

fn with_links<L: Link>(words: &Candidates<impl Entry>, budget: usize) -> Result<usize, Stop> {
    let mut reached_by = memory::filled(UNREACHED, words.len())?;
    let mut queue = memory::with_capacity(words.len())?;
    for (side, id) in [(0, words.begin), (1, words.end)] {
        reached_by[id as usize] = side;
        queue.push(id);
    }
    search::shortest(&mut Search {
        words,
        chains: Chains::<L>::new(&words.signatures)?,
        reached_by,
        queue,
        frontiers: [0..1, 1..2],
        cursors: [Cursor::default(); bits::PLACES],
        budget,
    })
}

struct Chains<L> {
    /// By slot, then group: the first word of each chain.
    heads: Vec<[L; GROUPS]>,
    /// By word, then group: the next word of its chain.
    next: Vec<[L; GROUPS]>,
}

impl<L: Link> Chains<L> {
    #[inline(never)]
    fn new(signatures: &[Signature]) -> Result<Self, Error> {
        let slots = signatures.len().div_ceil(2).next_power_of_two().max(16);
        let mut heads = memory::filled([L::END; GROUPS], slots)?;
        let mut next = memory::with_capacity(signatures.len())?;
        let table = heads.as_mut_slice();
        next.extend(signatures.iter().enumerate().map(move |(id, &signature)| {
            // Loading all before storing any lets their cache misses overlap.
            let slots: [_; GROUPS] = array::from_fn(|group| slot(signature, group, slots));
            let next: [_; GROUPS] = array::from_fn(|group| table[slots[group]][group]);
            (0..GROUPS).for_each(|group| table[slots[group]][group] = L::to(id));
            next
        }));
        Ok(Self { heads, next })
    }

    fn head(&self, signature: Signature, group: usize) -> Id {
        self.heads[slot(signature, group, self.heads.len())][group].into()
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
    signature: Signature,
    word: Id,
    group: u32,
    last: Id,
    next: Id,
}

struct Search<'a, E, L> {
    words: &'a Candidates<'a, E>,
    chains: Chains<L>,
    reached_by: Vec<u8>,
    /// The levels of both sides, in the order they were reached. It has room for every word.
    queue: Vec<Id>,
    /// Where each side's latest level lies in `queue`.
    frontiers: [Range<usize>; 2],
    /// Many chains are walked side by side, so that no one step is waited for.
    cursors: [Cursor; bits::PLACES],
    budget: usize,
}

impl<E: Entry, L: Link> Search<'_, E, L> {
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
            (cursor.last, cursor.next) =
                (cursor.next, next[other][cursor.group as usize % GROUPS].into());
            let is_near = cursor.signature.is_near(signatures[other]);
            hits |= u64::from(is_near & (reached_by[other] != side)) << place;
            going_on |= u64::from(cursor.next != L::END.into()) << place;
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

impl<E: Entry, L: Link> search::Sides for Search<'_, E, L> {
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
                let signature = self.words.signatures[word as usize];
                let next = self.chains.head(signature, group);
                self.cursors[place] =
                    Cursor { signature, word, group: group as u32, last: word, next };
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
