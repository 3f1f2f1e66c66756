use std::sync::Barrier;
use std::thread;

use super::fixtures::{self, ALL_MOVES, dict, listed, plain};
use super::random::Random;
use super::{shapes, split};
use crate::dict::{Dict, Rules};
use crate::oracle::dict::Model;

fn spellings(dict: &Dict) -> Vec<&str> {
    dict.lexicon.ids().map(|id| dict.lexicon.spelling(id)).collect()
}

fn compare(dict: &Dict, model: &Model, begin: &str, end: &str) {
    let (first, last) = (model.key(begin), model.key(end));
    let ladder = model.spell(&model.most_familiar(&first, &last), begin);
    assert_eq!(dict.ladder_length(begin.as_bytes(), end.as_bytes()), Ok(ladder.len()));
    assert_eq!(listed(dict.ladder(begin.as_bytes(), end.as_bytes())), ladder);
    assert_eq!(listed(dict.neighbors(begin.as_bytes())), model.spell(&model.neighbors(&first), ""));
    let index = model.spellings.keys().position(|key| *key == first);
    assert_eq!(dict.find(begin.as_bytes()), Ok(index.map(|index| index as u32)));
}

#[test]
fn random_dictionaries_match_the_oracle() {
    for seed in 0..300 {
        let (dict, model, mut sample) = fixtures::random(seed);
        assert_eq!(spellings(&dict), Vec::from_iter(model.spellings.values()), "seed {seed}");
        for _ in 0..12 {
            compare(&dict, &model, &sample.word(), &sample.word());
        }
    }
}

#[test]
fn threads_share_a_dictionary() {
    for seed in 0..10 {
        let (dict, model, mut sample) = fixtures::random(seed);
        let words: Vec<String> = (0..30).map(|_| sample.word()).collect();
        let all_inside = Barrier::new(4);
        thread::scope(|scope| {
            for offset in 0..4 {
                let (dict, model, words, all_inside) = (&dict, &model, &words, &all_inside);
                scope.spawn(move || {
                    // This would never return if one query waited for another's scratch.
                    dict.with_scratch(|_| Ok(all_inside.wait())).unwrap();
                    for (begin, end) in words.iter().zip(&words[offset..]) {
                        compare(dict, model, begin, end);
                    }
                });
            }
        });
    }
}

#[test]
fn spellings_are_merged_by_simple_folding() {
    let words = split("Cord cord CORD ROME Rome STRAẞE strasse ΟΔΟΣ οδος cafe\u{301} Ⱥ");
    let dict = plain(&words);
    assert_eq!(spellings(&dict), split("café cord Rome strasse STRAẞE οδος Ⱥ"));
    assert_eq!(dict.find("straße".as_bytes()), Ok(Some(4)));
    assert_eq!(listed(dict.ladder("CAFE".as_bytes(), "CAFÉ".as_bytes())), ["CAFE", "café"]);
    // Folding makes this word half as long again as the limit, which is not an error.
    assert_eq!(plain(&["Ⱥ".repeat(512)]).find("Ⱥ".repeat(512).as_bytes()), Ok(Some(0)));
}

#[test]
fn familiarity_ranks_by_count_then_position_then_order() {
    let words = split("cold cord card ward warm word worm");
    for (common, ladder) in [
        ("", "cold cord card ward warm"),
        ("worm word", "cold cord word worm warm"),
        ("worm x x x x card ward", "cold cord card ward warm"),
        ("ward word worm card word", "cold cord word ward warm"),
    ] {
        let dict = dict(&words, &split(common), Rules::default());
        assert_eq!(listed(dict.ladder(b"cold", b"warm")), split(ladder), "{common}");
    }
}

#[test]
fn answers_survive_the_marks_running_out() {
    let words = shapes::chain(30, "");
    let dict = plain(&words);
    dict.with_scratch(|scratch| {
        scratch.from_begin.skip_to_last_marks();
        scratch.from_end.skip_to_last_marks();
        Ok(())
    })
    .unwrap();
    for (end, length) in words.iter().zip(1..) {
        assert_eq!(listed(dict.ladder(words[0].as_bytes(), end.as_bytes())), words[..length]);
    }
}

#[test]
fn words_in_different_components_are_not_searched_for() {
    let dict = plain(&split("aa ab xx xy"));
    assert_eq!(dict.ladder_length(b"aa", b"ab"), Ok(2));
    let reached = || dict.with_scratch(|scratch| Ok(scratch.from_end.reached().to_vec()));
    let before = reached();
    assert_eq!(dict.ladder_length(b"aa", b"xx"), Ok(0));
    assert_eq!(dict.ladder_length(b"ac", b"xx"), Ok(0));
    assert_eq!(reached(), before);
}

#[test]
fn skewed_lists_are_solved() {
    for (words, length) in [
        (shapes::chain(20_000, "shared text"), 20_000),
        (shapes::cliques(10_000), 5),
        (shapes::all_codes("0123456789", 5), 6),
    ] {
        let (begin, end) = (words[0].as_bytes(), words[words.len() - 1].as_bytes());
        assert_eq!(listed(plain(&words).ladder(begin, end)).len(), length);
        assert_eq!(plain(&words[1..]).ladder_length(begin, end), Ok(length));
    }
}

#[test]
fn extra_moves_work_on_words_at_the_limit() {
    let mut random = Random(3);
    let long: String = (0..1024).map(|_| random.pick(&['a', 'b', 'c'])).collect();
    let mut words: Vec<String> = (1000..=1024).map(|letters| long[..letters].to_string()).collect();
    words.extend(
        (0..60).map(|_| random.below(1024)).map(|at| [&long[..at], &long[at + 1..]].concat()),
    );
    words.push(long.chars().rev().collect());
    let (dict, model) =
        (dict(&words[1..], &[], ALL_MOVES), Model::new(&words[1..], &[], &[], ALL_MOVES));
    for begin in [&words[0], &long, &long[3..], &long[1..]] {
        compare(&dict, &model, begin, &words[words.len() - 1]);
    }
}
