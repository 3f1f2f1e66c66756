//! A prepared dictionary: built once, then asked from any number of threads.

mod build;
mod familiar;
mod halves;
mod lexicon;
mod query;
mod rules;

pub use build::DictOptions;
pub use rules::Rules;

use crate::graph::{Graph, ScratchPool};
use familiar::Familiarity;
use halves::Halves;
use lexicon::Lexicon;

pub struct Dict {
    pub rules: Rules,
    pub lexicon: Lexicon,
    pub graph: Graph,
    pub scratch: ScratchPool,
    pub familiarity: Familiarity,
    /// By word. Words joined by a ladder share a number; numbers count up in order of first word.
    pub components: Vec<u32>,
    /// By number of letters. Finds the neighbours of words that are not listed.
    by_length: Vec<Halves>,
}
