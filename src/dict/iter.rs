//! Going through a dictionary's words.

use std::ops::Range;

use super::Dictionary;
use crate::word::Id;

impl Dictionary {
    /// The words, in word order.
    pub fn iter(&self) -> DictionaryIter<'_> {
        DictionaryIter { dict: self, ids: self.ids() }
    }
}

impl<'a> IntoIterator for &'a Dictionary {
    type Item = &'a str;
    type IntoIter = DictionaryIter<'a>;

    fn into_iter(self) -> DictionaryIter<'a> {
        self.iter()
    }
}

/// The iterator of [`Dictionary::iter`].
///
/// ```
/// let dictionary = wordladder::Dictionary::new(["cot", "cat"])?;
/// assert_eq!(Vec::from_iter(&dictionary), ["cat", "cot"]);
/// assert_eq!(dictionary.iter().next_back(), Some("cot"));
/// assert_eq!(dictionary.neighbors("cut")?.iter().next_back(), Some("cot"));
/// # Ok::<(), wordladder::Failure>(())
/// ```
#[derive(Clone, Debug)]
pub struct DictionaryIter<'a> {
    dict: &'a Dictionary,
    ids: Range<Id>,
}

impl<'a> Iterator for DictionaryIter<'a> {
    type Item = &'a str;

    #[inline]
    fn next(&mut self) -> Option<&'a str> {
        self.ids.next().map(|id| self.dict.spelling(id))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.ids.size_hint()
    }
}

impl DoubleEndedIterator for DictionaryIter<'_> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.ids.next_back().map(|id| self.dict.spelling(id))
    }
}

impl ExactSizeIterator for DictionaryIter<'_> {}
