use super::fixtures::{self, listed, plain};
use super::shapes;
use crate::Dictionary;
use crate::oracle::list::strings;

fn hint(dict: &Dictionary, played: &[String], end: &str) -> Option<(Vec<String>, usize)> {
    dict.hint(played, end).unwrap().map(|(ladder, kept)| (strings(ladder), kept))
}

#[test]
fn hints_match_the_oracle() {
    let (mut onward, mut back) = (0, 0);
    for seed in 5000..5200 {
        let (dict, model, mut sample) = fixtures::random(seed);
        for _ in 0..6 {
            let (mut played, end) = (vec![sample.word()], sample.word());
            for _ in 0..sample.random.below(7) {
                let moves = listed(dict.neighbors(played.last().unwrap()));
                let is_legal = !moves.is_empty() && sample.random.below(10) > 0;
                played.push(if is_legal { sample.random.pick(&moves) } else { sample.word() });
            }
            let found = hint(&dict, &played, &end);
            assert_eq!(found, model.hint(&played, &end), "seed {seed}");
            onward += usize::from(found.as_ref().is_some_and(|hint| hint.1 == played.len()));
            back += usize::from(found.is_some_and(|hint| hint.1 < played.len()));
        }
    }
    assert!(onward > 100 && back > 50, "{onward}, {back}");
}

#[test]
fn a_very_long_game_goes_on_from_its_last_word() {
    let words = shapes::chain(100_000, "");
    let (ladder, kept) = hint(&plain(&words), &words[..50_000], &words[99_999]).unwrap();
    assert_eq!((&ladder[..], kept), (&words[49_999..], 50_000));
}
