//! The interface by brute force, sharing no code with the library. Tests and fuzzing compare
//! the two.

#[cfg(test)]
pub mod dict;
pub mod list;
pub mod one_call;

use unicode_normalization::UnicodeNormalization;

use crate::Error;

/// A word as its letters.
pub type Word = Vec<char>;

pub fn letters(bytes: &[u8]) -> Result<Word, Error> {
    if bytes.len() > 1024 {
        return Err(Error::Limit);
    }
    let composed: String = str::from_utf8(bytes).map_err(|_| Error::Encoding)?.nfc().collect();
    if composed.len() > 1024 { Err(Error::Limit) } else { Ok(composed.chars().collect()) }
}

pub fn is_replacement(a: &[char], b: &[char]) -> bool {
    a.len() == b.len() && a.iter().zip(b).filter(|(a, b)| a != b).count() == 1
}
