use super::fixtures::{self, all_moves, listed, listing, plain, with_common};
use super::random::Random;
use super::split;
use crate::game::ranking::{Rankable, Ranking};
use crate::letters::key;
use crate::oracle::dict::Model;
use crate::oracle::game::{Puzzle, rank};
use crate::oracle::letters::Setup;
use crate::{Dictionary, Error, PuzzleOptions, Verdict};

fn puzzle(dict: &Dictionary, options: &PuzzleOptions) -> Result<Vec<String>, Error> {
    dict.puzzle(options).map(|words| listed(Ok(words))).map_err(|failure| failure.error())
}

#[test]
fn listing_and_judging_match_the_oracle() {
    for seed in 1000..1200 {
        let (dict, model, mut sample) = fixtures::random(seed);
        for _ in 0..4 {
            let (begin, end) = (sample.word(), sample.word());
            let expected: Vec<_> = model
                .ladders(&model.key(&begin), &model.key(&end))
                .iter()
                .map(|keys| model.spell(keys, &begin))
                .collect();
            let ladders = dict.all_ladders(&begin, &end).unwrap();
            let length = expected.first().map_or(0, Vec::len);
            assert_eq!((ladders.total(), ladders.length()), (expected.len() as u64, length));
            assert_eq!(Vec::from_iter(listing(ladders)), expected, "seed {seed}");

            let mut played = expected.last().cloned().unwrap_or_default();
            for _ in 0..4 {
                let [begin, end] = [&begin, &end].map(|word| {
                    sample.random.pick(&[Some(&word[..]), Some(&word[..]), None, Some("")])
                });
                let verdict = dict.check(&played, begin, end);
                assert_eq!(verdict, Ok(model.check(begin, end, &played)), "seed {seed}");
                let choices =
                    [sample.word(), played.iter().nth_back(1).cloned().unwrap_or_default()];
                played.insert(
                    played.len() - sample.random.below(played.len() + 1) / 2,
                    sample.random.pick(&choices),
                );
            }
        }
    }
}

#[test]
fn analysis_matches_the_oracle() {
    for seed in 2000..2200 {
        let (dict, model, mut sample) = fixtures::random(seed);
        let (keys, end) = (model.words_of(0), sample.word());
        let expected = keys.iter().map(|key| model.length(key, &model.key(&end)) as u32);
        assert_eq!(dict.lengths_to(&end), Ok(expected.collect()));

        let mut first_words = Vec::new();
        for (key, &component) in keys.iter().zip(dict.components()) {
            if first_words.iter().all(|first| model.length(key, first) == 0) {
                first_words.push(key.clone());
            }
            assert_ne!(model.length(key, &first_words[component as usize]), 0, "seed {seed}");
        }

        for letters in [0, model.key(&end).len(), 2000] {
            let ends = model.words_of(letters);
            let ladder: Vec<_> =
                listed(dict.longest(letters as u32)).iter().map(|word| model.key(word)).collect();
            assert_eq!(ladder.len(), model.longest(letters), "seed {seed}");
            if let (Some(first), Some(last)) = (ladder.first(), ladder.last()) {
                assert!(ends.contains(first) && ends.contains(last), "seed {seed}");
                assert_eq!(ladder, model.most_familiar(first, last), "seed {seed}");
            }
        }
    }
}

#[test]
fn puzzles_match_the_oracle() {
    let (mut made, mut impossible, mut gave_up) = (0, 0, 0);
    for seed in 3000..3200 {
        let (dict, model, mut sample) = fixtures::random(seed);
        for _ in 0..6 {
            let words: Vec<String> = (0..5).map(|_| sample.word()).collect();
            let random = &mut sample.random;
            let letters = random.pick(&[0, model.key(&words[0]).len() as u32]);
            let longest = listed(dict.longest(letters)).len() as u32;
            let options = Puzzle {
                end: random.pick(&[None, None, None, Some(words[0].clone())]),
                avoid: words[..random.pick(&[0, 5])].to_vec(),
                seed: random.0,
                letters,
                length: random.pick(&[1, 2, 3, 4, 5, longest.max(1), longest + 1]),
                max_tries: random.pick(&[2, 20, 10_000]),
                unique: random.below(2) == 0,
                differences: random.pick(&[0, 0, 0, 2, 3]),
            };
            let outcome = puzzle(&dict, &options.options());
            assert_eq!(outcome, model.puzzle(&options, &[]), "seed {seed}");
            made += usize::from(outcome.as_ref().is_ok_and(|words| !words.is_empty()));
            impossible += usize::from(outcome == Ok(Vec::new()));
            gave_up += usize::from(outcome == Err(Error::GaveUp));
        }
    }
    assert!(made > 100 && impossible > 100 && gave_up > 50, "{made}, {impossible}, {gave_up}");
}

#[test]
fn series_match_the_oracle() {
    let (mut whole, mut short) = (0, 0);
    for seed in 4000..4150 {
        let (dict, model, mut sample) = fixtures::random(seed);
        let mut common = model.words_of(0);
        common.retain(|key| model.position(key).is_some());
        common.sort_by_key(|key| model.position(key));
        assert_eq!(listed(dict.common()), model.spell(&common, ""));

        let (word, random) = (sample.word(), &mut sample.random);
        let (count, gap) = (random.pick(&[1, 4, 12]), random.pick(&[0, 1, 3, u32::MAX]));
        let options = Puzzle {
            end: random.pick(&[None, None, Some(word.clone())]),
            avoid: random.pick(&[vec![], vec![word]]),
            seed: random.0,
            length: random.pick(&[2, 3, 4]),
            max_tries: random.pick(&[3, 10_000, 10_000]),
            unique: random.below(2) == 0,
            ..Puzzle::default()
        };
        let series =
            dict.puzzles(count, gap, &options.options()).map_err(|failure| failure.error());
        if let Ok(series) = &series {
            assert_eq!(series.warning().is_some(), series.total() < u64::from(count));
            whole += usize::from(series.total() == u64::from(count));
            short += usize::from((1..u64::from(count)).contains(&series.total()));
        }
        let expected = model.series(u64::from(count), gap as usize, &options);
        assert_eq!(series.map(|series| listing(series).collect()), expected, "seed {seed}");
    }
    assert!(whole > 20 && short > 5, "{whole}, {short}");
}

#[test]
fn a_ranking_in_widening_ranges_is_a_sort_by_rank() {
    for count in [0, 1, 64, 65, 2049, 70_000] {
        // Each spelling comes twice, so that word order has ties to settle.
        let spelling = |word: u32| (word / 2).to_string();
        let (mut words, mut ranking) = (Rankable::default(), Ranking::new(count.into()));
        for word in (0..count).rev() {
            words.push(key::fingerprint(spelling(word).as_bytes()), word).unwrap();
        }
        let is_wanted = |word: u32| !word.is_multiple_of(7);
        let mut expected = Vec::from_iter((0..count).filter(|&word| is_wanted(word)));
        expected.sort_by_cached_key(|&word| rank(&spelling(word), count.into()));
        assert!(std::iter::from_fn(|| ranking.next(&words, &is_wanted).unwrap()).eq(expected));
    }
}

/// Whole puzzles are pinned in `tests/c/games.c`, which also runs on other platforms.
#[test]
fn the_oracle_s_rank_is_pinned() {
    assert_eq!(rank("cold", 1), 0x5D51_4615_E82B_FB3B);
    assert_eq!(rank("한글", u64::MAX), 0xE15E_F78D_32BC_9AE8);
}

#[test]
fn any_sound_ladder_passes_and_nothing_else_does() {
    let dict = plain(split("cold cord card ward warm word worm cat cot dot dog"));
    for (begin, end, ladder, verdict) in [
        ("cold", "warm", "cold cord card ward warm", (Verdict::Ok, 5)),
        ("cold", "warm", "cold cord word worm warm", (Verdict::Ok, 5)),
        ("cat", "dog", "cat cot dog", (Verdict::NotAMove, 2)),
        ("cat", "dog", "", (Verdict::Unfinished, 0)),
        ("cat", "dog", "dog", (Verdict::WrongStart, 0)),
        ("cat", "dog", "cat cot", (Verdict::Unfinished, 2)),
        ("cat", "dog", "dog dot cot cat", (Verdict::WrongStart, 0)),
        ("cat", "dog", "cat cot cog dog", (Verdict::NotAWord, 2)),
        ("cat", "dog", "cat cot CAT", (Verdict::Repeated, 2)),
    ] {
        assert_eq!(dict.check(split(ladder), Some(begin), Some(end)), Ok(verdict), "{ladder}");
    }
    assert_eq!(dict.check([""], None, None), Ok((Verdict::NotAMove, 0)));
    assert_eq!(
        dict.check([&b"cat"[..], b"warm", b"\xFF"], None, None).map_err(|failure| failure.error()),
        Err(Error::Encoding)
    );
}

#[test]
fn par_cannot_be_beaten_with_uncommon_words() {
    let words = split("rod rot not now cow cod");
    let others = ["rot", "not", "now", "cod"].map(String::from);
    for subset in 1..64 {
        let common: Vec<&str> = words
            .iter()
            .enumerate()
            .filter(|(bit, _)| subset >> bit & 1 == 1)
            .map(|(_, word)| *word)
            .collect();
        let dict = with_common(&words, &common);
        for length in 3..7 {
            let made =
                puzzle(&dict, &PuzzleOptions::new().end("cow").avoid(&others).length(length))
                    .unwrap();
            let is_possible = length == 3 && common.contains(&"rod") && common.contains(&"cod");
            assert_eq!(made, split(if is_possible { "rod cod cow" } else { "" }), "{common:?}");
        }
    }
}

#[test]
fn listing_is_lazy_and_counting_saturates() {
    for (diamonds, count) in [(63, 1 << 63), (70, u64::MAX)] {
        let word = |done, tip| format!("{:a<1$}", "bb".repeat(done) + tip, 2 * diamonds);
        let words: Vec<String> =
            (0..diamonds).flat_map(|done| ["ab", "ba", "bb"].map(|tip| word(done, tip))).collect();
        let (begin, end) = (word(0, ""), word(diamonds, ""));
        let ladders = plain(&words).all_ladders(begin, end).unwrap();
        assert_eq!(ladders.total(), count);
        let first: Vec<_> = listing(ladders).take(100).collect();
        assert!(first.len() == 100 && first.is_sorted_by(|a, b| a < b));
    }
}

#[test]
fn a_big_class_of_anagrams_is_one_group() {
    let words = "abcdefgh".chars().fold(vec![String::new()], |words, letter| {
        words
            .iter()
            .flat_map(|word| {
                (0..=word.len()).map(move |at| format!("{}{letter}{}", &word[..at], &word[at..]))
            })
            .collect()
    });
    let dict = all_moves().builder().build(&words).unwrap();
    assert_eq!(listed(dict.neighbors("abcdefgh")).len(), 40_319);
    assert_eq!(listed(dict.ladder("abcdefg", "hgfedcba")), split("abcdefg abcdefgh hgfedcba"));
    assert_eq!(listed(dict.longest(0)).len(), 2);
    assert_eq!(puzzle(&dict, &PuzzleOptions::new().length(3).max_tries(u32::MAX)), Ok(Vec::new()));
}

#[test]
fn the_longest_ladder_through_cliques_alone_matches_the_oracle() {
    for seed in 0..40 {
        // Rows and columns of nine words of their own, joined at random crossings.
        let mut random = Random(seed);
        let mut own = ('一'..).take(54).collect::<Vec<_>>();
        random.shuffle(&mut own);
        let mut words = Vec::new();
        for (line, own) in ['a', 'b', '龠'].into_iter().zip(own.chunks(18)) {
            words.extend(own[..9].iter().map(|letter| format!("{line}{letter}")));
            words.extend(own[9..].iter().map(|letter| format!("{letter}{line}")));
            let crossings = ['a', 'b', '龠'].into_iter().filter(|_| random.below(2) == 0);
            words.extend(crossings.map(|column| format!("{line}{column}")));
        }
        let model = Model::new(&words, Setup::default());
        assert_eq!(listed(plain(&words).longest(0)).len(), model.longest(0), "seed {seed}");
    }
}
