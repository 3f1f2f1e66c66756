//! A language's own rules: `ij`, `ё=е`, `ß=s s` and `-=`.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::{Style, key};
use crate::error::{Error, Result, out_of_memory};
use crate::failure::{Excerpt, Failure, message};
use crate::sort;
use crate::{memory, word};

struct Rule {
    left: String,
    /// The letters that it gives.
    key: Vec<u8>,
    position: usize,
}

impl Rule {
    fn new(text: &str, position: usize, style: Style) -> Result<Self> {
        let fold = |side| style.fold(word::compose(side)?);
        let (left, right) = text.split_once('=').map_or((text, None), |(a, b)| (a, Some(b)));
        let left = fold(left)?;
        let mut key = Vec::new();
        match right {
            Some(right) => {
                fold(right)?.split(' ').try_for_each(|letter| key::push_letter(&mut key, letter))?
            }
            None => key::push_letter(&mut key, &left)?,
        }
        Ok(Self { left: memory::string(left.chars(), left.len())?, key, position })
    }
}

#[derive(Default)]
pub struct Rules {
    deleting: RuleSet,
    replacing: RuleSet,
}

impl Rules {
    pub fn new<'a>(texts: impl Iterator<Item = &'a str>, style: Style) -> Result<Self, Failure> {
        let mut all = Vec::new();
        for (text, position) in texts.zip(1..) {
            let rule = Rule::new(text, position, style)?;
            if rule.left.is_empty() {
                let cause = message!("rule {position}, {}, has no left side", Excerpt(text));
                let cure = "start it with the text to match, as in ij or ß=s s";
                return Err(Failure::new(Error::Argument, position, cause, cure));
            }
            memory::push(&mut all, rule)?;
        }
        sort::by(&mut all, |a, b| {
            (&a.left, Reverse(a.position)).cmp(&(&b.left, Reverse(b.position)))
        });
        all.dedup_by(|a, b| a.left == b.left);

        let mut rules = Self::default();
        for rule in all {
            let kind = if rule.key.is_empty() { &mut rules.deleting } else { &mut rules.replacing };
            kind.initials |= initial(&rule.left);
            memory::push(&mut kind.sorted, rule)?;
        }
        Ok(rules)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.deleting.initials | self.replacing.initials == 0
    }

    pub fn after_deletions<'a>(&self, text: &'a str) -> Result<Cow<'a, str>> {
        let scalar_bytes = |text: &str| text.chars().next().map(char::len_utf8);
        let (mut kept, mut copied) = (String::new(), 0);
        for (at, _) in text.char_indices() {
            if at >= copied
                && let Some(rule) = self.deleting.longest_match(&text[at..], scalar_bytes)
            {
                kept.try_reserve(text.len() - copied).map_err(out_of_memory)?;
                kept.push_str(&text[copied..at]);
                copied = at + rule.left.len();
            }
        }
        Ok(if copied == 0 { Cow::Borrowed(text) } else { Cow::Owned(kept + &text[copied..]) })
    }

    /// How many bytes at the start of `text` a rule replaces, and with what key.
    #[inline]
    pub fn replacement(
        &self,
        text: &str,
        unit_bytes: impl Fn(&str) -> Option<usize>,
    ) -> Option<(usize, &[u8])> {
        self.replacing.longest_match(text, unit_bytes).map(|rule| (rule.left.len(), &*rule.key))
    }
}

#[derive(Default)]
struct RuleSet {
    /// By left side.
    sorted: Vec<Rule>,
    /// The [`initial`] of every left side, which spares most letters a search.
    initials: u128,
}

impl RuleSet {
    /// The rule for the longest run of whole units at the start of `text`.
    #[inline]
    fn longest_match(
        &self,
        text: &str,
        unit_bytes: impl Fn(&str) -> Option<usize>,
    ) -> Option<&Rule> {
        if self.initials & initial(text) == 0 {
            None
        } else {
            search(&self.sorted, text, unit_bytes)
        }
    }
}

/// One bit for the first scalar value. Within an alphabet, each has its own.
#[inline]
fn initial(text: &str) -> u128 {
    text.chars().next().map_or(0, |scalar| 1 << (u32::from(scalar) % u128::BITS))
}

#[inline(never)]
fn search<'a>(
    mut rules: &'a [Rule],
    text: &str,
    unit_bytes: impl Fn(&str) -> Option<usize>,
) -> Option<&'a Rule> {
    let (mut end, mut longest) = (0, None);
    while !rules.is_empty()
        && let Some(unit) = unit_bytes(&text[end..])
    {
        end += unit;
        let run = &text[..end];
        rules = &rules[rules.partition_point(|rule| rule.left.bytes().lt(run.bytes()))..];
        match rules.first() {
            Some(rule) if rule.left == run => longest = Some(rule),
            Some(rule) if rule.left.starts_with(run) => {}
            _ => break,
        }
    }
    longest
}
