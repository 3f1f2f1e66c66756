//! A bound on the work of one call.
//!
//! A step is about one move looked at. Work is paid for in whole levels or whole lists, whose size
//! does not depend on the order of a word's neighbours, so the count is the same on every run.

use crate::error::{Error, Result};

pub struct Budget {
    steps: u64,
}

impl Budget {
    pub const UNBOUNDED: u64 = u64::MAX;

    pub fn new(steps: u64) -> Self {
        Self { steps }
    }

    #[inline]
    pub fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps = self.steps.checked_sub(steps as u64).ok_or(Error::GaveUp)?;
        Ok(())
    }
}
