//! Judges a player's ladder by the rules, not against a stored answer.

use crate::dict::Dict;
use crate::error::Result;
use crate::memory;
use crate::word::Entry;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Sound,
    WrongStart,
    NotAMove,
    NotAWord,
    Repeated,
    Unfinished,
}

/// The verdict, and the index of the word at fault or else the ladder's length.
pub fn check(
    dict: &Dict,
    begin: Option<&[u8]>,
    end: Option<&[u8]>,
    ladder: &[impl Entry],
) -> Result<(Verdict, usize)> {
    let begin = begin.map(|word| dict.rules.key_of(word)).transpose()?;
    let end = end.map(|word| dict.rules.key_of(word)).transpose()?;
    let mut keys = memory::with_capacity(ladder.len())?;
    for entry in ladder {
        keys.push(dict.rules.key_of(entry.bytes()?)?);
    }

    dict.with_scratch(|scratch| {
        let mut played = Vec::new();
        for (at, key) in keys.iter().enumerate() {
            if at == 0 && begin.as_ref().is_some_and(|begin| begin != key || begin.is_empty()) {
                return Ok((Verdict::WrongStart, at));
            }
            if key.is_empty() || at > 0 && !dict.rules.moves.allow(&keys[at - 1], key)? {
                return Ok((Verdict::NotAMove, at));
            }
            let new_place = played.len() as u32;
            match dict.lexicon.find(key) {
                None if at > 0 => return Ok((Verdict::NotAWord, at)),
                Some(id) if scratch.numbering.place_in(&mut played, id)? != new_place => {
                    return Ok((Verdict::Repeated, at));
                }
                _ => {}
            }
        }
        let is_finished =
            keys.last().is_some_and(|last| end.as_ref().is_none_or(|end| end == last));
        Ok((if is_finished { Verdict::Sound } else { Verdict::Unfinished }, keys.len()))
    })
}
