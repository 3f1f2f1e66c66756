//! Lines that are not one word: how many may be left out, and what to advise.
//!
//! A cure is offered only if it would give words. A wrong one is worse than none, since the other
//! layouts take whatever they find without a warning.

use std::fmt;

use super::collector::Collector;
use super::fields;
use super::text::Line;
use crate::error::{Error, Result};
use crate::failure::{Excerpt, Failure, message};

const MOST_TITLE_LINES: usize = 10;
const WORDS_PER_STRAY_LINE: usize = 20;

pub const EXPORT: &str = "this looks like code, markup or broken JSON, so export just the words, \
                          one a line";

#[derive(Default)]
pub struct Strays<'a> {
    /// Whether the first is a header, known by its empty first cell.
    has_header: bool,
    /// The first above the first word, the first below it, and the first below it that is like
    /// `mall, hall`. That one may hold lost words, and phrases must not hide it.
    examples: [Option<Line<'a>>; 3],
    above: usize,
    below: usize,
    phrases_below: usize,
    has_row_above: bool,
    /// How many look like each kind of text.
    code: usize,
    delimited: usize,
    marked: usize,
}

impl<'a> Strays<'a> {
    pub fn new(has_header: bool) -> Self {
        Self { has_header, ..Self::default() }
    }

    pub fn add(&mut self, line: Line<'a>, words_so_far: usize) {
        let (text, first) = (line.1.trim(), fields::split(line.1).next().unwrap_or(""));
        let [above, below, of_several] = &mut self.examples;
        if words_so_far == 0 {
            above.get_or_insert(line);
            self.above += 1;
            self.has_row_above |= is_row(text);
        } else {
            below.get_or_insert(line);
            self.below += 1;
            if is_phrase(line.1) {
                self.phrases_below += 1;
            } else if fields::split(line.1).nth(1).is_some() {
                of_several.get_or_insert(line);
            }
        }
        self.code += usize::from(fields::is_odd(first) || is_code(text) || text.ends_with(','));
        self.delimited += usize::from(is_row(text));
        self.marked += usize::from(fields::is_marker(first));
    }

    /// Warns if there were a few, and fails if there were more.
    pub fn report(&self, words: &mut Collector) -> Result<(), Failure> {
        let Some((number, line)) = self.examples[0].or(self.examples[1]) else {
            return Ok(());
        };
        let (count, text) = (self.above + self.below, Excerpt(line));
        // Lists of bans are full of phrases. Only where they are the rule could they be words
        // with their meanings, or rows of words.
        let excused = if self.phrases_below < words.found() { self.phrases_below } else { 0 };
        let few_below = self.below - excused <= words.found().div_ceil(WORDS_PER_STRAY_LINE);
        if self.above > MOST_TITLE_LINES || self.above >= words.found() || !few_below {
            let is_preamble = few_below && self.above < words.found();
            let cure = if is_preamble {
                "pass over the lines above the words with `skip_lines`"
            } else {
                self.cure(line)
            };
            let cause = message!("line {number}, {text}, is not one word ({count} such)");
            return Err(Failure::new(Error::Format, number, cause, cure));
        }

        let cure = if self.has_header && count == 1 {
            "if it is no header, delete its empty first cell"
        } else if self.has_row_above {
            "name a table's `column`, or mend any that should be words"
        } else {
            "if any should be words, mend them or choose a `layout`"
        };
        Ok(words.warn(number, self, cure)?)
    }

    fn cure(&self, first: &str) -> &'static str {
        let most_are = |kind: usize| 2 * kind >= self.above + self.below;
        let may_be_table = self.has_header || self.above > 0 && is_row(first);
        if is_code(first.trim()) || most_are(self.code) && !may_be_table {
            EXPORT
        } else if self.has_header || most_are(self.delimited) && most_are(self.marked) {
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
        let count = self.above + self.below;
        let plural = if count == 1 { "" } else { "s" };
        write!(formatter, "left out {count} line{plural}")?;
        let mut lead = if self.has_header { ": the header at" } else { " not of one word:" };
        let mut last_shown = 0;
        for &(number, line) in self.examples.iter().flatten() {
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
    !line.contains('\t')
        && fields::entries(line).count() == 1
        && !fields::split(line).any(fields::is_odd)
}

fn is_code(line: &str) -> bool {
    line.contains(" = ")
        || line.contains(":=")
        || line.starts_with(['{', '<'])
        || line.ends_with(['[', '{', '('])
}

/// Whether a delimiter separates cells. A comma before a space is more likely prose.
fn is_row(line: &str) -> bool {
    let line = line.trim().trim_end_matches([',', ';']);
    line.contains(['\t', ';', '|']) || line.split(',').skip(1).any(|cell| !cell.starts_with(' '))
}
