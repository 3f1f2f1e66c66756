use std::sync::Barrier;
use std::thread;

use super::fixtures::{self, all_moves, listed, plain, unsearchable, with_common};
use super::random::Random;
use super::{shapes, split};
use crate::Dictionary;
use crate::graph::{Edges, Graph, ScratchPool};
use crate::oracle::dict::Model;

fn spellings(dict: &Dictionary) -> Vec<&str> {
    dict.iter().collect()
}

fn compare(dict: &Dictionary, model: &Model, begin: &str, end: &str) {
    let (first, last) = (model.key(begin), model.key(end));
    let ladder = model.spell(&model.most_familiar(&first, &last), begin);
    assert_eq!(dict.ladder_length(begin, end), Ok(ladder.len()));
    assert_eq!(listed(dict.ladder(begin, end)), ladder);
    assert_eq!(listed(dict.neighbors(begin)), model.spell(&model.neighbors(&first), ""));
    let index = model.spellings.keys().position(|key| *key == first);
    assert_eq!(dict.find(begin), Ok(index));
    assert_eq!(listed(dict.letters(begin)), first);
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
    assert_eq!(dict.find("straße"), Ok(Some(4)));
    assert_eq!(listed(dict.ladder("CAFE", "CAFÉ")), ["CAFE", "café"]);
    // Folding makes this word half as long again as the limit, which is not an error.
    assert_eq!(plain(["Ⱥ".repeat(512)]).find("Ⱥ".repeat(512)), Ok(Some(0)));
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
        let dict = with_common(&words, &split(common));
        assert_eq!(listed(dict.ladder("cold", "warm")), split(ladder), "{common}");
    }
}

#[test]
fn answers_survive_the_marks_running_out() {
    let words = shapes::chain(30, "");
    let dict = plain(&words);
    dict.with_scratch(|scratch| {
        scratch.skip_to_last_marks();
        Ok(())
    })
    .unwrap();
    for (end, length) in words.iter().zip(1..) {
        assert_eq!(listed(dict.ladder(&words[0], end)), words[..length]);
    }
}

#[test]
fn words_in_different_components_are_not_searched_for() {
    let dict = unsearchable(plain(split("aa ab xx xy")));
    assert_eq!(dict.ladder_length("aa", "xx"), Ok(0));
    assert_eq!(dict.ladder_length("ac", "xx"), Ok(0));
}

#[test]
#[should_panic = "out of range"]
fn a_search_without_the_graph_is_noticed() {
    _ = unsearchable(plain(split("aa ab"))).ladder_length("aa", "ab");
}

#[test]
fn skewed_lists_are_solved() {
    for (words, length) in [
        (shapes::chain(20_000, "shared text"), 20_000),
        (shapes::cliques(10_000), 5),
        (shapes::all_codes("0123456789", 5), 6),
    ] {
        let (begin, end) = (&words[0], &words[words.len() - 1]);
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
        (all_moves().builder().build(&words[1..]).unwrap(), Model::new(&words[1..], all_moves()));
    for begin in [&words[0], &long, &long[3..], &long[1..]] {
        compare(&dict, &model, begin, &words[words.len() - 1]);
    }
}

#[test]
fn the_pool_shrinks_after_a_burst() {
    fn nest(pool: &ScratchPool, graph: &Graph, queries: usize) {
        if queries > 0 {
            pool.with(graph, |_| {
                nest(pool, graph, queries - 1);
                Ok(())
            })
            .unwrap();
        }
    }
    for (words, queries, kept) in [(1000, 12, 12), (1000, 70, 64), (1_000_000, 12, 2)] {
        let graph = Graph::new(Edges::new(words)).unwrap();
        let pool = ScratchPool::new(&graph).unwrap();
        nest(&pool, &graph, queries);
        assert_eq!(pool.spares(), kept);
    }
}
