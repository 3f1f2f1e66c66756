//! Known answers, and seeded property tests against `oracle`. The C interface is tested from C,
//! in `tests/`.

mod dict;
mod fixtures;
mod game;
mod list;
mod one_call;
mod random;
mod shapes;
mod word;

fn split(words: &str) -> Vec<&str> {
    words.split_whitespace().collect()
}
