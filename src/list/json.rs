//! Which strings of a JSON value are the words.

use super::collector::Collector;
use super::json_syntax::Value;
use super::{Layout, text};
use crate::error::{Error, Result};
use crate::failure::{Excerpt, Failure, message};

const NAME_THE_MEMBER: &str = "name the member that holds the words with `column`";
const EXPORT: &str = "export just the words, as an array of strings";

/// `offset` is where in `whole` the syntax goes wrong.
pub fn bad_syntax(whole: &str, offset: usize) -> Failure {
    let line = text::line_after(&whole.as_bytes()[..offset]);
    let fault = if whole[offset..].trim().is_empty() { "ends too soon" } else { "is not valid" };
    let cure = "write it as an array of strings in double quotes, \
                or if the [ starts a title, pass over it with `skip_lines`";
    Failure::new(Error::Format, line, format_args!("the JSON {fault} at line {line}"), cure)
}

pub fn read(
    value: Value,
    column: Option<&str>,
    layout: Layout,
    words: &mut Collector,
) -> Result<(), Failure> {
    if value.is_array() {
        return read_array(value, column, words);
    }
    if let Some(column) = column
        && let Some(array) = member(value, column)?.filter(|member| member.is_array())
    {
        return read_array(array, None, words);
    }

    let arrays = || value.values().filter(|member| member.is_array());
    let count = arrays().count();
    if layout == Layout::FirstField && count != 1 {
        return read_keys(value, words);
    }
    arrays().try_for_each(|array| read_array(array, column, words))?;
    let has_object = value.values().any(|member| member.is_object());
    let refuse =
        |cause: std::fmt::Arguments, cure| Err(Failure::new(Error::Format, 0, cause, cure));
    match (count, column) {
        (2.., _) => {
            let cure = "name the one that holds the words with `column`, \
                        or if the keys are the words, use `Layout::FirstField`";
            Ok(words.warn(0, format_args!("joined {count} JSON arrays"), cure)?)
        }
        (1, _) if has_object => {
            let cure = "if the words are in there, export them as an array of strings";
            Ok(words.warn(0, "read the one JSON array, and left out an object beside it", cure)?)
        }
        (1, _) => Ok(()),
        (0, Some(column)) => refuse(
            format_args!("the JSON object has no array called {}", Excerpt(column)),
            "if its keys are the words, leave out `column`",
        ),
        (0, None) if has_object || value.values().any(|member| member.is_string()) => refuse(
            format_args!("the JSON object's words could be its keys or in its values"),
            "use `Layout::FirstField` for the keys, or export just the words",
        ),
        (0, None) => read_keys(value, words),
    }
}

fn read_keys(object: Value, words: &mut Collector) -> Result<(), Failure> {
    object.members().try_for_each(|(name, _)| add(name, words))
}

/// The last of that name, as in JavaScript.
fn member<'a>(object: Value<'a>, wanted: &str) -> Result<Option<Value<'a>>> {
    object.members().try_fold(None, |found, (name, value)| {
        Ok(if name.text()?.is_some_and(|name| name == wanted) { Some(value) } else { found })
    })
}

fn read_array(array: Value, column: Option<&str>, words: &mut Collector) -> Result<(), Failure> {
    array.values().try_for_each(|entry| {
        let word = match column {
            Some(column) if entry.is_object() => {
                member(entry, column)?.filter(|member| member.is_string()).ok_or_else(|| {
                    let fault = message!("has no string called {}", Excerpt(column));
                    refuse(words, fault, "check `column`, in which case matters")
                })?
            }
            Some(_) => {
                let cure = "leave out `column`, or give it the exact name of the array";
                return Err(refuse(words, "is not an object", cure));
            }
            None if entry.is_string() => entry,
            None => {
                let mut strings = entry.values().filter(|value| value.is_string());
                match (strings.next(), strings.next()) {
                    (Some(word), None) => word,
                    (None, _) => {
                        return Err(refuse(words, "is not a string, nor holds one", EXPORT));
                    }
                    _ => {
                        let cure = if entry.is_object() { NAME_THE_MEMBER } else { EXPORT };
                        return Err(refuse(words, "holds several strings", cure));
                    }
                }
            }
        };
        add(word, words)
    })
}

fn add(string: Value, words: &mut Collector) -> Result<(), Failure> {
    match string.text()? {
        None => Err(refuse(words, "holds half of a surrogate pair", "mend or remove it")),
        Some(word) if word.contains('\0') => {
            Err(refuse(words, "holds a NUL character", "remove it"))
        }
        Some(word) => words.add(&word, words.found() + 1),
    }
}

/// Blames the entry that would have given the next word.
fn refuse(words: &Collector, fault: impl std::fmt::Display, cure: &'static str) -> Failure {
    let entry = words.found() + 1;
    Failure::new(Error::Format, entry, format_args!("entry {entry} of the JSON {fault}"), cure)
}
