//! A line's fields, and what each looks like.

/// What opens and closes a block of code in Markdown.
pub const FENCE: &str = "```";

/// White space, and the marks left by DOS and by joining files that each have a BOM.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{1A}' || letter == '\u{FEFF}'
}

/// What parts two entries. No word holds one of these.
fn is_separator(letter: char) -> bool {
    match letter {
        ',' | ';' | '|' => true,
        // The commas and semicolons of Arabic, Chinese and Japanese.
        '،' | '؛' | '，' | '；' | '、' => true,
        // Bullets. The second is Microsoft Word's.
        '•' | '\u{F0B7}' => true,
        '“' | '”' | '„' | '«' | '»' => true,
        _ => false,
    }
}

fn ends_field(letter: char) -> bool {
    is_separator(letter) || is_blank(letter)
}

/// Whether the line has a field and is not a comment.
pub fn has_content(line: &str) -> bool {
    match line.chars().find(|&letter| !is_blank(letter)) {
        None | Some('#') => false,
        Some(first) => first.is_alphanumeric() || split(line).next().is_some(),
    }
}

/// The fields that are not empty.
pub fn split(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        line = line.trim_start_matches(ends_field);
        if line.is_empty() {
            return None;
        }
        let field;
        (field, line) = first_field(line);
        Some(field)
    })
    .filter(|field| !field.is_empty())
}

/// The parts between separators that have a field. A quoted field is never cut.
pub fn entries(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let start = line.trim_start_matches(ends_field);
        line = start;
        while line.starts_with(|letter| !ends_field(letter)) {
            line = first_field(line).1.trim_start_matches(is_blank);
        }
        (!start.is_empty()).then(|| &start[..start.len() - line.len()])
    })
    .filter(|entry| split(entry).next().is_some())
}

/// The field that starts `line`, and what follows it.
#[inline]
fn first_field(line: &str) -> (&str, &str) {
    quoted(line).unwrap_or_else(|| line.split_at(line.find(ends_field).unwrap_or(line.len())))
}

fn quoted(line: &str) -> Option<(&str, &str)> {
    let (field, rest) = line.strip_prefix('"')?.split_once('"')?;
    rest.chars().next().is_none_or(ends_field).then(|| (field.trim(), rest))
}

/// Whether the field looks like markup or source code.
pub fn is_odd(field: &str) -> bool {
    field.bytes().any(|byte| {
        matches!(byte, b'"' | b'*' | b'+' | b':' | b'<' | b'=' | b'>' | b'[' | b']' | b'{' | b'}')
    }) || field.strip_prefix('\'').is_some_and(|rest| rest.ends_with('\''))
        || field.starts_with(FENCE)
}

/// Whether a first field is a row number, or a dash used as a bullet.
pub fn is_marker(field: &str) -> bool {
    is_number(field) || field == "-"
}

/// Whether the field matches `[+-]?\.?[0-9][0-9.,]*([eE][+-]?[0-9]+)?%?`.
pub fn is_number(field: &str) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let rest = field.strip_prefix(['+', '-']).unwrap_or(field);
    let Some(rest) = rest.strip_prefix('.').unwrap_or(rest).strip_prefix(is_digit) else {
        return false;
    };
    let rest = rest.trim_start_matches(|letter| is_digit(letter) || letter == '.' || letter == ',');
    let rest = rest.strip_suffix('%').unwrap_or(rest);
    match rest.strip_prefix(['e', 'E']) {
        Some(exponent) => is_digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent)),
        None => rest.is_empty(),
    }
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
