//! Dictionaries for tests to ask about.

use super::random::Sample;
use super::shapes;
use crate::graph::{Edges, Graph};
use crate::hash::Hasher;
use crate::oracle::dict::Model;
use crate::oracle::letters::Setup;
use crate::oracle::list::strings;
use crate::{Dictionary, Entry, Failure, Ladders, Words};

pub fn all_moves() -> Setup {
    Setup { add_remove: true, anagram: true, ..Setup::default() }
}

pub fn plain(words: impl IntoIterator<Item: Entry>) -> Dictionary {
    Dictionary::new(words).unwrap()
}

pub fn with_common(words: &[&str], common: &[&str]) -> Dictionary {
    Dictionary::builder().common(common).build(words).unwrap()
}

/// A dictionary that has lost its graph, so that any search panics.
pub fn unsearchable(mut dict: Dictionary) -> Dictionary {
    dict.swap_graph(&mut Graph::new(Edges::new(0)).unwrap());
    dict
}

pub fn listed(answer: Result<impl Into<Option<Words>>, Failure>) -> Vec<String> {
    answer.unwrap().into().map(strings).unwrap_or_default()
}

pub fn listing(ladders: Ladders) -> impl Iterator<Item = Vec<String>> {
    ladders.map(listed)
}

/// Rules that matter to some of the alphabets in `random.rs`.
const RULES: [&str; 20] = [
    "ab",
    "aba=b",
    "ba=",
    "b=a a",
    "B=z",
    "ñ",
    "É=é",
    "é=e e",
    "ij",
    "ji=",
    "iji=j",
    "ık",
    "ß=s s",
    "'=",
    "3",
    "का",
    "ि=",
    "각",
    "간=ᄀ ᅡ",
    "ᆨ=ᄀ",
];

/// A dictionary with random words and options, and its model.
pub fn random(seed: u64) -> (Dictionary, Model, Sample) {
    let mut sample = Sample::new(seed);
    let mut flag = |odds| sample.random.below(odds) == 0;
    let graphemes = flag(4);
    let mut setup = Setup {
        add_remove: flag(2),
        anagram: flag(2),
        match_case: flag(3),
        lowercase_only: flag(8),
        letters_only: flag(8),
        ignore_accents: flag(4),
        turkic: flag(4),
        graphemes,
        jamo: !graphemes && flag(4),
        rules: if flag(3) { RULES.into_iter().filter(|_| flag(3)).collect() } else { Vec::new() },
        ..Setup::default()
    };
    let hasher = if flag(5) { Hasher::colliding() } else { Hasher::seeded(seed) };
    if flag(4) {
        // Dense enough for cliques, and for slots that are split more than once.
        let (alphabet, letters) =
            sample.random.pick(&[("abcdefghijklmnя", 2), ("abcde", 4), ("aя", 8)]);
        let mut words =
            [shapes::all_codes(alphabet, letters), shapes::all_codes(alphabet, letters - 1)]
                .concat();
        sample.random.shuffle(&mut words);
        sample = Sample::of(seed, alphabet, &words[..150]);
    }
    let count = sample.words.len();
    [setup.banned, setup.common] =
        [sample.random.pick(&[0, 0, 3]), sample.random.pick(&[0, 5, count, 2 * count])]
            .map(|count| (0..count).map(|_| sample.word()).collect::<Vec<_>>());
    let builder = setup.builder().table_bytes(sample.random.pick(&[0, 0, 9000, usize::MAX]));
    let dict = builder.build_with(&sample.words, hasher).unwrap();
    (dict, Model::new(&sample.words, setup), sample)
}
