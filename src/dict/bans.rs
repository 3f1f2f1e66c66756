//! Which words an entry of `banned` stands for.
//!
//! Lists of bans are typed by hand, so `wall` may come as `1.wall` or `wall(s)`. The loader cannot
//! take such marks off, since `art.` and `km/h` are words of some lists. Here the words are known.

use super::lexicon::Sorted;
use crate::error::Result;
use crate::failure::{Excerpt, Failure, Notice, message};
use crate::letters::{Lettering, is_letter_or_mark, key};
use crate::list::{Given, before_comment_of_ban};

/// Bans the words of each entry. Returns a warning if some entry may have banned too much.
pub fn apply(
    banned: &Given,
    lettering: &Lettering,
    words: &mut Sorted,
) -> Result<Option<Notice>, Failure> {
    let (mut position, mut doubts, mut first_doubt) = (0, 0_usize, None);
    banned.try_for_each(|entry| {
        position += 1;
        if apply_entry(entry, lettering, words)? == Reading::Doubtful {
            doubts += 1;
            first_doubt.get_or_insert((position, Excerpt(entry)));
        }
        Ok(())
    })?;
    let Some((position, entry)) = first_doubt else {
        return Ok(None);
    };
    let cause = message!("the ban {entry} is no word, so its parts were banned ({doubts} such)");
    let cure = "remove it if its dot is a disguise, or else give each word an entry of its own";
    Ok(Some(Notice::new(position, cause, cure)?))
}

#[derive(PartialEq)]
enum Reading {
    Sure,
    /// It was cut at a dot: `wall.mall` is two words, but `pen.is` is one in disguise.
    Doubtful,
}

/// Bans the word that `entry` is. If it is none, bans the words between its punctuation.
fn apply_entry(entry: &str, lettering: &Lettering, words: &mut Sorted) -> Result<Reading> {
    let key_of = |text| lettering.key_of(str::as_bytes(text));
    // A list may have both `wall` and `wall `, and then both are banned.
    let is_word = words.ban(&key_of(entry)?);
    let is_word_when_trimmed = words.ban(&key_of(entry.trim_ascii())?);
    if is_word || is_word_when_trimmed {
        return Ok(Reading::Sure);
    }
    // `art. # short for article` must ban what `art.` does.
    if let Some(text) = before_comment_of_ban(entry) {
        return apply_entry(text, lettering, words);
    }
    let mut bans_longer_word = false;
    for part in entry.split(cuts) {
        let key = key_of(part.trim_start_matches(is_trimmed).trim_end_matches(is_trimmed_at_end))?;
        // The single letters of `s.o.b.` are not worth a warning.
        bans_longer_word |= words.ban(&key) && key::count(&key) > 1;
    }
    let is_doubtful = bans_longer_word && has_dot_between_letters(entry);
    Ok(if is_doubtful { Reading::Doubtful } else { Reading::Sure })
}

/// A space does not, so that a phrase bans none of its words.
fn cuts(letter: char) -> bool {
    matches!(letter, '.' | ',' | ';' | ':' | '/' | '(' | ')' | '"')
}

/// These come off only at the ends of a part, so that `co-op` and `can't` stay whole.
fn is_trimmed(letter: char) -> bool {
    letter.is_ascii_whitespace() || matches!(letter, '-' | '–' | '—' | '\'' | '‘' | '’')
}

/// At the start, these stand for a letter, as in `?hit`.
fn is_trimmed_at_end(letter: char) -> bool {
    is_trimmed(letter) || matches!(letter, '!' | '?' | '…')
}

fn has_dot_between_letters(text: &str) -> bool {
    text.bytes().enumerate().any(|(at, byte)| {
        byte == b'.'
            && text[..at].ends_with(is_letter_or_mark)
            && text[at + 1..].starts_with(is_letter_or_mark)
    })
}
