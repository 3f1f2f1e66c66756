//! What cannot be tested from C.

use std::ptr;

use super::build::wl_dict_new;
use super::codes::{WL_ERR_INTERNAL, WL_OK};
use super::dict::{wl_dict_free, wl_dict_ladder, wl_dict_ladder_length};
use super::guard::{self, wl_error};
use crate::graph::{Edges, Graph};

#[test]
fn a_panic_in_a_search_is_an_error_and_spoils_nothing() {
    let words = [c"cat", c"cot", c"dot", c"dog"].map(|word| word.as_ptr());
    let (mut dict, mut ladder) = (ptr::null_mut(), ptr::dangling_mut());
    // SAFETY: every pointer is valid, and `dict` is freed last.
    unsafe {
        assert_eq!(wl_dict_new(words.as_ptr(), 4, ptr::null(), &mut dict, ptr::null_mut()), WL_OK);

        // With a graph that lacks its words, a search indexes out of bounds half way through.
        let mut graph = Graph::new(Edges::new(0)).unwrap();
        (*dict).0.swap_graph(&mut graph);
        assert_eq!(wl_dict_ladder(dict, words[0], words[3], &mut ladder), WL_ERR_INTERNAL);
        assert!(ladder.is_null());
        (*dict).0.swap_graph(&mut graph);

        assert_eq!(wl_dict_ladder_length(dict, words[0], words[3]), 4);
        wl_dict_free(dict);
    }
}

#[test]
fn a_panic_replaces_an_earlier_warning() {
    let mut error = wl_error { position: 9, message: [1; 256] };
    // SAFETY: `error` is valid for a write.
    let code = unsafe {
        guard::reported(&mut error, |report| {
            report.note(crate::parse_words("a\nb c\nd")?.warning());
            panic!("on purpose")
        })
    };
    let message = error.message.map(|byte| byte as u8);
    assert_eq!((code, error.position), (WL_ERR_INTERNAL, 0));
    assert!(message.starts_with(b"a bug in wordladder"));
}

#[test]
fn a_message_is_cut_between_letters() {
    for padding in 0..4 {
        let path = format!("{}{}", "x".repeat(padding), "😀/".repeat(100));
        let mut error = wl_error { position: 9, message: [1; 256] };
        // SAFETY: `error` is valid for a write.
        unsafe { guard::reported(&mut error, |_| Ok(crate::load_words(path)?.len())) };
        let bytes = error.message.map(|byte| byte as u8);
        let message = std::ffi::CStr::from_bytes_until_nul(&bytes).unwrap().to_str().unwrap();
        assert!(message.len() > 250, "{message}");
    }
}
