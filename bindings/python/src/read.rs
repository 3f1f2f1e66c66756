//! Reading word lists.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyInt};
use wordladder::{Error, Layout, MAX_TEXT_BYTES, ReadOptions};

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
    data: &Bound<PyAny>,
    encoding: Option<Word>,
    layout: &str,
    skip_lines: u32,
    column: Option<Word>,
) -> PyResult<List<'py>> {
    let options = options(encoding, layout, skip_lines, column)?;
    if data.is_instance_of::<PyInt>() {
        return Err(PyTypeError::new_err("expected bytes, not a number"));
    }
    // Python copies what could change during the call, and raises MemoryError if it cannot.
    let bytes = py.get_type::<PyBytes>().call1((data,))?.cast_into::<PyBytes>()?;
    let bytes = bytes.as_bytes();
    list(py, py.detach(|| options.parse(bytes)))
}

/// parse_words on the contents of a file.
#[pyfunction]
#[pyo3(signature = (path, *, encoding=None, layout="auto", skip_lines=0, column=None))]
pub fn load_words<'py>(
    py: Python<'py>,
    path: &Bound<PyAny>,
    encoding: Option<Word>,
    layout: &str,
    skip_lines: u32,
    column: Option<Word>,
) -> PyResult<List<'py>> {
    let data = py.import("wordladder._files")?.call_method1("read", (path, MAX_TEXT_BYTES))?;
    parse_words(py, &data, encoding, layout, skip_lines, column)
}
