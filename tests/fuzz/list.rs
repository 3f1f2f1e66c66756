//! The list reader against its oracle. The first byte chooses the options.

#![no_main]

use wordladder::{Layout, check_list};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Some((&options, text)) = input.split_first() {
        let layouts = [Layout::Auto, Layout::Auto, Layout::FirstField, Layout::AllFields];
        let _ = check_list(text, layouts[usize::from(options % 4)], usize::from(options / 64));
    }
});
