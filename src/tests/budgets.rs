use super::fixtures::{listed, listing, plain, unsearchable};
use super::random::Random;
use super::shapes;
use crate::hash::Hasher;
use crate::oracle::dict::Model;
use crate::oracle::letters::Setup;
use crate::{Conditions, Dictionary, Error, PuzzleOptions};

/// The answer to one of the three calls that have a budget, or `None` if it gave up.
fn ask(dict: &Dictionary, call: usize) -> Option<Vec<String>> {
    let (begin, end) = (dict.get(0).unwrap(), dict.get(dict.len() - 1).unwrap());
    let answer = match call {
        0 => dict.longest(0).map(|words| listed(Ok(words))),
        1 => {
            dict.puzzle(&PuzzleOptions::new().length(4).unique(true)).map(|words| listed(Ok(words)))
        }
        _ => dict
            .ladders_of_length(begin, end, 5, &Conditions::new().max_ladders(30))
            .map(|ladders| listing(ladders).flatten().collect()),
    };
    answer.map_err(|failure| assert_eq!(failure.error(), Error::GaveUp)).ok()
}

#[test]
fn no_answer_or_count_of_steps_depends_on_the_hash_or_the_order() {
    for seed in 0..60 {
        let mut random = Random(seed);
        let alphabet = &"abcdefghijklmnopqrst"[..random.pick(&[4, 10, 12, 20])];
        let mut words = shapes::all_codes(alphabet, random.pick(&[2, 3]));
        random.shuffle(&mut words);
        words.truncate(random.pick(&[40, 100, 400]));
        let builder = Dictionary::builder().anagram(seed % 3 == 0).add_remove(seed % 4 == 0);
        for call in 0..3 {
            let mut answer = |steps, hasher| {
                random.shuffle(&mut words);
                ask(&builder.clone().max_steps(steps).build_with(&words, hasher).unwrap(), call)
            };
            let unbounded = answer(0, Hasher::new());
            let (mut too_few, mut enough) = (0, 1 << 24);
            while enough - too_few > 1 {
                let steps = (too_few + enough) / 2;
                *(if answer(steps, Hasher::new()).is_some() {
                    &mut enough
                } else {
                    &mut too_few
                }) = steps;
            }
            for hasher in (0..6).map(Hasher::seeded).chain([Hasher::colliding()]) {
                assert_eq!(answer(enough, hasher), unbounded, "seed {seed}, call {call}");
                assert!(
                    too_few == 0 || answer(too_few, hasher).is_none(),
                    "seed {seed}, call {call}"
                );
            }
        }
    }
}

#[test]
fn a_budget_stops_each_long_call() {
    let words = shapes::all_codes("0123456789", 4);
    let dict = Dictionary::builder().max_steps(1000).build(&words).unwrap();
    assert_eq!([ask(&dict, 0), ask(&dict, 1), ask(&dict, 2)], [None, None, None]);
    assert_eq!(dict.ladder_length("0000", "9999"), Ok(5));
    // Enough for the sweeps before the floods, and not for the floods.
    let dict = Dictionary::builder().max_steps(5_000_000).build(&words).unwrap();
    assert_eq!(ask(&dict, 0), None);
    // One sweep a word would take over a billion.
    let dict = Dictionary::builder().max_steps(20_000_000).build(&words).unwrap();
    assert_eq!(ask(&dict, 0).unwrap().len(), 5);
}

#[test]
fn floods_find_the_longest_ladder_of_a_nearly_regular_list() {
    for seed in 0..6 {
        let mut words = shapes::all_codes(["abc", "abcdefghijkl"][seed % 2], [6, 3][seed % 2]);
        Random(seed as u64).shuffle(&mut words);
        words.truncate([400, 330][seed % 2]);
        let longest = listed(plain(&words).longest(0));
        assert_eq!(longest.len(), Model::new(&words, Setup::default()).longest(0), "seed {seed}");
    }
}

#[test]
fn tables_of_any_size_agree_with_the_search() {
    let mut sparse = shapes::all_codes("abcdefghijkl", 4);
    Random(1).shuffle(&mut sparse);
    sparse.truncate(900);
    for words in [shapes::chain(700, ""), shapes::all_codes("0123456789", 3), sparse] {
        let (searched, mut random) = (plain(&words[20..]), Random(2));
        for bytes in [1, 50_000, 130_000, usize::MAX] {
            let tabled = Dictionary::builder().table_bytes(bytes).build(&words[20..]).unwrap();
            for _ in 0..1000 {
                let (begin, end) = (random.pick(&words), random.pick(&words));
                assert_eq!(
                    tabled.ladder_length(&begin, &end),
                    searched.ladder_length(&begin, &end)
                );
            }
            if bytes == usize::MAX {
                let (tabled, end) = (unsearchable(tabled), &listed(searched.longest(0))[0]);
                for begin in &words {
                    assert_eq!(
                        tabled.ladder_length(begin, end),
                        searched.ladder_length(begin, end)
                    );
                }
            }
        }
    }
}
