//! Takes in a caller's lists, and says which entry is at fault.

use std::fmt;

use super::Words;
use crate::error::{Error, Result};
use crate::failure::{Excerpt, Failure, message};
use crate::limits::{MAX_WORD_BYTES, MAX_WORDS};
use crate::word::{self, Entry};

const MAX_RULES: usize = 1000;
const MAX_RULE_BYTES: usize = 64;

/// Validates each entry of the list called `name`, and passes it on in NFC.
#[inline]
pub fn for_each_word(
    name: &str,
    entries: impl IntoIterator<Item: Entry>,
    mut take: impl FnMut(&str) -> Result<()>,
) -> Result<(), Failure> {
    at_most(MAX_WORDS, name, entries, |entry, position| {
        let taken = entry.bytes().and_then(word::normalize).and_then(|word| take(&word));
        taken.map_err(|error| explain(error, position, name))
    })
}

/// A list that tells its size is refused before any entry is read.
#[inline]
fn at_most<E>(
    limit: usize,
    name: &str,
    entries: impl IntoIterator<Item = E>,
    mut take: impl FnMut(E, usize) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let too_many = || {
        let cause = message!("`{name}` has over {limit} entries");
        Failure::new(Error::Limit, 0, cause, "remove the rest")
    };
    let entries = entries.into_iter();
    if entries.size_hint().0 > limit {
        return Err(too_many());
    }
    entries
        .zip(1..)
        .try_for_each(|(entry, at)| if at > limit { Err(too_many()) } else { take(entry, at) })
}

#[cold]
fn explain(error: Error, position: usize, name: &str) -> Failure {
    let fail = |fault: fmt::Arguments, cure| {
        Failure::new(error, position, format_args!("entry {position} of `{name}` is {fault}"), cure)
    };
    match error {
        Error::Null => fail(format_args!("NULL"), "check the count"),
        Error::Limit => {
            fail(format_args!("over {MAX_WORD_BYTES} bytes or letters"), "shorten or remove it")
        }
        Error::Encoding => fail(
            format_args!("not UTF-8"),
            "convert it, or read its file with `load_words` and name the `encoding`",
        ),
        _ => error.into(),
    }
}

/// A copy of a list in an option. Its fault, if it has one, waits for the call that uses it.
#[derive(Clone, Debug, Default)]
pub struct Given {
    name: &'static str,
    words: Words,
    fault: Option<Failure>,
}

impl Given {
    pub fn words(name: &'static str, entries: impl IntoIterator<Item: Entry>) -> Self {
        let mut words = Words::default();
        let fault = for_each_word(name, entries, |word| words.push(word)).err();
        Self { name, words, fault }
    }

    /// Kept as written, since a rule is split before it is normalised.
    pub fn rules(entries: impl IntoIterator<Item: Entry>) -> Self {
        let (name, mut words) = ("rules", Words::default());
        let fault = at_most(MAX_RULES, name, entries, |entry, position| {
            let explain = |error| explain(error, position, name);
            let bytes = entry.bytes().map_err(explain)?;
            if bytes.len() > MAX_RULE_BYTES {
                let start = Excerpt(bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()));
                let cause = message!("rule {position}, {start}, is over {MAX_RULE_BYTES} bytes");
                return Err(Failure::new(Error::Limit, position, cause, "give one rule an entry"));
            }
            Ok(words.push(word::decode(bytes).map_err(explain)?)?)
        });
        Self { name, words, fault: fault.err() }
    }

    pub fn checked(&self) -> Result<&Words, Failure> {
        self.fault.as_ref().map_or(Ok(&self.words), |fault| Err(fault.try_clone()))
    }

    /// [`Self::try_for_each`] for a list of words to avoid. An entry with white space around it
    /// is also given without that, so that the untrimmed lines of a file still match their words.
    pub fn try_for_each_with_trimmed<'a>(
        &'a self,
        mut take: impl FnMut(&'a str) -> Result<()>,
    ) -> Result<(), Failure> {
        self.try_for_each(|word| {
            let trimmed = Some(word.trim_ascii()).filter(|trimmed| trimmed.len() < word.len());
            [word].into_iter().chain(trimmed).try_for_each(&mut take)
        })
    }

    /// An error from `take` is put down to that entry.
    pub fn try_for_each<'a>(
        &'a self,
        mut take: impl FnMut(&'a str) -> Result<()>,
    ) -> Result<(), Failure> {
        self.give_each(&mut take)
    }

    /// One copy serves every caller, which keeps the WebAssembly small.
    #[inline(never)]
    fn give_each<'a>(&'a self, take: &mut dyn FnMut(&'a str) -> Result<()>) -> Result<(), Failure> {
        let mut numbered = self.checked()?.iter().zip(1..);
        numbered
            .try_for_each(|(word, at)| take(word).map_err(|error| explain(error, at, self.name)))
    }
}
