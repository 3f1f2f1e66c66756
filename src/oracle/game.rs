use super::dict::Model;
use super::letters::Word;
use crate::{Conditions, Error, PuzzleOptions};

#[derive(Clone, Debug, Default)]
pub struct Puzzle {
    pub end: Option<String>,
    pub avoid: Vec<String>,
    pub seed: u64,
    pub letters: u32,
    pub length: u32,
    pub max_tries: u32,
    pub unique: bool,
    pub differences: u32,
}

impl Puzzle {
    pub fn options(&self) -> PuzzleOptions {
        let options = PuzzleOptions::new()
            .avoid(&self.avoid)
            .seed(self.seed)
            .letters(self.letters)
            .length(self.length)
            .max_tries(self.max_tries)
            .unique(self.unique)
            .differences(self.differences);
        self.end.iter().fold(options, |options, end| options.end(end))
    }
}

#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub avoid: Vec<String>,
    pub common_only: bool,
    pub familiar_first: bool,
    pub no_shortcuts: bool,
}

impl Limits {
    pub fn conditions(&self) -> Conditions {
        Conditions::new()
            .avoid(&self.avoid)
            .common_only(self.common_only)
            .familiar_first(self.familiar_first)
            .no_shortcuts(self.no_shortcuts)
    }
}

fn mix(state: u64) -> u64 {
    let mut z = u128::from(state) + 11400714819323198485;
    for (shift, factor) in [(30, 13787848793156543929), (27, 10723151780598845931), (31, 1)] {
        z %= 1 << 64;
        z = (z ^ z >> shift) * factor;
    }
    z as u64
}

pub fn rank(word: &str, seed: u64) -> u64 {
    mix(word.chars().fold(0, |state, scalar| mix(state ^ scalar as u64)) ^ mix(seed))
}

impl Model {
    pub fn series(
        &self,
        count: u64,
        gap: usize,
        options: &Puzzle,
    ) -> Result<Vec<Vec<String>>, Error> {
        let (mut series, mut pairs) = (Vec::new(), Vec::<[String; 2]>::new());
        for day in 0..count {
            let seed = mix(mix(options.seed) ^ u64::from(options.length)).wrapping_add(day);
            let recent = pairs.iter().rev().take(gap).flatten();
            let avoid = options.avoid.iter().chain(recent).cloned().collect();
            let solution = match self.puzzle(&Puzzle { seed, avoid, ..options.clone() }, &pairs) {
                Err(Error::GaveUp) if day > 0 => break,
                outcome => outcome?,
            };
            let [first, .., last] = &solution[..] else { break };
            pairs.push([first.clone(), last.clone()]);
            series.push(solution);
        }
        Ok(series)
    }

    /// Its ends are none of the `used` pairs.
    pub fn puzzle(&self, options: &Puzzle, used: &[[String; 2]]) -> Result<Vec<String>, Error> {
        let used =
            Vec::from_iter(used.iter().map(|pair| pair.each_ref().map(|word| self.key(word))));
        let mut candidates = self.words_of(options.letters as usize);
        let end = options.end.as_ref().map(|end| self.key(end));
        if options.length == 1 || end.as_ref().is_some_and(|end| !candidates.contains(end)) {
            return Err(Error::Argument);
        }
        let avoid: Vec<Word> = options.avoid.iter().map(|word| self.key(word)).collect();
        candidates.retain(|key| self.position(key).is_some() && !avoid.contains(key));
        candidates.sort_by_key(|key| rank(&key.concat(), options.seed));
        let lasts = end.map_or(candidates.clone(), |end| vec![end]);
        for last in lasts.iter().take(options.max_tries as usize) {
            for first in &candidates {
                let places = 0..first.len().max(last.len());
                let differences = places.filter(|&at| first.get(at) != last.get(at)).count();
                if self.length(first, last) != options.length as usize
                    || used.iter().any(|pair| pair.contains(first) && pair.contains(last))
                    || ![0, differences].contains(&(options.differences as usize))
                {
                    continue;
                }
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

    fn next_words(&self, ladder: &[Word], end: &Word, limits: &Limits) -> Vec<Word> {
        let avoid: Vec<Word> = limits.avoid.iter().map(|word| self.key(word)).collect();
        let (last, earlier) = ladder.split_last().unwrap();
        let mut words = self.neighbors(last);
        words.retain(|word| {
            let is_allowed =
                !avoid.contains(word) && (!limits.common_only || self.position(word).is_some());
            (word == end || is_allowed)
                && !ladder.contains(word)
                && !(limits.no_shortcuts && earlier.iter().any(|other| self.is_move(other, word)))
        });
        words
    }

    /// Grows whichever ladder is best so far, until that one is finished.
    pub fn ladder_with(&self, begin: &Word, end: &Word, limits: &Limits) -> Vec<Word> {
        let scored = |ladder: Vec<Word>| {
            let (uncommon, sum) = self.unfamiliarity(&ladder);
            (if limits.familiar_first { uncommon } else { 0 }, ladder.len(), uncommon, sum, ladder)
        };
        let mut open = std::collections::BTreeSet::from([scored(vec![begin.clone()])]);
        let mut done = std::collections::BTreeSet::new();
        while let Some((.., ladder)) = open.pop_first().filter(|_| self.spellings.contains_key(end))
        {
            if ladder.last() == Some(end) {
                return ladder;
            }
            if done.insert(ladder.last().cloned()) {
                let next = self.next_words(&ladder, end, limits).into_iter();
                open.extend(next.map(|word| scored([&ladder[..], &[word]].concat())));
            }
        }
        Vec::new()
    }

    /// Asks for a ladder from each played word in turn.
    pub fn hint(&self, played: &[String], end: &str) -> Option<(Vec<String>, usize)> {
        let limits = Limits { avoid: played.to_vec(), common_only: true, ..Limits::default() };
        let ways = played.iter().zip(1..played.len() + 1).rev().filter_map(|(word, kept)| {
            let ladder = self.ladder_with(&self.key(word), &self.key(end), &limits);
            (!ladder.first()?.is_empty()).then(|| (self.spell(&ladder, word), kept))
        });
        ways.min_by_key(|(ladder, kept)| ladder.len() + played.len() - kept)
    }

    /// The first `most` ways to finish `start` in `length` words.
    pub fn of_length(
        &self,
        start: &[Word],
        (end, length): (&Word, usize),
        limits: &Limits,
        most: usize,
    ) -> Vec<Vec<Word>> {
        if start.last() == Some(end) || start.len() == length {
            let is_ladder = start.last() == Some(end) && start.len() == length;
            return Vec::from_iter(
                (is_ladder && self.length(end, end) == 1).then(|| start.to_vec()),
            );
        }
        let mut ladders = Vec::new();
        for word in self.next_words(start, end, limits) {
            if ladders.len() < most && (1..=length - start.len()).contains(&self.length(&word, end))
            {
                let longer = [start, &[word]].concat();
                ladders.extend(self.of_length(
                    &longer,
                    (end, length),
                    limits,
                    most - ladders.len(),
                ));
            }
        }
        ladders
    }
}
