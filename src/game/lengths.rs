//! Every word's par for one target.

use crate::dict::Dict;
use crate::error::Result;

/// Gives `take` the index of each word and its length to `end`, 0 if it has none. Returns how many
/// have one. After an error, `take` has not been called.
pub fn lengths_to(dict: &Dict, end: &[u8], mut take: impl FnMut(usize, u32)) -> Result<usize> {
    let end = dict.find(end)?;
    dict.with_scratch(|scratch| {
        let wave = &mut scratch.from_end;
        wave.sweep(&dict.graph, end.as_slice());
        for word in dict.lexicon.ids() {
            take(word as usize, wave.distance(word).map_or(0, |moves| moves + 1));
        }
        Ok(wave.reached().len())
    })
}
