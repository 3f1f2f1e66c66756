//! A list of words in one buffer.

use crate::error::{Result, out_of_memory};
use crate::memory;

#[derive(Default)]
pub struct Words {
    /// Each word is followed by a NUL, so that C can read it in place.
    text: String,
    starts: Vec<usize>,
}

impl Words {
    pub fn collect<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Result<Self> {
        let (count, bytes) =
            words.clone().fold((0, 0), |(count, bytes), word| (count + 1, bytes + word.len() + 1));
        let mut list = Self { text: String::new(), starts: memory::with_capacity(count)? };
        list.text.try_reserve_exact(bytes).map_err(out_of_memory)?;
        for word in words {
            list.push(word)?;
        }
        Ok(list)
    }

    #[inline]
    pub fn push(&mut self, word: &str) -> Result<()> {
        self.text.try_reserve(word.len() + 1).map_err(out_of_memory)?;
        memory::push(&mut self.starts, self.text.len())?;
        self.text.push_str(word);
        self.text.push('\0');
        Ok(())
    }

    /// The word without the NUL that follows it.
    pub fn get(&self, index: usize) -> &str {
        let next = self.starts.get(index + 1).copied().unwrap_or(self.text.len());
        &self.text[self.starts[index]..next - 1]
    }

    /// The buffer, and where each word starts in it.
    pub fn into_parts(self) -> (String, Vec<usize>) {
        (self.text, self.starts)
    }
}
