//! Why an export failed.

use std::ffi::c_int;

use super::codes::code_of;
use crate::{Error, Failure};

/// The library's own [`Failure`], or a mistake that only a caller in C can make.
pub enum FfiFailure {
    Library(Failure),
    /// WL_ERR_ARGUMENT, for a value that only C can express.
    Argument(&'static str),
    /// WL_ERR_LIMIT, for a count that is refused before its array is touched.
    Limit(&'static str),
}

pub type Result<T, E = FfiFailure> = std::result::Result<T, E>;

impl<E: Into<Failure>> From<E> for FfiFailure {
    fn from(failure: E) -> Self {
        Self::Library(failure.into())
    }
}

impl FfiFailure {
    pub fn code(&self) -> c_int {
        match self {
            Self::Library(failure) => code_of(failure.error()),
            Self::Argument(_) => code_of(Error::Argument),
            Self::Limit(_) => code_of(Error::Limit),
        }
    }
}
