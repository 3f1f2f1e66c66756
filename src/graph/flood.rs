//! Sweeps of one component from many words at once.
//!
//! Each source has one bit of a mask. A word passes on the bits that reached it in the last level
//! to all its neighbours, so one look at a move serves every search that is crossing it just then.

use super::Graph;
use super::numbering::Numbering;
use crate::error::Result;
use crate::memory;
use crate::word::Id;

/// How many sources one flood has.
pub const SOURCES: usize = 256;

/// Source `i` is bit `i % 64` of number `i / 64`.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Mask([u64; SOURCES / 64]);

impl Mask {
    #[inline]
    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(bits, other)| *bits |= other);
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
    inbox: Inbox,
    /// The words that the latest level reached, each with the sources that are new to it.
    level: Vec<(Id, Mask)>,
}

impl Flood {
    /// `component` is all the words of one.
    pub fn new(graph: &Graph, component: &[Id], numbering: &mut Numbering) -> Result<Self> {
        let graph = graph.subgraph(component, numbering)?;
        Ok(Self {
            seen: memory::filled(Mask::default(), graph.words())?,
            inbox: Inbox {
                masks: memory::filled(Mask::default(), graph.nodes())?,
                is_listed: memory::filled(false, graph.nodes())?,
                listed: memory::filled(0, graph.nodes() + 1)?,
                count: 0,
            },
            level: memory::with_capacity(graph.words())?,
            graph,
        })
    }

    /// Begins again, with each of up to [`SOURCES`] words at distance 0 from itself.
    pub fn start(&mut self, sources: impl Iterator<Item = Id>) {
        self.seen.fill(Mask::default());
        self.level.clear();
        for (source, word) in sources.enumerate() {
            self.seen[word as usize].0[source / 64] = 1 << (source % 64);
            self.level.push((word, self.seen[word as usize]));
        }
    }

    /// Empty once every source has reached every word.
    pub fn level(&self) -> &[(Id, Mask)] {
        &self.level
    }

    /// Reaches the next level, and returns how many moves that looked at.
    pub fn advance(&mut self) -> usize {
        let Self { graph, seen, inbox, level } = self;
        let mut steps = 0;
        for (word, mask) in level.iter() {
            steps += inbox.send(mask, graph.nodes_next_to(*word));
        }
        for place in 0..inbox.count {
            let node = inbox.listed[place];
            if node as usize >= graph.words() {
                let mask = inbox.take(node);
                steps += inbox.send(&mask, graph.words_of(node));
            }
        }
        level.clear();
        for place in 0..std::mem::take(&mut inbox.count) {
            let word = inbox.listed[place];
            if let Some(seen) = seen.get_mut(word as usize) {
                let mut new = inbox.take(word);
                new.0.iter_mut().zip(seen.0).for_each(|(bits, seen)| *bits &= !seen);
                seen.add(&new);
                // Pushed and taken back, since a branch here would be a coin toss.
                level.push((word, new));
                level.truncate(level.len() - usize::from(new.0 == Mask::default().0));
            }
        }
        steps
    }
}

/// What has been sent to each node in this level.
struct Inbox {
    masks: Vec<Mask>,
    is_listed: Vec<bool>,
    /// The first `count` are the nodes that were sent something.
    listed: Vec<Id>,
    count: usize,
}

impl Inbox {
    #[inline]
    fn send(&mut self, mask: &Mask, nodes: &[Id]) -> usize {
        let mut count = self.count;
        for &node in nodes {
            self.masks[node as usize].add(mask);
            self.listed[count] = node;
            count += usize::from(!std::mem::replace(&mut self.is_listed[node as usize], true));
        }
        self.count = count;
        nodes.len()
    }

    #[inline]
    fn take(&mut self, node: Id) -> Mask {
        self.is_listed[node as usize] = false;
        std::mem::take(&mut self.masks[node as usize])
    }
}
