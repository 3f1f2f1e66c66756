//! The interface by brute force, sharing no code with the library. Tests and fuzzing compare
//! the two.

#[cfg(test)]
pub mod dict;
#[cfg(test)]
pub mod game;
mod header;
mod json;
#[cfg(test)]
pub mod letters;
pub mod list;
pub mod one_call;

use unicode_normalization::UnicodeNormalization;

use crate::Error;

pub fn scalars(bytes: &[u8]) -> Result<Vec<char>, Error> {
    if bytes.len() > 1024 {
        return Err(Error::Limit);
    }
    let composed: String = str::from_utf8(bytes).map_err(|_| Error::Encoding)?.nfc().collect();
    if composed.len() > 1024 { Err(Error::Limit) } else { Ok(composed.chars().collect()) }
}

pub fn is_replacement<T: PartialEq>(a: &[T], b: &[T]) -> bool {
    a.len() == b.len() && a.iter().zip(b).filter(|(a, b)| a != b).count() == 1
}
