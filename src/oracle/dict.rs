use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::is_replacement;
use super::letters::{Setup, Word};
use super::list::{is_blank, without_comment};
use crate::Verdict;

pub struct Model {
    setup: Setup,
    /// By key, and so in word order.
    pub spellings: BTreeMap<Word, String>,
    /// The position of the first ban that was cut at a dot between letters.
    pub doubtful_ban: Option<usize>,
    /// `None` if all words are equally common.
    common: Option<Vec<Word>>,
    neighbors: BTreeMap<Word, Vec<Word>>,
    /// By end, then by word, both as places in word order.
    lengths: Vec<Vec<usize>>,
    places: BTreeMap<Word, usize>,
}

impl Model {
    pub fn new(words: &[String], setup: Setup) -> Self {
        let mut words: Vec<String> = words.iter().map(|word| word.nfc().collect()).collect();
        words.retain(|word| setup.keeps(word));
        words.sort_by_cached_key(|word| {
            let is_literal = setup.letters(word).concat() == setup.folded(word);
            (!word.chars().any(char::is_uppercase), is_literal, word.clone())
        });
        let mut spellings = BTreeMap::new();
        for word in words {
            spellings.insert(setup.letters(&word), word);
        }
        let (mut banned, mut doubtful_ban) = (Vec::new(), None);
        for (entry, position) in setup.banned.iter().zip(1..) {
            let entry: String = entry.nfc().collect();
            let shorter = without_comment(&entry);
            let text = without_letterless_comment(shorter);
            let is_word = |key: &Word| spellings.contains_key(key);
            let wholes =
                [&entry, shorter, text].map(|t| [setup.letters(t), setup.letters(t.trim_ascii())]);
            if let Some(whole) = wholes.into_iter().find(|keys| keys.iter().any(is_word)) {
                banned.extend(whole);
                continue;
            }
            let is_trimmed = |letter| " \t\n\x0C\r-–—'‘’".contains(letter);
            let parts = Vec::from_iter(text.split(|c| ".,;:/()\"".contains(c)).map(|part| {
                let part = part.trim_end_matches(|c| is_trimmed(c) || "!?…".contains(c));
                setup.letters(part.trim_matches(is_trimmed))
            }));
            let is_letter = |&c: &char| c.is_alphabetic() || is_combining_mark(c);
            let is_inner_dot = |c: &[char]| is_letter(&c[0]) && c[1] == '.' && is_letter(&c[2]);
            if Vec::from_iter(text.chars()).windows(3).any(is_inner_dot)
                && parts.iter().any(|key| key.len() > 1 && is_word(key))
            {
                doubtful_ban.get_or_insert(position);
            }
            banned.extend(parts);
        }
        spellings.retain(|key, _| !banned.contains(key));
        let common = setup.common.iter().map(|word| setup.letters(word));
        let common = (!setup.common.is_empty()).then(|| common.collect());
        let places = spellings.keys().cloned().zip(0..).collect();
        let (neighbors, lengths) = Default::default();
        let mut model = Self { setup, spellings, doubtful_ban, common, neighbors, lengths, places };

        model.neighbors =
            model.spellings.keys().map(|key| (key.clone(), model.neighbors(key))).collect();
        let place = |word: &Word| model.places[word];
        let next: Vec<Vec<usize>> =
            model.neighbors.values().map(|words| words.iter().map(place).collect()).collect();
        for end in 0..next.len() {
            let (mut lengths, mut level, mut length) =
                (vec![0; next.len()], BTreeSet::from([end]), 1);
            while !level.is_empty() {
                level.iter().for_each(|&word| lengths[word] = length);
                level = level
                    .iter()
                    .flat_map(|&word| next[word].clone())
                    .filter(|&word| lengths[word] == 0)
                    .collect();
                length += 1;
            }
            model.lengths.push(lengths);
        }
        model
    }

    pub fn key(&self, word: &str) -> Word {
        self.setup.letters(word)
    }

    /// Any word that is not listed must be `unlisted`.
    pub fn spell(&self, keys: &[Word], unlisted: &str) -> Vec<String> {
        keys.iter()
            .map(|key| self.spellings.get(key).cloned().unwrap_or(unlisted.nfc().collect()))
            .collect()
    }

    pub fn is_move(&self, a: &[String], b: &[String]) -> bool {
        let is_removal = |long: &[String], short: &[String]| {
            long.len() == short.len() + 1
                && (0..long.len())
                    .any(|at| long[..at] == short[..at] && long[at + 1..] == short[at..])
        };
        let sorted = |word: &[String]| {
            let mut letters = word.to_vec();
            letters.sort();
            letters
        };
        let is_anagram = || a.len() == b.len() && sorted(a) == sorted(b);
        let moves = &self.setup;
        !a.is_empty()
            && !b.is_empty()
            && (is_replacement(a, b)
                || moves.add_remove && (is_removal(a, b) || is_removal(b, a))
                || moves.anagram && a != b && is_anagram())
    }

    pub fn neighbors(&self, word: &Word) -> Vec<Word> {
        let by_trying_all =
            || self.spellings.keys().filter(|other| self.is_move(word, other)).cloned().collect();
        self.neighbors.get(word).cloned().unwrap_or_else(by_trying_all)
    }

    /// Between listed words. 0 if there is no ladder.
    pub fn length(&self, word: &Word, end: &Word) -> usize {
        self.places
            .get(end)
            .zip(self.places.get(word))
            .map_or(0, |(&end, &word)| self.lengths[end][word])
    }

    /// All the shortest, in order.
    pub fn ladders(&self, begin: &Word, end: &Word) -> Vec<Vec<Word>> {
        if begin == end && self.spellings.contains_key(end) {
            return vec![vec![end.clone()]];
        }
        let mut steps = self.neighbors(begin);
        let best =
            steps.iter().map(|step| self.length(step, end)).filter(|&length| length > 0).min();
        steps.retain(|step| Some(self.length(step, end)) == best);
        steps
            .iter()
            .flat_map(|step| self.ladders(step, end))
            .map(|rest| [vec![begin.clone()], rest].concat())
            .collect()
    }

    pub fn position(&self, word: &Word) -> Option<usize> {
        self.common.as_ref().map_or(Some(0), |common| common.iter().position(|other| other == word))
    }

    /// The number of uncommon words, and the sum of the others' positions.
    pub fn unfamiliarity(&self, ladder: &[Word]) -> (usize, usize) {
        let positions: Vec<usize> = ladder.iter().filter_map(|word| self.position(word)).collect();
        (ladder.len() - positions.len(), positions.iter().sum())
    }

    pub fn most_familiar(&self, begin: &Word, end: &Word) -> Vec<Word> {
        let cost = |ladder: &Vec<Word>| (self.unfamiliarity(ladder), ladder.clone());
        self.ladders(begin, end).into_iter().min_by_key(cost).unwrap_or_default()
    }

    pub fn check(
        &self,
        begin: Option<&str>,
        end: Option<&str>,
        ladder: &[String],
    ) -> (Verdict, usize) {
        let keys: Vec<Word> = ladder.iter().map(|word| self.key(word)).collect();
        let is = |key: &Word, wanted: Option<&str>| {
            wanted.is_none_or(|word| !key.is_empty() && self.key(word) == *key)
        };
        for (at, key) in keys.iter().enumerate() {
            let faults = [
                (at == 0 && !is(key, begin), Verdict::WrongStart),
                (key.is_empty() || at > 0 && !self.is_move(&keys[at - 1], key), Verdict::NotAMove),
                (at > 0 && !self.spellings.contains_key(key), Verdict::NotAWord),
                (keys[..at].contains(key), Verdict::Repeated),
            ];
            if let Some(&(_, verdict)) = faults.iter().find(|fault| fault.0) {
                return (verdict, at);
            }
        }
        (
            if keys.last().is_some_and(|last| is(last, end)) {
                Verdict::Ok
            } else {
                Verdict::Unfinished
            },
            keys.len(),
        )
    }

    pub fn words_of(&self, letters: usize) -> Vec<Word> {
        self.spellings.keys().filter(|key| letters == 0 || key.len() == letters).cloned().collect()
    }

    pub fn longest(&self, letters: usize) -> usize {
        let ends: Vec<usize> =
            self.words_of(letters).iter().map(|word| self.places[word]).collect();
        ends.iter().flat_map(|&a| ends.iter().map(move |&b| self.lengths[a][b])).max().unwrap_or(0)
    }
}

fn without_letterless_comment(text: &str) -> &str {
    let starts = |&(at, _): &(usize, &str)| {
        text[..at].ends_with(is_blank) && !text[at..].contains(char::is_alphabetic)
    };
    let start = text.match_indices('#').find(starts);
    start.map_or(text, |(at, _)| text[..at].trim_end_matches(is_blank))
}
