//! The index that `chains` searches: for each word, three short lists that hold all its neighbours.
//!
//! A word's positions are dealt into three groups, and a move changes a letter in just one. So the
//! word is filed three times, each time with one group blanked out. `stone` is filed under `_tone`,
//! `s_o_e` and `st_n_`, where it meets `atone`, `store` and `sting`. Words filed together form a
//! *chain*, each linked to the next. A chain also holds words that are no neighbours, as `sting` is
//! not, so the search checks each.
//!
//! Optimisations:
//!
//! 1. A chain is found by a hash of what is left of the signature, its *slot*. No key is stored.
//! 2. All the slots are worked out in one loop, which the compiler turns into vectors.
//! 3. A link has 16 bits where that is enough, so that more of them stay in the cache.

use crate::error::Result;
use crate::memory;
use crate::signature::Signature;
use crate::word::Id;

/// More groups make shorter chains, but each costs a pass over the words. A fourth gains little.
pub const GROUPS: usize = 3;
/// For each group, the bytes of a signature that lie outside it. A group's positions are kept
/// apart, since many words share a beginning or an ending, and would make one long chain.
const OUTSIDE_GROUP: [u64; GROUPS] =
    [!0xFF00_00FF_0000_00FF, !0x0000_FF00_FF00_FF00, !0x00FF_0000_00FF_0000];

/// How many words [`link`] takes at a time.
const BATCH: usize = 8;

/// A word's number in a chain. It has room for a slot's number too.
pub trait Link: Copy + PartialEq + Into<Id> {
    const END: Self;
    fn to(word: usize) -> Self;
}

impl Link for u16 {
    const END: Self = Self::MAX;
    fn to(word: usize) -> Self {
        word as Self
    }
}

impl Link for u32 {
    const END: Self = Self::MAX;
    fn to(word: usize) -> Self {
        word as Self
    }
}

pub struct Links<L> {
    slots: usize,
    /// By group, then slot: the first word of each chain.
    heads: Vec<L>,
    /// By group, then word: the next word of its chain.
    pub next: Vec<L>,
}

impl<L: Link> Links<L> {
    /// There is at least one signature.
    pub fn new(signatures: &[Signature]) -> Result<Self> {
        let slots = signatures.len().div_ceil(2).next_power_of_two().max(16);
        let mut heads = memory::with_capacity(GROUPS * slots)?;
        let mut next = memory::filled(L::END, GROUPS * signatures.len())?;
        find_slots(signatures, slots, &mut next);
        // Taking the groups in turn keeps their heads in the first-level cache.
        for (group, next) in next.chunks_exact_mut(signatures.len()).enumerate() {
            heads.resize((group + 1) * slots, L::END);
            link(&mut heads[group * slots..], next);
        }
        Ok(Self { slots, heads, next })
    }

    pub fn head(&self, signature: Signature, group: usize) -> Id {
        self.heads[group * self.slots + slot(signature, group, self.slots)].into()
    }
}

with_widest_vectors!(
    pub fn find_slots<L: Link>(signatures: &[Signature], slots: usize, into: &mut [L]) {
        find_slots_at_any_width(signatures, slots, into);
    }
);

/// Writes each word's slot, by group and then word.
#[inline(always)]
pub fn find_slots_at_any_width<L: Link>(signatures: &[Signature], slots: usize, into: &mut [L]) {
    let (first, rest) = into.split_at_mut(signatures.len());
    let (second, third) = rest.split_at_mut(signatures.len());
    for (((&signature, first), second), third) in
        signatures.iter().zip(first).zip(second).zip(third)
    {
        let slot = |group| L::to(slot(signature, group, slots));
        (*first, *second, *third) = (slot(0), slot(1), slot(2));
    }
}

/// `slots` is a power of two. The hash multiplies the key's upper 32 bits by its lower 32, since
/// few vector units can multiply 64-bit numbers. The constant keeps either from being 0.
#[inline(always)]
fn slot(signature: Signature, group: usize, slots: usize) -> usize {
    let key = signature.0 & OUTSIDE_GROUP[group] ^ 0x9E37_79B9_85EB_CA6B;
    let product = (key >> 32) * (key & 0xFFFF_FFFF);
    (product >> 25) as usize & (slots - 1)
}

/// Turns one group's slots, in `next`, into its links: each word goes to the front of its chain.
#[inline(never)]
fn link<L: Link>(heads: &mut [L], next: &mut [L]) {
    // There are as many heads as slots, a power of two, so the mask changes no slot. It lets the
    // compiler drop a bounds check for each word.
    let Some(mask) = heads.len().checked_sub(1) else { return };
    let mut push = |word: usize, slot: L| {
        std::mem::replace(&mut heads[slot.into() as usize & mask], L::to(word))
    };
    // Some processors start no load until they know where each earlier store goes. Reading several
    // slots before the first is used makes them wait once for all.
    let (batches, rest) = next.as_chunks_mut::<BATCH>();
    for (batch, first) in batches.iter_mut().zip((0..).step_by(BATCH)) {
        let slots = *batch;
        for (at, slot) in slots.into_iter().enumerate() {
            batch[at] = push(first + at, slot);
        }
    }
    for (next, word) in rest.iter_mut().zip(batches.len() * BATCH..) {
        *next = push(word, *next);
    }
}
