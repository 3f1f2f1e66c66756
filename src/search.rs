//! Breadth-first search from both ends of a ladder. [`crate::ladder_length`] shows the plain kind.
//!
//! From `cold` to `warm`, one end grows to `cord`, `bold`, ... and the other to `ward`, `worm`, ...
//! until they touch. Levels widen quickly, so two shallow searches cost far less than one deep one.
//!
//! Each end has reached every word within some number of moves, and no word has been reached by
//! both. A ladder therefore needs more moves than the two depths add up to. When one end grows by
//! a level and touches the other, the new sum is a real ladder, so it is a shortest one. This
//! holds only for whole levels: taking turns word by word can meet on a longer ladder first.

/// The two sides of a search, numbered 0 and 1. They start on different words.
pub trait Sides {
    /// Why a search may be abandoned.
    type Abandoned;

    /// How many words `side` reached in its latest level.
    fn frontier_size(&self, side: usize) -> usize;

    /// Grows `side` by one level. True if that reaches a word the other side has reached.
    fn advance(&mut self, side: usize) -> Result<bool, Self::Abandoned>;
}

/// The number of words in a shortest ladder between the ends, or 0 if there is none.
#[inline(always)]
pub fn shortest<S: Sides>(sides: &mut S) -> Result<usize, S::Abandoned> {
    let mut length = 2;
    loop {
        let cheaper = usize::from(sides.frontier_size(1) < sides.frontier_size(0));
        if sides.frontier_size(cheaper) == 0 {
            return Ok(0);
        }
        if sides.advance(cheaper)? {
            return Ok(length);
        }
        length += 1;
    }
}
