//! Sets of up to 64 places, for loops that must not branch on what they find.
//!
//! Whether a word is new is a coin toss to the processor. Noting each answer as a bit, and acting
//! on the bits afterwards, costs one misprediction for the whole set.

pub const PLACES: usize = 64;

/// The places of the set bits, lowest first.
#[inline]
pub fn places(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then_some(bits.trailing_zeros() as usize % PLACES)?;
        bits &= bits - 1;
        Some(place)
    })
}
