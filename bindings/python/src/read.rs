//! Reading word lists.

use std::borrow::Cow;
use std::path::PathBuf;

use pyo3::prelude::*;
use wordladder::{Error, Layout, ReadOptions};

use crate::convert::{List, Word, exception, list};

fn options<'a>(
    encoding: Option<Word<'a>>,
    layout: &str,
    skip_lines: u32,
    column: Option<Word<'a>>,
) -> PyResult<ReadOptions<'a>> {
    let layout = match layout {
        "auto" => Layout::Auto,
        "first_field" => Layout::FirstField,
        "all_fields" => Layout::AllFields,
        "lines" => Layout::Lines,
        _ => {
            let message = "`layout` must be 'auto', 'first_field', 'all_fields' or 'lines'";
            return Err(exception(Error::Argument, 0, message));
        }
    };
    let options = ReadOptions::new().layout(layout).skip_lines(skip_lines);
    let options = column.map_or(options, |column| options.column(column.0));
    Ok(encoding.map_or(options, |label| options.encoding(label.0)))
}

/// The words in the bytes of a file: lines, a CSV or TSV table, JSON, or a Hunspell .dic.
///
/// `encoding` is a WHATWG label such as "latin1". `layout` says where the words are in lines that
/// hold more than one. `column` names a table's header or a JSON member. What is left out is told
/// in a WordListWarning.
#[pyfunction]
#[pyo3(signature = (data, *, encoding=None, layout="auto", skip_lines=0, column=None))]
pub fn parse_words<'py>(
    py: Python<'py>,
    data: Cow<[u8]>,
    encoding: Option<Word>,
    layout: &str,
    skip_lines: u32,
    column: Option<Word>,
) -> PyResult<List<'py>> {
    let options = options(encoding, layout, skip_lines, column)?;
    list(py, py.detach(|| options.parse(data)))
}

/// parse_words on the contents of a file.
#[pyfunction]
#[pyo3(signature = (path, *, encoding=None, layout="auto", skip_lines=0, column=None))]
pub fn load_words<'py>(
    py: Python<'py>,
    path: PathBuf,
    encoding: Option<Word>,
    layout: &str,
    skip_lines: u32,
    column: Option<Word>,
) -> PyResult<List<'py>> {
    let options = options(encoding, layout, skip_lines, column)?;
    list(py, py.detach(|| options.load(path)))
}
