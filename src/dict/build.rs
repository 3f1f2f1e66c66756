//! Builds a dictionary from a caller's lists.

use super::familiar::Familiarity;
use super::index::Index;
use super::lexicon::{Draft, Lexicon};
use super::{Dictionary, DictionaryBuilder, bans};
use crate::error::Result;
use crate::failure::{Failure, Notice, message};
use crate::graph::{self, Edges, Graph, ScratchPool, Tables};
use crate::hash::Hasher;
use crate::letters::{self, Lettering, key};
use crate::limits::MAX_WORDS;
use crate::list::{Given, for_each_word};
use crate::memory;
use crate::word::Entry;

impl Dictionary {
    /// A dictionary with the default options. It copies the words, and drops empty ones.
    pub fn new(words: impl IntoIterator<Item: Entry>) -> Result<Self, Failure> {
        Self::builder().build(words)
    }

    /// The start of a dictionary with options.
    pub fn builder() -> DictionaryBuilder {
        DictionaryBuilder::default()
    }
}

impl DictionaryBuilder {
    /// Builds the dictionary. A failure names the list and the entry at fault.
    pub fn build(&self, words: impl IntoIterator<Item: Entry>) -> Result<Dictionary, Failure> {
        self.build_with(words, Hasher::new())
    }

    pub(crate) fn build_with(
        &self,
        words: impl IntoIterator<Item: Entry>,
        hasher: Hasher,
    ) -> Result<Dictionary, Failure> {
        self.build_named("words", words, self.common.as_ref().unwrap_or(&Given::default()), hasher)
    }

    /// `name` is what messages call `words`.
    pub(super) fn build_named(
        &self,
        name: &str,
        words: impl IntoIterator<Item: Entry>,
        common: &Given,
        hasher: Hasher,
    ) -> Result<Dictionary, Failure> {
        let lettering = Lettering::new(self.style, self.rules.checked()?.iter())?;
        let words = words.into_iter();
        let expected = Some(words.size_hint().0).filter(|&count| count <= MAX_WORDS);
        let (mut draft, mut was_given_words) =
            (Draft::with_capacity(expected.unwrap_or(0))?, false);
        for_each_word(name, words, |spelling| {
            was_given_words = true;
            self.add(spelling, &lettering, &mut draft)
        })?;
        self.finish(draft, was_given_words, lettering, common, hasher)
    }

    // This and `finish` stand apart, so that they are not compiled again for each type of list.
    fn add(&self, spelling: &str, lettering: &Lettering, draft: &mut Draft) -> Result<()> {
        let is_left_out = self.lowercase_only && letters::has_uppercase(spelling)
            || self.letters_only && !lettering.has_only_letters(spelling)?;
        if is_left_out { Ok(()) } else { draft.add(spelling, &lettering.key(spelling.into())?) }
    }

    fn finish(
        &self,
        draft: Draft,
        was_given_words: bool,
        lettering: Lettering,
        common: &Given,
        hasher: Hasher,
    ) -> Result<Dictionary, Failure> {
        let (mut words, mut common_keys) = (draft.sort()?, Vec::new());
        let doubtful_ban = bans::apply(&self.banned, &lettering, &mut words)?;
        common.try_for_each(|word| memory::push(&mut common_keys, lettering.key(word.into())?))?;
        let lexicon = words.finish(&lettering, hasher)?;
        let familiarity = Familiarity::new(&lexicon, &common_keys)?;

        let warning = if was_given_words && lexicon.len() == 0 {
            let has_no_bans = self.banned.checked()?.is_empty();
            let cure = match (has_no_bans, self.lowercase_only || self.letters_only) {
                (true, false) => "each was empty",
                (true, true) => "each was empty, or dropped for a capital, a digit or punctuation",
                (false, _) => "each was empty, banned, or removed by a filter",
            };
            Some(Notice::new(0, "no word is left", cure)?)
        } else if let Some(warning) =
            warn_if_untrimmed("words", lexicon.ids().map(|id| lexicon.spelling(id)))?
        {
            Some(warning)
        } else if !common_keys.is_empty() && !lexicon.ids().any(|id| familiarity.is_common(id)) {
            let cure = "check their language, case and line endings";
            Some(Notice::new(0, "no common word is in the dictionary", cure)?)
        } else {
            warn_if_untrimmed("common words", common.checked()?.iter())?.or(doubtful_ban)
        };
        Ok(self.with_graph(lettering, lexicon, familiarity, warning)?)
    }

    fn with_graph(
        &self,
        lettering: Lettering,
        lexicon: Lexicon,
        familiarity: Familiarity,
        warning: Option<Notice>,
    ) -> Result<Dictionary> {
        let fingerprints =
            memory::collect(lexicon.ids().map(|id| key::fingerprint(lexicon.key(id))))?;
        let mut edges = Edges::new(lexicon.len());
        let index = Index::new(&lexicon, &fingerprints, self.moves, &mut edges)?;
        let graph = Graph::new(edges)?;
        // This also makes the first scratch, so that the first query is as fast as any.
        let scratch = ScratchPool::new(&graph)?;
        let (components, tables) = scratch.with(&graph, |scratch| {
            let components = graph::number_components(&graph, &mut scratch.from_end)?;
            let tables = Tables::new(&graph, &components, self.table_bytes, scratch)?;
            Ok((components, tables))
        })?;
        let max_steps = self.max_steps;
        Ok(Dictionary {
            lettering,
            lexicon,
            index,
            graph,
            familiarity,
            components,
            fingerprints,
            tables,
            scratch,
            max_steps,
            warning,
        })
    }
}

/// A warning if most of `words` end in white space, as the lines of a file do. `name` is what the
/// warning calls them.
pub(super) fn warn_if_untrimmed<'a>(
    name: &str,
    words: impl ExactSizeIterator<Item = &'a str>,
) -> Result<Option<Notice>> {
    let count = words.len();
    let untrimmed = words.filter(|word| word.trim_ascii_end().len() < word.len()).count();
    let cause = message!("most {name} end in a line break or a space, which counts as a letter");
    let cure = "trim them, or read their file with `load_words`";
    (2 * untrimmed > count).then(|| Notice::new(0, cause, cure)).transpose()
}
