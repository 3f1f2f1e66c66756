use encoding_rs::UTF_8;
use regex_lite::Regex;

use super::header::{is_doubted, is_header};
use super::{json, scalars};
use crate::{Error, Layout, ReadOptions, Words};

/// The words or the error, and the position reported.
pub type Outcome = (Result<Vec<String>, Error>, usize);
/// A line's number and its fields.
type Line = (usize, Vec<String>);

pub fn strings(words: Words) -> Vec<String> {
    words.iter().map(String::from).collect()
}

/// Reads `bytes` with the library, and panics if the oracle disagrees or a message is unfit.
pub fn check_list(bytes: &[u8], layout: Layout, skip_lines: u32, column: &str) -> Outcome {
    let read = ReadOptions::new().layout(layout).skip_lines(skip_lines).column(column).parse(bytes);
    let notice = read.as_ref().map_or_else(|failure| failure.notice(), Words::warning).cloned();
    let position = notice.as_ref().map_or(0, |notice| notice.position());
    let outcome = (read.map(strings).map_err(|failure| failure.error()), position);
    let message = notice.map(|notice| notice.to_string()).unwrap_or_default();
    assert!(message.len() < 245 && !message.contains(char::is_control), "unfit for C: {message}");
    let has_words = outcome.0.as_ref().is_ok_and(|words| !words.is_empty());

    let (text, _, is_malformed) = UTF_8.decode(bytes);
    let lines: Vec<String> =
        text.replace("\r\n", "\n").split(['\r', '\n']).map(String::from).collect();
    let rest = &lines[(skip_lines as usize).min(lines.len())..];
    let joined = rest.join("\n");
    let content = joined.trim_matches(is_blank);
    let value = serde_json::from_str::<&serde_json::value::RawValue>(content);
    let is_object =
        content.starts_with('{') && [Layout::Auto, Layout::FirstField].contains(&layout);
    let mut warns = position != 0;
    if is_malformed {
        assert_eq!(outcome.0, Err(Error::Encoding));
    } else if let Some(index) = lines.iter().position(|line| line.contains('\0')) {
        assert_eq!(outcome, (Err(Error::Format), index + 1));
    } else if content.starts_with('[') || is_object && value.is_ok() {
        match value.map(|value| json::read(value, column, layout)) {
            Ok(Ok((words, has_warning))) => {
                assert_eq!(outcome, within_limit((1..).zip(words).collect(), 0));
                warns = has_warning;
            }
            Ok(Err(position)) => assert_eq!(outcome, (Err(Error::Format), position)),
            Err(_) => assert_eq!(outcome.0, Err(Error::Format)),
        }
    } else if !column.is_empty() {
        let words;
        (words, warns) = read_table(rest, column);
        assert_eq!(outcome.0, words);
    } else {
        let numbered = (skip_lines as usize + 1..).zip(rest.to_vec()).collect();
        assert_eq!(outcome, read_lines(numbered, layout, skip_lines == 0));
    }
    assert_eq!(message.is_empty(), has_words && !warns, "{message}");
    outcome
}

/// The words, and whether there is a warning.
fn read_table(lines: &[String], name: &str) -> (Result<Vec<String>, Error>, bool) {
    let rows = |text: &str, delimiter| -> Vec<csv::StringRecord> {
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true);
        let (mut rows, mut rest) = (Vec::new(), text);
        loop {
            rest = rest.trim_start_matches('\n');
            if rest.starts_with("```") {
                rest = rest.split_once('\n').unwrap_or_default().1;
                continue;
            }
            let mut reader = reader.from_reader(rest.as_bytes());
            let Some(row) = reader.records().next() else { return rows };
            rows.push(row.unwrap());
            rest = &rest[reader.position().byte() as usize..];
        }
    };
    let tries =
        (0..lines.len().min(10)).flat_map(|line| b"\t;,|".map(|delimiter| (line, delimiter)));
    for (line, delimiter) in tries {
        let is_name = |cell: &str| cell.trim_matches(is_blank).to_lowercase() == name;
        let header = rows(&lines[line], delimiter).pop().unwrap_or_default();
        let Some(column) = header.iter().position(is_name) else { continue };
        let rows = rows(&lines[line + 1..].join("\n"), delimiter);
        let cells = rows.iter().filter_map(|row| Some(row.get(column)?.trim_matches(is_blank)));
        let words: Vec<_> =
            cells.filter(|word| !word.is_empty()).map(|word| (0, word.to_string())).collect();
        if words.iter().any(|word| word.1.contains('\n')) {
            break;
        }
        let mut cells = rows.iter().flat_map(|row| row.iter().enumerate());
        let is_digits = |text: &str| text.chars().all(|letter| letter.is_ascii_digit());
        let is_position = is_digits(name) && words.iter().all(|word| is_digits(&word.1));
        let is_wider = |row: &csv::StringRecord| {
            row.get(header.len()).is_some_and(|cell| !cell.chars().all(is_blank))
        };
        let is_shifted = !rows.is_empty() && rows.iter().all(is_wider);
        return (
            within_limit(words, 0).0,
            is_position
                || is_shifted
                || cells.any(|(at, cell)| at != column && cell.contains('\n')),
        );
    }
    (Err(Error::Format), false)
}

/// Compiled once, since that takes far longer than matching.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<Regex> =
            std::sync::LazyLock::new(|| Regex::new($pattern).unwrap());
        &*REGEX
    }};
}

pub fn is_number(field: &str) -> bool {
    regex!(r"^[+-]?\.?[0-9][0-9.,]*([eE][+-]?[0-9]+)?%?$").is_match(field)
}

fn is_hunspell(lines: &[(usize, String)]) -> bool {
    let [(_, first), others @ ..] = lines else { return false };
    let first = first.trim_matches(is_blank);
    let digits = regex!("^[0-9]*").find(first).unwrap().as_str();
    let note = &first[digits.len()..];
    let flagged = others.iter().filter(|line| line.1.contains('/')).count();
    let claim: f64 = digits.parse().unwrap_or(0.0);
    !digits.is_empty() && note.is_empty() && flagged > 0 && flagged * 10 >= others.len()
        || claim > 0.0
            && (note.is_empty()
                || note.starts_with(char::is_whitespace)
                    && (is_number(note.trim()) || note.trim().starts_with('#')))
            && (claim - others.len() as f64).abs() * 10.0 <= claim
            && claim.is_finite()
            && !regex!("^[0-9]").is_match(others[others.len() - 1].1.trim_matches(is_blank))
}

fn stem(mut line: &str, layout: Layout) -> String {
    if layout != Layout::AllFields {
        let before_tab = line.split('\t').next().unwrap();
        line = if is_number(before_tab.trim_matches(is_blank)) { line } else { before_tab };
        line = regex!("^/| [a-zA-Z]{2}:").split(line).next().unwrap();
    }
    // The text has no NUL, so one can stand for an escaped slash.
    let line = line.replace("\\/", "\0");
    let chunks =
        line.split_inclusive(char::is_whitespace).map(|chunk| match chunk.split_once('/') {
            Some((stem, flags)) => {
                stem.to_string() + flags.trim_start_matches(|c: char| !c.is_whitespace())
            }
            None => chunk.to_string(),
        });
    chunks.collect::<String>().replace('\0', "/")
}

pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || "\u{1A}\u{FEFF}".contains(letter)
}

fn fields(line: &str) -> Vec<String> {
    entries(line).concat()
}

const SEPARATORS: &str = ",;|،؛，；、•\u{F0B7}“”„«»";

/// The fields, in a new group after each separator.
fn entries(line: &str) -> Vec<Vec<String>> {
    let line: Vec<char> = line.chars().collect();
    let ends_field =
        |at: usize| at == line.len() || is_blank(line[at]) || SEPARATORS.contains(line[at]);
    let (mut entries, mut at) = (vec![Vec::new()], 0);
    while at < line.len() {
        let closing = (at + 1..line.len())
            .find(|&later| line[later] == '"')
            .filter(|&quote| line[at] == '"' && ends_field(quote + 1));
        let end = closing.unwrap_or_else(|| (at..).find(|&later| ends_field(later)).unwrap());
        let field = String::from_iter(&line[at + usize::from(closing.is_some())..end]);
        if !field.trim().is_empty() {
            entries.last_mut().unwrap().push(field.trim().to_string());
        }
        if line.get(end).is_some_and(|&letter| SEPARATORS.contains(letter)) {
            entries.push(Vec::new());
        }
        at = end + 1;
    }
    entries.retain(|entry| !entry.is_empty());
    entries
}

fn read_lines(mut lines: Vec<(usize, String)>, layout: Layout, mut is_top: bool) -> Outcome {
    let counts = |line: &(usize, String)| {
        !fields(&line.1).is_empty() && !line.1.trim_matches(is_blank).starts_with('#')
    };
    lines.retain(counts);
    if is_hunspell(&lines) {
        lines = lines[1..].iter().map(|(number, line)| (*number, stem(line, layout))).collect();
        lines.retain(counts);
        is_top = false;
    }
    if layout == Layout::Lines {
        let trimmed =
            lines.iter().map(|(number, line)| (*number, line.trim_matches(is_blank).into()));
        return within_limit(trimmed.collect(), 0);
    }
    if layout == Layout::Auto {
        drop_comments(&mut lines);
    }
    if let (Layout::Auto, [(number, line)]) = (layout, &lines[..]) {
        return read_only_line(*number, entries(line));
    }
    let has_header = [',', ';', '\t'].iter().any(|&mark| {
        let opens = |line: &str| line.starts_with(mark) || line.starts_with(&format!("\"\"{mark}"));
        let mut numbered = lines.iter().enumerate();
        numbered.all(|(at, (_, line))| line.contains(mark) && opens(line) == (at == 0))
    });
    let phrases = Vec::from_iter(lines.iter().filter(|line| is_phrase(&line.1)).map(|line| line.0));
    let mut lines: Vec<Line> = lines.iter().map(|(number, line)| (*number, fields(line))).collect();
    match (layout, &lines[..]) {
        (Layout::Auto, [_, _, ..]) => return read_auto(lines, &phrases, has_header, is_top),
        (Layout::FirstField, _) => lines.iter_mut().for_each(|line| line.1.truncate(1)),
        _ => {}
    }
    within_limit(
        lines
            .into_iter()
            .flat_map(|(number, fields)| fields.into_iter().map(move |field| (number, field)))
            .collect(),
        0,
    )
}

fn is_odd(field: &str) -> bool {
    field.contains(|c| "\"*+:<=>[]{}".contains(c))
        || field.len() > 1 && field.starts_with('\'') && field.ends_with('\'')
        || field.starts_with("```")
}

fn is_phrase(line: &str) -> bool {
    entries(line).len() == 1 && !line.contains('\t') && !fields(line).iter().any(|f| is_odd(f))
}

/// What a line of a longer text gives.
fn word_of(fields: &[String]) -> Option<&String> {
    let bullets = usize::from(fields.first()? == "-");
    match fields[bullets..].iter().filter(|field| !is_number(field)).collect::<Vec<_>>()[..] {
        [] => Some(&fields[0]),
        [word] if !is_odd(word) => Some(word),
        _ => None,
    }
}

pub fn without_comment(text: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let rest = Vec::from_iter(text[at..].chars().skip_while(|&letter| letter == '#'));
        text[..at].chars().last().is_none_or(is_blank)
            && rest.iter().any(|letter| letter.is_alphabetic())
            && (rest[0].is_alphabetic() || is_blank(rest[0]))
    };
    let start = text.match_indices('#').find(starts_comment);
    start.map_or(text, |(at, _)| text[..at].trim_end_matches(is_blank))
}

/// From the last line up, since the first depends on the second.
fn drop_comments(lines: &mut [(usize, String)]) {
    for at in (0..lines.len()).rev() {
        let next = lines.get(at + 1).map_or(Vec::new(), |line| fields(&line.1));
        let is_header = at == 0 && matches!(&next[..], [_, .., last] if is_number(last));
        let before = without_comment(&lines[at].1).to_string();
        let word = word_of(&fields(&before)).cloned();
        let may_have_one = word.map_or(is_phrase(&before), |word| !is_number(&word) && word != "-");
        if may_have_one && !is_header && !regex!("[,;|]$").is_match(&before) {
            lines[at].1 = before;
        }
    }
}

fn read_only_line(number: usize, entries: Vec<Vec<String>>) -> Outcome {
    let is_phrase = |entry: &&Vec<String>| {
        entries.len() > 1 && entry.iter().filter(|field| !is_number(field)).count() > 1
    };
    let (phrases, others): (Vec<_>, Vec<_>) = entries.iter().partition(is_phrase);
    if others.is_empty() || entries.concat().iter().any(|field| is_odd(field)) {
        return (Err(Error::Format), number);
    }
    let words = others.into_iter().flatten().map(|word| (number, word.clone()));
    within_limit(words.collect(), if phrases.is_empty() { 0 } else { number })
}

/// `phrases` has the numbers of the lines that are phrases if they are stray.
fn read_auto(lines: Vec<Line>, phrases: &[usize], has_header: bool, is_top: bool) -> Outcome {
    let is_numbers = |line: &&Line| line.1.len() > 1 && line.1.iter().all(|field| is_number(field));
    let of_numbers = Vec::from_iter(lines[usize::from(has_header)..].iter().filter(is_numbers));
    if of_numbers.len() * 2 > lines.len() {
        return (Err(Error::Format), of_numbers[0].0);
    }
    let (top, is_alone) = (lines[0].0, lines[0].1.len() == 1);
    let (mut words, mut strays) = (Vec::new(), Vec::new());
    for (at, (line, fields)) in lines.into_iter().enumerate() {
        match word_of(&fields) {
            Some(word) if at > 0 || !has_header => words.push((line, word.clone())),
            _ => strays.push(line),
        }
    }
    let above =
        strays.iter().filter(|&&line| words.first().is_none_or(|word| line < word.0)).count();
    let (phrases, mut counted): (Vec<usize>, Vec<usize>) =
        strays[above..].iter().partition(|line| phrases.contains(line));
    if phrases.len() >= words.len() {
        counted.extend(phrases);
    }
    if above > 10 || above >= words.len() || counted.len() * 20 > words.len() + 19 {
        return (Err(Error::Format), strays[0]);
    }
    let mut position = strays.first().copied();
    if is_top && words[0].0 == top {
        let texts = Vec::from_iter(words.iter().map(|word| word.1.as_str()));
        if is_header(&texts, is_alone) {
            position = Some(words.remove(0).0);
        } else if is_doubted(&texts, is_alone) {
            position = position.or(Some(top));
        }
    }
    within_limit(words, position.unwrap_or(0))
}

fn within_limit(words: Vec<(usize, String)>, warning_position: usize) -> Outcome {
    match words.iter().find(|(_, word)| scalars(word.as_bytes()).is_err()) {
        Some(&(position, _)) => (Err(Error::Limit), position),
        None => (Ok(words.into_iter().map(|(_, word)| word).collect()), warning_position),
    }
}
