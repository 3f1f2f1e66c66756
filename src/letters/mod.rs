//! What a letter is to a dictionary. The one call has no options, and counts letters by itself.
//!
//! Text becomes a [`key`], which holds its letters, in four steps: fold it, delete what the rules
//! say is no letter, cut it into units, and turn each rule's units or each other unit into letters.

mod alphabet;
mod case;
pub mod key;
mod moves;
mod rules;

pub use alphabet::{Alphabet, Letter};
pub use case::has_uppercase;
pub use moves::{Moves, is_replacement};

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use crate::error::{Error, Result, out_of_memory};
use crate::failure::Failure;
use crate::limits::MAX_WORD_BYTES;
use crate::{memory, word};
use rules::Rules;

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub match_case: bool,
    pub ignore_accents: bool,
    pub turkic: bool,
    pub graphemes: bool,
    pub jamo: bool,
}

impl Style {
    /// The first step, on text in NFC.
    #[inline(always)]
    pub fn fold(self, text: Cow<'_, str>) -> Result<Cow<'_, str>> {
        let text = if self.match_case { text } else { case::fold(text, self.turkic)? };
        if self.jamo { split_syllables(&text).map(Cow::Owned) } else { Ok(text) }
    }

    fn without_accents(self, unit: &str) -> Result<Cow<'_, str>> {
        let is_accent = |scalar| matches!(scalar, '\u{300}'..='\u{36F}');
        let mut scalars = unit.chars();
        if let (Some(scalar), None) = (scalars.next(), scalars.next()) {
            let mut is_bare = !is_accent(scalar);
            decompose_canonical(scalar, |part| is_bare &= part == scalar);
            if is_bare {
                return Ok(Cow::Borrowed(unit));
            }
        }
        let bare = memory::string(unit.nfd().filter(|&scalar| !is_accent(scalar)), unit.len())?;
        self.fold(Cow::Owned(word::recompose(bare)?))
    }

    /// The bytes in the unit that starts `text`, or `None` at its end.
    fn unit_bytes(self, text: &str) -> Option<usize> {
        let mut scalars = text.chars();
        let first = scalars.next()?;
        let stands_alone = |scalar| word::is_inert(scalar) && scalar != '\r';
        if !self.graphemes || stands_alone(first) && scalars.next().is_none_or(stands_alone) {
            return Some(first.len_utf8());
        }
        text.graphemes(true).next().map(str::len)
    }
}

#[inline(never)]
fn split_syllables(text: &str) -> Result<String> {
    // A syllable has at most three letters, each as long as itself, so no push allocates.
    let mut parts = String::new();
    parts.try_reserve_exact(3 * text.len()).map_err(out_of_memory)?;
    for scalar in text.chars() {
        match scalar {
            '가'..='힣' => decompose_canonical(scalar, |letter| parts.push(letter)),
            _ => parts.push(scalar),
        }
    }
    Ok(parts)
}

/// One dictionary's way from text to letters.
#[derive(Default)]
pub struct Lettering {
    style: Style,
    rules: Rules,
}

impl Lettering {
    pub fn new<'a>(style: Style, rules: impl Iterator<Item = &'a str>) -> Result<Self, Failure> {
        if style.jamo && style.graphemes {
            let cause = "syllables cannot be both split and kept whole";
            return Err(Failure::new(Error::Argument, 0, cause, "choose `jamo` or `graphemes`"));
        }
        Ok(Self { style, rules: Rules::new(rules, style)? })
    }

    pub fn without_rules(style: Style) -> Self {
        Self { style, rules: Rules::default() }
    }

    /// The key of a word that has not been validated.
    #[inline]
    pub fn key_of<'a>(&self, word: &'a [u8]) -> Result<Cow<'a, [u8]>> {
        // Most queries are their own keys, and need no validation to tell.
        let is_small_letters =
            word.len() <= MAX_WORD_BYTES && word.iter().all(u8::is_ascii_lowercase);
        if is_small_letters && self.rules.is_empty() {
            return Ok(Cow::Borrowed(word));
        }
        self.key(word::normalize(word)?)
    }

    /// The key of a word in NFC.
    #[inline(always)]
    pub fn key<'a>(&self, spelling: Cow<'a, str>) -> Result<Cow<'a, [u8]>> {
        let text = self.style.fold(spelling)?;
        if self.style.graphemes || self.style.ignore_accents || !self.rules.is_empty() {
            return self.key_by_pieces(&text).map(Cow::Owned);
        }
        Ok(match text {
            Cow::Borrowed(text) => Cow::Borrowed(text.as_bytes()),
            Cow::Owned(text) => Cow::Owned(text.into_bytes()),
        })
    }

    #[inline(never)]
    fn key_by_pieces(&self, text: &str) -> Result<Vec<u8>> {
        let mut key = memory::with_capacity(text.len())?;
        self.for_each_piece(text, |piece, by_rule| match by_rule {
            Some(letters) => memory::extend(&mut key, letters),
            None if self.style.ignore_accents => {
                key::push_letter(&mut key, &self.style.without_accents(piece)?)
            }
            None => key::push_letter(&mut key, piece),
        })?;
        if key.len() > MAX_WORD_BYTES && key::count(&key) > MAX_WORD_BYTES {
            return Err(Error::Limit);
        }
        Ok(key)
    }

    /// A piece is a run of units that a rule matches, which comes with the key that the rule
    /// gives, or else one unit.
    fn for_each_piece(
        &self,
        folded: &str,
        mut take: impl FnMut(&str, Option<&[u8]>) -> Result<()>,
    ) -> Result<()> {
        let text = self.rules.after_deletions(folded)?;
        let mut rest = &*text;
        while let Some(unit) = self.style.unit_bytes(rest) {
            let ruled = self.rules.replacement(rest, |text| self.style.unit_bytes(text));
            let piece;
            (piece, rest) = rest.split_at(ruled.map_or(unit, |(bytes, _)| bytes));
            take(piece, ruled.map(|(_, letters)| letters))?;
        }
        Ok(())
    }

    /// Whether all that no rule matches is alphabetic or a mark.
    pub fn has_only_letters(&self, spelling: &str) -> Result<bool> {
        let is_alphabetic = |text: &str| text.chars().all(is_letter_or_mark);
        if self.rules.is_empty() {
            return Ok(is_alphabetic(spelling));
        }
        let mut passes = true;
        self.for_each_piece(&self.style.fold(spelling.into())?, |piece, by_rule| {
            passes &= by_rule.is_some() || is_alphabetic(piece);
            Ok(())
        })?;
        Ok(passes)
    }

    /// Of spellings with one key, the greatest by this measure is the one shown.
    pub fn preference<'a>(&self, spelling: &'a str, key: &[u8]) -> Result<impl Ord + use<'a>> {
        let is_literal = self.style.fold(spelling.into())?.chars().eq(key::scalars(key));
        Ok((!has_uppercase(spelling), is_literal, spelling))
    }
}

pub fn is_letter_or_mark(scalar: char) -> bool {
    scalar.is_alphabetic() || is_combining_mark(scalar)
}
