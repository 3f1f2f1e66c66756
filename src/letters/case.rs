//! Upper and lower case.

use std::borrow::Cow;

use unicode_case_mapping::case_folded;

use crate::error::Result;
use crate::{memory, word};

/// Simple case folding, from NFC to NFC.
#[inline(always)]
pub fn fold(text: Cow<'_, str>, turkic: bool) -> Result<Cow<'_, str>> {
    let is_ascii_past_capitals = text.bytes().all(|byte| byte > b'Z' && byte.is_ascii());
    if is_ascii_past_capitals {
        return Ok(text);
    }
    Ok(changed_by_folding(&text, turkic)?.map_or(text, Cow::Owned))
}

#[inline(never)]
fn changed_by_folding(text: &str, turkic: bool) -> Result<Option<String>> {
    let fold = |scalar| fold_scalar(scalar, turkic);
    if text.chars().all(|scalar| fold(scalar) == scalar) {
        return Ok(None);
    }
    let folded = memory::string(text.chars().map(fold), text.len())?;
    // A small letter can join an accent that its capital cannot: J̌ becomes ǰ.
    word::recompose(folded).map(Some)
}

#[inline]
fn fold_scalar(scalar: char, turkic: bool) -> char {
    match scalar {
        'I' if turkic => 'ı',
        'İ' if turkic => 'i',
        _ if scalar.is_ascii() => scalar.to_ascii_lowercase(),
        _ => case_folded(scalar).and_then(|folded| char::from_u32(folded.get())).unwrap_or(scalar),
    }
}

pub fn has_uppercase(word: &str) -> bool {
    word.chars().any(char::is_uppercase)
}
