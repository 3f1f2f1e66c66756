//! How familiar each word is, and the most familiar of the shortest ladders.
//!
//! A ladder's cost is a sum over its words, so the best ladder from a word is that word and then
//! the best ladder from one of its next words. One pass back from the end finds them all.

use super::lexicon::Lexicon;
use crate::error::Result;
use crate::graph::Routes;
use crate::word::Id;
use crate::{memory, sort};

const UNCOMMON: u32 = u32::MAX;

pub struct Familiarity {
    /// By word: its first position in the list of common words. Empty if there was no such list.
    positions: Vec<u32>,
}

/// The best way on from a stop. The fields are in order of importance.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Way {
    pub uncommon_words: u32,
    position_sum: u64,
    first_word: Id,
    /// The stop of `first_word`.
    stop: u32,
}

impl Familiarity {
    pub(super) fn new(lexicon: &Lexicon, common_keys: &[impl AsRef<[u8]>]) -> Result<Self> {
        let mut positions =
            memory::filled(UNCOMMON, if common_keys.is_empty() { 0 } else { lexicon.len() })?;
        for (position, key) in common_keys.iter().enumerate().rev() {
            if let Some(id) = lexicon.find(key.as_ref()) {
                positions[id as usize] = position as u32;
            }
        }
        Ok(Self { positions })
    }

    pub fn is_common(&self, word: Id) -> bool {
        self.position(word) != UNCOMMON
    }

    /// What a word adds to a ladder's count of uncommon words, and to its sum of positions.
    pub fn cost(&self, word: Id) -> (u32, u64) {
        match self.position(word) {
            UNCOMMON => (1, 0),
            position => (0, position.into()),
        }
    }

    /// The common ones of `words`, commonest first. If all are alike, their order is kept.
    pub fn commonest_first(&self, words: impl Iterator<Item = Id>) -> Result<Vec<Id>> {
        let mut common = memory::collect(words.filter(|&word| self.is_common(word)))?;
        if !self.positions.is_empty() {
            sort::by_key(&mut common, |&word| self.position(word));
        }
        Ok(common)
    }

    fn position(&self, word: Id) -> u32 {
        self.positions.get(word as usize).copied().unwrap_or(0)
    }

    /// By stop. A word's way includes the word; a clique's is that of its best member.
    pub fn best_ways(&self, routes: &Routes) -> Result<Vec<Way>> {
        let mut ways = memory::filled(Way::default(), routes.stops().len())?;
        for stop in routes.stops().rev() {
            let mut way = best_step(routes, &ways, stop).unwrap_or_default();
            if let Some(word) = routes.word(stop) {
                let (uncommon, position) = self.cost(word);
                way.uncommon_words += uncommon;
                way.position_sum += position;
                (way.first_word, way.stop) = (word, stop as u32);
            }
            ways[stop] = way;
        }
        Ok(ways)
    }

    pub fn best_ladder(&self, routes: &Routes) -> Result<Vec<Id>> {
        let ways = self.best_ways(routes)?;
        let mut ladder = memory::with_capacity(routes.length())?;
        let mut stop = Routes::ROOT;
        while let Some(way) = best_step(routes, &ways, stop) {
            ladder.push(way.first_word);
            stop = way.stop as usize;
        }
        Ok(ladder)
    }
}

fn best_step(routes: &Routes, ways: &[Way], stop: usize) -> Option<Way> {
    routes.steps(stop).iter().map(|&next| ways[next as usize]).min()
}
