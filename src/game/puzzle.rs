//! Makes the puzzle for a seed.
//!
//! The seed ranks the candidate words. One search back from a last word finds every candidate at
//! the right distance, and the routes from those show which have a fit solution. A seed's puzzle is
//! promised for ever: shortcuts here may skip only tries that are sure to fail.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bounds::Bounds;
use crate::dict::Dict;
use crate::error::{Error, Result};
use crate::graph::{Routes, Scratch};
use crate::hash::mix;
use crate::list::Words;
use crate::memory;
use crate::word::{Entry, Id};

pub struct PuzzleOptions<'a, E> {
    pub end: Option<&'a [u8]>,
    pub avoid: &'a [E],
    pub seed: u64,
    /// 0 is any number.
    pub letters: usize,
    pub length: u32,
    pub max_tries: u32,
    pub unique: bool,
}

pub fn rank(key: &str, seed: u64) -> u64 {
    mix(key.chars().fold(0, |state, letter| mix(state ^ u64::from(letter))) ^ mix(seed))
}

pub fn puzzle(dict: &Dict, options: &PuzzleOptions<impl Entry>) -> Result<Option<Words>> {
    let fits = |word| dict.lexicon.has_letters(word, options.letters);
    if options.length < 2 {
        return Err(Error::Argument);
    }
    let end = options
        .end
        .map(|end| dict.find(end)?.filter(|&end| fits(end)).ok_or(Error::Argument))
        .transpose()?;
    let mut is_candidate = memory::collect(
        dict.lexicon.ids().map(|word| fits(word) && dict.familiarity.is_common(word)),
    )?;
    for entry in options.avoid {
        if let Some(word) = dict.find(entry.bytes()?)? {
            is_candidate[word as usize] = false;
        }
    }

    let maker = Maker {
        dict,
        is_candidate,
        seed: options.seed,
        moves: options.length - 1,
        unique: options.unique,
    };
    let routes = dict.with_scratch(|scratch| match end {
        Some(end) => maker.ending_in(end, scratch),
        None => maker.ending_anywhere(options.max_tries, scratch),
    })?;
    routes.map(|routes| dict.most_familiar(None, &routes)).transpose()
}

struct Maker<'a> {
    dict: &'a Dict,
    is_candidate: Vec<bool>,
    seed: u64,
    moves: u32,
    unique: bool,
}

impl Maker<'_> {
    /// The candidates among `words`. Only the first few are usually needed, so they are not sorted.
    fn ranked(&self, words: impl Iterator<Item = Id>) -> Result<BinaryHeap<Reverse<(u64, Id)>>> {
        let candidates = words.filter(|&word| self.is_candidate[word as usize]);
        let ranked =
            candidates.map(|word| Reverse((rank(self.dict.lexicon.key(word), self.seed), word)));
        Ok(memory::collect(ranked)?.into())
    }

    fn ending_anywhere(&self, max_tries: u32, scratch: &mut Scratch) -> Result<Option<Routes>> {
        let graph = &self.dict.graph;
        let mut lasts = self.ranked(self.dict.lexicon.ids())?;
        let mut bounds = Bounds::new(self.is_candidate.iter().copied(), self.moves - 1)?;
        let (mut words_searched, mut price) = (0, graph.words() / 2);
        for _ in 0..max_tries {
            let Some(Reverse((_, last))) = lasts.pop() else { break };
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
                        bounds.sweep(graph, wave, word);
                    }
                }
            }
        }
        if lasts.is_empty() { Ok(None) } else { Err(Error::GaveUp) }
    }

    fn ending_in(&self, last: Id, scratch: &mut Scratch) -> Result<Option<Routes>> {
        let graph = &self.dict.graph;
        let wave = &mut scratch.from_end;
        wave.start(&[last]);
        while wave.depth() < self.moves && !wave.frontier().is_empty() {
            wave.advance(graph);
        }
        let mut firsts = self.ranked(wave.frontier().iter().copied())?;
        // The best candidate often serves, and its routes alone are far cheaper than everyone's.
        for count in [1, usize::MAX] {
            let batch =
                memory::collect(std::iter::from_fn(|| Some(firsts.pop()?.0.1)).take(count))?;
            if !batch.is_empty()
                && let Some(first) = self.first_fit(&scratch.trace(graph, &batch)?, last)?
            {
                return scratch.trace(graph, &[first]).map(Some);
            }
        }
        Ok(None)
    }

    /// The earliest of the routes' first words whose solution is all common, and unique if need be.
    fn first_fit(&self, routes: &Routes, last: Id) -> Result<Option<Id>> {
        let familiarity = &self.dict.familiarity;
        let ways = familiarity.best_ways(routes)?;
        let counts = self.unique.then(|| routes.ladder_counts()).transpose()?;
        let allowed_uncommon = u32::from(!familiarity.is_common(last));
        let is_fit = |&stop: &usize| {
            ways[stop].uncommon_words == allowed_uncommon
                && counts.as_ref().is_none_or(|counts| counts[stop] == 1)
        };
        let mut firsts = routes.steps(Routes::ROOT).iter().map(|&stop| stop as usize);
        Ok(firsts.find(is_fit).and_then(|stop| routes.word(stop)))
    }
}
