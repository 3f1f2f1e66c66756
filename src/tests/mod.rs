//! Known answers, and seeded property tests against `oracle`. The C interface is tested from C,
//! in `tests/`.

mod bans;
mod budgets;
mod conditions;
mod dict;
mod fixtures;
mod formats;
mod game;
mod header;
mod hint;
mod letters;
mod list;
mod one_call;
mod random;
mod shapes;
mod unicode;
mod word;

fn split(words: &str) -> Vec<&str> {
    words.split_whitespace().collect()
}
