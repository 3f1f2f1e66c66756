//! Which fields of which lines are the words.

use super::collector::Collector;
use super::strays::{self, Strays};
use super::text::{self, Line};
use super::{Layout, fields, hunspell, only_line};
use crate::error::Result;
use crate::failure::Failure;

pub fn read(
    text: &str,
    first_line: usize,
    layout: Layout,
    words: &mut Collector,
) -> Result<(), Failure> {
    let mut lines = lines_with_content(text, first_line);
    match lines.next() {
        Some((number, line)) if hunspell::is_dic(line, lines) => {
            let stems = hunspell::stems(text::after_lines(text, number - first_line + 1), layout)?;
            read_lines(lines_with_content(&stems, number + 1), layout, words)
        }
        _ => read_lines(lines_with_content(text, first_line), layout, words),
    }
}

fn lines_with_content(text: &str, first_line: usize) -> impl Iterator<Item = Line<'_>> + Clone {
    text::lines(text)
        .enumerate()
        .filter(|(_, line)| fields::has_content(line))
        .map(move |(index, line)| (first_line + index, line))
}

fn read_lines<'a>(
    lines: impl Iterator<Item = Line<'a>> + Clone,
    layout: Layout,
    words: &mut Collector,
) -> Result<(), Failure> {
    if layout == Layout::Auto {
        let mut start = lines.clone();
        return match (start.next(), start.next()) {
            (Some(line), None) => only_line::read(line, words),
            (None, _) => Ok(()),
            _ => read_one_word_per_line(lines, words),
        };
    }
    let per_line = if layout == Layout::FirstField { 1 } else { usize::MAX };
    for (number, line) in lines {
        if layout == Layout::Lines {
            words.add(line.trim_matches(fields::is_blank), number)?;
            continue;
        }
        for field in fields::split(line).take(per_line) {
            words.add(field, number)?;
        }
    }
    Ok(())
}

fn read_one_word_per_line<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    words: &mut Collector,
) -> Result<(), Failure> {
    let mut strays = Strays::default();
    let (mut count, mut of_numbers, mut first_of_numbers) = (0, 0, None);
    for (number, line) in lines {
        count += 1;
        let Some(word) = only_word(line) else {
            strays.add((number, line), words.found());
            continue;
        };
        words.add(word, number)?;
        if fields::is_number(word) && fields::split(line).nth(1).is_some() {
            of_numbers += 1;
            first_of_numbers.get_or_insert((number, line));
        }
    }
    // A frequency list may have a few lines such as `100 8`, where the first number is the word.
    match first_of_numbers {
        Some(line) if 2 * of_numbers > count => Err(strays::refuse_numbers(line)),
        _ => strays.report(words),
    }
}

/// The line's word, or `None` if the line is stray.
fn only_word(line: &str) -> Option<&str> {
    let mut all = fields::split(line);
    let first = all.next()?;
    let mut others = all.filter(|field| !fields::is_number(field));
    let word = if fields::is_marker(first) { others.next() } else { Some(first) };
    word.map_or(Some(first), |word| {
        (others.next().is_none() && !fields::is_odd(word)).then_some(word)
    })
}
