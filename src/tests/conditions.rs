use super::fixtures::{self, listed, listing, plain};
use super::{shapes, split};
use crate::oracle::game::Limits;
use crate::{Conditions, Error};

#[test]
fn ladders_under_conditions_match_the_oracle() {
    let (mut detours, mut exact) = (0, 0);
    for seed in 4000..4200 {
        let (dict, model, mut sample) = fixtures::random(seed);
        for _ in 0..4 {
            let (begin, end) = (sample.word(), sample.word());
            let (first, last) = (model.key(&begin), model.key(&end));
            let shortest = listed(dict.ladder(&begin, &end));
            let mut avoid = Vec::from_iter((0..sample.random.below(4)).map(|_| sample.word()));
            avoid.extend(shortest.iter().filter(|_| sample.random.below(3) == 0).cloned());
            let [common_only, familiar_first, no_shortcuts] =
                [3, 2, 2].map(|odds| sample.random.below(odds) == 0);
            let mut limits = Limits { avoid, common_only, familiar_first, no_shortcuts };
            let expected = model.spell(&model.ladder_with(&first, &last, &limits), &begin);
            let found = dict.ladder_with(&begin, &end, &limits.conditions());
            assert_eq!(listed(found), expected, "seed {seed}");
            detours += usize::from(expected.len() > shortest.len());

            limits.familiar_first = false;
            let length = (shortest.len() + sample.random.below(4)).saturating_sub(1).max(1);
            let most = sample.random.pick(&[1, 20]);
            let expected = model.of_length(&[first], (&last, length), &limits, most);
            let conditions = limits.conditions().max_ladders(most as u32);
            let found = dict.ladders_of_length(&begin, &end, length as u32, &conditions).unwrap();
            assert_eq!(found.total(), expected.len() as u64, "seed {seed}");
            assert!(listing(found).eq(expected.iter().map(|keys| model.spell(keys, &begin))));
            exact += usize::from(expected.len() > 1 && length > shortest.len());
        }
    }
    assert!(detours > 10 && exact > 15, "{detours}, {exact}");
}

#[test]
fn the_ends_of_a_ladder_may_be_avoided_words() {
    let dict = plain(split("bat cat bot cot"));
    assert_eq!(listed(dict.ladder("cat", "bot")), split("cat bat bot"));
    let played = Conditions::new().avoid(["BAT", "cat", "bot"]);
    assert_eq!(listed(dict.ladder_with("cat", "bot", &played)), split("cat cot bot"));
}

#[test]
fn bad_conditions_outrank_an_empty_word() {
    let dict = plain(["a"]);
    let failure = |length, conditions| {
        let failure = dict.ladders_of_length("", "a", length, &conditions).unwrap_err();
        (failure.error(), failure.position())
    };
    assert_eq!(failure(0, Conditions::new()), (Error::Argument, 0));
    assert_eq!(failure(1, Conditions::new().familiar_first(true)), (Error::Argument, 0));
    assert_eq!(failure(1, Conditions::new().max_ladders(1_000_001)), (Error::Limit, 0));
    assert_eq!(failure(1, Conditions::new().avoid([b"a", b"\xFF"])), (Error::Encoding, 2));
}

#[test]
fn a_million_ladders_fit_the_default_budget() {
    let dict = plain(shapes::all_codes("0123456789", 3));
    let ladders =
        dict.ladders_of_length("000", "999", 9, &Conditions::new().max_ladders(1_000_000));
    assert_eq!(ladders.unwrap().total(), 1_000_000);
}
