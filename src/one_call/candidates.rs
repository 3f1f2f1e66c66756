//! The one pass over the caller's list: validates every word and notes those of the right length.

use std::borrow::Cow;

use crate::error::Result;
use crate::memory;
use crate::signature::Signature;
use crate::word::{self, Entry, Id};

/// Room for this many words is taken at once. Any more is earned by words of the right length.
const FIRST_CAPACITY: usize = 8192;
const BLOCK: usize = 32;

/// The words that could be on the ladder, duplicates included. Their text stays with the caller.
pub struct Candidates<'a, E> {
    pub letters: usize,
    pub signatures: Vec<Signature>,
    pub begin: Id,
    pub end: Id,
    /// Each word's place in `list`. `begin` comes last and has none.
    places: Vec<u32>,
    list: &'a [E],
    begin_text: &'a str,
}

impl<'a, E: Entry> Candidates<'a, E> {
    /// `None` if `end` is not in the list, or is not as long as `begin`.
    pub fn read(begin: &'a str, end: &str, list: &'a [E]) -> Result<Option<Self>> {
        let letters = begin.chars().count();
        let (mut signatures, places) = gather(list, letters)?;
        memory::push(&mut signatures, Signature::of(begin.chars()))?;
        let listed = places.len();
        let words = Self {
            letters,
            signatures,
            begin: listed as Id,
            end: 0,
            places,
            list,
            begin_text: begin,
        };

        let end_signature = Signature::of(end.chars());
        for (&signature, id) in words.signatures[..listed].iter().zip(0..) {
            if signature == end_signature && words.text(id)? == end {
                return Ok(Some(Self { end: id, ..words }));
            }
        }
        Ok(None)
    }

    pub fn len(&self) -> usize {
        self.signatures.len()
    }

    pub fn text(&self, id: Id) -> Result<Cow<'a, str>> {
        match self.places.get(id as usize) {
            Some(&place) => word::normalize(self.list[place as usize].bytes()?),
            None => Ok(Cow::Borrowed(self.begin_text)),
        }
    }
}

/// The signature and place of each word of `letters` letters.
#[inline(never)]
fn gather(list: &[impl Entry], letters: usize) -> Result<(Vec<Signature>, Vec<u32>)> {
    let capacity = list.len().min(FIRST_CAPACITY) + 1;
    let mut signatures = memory::with_capacity(capacity)?;
    let mut places = memory::with_capacity(capacity)?;
    // A block is appended at once, which keeps checks for room out of the inner loop.
    let mut block = ([Signature::default(); BLOCK], [0; BLOCK]);
    for (entries, first) in list.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
        let mut found = 0;
        for (entry, place) in entries.iter().zip(first..) {
            if let Some(signature) = signature_if_length(entry.bytes()?, letters)? {
                (block.0[found % BLOCK], block.1[found % BLOCK]) = (signature, place);
                found += 1;
            }
        }
        memory::extend(&mut signatures, &block.0[..found])?;
        memory::extend(&mut places, &block.1[..found])?;
    }
    Ok((signatures, places))
}

#[inline]
fn signature_if_length(bytes: &[u8], letters: usize) -> Result<Option<Signature>> {
    if bytes.len() == letters {
        if let Some(signature) = Signature::of_ascii(bytes) {
            return Ok(Some(signature));
        }
    } else if word::is_ascii(bytes) {
        return Ok(None);
    }
    let (signature, count) = measure(bytes)?;
    Ok((count == letters).then_some(signature))
}

/// The signature and number of letters of any word, in one pass if it is plainly in NFC.
#[inline(never)]
fn measure(bytes: &[u8]) -> Result<(Signature, usize)> {
    let (mut signature, mut count) = (Signature::default(), 0);
    for letter in word::decode(bytes)?.chars() {
        if !word::is_inert(letter) {
            let text = word::normalize(bytes)?;
            return Ok((Signature::of(text.chars()), text.chars().count()));
        }
        signature = signature.with(count, letter);
        count += 1;
    }
    Ok((signature, count))
}
