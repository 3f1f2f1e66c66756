//! Lines that are not one word: how many may be left out, and what to advise.
//!
//! A cure is offered only if it would give words. A wrong one is worse than none, since the other
//! layouts take whatever they find without a warning.

use std::fmt;

use super::collector::Collector;
use super::comments::marks_after_blanks;
use super::fields;
use super::text::Line;
use crate::error::{Error, Result};
use crate::failure::{Excerpt, Failure, message};

const MOST_TITLE_LINES: usize = 10;
const WORDS_PER_STRAY_LINE: usize = 20;

pub const EXPORT: &str = "this looks like code, markup or broken JSON, so export just the words, \
                          one a line";

/// How the first line is known to be a header.
#[derive(Clone, Copy, PartialEq)]
pub enum Header {
    /// `,word` above `0,rain`. It is a stray line like any other.
    EmptyCell,
    /// `Word` above `rain`. The limits count it as a word, so leaving it out refuses no file.
    Named,
}

#[derive(Default)]
pub struct Strays<'a> {
    header: Option<(Header, Line<'a>)>,
    /// "Above" and "below" are of the first word.
    first_above: Option<Line<'a>>,
    first_below: Option<Line<'a>>,
    /// The first below that is like `mall, hall` or `wall # 2026`. Phrases must not hide it.
    first_with_lost_words: Option<Line<'a>>,
    above: usize,
    below: usize,
    phrases_below: usize,
    has_row_above: bool,
    /// How many above have several cells, as a table's rows do until its shorter column ends.
    parted_above: usize,
    /// How many look like each kind of text.
    code: usize,
    delimited: usize,
    marked: usize,
}

impl<'a> Strays<'a> {
    pub fn new(header: Option<(Header, Line<'a>)>) -> Self {
        let mut strays = Self { header, ..Self::default() };
        if let Some((Header::EmptyCell, line)) = header {
            strays.add(line, 0);
        }
        strays
    }

    pub fn add(&mut self, line: Line<'a>, words_so_far: usize) {
        let (text, first) = (line.1.trim(), fields::split(line.1).next().unwrap_or(""));
        if words_so_far == 0 && !self.has(Header::Named) {
            self.first_above.get_or_insert(line);
            self.above += 1;
            self.has_row_above |= is_row(text);
            self.parted_above += usize::from(is_parted(text));
        } else {
            self.first_below.get_or_insert(line);
            self.below += 1;
            let is_phrase = is_phrase(line.1);
            self.phrases_below += usize::from(is_phrase);
            let may_lose_words = !is_phrase || marks_after_blanks(line.1).next().is_some();
            if may_lose_words && fields::split(line.1).nth(1).is_some() {
                self.first_with_lost_words.get_or_insert(line);
            }
        }
        self.code += usize::from(fields::is_odd(first) || is_code(text) || is_array_row(text));
        self.delimited += usize::from(is_row(text));
        self.marked += usize::from(fields::is_marker(first));
    }

    /// Warns if there were a few, and fails if there were more.
    pub fn report(&self, words: &mut Collector) -> Result<(), Failure> {
        if let Some(first) = self.first_above.or(self.first_below) {
            self.check_limits(first, words.found() + usize::from(self.has(Header::Named)))?;
        }
        let Some((number, _)) = self.examples().next() else {
            return Ok(());
        };
        let cure = match (self.header, self.left_out()) {
            (Some((Header::EmptyCell, _)), 1) => "if it is no header, delete its empty first cell",
            (Some((Header::Named, _)), 1) => "if it is a word, move it down the list",
            (Some((Header::Named, _)), _) => {
                "if any should be words, move the header down the list, or mend the others"
            }
            _ if self.has_row_above => "name a table's `column`, or mend any that should be words",
            _ => "if any should be words, mend them or choose a `layout`",
        };
        Ok(words.warn(number, self, cure)?)
    }

    fn has(&self, kind: Header) -> bool {
        self.header.is_some_and(|header| header.0 == kind)
    }

    fn left_out(&self) -> usize {
        self.above + self.below + usize::from(self.has(Header::Named))
    }

    /// The lines to quote, in order. One may come twice.
    fn examples(&self) -> impl Iterator<Item = Line<'a>> {
        let top = self.header.map(|(_, line)| line).or(self.first_above);
        [top, self.first_below, self.first_with_lost_words].into_iter().flatten()
    }

    fn check_limits(&self, (number, first): Line, words: usize) -> Result<(), Failure> {
        // Lists of bans are full of phrases. Only where they are the rule could they be words
        // with their meanings, or rows of words.
        let excused = if self.phrases_below < words { self.phrases_below } else { 0 };
        let few_below = self.below - excused <= words.div_ceil(WORDS_PER_STRAY_LINE);
        let cure = if self.above >= words || !few_below {
            self.cure(first)
        } else if self.above <= MOST_TITLE_LINES {
            return Ok(());
        } else if 2 * self.parted_above > self.above {
            "if this is a table, name its `column`; if not, pass over the lines above the words \
             with `skip_lines`"
        } else {
            "pass over the lines above the words with `skip_lines`"
        };
        let (count, text) = (self.above + self.below, Excerpt(first));
        let cause = message!("line {number}, {text}, is not one word ({count} such)");
        Err(Failure::new(Error::Format, number, cause, cure))
    }

    fn cure(&self, first: &str) -> &'static str {
        let most_are = |kind: usize| 2 * kind >= self.above + self.below;
        let has_empty_cell = self.has(Header::EmptyCell);
        let may_be_table = has_empty_cell || self.above > 0 && is_row(first);
        if is_code(first.trim()) || most_are(self.code) && !may_be_table {
            EXPORT
        } else if has_empty_cell || most_are(self.delimited) && most_are(self.marked) {
            "name the header of the words' column with `column`; add a header if there is none"
        } else if most_are(self.delimited) {
            "name a table's `column`, and add a header if there is none; or use \
             `Layout::FirstField` for each line's first word, or `Layout::AllFields` for all"
        } else if most_are(self.marked) {
            "remove the numbers or bullets, and leave one word a line"
        } else {
            "use `Layout::Lines` for phrases, `Layout::FirstField` for each line's first word, or \
             `Layout::AllFields` for every word"
        }
    }
}

/// What was left out, for the warning.
impl fmt::Display for Strays<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let count = self.left_out();
        let plural = if count == 1 { "" } else { "s" };
        write!(formatter, "left out {count} line{plural}")?;
        let mut lead = if self.header.is_some() { ": the header at" } else { " not of one word:" };
        let mut last_shown = 0;
        for (number, line) in self.examples() {
            if number > last_shown {
                write!(formatter, "{lead} line {number}, {}", Excerpt(line))?;
                (lead, last_shown) = (", and", number);
            }
        }
        Ok(())
    }
}

pub fn refuse_numbers((number, line): Line) -> Failure {
    let cause = message!("line {number}, {}, is several numbers, as most are", Excerpt(line));
    let cure = if is_row(line) {
        "use `Layout::FirstField` for each line's first, `Layout::AllFields` for all, or name a \
         header with `column`, adding one if need be"
    } else {
        "use `Layout::FirstField` for each line's first, `Layout::AllFields` for all, or leave \
         one number a line"
    };
    Failure::new(Error::Format, number, cause, cure)
}

/// Of a stray line: only spaces part its fields, as in `hot dog`.
pub fn is_phrase(line: &str) -> bool {
    let has_field = fields::split(line).next().is_some();
    has_field && !is_parted(line) && !fields::split(line).any(fields::is_odd)
}

/// Whether a tab or a separator parts its fields.
fn is_parted(line: &str) -> bool {
    line.contains('\t') || fields::entries(line).nth(1).is_some()
}

fn is_code(line: &str) -> bool {
    line.contains(" = ")
        || line.contains(":=")
        || line.starts_with(['{', '<'])
        || line.ends_with(['[', '{', '('])
}

/// Like `"pear", "plum",`. People also end a line with a comma, but they quote no words.
fn is_array_row(line: &str) -> bool {
    // The apostrophe of `can't` is no quote.
    let opens_quote = |(at, _)| !line[..at].ends_with(char::is_alphanumeric);
    line.ends_with(',') && (line.contains('"') || line.match_indices('\'').any(opens_quote))
}

/// Whether a delimiter separates cells. A comma before a space is more likely prose.
fn is_row(line: &str) -> bool {
    let line = line.trim().trim_end_matches([',', ';']);
    line.contains(['\t', ';', '|']) || line.split(',').skip(1).any(|cell| !cell.starts_with(' '))
}
