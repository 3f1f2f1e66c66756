//! What games ask of a dictionary beyond one shortest ladder.

mod bounds;
mod check;
mod conditions;
mod exact;
mod ladders;
mod longest;
mod puzzle;

pub use check::Verdict;
pub use conditions::Conditions;
pub use ladders::Ladders;
pub use puzzle::PuzzleOptions;
