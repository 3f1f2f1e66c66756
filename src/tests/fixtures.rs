//! Dictionaries for tests to ask about.

use super::random::Sample;
use super::shapes;
use crate::dict::{Dict, DictOptions, Rules};
use crate::error::Result;
use crate::hash::Hasher;
use crate::list::Words;
use crate::moves::Moves;
use crate::oracle::dict::Model;
use crate::oracle::list::strings;
use crate::report::Report;

pub const ALL_MOVES: Rules = Rules {
    match_case: false,
    lowercase_only: false,
    letters_only: false,
    moves: Moves { add_remove: true, anagram: true },
};

pub fn dict<E: AsRef<[u8]>>(words: &[E], common: &[E], rules: Rules) -> Dict {
    let options = DictOptions { banned: &[], common, rules, hasher: Hasher::new() };
    Dict::new(words, &options, &mut Report::new()).unwrap()
}

pub fn plain(words: &[impl AsRef<[u8]>]) -> Dict {
    dict(words, &[], Rules::default())
}

pub fn listed(answer: Result<Option<Words>>) -> Vec<String> {
    answer.unwrap().map(strings).unwrap_or_default()
}

/// A dictionary with random words and options, and its model.
pub fn random(seed: u64) -> (Dict, Model, Sample) {
    let mut sample = Sample::new(seed);
    let mut flag = |odds| sample.random.below(odds) == 0;
    let moves = Moves { add_remove: flag(2), anagram: flag(2) };
    let rules =
        Rules { match_case: flag(3), lowercase_only: flag(8), letters_only: flag(8), moves };
    let hasher = if flag(5) { Hasher::colliding() } else { Hasher::new() };
    if flag(4) {
        // Dense enough for hubs, and for slots that are split more than once.
        let (alphabet, letters) =
            sample.random.pick(&[("abcdefghijklmnя", 2), ("abcde", 4), ("aя", 8)]);
        let mut words =
            [shapes::all_codes(alphabet, letters), shapes::all_codes(alphabet, letters - 1)]
                .concat();
        sample.random.shuffle(&mut words);
        sample = Sample::of(seed, alphabet, &words[..150]);
    }
    let count = sample.words.len();
    let [banned, common] =
        [sample.random.pick(&[0, 0, 3]), sample.random.pick(&[0, 5, count, 2 * count])]
            .map(|count| (0..count).map(|_| sample.word()).collect::<Vec<_>>());
    let options = DictOptions { banned: &banned, common: &common, rules, hasher };
    let dict = Dict::new(&sample.words, &options, &mut Report::new()).unwrap();
    (dict, Model::new(&sample.words, &banned, &common, rules), sample)
}
