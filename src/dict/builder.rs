//! The options of a dictionary.

use crate::letters::{Moves, Style};
use crate::list::Given;
use crate::word::Entry;

/// How to build a [`Dictionary`](super::Dictionary). Every flag starts off.
///
/// ```
/// let dictionary = wordladder::Dictionary::builder()
///     .ignore_accents(true)
///     .rules(["ñ"])
///     .banned(["aso"])
///     .build(["año", "ano", "asó", "amó"])?;
/// assert_eq!(Vec::from_iter(dictionary.iter()), ["amó", "ano", "año"]);
/// assert_eq!(dictionary.find("AMO")?, Some(0));
/// # Ok::<(), wordladder::Failure>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct DictionaryBuilder {
    pub(super) banned: Given,
    pub(super) common: Option<Given>,
    pub(super) rules: Given,
    pub(super) style: Style,
    pub(super) moves: Moves,
    pub(super) lowercase_only: bool,
    pub(super) letters_only: bool,
    pub(super) max_steps: usize,
    pub(super) table_bytes: usize,
}

impl DictionaryBuilder {
    /// Words to leave out. They can still begin a ladder. Each is matched as a query is, and also
    /// without the ASCII white space around it, so the untrimmed lines of a file will do.
    ///
    /// An entry that matches no word loses any `#` comment. If it still matches none, it is cut at
    /// each of `.,;:/()"`. Each part then bans its word, without the spaces, dashes and single
    /// quotes at its ends, or a closing `!`, `?` or ellipsis. So `1.wall`, `wall!`, `wall(s)`,
    /// `wall # rude` and `wall # 2026-03-04` ban `wall`, but `5hit` and `hot dog` ban nothing.
    ///
    /// A dot between two letters may be a disguise: `pen.is` bans `pen` and `is`. If such an entry
    /// bans a word of two or more letters, building warns, with the entry's position.
    pub fn banned(self, words: impl IntoIterator<Item: Entry>) -> Self {
        Self { banned: Given::words("banned", words), ..self }
    }

    /// The words that players know, commonest first. With none, all words are equally common.
    pub fn common(self, words: impl IntoIterator<Item: Entry>) -> Self {
        Self { common: Some(Given::words("common", words)), ..self }
    }

    /// A language's own letters: `ij` is one letter, `ё=е` is another letter, `ß=s s` is two, and
    /// `-=` is none. Up to 1,000 rules of up to 64 bytes. For one left side, the last rule wins.
    pub fn rules(self, rules: impl IntoIterator<Item: Entry>) -> Self {
        Self { rules: Given::rules(rules), ..self }
    }

    setters! {
        /// Case matters. Otherwise it is folded letter by letter, so `ß` is not `SS`.
        match_case: bool, in style;
        /// Leaves out entries with a capital, such as names and acronyms.
        lowercase_only: bool;
        /// Leaves out entries such as `cold's` and `3rd`, with a character that is not alphabetic,
        /// a mark, or matched by a rule.
        letters_only: bool;
        /// Adding or removing one letter is a move too.
        add_remove: bool, in moves;
        /// Rearranging the letters is a move too.
        anagram: bool, in moves;
        /// `é` is `e`. This also makes `й` into `и`, unless a rule keeps it.
        ignore_accents: bool, in style;
        /// `I` is the capital of `ı`, and `İ` of `i`.
        turkic: bool, in style;
        /// A letter is what a reader sees as one, such as `का`.
        graphemes: bool, in style;
        /// A Hangul syllable is two or three letters. Not together with `graphemes`.
        jamo: bool, in style;
        /// Bounds the work of each call of `puzzle`, `puzzles`, `longest` and `ladders_of_length`,
        /// in steps of a few nanoseconds. 0 is no bound, or 100 million for `ladders_of_length`.
        max_steps: usize;
        /// Memory for tables that spare `ladder_length` its search. No answer depends on it.
        table_bytes: usize;
    }
}
