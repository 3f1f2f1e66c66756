//! The handle that lists ladders.

use std::ffi::{c_char, c_int};

use super::arguments::{required, word};
use super::dict::wl_dict;
use super::failure::Result;
use super::guard;
use super::handle;
use super::words::{self, wl_words};
use crate::Ladders;

/// An iterator over ladders, which all have the same length. There may be a huge number of them,
/// but taking them does not make it grow. Only one thread may use it at a time.
pub struct wl_ladders(Ladders);

/// For the queries that answer with ladders: sets `*out`, and returns their length.
///
/// # Safety
/// `out` is NULL or valid for a write.
pub unsafe fn create(
    out: *mut *mut wl_ladders,
    query: impl FnOnce() -> Result<Ladders>,
) -> Result<usize> {
    let counted =
        |ladders: Ladders| (ladders.total() > 0).then(|| (ladders.length(), wl_ladders(ladders)));
    // SAFETY: as promised above.
    unsafe { handle::create(out, || query().map(counted)) }
}

/// Gives an iterator over every shortest ladder. Returns their length, or 0 if there is none. They
/// come sorted by their second word, then by their third, and so on, in word order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_dict_all_ladders(
    dict: *const wl_dict,
    begin: *const c_char,
    end: *const c_char,
    out: *mut *mut wl_ladders,
) -> c_int {
    // SAFETY: the header asks for each pointer to be valid or NULL.
    guard::answer(|| unsafe {
        create(out, || Ok(required(dict)?.0.all_ladders(word(begin), word(end))?))
    })
}

/// How many ladders there are in all, or UINT64_MAX if there are more. 0 for NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_ladders_count(ladders: *const wl_ladders) -> u64 {
    // SAFETY: the header asks for a live handle or NULL.
    unsafe { ladders.as_ref() }.map_or(0, |ladders| ladders.0.total())
}

/// The next ladder. Returns its length, or 0 after the last one and for NULL. After an error, the
/// next call gives the ladder that this one could not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_ladders_next(
    ladders: *mut wl_ladders,
    out: *mut *mut wl_words,
) -> c_int {
    // SAFETY: the header asks for a live handle that no other thread is using, or NULL.
    let mut ladders = unsafe { ladders.as_mut() }.map(|ladders| &mut ladders.0);
    guard::answer(|| {
        let current = || ladders.as_ref().map_or(Ok(None), |ladders| Ok(ladders.current()?));
        // SAFETY: the header asks for `out` to be valid or NULL.
        let length = unsafe { words::create(out, current) }?;
        if let Some(ladders) = &mut ladders {
            ladders.advance();
        }
        Ok(length)
    })
}

/// Frees an iterator. Accepts NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wl_ladders_free(ladders: *mut wl_ladders) {
    // SAFETY: the header asks for a live handle or NULL.
    unsafe { handle::free(ladders) }
}
