//! Which fields of which lines are the words.

use super::collector::Collector;
use super::text::{self, Line};
use super::{Layout, auto, fields, hunspell};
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
            read_lines(lines_with_content(&stems, number + 1), layout, false, words)
        }
        _ => read_lines(lines_with_content(text, first_line), layout, first_line == 1, words),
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
    is_whole_file: bool,
    words: &mut Collector,
) -> Result<(), Failure> {
    if layout == Layout::Auto {
        return auto::read(lines, is_whole_file, words);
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
