//! Keeps scratches between queries, and lends each to one thread at a time.

use std::sync::{Mutex, OnceLock, TryLockError};

use super::{Graph, Scratch};
use crate::error::Result;
use crate::memory;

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
