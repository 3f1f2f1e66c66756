//! Each search of the one call against the oracle. The lines are `begin`, `end`, then the list.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let lines: Vec<&[u8]> = input.split(|&byte| byte == b'\n').collect();
    if let [begin, end, words @ ..] = &lines[..] {
        let _ = wordladder::check_one_call(begin, end, words);
    }
});
