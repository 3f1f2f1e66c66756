//! Builds a dictionary from a caller's lists.

use std::borrow::Cow;

use super::familiar::Familiarity;
use super::index::Index;
use super::lexicon::Draft;
use super::{Dict, Rules};
use crate::error::{Error, Result};
use crate::graph::{Graph, Links, ScratchPool, Wave};
use crate::hash::Hasher;
use crate::limits::WL_MAX_WORD_BYTES;
use crate::memory;
use crate::report::Report;
use crate::word::{self, Entry, Id};

pub struct DictOptions<'a, E> {
    pub banned: &'a [E],
    pub common: &'a [E],
    pub rules: Rules,
    pub hasher: Hasher,
}

impl Dict {
    pub fn new<E: Entry>(
        words: &[E],
        options: &DictOptions<E>,
        report: &mut Report,
    ) -> Result<Self> {
        let rules = options.rules;
        let mut draft = Draft::with_capacity(words.len())?;
        for_each_spelling(words, "words", report, |spelling| {
            if rules.keeps(&spelling) {
                draft.add(&spelling, &rules.key(Cow::Borrowed(&spelling))?)
            } else {
                Ok(())
            }
        })?;
        let mut banned = keys(options.banned, "banned", rules, report)?;
        let common = keys(options.common, "common", rules, report)?;
        banned.sort_unstable();
        let lexicon = draft.finish(&banned, options.hasher)?;
        let familiarity = Familiarity::new(&lexicon, &common)?;

        if !words.is_empty() && lexicon.len() == 0 {
            report.warn(0, "no word is left: each was empty, banned, or removed by a flag");
        } else if !common.is_empty() && !lexicon.ids().any(|id| familiarity.is_common(id)) {
            report.warn(
                0,
                "no common word is in the dictionary; check their language, case and line endings",
            );
        }

        let mut links = Links::new(lexicon.len());
        let index = Index::new(&lexicon, rules.moves, &mut links)?;
        let graph = Graph::new(links)?;
        // This also makes the first scratch, so that the first query is as fast as any.
        let scratch = ScratchPool::default();
        let components =
            scratch.with(&graph, |scratch| number_components(&graph, &mut scratch.from_end))?;
        Ok(Self { rules, lexicon, graph, scratch, familiarity, components, index })
    }
}

/// Validates each entry of the list called `name`, and passes it on in NFC.
fn for_each_spelling<'a>(
    list: &'a [impl Entry],
    name: &str,
    report: &mut Report,
    mut take: impl FnMut(Cow<'a, str>) -> Result<()>,
) -> Result<()> {
    list.iter().zip(1..).try_for_each(|(entry, position)| {
        take(entry.bytes().and_then(word::normalize).map_err(|error| {
            let mut explain = |fault: std::fmt::Arguments| {
                report.fail(
                    error,
                    position,
                    format_args!("entry {position} of `{name}` is {fault}"),
                )
            };
            match error {
                Error::Null => explain(format_args!("NULL; check the count")),
                Error::Limit => {
                    explain(format_args!("over {WL_MAX_WORD_BYTES} bytes; shorten or remove it"))
                }
                Error::Encoding => explain(format_args!(
                    "not UTF-8; read the file with wl_words_load and name its encoding"
                )),
                _ => error,
            }
        })?)
    })
}

fn keys<'a>(
    list: &'a [impl Entry],
    name: &str,
    rules: Rules,
    report: &mut Report,
) -> Result<Vec<Cow<'a, str>>> {
    let mut keys = memory::with_capacity(list.len())?;
    for_each_spelling(list, name, report, |spelling| {
        memory::push(&mut keys, rules.key(spelling)?)
    })?;
    Ok(keys)
}

fn number_components(graph: &Graph, wave: &mut Wave) -> Result<Vec<u32>> {
    const UNNUMBERED: u32 = u32::MAX;
    let mut components = memory::filled(UNNUMBERED, graph.words())?;
    let mut next = 0;
    for word in 0..graph.words() {
        if components[word] == UNNUMBERED {
            components[word] = next;
            if !graph.is_isolated(word as Id) {
                wave.sweep(graph, &[word as Id]);
                wave.reached().iter().for_each(|&reached| components[reached as usize] = next);
            }
            next += 1;
        }
    }
    Ok(components)
}
