//! Rules out words as ends of a long ladder, many for each sweep. After Takes and Kosters.
//!
//! A word is *live* while it could be one of two ends that are more than `floor` moves apart. If
//! every live word is within r moves of some word, then a word d moves from that one has every live
//! word within d + r. When that is no more than `floor`, it stops being live. Sweeps from central
//! words, which have the smallest r, rule out the most.

use std::cmp::Reverse;

use crate::error::Result;
use crate::graph::{Budget, Graph, Wave};
use crate::memory;
use crate::word::Id;

/// In `lower`, marks a word that has had its own sweep.
const SWEPT: u32 = u32::MAX;

pub struct Bounds {
    /// May only rise.
    pub floor: u32,
    /// By word: no live word is farther than this.
    upper: Vec<u32>,
    /// By word: how far out it is known to lie. Only a guide in choosing where to sweep from.
    lower: Vec<u32>,
}

impl Bounds {
    /// `is_end` says, for each word, whether it starts out live.
    pub fn new(is_end: impl Iterator<Item = bool>, floor: u32) -> Result<Self> {
        let upper = memory::collect(is_end.map(|is_end| if is_end { u32::MAX } else { 0 }))?;
        Ok(Self { floor, lower: memory::filled(0, upper.len())?, upper })
    }

    pub fn is_live(&self, word: Id) -> bool {
        self.upper[word as usize] > self.floor
    }

    pub fn rule_out(&mut self, word: Id) {
        self.upper[word as usize] = 0;
    }

    /// Sweeps from a word and tightens the bounds. If that word was live, returns the farthest live
    /// word from it and the distance.
    pub fn sweep(
        &mut self,
        graph: &Graph,
        wave: &mut Wave,
        from: Id,
        budget: &mut Budget,
    ) -> Result<Option<(u32, Id)>> {
        wave.sweep(graph, &[from]);
        // Tightening, and choosing the next sweep, take up to three more looks at each word.
        budget.spend(wave.steps() + 3 * wave.reached().len())?;
        Ok(self.tighten(graph, wave, from))
    }

    fn tighten(&mut self, graph: &Graph, wave: &Wave, from: Id) -> Option<(u32, Id)> {
        let was_live = self.is_live(from);
        let distance = |word| wave.distance(word).unwrap_or(0);
        let mut live = wave.reached().iter().rev().copied().filter(|&word| self.is_live(word));
        let farthest = live.next()?;
        let reach = distance(farthest);
        // Ties go by word order, since the order within a level depends on the hash's seed.
        let farthest = live.take_while(|&word| distance(word) == reach).fold(farthest, Id::min);

        for &word in wave.reached() {
            let (moves, at) = (distance(word), word as usize);
            // Without this, one big group of neighbours would take a sweep for each member.
            let is_twin = moves == 1 && graph.are_twins(from, word);
            self.upper[at] = self.upper[at].min(if is_twin { reach } else { reach + moves });
            self.lower[at] = self.lower[at].max(moves).max(reach.saturating_sub(moves));
        }
        self.lower[from as usize] = SWEPT;
        was_live.then_some((reach, farthest))
    }

    /// Of the words that `wave` reached, the likeliest centre.
    pub fn most_central(&self, wave: &Wave) -> Option<Id> {
        self.not_yet_swept(wave).min_by_key(|&word| (self.lower[word as usize], word))
    }

    /// Of the words that `wave` reached, the live one likeliest to end a long ladder.
    pub fn most_remote(&self, wave: &Wave) -> Option<Id> {
        let live = self.not_yet_swept(wave).filter(|&word| self.is_live(word));
        live.max_by_key(|&word| (self.upper[word as usize], wave.distance(word), Reverse(word)))
    }

    fn not_yet_swept(&self, wave: &Wave) -> impl Iterator<Item = Id> {
        wave.reached().iter().copied().filter(|&word| self.lower[word as usize] != SWEPT)
    }
}
