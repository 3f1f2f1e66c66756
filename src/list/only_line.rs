//! A text of just one line, such as `darn, hot dog, heck`, under the default layout.

use super::collector::Collector;
use super::text::Line;
use super::{fields, strays};
use crate::error::{Error, Result};
use crate::failure::{Excerpt, Failure, message};

const CURE: &str = "put a phrase in straight double quotes to keep it whole, or use \
                    `Layout::AllFields` to split it into words";

pub fn read((number, line): Line, words: &mut Collector) -> Result<(), Failure> {
    if let Some(odd) = fields::split(line).find(|field| fields::is_odd(field)) {
        let cause = message!("line {number} is not a list of words: it has {}", Excerpt(odd));
        return Err(Failure::new(Error::Format, number, cause, strays::EXPORT));
    }
    // With no commas or the like, it is the spaces that part the words.
    let has_entries = fields::entries(line).nth(1).is_some();
    let (mut phrases, mut first_phrase) = (0_usize, None);
    for entry in fields::entries(line) {
        if has_entries && is_phrase(entry) {
            phrases += 1;
            first_phrase.get_or_insert(entry);
        } else {
            fields::split(entry).try_for_each(|field| words.add(field, number))?;
        }
    }

    let Some(example) = first_phrase.map(Excerpt) else {
        return Ok(());
    };
    if words.found() == 0 {
        let cause = message!("line {number} has only phrases, such as {example}");
        return Err(Failure::new(Error::Format, number, cause, CURE));
    }
    let plural = if phrases == 1 { "" } else { "s" };
    let cause = message!("left out {phrases} phrase{plural} on line {number}, such as {example}");
    Ok(words.warn(number, cause, CURE)?)
}

fn is_phrase(entry: &str) -> bool {
    fields::split(entry).filter(|field| !fields::is_number(field)).nth(1).is_some()
}
