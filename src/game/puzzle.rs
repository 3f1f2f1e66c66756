//! Makes the puzzle for a seed.
//!
//! The seed ranks the candidate words. One search back from a last word finds every candidate at
//! the right distance, and the routes from those show which have a fit solution. A seed's puzzle is
//! promised for ever: shortcuts here may skip only tries that are sure to fail.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bounds::Bounds;
use crate::dict::Dictionary;
use crate::error::{Error, Result};
use crate::failure::Failure;
use crate::graph::{Budget, Routes, Scratch};
use crate::hash::mix;
use crate::letters::key;
use crate::list::{Given, Words};
use crate::memory;
use crate::word::{self, Entry, Id};

const DEFAULT_LENGTH: u32 = 5;
const DEFAULT_TRIES: u32 = 10_000;

/// Which puzzle to make.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct PuzzleOptions {
    end: Given,
    avoid: Given,
    seed: u64,
    letters: u32,
    length: u32,
    max_tries: u32,
    unique: bool,
    differences: u32,
}

impl PuzzleOptions {
    /// Any puzzle of five words, with seed 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// A fixed last word, which must be in the dictionary, but may be uncommon or in `avoid`.
    pub fn end(self, word: impl Entry) -> Self {
        Self { end: Given::words("end", [word]), ..self }
    }

    /// Words that may be neither first nor last, such as those of earlier puzzles.
    pub fn avoid(self, words: impl IntoIterator<Item: Entry>) -> Self {
        Self { avoid: Given::words("avoid", words), ..self }
    }

    setters! {
        /// Chooses the puzzle. Two seeds may choose the same one.
        seed: u64;
        /// The number of letters in the first word and in the last. 0 is any.
        letters: u32;
        /// The number of words in the solution: 2 or more, or 0 for 5.
        length: u32;
        /// How many last words to try, at one search each, before giving up. 0 is 10,000.
        max_tries: u32;
        /// There is only one shortest ladder in the whole dictionary.
        unique: bool;
        /// The number of places at which the two ends differ. 0 is any. Fewer is harder.
        differences: u32;
    }
}

impl Dictionary {
    /// Makes a puzzle and gives its solution, or `None` if no such puzzle exists.
    ///
    /// No ladder in the whole dictionary is shorter, and this one needs only common words. The same
    /// words and options give the same puzzle on every platform and in every release. Fails with
    /// [`Error::GaveUp`] once `max_tries` or `max_steps` runs out.
    pub fn puzzle(&self, options: &PuzzleOptions) -> Result<Option<Words>, Failure> {
        let refuse = |cause, cure| Err(Failure::new(Error::Argument, 0, cause, cure));
        let fits = |word| self.has_letters(word, options.letters);
        let moves = match options.length {
            0 => DEFAULT_LENGTH - 1,
            1 => return refuse("a puzzle cannot have one word", "raise `length`"),
            length => length - 1,
        };
        let end = self.ids_of(&options.end)?.pop();
        if end.is_none() && !options.end.checked()?.is_empty() {
            return refuse("the last word is not in the dictionary", "choose another `end`");
        }
        if end.is_some_and(|end| !fits(end)) {
            return refuse("the last word has the wrong size", "change `end` or `letters`");
        }
        let is_candidate = self.ids().map(|word| fits(word) && self.familiarity().is_common(word));
        let mut is_candidate = memory::collect(is_candidate)?;
        for word in self.ids_of(&options.avoid)? {
            is_candidate[word as usize] = false;
        }

        let budget = self.budget(Budget::UNBOUNDED);
        let mut maker = Maker { dict: self, options, is_candidate, moves, budget };
        let routes = self.with_scratch(|scratch| match end {
            Some(end) => Ok(maker.ending_in(end, scratch).map_err(Failure::from)),
            None => Ok(maker.ending_anywhere(scratch)),
        })??;
        let spell = |routes| {
            let words = self.familiarity().best_ladder(&routes)?;
            Words::collect(words.iter().map(|&word| self.spelling(word)))
        };
        Ok(routes.map(spell).transpose()?)
    }
}

fn rank(key: &[u8], seed: u64) -> u64 {
    let state = if word::is_ascii_within_limit(key) {
        key.iter().fold(0, |state, &byte| mix(state ^ u64::from(byte)))
    } else {
        key::scalars(key).fold(0, |state, scalar| mix(state ^ u64::from(scalar)))
    };
    mix(state ^ mix(seed))
}

struct Maker<'a> {
    dict: &'a Dictionary,
    options: &'a PuzzleOptions,
    is_candidate: Vec<bool>,
    moves: u32,
    budget: Budget,
}

impl Maker<'_> {
    /// The candidates among `words`. Only the first few are usually needed, so they are not sorted.
    fn ranked(&self, words: impl Iterator<Item = Id>) -> Result<BinaryHeap<Reverse<(u64, Id)>>> {
        let candidates = words.filter(|&word| self.is_candidate[word as usize]);
        let ranked =
            candidates.map(|word| Reverse((rank(self.dict.key(word), self.options.seed), word)));
        Ok(memory::collect(ranked)?.into())
    }

    fn ending_anywhere(&mut self, scratch: &mut Scratch) -> Result<Option<Routes>, Failure> {
        let graph = self.dict.graph();
        let mut lasts = self.ranked(self.dict.ids())?;
        let mut bounds = Bounds::new(self.is_candidate.iter().copied(), self.moves - 1)?;
        let (mut words_searched, mut price) = (0, graph.words() / 2);
        let tries =
            if self.options.max_tries == 0 { DEFAULT_TRIES } else { self.options.max_tries };
        for _ in 0..tries {
            let Some(Reverse((_, last))) = lasts.pop() else { break };
            self.budget.spend(1)?;
            if !bounds.is_live(last) {
                continue;
            }
            if let Some(routes) = self.ending_in(last, scratch)? {
                return Ok(Some(routes));
            }
            // Failed tries pay for sweeps that rule out later ones. The price keeps rising, so that
            // little is wasted when tries fail for reasons other than distance.
            let wave = &mut scratch.from_end;
            words_searched += wave.reached().len();
            if words_searched >= price {
                (words_searched, price) = (0, price.saturating_add(graph.words() / 8));
                for choose in [Bounds::most_remote, Bounds::most_central] {
                    if let Some(word) = choose(&bounds, wave) {
                        bounds.sweep(graph, wave, word, &mut self.budget)?;
                    }
                }
            }
        }
        let gave_up = Failure::fixed(Error::GaveUp, "gave up, out of tries", "raise `max_tries`");
        if lasts.is_empty() { Ok(None) } else { Err(gave_up) }
    }

    fn ending_in(&mut self, last: Id, scratch: &mut Scratch) -> Result<Option<Routes>> {
        let (dict, wave) = (self.dict, &mut scratch.from_end);
        wave.start(&[last]);
        while wave.depth() < self.moves && !wave.frontier().is_empty() {
            wave.advance(dict.graph());
        }
        let farthest = wave.frontier().iter().copied();
        let ranking_steps: usize = farthest.clone().map(|word| dict.key(word).len() + 16).sum();
        self.budget.spend(wave.steps() + ranking_steps)?;
        let wanted = self.options.differences as usize;
        let mut firsts = self.ranked(farthest.filter(|&word| {
            wanted == 0 || key::differences(dict.key(word), dict.key(last)) == wanted
        }))?;
        // The best candidate often serves, and its routes alone are far cheaper than everyone's.
        for count in [1, usize::MAX] {
            let batch =
                memory::collect(std::iter::from_fn(|| Some(firsts.pop()?.0.1)).take(count))?;
            if !batch.is_empty()
                && let Some(first) = self.first_fit(&scratch.trace(dict.graph(), &batch)?, last)?
            {
                return scratch.trace(dict.graph(), &[first]).map(Some);
            }
        }
        Ok(None)
    }

    /// The earliest of the routes' first words whose solution is all common, and unique if need be.
    fn first_fit(&mut self, routes: &Routes, last: Id) -> Result<Option<Id>> {
        // Tracing, choosing and counting each go over the routes.
        self.budget.spend(3 * routes.tracing_steps(self.dict.graph()))?;
        let familiarity = self.dict.familiarity();
        let ways = familiarity.best_ways(routes)?;
        let counts = self.options.unique.then(|| routes.ladder_counts()).transpose()?;
        let allowed_uncommon = u32::from(!familiarity.is_common(last));
        let is_fit = |&stop: &usize| {
            ways[stop].uncommon_words == allowed_uncommon
                && counts.as_ref().is_none_or(|counts| counts[stop] == 1)
        };
        let mut firsts = routes.steps(Routes::ROOT).iter().map(|&stop| stop as usize);
        Ok(firsts.find(is_fit).and_then(|stop| routes.word(stop)))
    }
}
