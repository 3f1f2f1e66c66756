//! A heapsort, for lists whose sorting takes little of a call's time.
//!
//! The standard sort is faster, but adds 6 KB of code for each type and order that it is used with,
//! which every visitor of a web page has to download.

use std::cmp::Ordering;

pub fn by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    by(items, |a, b| key(a).cmp(&key(b)));
}

pub fn by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    for parent in (0..items.len() / 2).rev() {
        sink(items, parent, &compare);
    }
    for last in (1..items.len()).rev() {
        items.swap(0, last);
        sink(&mut items[..last], 0, &compare);
    }
}

/// Moves an item down the heap until no child of it is greater.
#[inline(never)]
fn sink<T>(heap: &mut [T], mut parent: usize, compare: &impl Fn(&T, &T) -> Ordering) {
    while let Some(children) = heap.get(2 * parent + 1..heap.len().min(2 * parent + 3))
        && let [first, ..] = children
    {
        let child =
            2 * parent + 1 + usize::from(compare(first, &children[children.len() - 1]).is_lt());
        if compare(&heap[parent], &heap[child]).is_ge() {
            return;
        }
        heap.swap(parent, child);
        parent = child;
    }
}
