//! Whether a list's first word is the heading of its column, as `Word` is above `cold`.
//!
//! Only a usual name for such a column is left out. Any other heading, such as `answer`, might be
//! a word, so it is kept and gets a warning if it stands apart from the words below it.

use super::collector::Collector;
use super::fields::is_number;
use super::text::Line;
use crate::error::{Error, Result};
use crate::failure::{Excerpt, message};
use crate::letters::{Lettering, Style};
use crate::word;

/// In lower case. Their accents count, since the Vietnamese `một` is not `mot`.
const NAMES: &str = "word words wordlist palabra palabras palavra palavras mot mots wort wörter \
                     woerter parola parole woord woorden слово слова 단어";
/// Fewer words would too often be alike, or in order, by chance.
const WORDS_COMPARED: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum FirstWord {
    Plain,
    Doubted,
    Header,
}

/// `is_alone` says that `first` is the only field of its line.
pub fn judge<'a>(
    first: &str,
    is_alone: bool,
    below: impl Iterator<Item = &'a str>,
) -> Result<FirstWord> {
    let (mut next, mut count) = ([""; WORDS_COMPARED], 0);
    for (place, word) in next.iter_mut().zip(below) {
        (*place, count) = (word, count + 1);
    }
    match compare(first, is_alone, &next[..count]) {
        // An overlong word is reported later, with its line.
        Err(Error::Limit) => Ok(FirstWord::Plain),
        other => other,
    }
}

pub fn warn_of_doubt((number, word): Line, words: &mut Collector) -> Result<()> {
    let cause = message!("line {number}, {}, was read as a word", Excerpt(word));
    words.warn(number, cause, "if it is a header, delete it or pass over it with `skip_lines`")
}

fn compare(first: &str, is_alone: bool, next: &[&str]) -> Result<FirstWord> {
    Ok(if is_alone && !next.is_empty() && is_name(first)? {
        // `word` above `ward` is as likely to start a list.
        let is_alike = length(first)? == length(next[0])? && case(first) == case(next[0]);
        if is_alike { FirstWord::Doubted } else { FirstWord::Header }
    } else if next.len() == WORDS_COMPARED && stands_apart(first, next)? {
        FirstWord::Doubted
    } else {
        FirstWord::Plain
    })
}

fn is_name(word: &str) -> Result<bool> {
    let folded = Style::default().fold(word::normalize(word.as_bytes())?)?;
    Ok(NAMES.split(' ').any(|name| name == folded))
}

fn stands_apart(first: &str, next: &[&str]) -> Result<bool> {
    let lettering = Lettering::without_rules(Style { ignore_accents: true, ..Style::default() });
    let (usual_length, mut last_key) = (length(next[0])?, Default::default());
    let (mut have_one_length, mut are_in_order) = (true, true);
    for word in next {
        let key = lettering.key_of(word.as_bytes())?;
        have_one_length &= length(word)? == usual_length;
        are_in_order &= last_key <= key;
        last_key = key;
    }
    let is_only = |test: fn(&str) -> bool| test(first) && !next.iter().any(|word| test(word));
    Ok(have_one_length && length(first)? != usual_length
        || is_only(is_number)
        || are_in_order && lettering.key_of(first.as_bytes())? > last_key
        // A list in order may well start with a name, such as `Aaron`.
        || !are_in_order && is_only(starts_with_capital))
}

fn length(word: &str) -> Result<usize> {
    Ok(word::normalize(word.as_bytes())?.chars().count())
}

fn starts_with_capital(word: &str) -> bool {
    word.starts_with(char::is_uppercase)
}

/// Tells `word`, `Word` and `WORD` apart.
fn case(word: &str) -> (bool, bool) {
    (starts_with_capital(word), word.chars().skip(1).any(char::is_uppercase))
}
