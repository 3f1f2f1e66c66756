use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::char::is_combining_mark;

use super::{Word, is_replacement, letters};
use crate::Error;
use crate::dict::Rules;
use crate::game::{PuzzleOptions, Verdict, rank};

pub struct Model {
    rules: Rules,
    /// By key, and so in word order.
    pub spellings: BTreeMap<Word, String>,
    /// `None` if all words are equally common.
    common: Option<Vec<Word>>,
    /// By end, then by word.
    lengths: BTreeMap<Word, BTreeMap<Word, usize>>,
}

fn nfc(word: &[u8]) -> String {
    letters(word).unwrap().into_iter().collect()
}

impl Model {
    pub fn new(words: &[String], banned: &[String], common: &[String], rules: Rules) -> Self {
        let mut model =
            Self { rules, spellings: BTreeMap::new(), common: None, lengths: BTreeMap::new() };
        let is_lower = |word: &str| !word.chars().any(char::is_uppercase);
        let mut words: Vec<String> = words.iter().map(|word| nfc(word.as_bytes())).collect();
        words.retain(|word| !word.is_empty() && (!rules.lowercase_only || is_lower(word)));
        words.retain(|word| {
            !rules.letters_only || word.chars().all(|c| c.is_alphabetic() || is_combining_mark(c))
        });
        words.sort_by_key(|word| (is_lower(word), word.clone()));
        for word in words {
            model.spellings.insert(model.key(&word), word);
        }
        for word in banned {
            model.spellings.remove(&model.key(word));
        }
        model.common =
            (!common.is_empty()).then(|| common.iter().map(|word| model.key(word)).collect());

        let neighbors: BTreeMap<_, _> =
            model.spellings.keys().map(|key| (key, model.neighbors(key))).collect();
        for end in model.spellings.keys() {
            let (mut lengths, mut level, mut length) = (BTreeMap::new(), BTreeSet::from([end]), 1);
            while !level.is_empty() {
                lengths.extend(level.iter().map(|&word| (word.clone(), length)));
                level = level
                    .iter()
                    .flat_map(|word| &neighbors[word])
                    .filter(|word| !lengths.contains_key(*word))
                    .collect();
                length += 1;
            }
            model.lengths.insert(end.clone(), lengths);
        }
        model
    }

    /// Upper-casing and then lower-casing is simple case folding in the alphabets that tests use.
    pub fn key(&self, word: impl AsRef<[u8]>) -> Word {
        let word = nfc(word.as_ref());
        let folded = word.chars().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
        if self.rules.match_case { word.chars().collect() } else { folded.collect() }
    }

    /// Any word that is not listed must be `unlisted`.
    pub fn spell(&self, keys: &[Word], unlisted: &str) -> Vec<String> {
        keys.iter()
            .map(|key| self.spellings.get(key).cloned().unwrap_or(nfc(unlisted.as_bytes())))
            .collect()
    }

    fn is_move(&self, a: &[char], b: &[char]) -> bool {
        let is_removal = |long: &[char], short: &[char]| {
            long.len() == short.len() + 1
                && (0..long.len())
                    .any(|at| long[..at] == short[..at] && long[at + 1..] == short[at..])
        };
        let sorted = |word: &[char]| {
            let mut word = word.to_vec();
            word.sort();
            word
        };
        let moves = self.rules.moves;
        !a.is_empty()
            && !b.is_empty()
            && (is_replacement(a, b)
                || moves.add_remove && (is_removal(a, b) || is_removal(b, a))
                || moves.anagram && a != b && sorted(a) == sorted(b))
    }

    pub fn neighbors(&self, word: &Word) -> Vec<Word> {
        self.spellings.keys().filter(|other| self.is_move(word, other)).cloned().collect()
    }

    /// Between listed words. 0 if there is no ladder.
    pub fn length(&self, word: &Word, end: &Word) -> usize {
        self.lengths.get(end).and_then(|lengths| lengths.get(word)).copied().unwrap_or(0)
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

    fn position(&self, word: &Word) -> Option<usize> {
        self.common.as_ref().map_or(Some(0), |common| common.iter().position(|other| other == word))
    }

    pub fn most_familiar(&self, begin: &Word, end: &Word) -> Vec<Word> {
        let cost = |ladder: &Vec<Word>| {
            let positions: Vec<usize> =
                ladder.iter().filter_map(|word| self.position(word)).collect();
            (ladder.len() - positions.len(), positions.iter().sum::<usize>(), ladder.clone())
        };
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
            wanted.is_none_or(|word| !word.is_empty() && self.key(word) == *key)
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
                Verdict::Sound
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
        let ends = self.words_of(letters);
        ends.iter().flat_map(|a| ends.iter().map(|b| self.length(a, b))).max().unwrap_or(0)
    }

    pub fn puzzle(&self, options: &PuzzleOptions<String>) -> Result<Vec<String>, Error> {
        let mut candidates = self.words_of(options.letters);
        let end = options.end.map(|end| self.key(end));
        if options.length == 1 || end.as_ref().is_some_and(|end| !candidates.contains(end)) {
            return Err(Error::Argument);
        }
        candidates.retain(|key| {
            self.position(key).is_some() && options.avoid.iter().all(|word| self.key(word) != *key)
        });
        candidates.sort_by_key(|key| rank(&key.iter().collect::<String>(), options.seed));
        let lasts = end.map_or(candidates.clone(), |end| vec![end]);
        for last in lasts.iter().take(options.max_tries as usize) {
            for first in candidates
                .iter()
                .filter(|first| self.length(first, last) == options.length as usize)
            {
                let solution = self.most_familiar(first, last);
                if solution.iter().all(|word| word == last || self.position(word).is_some())
                    && (!options.unique || self.ladders(first, last).len() == 1)
                {
                    return Ok(self.spell(&solution, ""));
                }
            }
        }
        if lasts.len() > options.max_tries as usize { Err(Error::GaveUp) } else { Ok(Vec::new()) }
    }
}
