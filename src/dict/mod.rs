//! A prepared dictionary: built once, then asked from any number of threads.

mod anagrams;
mod build;
mod familiar;
mod index;
mod lexicon;
mod query;
mod removals;
mod replacements;
mod rows;
mod rules;
mod thirds;

pub use build::DictOptions;
pub use rules::Rules;

use crate::graph::{Graph, ScratchPool};
use familiar::Familiarity;
use index::Index;
use lexicon::Lexicon;

pub struct Dict {
    pub rules: Rules,
    pub lexicon: Lexicon,
    pub graph: Graph,
    scratch: ScratchPool,
    pub familiarity: Familiarity,
    /// By word. Words joined by a ladder share a number; numbers count up in order of first word.
    pub components: Vec<u32>,
    index: Index,
}
