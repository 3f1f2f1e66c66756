//! Another Rust static library, which brings its own copy of the runtime.

#[no_mangle]
pub extern "C" fn neighbor_answer() -> i32 {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(()))).unwrap_or(42)
}
