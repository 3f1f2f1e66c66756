//! A listing of ladders. The doc comments are Python's docstrings.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;

use crate::convert::{List, list_or_none};

/// An iterator over ladders of one length. Threads that share one get each ladder once.
#[pyclass(frozen, module = "wordladder")]
pub struct Ladders(Mutex<wordladder::Ladders>);

impl Ladders {
    pub fn new(ladders: wordladder::Ladders) -> Self {
        Self(Mutex::new(ladders))
    }

    /// No Python code may run while this is held, since it could switch to a thread that waits here.
    fn lock(&self) -> MutexGuard<'_, wordladder::Ladders> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Ladders {
    /// How many ladders there are in all, or 2**64 - 1 if there are more.
    #[getter]
    fn count(&self) -> u64 {
        self.lock().total()
    }

    /// The number of words in each, or 0 if there is none.
    #[getter]
    fn length(&self) -> usize {
        self.lock().length()
    }

    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<List<'py>>> {
        let ladder = self.lock().next();
        list_or_none(py, ladder.transpose())
    }
}
