use super::fixtures::{listed, plain};
use super::random::Random;
use super::split;
use crate::oracle::dict::Model;
use crate::oracle::letters::Setup;
use crate::{Conditions, Dictionary, Entry, parse_words};

const WORDS: &str = "wall mall hot dog hit co op art. art 'tis tis and/or and or can't can";

fn gone(banned: impl IntoIterator<Item: Entry>) -> Vec<&'static str> {
    let dict = Dictionary::builder().banned(banned).build(split(WORDS)).unwrap();
    split(WORDS).into_iter().filter(|word| dict.find(word) == Ok(None)).collect()
}

#[test]
fn a_typed_file_bans_just_its_words() {
    for text in [
        "wall, mall.",
        "“wall”\n‘mall’",
        "•wall\n-mall",
        "1.wall\n2)MALL(s)",
        "wall/mall\n5hit\nco-op",
        "wall\nhot dog\nmall\n2 hot dogs 1 hit\nzzz",
    ] {
        assert_eq!(gone(parse_words(text).unwrap().iter()), ["wall", "mall"], "{text}");
    }
    assert_eq!(gone(["hot dog.", "wall: hot dog", "— can't\r\n"]), ["wall", "can't"]);
}

#[test]
fn an_entry_that_is_a_word_bans_only_itself() {
    for word in ["art.", "'tis", "and/or"] {
        // The second entry finds its word banned already.
        assert_eq!(gone([word, &format!(" {}\r\n", word.to_uppercase())]), [word]);
    }
}

#[test]
fn words_to_avoid_are_not_cut() {
    let (dict, options) = (plain(split("bat bot cat")), Conditions::new().avoid(["1.bat"]));
    assert_eq!(listed(dict.ladder_with("cat", "bot", &options)), ["cat", "bat", "bot"]);
}

#[test]
fn random_entries_match_the_oracle() {
    let letters = ["a", "b", "A", "é", "e\u{301}"];
    let marks = Vec::from_iter(".,;:/()\" \t\n-–—'‘’5_\u{A0}\u{37E}".matches(|_| true));
    for seed in 0..2000 {
        let mut random = Random(seed);
        let pieces = [&letters[..], &[0; 3].map(|_| random.pick(&marks))].concat();
        let [words, banned] = [(30, 3), (4, 5)].map(|(count, longest)| {
            let text = |_| (0..=random.below(longest)).map(|_| random.pick(&pieces)).collect();
            (0..count).map(text).collect::<Vec<String>>()
        });
        let [match_case, letters_only, ignore_accents] = [0; 3].map(|_| random.below(4) == 0);
        let setup = Setup { banned, match_case, letters_only, ignore_accents, ..Setup::default() };
        let dict = setup.builder().build(&words).unwrap();
        assert!(dict.iter().eq(Model::new(&words, setup).spellings.values()), "seed {seed}");
    }
}
