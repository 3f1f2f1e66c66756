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

/// The most familiar ladder from a stop to the end: its cost, and its first word. The fields are in
/// order of importance.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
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

    /// By stop. A word's choice starts with that word. A clique's is that of its best member.
    pub fn best_choices(&self, routes: &Routes) -> Result<Vec<Choice>> {
        let mut choices = memory::filled(Choice::default(), routes.stops().len())?;
        for stop in routes.stops().rev() {
            let mut choice = best_step(routes, &choices, stop).unwrap_or_default();
            if let Some(word) = routes.word(stop) {
                let (uncommon, position) = self.cost(word);
                choice.uncommon_words += uncommon;
                choice.position_sum += position;
                (choice.first_word, choice.stop) = (word, stop as u32);
            }
            choices[stop] = choice;
        }
        Ok(choices)
    }

    pub fn best_ladder(&self, routes: &Routes) -> Result<Vec<Id>> {
        let choices = self.best_choices(routes)?;
        let mut ladder = memory::with_capacity(routes.length())?;
        let mut stop = Routes::ROOT;
        while let Some(choice) = best_step(routes, &choices, stop) {
            ladder.push(choice.first_word);
            stop = choice.stop as usize;
        }
        Ok(ladder)
    }
}

fn best_step(routes: &Routes, choices: &[Choice], stop: usize) -> Option<Choice> {
    routes.steps(stop).iter().map(|&next| choices[next as usize]).min()
}
