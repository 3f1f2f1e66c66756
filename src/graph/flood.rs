//! Sweeps of one component from many words at once.
//!
//! Each source has one bit of a mask. A word passes on the bits that reached it in the last level
//! to all its neighbours, so one look at a move serves every search that is crossing it just then.

use std::array;

use super::Graph;
use super::numbering::Numbering;
use crate::bits::Places;
use crate::error::Result;
use crate::memory;
use crate::word::Id;

/// How many sources one flood has: one AVX2 vector of bits.
pub const SOURCES: usize = 256;
pub const COLUMNS: usize = SOURCES / 64;

/// Source `i` is bit `i % 64` of column `i / 64`.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Mask(pub [u64; COLUMNS]);

impl Mask {
    #[inline]
    pub fn add(&mut self, other: &Self) {
        other.add_to(&mut self.0);
    }

    #[inline]
    pub fn add_to(&self, columns: &mut [u64; COLUMNS]) {
        columns.iter_mut().zip(self.0).for_each(|(bits, mine)| *bits |= mine);
    }

    #[inline]
    pub fn has(&self, source: usize) -> bool {
        self.0[source / 64] >> (source % 64) & 1 == 1
    }

    pub fn first(&self) -> Option<usize> {
        (0..SOURCES).find(|&source| self.has(source))
    }
}

/// Words go by their places in the list that the flood was made from.
pub struct Flood {
    graph: Graph,
    /// By word: the sources that have reached it.
    seen: Vec<Mask>,
    /// By node: the sources that this level has sent it.
    inbox: Vec<Mask>,
    /// By node: 1 if it was sent any.
    has_mail: Vec<u8>,
    /// The first `width` are the latest level's words, each with the sources that are new to it.
    level: Vec<(Id, Mask)>,
    width: usize,
}

impl Flood {
    /// `component` is all the words of one.
    pub fn new(graph: &Graph, component: &[Id], numbering: &mut Numbering) -> Result<Self> {
        let graph = graph.subgraph(component, numbering)?;
        Ok(Self {
            seen: memory::filled(Mask::default(), graph.words())?,
            inbox: memory::filled(Mask::default(), graph.nodes())?,
            has_mail: memory::filled(0, graph.nodes().next_multiple_of(64))?,
            level: memory::filled((0, Mask::default()), graph.words())?,
            width: 0,
            graph,
        })
    }

    /// Begins again, with each of up to [`SOURCES`] words at distance 0 from itself.
    pub fn start(&mut self, sources: impl Iterator<Item = Id>) {
        self.seen.fill(Mask::default());
        self.width = 0;
        for (source, word) in sources.enumerate() {
            self.seen[word as usize].0[source / 64] = 1 << (source % 64);
            self.level[source] = (word, self.seen[word as usize]);
            self.width += 1;
        }
    }

    /// Empty once every source has reached every word.
    pub fn level(&self) -> &[(Id, Mask)] {
        &self.level[..self.width]
    }

    /// Reaches the next level, and returns how many moves that looked at.
    pub fn advance(&mut self) -> usize {
        advance(self)
    }
}

with_avx2!(
    fn advance(flood: &mut Flood) -> usize {
        let Flood { graph, seen, inbox, has_mail, level, width } = flood;
        let (inbox, has_mail, words) = (&mut inbox[..], &mut has_mail[..], graph.words());
        let mut steps = has_mail.len() / 64;
        for &(word, mask) in &level[..*width] {
            steps += send(mask, graph.nodes_next_to(word), inbox, has_mail);
        }
        for clique in words..graph.nodes() {
            if std::mem::take(&mut has_mail[clique]) != 0 {
                let mask = std::mem::take(&mut inbox[clique]);
                steps += send(mask, graph.words_of(clique as Id), inbox, has_mail);
            }
        }
        *width = receive(inbox, has_mail, seen, level);
        steps + graph.nodes() - words
    }
);

/// Empties the inboxes into a new level, and returns its width.
#[inline(always)]
fn receive(
    inbox: &mut [Mask],
    has_mail: &mut [u8],
    seen: &mut [Mask],
    level: &mut [(Id, Mask)],
) -> usize {
    let mut width = 0;
    for (flags, first) in has_mail.as_chunks_mut::<64>().0.iter_mut().zip((0..).step_by(64)) {
        for word in Places(take_flags(flags)).map(|place| first + place) {
            let (inbox, seen, entry) = (&mut inbox[word], &mut seen[word], &mut level[width]);
            let mail = std::mem::take(inbox);
            let new = Mask(array::from_fn(|column| mail.0[column] & !seen.0[column]));
            seen.add(&mail);
            // Written even if it is empty, since a branch here would be a coin toss.
            *entry = (word as Id, new);
            width += usize::from(new.0 != [0; COLUMNS]);
        }
    }
    width
}

#[inline(always)]
fn send(mask: Mask, nodes: &[Id], inbox: &mut [Mask], has_mail: &mut [u8]) -> usize {
    for &node in nodes {
        inbox[node as usize].add(&mask);
        has_mail[node as usize] = 1;
    }
    nodes.len()
}

/// Clears 64 bytes that are each 0 or 1, and returns them as bits.
#[inline(always)]
fn take_flags(flags: &mut [u8; 64]) -> u64 {
    // The product has each byte's low bit in its top byte.
    let pack =
        |bytes: &[u8; 8]| u64::from_le_bytes(*bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let bits = flags.as_chunks().0.iter().rfold(0, |bits, bytes| bits << 8 | pack(bytes));
    *flags = [0; 64];
    bits
}
