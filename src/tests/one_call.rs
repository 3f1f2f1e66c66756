use super::random::{Random, Sample};
use super::{shapes, split};
use crate::one_call::candidates::Candidates;
use crate::one_call::{Abandoned, chains, few, planes};
use crate::oracle::one_call::{check_one_call, planes_at_every_width};
use crate::signature::Signature;
use crate::{Error, ladder_length};

fn checked(begin: &str, end: &str, words: &[impl AsRef<[u8]>]) -> Result<usize, Error> {
    check_one_call(begin.as_bytes(), end.as_bytes(), words)
}

#[test]
fn faults_of_other_solvers() {
    for (begin, end, words, length) in [
        ("hbo", "qbx", "abo hco hbw ado abq hcd hcj hww qbq qby qbz qbx qbw", 4),
        ("a", "z", "b", 0),
        ("hog", "cog", "cog", 2),
        ("boo", "zap", "zoo zop zap", 4),
        ("hit", "ho", "hot ho", 0),
        ("a*", "*b", "*b", 0),
        ("hit", "hit", "hit", 1),
        ("hit", "hit", "hot", 0),
        ("Hit", "hot", "hot", 0),
    ] {
        assert_eq!(checked(begin, end, &split(words)), Ok(length), "{begin} to {end}");
    }
}

#[test]
fn a_letter_is_one_letter_however_it_was_typed() {
    assert_eq!(checked("cafe", "café", &["cafe\u{301}"]), Ok(2));
    assert_eq!(checked("\u{1112}\u{1161}\u{11AB}글", "한국", &["한국"]), Ok(2));
    // The Kelvin sign is an ASCII letter in NFC.
    assert_eq!(checked("cafe\u{301}", "safe\u{301}", &["safé"]), Ok(2));
    assert_eq!(checked("Fit", "Kin", &["\u{212A}it", "Kin"]), Ok(3));
}

#[test]
fn the_first_bad_word_decides_the_error() {
    let long = [0xFF; 1025];
    assert_eq!(checked("a", "b", &[&b"b"[..], b"caf\xE9", &long]), Err(Error::Encoding));
    assert_eq!(checked("a", "bb", &[&b"b"[..], &long, b"caf\xE9"]), Err(Error::Limit));
    assert_eq!(checked("a", "b", &["a".repeat(1025)]), Err(Error::Limit));
    // 1,023 bytes as passed, and twice that in NFC.
    assert_eq!(checked("a", "b", &["\u{958}".repeat(341)]), Err(Error::Limit));
    assert_eq!(checked(&"a".repeat(1025), "a", &["a"]), Err(Error::Limit));
    assert_eq!(checked(&"a".repeat(1025), "", &["a"]), Ok(0));
}

#[test]
fn random_lists_match_the_oracle() {
    let mut long_ladders = 0;
    for seed in 0..600 {
        let mut sample = Sample::new(seed);
        for _ in 0..4 {
            let length = checked(&sample.word(), &sample.word(), &sample.words).unwrap();
            long_ladders += usize::from(length > 4);
        }
    }
    assert!(long_ladders > 200, "only {long_ladders} cases were hard");
}

#[test]
fn wide_levels_match_the_oracle() {
    let mut random = Random(2);
    for (alphabet, letters) in [("abcdefgh", 4), ("aябé", 5), ("abc", 8), ("aя한", 7), ("ab", 12)]
    {
        let mut words = shapes::all_codes(alphabet, letters);
        random.shuffle(&mut words);
        words.truncate(words.len() / 4);
        for _ in 0..5 {
            checked(&random.pick(&words), &random.pick(&words), &words).unwrap();
        }
    }
}

#[test]
fn words_at_the_limit_match_the_oracle() {
    let words = shapes::longest_words();
    assert_eq!(checked(&words[500], &words[560], &words[480..600]), Ok(61));
    assert_eq!(ladder_length(&words[0], &words[1024], &words), Ok(1025));
}

#[test]
fn skewed_lists_fall_back_to_the_dictionary_s_index() {
    for (words, length) in [
        (shapes::chain(20_000, ""), 20_000),
        (shapes::chain(20_000, "shared text"), 20_000),
        (shapes::cliques(10_000), 5),
    ] {
        let (begin, end) = (&words[0], &words[words.len() - 1]);
        let candidates = Candidates::read(begin, end, &words).unwrap().unwrap();
        let budget = chains::budget(&candidates);
        assert_eq!(chains::ladder_length(&candidates, budget), Err(Abandoned::OverBudget));
        assert_eq!(ladder_length(begin, end, &words), Ok(length));
    }
}

#[test]
fn short_lists_match_the_oracle_at_every_size() {
    let (mut random, mut long_ladders) = (Random(3), 0);
    for count in 1..=258 {
        let (alphabet, letters) = random.pick(&[("abcdefghijk", 3), ("aбв\u{1}é", 4), ("ab", 8)]);
        let mut words = shapes::all_codes(alphabet, letters);
        random.shuffle(&mut words);
        let begin = random.pick(&words);
        words.truncate(count);
        long_ladders += usize::from(checked(&begin, words.last().unwrap(), &words).unwrap() > 4);
    }
    assert!(long_ladders > 50, "only {long_ladders} cases were hard");
}

#[test]
fn the_last_word_is_found_at_any_place_among_words_with_its_signature() {
    // The first and ninth letters share a lane, so swapping them keeps the signature.
    let (end, twin, other) = ("a-------b", "b-------a", "x-------y");
    let mut random = Random(6);
    for place in 0..100 {
        let mut words = [0; 100].map(|_| if random.below(40) == 0 { twin } else { other });
        assert!(Candidates::read(other, end, &words).unwrap().is_none());
        words[place] = end;
        assert_eq!(Candidates::read(other, end, &words).unwrap().unwrap().end, place as u32);
    }
}

#[test]
fn the_room_left_after_a_short_list_holds_no_words() {
    let [cat, cot, cog, dog] =
        [b"cat", b"cot", b"cog", b"dog"].map(|word| Signature::of_ascii(word).unwrap());
    for listed in 2..12 {
        // The only ladder needs `cot`, which fills the room that is left.
        let mut room = [cot; 12];
        room[..listed].fill(dog);
        room[0] = cog;
        let rows = room.as_chunks::<{ few::WIDE }>().0;
        assert_eq!(few::at_any_width(rows, listed, cat, dog), 0);
        assert_eq!(few::at_any_width(rows, listed + 1, cat, dog), 4);
    }
}

#[test]
fn planes_match_the_oracle_at_every_length_and_fill() {
    let mut random = Random(4);
    // In the second, letters differ only in their high bits.
    for alphabet in ["abcdefghijklmnopqrstuvwx", "aA!bB\"cC#dD$eE%fF&gG'hH("] {
        for (letters, size) in (1..).zip([24, 24, 14, 7, 5, 4, 3, 3]) {
            let mut codes = shapes::all_codes(&alphabet[..size], letters);
            random.shuffle(&mut codes);
            // With `begin`, these end on either side of a block, a row and a chunk.
            for count in [255, 256, 1022, 1023, 1024] {
                let words = Vec::from_iter(codes.iter().cycle().take(count));
                let begin = words[0];
                let end = words.iter().rfind(|&&word| word != begin).unwrap();
                let length = checked(begin, end, &words).unwrap();
                let read = Candidates::read(begin, end, &words).unwrap().unwrap();
                assert_eq!(planes_at_every_width(&read), [(); 3].map(|()| Ok(length)));
            }
        }
    }
}

#[test]
fn planes_follow_a_ladder_through_every_chunk() {
    let ladder = ["aaaaa", "baaaa", "bbaaa", "bbbaa", "bbbba", "bbbbb", "cbbbb", "ccbbb", "cccbb"];
    let mut words = shapes::all_codes("tuvwxyz", 5);
    words.truncate(planes::MOST_WORDS - 1);
    words[..ladder.len()].clone_from_slice(&ladder.map(String::from));
    let mut random = Random(5);
    for _ in 0..8 {
        random.shuffle(&mut words);
        let read = Candidates::read("aaaaa", "cccbb", &words).unwrap().unwrap();
        assert_eq!(planes_at_every_width(&read), [Ok(9), Ok(9), Ok(9)]);
    }
}

#[test]
fn one_odd_word_among_many_of_one_size_is_read_rightly() {
    for [a, b, z] in [["a", "b", "z"], ["а", "б", "я"]] {
        for letters in 2..=9 {
            let (begin, end) = (a.repeat(letters), b.repeat(2) + &a.repeat(letters - 2));
            let bridge = b.to_owned() + &a.repeat(letters - 1);
            let odd_words = [
                bridge.clone().into_bytes(),
                (bridge.clone() + a).into_bytes(),
                (bridge.clone() + "\u{1}").into_bytes(),
                (bridge.clone() + "\u{301}").into_bytes(),
                [&bridge.as_bytes()[1..], b"\xFF"].concat(),
                bridge.as_bytes()[..bridge.len() - 1].to_vec(),
            ];
            // Letters of two bytes are read in bulk from the second block on.
            for (odd, place) in odd_words.iter().flat_map(|odd| [(odd, 5), (odd, 300), (odd, 514)])
            {
                let mut words = vec![z.repeat(letters).into_bytes(); 515];
                (words[0], words[1], words[place]) =
                    (end.clone().into(), begin.clone().into(), odd.clone());
                let found = check_one_call(begin.as_bytes(), end.as_bytes(), &words);
                assert_eq!(found == Ok(3), odd == bridge.as_bytes());
            }
        }
    }
}

#[test]
fn planes_give_up_on_many_copies_and_on_many_letters() {
    let star = |centre: &str| {
        let point = |at, letter| format!("{}{letter}{}", &centre[..at], &centre[at + 1..]);
        Vec::from_iter((0..4).flat_map(|at| ('!'..='~').map(move |letter| point(at, letter))))
    };
    let copies = ["aaab", "abbb"].map(|word| vec![word.to_string(); 5000]).concat();
    for mut words in [copies, [star("aaaa"), star("bbbb")].concat()] {
        words.extend(["aabb", "bbbb"].map(String::from));
        let read = Candidates::read("aaaa", "bbbb", &words).unwrap().unwrap();
        let found = planes::ladder_length(&read.signatures, 4, [read.begin, read.end]);
        assert_eq!(found, Err(Abandoned::OverBudget));
        assert_eq!(ladder_length("aaaa", "bbbb", &words), Ok(5));
    }
}
