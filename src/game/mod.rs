//! What games ask of a dictionary beyond one shortest ladder.

mod bounds;
mod check;
mod conditions;
mod hint;
mod ladders;
mod longest;
mod maker;
mod odometer;
mod of_length;
mod puzzle;
pub mod ranking;
mod series;

pub use check::Verdict;
pub use conditions::Conditions;
pub use ladders::Ladders;
pub use puzzle::PuzzleOptions;
