//! Allocation that fails with `Error::Memory` where `Vec` would abort.

use crate::error::{Result, out_of_memory};

pub fn with_capacity<T>(capacity: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity).map_err(out_of_memory)?;
    Ok(items)
}

pub fn filled<T: Clone>(value: T, count: usize) -> Result<Vec<T>> {
    let mut items = with_capacity(count)?;
    items.resize(count, value);
    Ok(items)
}

#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    if items.len() == items.capacity() {
        items.try_reserve(1).map_err(out_of_memory)?;
    }
    items.push(item);
    Ok(())
}

#[inline]
pub fn extend<T: Copy>(items: &mut Vec<T>, more: &[T]) -> Result<()> {
    items.try_reserve(more.len()).map_err(out_of_memory)?;
    items.extend_from_slice(more);
    Ok(())
}

#[inline]
pub fn collect<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>> {
    let mut collected = with_capacity(items.size_hint().0)?;
    for item in items {
        push(&mut collected, item)?;
    }
    Ok(collected)
}

/// Collects `letters`, which are expected to take about `bytes` bytes.
pub fn string(letters: impl Iterator<Item = char>, bytes: usize) -> Result<String> {
    let mut text = String::new();
    text.try_reserve(bytes).map_err(out_of_memory)?;
    for letter in letters {
        text.try_reserve(letter.len_utf8()).map_err(out_of_memory)?;
        text.push(letter);
    }
    Ok(text)
}
