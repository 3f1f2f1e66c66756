//! What a word is: at most 1,024 bytes of UTF-8, whose letters are the code points of its NFC form.

use std::borrow::Cow;

use unicode_case_mapping::case_folded;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::error::{Error, Result};
use crate::limits::WL_MAX_WORD_BYTES;
use crate::memory;

/// A word's number within a list. The limit on words leaves room to spare.
pub type Id = u32;

/// One entry of a caller's list, not yet validated.
pub trait Entry {
    fn bytes(&self) -> Result<&[u8]>;
}

impl<T: AsRef<[u8]>> Entry for T {
    fn bytes(&self) -> Result<&[u8]> {
        Ok(self.as_ref())
    }
}

/// Validates a word and brings it to NFC.
#[inline(always)]
pub fn normalize(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let word = decode(bytes)?;
    if is_ascii(bytes) || word.chars().all(is_inert) {
        Ok(Cow::Borrowed(word))
    } else {
        compose(word)
    }
}

#[inline]
pub fn decode(bytes: &[u8]) -> Result<&str> {
    if bytes.len() > WL_MAX_WORD_BYTES {
        return Err(Error::Limit);
    }
    str::from_utf8(bytes).map_err(|_| Error::Encoding)
}

fn compose(word: &str) -> Result<Cow<'_, str>> {
    if is_nfc_quick(word.chars()) == IsNormalized::Yes {
        return Ok(Cow::Borrowed(word));
    }
    let composed = memory::string(word.nfc(), word.len())?;
    if composed.len() > WL_MAX_WORD_BYTES {
        return Err(Error::Limit);
    }
    Ok(Cow::Owned(composed))
}

/// True only of letters that NFC never changes, moves, or joins to the letter before. Most words
/// of the big alphabets hold nothing else, and so skip the Unicode tables.
#[inline]
pub fn is_inert(letter: char) -> bool {
    matches!(letter,
        '\0'..='\u{2FF}'          // Latin
        | '\u{388}'..='\u{482}'   // Greek, Cyrillic
        | '\u{620}'..='\u{64A}'   // Arabic
        | '\u{309B}'..='\u{9FFF}' // katakana, Han
        | '\u{AC00}'..='\u{D7A3}' // Hangul
    )
}

/// Simple case folding, which keeps the number of letters.
#[inline(always)]
pub fn fold(word: Cow<'_, str>) -> Result<Cow<'_, str>> {
    let is_ascii_past_capitals = word.bytes().all(|byte| byte > b'Z' && byte.is_ascii());
    if is_ascii_past_capitals || word.chars().all(|letter| fold_letter(letter) == letter) {
        return Ok(word);
    }
    memory::string(word.chars().map(fold_letter), word.len()).map(Cow::Owned)
}

#[inline]
fn fold_letter(letter: char) -> char {
    if letter.is_ascii() {
        return letter.to_ascii_lowercase();
    }
    case_folded(letter).and_then(|folded| char::from_u32(folded.get())).unwrap_or(letter)
}

pub fn has_uppercase(word: &str) -> bool {
    word.chars().any(char::is_uppercase)
}

/// Whether `bytes` is an ASCII word within the limit, and so valid and in NFC as it stands.
// Left as a call, it makes one call on a whole dictionary a third slower.
#[inline(always)]
pub fn is_ascii(bytes: &[u8]) -> bool {
    let length = bytes.len();
    if !(4..=16).contains(&length) {
        return length <= WL_MAX_WORD_BYTES && bytes.is_ascii();
    }
    // Four overlapping loads cover any of these lengths. A loop's exit would be mispredicted.
    let inset = (length - 4).min(4);
    let ends = four_bytes(bytes, 0) | four_bytes(bytes, length - 4);
    let middle = four_bytes(bytes, inset) | four_bytes(bytes, length - 4 - inset);
    (ends | middle) & 0x8080_8080 == 0
}

#[inline]
fn four_bytes(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes(*bytes[at..].first_chunk().expect("four bytes remain"))
}

/// Up to eight bytes as a little-endian number.
#[inline]
pub fn pack(bytes: &[u8]) -> u64 {
    match bytes.len().checked_sub(4) {
        Some(tail) => {
            u64::from(four_bytes(bytes, 0)) | u64::from(four_bytes(bytes, tail)) << (tail * 8)
        }
        None => bytes.iter().rfold(0, |packed, &byte| packed << 8 | u64::from(byte)),
    }
}
