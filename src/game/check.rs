//! Judges a player's ladder by the rules, not against a stored answer.

use std::fmt;

use crate::dict::Dictionary;
use crate::error::Result;
use crate::failure::Failure;
use crate::list::for_each_word;
use crate::memory;
use crate::word::Entry;

/// The judgement of a ladder. Of several that fit one word, the first here is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Sound and finished, though perhaps not shortest.
    Ok,
    /// The first word is not `begin`.
    WrongStart,
    /// The word is not one move from the one before, or is empty.
    NotAMove,
    /// The word is not in the dictionary. Never said of the first word.
    NotAWord,
    /// The word was played earlier.
    Repeated,
    /// No word is at fault, but there are no words, or the last is not `end`.
    Unfinished,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Ok => "ok",
            Self::WrongStart => "wrong start",
            Self::NotAMove => "not a move",
            Self::NotAWord => "not a word",
            Self::Repeated => "repeated",
            Self::Unfinished => "unfinished",
        })
    }
}

impl Dictionary {
    /// Judges a ladder. With the verdict comes the index of the earliest word at fault, or else the
    /// number of words. An end that is `None` is not checked.
    ///
    /// ```
    /// # use wordladder::{Dictionary, Verdict};
    /// let dictionary = Dictionary::new(["cat", "cot", "dog"])?;
    /// let judged = dictionary.check(["cat", "cot", "dog"], Some("cat"), Some("dog"))?;
    /// assert_eq!(judged, (Verdict::NotAMove, 2));
    /// assert_eq!(judged.0.to_string(), "not a move");
    /// # Ok::<(), wordladder::Failure>(())
    /// ```
    pub fn check(
        &self,
        ladder: impl IntoIterator<Item: Entry>,
        begin: Option<&str>,
        end: Option<&str>,
    ) -> Result<(Verdict, usize), Failure> {
        let [begin, end] = [begin, end].map(|word| word.map(|word| self.key_of(word.as_bytes())));
        let (begin, end) = (begin.transpose()?, end.transpose()?);
        let mut keys = Vec::new();
        for_each_word("ladder", ladder, |word| {
            let key = memory::collect(self.key_of(word.as_bytes())?.iter().copied())?;
            memory::push(&mut keys, key)
        })?;
        Ok(self.judge(&keys, begin.as_deref(), end.as_deref())?)
    }

    fn judge(
        &self,
        keys: &[Vec<u8>],
        begin: Option<&[u8]>,
        end: Option<&[u8]>,
    ) -> Result<(Verdict, usize)> {
        self.with_scratch(|scratch| {
            let mut played = Vec::new();
            for (at, key) in keys.iter().enumerate() {
                if at == 0 && begin.is_some_and(|begin| begin != key || begin.is_empty()) {
                    return Ok((Verdict::WrongStart, at));
                }
                if key.is_empty() || at > 0 && !self.is_move(&keys[at - 1], key)? {
                    return Ok((Verdict::NotAMove, at));
                }
                match self.id_of_key(key) {
                    None if at > 0 => return Ok((Verdict::NotAWord, at)),
                    Some(id) if !scratch.numbering.add(&mut played, id)? => {
                        return Ok((Verdict::Repeated, at));
                    }
                    _ => {}
                }
            }
            let is_finished = keys.last().is_some_and(|last| end.is_none_or(|end| end == last));
            Ok((if is_finished { Verdict::Ok } else { Verdict::Unfinished }, keys.len()))
        })
    }
}
