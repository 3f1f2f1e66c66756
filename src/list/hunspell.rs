//! Hunspell's `.dic` files: a count, and then stems with flags and notes.

use super::text::{self, Line};
use super::{Layout, fields};
use crate::error::{Result, out_of_memory};

/// Whether lines that start with `first` and go on with `others` are one.
pub fn is_dic<'a>(first: &str, others: impl Iterator<Item = Line<'a>>) -> bool {
    let first = first.trim_matches(fields::is_blank);
    let (digits, note) = first.split_once(char::is_whitespace).unwrap_or((first, ""));
    let note = note.trim_start();
    if !fields::is_digits(digits)
        || !(note.is_empty() || note.starts_with('#') || fields::is_number(note))
    {
        return false;
    }
    let (mut count, mut with_flags, mut last) = (0usize, 0, "");
    for (_, line) in others {
        (count, with_flags, last) = (count + 1, with_flags + usize::from(line.contains('/')), line);
    }
    let is_flagged = note.is_empty() && with_flags > 0 && with_flags >= count.div_ceil(10);
    let is_counted = |claim: usize| claim != 0 && claim.abs_diff(count) <= claim / 10;
    is_flagged
        || digits.parse().is_ok_and(is_counted)
            && !last.trim_start_matches(fields::is_blank).starts_with(|c: char| c.is_ascii_digit())
}

/// The entries after the count without their flags and notes, line for line.
pub fn stems(entries: &str, layout: Layout) -> Result<String> {
    let mut stems = String::new();
    stems.try_reserve_exact(entries.len() + 1).map_err(out_of_memory)?;
    for mut line in text::lines(entries) {
        if layout != Layout::AllFields {
            line = if line.starts_with('/') { "" } else { without_notes(line) };
        }
        while let Some((before, after)) = line.split_once('/') {
            if let Some(before) = before.strip_suffix('\\') {
                stems.extend([before, "/"]);
                line = after;
            } else {
                stems.push_str(before);
                line = after.trim_start_matches(|scalar: char| !scalar.is_whitespace());
            }
        }
        stems.extend([line, "\n"]);
    }
    Ok(stems)
}

fn without_notes(line: &str) -> &str {
    let line = match line.split_once('\t') {
        // After a row number, the tab only leads to the word.
        Some((before, _)) if !fields::is_number(before.trim_matches(fields::is_blank)) => before,
        _ => line,
    };
    let is_tag = |bytes: &[u8]| {
        bytes[0] == b' ' && bytes[1..3].iter().all(u8::is_ascii_alphabetic) && bytes[3] == b':'
    };
    &line[..line.as_bytes().windows(4).position(is_tag).unwrap_or(line.len())]
}
