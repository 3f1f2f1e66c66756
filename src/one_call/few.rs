//! A short list needs no index and no allocation: its words are compared pair by pair.

use super::reader::{Block, Reader};
use crate::bits::{self, PLACES, Places};
use crate::error::Result;
use crate::word::Entry;

/// `None` if the list is longer, or its signatures do not hold their words whole.
#[inline]
pub fn ladder_length(begin: &str, end: &str, list: &[impl Entry]) -> Result<Option<usize>> {
    if list.len() > PLACES {
        return Ok(None);
    }
    let (mut reader, mut block) = (Reader::new(begin), Block::<PLACES>::EMPTY);
    let found = reader.read(list, 0, &mut block)?;
    let (Some(begin), Some(end)) = (reader.signature(begin), reader.signature(end)) else {
        return Ok(Some(0));
    };
    if !reader.is_exact() {
        return Ok(None);
    }
    let words = &block.signatures[..found];
    let near = |from| bits::matching(words.iter(), |word| word.is_near(from)).0;
    let goal = bits::matching(words.iter(), |&word| word == end).0;
    let (mut level, mut reached, mut length) = (near(begin), 0, if begin == end { 1 } else { 2 });
    while level != 0 && level & goal == 0 {
        reached |= level;
        level = Places(level).fold(0, |next, place| next | near(words[place])) & !reached;
        length += 1;
    }
    Ok(Some(if level == 0 { 0 } else { length }))
}
