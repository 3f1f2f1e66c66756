//! Hands objects to C, and takes them back.

use std::ptr;

use super::failure::Result;
use crate::Error;

/// Runs `make` for a result and perhaps an object. `*out` is that object, or else NULL.
///
/// # Safety
/// `out` is NULL or valid for a write.
#[inline]
pub unsafe fn create<T>(
    out: *mut *mut T,
    make: impl FnOnce() -> Result<Option<(usize, T)>>,
) -> Result<usize> {
    if out.is_null() {
        return Err(Error::Null.into());
    }
    // SAFETY: as promised above.
    let set_out = |handle| unsafe { out.write(handle) };
    set_out(ptr::null_mut());
    let Some((result, object)) = make()? else {
        return Ok(0);
    };
    // By way of a `Vec`, as stable Rust has no `Box::try_new`.
    let mut one = vec_for(1)?;
    one.push(object);
    set_out(Box::into_raw(one.into_boxed_slice()).cast());
    Ok(result)
}

/// An empty `Vec` with room for exactly `count` items.
pub fn vec_for<T>(count: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count).map_err(|_| Error::Memory)?;
    Ok(items)
}

/// # Safety
/// `handle` is NULL, or came from [`create`] and is not used again.
pub unsafe fn free<T>(handle: *mut T) {
    if !handle.is_null() {
        // SAFETY: `create` made it from a box of this type.
        drop(unsafe { Box::from_raw(handle.cast::<[T; 1]>()) });
    }
}

/// # Safety
/// `out` is NULL or valid for a write.
pub unsafe fn write_optional<T>(out: *mut T, value: T) {
    if !out.is_null() {
        // SAFETY: as promised above.
        unsafe { out.write(value) };
    }
}
