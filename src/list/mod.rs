//! The owned list of words, and reading files into it.

mod collector;
mod fields;
mod json;
mod layout;
mod read;
mod text;
mod words;

pub use layout::Layout;
pub use read::{ReadOptions, load, parse};
pub use words::Words;
