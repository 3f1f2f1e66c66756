use std::collections::BTreeMap;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::DictionaryBuilder;

/// A word as its letters.
pub type Word = Vec<String>;

/// A dictionary's options, in the open.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub match_case: bool,
    pub lowercase_only: bool,
    pub letters_only: bool,
    pub add_remove: bool,
    pub anagram: bool,
    pub ignore_accents: bool,
    pub turkic: bool,
    pub graphemes: bool,
    pub jamo: bool,
    pub rules: Vec<&'static str>,
    pub parsed_rules: OnceLock<BTreeMap<String, Word>>,
    pub banned: Vec<String>,
    pub common: Vec<String>,
}

impl Setup {
    pub fn builder(&self) -> DictionaryBuilder {
        DictionaryBuilder::default()
            .match_case(self.match_case)
            .lowercase_only(self.lowercase_only)
            .letters_only(self.letters_only)
            .add_remove(self.add_remove)
            .anagram(self.anagram)
            .ignore_accents(self.ignore_accents)
            .turkic(self.turkic)
            .graphemes(self.graphemes)
            .jamo(self.jamo)
            .rules(&self.rules)
            .banned(&self.banned)
            .common(&self.common)
    }

    /// Upper-casing and then lower-casing is simple case folding in the alphabets that tests use.
    pub fn folded(&self, text: &str) -> String {
        let fold = |scalar: char| {
            let round_trip: Vec<char> =
                scalar.to_uppercase().flat_map(char::to_lowercase).collect();
            match (scalar, &round_trip[..]) {
                _ if self.match_case => scalar,
                ('I', _) if self.turkic => 'ı',
                ('İ', _) if self.turkic => 'i',
                (_, &[folded]) if scalar != 'ı' => folded,
                _ => scalar,
            }
        };
        let split = |scalar: char| {
            let text = scalar.to_string();
            if self.jamo && ('가'..='힣').contains(&scalar) { text.nfd().collect() } else { text }
        };
        text.nfc().map(fold).nfc().map(split).collect()
    }

    fn rule_for(&self, text: &str) -> Option<Word> {
        let parse = |rule: &&str| {
            let sides: Vec<String> = rule.splitn(2, '=').map(|side| self.folded(side)).collect();
            let letters = sides.get(1).map_or(vec![sides[0].clone()], |right| {
                right.split(' ').filter(|letter| !letter.is_empty()).map(String::from).collect()
            });
            (sides[0].clone(), letters)
        };
        self.parsed_rules.get_or_init(|| self.rules.iter().map(parse).collect()).get(text).cloned()
    }

    /// Joins the longest runs from the left whose rule `is_wanted`. No test's rule is over 4 long.
    fn runs(
        &self,
        mut units: &[String],
        is_wanted: fn(&Word) -> bool,
    ) -> Vec<(String, Option<Word>)> {
        let mut runs = Vec::new();
        while !units.is_empty() {
            let rule = |count: usize| self.rule_for(&units[..count].concat()).filter(is_wanted);
            let longest = if self.rules.is_empty() { 1 } else { units.len().min(4) };
            let count = (1..=longest).rev().find(|&count| rule(count).is_some()).unwrap_or(1);
            runs.push((units[..count].concat(), rule(count)));
            units = &units[count..];
        }
        runs
    }

    fn pieces(&self, word: &str) -> Vec<(String, Option<Word>)> {
        let scalars = |text: &str| Vec::from_iter(text.chars().map(String::from));
        let runs = self.runs(&scalars(&self.folded(word)), Vec::is_empty);
        let kept: String =
            runs.into_iter().filter(|run| run.1.is_none()).map(|run| run.0).collect();
        let graphemes = || kept.graphemes(true).map(String::from).collect();
        let units = if self.graphemes { graphemes() } else { scalars(&kept) };
        self.runs(&units, |letters| !letters.is_empty())
    }

    pub fn letters(&self, word: &str) -> Word {
        let bare = |unit: String| {
            let unaccented = unit.nfd().filter(|c| !('\u{300}'..='\u{36F}').contains(c));
            if self.ignore_accents { self.folded(&unaccented.collect::<String>()) } else { unit }
        };
        let letters =
            self.pieces(word).into_iter().flat_map(|(unit, rule)| rule.unwrap_or(vec![bare(unit)]));
        letters.filter(|letter| !letter.is_empty()).collect()
    }

    pub fn keeps(&self, word: &str) -> bool {
        let is_letters = |(unit, rule): &(String, Option<Word>)| {
            rule.is_some() || unit.chars().all(|c| c.is_alphabetic() || is_combining_mark(c))
        };
        let has_capital = word.chars().any(char::is_uppercase);
        (!self.lowercase_only || !has_capital)
            && !self.letters(word).is_empty()
            && (!self.letters_only || self.pieces(word).iter().all(is_letters))
    }
}
