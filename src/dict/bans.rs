//! Which words an entry of `banned` stands for.
//!
//! Lists of bans are typed by hand, so `wall` may come as `1.wall` or `wall(s)`. The loader cannot
//! take such marks off, since `art.` and `km/h` are words of some lists. Here the words are known.

use super::lexicon::Sorted;
use crate::error::Result;
use crate::letters::Lettering;

/// Bans the word that `entry` is. If it is none, bans the words between its punctuation.
pub fn apply(entry: &str, lettering: &Lettering, words: &mut Sorted) -> Result<()> {
    let mut ban = |text: &str| lettering.key(text.into()).map(|key| words.ban(&key));
    // A list may have both `wall` and `wall `, and then both are banned.
    if !(ban(entry)? | ban(entry.trim_ascii())?) {
        for part in entry.split(cuts) {
            ban(part.trim_matches(is_trimmed))?;
        }
    }
    Ok(())
}

/// A space does not, so that a phrase bans none of its words.
fn cuts(letter: char) -> bool {
    matches!(letter, '.' | ',' | ';' | ':' | '/' | '(' | ')' | '"')
}

/// These come off only at the ends of a part, so that `co-op` and `can't` stay whole.
fn is_trimmed(letter: char) -> bool {
    letter.is_ascii_whitespace() || matches!(letter, '-' | '–' | '—' | '\'' | '‘' | '’')
}
