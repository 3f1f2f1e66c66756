//! Keeps scratches between queries, and lends each to one thread at a time.
//!
//! There is a row of slots, each with a lock and perhaps a scratch. A query holds one slot while it
//! runs. Locks are only ever tried, so no query waits for another, and a slot that was locked when
//! the process forked is simply passed over in the child. Each thread starts looking at its own
//! place in the row, so threads seldom write to the same memory.

use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicUsize, fence};
use std::sync::{Mutex, MutexGuard, TryLockError};

use super::{Graph, Scratch};
use crate::error::Result;
use crate::{hash, memory};

/// If more queries than this run at once, the rest each make a scratch and throw it away.
const SLOTS: usize = 64;
/// A pool at rest keeps the scratches that fit in this, or two if that is more.
const RESTING_BYTES: usize = 16 << 20;

pub struct ScratchPool {
    slots: Vec<Slot>,
    /// How many scratches the slots hold.
    held: AtomicUsize,
    kept_at_rest: usize,
}

/// As big as a cache line, so that threads in neighbouring slots do not slow each other.
#[derive(Default)]
#[repr(align(64))]
struct Slot {
    /// One scratch or none. Unlike a `Box`, a `Vec` can be allocated without aborting.
    scratch: Mutex<Vec<Scratch>>,
    is_in_query: AtomicBool,
}

impl ScratchPool {
    pub fn new(graph: &Graph) -> Result<Self> {
        Ok(Self {
            slots: memory::collect((0..SLOTS).map(|_| Slot::default()))?,
            held: AtomicUsize::new(0),
            kept_at_rest: (RESTING_BYTES / Scratch::bytes(graph)).max(2),
        })
    }

    #[inline]
    pub fn with<T>(
        &self,
        graph: &Graph,
        query: impl FnOnce(&mut Scratch) -> Result<T>,
    ) -> Result<T> {
        let mut loan = self.borrow(graph)?;
        let answer = query(loan.scratch());
        self.give_back(loan);
        answer
    }

    fn borrow(&self, graph: &Graph) -> Result<Loan<'_>> {
        let (before, from_home) = self.slots.split_at(home());
        let mut slots = from_home.iter().chain(before);
        let Some((slot, mut held)) = slots.find_map(|slot| Some((slot, self.try_lock(slot)?)))
        else {
            return Ok(Loan::Throwaway(new_scratch(graph)?));
        };
        if held.is_empty() {
            *held = self.spare_or_new(graph)?;
        }
        slot.is_in_query.store(true, Relaxed);
        Ok(Loan::Slot(slot, held))
    }

    #[cold]
    fn spare_or_new(&self, graph: &Graph) -> Result<Vec<Scratch>> {
        match self.idle().next() {
            Some(mut spare) => Ok(std::mem::take(&mut spare)),
            None => new_scratch(graph).inspect(|_| _ = self.held.fetch_add(1, Relaxed)),
        }
    }

    fn give_back(&self, loan: Loan) {
        drop(loan);
        if self.held.load(Relaxed) > self.kept_at_rest {
            self.shrink();
        }
    }

    /// Leaves each running query its scratch and one spare, beyond those kept at rest.
    #[cold]
    fn shrink(&self) {
        // Of two queries that end together, at least one then sees that the other has ended.
        fence(SeqCst);
        let running = self.slots.iter().filter(|slot| slot.is_in_query.load(Relaxed)).count();
        let mut idle = self.idle();
        while self.held.load(Relaxed) > self.kept_at_rest + 2 * running
            && let Some(mut spare) = idle.next()
        {
            self.discard(&mut spare);
        }
    }

    /// The scratches that no query is using.
    fn idle(&self) -> impl Iterator<Item = MutexGuard<'_, Vec<Scratch>>> {
        self.slots.iter().filter_map(|slot| self.try_lock(slot)).filter(|held| !held.is_empty())
    }

    #[inline]
    fn try_lock<'a>(&self, slot: &'a Slot) -> Option<MutexGuard<'a, Vec<Scratch>>> {
        match slot.scratch.try_lock() {
            Ok(held) => Some(held),
            Err(TryLockError::WouldBlock) => None,
            // A query panicked, and may have left the scratch in any state.
            Err(TryLockError::Poisoned(poisoned)) => {
                let mut held = poisoned.into_inner();
                self.discard(&mut held);
                slot.scratch.clear_poison();
                Some(held)
            }
        }
    }

    fn discard(&self, held: &mut Vec<Scratch>) {
        self.held.fetch_sub(held.len(), Relaxed);
        *held = Vec::new();
    }

    #[cfg(test)]
    pub fn spares(&self) -> usize {
        self.idle().count()
    }
}

enum Loan<'a> {
    Slot(&'a Slot, MutexGuard<'a, Vec<Scratch>>),
    Throwaway(Vec<Scratch>),
}

impl Loan<'_> {
    #[inline]
    fn scratch(&mut self) -> &mut Scratch {
        match self {
            Self::Slot(_, held) => &mut held[0],
            Self::Throwaway(held) => &mut held[0],
        }
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        if let Self::Slot(slot, _) = self {
            slot.is_in_query.store(false, Relaxed);
        }
    }
}

fn new_scratch(graph: &Graph) -> Result<Vec<Scratch>> {
    memory::collect(std::iter::once(Scratch::new(graph)?))
}

/// The slot that this thread tries first. Threads are told apart by where their stacks lie, since a
/// thread-local would keep the library from being unloaded.
#[inline]
fn home() -> usize {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let on_stack = 0u8;
    let stack = (&raw const on_stack).addr() as u64 >> 16;
    hash::slot(stack.wrapping_mul(GOLDEN_RATIO), SLOTS)
}
