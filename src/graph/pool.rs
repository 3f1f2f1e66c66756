//! Keeps scratches between queries, and lends each to one thread at a time.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Graph, Scratch};
use crate::error::Result;
use crate::memory;

/// A pool at rest keeps the scratches that fit in this, or two if that is more. Not tuned: it lets
/// 64 threads share 10,000 words without ever making a scratch twice.
const RESTING_BYTES: usize = 16 << 20;

/// There is a scratch for each running query, so none waits for another to finish. The spares
/// follow the load: at most one for each query that is running, beyond those kept at rest.
pub struct ScratchPool {
    state: Mutex<State>,
    kept_at_rest: usize,
}

struct State {
    spares: Vec<Scratch>,
    running: usize,
}

impl ScratchPool {
    pub fn new(graph: &Graph) -> Result<Self> {
        let state = Mutex::new(State { spares: memory::with_capacity(2)?, running: 0 });
        Ok(Self { state, kept_at_rest: (RESTING_BYTES / Scratch::bytes(graph)).max(2) })
    }

    #[inline]
    pub fn with<T>(
        &self,
        graph: &Graph,
        query: impl FnOnce(&mut Scratch) -> Result<T>,
    ) -> Result<T> {
        let spare = {
            let mut state = self.lock();
            state.running += 1;
            state.spares.pop()
        };
        let mut loan = Loan { pool: self, returned: None };
        let mut scratch = spare.map_or_else(|| Scratch::new(graph), Ok)?;
        let answer = query(&mut scratch);
        // A panic skips this, since it may leave the scratch in any state.
        loan.returned = Some(scratch);
        answer
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[cfg(test)]
    pub fn spares(&self) -> usize {
        self.lock().spares.len()
    }
}

struct Loan<'a> {
    pool: &'a ScratchPool,
    returned: Option<Scratch>,
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        let mut state = self.pool.lock();
        state.running -= 1;
        let room = self.pool.kept_at_rest + state.running;
        let surplus = if state.spares.len() > room { state.spares.pop() } else { None };
        if state.spares.len() < room && state.spares.try_reserve(1).is_ok() {
            state.spares.extend(self.returned.take());
        }
        // Freeing is slow, and so is done without the lock.
        drop(state);
        drop(surplus);
    }
}
