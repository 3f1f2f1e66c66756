//! Hints: the quickest way to finish a game by common words, taking moves back if need be.
//!
//! The player could go on from any word that they have played. Each of those ladders must keep off
//! the same played words, so one search back from the end serves them all.
//!
//! Say that the player has gone `pork`, `cork`, and must reach `neck`. The search reaches `pork`
//! after three moves, so taking back `cork` and finishing takes four steps. That is the hint,
//! unless the search reaches `cork` within four moves.

use std::cmp::Reverse;

use crate::dict::Dictionary;
use crate::error::Result;
use crate::failure::Failure;
use crate::graph::Wave;
use crate::list::{Given, Words};
use crate::word::{Entry, Id};
use crate::{memory, sort};

/// One way to finish: keep some played words, and go on from the last of them. The least is best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Finish {
    /// The moves to take back, and then those to make.
    steps: usize,
    kept: Reverse<usize>,
    moves: u32,
}

/// The played words. Each comes with how many words are kept if the player goes on from it.
struct Played<'a> {
    count: usize,
    /// In word order, and the latest first if a word was played twice.
    listed: Vec<(Id, Reverse<usize>)>,
    unlisted: Vec<(&'a str, usize)>,
    /// In word order: the words that a hint may not pass through.
    barred: Vec<Id>,
}

impl<'a> Played<'a> {
    fn new(dict: &Dictionary, words: &'a Given) -> Result<Self, Failure> {
        let (mut count, mut listed, mut unlisted) = (0, Vec::new(), Vec::new());
        words.try_for_each(|word| {
            count += 1;
            match dict.id_of(word.as_bytes())? {
                Some(id) => memory::push(&mut listed, (id, Reverse(count))),
                None => memory::push(&mut unlisted, (word, count)),
            }
        })?;
        sort::by(&mut listed, Ord::cmp);
        Ok(Self { count, listed, unlisted, barred: dict.ids_to_avoid(words)? })
    }

    /// How many words are kept if the player goes on from `word`. `None` if it was not played.
    fn kept_at(&self, word: Id) -> Option<usize> {
        let place = self.listed.partition_point(|&(id, _)| id < word);
        self.listed.get(place).filter(|(id, _)| *id == word).map(|(_, kept)| kept.0)
    }

    fn finish(&self, kept: usize, moves: u32) -> Finish {
        Finish { steps: self.count - kept + moves as usize, kept: Reverse(kept), moves }
    }
}

impl Dictionary {
    /// The quickest way to finish a game by common words alone, or `None` if there is none.
    ///
    /// `played` is the ladder so far, with its first word. It is not judged. The answer is a ladder
    /// to `end`, and how many played words to keep. The ladder starts at the last word kept.
    ///
    /// If all are kept, the ladder's second word is the next move. Otherwise the player should take
    /// back the rest. Taking a move back counts as one step, and a tie keeps more words.
    ///
    /// ```
    /// let dictionary = wordladder::Dictionary::new(["cat", "car", "cot", "dot"])?;
    /// let (ladder, kept) = dictionary.hint(["cat", "car"], "dot")?.expect("there is one");
    /// assert_eq!((Vec::from_iter(&ladder), kept), (vec!["cat", "cot", "dot"], 1));
    /// # Ok::<(), wordladder::Failure>(())
    /// ```
    pub fn hint(
        &self,
        played: impl IntoIterator<Item: Entry>,
        end: impl AsRef<[u8]>,
    ) -> Result<Option<(Words, usize)>, Failure> {
        let given = Given::words("played", played);
        let (played, words) = (Played::new(self, &given)?, given.checked()?);
        let Some(end) = self.id_of(end.as_ref())? else {
            return Ok(None);
        };
        Ok(self.with_scratch(|scratch| {
            let Some(Finish { kept: Reverse(kept), moves, .. }) =
                self.quickest_finish(&played, end, &mut scratch.from_end)?
            else {
                return Ok(None);
            };
            let first = &words[kept - 1];
            let mut rest = Vec::new();
            if moves > 0 {
                let seconds = self.neighbor_ids(first.as_bytes())?;
                let routes = scratch.trace(self.graph(), &seconds, moves - 1)?;
                rest = self.familiarity().best_ladder(&routes)?;
            }
            let first = self.id_of(first.as_bytes())?.map_or(first, |id| self.spelling(id));
            let rest = rest.iter().map(|&word| self.spelling(word));
            Ok(Some((Words::collect([first].into_iter().chain(rest))?, kept)))
        })?)
    }

    /// Searches back from `end`, until no word farther out could give a quicker finish.
    fn quickest_finish(&self, played: &Played, end: Id, wave: &mut Wave) -> Result<Option<Finish>> {
        let is_open = |word| {
            word == end
                || self.familiarity().is_common(word) && played.barred.binary_search(&word).is_err()
        };
        let mut best = None;
        wave.start(&[end]);
        while !wave.frontier().is_empty() {
            let reached = wave.frontier().iter().filter_map(|&word| played.kept_at(word));
            best = reached.map(|kept| played.finish(kept, wave.depth())).chain(best).min();
            wave.bar_frontier_unless(&is_open);
            if best.is_some_and(|best| best.steps <= wave.depth() as usize) {
                break;
            }
            wave.advance(self.graph());
        }
        // The graph has only listed words, so the others are judged by their nearest neighbours.
        for &(word, kept) in &played.unlisted {
            let neighbors = self.neighbor_ids(word.as_bytes())?;
            let nearest = neighbors.iter().filter_map(|&next| wave.distance(next)).min();
            best =
                nearest.map(|moves| played.finish(kept, moves + 1)).into_iter().chain(best).min();
        }
        Ok(best)
    }
}
