//! Which fields of which lines are the words.

use super::collector::Collector;
use super::{fields, text};
use crate::error::{Error, Result};
use crate::memory;
use crate::report::{Excerpt, Report};

const MOST_TITLE_LINES: usize = 10;
const WORDS_PER_STRAY_LINE: usize = 100;
const OTHER_LAYOUTS: &str =
    "use WL_LAYOUT_FIRST_FIELD for each line's first word, or WL_LAYOUT_ALL_FIELDS for every word";

/// Where the words are in a text of lines.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// Wherever they plainly are.
    Auto,
    /// First on each line.
    FirstField,
    /// Everywhere.
    AllFields,
}

/// A line's number and text.
type Line<'a> = (usize, &'a str);

pub fn read(
    text: &str,
    first_line: usize,
    layout: Layout,
    words: &mut Collector,
    report: &mut Report,
) -> Result<()> {
    let mut lines = counted_lines(text, first_line);
    match lines.next() {
        Some((number, line))
            if fields::is_digits(line.trim_matches(fields::is_blank))
                && lines.any(|(_, line)| line.contains('/')) =>
        {
            let entries = without_hunspell_flags(text::after_lines(text, number - first_line + 1))?;
            read_lines(counted_lines(&entries, number + 1), layout, words, report)
        }
        _ => read_lines(counted_lines(text, first_line), layout, words, report),
    }
}

fn counted_lines(text: &str, first_line: usize) -> impl Iterator<Item = Line<'_>> + Clone {
    text::lines(text)
        .enumerate()
        .filter(|(_, line)| fields::counts(line))
        .map(move |(index, line)| (first_line + index, line))
}

fn without_hunspell_flags(text: &str) -> Result<String> {
    let (mut in_flags, mut previous) = (false, ' ');
    let kept = text.chars().filter_map(|letter| {
        in_flags = letter == '/' || in_flags && !letter.is_whitespace();
        // Emptying a line between a CR and an LF would join them, and shift the line numbers.
        let filler = (previous == '\r').then_some(' ');
        previous = letter;
        if in_flags { filler } else { Some(letter) }
    });
    memory::string(kept, text.len())
}

fn read_lines<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    layout: Layout,
    words: &mut Collector,
    report: &mut Report,
) -> Result<()> {
    if layout == Layout::Auto && lines.clone().nth(1).is_some() {
        return read_one_word_per_line(lines, words, report);
    }
    let per_line = if layout == Layout::FirstField { 1 } else { usize::MAX };
    for (number, line) in lines {
        for field in fields::split(line).take(per_line) {
            if layout == Layout::Auto && fields::is_odd(field) {
                return Err(refuse((number, line), "does not look like a list of words", report));
            }
            words.add(field, number)?;
        }
    }
    Ok(())
}

fn read_one_word_per_line<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    words: &mut Collector,
    report: &mut Report,
) -> Result<()> {
    let (mut above, mut below, mut first_stray) = (0, 0, None);
    for (number, line) in lines {
        if let Some(word) = only_word(line) {
            words.add(word, number)?;
        } else {
            *(if words.found == 0 { &mut above } else { &mut below }) += 1;
            first_stray.get_or_insert((number, line));
        }
    }
    let Some((number, line)) = first_stray else {
        return Ok(());
    };
    let strays = above + below;
    if above > MOST_TITLE_LINES
        || above >= words.found
        || below > words.found.div_ceil(WORDS_PER_STRAY_LINE)
    {
        return Err(refuse(
            (number, line),
            format_args!("is not one word ({strays} such in all)"),
            report,
        ));
    }
    let (line, plural) = (Excerpt(line), if strays == 1 { "" } else { "s" });
    report.warn(
        number,
        format_args!(
            "left out {strays} line{plural} not of one word, starting with line {number}, {line}; \
         if there are words in there, {OTHER_LAYOUTS}"
        ),
    );
    Ok(())
}

/// The line's word, or `None` if the line is stray.
fn only_word(line: &str) -> Option<&str> {
    let mut others = fields::split(line).filter(|field| !fields::is_number(field));
    match others.next() {
        Some(word) => (others.next().is_none() && !fields::is_odd(word)).then_some(word),
        None => fields::split(line).next(),
    }
}

fn refuse((number, line): Line, fault: impl std::fmt::Display, report: &mut Report) -> Error {
    let line = Excerpt(line);
    report.fail(
        Error::Format,
        number,
        format_args!("line {number}, {line}, {fault}; {OTHER_LAYOUTS}"),
    )
}
