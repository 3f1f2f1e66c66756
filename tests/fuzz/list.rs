//! The list reader against its oracle. The first byte chooses the options.

#![no_main]

use wordladder::Layout::{AllFields, Auto, FirstField, Lines};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Some((&options, text)) = input.split_first() {
        let ways = [(Auto, ""), (Auto, "w"), (FirstField, ""), (AllFields, ""), (Lines, "")];
        let (layout, column) = ways[usize::from(options) % ways.len()];
        let _ = wordladder::check_list(text, layout, u32::from(options / 128), column);
    }
});
