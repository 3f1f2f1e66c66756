//! What a move between two keys is. No two words are joined by more than one kind.

use super::key;
use crate::error::Result;
use crate::{memory, sort};

/// The moves allowed besides replacing a letter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moves {
    pub add_remove: bool,
    pub anagram: bool,
}

impl Moves {
    pub fn allow(self, a: &[u8], b: &[u8]) -> Result<bool> {
        Ok(self.is_edit(a, b) || self.anagram && a != b && sorted_letters(a)? == sorted_letters(b)?)
    }

    /// Whether an allowed change to a single letter turns `a` into `b`.
    pub fn is_edit(self, a: &[u8], b: &[u8]) -> bool {
        let (a, b) = key::from_first_difference(a, b);
        let rest = |key| key::split_first(key).map(|(_, rest)| rest);
        let (after_a, after_b) = (rest(a), rest(b));
        after_a.is_some() && after_a == after_b
            || self.add_remove && (after_a == Some(b) || after_b == Some(a))
    }
}

pub fn is_replacement(a: &[u8], b: &[u8]) -> bool {
    Moves::default().is_edit(a, b)
}

fn sorted_letters(key: &[u8]) -> Result<Vec<&[u8]>> {
    let mut letters = memory::collect(key::letters(key))?;
    sort::by(&mut letters, Ord::cmp);
    Ok(letters)
}
