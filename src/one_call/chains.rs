//! The search for long lists, long words and big alphabets: very cheap to set up, and fast on any
//! list of real words.
//!
//! To find a word's neighbours, it walks the word's three chains in `links`. A *step* moves along a
//! chain by one word. Real words make short chains, but a list such as `aaaa1`, `aaaa2`, `aaaa3`
//! and so on makes one long chain, and walking that for every word would take quadratic time.
//!
//! So the search has a *budget* of steps. When that is spent, it gives up and `fallback` takes
//! over.

use std::ops::Range;

use super::Abandoned;
use super::candidates::Candidates;
use super::links::{GROUPS, Link, Links};
use crate::bits::{PLACES, Places};
use crate::signature::Signature;
use crate::word::{Entry, Id};
use crate::{letters, memory, search};

const UNREACHED: u8 = 2;

/// The most steps that a search may take. It is worth about half the time that the fallback needs,
/// so a search that gives up has wasted little.
///
/// The fallback spends at least one comparison of text on each word, which is where the formula
/// comes from. For 10,000 words of seven letters, a comparison is 19 steps and the budget is 9
/// steps a word. English needs about one a word. The 32 stands for the fallback's fixed cost.
pub fn budget(words: &Candidates<impl Entry>) -> usize {
    (words.len() + 32).saturating_mul(comparison_cost(words) / 2)
}

/// How many steps take as long as fetching the text of two words and comparing it.
fn comparison_cost(words: &Candidates<impl Entry>) -> usize {
    words.letters / 2 + 16
}

pub fn ladder_length(words: &Candidates<impl Entry>, budget: usize) -> Result<usize, Abandoned> {
    // Links of 16 bits keep the chains of 20,000 words in the second-level cache.
    if words.len() <= u16::END.into() {
        with_links::<u16>(words, budget)
    } else {
        with_links::<u32>(words, budget)
    }
}

pub fn with_links<L: Link>(
    words: &Candidates<impl Entry>,
    budget: usize,
) -> Result<usize, Abandoned> {
    let mut reached_by = memory::filled(UNREACHED, words.len())?;
    let mut queue = memory::with_capacity(words.len())?;
    for (side, id) in [(0, words.begin), (1, words.end)] {
        reached_by[id as usize] = side;
        queue.push(id);
    }
    search::shortest(&mut Search {
        words,
        links: Links::<L>::new(&words.signatures)?,
        reached_by,
        queue,
        frontiers: [0..1, 1..2],
        cursors: [Cursor::default(); PLACES],
        budget,
    })
}

/// A walk along one of a word's chains.
#[derive(Clone, Copy, Default)]
struct Cursor {
    signature: Signature,
    word: Id,
    /// Where the group's links start in `Links::next`.
    links: u32,
    last: Id,
    next: Id,
}

struct Search<'a, E, L> {
    words: &'a Candidates<'a, E>,
    links: Links<L>,
    reached_by: Vec<u8>,
    /// The levels of both sides, in the order they were reached. It has room for every word.
    queue: Vec<Id>,
    /// Where each side's latest level lies in `queue`.
    frontiers: [Range<usize>; 2],
    /// Many chains are walked side by side, so that no one step is waited for.
    cursors: [Cursor; PLACES],
    budget: usize,
}

impl<E: Entry, L: Link> Search<'_, E, L> {
    /// Puts cursors on the chains of some queued words, after those that are `walking`.
    fn start(&mut self, words: Range<usize>, walking: usize) {
        let room = self.cursors[walking..].as_chunks_mut::<GROUPS>().0;
        for (&word, cursors) in self.queue[words].iter().zip(room) {
            let signature = self.words.signatures[word as usize];
            for (group, cursor) in cursors.iter_mut().enumerate() {
                let (links, next) = (group * self.words.len(), self.links.head(signature, group));
                *cursor = Cursor { signature, word, links: links as u32, last: word, next };
            }
        }
    }

    /// Moves the first cursors on by one word. Returns the set whose chains have ended, and the set
    /// whose `last` word may be a new neighbour.
    #[inline(never)]
    fn step(&mut self, walking: usize, side: u8) -> (u64, u64) {
        let (signatures, next) = (self.words.signatures.as_slice(), self.links.next.as_slice());
        let reached_by = &self.reached_by[..signatures.len()];
        let (mut ended, mut hits) = (0, 0);
        for cursor in self.cursors[..walking].iter_mut().rev() {
            let other = cursor.next as usize;
            (cursor.last, cursor.next) = (cursor.next, next[cursor.links as usize + other].into());
            let is_near = cursor.signature.is_near(signatures[other]);
            ended = 2 * ended + u64::from(cursor.next == L::END.into());
            hits = 2 * hits + u64::from(is_near & (reached_by[other] != side));
        }
        (ended, hits)
    }

    /// Queues `other` if it is a new neighbour of `word`. True if the other side has reached it.
    #[inline]
    fn follow(&mut self, word: Id, other: Id, side: u8) -> Result<bool, Abandoned> {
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
    fn is_move(&mut self, a: Id, b: Id) -> Result<bool, Abandoned> {
        let words = self.words;
        if words.is_exact
            || words.signatures[a as usize]
                .are_exact_ascii(words.signatures[b as usize], words.letters)
        {
            return Ok(true);
        }
        self.spend(comparison_cost(words))?;
        Ok(letters::is_replacement(words.text(a)?.as_bytes(), words.text(b)?.as_bytes()))
    }

    fn spend(&mut self, steps: usize) -> Result<(), Abandoned> {
        self.budget = self.budget.checked_sub(steps).ok_or(Abandoned::OverBudget)?;
        Ok(())
    }
}

impl<E: Entry, L: Link> search::Sides for Search<'_, E, L> {
    type Abandoned = Abandoned;

    fn frontier_size(&self, side: usize) -> usize {
        self.frontiers[side].len()
    }

    fn advance(&mut self, side: usize) -> Result<bool, Abandoned> {
        let Range { start: mut waiting, end } = self.frontiers[side];
        let (next_level, mut walking) = (self.queue.len(), 0);
        while waiting < end || walking > 0 {
            let words = ((PLACES - walking) / GROUPS).min(end - waiting);
            self.start(waiting..waiting + words, walking);
            (waiting, walking) = (waiting + words, walking + words * GROUPS);
            self.spend(walking)?;
            let (mut ended, hits) = self.step(walking, side as u8);
            for place in Places(hits) {
                let Cursor { word, last, .. } = self.cursors[place];
                if self.follow(word, last, side as u8)? {
                    return Ok(true);
                }
            }
            // From the top, so that the cursor that fills a gap is always one that goes on.
            while let Some(place) = ended.checked_ilog2() {
                (ended, walking) = (ended ^ 1 << place, walking - 1);
                self.cursors[place as usize] = self.cursors[walking];
            }
        }
        self.frontiers[side] = next_level..self.queue.len();
        Ok(false)
    }
}
