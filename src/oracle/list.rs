use encoding_rs::UTF_8;
use regex_lite::Regex;

use super::letters;
use crate::Error;
use crate::list::{self, Layout, ReadOptions, Words};
use crate::report::Report;

/// The words or the error, and the position reported.
pub type Outcome = (Result<Vec<String>, Error>, usize);
/// A line's number and its fields.
type Line = (usize, Vec<String>);

pub fn strings(words: Words) -> Vec<String> {
    words.into_parts().0.split_terminator('\0').map(String::from).collect()
}

/// Reads `bytes` with the library, and panics if the oracle disagrees or a message is unfit.
pub fn check_list(bytes: &[u8], layout: Layout, skip_lines: usize) -> Outcome {
    let mut report = Report::new();
    let options = ReadOptions { encoding: UTF_8, layout, skip_lines };
    let outcome = (list::parse(bytes, &options, &mut report).map(strings), report.position);
    let message = str::from_utf8(report.message()).unwrap();
    let is_quiet = matches!(&outcome, (Ok(words), 0) if !words.is_empty());
    assert_eq!(message.is_empty(), is_quiet, "{message}");
    assert!(message.len() < 250, "perhaps cut: {message}");

    let (text, _, is_malformed) = UTF_8.decode(bytes);
    let lines: Vec<String> =
        text.replace("\r\n", "\n").split(['\r', '\n']).map(String::from).collect();
    let rest = lines[skip_lines.min(lines.len())..].join("\n");
    if is_malformed {
        assert_eq!(outcome.0, Err(Error::Encoding));
    } else if let Some(index) = lines.iter().position(|line| line.contains('\0')) {
        assert_eq!(outcome, (Err(Error::Format), index + 1));
    } else if rest.trim_matches(is_blank).starts_with('[') {
        match serde_json::from_str::<Vec<String>>(rest.trim_matches(is_blank)) {
            Ok(words) if !words.concat().contains('\0') => {
                assert_eq!(outcome, within_limit((1..).zip(words).collect(), 0))
            }
            _ => assert_eq!(outcome.0, Err(Error::Format)),
        }
    } else {
        assert_eq!(outcome, read_lines((1..).zip(lines).skip(skip_lines).collect(), layout));
    }
    outcome
}

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || "\u{1A}\u{FEFF}".contains(letter)
}

fn fields(line: &str) -> Vec<String> {
    let line: Vec<char> = line.chars().collect();
    let ends_field = |at: usize| at == line.len() || is_blank(line[at]) || ",;|".contains(line[at]);
    let (mut fields, mut at) = (Vec::new(), 0);
    while at < line.len() {
        let closing = (at + 1..line.len())
            .find(|&later| line[later] == '"')
            .filter(|&quote| line[at] == '"' && ends_field(quote + 1));
        let end = closing.unwrap_or_else(|| (at..).find(|&later| ends_field(later)).unwrap());
        fields.push(
            String::from_iter(&line[at + usize::from(closing.is_some())..end]).trim().to_string(),
        );
        at = end + 1;
    }
    fields.retain(|field| !field.is_empty());
    fields
}

fn read_lines(mut lines: Vec<(usize, String)>, layout: Layout) -> Outcome {
    let counts = |line: &(usize, String)| {
        !fields(&line.1).is_empty() && !line.1.trim_matches(is_blank).starts_with('#')
    };
    lines.retain(counts);
    if lines.iter().skip(1).any(|line| line.1.contains('/'))
        && lines[0].1.trim_matches(is_blank).chars().all(|c| c.is_ascii_digit())
    {
        lines.remove(0);
        for (_, line) in &mut lines {
            while let Some(slash) = line.find('/') {
                let end =
                    line[slash..].find(char::is_whitespace).map_or(line.len(), |end| slash + end);
                line.replace_range(slash..end, "");
            }
        }
        lines.retain(counts);
    }
    let mut lines: Vec<Line> = lines.iter().map(|(number, line)| (*number, fields(line))).collect();
    match (layout, &lines[..]) {
        (Layout::Auto, [(number, fields)]) if fields.iter().any(|field| is_odd(field)) => {
            return (Err(Error::Format), *number);
        }
        (Layout::Auto, [_, _, ..]) => return read_auto(lines),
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
}

fn read_auto(lines: Vec<Line>) -> Outcome {
    let number = Regex::new(r"^[+-]?\.?[0-9][0-9.,]*([eE][+-]?[0-9]+)?%?$").unwrap();
    let (mut words, mut strays) = (Vec::new(), Vec::new());
    for (line, fields) in lines {
        match fields.iter().filter(|field| !number.is_match(field)).collect::<Vec<_>>()[..] {
            [] => words.push((line, fields[0].clone())),
            [word] if !is_odd(word) => words.push((line, word.clone())),
            _ => strays.push(line),
        }
    }
    let above =
        strays.iter().filter(|&&line| words.first().is_none_or(|word| line < word.0)).count();
    if above > 10 || above >= words.len() || (strays.len() - above) * 100 > words.len() + 99 {
        return (Err(Error::Format), strays[0]);
    }
    within_limit(words, strays.first().copied().unwrap_or(0))
}

fn within_limit(words: Vec<(usize, String)>, warning_position: usize) -> Outcome {
    match words.iter().find(|(_, word)| letters(word.as_bytes()).is_err()) {
        Some(&(position, _)) => (Err(Error::Limit), position),
        None => (Ok(words.into_iter().map(|(_, word)| word).collect()), warning_position),
    }
}
