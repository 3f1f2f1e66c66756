//! Finds the puzzle for a seed.
//!
//! The seed ranks the *candidates*: the words that may be ends. One search back from a last word
//! finds every candidate at the right distance, and the routes from those show which have a fit
//! solution. A seed's puzzle is promised for ever, so shortcuts here may skip only tries that are
//! sure to fail.

use super::PuzzleOptions;
use super::bounds::Bounds;
use super::ranking::{Rankable, Ranking};
use crate::bits::BitSet;
use crate::dict::Dictionary;
use crate::error::{Error, Result};
use crate::failure::Failure;
use crate::graph::{Budget, Routes, Scratch, Wave};
use crate::letters::key;
use crate::memory;
use crate::word::Id;

const DEFAULT_LENGTH: u32 = 5;
const DEFAULT_TRIES: u32 = 10_000;
const RANKING_STEPS: usize = 16;

/// Whether a first and a last word may be paired.
type MayPair<'a> = &'a dyn Fn(Id, Id) -> bool;

/// How the search for one seed's puzzle ended.
pub enum Outcome {
    Solution(Vec<Id>),
    NoSuchPuzzle,
    /// `max_tries` last words failed, and there are more.
    OutOfTries,
}

pub fn out_of_tries() -> Failure {
    Failure::fixed(Error::GaveUp, "gave up, out of tries", "raise `max_tries`")
}

/// What is the same for every seed, so that a series works it out once.
pub struct Maker<'a> {
    dict: &'a Dictionary,
    options: &'a PuzzleOptions,
    moves: u32,
    end: Option<Id>,
    is_candidate: BitSet,
    /// The candidates that a series has used too lately.
    is_resting: BitSet,
    /// Empty if the last word is fixed.
    candidates: Rankable,
    /// Made only once tries have failed for a while.
    bounds: Option<Bounds>,
    /// How many more words failed tries must search before a sweep is worth it, and how many then.
    until_sweep: usize,
    sweep_price: usize,
    budget: Budget,
}

impl<'a> Maker<'a> {
    pub fn new(dict: &'a Dictionary, options: &'a PuzzleOptions) -> Result<Self, Failure> {
        let refuse = |cause, cure| Err(Failure::fixed(Error::Argument, cause, cure));
        let moves = match options.length {
            0 => DEFAULT_LENGTH - 1,
            1 => return refuse("a puzzle cannot have one word", "raise `length`"),
            length => length - 1,
        };
        let mut end = None;
        options.end.try_for_each(|word| dict.id_of(word.as_bytes()).map(|id| end = id))?;
        if end.is_none() && !options.end.checked()?.is_empty() {
            return refuse("the last word is not in the dictionary", "choose another `end`");
        }
        if end.is_some_and(|end| !dict.has_letters(end, options.letters)) {
            return refuse("the last word has the wrong size", "change `end` or `letters`");
        }

        let avoid = dict.ids_to_avoid(&options.avoid)?;
        let (mut is_candidate, mut candidates) = (BitSet::new(dict.len())?, Rankable::default());
        for (fingerprint, word) in dict.words_with_letters(options.letters) {
            if dict.familiarity().is_common(word) && avoid.binary_search(&word).is_err() {
                is_candidate.set(word, true);
                if end.is_none() {
                    candidates.push(fingerprint, word)?;
                }
            }
        }
        let (price, budget) = (dict.len() / 2, dict.budget(Budget::UNBOUNDED));
        Ok(Self {
            dict,
            options,
            moves,
            end,
            is_candidate,
            is_resting: BitSet::new(dict.len())?,
            candidates,
            bounds: None,
            until_sweep: price,
            sweep_price: price,
            budget,
        })
    }

    /// The number of words in a solution.
    pub fn length(&self) -> usize {
        self.moves as usize + 1
    }

    /// Keeps a candidate from being an end, or lets it be one again.
    pub fn set_resting(&mut self, word: Id, is_resting: bool) {
        self.is_resting.set(word, is_resting);
    }

    /// Counts the ranking of last words against `max_steps`. A single puzzle's goes uncounted.
    pub fn spend_on_ranking(&mut self) -> Result<()> {
        self.budget.spend(self.candidates.len())
    }

    /// The solution of the seed's puzzle.
    pub fn make(&mut self, seed: u64, may_pair: MayPair) -> Result<Outcome> {
        self.dict.with_scratch(|scratch| match self.end {
            Some(end) => self.ending_in(end, seed, may_pair, scratch),
            None => self.ending_anywhere(seed, may_pair, scratch),
        })
    }

    fn may_be_end(&self, word: Id) -> bool {
        self.is_candidate.has(word) && !self.is_resting.has(word)
    }

    fn ending_anywhere(
        &mut self,
        seed: u64,
        may_pair: MayPair,
        scratch: &mut Scratch,
    ) -> Result<Outcome> {
        let mut lasts = Ranking::new(seed);
        let mut next_last =
            |maker: &Self| lasts.next(&maker.candidates, &|word| maker.may_be_end(word));
        let tries =
            if self.options.max_tries == 0 { DEFAULT_TRIES } else { self.options.max_tries };
        for _ in 0..tries {
            let Some(last) = next_last(self)? else { break };
            self.budget.spend(1)?;
            if self.bounds.as_ref().is_some_and(|bounds| !bounds.is_live(last)) {
                continue;
            }
            if let found @ Outcome::Solution(_) = self.ending_in(last, seed, may_pair, scratch)? {
                return Ok(found);
            }
            self.learn_from_failure(&mut scratch.from_end)?;
        }
        Ok(if next_last(self)?.is_none() { Outcome::NoSuchPuzzle } else { Outcome::OutOfTries })
    }

    /// Failed tries pay for sweeps that rule out later ones. The price keeps rising, so that little
    /// is wasted when tries fail for reasons other than distance.
    fn learn_from_failure(&mut self, wave: &mut Wave) -> Result<()> {
        self.until_sweep = self.until_sweep.saturating_sub(wave.reached().len());
        if self.until_sweep > 0 {
            return Ok(());
        }
        self.sweep_price = self.sweep_price.saturating_add(self.dict.len() / 8);
        self.until_sweep = self.sweep_price;
        let is_end = self.dict.ids().map(|word| self.is_candidate.has(word));
        let bounds = match &mut self.bounds {
            Some(bounds) => bounds,
            none => none.insert(Bounds::new(is_end, self.moves - 1)?),
        };
        for choose in [Bounds::most_remote, Bounds::most_central] {
            if let Some(word) = choose(bounds, wave) {
                bounds.sweep(self.dict.graph(), wave, word, &mut self.budget)?;
            }
        }
        Ok(())
    }

    fn ending_in(
        &mut self,
        last: Id,
        seed: u64,
        may_pair: MayPair,
        scratch: &mut Scratch,
    ) -> Result<Outcome> {
        let (dict, wave) = (self.dict, &mut scratch.from_end);
        wave.start(&[last]);
        while wave.depth() < self.moves && !wave.frontier().is_empty() {
            wave.advance(dict.graph());
        }
        let farthest = wave.frontier().iter().copied();
        let wanted = self.options.differences as usize;
        let comparing = if wanted == 0 { 0 } else { dict.key(last).len() };
        self.budget.spend(wave.steps() + farthest.len() * (comparing + RANKING_STEPS))?;
        let mut firsts = Rankable::with_capacity(farthest.len())?;
        for word in farthest.filter(|&word| self.may_be_end(word)) {
            if wanted == 0 || key::differences(dict.key(word), dict.key(last)) == wanted {
                firsts.push(dict.fingerprint(word), word)?;
            }
        }
        let mut ranking = Ranking::new(seed);
        // One of the best few usually serves, and their routes are far cheaper than everyone's.
        for count in [1, 4, usize::MAX] {
            let mut batch = Vec::new();
            while batch.len() < count
                && let Some(first) = ranking.next(&firsts, &|first| may_pair(first, last))?
            {
                memory::push(&mut batch, first)?;
            }
            if batch.is_empty() {
                break;
            }
            let mut routes = scratch.trace(dict.graph(), &batch, self.moves)?;
            if let Some(first) = self.first_fit(&routes, last)? {
                if batch.len() > 1 {
                    routes = scratch.trace(dict.graph(), &[first], self.moves)?;
                }
                return dict.familiarity().best_ladder(&routes).map(Outcome::Solution);
            }
        }
        Ok(Outcome::NoSuchPuzzle)
    }

    /// The earliest of the routes' first words whose solution is all common, and unique if need be.
    fn first_fit(&mut self, routes: &Routes, last: Id) -> Result<Option<Id>> {
        // Tracing, choosing and counting each go over the routes.
        self.budget.spend(3 * routes.tracing_steps(self.dict.graph()))?;
        let familiarity = self.dict.familiarity();
        let choices = familiarity.best_choices(routes)?;
        let counts = self.options.unique.then(|| routes.ladder_counts()).transpose()?;
        let allowed_uncommon = u32::from(!familiarity.is_common(last));
        let is_fit = |&stop: &usize| {
            choices[stop].uncommon_words == allowed_uncommon
                && counts.as_ref().is_none_or(|counts| counts[stop] == 1)
        };
        let mut firsts = routes.steps(Routes::ROOT).iter().map(|&stop| stop as usize);
        Ok(firsts.find(is_fit).and_then(|stop| routes.word(stop)))
    }
}
