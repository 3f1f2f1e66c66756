//! Memory for JavaScript to put arguments in, since WebAssembly has no `malloc`.

use std::alloc::{self, Layout};
use std::ptr;

fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), 8).ok()
}

/// NULL if there is no room.
#[unsafe(no_mangle)]
pub extern "C" fn wasm_allocate(size: usize) -> *mut u8 {
    // SAFETY: the layout is not empty.
    layout(size).map_or(ptr::null_mut(), |layout| unsafe { alloc::alloc(layout) })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn wasm_release(block: *mut u8, size: usize) {
    if let Some(layout) = layout(size) {
        // SAFETY: the caller passes a block from `wasm_allocate`, with the size that it asked for.
        unsafe { alloc::dealloc(block, layout) }
    }
}
