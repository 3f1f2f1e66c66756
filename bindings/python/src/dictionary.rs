//! The dictionary. The doc comments are Python's docstrings.

use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator, PyString, PyTuple, PyType};
use wordladder::{Conditions, PuzzleOptions, Verdict};

use crate::convert::{
    List, Strings, Word, by_word, list, list_or_none, raise, result_type, strings, warn,
};
use crate::ladders::Ladders;

/// Up to this many words, a length takes too little time to be worth releasing the GIL for.
const QUICK_DICTIONARY: usize = 100_000;

/// What `english` passes to the constructor in place of words, so that the two share their options.
#[pyclass(frozen)]
struct English {
    edition: u32,
    extra: Option<Py<PyTuple>>,
}

/// A word list prepared for many questions. Threads may share one.
///
/// `banned` words are left out. `common` lists the words that players know, commonest first.
/// `rules` such as "ij", "ё=е", "ß=s s" and "-=" say what a language's letters are. Case is ignored
/// unless `match_case` is set. `max_steps` bounds each puzzle, puzzles, longest and
/// ladders_of_length, and `table_bytes` is memory to spend on making ladder_length faster.
#[pyclass(frozen, module = "wordladder")]
pub struct Dictionary(wordladder::Dictionary);

#[pymethods]
impl Dictionary {
    #[new]
    #[pyo3(signature = (
        words, *, banned=Strings::default(), common=Strings::default(), rules=Strings::default(),
        match_case=false, lowercase_only=false, letters_only=false, add_remove=false,
        anagram=false, ignore_accents=false, turkic=false, graphemes=false, jamo=false,
        max_steps=0, table_bytes=0,
    ))]
    fn new(
        py: Python,
        words: &Bound<PyAny>,
        banned: Strings,
        common: Strings,
        rules: Strings,
        match_case: bool,
        lowercase_only: bool,
        letters_only: bool,
        add_remove: bool,
        anagram: bool,
        ignore_accents: bool,
        turkic: bool,
        graphemes: bool,
        jamo: bool,
        max_steps: usize,
        table_bytes: usize,
    ) -> PyResult<Self> {
        let mut builder = wordladder::Dictionary::builder()
            .banned(banned.texts()?)
            .rules(rules.texts()?)
            .match_case(match_case)
            .lowercase_only(lowercase_only)
            .letters_only(letters_only)
            .add_remove(add_remove)
            .anagram(anagram)
            .ignore_accents(ignore_accents)
            .turkic(turkic)
            .graphemes(graphemes)
            .jamo(jamo)
            .max_steps(max_steps)
            .table_bytes(table_bytes);
        if common.0.is_some() {
            builder = builder.common(common.texts()?);
        }
        let (edition, words) = match words.cast::<English>().map(Bound::get) {
            Ok(English { edition, extra }) => {
                (Some(*edition), Strings(extra.as_ref().map(|extra| extra.bind(py).clone())))
            }
            Err(_) => (None, words.extract()?),
        };
        let words = words.texts()?;
        let dictionary = py.detach(|| match edition {
            Some(edition) => builder.english(edition, words),
            None => builder.build(words),
        });
        let dictionary = dictionary.map_err(raise)?;
        warn(py, dictionary.warning())?;
        Ok(Self(dictionary))
    }

    /// A dictionary of the bundled English list and the `extra` words. It has the edition's common
    /// words unless `common` is given.
    #[classmethod]
    #[pyo3(signature = (*, edition=2, extra=Strings::default(), **options))]
    fn english<'py>(
        class: &Bound<'py, PyType>,
        edition: u32,
        extra: Strings<'py>,
        options: Option<&Bound<'py, PyDict>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        class.call((English { edition, extra: extra.0.map(Bound::unbind) },), options)
    }

    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn __contains__(&self, word: &Bound<PyAny>) -> PyResult<bool> {
        Ok(word.is_instance_of::<PyString>() && self.find(word.extract()?)?.is_some())
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        strings(py, self.0.iter())?.try_iter()
    }

    fn __getitem__<'py>(&self, py: Python<'py>, index: isize) -> PyResult<Bound<'py, PyString>> {
        let index = if index < 0 { index + self.0.len() as isize } else { index };
        let missing = || PyIndexError::new_err("no word has that index");
        PyString::from_bytes(py, self.0.get(index as usize).ok_or_else(missing)?.as_bytes())
    }

    fn __repr__(&self) -> String {
        format!("<wordladder.Dictionary of {} words>", self.0.len())
    }

    /// The index of `word` in word order, or None.
    fn find(&self, word: Word) -> PyResult<Option<usize>> {
        self.0.find(word.0).map_err(raise)
    }

    /// The common words, commonest first.
    fn common<'py>(&self, py: Python<'py>) -> PyResult<List<'py>> {
        list(py, self.0.common())
    }

    /// The letters of any word as this dictionary counts them: a game's tiles.
    fn letters<'py>(&self, py: Python<'py>, word: Word) -> PyResult<List<'py>> {
        list(py, self.0.letters(word.0))
    }

    /// The words one move from `word`, in word order.
    fn neighbors<'py>(&self, py: Python<'py>, word: Word) -> PyResult<List<'py>> {
        list(py, self.0.neighbors(word.0))
    }

    /// The number of words in a shortest ladder, or 0. `begin` need not be in the dictionary.
    fn ladder_length(&self, py: Python, begin: Word, end: Word) -> PyResult<usize> {
        let ask = || self.0.ladder_length(begin.0, end.0);
        if self.0.len() <= QUICK_DICTIONARY { ask() } else { py.detach(ask) }.map_err(raise)
    }

    /// The most familiar of the shortest ladders, or None.
    ///
    /// The conditions bind the words between the ends. With `familiar_first`, it has as few
    /// uncommon words as possible, even if it is longer for it. It never has a shortcut.
    #[pyo3(signature = (
        begin, end, *, avoid=Strings::default(), common_only=false, familiar_first=false,
        no_shortcuts=false,
    ))]
    fn ladder<'py>(
        &self,
        py: Python<'py>,
        begin: Word,
        end: Word,
        avoid: Strings,
        common_only: bool,
        familiar_first: bool,
        no_shortcuts: bool,
    ) -> PyResult<Option<List<'py>>> {
        let conditions =
            conditions(avoid, common_only, no_shortcuts)?.familiar_first(familiar_first);
        list_or_none(py, py.detach(|| self.0.ladder_with(begin.0, end.0, &conditions)))
    }

    /// Every shortest ladder, in word order. There can be very many, so look at its `count`.
    fn all_ladders(&self, py: Python, begin: Word, end: Word) -> PyResult<Ladders> {
        py.detach(|| self.0.all_ladders(begin.0, end.0)).map(Ladders::new).map_err(raise)
    }

    /// The first `max_ladders` ladders of exactly `length` words, in word order.
    ///
    /// With `no_shortcuts`, only successive words are one move apart. Raises GaveUpError after the
    /// dictionary's `max_steps`.
    #[pyo3(signature = (
        begin, end, length, *, avoid=Strings::default(), common_only=false, no_shortcuts=false,
        max_ladders=1000,
    ))]
    fn ladders_of_length(
        &self,
        py: Python,
        begin: Word,
        end: Word,
        length: u32,
        avoid: Strings,
        common_only: bool,
        no_shortcuts: bool,
        max_ladders: u32,
    ) -> PyResult<Ladders> {
        let conditions = conditions(avoid, common_only, no_shortcuts)?.max_ladders(max_ladders);
        let ladders = py.detach(|| self.0.ladders_of_length(begin.0, end.0, length, &conditions));
        ladders.map(Ladders::new).map_err(raise)
    }

    /// Judges a player's ladder: a Verdict, and the index of the word at fault or else the number
    /// of words. An end that is None is not checked.
    #[pyo3(signature = (ladder, begin=None, end=None))]
    fn check<'py>(
        &self,
        py: Python<'py>,
        ladder: Strings,
        begin: Option<Word>,
        end: Option<Word>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (ladder, [begin, end]) = (ladder.texts()?, [begin, end].map(|word| Some(word?.0)));
        let (verdict, at) = py.detach(|| self.0.check(ladder, begin, end)).map_err(raise)?;
        let name = match verdict {
            Verdict::Ok => "ok",
            Verdict::WrongStart => "wrong_start",
            Verdict::NotAMove => "not_a_move",
            Verdict::NotAWord => "not_a_word",
            Verdict::Repeated => "repeated",
            Verdict::Unfinished => "unfinished",
            _ => return Err(raise(wordladder::Error::Internal)),
        };
        result_type(py, "Judgement")?.call1((result_type(py, "Verdict")?.call1((name,))?, at))
    }

    /// The quickest way to finish a game by common words alone, or None.
    ///
    /// `played` is the ladder so far, with its first word. The Hint has a `ladder` to `end`, which
    /// starts at the last of the `kept` played words. If all are kept, its second word is the next
    /// move. Otherwise the player should take back the rest.
    fn hint<'py>(
        &self,
        py: Python<'py>,
        played: Strings,
        end: Word,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let played = played.texts()?;
        let hint = py.detach(|| self.0.hint(played, end.0)).map_err(raise)?;
        hint.map(|(ladder, kept)| result_type(py, "Hint")?.call1((strings(py, &ladder)?, kept)))
            .transpose()
    }

    /// The solution of the seed's puzzle, or None if there is no such puzzle.
    ///
    /// It has `length` words, all common, and no ladder is shorter. Its ends have `letters`
    /// letters, differ in `differences` places (0 is any, for both) and are not in `avoid`. The
    /// same arguments give the same puzzle in every release. Raises GaveUpError after `max_tries`.
    #[pyo3(signature = (
        *, seed=0, letters=0, length=5, differences=0, unique=false, end=None,
        avoid=Strings::default(), max_tries=10000,
    ))]
    fn puzzle<'py>(
        &self,
        py: Python<'py>,
        seed: u64,
        letters: u32,
        length: u32,
        differences: u32,
        unique: bool,
        end: Option<Word>,
        avoid: Strings,
        max_tries: u32,
    ) -> PyResult<Option<List<'py>>> {
        let options = puzzle_words(end, avoid)?.seed(seed).letters(letters).length(length);
        let options = options.differences(differences).unique(unique).max_tries(max_tries);
        list_or_none(py, py.detach(|| self.0.puzzle(&options)))
    }

    /// A calendar or a worksheet: the solutions of up to `count` puzzles, no two with the same
    /// ends.
    ///
    /// A word that starts or ends one is not an end of the next `gap`. The other keywords are those
    /// of `puzzle`. If the words run out, a WordListWarning says what would give more.
    #[pyo3(signature = (
        count, *, gap=0, seed=0, letters=0, length=5, differences=0, unique=false, end=None,
        avoid=Strings::default(), max_tries=10000,
    ))]
    fn puzzles(
        &self,
        py: Python,
        count: u32,
        gap: u32,
        seed: u64,
        letters: u32,
        length: u32,
        differences: u32,
        unique: bool,
        end: Option<Word>,
        avoid: Strings,
        max_tries: u32,
    ) -> PyResult<Ladders> {
        let options = puzzle_words(end, avoid)?.seed(seed).letters(letters).length(length);
        let options = options.differences(differences).unique(unique).max_tries(max_tries);
        let series = py.detach(|| self.0.puzzles(count, gap, &options)).map_err(raise)?;
        warn(py, series.warning())?;
        Ok(Ladders::new(series))
    }

    /// A longest of the shortest ladders between words of `letters` letters (0 is any), or None.
    #[pyo3(signature = (letters=0))]
    fn longest<'py>(&self, py: Python<'py>, letters: u32) -> PyResult<Option<List<'py>>> {
        list_or_none(py, py.detach(|| self.0.longest(letters)))
    }

    /// For each word, the length of a shortest ladder from it to `end`, or 0.
    fn lengths_to<'py>(&self, py: Python<'py>, end: Word) -> PyResult<Bound<'py, PyDict>> {
        let lengths = py.detach(|| self.0.lengths_to(end.0)).map_err(raise)?;
        by_word(strings(py, self.0.iter())?, &lengths)
    }

    /// For each word, a number that it shares with just the words that a ladder joins it to.
    fn components<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        by_word(strings(py, self.0.iter())?, self.0.components())
    }
}

fn conditions(avoid: Strings, common_only: bool, no_shortcuts: bool) -> PyResult<Conditions> {
    Ok(Conditions::new().avoid(avoid.texts()?).common_only(common_only).no_shortcuts(no_shortcuts))
}

fn puzzle_words(end: Option<Word>, avoid: Strings) -> PyResult<PuzzleOptions> {
    let options = PuzzleOptions::new().avoid(avoid.texts()?);
    Ok(end.into_iter().fold(options, |options, end| options.end(end.0)))
}
