use super::random::{Random, Sample};
use super::{shapes, split};
use crate::one_call::candidates::Candidates;
use crate::one_call::chains::{self, Stop};
use crate::oracle::one_call::check_one_call;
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
    assert_eq!(check_one_call(b"\xFF", b"", &["a"]), Ok(0));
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
    for (alphabet, letters) in [("abcdefgh", 4), ("aя한", 7), ("ab", 12)] {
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
fn skewed_lists_fall_back_to_buckets() {
    for (words, length) in [
        (shapes::chain(20_000, ""), 20_000),
        (shapes::chain(20_000, "shared text"), 20_000),
        (shapes::cliques(10_000), 5),
    ] {
        let (begin, end) = (&words[0], &words[words.len() - 1]);
        let candidates = Candidates::read(begin, end, &words).unwrap().unwrap();
        let budget = chains::budget(&candidates);
        assert_eq!(chains::ladder_length(&candidates, budget), Err(Stop::OverBudget));
        assert_eq!(ladder_length(begin, end, &words), Ok(length));
    }
}
