//! What games ask of a dictionary beyond one ladder.

mod bounds;
mod check;
mod ladders;
mod lengths;
mod longest;
mod puzzle;

pub use check::{Verdict, check};
pub use ladders::Ladders;
pub use lengths::lengths_to;
pub use longest::longest;
#[cfg(test)]
pub use puzzle::rank;
pub use puzzle::{PuzzleOptions, puzzle};
