//! What a word is: at most 1,024 bytes of UTF-8, in NFC.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::error::{Error, Result};
use crate::limits::MAX_WORD_BYTES;
use crate::memory;

/// A word's number within a list. The limit on words leaves room to spare.
pub type Id = u32;

/// One entry of a caller's list, not yet validated. Strings and byte strings are entries.
///
/// Implement it to have a list read in place from another form, such as an array of C strings.
pub trait Entry {
    /// The entry's bytes. Reading may stop once they are more than [`MAX_WORD_BYTES`].
    fn bytes(&self) -> Result<&[u8]>;

    /// The first `N - 1` bytes, if there are so many, and then a byte that is zero only if there
    /// are no more. It is for entries that can tell faster than by measuring.
    #[doc(hidden)]
    #[inline]
    fn leading<const N: usize>(&self) -> Option<[u8; N]> {
        let bytes = self.bytes().ok()?;
        let mut leading = [u8::from(bytes.len() >= N); N];
        leading[..N - 1].copy_from_slice(bytes.get(..N - 1)?);
        Some(leading)
    }

    /// The entry as a word: within the limit, valid UTF-8, and in NFC.
    #[doc(hidden)]
    #[inline]
    fn text(&self) -> Result<Cow<'_, str>> {
        normalize(self.bytes()?)
    }
}

impl<T: AsRef<[u8]>> Entry for T {
    #[inline]
    fn bytes(&self) -> Result<&[u8]> {
        Ok(self.as_ref())
    }
}

/// Validates a word and brings it to NFC.
#[inline(always)]
pub fn normalize(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let word = decode(bytes)?;
    if is_ascii_within_limit(bytes) || word.chars().all(is_inert) {
        Ok(Cow::Borrowed(word))
    } else {
        compose(word)
    }
}

#[inline]
pub fn decode(bytes: &[u8]) -> Result<&str> {
    if bytes.len() > MAX_WORD_BYTES {
        return Err(Error::Limit);
    }
    str::from_utf8(bytes).map_err(|_| Error::Encoding)
}

pub fn compose(word: &str) -> Result<Cow<'_, str>> {
    if is_nfc_quick(word.chars()) == IsNormalized::Yes {
        return Ok(Cow::Borrowed(word));
    }
    let composed = memory::string(word.nfc(), word.len())?;
    if composed.len() > MAX_WORD_BYTES {
        return Err(Error::Limit);
    }
    Ok(Cow::Owned(composed))
}

/// Brings edited text back to NFC. Taking a string, and not any iterator, lets all callers share
/// one copy of the normaliser, which keeps the WebAssembly small.
pub fn recompose(text: String) -> Result<String> {
    if text.chars().all(is_inert) { Ok(text) } else { memory::string(text.nfc(), text.len()) }
}

/// True only of scalars that NFC never changes, moves, or joins to the one before. Most words
/// of the big alphabets hold nothing else, and so skip the Unicode tables.
#[inline]
pub fn is_inert(scalar: char) -> bool {
    matches!(scalar,
        '\0'..='\u{2FF}'          // Latin
        | '\u{388}'..='\u{482}'   // Greek, Cyrillic
        | '\u{620}'..='\u{64A}'   // Arabic
        | '\u{309B}'..='\u{9FFF}' // katakana, Han
        | '\u{AC00}'..='\u{D7A3}' // Hangul
    )
}

/// Such a word is valid and in NFC as it stands.
// Inlined, since the one call runs it on every word of the list.
#[inline(always)]
pub fn is_ascii_within_limit(bytes: &[u8]) -> bool {
    let length = bytes.len();
    if !(4..=16).contains(&length) {
        return length <= MAX_WORD_BYTES && bytes.is_ascii();
    }
    // Four overlapping loads cover any of these lengths. A loop's exit would be mispredicted.
    let up_to = |end: usize| four_bytes(bytes, end.min(length) - 4);
    (up_to(4) | up_to(8) | up_to(12) | up_to(16)) & 0x8080_8080 == 0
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
