//! Strings, lists, errors and warnings, between the two languages.

use pyo3::exceptions::{PyTypeError, PyUnicodeEncodeError};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes, PyDict, PyList, PyMemoryView, PyString, PyTuple};
use wordladder::{Error, Failure, MAX_WORDS, Notice, Words};

/// From the names in messages to Python's.
const NAMES: [(&str, &str); 3] = [
    ("Layout::FirstField", "layout='first_field'"),
    ("Layout::AllFields", "layout='all_fields'"),
    ("Layout::Lines", "layout='lines'"),
];

/// A `str` without a NUL.
#[derive(Clone, Copy)]
pub struct Word<'a>(pub &'a str);

impl<'a, 'py> FromPyObject<'a, 'py> for Word<'a> {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        text(object, 0).map(Self)
    }
}

#[inline]
fn text<'a>(object: Borrowed<'a, '_, PyAny>, position: usize) -> PyResult<&'a str> {
    let text: &str = object.extract().map_err(|error: PyErr| {
        if !error.is_instance_of::<PyUnicodeEncodeError>(object.py()) {
            return error;
        }
        let message = "a string holds half of a surrogate pair; decode its bytes rightly";
        exception(Error::Encoding, position, message)
    })?;
    if text.bytes().any(|byte| byte == 0) {
        return Err(exception(
            Error::Argument,
            position,
            "a string holds a NUL character; remove it",
        ));
    }
    Ok(text)
}

/// Any iterable of `str`, copied into a tuple that no other thread can change.
#[derive(Default)]
pub struct Strings<'py>(pub Option<Bound<'py, PyTuple>>);

impl<'py> FromPyObject<'_, 'py> for Strings<'py> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if object.is_instance_of::<PyString>()
            || object.is_instance_of::<PyBytes>()
            || object.is_instance_of::<PyByteArray>()
        {
            return Err(PyTypeError::new_err("expected a list of words, not one string"));
        }
        Ok(Self(Some(object.py().get_type::<PyTuple>().call1((object,))?.cast_into()?)))
    }
}

impl Strings<'_> {
    pub fn texts(&self) -> PyResult<Vec<&str>> {
        let mut texts = Vec::new();
        if let Some(tuple) = &self.0 {
            if tuple.len() > MAX_WORDS {
                return Err(exception(Error::Limit, 0, "over 100 million words; remove the rest"));
            }
            texts.try_reserve_exact(tuple.len()).map_err(|_| raise(Error::Memory))?;
            for (item, position) in tuple.iter_borrowed().zip(1..) {
                texts.push(text(item, position)?);
            }
        }
        Ok(texts)
    }
}

pub type List<'py> = Bound<'py, PyList>;

pub fn list(py: Python<'_>, words: Result<Words, Failure>) -> PyResult<List<'_>> {
    let words = words.map_err(raise)?;
    warn(py, words.warning())?;
    strings(py, &words)
}

/// PyO3's own conversions panic when memory runs out. This and `by_word` raise MemoryError.
pub fn strings<'py, 'a>(
    py: Python<'py>,
    words: impl IntoIterator<Item = &'a str>,
) -> PyResult<List<'py>> {
    let list = py.get_type::<PyList>().call0()?.cast_into::<PyList>()?;
    for word in words {
        list.append(PyString::from_bytes(py, word.as_bytes())?)?;
    }
    Ok(list)
}

pub fn by_word<'py>(words: List<'py>, numbers: &[u32]) -> PyResult<Bound<'py, PyDict>> {
    let py = words.py();
    let bytes = PyBytes::new_with(py, size_of_val(numbers), |bytes| {
        for (bytes, number) in bytes.as_chunks_mut().0.iter_mut().zip(numbers) {
            *bytes = number.to_ne_bytes();
        }
        Ok(())
    })?;
    let numbers = PyMemoryView::from(&bytes)?.call_method1("cast", ("I",))?;
    PyDict::from_sequence(&py.import("builtins")?.call_method1("zip", (words, numbers))?)
}

pub fn list_or_none(
    py: Python<'_>,
    words: Result<Option<Words>, Failure>,
) -> PyResult<Option<List<'_>>> {
    words.transpose().map(|words| list(py, words)).transpose()
}

/// Something from the package's `_results` module.
pub fn result_type<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("wordladder._results")?.getattr(name)
}

pub fn warn(py: Python, warning: Option<&Notice>) -> PyResult<()> {
    if let Some(warning) = warning {
        let details = (warning.renaming(&NAMES).to_string(), warning.position());
        let warning = result_type(py, "WordListWarning")?.call1(details)?;
        py.import("warnings")?.call_method1("warn", (warning,))?;
    }
    Ok(())
}

pub fn raise(failure: impl Into<Failure>) -> PyErr {
    let failure = failure.into();
    let renamed = failure.notice().map(|notice| notice.renaming(&NAMES).to_string());
    exception(failure.error(), failure.position(), &renamed.unwrap_or(failure.to_string()))
}

#[cold]
pub fn exception(error: Error, position: usize, message: &str) -> PyErr {
    let (class, code) = match error {
        Error::Encoding => ("InputError", "ENCODING"),
        Error::Limit => ("InputError", "LIMIT"),
        Error::Argument => ("InputError", "ARGUMENT"),
        Error::Format => ("InputError", "FORMAT"),
        Error::Io => ("FileError", "IO"),
        Error::Memory => ("OutOfMemoryError", "MEMORY"),
        Error::GaveUp => ("GaveUpError", "GAVE_UP"),
        _ => ("Error", "INTERNAL"),
    };
    Python::attach(|py| {
        let made = result_type(py, class).and_then(|class| class.call1((message, code, position)));
        made.map_or_else(|error| error, PyErr::from_value)
    })
}
