//! What a move is. No two words are joined by more than one kind.

use std::str::Chars;

use crate::error::Result;
use crate::memory;

/// The moves allowed besides replacing a letter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moves {
    pub add_remove: bool,
    pub anagram: bool,
}

impl Moves {
    pub fn allow(self, a: &str, b: &str) -> Result<bool> {
        Ok(self.is_edit(a, b) || self.anagram && a != b && sorted_letters(a)? == sorted_letters(b)?)
    }

    /// Whether an allowed change to a single letter turns `a` into `b`.
    pub fn is_edit(self, a: &str, b: &str) -> bool {
        is_replacement(a, b) || self.add_remove && (is_removal(a, b) || is_removal(b, a))
    }
}

pub fn is_replacement(a: &str, b: &str) -> bool {
    let (mut a, mut b) = from_first_difference(a, b);
    a.next().is_some() && b.next().is_some() && a.as_str() == b.as_str()
}

fn is_removal(long: &str, short: &str) -> bool {
    let (mut long, short) = from_first_difference(long, short);
    long.next().is_some() && long.as_str() == short.as_str()
}

fn from_first_difference<'a>(a: &'a str, b: &'a str) -> (Chars<'a>, Chars<'a>) {
    let mut shared = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    while !a.is_char_boundary(shared) {
        shared -= 1;
    }
    (a[shared..].chars(), b[shared..].chars())
}

pub fn sorted_letters(word: &str) -> Result<Vec<char>> {
    let mut letters = memory::collect(word.chars())?;
    letters.sort_unstable();
    Ok(letters)
}
