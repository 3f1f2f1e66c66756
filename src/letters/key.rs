//! A *key* is a word's letters as bytes: their UTF-8, with the byte [`JOIN`] between the scalar
//! values of a letter that has several.
//!
//! So most keys are just the word's text. And since `JOIN` is above every byte of UTF-8, `i` then
//! `z` sorts before the letter `ij`: comparing keys as bytes gives word order.

use std::iter;

use crate::error::Result;
use crate::hash::mix;
use crate::{memory, word};

const JOIN: u8 = 0xFF;

/// Appends one letter, or none if `letter` is empty.
pub fn push_letter(key: &mut Vec<u8>, letter: &str) -> Result<()> {
    for (at, byte) in letter.bytes().enumerate() {
        if at > 0 && letter.is_char_boundary(at) {
            memory::push(key, JOIN)?;
        }
        memory::push(key, byte)?;
    }
    Ok(())
}

/// The first letter, which is itself a key, and the rest.
#[inline]
pub fn split_first(key: &[u8]) -> Option<(&[u8], &[u8])> {
    let mut end = scalar_bytes(*key.first()?);
    while key.get(end) == Some(&JOIN) {
        end += 1 + scalar_bytes(key[end + 1]);
    }
    Some(key.split_at(end))
}

#[inline]
pub fn letters(mut key: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    iter::from_fn(move || {
        let letter;
        (letter, key) = split_first(key)?;
        Some(letter)
    })
}

#[inline]
pub fn count(key: &[u8]) -> usize {
    if word::is_ascii_within_limit(key) {
        return key.len();
    }
    // Each scalar value adds a letter, and each join takes one back.
    let change =
        |&byte: &u8| isize::from(!matches!(byte, 0x80..0xC0)) - 2 * isize::from(byte == JOIN);
    key.iter().map(change).sum::<isize>() as usize
}

/// What is left of two keys after the letters that start both.
#[inline]
pub fn from_first_difference<'a>(a: &'a [u8], b: &'a [u8]) -> (&'a [u8], &'a [u8]) {
    let is_inside_letter = |key: &[u8], at: usize| {
        matches!(key.get(at), Some(0x80..0xC0 | &JOIN)) || key[at - 1] == JOIN
    };
    let mut shared = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    while shared > 0 && (is_inside_letter(a, shared) || is_inside_letter(b, shared)) {
        shared -= 1;
    }
    (&a[shared..], &b[shared..])
}

/// The places at which two keys have different letters, or only one has a letter.
pub fn differences(a: &[u8], b: &[u8]) -> usize {
    count(a).max(count(b)) - letters(a).zip(letters(b)).filter(|(a, b)| a == b).count()
}

/// The scalar values of all the letters.
#[inline]
pub fn scalars(mut key: &[u8]) -> impl Iterator<Item = char> {
    iter::from_fn(move || {
        key = key.strip_prefix(&[JOIN]).unwrap_or(key);
        let scalar;
        (scalar, key) = key.split_at(scalar_bytes(*key.first()?));
        char::from_u32(code_point(scalar)?)
    })
}

#[inline]
fn scalar_bytes(first_byte: u8) -> usize {
    if first_byte.is_ascii() { 1 } else { first_byte.leading_ones() as usize }
}

/// The code point of a letter that is one scalar value.
#[inline]
pub fn code_point(letter: &[u8]) -> Option<u32> {
    let (&first, rest) = letter.split_first()?;
    if rest.is_empty() {
        return Some(first.into());
    }
    let high_bits = u32::from(first) & 0x7F >> first.leading_ones();
    (letter.len() == first.leading_ones() as usize)
        .then(|| rest.iter().fold(high_bits, |code, &byte| code << 6 | u32::from(byte & 0x3F)))
}

/// A hash of the letters that never changes, since every seed's puzzle is ranked by it.
pub fn fingerprint(key: &[u8]) -> u64 {
    if word::is_ascii_within_limit(key) {
        key.iter().fold(0, |state, &byte| mix(state ^ u64::from(byte)))
    } else {
        scalars(key).fold(0, |state, scalar| mix(state ^ u64::from(scalar)))
    }
}
