//! The hardest pair of words.
//!
//! Sweeps from remote words find long ladders and raise the floor; sweeps from central words rule
//! out the rest. When no word is live, the longest ladder found is the longest there is.

use super::bounds::Bounds;
use crate::dict::Dict;
use crate::error::Result;
use crate::list::Words;

/// Both ends have `letters` letters, unless that is 0.
pub fn longest(dict: &Dict, letters: usize) -> Result<Option<Words>> {
    let is_end = |word| dict.lexicon.has_letters(word, letters);
    let Some(any) = dict.lexicon.ids().find(|&word| is_end(word)) else {
        return Ok(None);
    };
    let mut bounds = Bounds::new(dict.lexicon.ids().map(is_end), 0)?;
    let mut ends = (any, any);

    let routes = dict.with_scratch(|scratch| {
        let wave = &mut scratch.from_end;
        for word in dict.lexicon.ids() {
            let mut next = bounds.is_live(word).then_some(word);
            let mut centre_is_due = false;
            while let Some(from) = next {
                if let Some((moves, to)) = bounds.sweep(&dict.graph, wave, from)
                    && moves > bounds.floor
                {
                    (bounds.floor, ends) = (moves, (from, to));
                }
                centre_is_due = !centre_is_due;
                next = bounds.most_remote(wave);
                if centre_is_due && next.is_some() {
                    next = bounds.most_central(wave).or(next);
                }
            }
        }
        scratch.routes(&dict.graph, &[ends.0], ends.1)
    })?;
    routes.map(|routes| dict.most_familiar(None, &routes)).transpose()
}
