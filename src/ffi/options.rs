//! Reads an option struct, which a later header may have made longer.

use std::{mem, slice};

use crate::error::{Error, Result};
use crate::report::Report;

const LARGEST_SIZE: usize = 4096;

/// # Safety
/// The struct starts with a `size_t` size, and all zeros is a valid value of it.
pub unsafe trait Options: Sized {}

/// Every struct still has its first size. Once one grows, this must accept the older sizes too.
///
/// # Safety
/// `options` is NULL, or valid for as many bytes as its `size` says and at least for `size` itself.
pub unsafe fn read<T: Options>(options: *const T, report: &mut Report) -> Result<T> {
    if options.is_null() {
        // SAFETY: `Options` promises that zeros are valid.
        return Ok(unsafe { mem::zeroed() });
    }
    // SAFETY: `Options` promises that the size comes first.
    let size = unsafe { options.cast::<usize>().read() };
    if !(size_of::<T>()..=LARGEST_SIZE).contains(&size) {
        return Err(report.fail(
            Error::Argument,
            0,
            format_args!("the options' size is {size}; set it to sizeof the struct"),
        ));
    }
    // SAFETY: `size` bytes are valid, and they cover a `T`.
    let (known, bytes) =
        unsafe { (options.read(), slice::from_raw_parts(options.cast::<u8>(), size)) };
    if bytes[size_of::<T>()..].iter().any(|&byte| byte != 0) {
        return Err(report.fail(
            Error::Argument,
            0,
            "the options set a field that this version lacks; zero it, or upgrade the library",
        ));
    }
    Ok(known)
}
