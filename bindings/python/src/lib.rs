//! The Python package's extension module. It converts types, and nothing else.

#![forbid(unsafe_code)]
// Each of Python's keywords is an argument.
#![allow(clippy::too_many_arguments)]

mod convert;
mod dictionary;
mod ladders;
mod read;

use pyo3::prelude::*;

use convert::{Strings, Word, raise};

/// The number of words in a shortest ladder from `begin` to `end` through `words`, or 0.
///
/// `end` must be in `words`; `begin` need not be. Case matters, and nothing is trimmed.
#[pyfunction]
fn ladder_length(py: Python, begin: Word, end: Word, words: Strings) -> PyResult<usize> {
    let words = words.texts()?;
    py.detach(|| wordladder::ladder_length(begin.0, end.0, &words)).map_err(raise)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        dictionary::Dictionary,
        ladder_length,
        ladders::Ladders,
        read::{load_words, parse_words},
    };

    #[pymodule_export]
    #[allow(non_upper_case_globals)]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
