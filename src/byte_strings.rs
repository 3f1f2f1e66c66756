//! Many short byte strings in one buffer.

use crate::error::Result;
use crate::memory;

#[derive(Default)]
pub struct ByteStrings {
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl ByteStrings {
    /// Returns the new string's index.
    pub fn push(&mut self, string: &[u8]) -> Result<u32> {
        memory::extend(&mut self.bytes, string)?;
        memory::push(&mut self.ends, self.bytes.len())?;
        Ok(self.ends.len() as u32 - 1)
    }

    #[inline]
    pub fn get(&self, index: u32) -> &[u8] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.bytes[start..self.ends[index as usize]]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.ends.len() as u32).map(|index| self.get(index))
    }
}
