//! The default layout: one word on each line, with any numbers, bullet or comment beside it.

use super::collector::Collector;
use super::comments::before_comment;
use super::header::{self, FirstWord};
use super::strays::{self, Header, Strays};
use super::text::Line;
use super::{fields, only_line};
use crate::error::Result;
use crate::failure::Failure;

/// Only a whole file's first word can be a header. After `skip_lines` or a `.dic`'s count, the
/// words have started.
pub fn read<'a>(
    mut lines: impl Iterator<Item = Line<'a>> + Clone,
    is_whole_file: bool,
    words: &mut Collector,
) -> Result<(), Failure> {
    let Some((number, first)) = lines.next() else {
        return Ok(());
    };
    let others = lines.map(|(number, line)| (number, without_comment(line)));
    let Some((_, second)) = others.clone().next() else {
        return only_line::read((number, without_comment(first)), words);
    };
    // Above `rain 9`, the `#` of `word # uses` is part of a header.
    let first = if ends_in_count(second) { first } else { without_comment(first) };

    let (mut header, mut doubt) = (None, None);
    if is_header_with_empty_cell(first, others.clone()) {
        header = Some((Header::EmptyCell, (number, first)));
    } else if let Some(word) = only_word(first).filter(|_| is_whole_file) {
        let below = others.clone().filter_map(|(_, line)| only_word(line));
        match header::judge(word, fields::split(first).nth(1).is_none(), below)? {
            FirstWord::Header => header = Some((Header::Named, (number, word))),
            FirstWord::Doubted => doubt = Some((number, word)),
            FirstWord::Plain => {}
        }
    }

    let mut strays = Strays::new(header);
    let skipped = usize::from(header.is_some());
    let (mut count, mut of_numbers, mut first_of_numbers) = (skipped, 0, None);
    for (number, line) in [(number, first)].into_iter().chain(others).skip(skipped) {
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
    if let Some(line) = first_of_numbers.filter(|_| 2 * of_numbers > count) {
        return Err(strays::refuse_numbers(line));
    }
    strays.report(words)?;
    Ok(doubt.map_or(Ok(()), |line| header::warn_of_doubt(line, words))?)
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

/// Only a word or a phrase can have a comment. In `9 #ruin` and `rain, #ruin`, the `#` may be data.
fn without_comment(line: &str) -> &str {
    let is_word_or_phrase = |text: &&str| match only_word(text) {
        Some(word) => !fields::is_marker(word),
        None => strays::is_phrase(text),
    };
    before_comment(line)
        .filter(|before| !before.ends_with([',', ';', '|']))
        .filter(is_word_or_phrase)
        .unwrap_or(line)
}

fn ends_in_count(line: &str) -> bool {
    fields::split(line).skip(1).last().is_some_and(fields::is_number)
}

/// pandas and R give their row numbers no heading, so they save `,word` above `0,rain`.
fn is_header_with_empty_cell<'a>(first: &str, mut rows: impl Iterator<Item = Line<'a>>) -> bool {
    delimiter_after_empty_cell(first).is_some_and(|delimiter| {
        rows.all(|(_, row)| {
            row.contains(delimiter) && delimiter_after_empty_cell(row) != Some(delimiter)
        })
    })
}

fn delimiter_after_empty_cell(line: &str) -> Option<char> {
    let rest = line.strip_prefix("\"\"").unwrap_or(line);
    rest.chars().next().filter(|first| matches!(first, ',' | ';' | '\t'))
}
