//! Sets of words as bits, in pieces that the compiler turns into vectors of any width.

pub const COLUMNS: usize = 16;
pub const CHUNK_WORDS: usize = 64 * COLUMNS;

/// Part of a set, in which word `COLUMNS * bit + column` is that bit of that column. The order lets
/// the columns be transposed side by side.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Chunk(pub [u64; COLUMNS]);

impl Chunk {
    pub const NONE: Self = Self([0; COLUMNS]);
    pub const ALL: Self = Self([u64::MAX; COLUMNS]);

    /// Not `array::from_fn`, which may stay a call, and so miss its caller's vector unit.
    #[inline(always)]
    pub fn of(column: impl Fn(usize) -> u64) -> Self {
        let mut chunk = Self::NONE;
        for (at, bits) in chunk.0.iter_mut().enumerate() {
            *bits = column(at);
        }
        chunk
    }

    #[inline(always)]
    pub fn with(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self::of(|column| operation(self.0[column], other.0[column]))
    }

    #[inline(always)]
    pub fn union_of_columns(self) -> u64 {
        self.0.iter().fold(0, |union, bits| union | bits)
    }
}

/// Keeps the compiler from vectorising a loop across its chunks as well as within each, for which
/// it would shuffle them, at twice the cost.
#[inline(always)]
pub fn one_chunk_at_a_time() {
    std::hint::black_box(());
}
