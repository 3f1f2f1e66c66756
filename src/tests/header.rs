use super::random::Random;
use super::split;
use crate::oracle::list::check_list;
use crate::{Error, Layout, parse_words};

const MIXED: &str = "oak birch elm willow ash cedar yew poplar fir maple";
const SORTED: &str = "ébène Echo éclat école écran effet Église élan ému encre";
const FIVES: &str = "stone brick slate glass steel chalk flint straw cedar paper";

fn lines(first: &str, words: &str) -> String {
    format!("{first}\n{}\n", split(words).join("\n"))
}

/// The words with spaces between them, and the warning.
fn read(text: &str) -> (String, String) {
    let words = check_list(text.as_bytes(), Layout::Auto, 0, "").0.unwrap().join(" ");
    (words, parse_words(text).unwrap().warning().map_or(String::new(), ToString::to_string))
}

#[test]
fn the_usual_names_of_a_column_are_left_out() {
    let names = ["word", "WORDS", "Wo\u{308}rter", "СЛОВА", "단어", "\u{1103}\u{1161}\u{11AB}어"];
    for name in names {
        for shape in ["_", "\u{FEFF}\"_\",,", "# Trees\n\n_ # by height"] {
            let (words, warning) = read(&lines(&shape.replace('_', name), "oak birch"));
            assert_eq!(words, "oak birch");
            assert!(warning.contains("the header") && warning.contains(name), "{warning}");
            assert!(warning.ends_with("if it is a word, move it down the list"));
        }
    }
    assert_eq!(read("Word\nward").0, "ward");
    assert_eq!(read("oak\nword\nbirch"), ("oak word birch".into(), String::new()));
}

#[test]
fn a_header_counts_as_a_word_for_the_limits() {
    let (words, warning) =
        read(&format!("Word\n{}{}", "hot dog\n".repeat(11), lines("pine", MIXED)));
    assert_eq!(words, format!("pine {MIXED}"));
    assert!(warning.contains("12 lines: the header at line 1, \"Word\", and line 2, \"hot dog\""));
    assert_eq!(read("Word\nhot dog").0, "Word");
}

#[test]
fn the_longest_warning_has_room_for_the_header() {
    let [phrase, row] = ["hot dog", "mall, hall"].map(|line| line.to_owned() + &"𐐨".repeat(9));
    let (_, warning) = read(&format!("СЛОВО\n{}{phrase}\n{row}", "darn\n".repeat(100_000)));
    assert!(["СЛОВО", "hot dog", "mall, hall"].iter().all(|quoted| warning.contains(quoted)));
}

#[test]
fn a_first_word_that_stands_apart_is_kept_with_a_warning() {
    for (first, word, below) in [
        ("word", "word", "ward"),
        ("MOT", "MOT", "E\u{301}TE\u{301}"),
        ("answer", "answer", FIVES),
        ("0", "0", MIXED),
        ("Trees", "Trees", MIXED),
        ("Week # 5 spellings", "Week", MIXED),
        ("entrée", "entrée", SORTED),
    ] {
        let (words, warning) = read(&lines(first, below));
        assert_eq!(words, format!("{word} {below}"));
        assert!(warning.contains(&format!("\"{word}\"")) && warning.contains("`skip_lines`"));
    }
    assert!(!read(&(lines("Trees", MIXED) + "hot dog")).1.contains("Trees"));
}

#[test]
fn other_first_words_get_no_warning() {
    for (first, word, below) in [
        ("pine", "pine", MIXED),
        ("Trees", "Trees", MIXED.trim_end_matches(" maple")),
        ("Abel", "Abel", &SORTED.to_lowercase()),
        ("cafe\u{301}s", "cafe\u{301}s", FIVES),
        ("một", "một", "hai ba"),
        ("word 9", "word", "oak"),
        ("1. word", "word", "oak"),
    ] {
        assert_eq!(read(&lines(first, below)), (format!("{word} {below}"), String::new()));
    }
}

#[test]
fn only_the_top_of_a_plain_file_is_judged() {
    let whole = (Ok(vec!["Word".to_string(), "oak".into()]), 0);
    assert_eq!(check_list(b"Trees\nWord\noak", Layout::Auto, 1, ""), whole);
    assert_eq!(check_list(b"Word\noak", Layout::FirstField, 0, ""), whole);
    for text in ["2\nWord\noak", "Word, oak", r#"["Word", "oak"]"#] {
        assert_eq!(check_list(text.as_bytes(), Layout::Auto, 0, ""), whole, "{text}");
    }
    assert_eq!(read("My trees\nWord\noak").0, "Word oak");
}

#[test]
fn an_overlong_word_near_the_top_keeps_its_line() {
    for first in ["Word", "Trees"] {
        let text = lines(first, &format!("{} {MIXED}", "a".repeat(1025)));
        assert_eq!(check_list(text.as_bytes(), Layout::Auto, 0, ""), (Err(Error::Limit), 2));
    }
}

#[test]
fn random_tops_match_the_oracle() {
    let firsts = ["word", "Word", "MOTS", "môt", "- wort", "0", "Zoo", "éa", "zzz", "a b", ",word"];
    let strays = ["hot dog", "a*", "7", "a,b", "Oak"];
    let mut counts = [0; 3];
    for seed in 0..10_000 {
        let mut random = Random(seed);
        let letters = &["a", "b", "é", "e\u{301}", "f", "B", "É"][..1 + random.below(7)];
        let (shortest, spread) = (1 + random.below(4), 1 + random.below(2));
        let mut lines = Vec::from_iter((0..random.below(16)).map(|_| {
            String::from_iter((0..shortest + random.below(spread)).map(|_| random.pick(letters)))
        }));
        if random.below(2) == 0 {
            lines.sort_by_key(|line| line.to_lowercase().replace('é', "e").replace('\u{301}', ""));
        }
        for _ in 0..random.pick(&[0, 0, 0, 1, 3]) {
            lines.insert(random.below(lines.len() + 1), random.pick(&strays).into());
        }
        let text = format!("{}\n{}", random.pick(&firsts), lines.join("\n"));
        if check_list(text.as_bytes(), Layout::Auto, 0, "").0.is_ok() {
            let warning = read(&text).1;
            counts[0] += usize::from(warning.contains("the header at"));
            counts[1] += usize::from(warning.contains("was read as a word"));
            counts[2] += usize::from(warning.is_empty() && lines.len() >= 10);
        }
    }
    assert!(counts.iter().all(|&count| count > 300), "{counts:?}");
}
