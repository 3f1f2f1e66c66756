//! Reads an option struct, which the caller's header may have made shorter or longer.

use std::{mem, ptr, slice};

use super::failure::{FfiFailure, Result};

const LARGEST_SIZE: usize = 4096;

/// # Safety
/// The struct starts with a `size_t` size, and any bytes are a valid value of it.
pub unsafe trait Options: Sized {
    /// Where each field starts that the struct did not have at first.
    const LATER_FIELDS: &[usize];
}

/// # Safety
/// `options` is NULL, or valid for as many bytes as its `size` says and at least for `size` itself.
pub unsafe fn read<T: Options>(options: *const T) -> Result<T> {
    // SAFETY: `Options` promises that zeros are valid.
    let mut known: T = unsafe { mem::zeroed() };
    if options.is_null() {
        return Ok(known);
    }
    // SAFETY: `Options` promises that the size comes first.
    let size = unsafe { options.cast::<usize>().read() };
    let field_ends = T::LATER_FIELDS.iter().copied().chain([size_of::<T>()]);
    let Some(whole_fields) = field_ends.filter(|&end| end <= size && size <= LARGEST_SIZE).max()
    else {
        return Err(FfiFailure::Argument(
            "the options' `size` is wrong; set it to sizeof the struct",
        ));
    };
    // SAFETY: `size` bytes are valid.
    let bytes = unsafe { slice::from_raw_parts(options.cast::<u8>(), size) };
    if bytes[whole_fields..].iter().any(|&byte| byte != 0) {
        return Err(FfiFailure::Argument(
            "the options set a field that `size` cuts or this version lacks; \
             set `size` to sizeof the struct, or upgrade the library",
        ));
    }
    // SAFETY: both have at least `whole_fields` bytes, and `Options` promises that any are valid.
    unsafe { ptr::copy_nonoverlapping(bytes.as_ptr(), (&raw mut known).cast(), whole_fields) };
    Ok(known)
}

/// A test for each of the `known` flags, once no other bit is set and `reserved` is 0.
pub fn flags(flags: u32, known: u32, reserved: u32) -> Result<impl Fn(u32) -> bool> {
    if flags & !known != 0 || reserved != 0 {
        return Err(FfiFailure::Argument(
            "unknown flag, or `reserved` is not 0; zero the options before filling them in",
        ));
    }
    Ok(move |flag| flags & flag != 0)
}
