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
        "wall!\nmall?…\n?hit",
        "wall # hot, dog\nmall\t#hit",
        ",hit\n0,wall\n1,mall",
    ] {
        assert_eq!(gone(parse_words(text).unwrap().iter()), ["wall", "mall"], "{text}");
    }
    assert_eq!(gone(["hot dog.", "wall: hot dog", "— can't\r\n"]), ["wall", "can't"]);
}

#[test]
fn the_raw_lines_of_a_file_ban_nothing_in_their_comments() {
    let text = "# Hot, dog.\r\nwall # see hit.co/op\r\n#1. mall\r\n#hot/dog\r\n";
    assert_eq!(gone(text.split_inclusive('\n')), ["wall", "mall"]);
}

#[test]
fn a_ban_s_comment_needs_no_letter() {
    for entry in ["wall # 2026-03-04\n", "wall\t#4512", "wall #", "1.wall #45 # hot", "#1. wall"] {
        assert_eq!(gone([entry]), ["wall"], "{entry}");
    }
    assert_eq!(gone(["wall, #2, mall", "art. # 7"]), ["wall", "mall", "art."]);
    assert!(gone(["wall#4512", "hot dog # 7"]).is_empty());

    let words = parse_words("hit\nhot dog\nmall\nwall # 2026-03-04\nco-op").unwrap();
    assert!(words.warning().unwrap().to_string().contains("line 4, \"wall # 2026-03-04\""));
}

#[test]
fn a_dot_between_letters_bans_its_parts_with_a_warning() {
    let warning = |banned: &[&str], words| {
        let dict = Dictionary::builder().banned(banned).build(split(words)).unwrap();
        dict.warning().map(|warning| (warning.position(), warning.to_string()))
    };
    assert_eq!(gone(["hot.dog", "a.wall"]), ["wall", "hot", "dog"]);
    let (position, message) = warning(&["hit", "hot.dog", "a.wall"], WORDS).unwrap();
    assert!(position == 2 && message.contains("\"hot.dog\"") && message.contains("2 such"));
    assert!(warning(&["ไม้.กา"], "ไม้ มา").is_some());
    for quiet in ["s.o.b.", "1.wall", "wall. hot", "x.yz", "wall # hot.dog", "a.m"] {
        assert_eq!(warning(&[quiet], "wall hot dog s o b a.m am"), None, "{quiet}");
    }
    assert!(warning(&["hot.dog"], "hot dog").unwrap().1.contains("no word is left"));
}

#[test]
fn an_entry_that_is_a_word_bans_only_itself() {
    for word in ["art.", "'tis", "and/or"] {
        // The second entry finds its word banned already.
        assert_eq!(gone([word, &format!(" {}\r\n", word.to_uppercase())]), [word]);
        assert_eq!(gone([format!("{word} # hot")]), [word]);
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
    let marks = Vec::from_iter(".,;:/()\" \t\n-–—'‘’5_\u{A0}\u{37E}!?…#".matches(|_| true));
    let mut doubts = 0;
    for seed in 0..4000 {
        let mut random = Random(seed);
        let often = [random.pick(&[".", " #", " # "])];
        let pieces = [&letters[..], &[0; 3].map(|_| random.pick(&marks)), &often].concat();
        let [words, banned] = [(30, 3), (4, 5)].map(|(count, longest)| {
            let text = |_| (0..=random.below(longest)).map(|_| random.pick(&pieces)).collect();
            (0..count).map(text).collect::<Vec<String>>()
        });
        let [match_case, letters_only, ignore_accents] = [0; 3].map(|_| random.below(4) == 0);
        let setup = Setup { banned, match_case, letters_only, ignore_accents, ..Setup::default() };
        let dict = setup.builder().build(&words).unwrap();
        let model = Model::new(&words, setup);
        assert!(dict.iter().eq(model.spellings.values()), "seed {seed}");
        // Any other warning comes first, and has no position.
        let position = dict.warning().map(|warning| warning.position());
        assert!(position == model.doubtful_ban || position == Some(0), "seed {seed}");
        doubts += usize::from(position > Some(0));
    }
    assert!(doubts > 30, "{doubts} had a doubtful dot");
}
