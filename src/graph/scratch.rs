//! The working memory of a query, kept between queries, and the two-ended search that uses it.

use std::convert::Infallible;
use std::sync::{Mutex, OnceLock, TryLockError};

use super::{Graph, Routes, Wave};
use crate::error::Result;
use crate::word::Id;
use crate::{memory, search};

pub struct Scratch {
    pub from_begin: Wave,
    pub from_end: Wave,
    /// By node: its place in whichever list is being built. Never cleared; see [`place_in`].
    pub places: Vec<u32>,
}

impl Scratch {
    pub fn new(graph: &Graph) -> Result<Self> {
        Ok(Self {
            from_begin: Wave::new(graph)?,
            from_end: Wave::new(graph)?,
            places: memory::filled(0, graph.nodes())?,
        })
    }

    /// The number of words in a shortest ladder from any of `firsts` to `end`, or 0.
    pub fn length(&mut self, graph: &Graph, firsts: &[Id], end: Id) -> usize {
        Meeting { graph, scratch: self, finish_last_level: false }.search(firsts, end)
    }

    /// All the shortest ladders from any of `firsts` to `end`.
    pub fn routes(&mut self, graph: &Graph, firsts: &[Id], end: Id) -> Result<Option<Routes>> {
        if (Meeting { graph, scratch: self, finish_last_level: true }).search(firsts, end) == 0 {
            return Ok(None);
        }
        // Past the meeting, the search from the end needs only words that lead straight to a first.
        for distance in (1..=self.from_begin.depth()).rev() {
            self.from_end.narrow(|word| self.from_begin.is_at(word, distance));
            self.from_end.advance(graph);
        }
        Routes::trace(graph, self, firsts).map(Some)
    }
}

struct Meeting<'a> {
    graph: &'a Graph,
    scratch: &'a mut Scratch,
    /// Needed to find every word on which the two ends meet, not just one.
    finish_last_level: bool,
}

impl Meeting<'_> {
    fn search(mut self, firsts: &[Id], end: Id) -> usize {
        self.scratch.from_begin.start(firsts);
        self.scratch.from_end.start(&[end]);
        if self.scratch.from_begin.is_at(end, 0) {
            return 1;
        }
        let Ok(length) = search::shortest(&mut self);
        length
    }
}

impl search::Ends for Meeting<'_> {
    type Stop = Infallible;

    fn frontier_size(&self, side: usize) -> usize {
        [&self.scratch.from_begin, &self.scratch.from_end][side].frontier().len()
    }

    fn advance(&mut self, side: usize) -> std::result::Result<bool, Infallible> {
        let Scratch { from_begin, from_end, .. } = self.scratch;
        let (near, far) = if side == 0 { (from_begin, from_end) } else { (from_end, from_begin) };
        let is_met = |word| far.distance(word).is_some();
        Ok(if self.finish_last_level {
            near.advance(self.graph);
            near.frontier().iter().copied().any(is_met)
        } else {
            near.advance_until(self.graph, is_met)
        })
    }
}

/// Where `node` is in `list`, adding it if need be. A stale entry of `places` is harmless, since it
/// is believed only if `list` agrees.
#[inline]
pub fn place_in(list: &mut Vec<Id>, places: &mut [u32], node: Id) -> Result<u32> {
    let place = &mut places[node as usize];
    if list.get(*place as usize) != Some(&node) {
        *place = list.len() as u32;
        memory::push(list, node)?;
    }
    Ok(*place)
}

/// As many scratches as there have ever been queries at once. No query waits for another.
#[derive(Default)]
// Threads on different slots should not share a cache line.
#[repr(align(128))]
pub struct ScratchPool {
    slot: Mutex<Option<Scratch>>,
    more: OnceLock<Box<[ScratchPool; 1]>>,
}

impl ScratchPool {
    pub fn with<T>(
        &self,
        graph: &Graph,
        query: impl FnOnce(&mut Scratch) -> Result<T>,
    ) -> Result<T> {
        let mut pool = self;
        let mut slot = loop {
            match pool.slot.try_lock() {
                Ok(slot) => break slot,
                Err(TryLockError::Poisoned(poisoned)) => {
                    // A query panicked half way, so its scratch cannot be trusted.
                    *poisoned.into_inner() = None;
                    pool.slot.clear_poison();
                }
                Err(TryLockError::WouldBlock) => pool = pool.next()?,
            }
        };
        match &mut *slot {
            Some(scratch) => query(scratch),
            empty => query(empty.insert(Scratch::new(graph)?)),
        }
    }

    fn next(&self) -> Result<&Self> {
        if let Some(more) = self.more.get() {
            return Ok(&more[0]);
        }
        let fresh = memory::boxed(Self::default())?;
        Ok(&self.more.get_or_init(|| fresh)[0])
    }
}

impl Drop for ScratchPool {
    /// A loop, since recursion could overflow a small stack.
    fn drop(&mut self) {
        let mut more = self.more.take();
        while let Some(mut pool) = more {
            more = pool[0].more.take();
        }
    }
}
