//! A set of nodes that is emptied in constant time.

use super::Graph;
use crate::error::Result;
use crate::memory;
use crate::word::Id;

pub struct Numbering {
    /// By node: its place in whichever list is being built. A stale entry is harmless, since it is
    /// believed only if the list agrees.
    places: Vec<u32>,
}

impl Numbering {
    pub fn new(graph: &Graph) -> Result<Self> {
        Ok(Self { places: memory::filled(0, graph.nodes())? })
    }

    /// Adds `node` to `list`, and says whether it was new.
    #[inline]
    pub fn add(&mut self, list: &mut Vec<Id>, node: Id) -> Result<bool> {
        let known = list.len();
        Ok(self.place_in(list, node)? as usize == known)
    }

    /// Where `node` is in `list`, adding it if need be.
    #[inline]
    pub fn place_in(&mut self, list: &mut Vec<Id>, node: Id) -> Result<u32> {
        let place = &mut self.places[node as usize];
        if list.get(*place as usize) != Some(&node) {
            *place = list.len() as u32;
            memory::push(list, node)?;
        }
        Ok(*place)
    }
}
