//! A list of words in one buffer.

use std::fmt;
use std::ops::{Index, Range};

use crate::error::{Result, out_of_memory};
use crate::failure::Notice;
use crate::memory;

/// A read-only list of words: a file's words, a ladder, or a word's neighbours.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Words {
    /// Each word is followed by a NUL, so that C can read it in place.
    text: String,
    starts: Vec<usize>,
    warning: Option<Notice>,
}

impl Words {
    pub(crate) fn collect<'a>(words: impl Iterator<Item = &'a str> + Clone) -> Result<Self> {
        let (count, bytes) =
            words.clone().fold((0, 0), |(count, bytes), word| (count + 1, bytes + word.len() + 1));
        let mut list = Self { starts: memory::with_capacity(count)?, ..Self::default() };
        list.text.try_reserve_exact(bytes).map_err(out_of_memory)?;
        for word in words {
            list.push(word)?;
        }
        Ok(list)
    }

    #[inline]
    pub(crate) fn push(&mut self, word: &str) -> Result<()> {
        self.text.try_reserve(word.len() + 1).map_err(out_of_memory)?;
        memory::push(&mut self.starts, self.text.len())?;
        self.text.push_str(word);
        self.text.push('\0');
        Ok(())
    }

    pub(crate) fn with_warning(self, warning: Option<Notice>) -> Self {
        Self { warning, ..self }
    }

    /// What the reader left out or doubted, if this list came from a file.
    pub fn warning(&self) -> Option<&Notice> {
        self.warning.as_ref()
    }

    /// How many words there are.
    pub fn len(&self) -> usize {
        self.starts.len()
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.starts.is_empty()
    }

    /// The word at `index`, counting from 0.
    pub fn get(&self, index: usize) -> Option<&str> {
        (index < self.len()).then(|| &self[index])
    }

    /// The words in order.
    pub fn iter(&self) -> WordsIter<'_> {
        WordsIter { words: self, indexes: 0..self.len() }
    }

    /// All the words, each followed by a NUL, without a copy.
    #[doc(hidden)]
    pub fn into_joined(self) -> String {
        self.text
    }
}

impl Index<usize> for Words {
    type Output = str;

    #[inline]
    fn index(&self, index: usize) -> &str {
        let next = self.starts.get(index + 1).copied().unwrap_or(self.text.len());
        &self.text[self.starts[index]..next - 1]
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self).finish()
    }
}

impl<'a> IntoIterator for &'a Words {
    type Item = &'a str;
    type IntoIter = WordsIter<'a>;

    fn into_iter(self) -> WordsIter<'a> {
        self.iter()
    }
}

/// The iterator of [`Words::iter`].
#[derive(Clone, Debug)]
pub struct WordsIter<'a> {
    words: &'a Words,
    indexes: Range<usize>,
}

impl<'a> Iterator for WordsIter<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        self.indexes.next().map(|index| &self.words[index])
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indexes.size_hint()
    }
}

impl DoubleEndedIterator for WordsIter<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.indexes.next_back().map(|index| &self.words[index])
    }
}

impl ExactSizeIterator for WordsIter<'_> {}
