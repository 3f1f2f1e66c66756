//! JSON's grammar, read in place.
//!
//! The usual parsers abort the program when they cannot grow a buffer, which they do for nested
//! values, escapes and errors. This one checks the text once, and then hands out slices of it.

use std::borrow::Cow;
use std::iter;

use crate::error::{Result, out_of_memory};
use crate::memory;

/// The text of one valid value.
#[derive(Clone, Copy)]
pub struct Value<'a>(&'a str);

#[derive(Clone, Copy, PartialEq)]
enum Expected {
    Value,
    Name,
    Colon,
    Comma,
}

impl<'a> Value<'a> {
    /// The inner error is the offset of the first token that is wrong, or the end of the text.
    pub fn parse(text: &'a str) -> Result<Result<Self, usize>> {
        let (mut closers, mut expected, mut may_close) = (Vec::new(), Expected::Value, false);
        let first_in = |closer| if closer == b'}' { Expected::Name } else { Expected::Value };
        for (at, token) in tokens(text) {
            let (first, closer) = (token.as_bytes()[0], closers.last().copied());
            expected = match (expected, first, closer) {
                _ if may_close && Some(first) == closer => {
                    closers.pop();
                    Expected::Comma
                }
                (Expected::Value, b'[' | b'{', _) => {
                    let closer = if first == b'[' { b']' } else { b'}' };
                    memory::push(&mut closers, closer)?;
                    first_in(closer)
                }
                (Expected::Value, ..) if is_string(token) || is_scalar(token) => Expected::Comma,
                (Expected::Name, ..) if is_string(token) => Expected::Colon,
                (Expected::Colon, b':', _) => Expected::Value,
                (Expected::Comma, b',', Some(closer)) => first_in(closer),
                _ => return Ok(Err(at)),
            };
            may_close = expected == Expected::Comma || matches!(first, b'[' | b'{');
        }
        let is_whole = closers.is_empty() && expected == Expected::Comma;
        Ok(if is_whole { Ok(Self(text)) } else { Err(text.len()) })
    }

    pub fn is_string(self) -> bool {
        self.0.starts_with('"')
    }

    pub fn is_array(self) -> bool {
        self.0.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    /// An array's entries, or an object's values.
    pub fn values(self) -> impl Iterator<Item = Self> {
        let names = usize::from(self.is_object());
        self.children().skip(names).step_by(1 + names)
    }

    /// An object's names and values.
    pub fn members(self) -> impl Iterator<Item = (Self, Self)> {
        let mut children = self.children();
        iter::from_fn(move || Some((children.next()?, children.next()?)))
    }

    fn children(self) -> impl Iterator<Item = Self> {
        let (mut depth, mut start) = (0usize, 0);
        tokens(self.0).filter_map(move |(at, token)| {
            start = if depth == 1 { at } else { start };
            match token {
                "[" | "{" => depth += 1,
                "]" | "}" => depth -= 1,
                _ => {}
            }
            let ends_child = depth == 1 && at > 0 && token != "," && token != ":";
            ends_child.then(|| Self(&self.0[start..at + token.len()]))
        })
    }

    /// A string's text, or `None` if it holds half of a surrogate pair.
    pub fn text(self) -> Result<Option<Cow<'a, str>>> {
        let inside = &self.0[1..self.0.len() - 1];
        if !inside.contains('\\') {
            return Ok(Some(Cow::Borrowed(inside)));
        }
        let mut text = String::new();
        text.try_reserve_exact(inside.len()).map_err(out_of_memory)?;
        let mut rest = inside;
        while let Some((plain, _)) = rest.split_once('\\') {
            text.push_str(plain);
            rest = &rest[plain.len()..];
            let units = iter::from_fn(|| {
                let unit;
                (unit, rest) = escape(rest)?;
                Some(unit)
            });
            for scalar in char::decode_utf16(units) {
                let Ok(scalar) = scalar else { return Ok(None) };
                text.push(scalar);
            }
        }
        Ok(Some(Cow::Owned(text + rest)))
    }
}

/// Each with its offset: punctuation, what lies between quotes, and runs of anything else.
fn tokens(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_space = |byte: &u8| b" \t\r\n".contains(byte);
    let is_punctuation = |byte: &u8| b"[]{},:".contains(byte);
    let (bytes, mut end) = (text.as_bytes(), 0);
    iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(|byte| !is_space(byte))?;
        let mut rest = bytes[start + 1..].iter();
        let mut is_escaped = false;
        let after_first = match &bytes[start] {
            b'"' => rest
                .position(|&byte| {
                    let is_last = byte == b'"' && !is_escaped;
                    is_escaped = byte == b'\\' && !is_escaped;
                    is_last
                })
                .map(|quote| quote + 1),
            first if is_punctuation(first) => Some(0),
            _ => rest.position(|byte| is_space(byte) || is_punctuation(byte)),
        };
        end = after_first.map_or(text.len(), |length| start + 1 + length);
        Some((start, &text[start..end]))
    })
}

/// The UTF-16 unit of the escape that starts `text`, and the rest.
fn escape(text: &str) -> Option<(u16, &str)> {
    let (name, rest) = text.strip_prefix('\\')?.split_at_checked(1)?;
    if name != "u" {
        return Some((b"\"\\/\x08\x0C\n\r\t"["\"\\/bfnrt".find(name)?].into(), rest));
    }
    let (digits, rest) = rest.split_at_checked(4).filter(|_| !rest.starts_with('+'))?;
    Some((u16::from_str_radix(digits, 16).ok()?, rest))
}

fn is_string(token: &str) -> bool {
    let Some(mut rest) = token.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) else {
        return false;
    };
    while let Some(special) = rest.bytes().position(|byte| byte == b'\\' || byte < b' ') {
        let Some((_, after)) = escape(&rest[special..]) else { return false };
        rest = after;
    }
    true
}

fn is_scalar(token: &str) -> bool {
    let is_digits = super::fields::is_digits;
    let number = token.strip_prefix('-').unwrap_or(token);
    let (number, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = number.split_once('.').unwrap_or((number, "0"));
    matches!(token, "true" | "false" | "null")
        || (whole == "0" || is_digits(whole) && !whole.starts_with('0'))
            && is_digits(fraction)
            && is_digits(exponent.strip_prefix(['+', '-']).unwrap_or(exponent))
}
