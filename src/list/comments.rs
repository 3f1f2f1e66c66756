//! Finds a comment at the end of a line, or of an entry of `banned`.

use super::fields::is_blank;

/// What comes before the comment, without the blanks that end it. `None` if there is no comment.
///
/// A comment is `#rude` or `# 2 reports`, at the start or after a blank. It needs a letter, so that
/// `Week # 5` and `#1` have none. Nor has the header `Puzzle #,Answer`.
pub fn before_comment(text: &str) -> Option<&str> {
    let start = (0..text.len()).find(|&at| text.as_bytes()[at] == b'#' && may_start(text, at))?;
    // With no letter left, no later `#` can start a comment either.
    let has_letter = text[start..].chars().any(char::is_alphabetic);
    has_letter.then(|| text[..start].trim_end_matches(is_blank))
}

/// Like [`before_comment`], but `wall # 2026-03-04` has a comment too. In a file, that line could
/// be a title, as `Week # 5` is. An entry of `banned` is known to be a ban.
pub fn before_comment_of_ban(entry: &str) -> Option<&str> {
    before_comment(entry).or_else(|| {
        let up_to_last_letter = entry.trim_end_matches(|scalar: char| !scalar.is_alphabetic());
        let start = marks_after_blanks(entry).find(|&at| at >= up_to_last_letter.len())?;
        Some(entry[..start].trim_end_matches(is_blank))
    })
}

/// The places of each `#` that follows a blank.
pub fn marks_after_blanks(text: &str) -> impl Iterator<Item = usize> {
    (0..text.len()).filter(|&at| text.as_bytes()[at] == b'#' && text[..at].ends_with(is_blank))
}

fn may_start(text: &str, at: usize) -> bool {
    let (before, rest) = text.split_at(at);
    before.chars().next_back().is_none_or(is_blank)
        && rest
            .trim_start_matches('#')
            .starts_with(|next: char| next.is_alphabetic() || is_blank(next))
}
