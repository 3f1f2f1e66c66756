use super::random::Random;
use super::split;
use crate::oracle::list::check_list;
use crate::{Error, Layout, ReadOptions, parse_words};

fn read(text: &str, column: &str) -> (Result<Vec<String>, Error>, usize) {
    check_list(text.as_bytes(), Layout::Auto, 0, column)
}

#[test]
fn the_usual_shapes_give_their_words() {
    for (text, column) in [
        (r#"{"words": ["rain", "ruin"], "version": "2"}"#, ""),
        (r#"{"rain": 1, "ruin": null}"#, ""),
        (r#"[["rain", 9], {"n": [1], "w": "ruin"}]"#, ""),
        (r#"{"tags": ["en"], "w\u006Frd": ["rain", "ruin"]}"#, "word"),
        (r#"{"rows": [{"word": "rain", "gloss": "x"}, {"word": "ruin"}]}"#, "word"),
        ("id,word,gloss\n1,rain,\"wet, cold\"\n2\n3, ruin ,\n", "word"),
        ("My words, 2026\r\rn; WORD \r1,5;rain\r2;ruin\r\u{1A}", "word"),
        ("2\nrain\nruin\n", ""),
        ("2 # note\nrain/S po:nom\nruin\tVerb\n", ""),
        ("- rain\n• ruin\n", ""),
    ] {
        assert_eq!(read(text, column), (Ok(vec!["rain".into(), "ruin".into()]), 0), "{text}");
    }
    let many = format!("2\n{}and/or", "word\n".repeat(200));
    assert_eq!(read(&many, "").0.unwrap(), split(&many));
    let phrases = check_list(b" ice cream \nnan, bread", Layout::Lines, 0, "");
    assert_eq!(phrases.0.unwrap(), ["ice cream", "nan, bread"]);
}

#[test]
fn a_table_s_faults_name_their_lines() {
    let table = "title\r\nword,gloss\r\n\r\nrain,\"wet\r\ncold\"\r\n";
    let position = |text: String| match ReadOptions::new().column("word").parse(text) {
        Ok(words) => words.warning().unwrap().position(),
        Err(failure) => failure.position(),
    };
    assert_eq!(position(table.into()), 4);
    assert_eq!(position(format!("{table}\"ruin\r\nrein")), 6);
    assert_eq!(position(format!("{table}\r{}", "a".repeat(1025))), 7);
}

#[test]
fn the_cure_fits_the_text() {
    let preamble = "a licence line\n".repeat(11) + &"word\n".repeat(99);
    for (text, cure) in [
        ("const WORDS = [\"rain\", \"ruin\"];", "export"),
        ("WORDS = [\"rain\", \"ruin\",\n\"rein\", \"vein\"]", "export"),
        ("words = [\n  'rain',\n  'ruin',\n]\n", "export"),
        ("rain: wet\nruin: old\n", "export"),
        ("<ul>\n<li>rain</li>\n</ul>\n", "export"),
        ("{\"word\": \"rain\"}\n{\"word\": \"ruin\"}\n", "export"),
        ("id,word,gloss\n1,rain,wet\n2,ruin,old\n", "`column`"),
        ("\tword\n0\train\n", "`column`"),
        ("1. rain is wet\n2. ruin is old\n", "remove the numbers"),
        (&preamble, "`skip_lines`"),
        ("\u{1F}\u{8B}\0", "compressed"),
        ("rain\0", "remove the NULs"),
    ] {
        let message = parse_words(text).unwrap_err().to_string();
        assert!(message.contains(cure) && !message.contains("Layout::"), "{text}: {message}");
    }
    for text in ["rain wet\nruin old\n", "rain,wet\nruin,old\n", r#"{"rain": "wet"}"#] {
        assert!(parse_words(text).unwrap_err().to_string().contains("`Layout::FirstField`"));
        let cured = ReadOptions::new().layout(Layout::FirstField).parse(text).unwrap();
        assert_eq!(&cured[0], "rain");
    }
}

#[test]
fn a_table_with_a_short_column_is_not_told_only_to_skip_its_rows() {
    for delimiter in [",", ", ", ";", "\t"] {
        let text = format!("few,many\n{}{}", "oak,elm\n".repeat(11), ",ash\n".repeat(18));
        let text = text.replace(',', delimiter);
        assert!(parse_words(&text).unwrap_err().to_string().contains("`column`"), "{text}");
        assert_eq!(read(&text, "many").0.unwrap().len(), 29);
    }
    for line in ["a licence line\n", "; a licence line\n"] {
        let message = parse_words(line.repeat(11) + &"oak\n".repeat(99)).unwrap_err().to_string();
        assert!(message.contains("`skip_lines`") && !message.contains("`column`"), "{message}");
    }
}

#[test]
fn a_closing_comma_is_code_only_beside_a_quote() {
    for (line, cure) in [
        ("oak, elm, ash,\n", "`Layout::AllFields`"),
        ("can't, won't, boys',\n", "`Layout::AllFields`"),
        ("\"oak\", \"elm\",\n", "export"),
        ("add 'oak', 'elm',\n", "export"),
    ] {
        assert!(parse_words(line.repeat(3)).unwrap_err().to_string().contains(cure), "{line}");
    }
}

#[test]
fn a_warning_shows_the_first_stray_below_the_header() {
    let words = parse_words("my words\nrain\nice cream\nruin\n").unwrap();
    let warning = words.warning().unwrap().to_string();
    assert!(warning.contains("line 1, \"my words\"") && warning.contains("line 3, \"ice cream\""));
}

#[test]
fn phrases_hide_no_line_of_several_words() {
    let [title, phrase, row] =
        ["my, words", "hot dog", "mall, hall"].map(|l| l.to_owned() + &"𐐨".repeat(9));
    let text = format!("{title}\nwall\n{phrase}\nw*ll\n{}{row}\n", "darn\n".repeat(100_000));
    // The check also makes sure that so long a warning fits in C's buffer.
    assert_eq!(read(&text, "").1, 1);
    let warning = parse_words(text).unwrap().warning().unwrap().to_string();
    for quoted in ["line 1, \"my, words", "line 3, \"hot dog", "line 100005, \"mall, hall"] {
        assert!(warning.contains(quoted), "{warning}");
    }
    let warning = parse_words("wall\nmall, hall").unwrap().warning().unwrap().to_string();
    assert_eq!(warning.matches("mall, hall").count(), 1);
}

#[test]
fn a_table_is_offered_its_column() {
    for title in ["", "My words\n"] {
        let table = format!("{title}word,hint\nrain,\nruin,old\nrein,\nvein,\n");
        assert!(parse_words(&table).unwrap().warning().unwrap().to_string().contains("`column`"));
        assert_eq!(read(&table, "word").0.unwrap(), ["rain", "ruin", "rein", "vein"]);
    }
    let warning = parse_words("my words\nrain\nruin").unwrap().warning().unwrap().to_string();
    assert!(!warning.contains("`column`"));
    for rows in ["noun,rain\nverb,ruin\n", "1\train\tnoun\n2\truin\tverb\n"] {
        assert!(parse_words(rows).unwrap_err().to_string().contains("add a header"), "{rows}");
    }
}

fn json(random: &mut Random, depth: usize) -> String {
    let strings = [r#""word""#, r#""é\n""#, r#""\ud83d\ude00\/""#, r#""w\u006frd""#, r#""]\\""#];
    let count = random.below(4);
    match random.below(if depth == 0 { 2 } else { 3 + depth }) {
        _ if random.below(60) == 0 => {
            let faults =
                ["", ",", "01", "1.", "-", "1e", "tru", "\"\t\"", r#""\x""#, r#""\u+123""#];
            random
                .pick(&[&faults[..], &["\"", "]", "{", r#""\ud800""#, r#""\u0000""#]].concat())
                .into()
        }
        0 if depth < 3 => random.pick(&strings).into(),
        1 if depth < 3 => random.pick(&["0", "-1.5E+3", "true", "null"]).into(),
        0 | 2 | 4 => {
            format!("[{}]", Vec::from_iter((0..count).map(|_| json(random, depth - 1))).join(" ,"))
        }
        _ => {
            let member = |_| format!("{}\r:{}", random.pick(&strings), json(random, depth - 1));
            format!("{{{}}}", Vec::from_iter((0..count).map(member)).join(","))
        }
    }
}

#[test]
fn random_json_and_tables_match_the_oracle() {
    let cells = [
        "word", "WORD ", "é", "é", "", "\"", "\"a\"", ",", ",", ";", "\t", "|", "\n", "\r\n", "\r",
        "```",
    ];
    let mut with_words = [0, 0];
    for seed in 0..8000 {
        let mut random = Random(seed);
        let options = [(Layout::Auto, ""), (Layout::Auto, "word"), (Layout::FirstField, "")];
        let (layout, column) = random.pick(&options);
        let table: String = (0..random.below(20)).map(|_| random.pick(&cells)).collect();
        let outcomes =
            [check_list(json(&mut random, 3).as_bytes(), layout, 0, column), read(&table, "word")];
        for (count, outcome) in with_words.iter_mut().zip(outcomes) {
            *count += usize::from(outcome.0.is_ok_and(|words| !words.is_empty()));
        }
    }
    assert!(with_words.iter().all(|&count| count > 500), "{with_words:?}");
}

#[test]
fn files_that_are_easily_misread() {
    let senses = br#"{"pine": ["a tree"], "wine": ["a drink"]}"#;
    assert_eq!(check_list(senses, Layout::FirstField, 0, "").0.unwrap(), ["pine", "wine"]);
    let warning = parse_words(senses).unwrap().warning().unwrap().to_string();
    assert!(warning.contains("Layout::FirstField"), "{warning}");

    assert_eq!(read("id,word\n1,cold\n2,cord\n3,card\n", "2"), (Ok(vec!["3".into()]), 3));
    assert_eq!(read(",0\n0,cold\n", "0"), (Ok(vec!["cold".into()]), 0));
    assert_eq!(read("```text\ncold\ncord\n```\n", ""), (Ok(vec!["cold".into(), "cord".into()]), 1));
}

#[test]
fn rows_that_are_all_wider_than_their_header_get_a_warning() {
    let table = "Trees\n\"word\"\t\"kind\"\n\"1\"\t\"oak\"\t\"hard\"\n\"2\"\t\"fir\"\t\"soft\"\n";
    assert_eq!(read(table, "word"), (Ok(vec!["1".into(), "2".into()]), 2));
    let words = ReadOptions::new().column("word").parse(table).unwrap();
    assert!(words.warning().unwrap().to_string().contains("first column"));
    let cured = table.replace("\"word", "id\t\"word");
    for text in [&cured, "word,kind\noak,hard,\nfir,soft, \n", "word,kind\noak,hard,old\nfir\n"] {
        assert_eq!(read(text, "word"), (Ok(vec!["oak".into(), "fir".into()]), 0), "{text}");
    }
}

#[test]
fn a_fence_around_a_table_is_no_word() {
    let table = "```csv\r\nword,count\r\ncold,9\r\ncord,8\r\n```\r\n";
    assert_eq!(read(table, "word"), (Ok(vec!["cold".into(), "cord".into()]), 0));
}

#[test]
fn lines_of_several_numbers_are_refused_with_the_cures_that_fit() {
    for (text, line, is_table) in [
        ("1009 1013 1019\n1031 1033 1039\n", 1, false),
        ("1,1009\n2,1013\n", 1, true),
        ("n\tprime\n1\t1009\n2\t1013\n", 2, true),
    ] {
        assert_eq!(read(text, ""), (Err(Error::Format), line));
        let message = parse_words(text).unwrap_err().to_string();
        assert!(message.contains("AllFields") && message.contains("`column`") == is_table);
    }
    assert_eq!(read("n,prime\n1,1009\n2,1013\n", "prime").0.unwrap(), ["1009", "1013"]);
    assert_eq!(read("the 90\n100 8\ncold 7\n2 6\n", "").0.unwrap(), ["the", "100", "cold", "2"]);
}

#[test]
fn bytes_that_are_refused_get_only_the_cure_that_fits() {
    let cures = ["not a text file", "SET line", "utf-16le", "utf-16be", "such as latin1"];
    let files: [&[u8]; 5] = [
        b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x10",
        b"2\ncaf\xE9/S\nnan\n",
        b"a\0\n\0\xE9\0",
        b"\0a\0\n\0b",
        b"cold\ncaf\xE9\n",
    ];
    for (file, fitting) in files.iter().zip(cures) {
        let message = parse_words(file).unwrap_err().to_string();
        assert_eq!(cures.map(|cure| message.contains(cure)), cures.map(|cure| cure == fitting));
    }
}

#[test]
fn the_labels_that_are_suggested_work() {
    let message = ReadOptions::new().encoding("latin-1").parse("a").unwrap_err().to_string();
    let labels = message.split_once(": ").unwrap().1.trim_end_matches(" and so on").split(", ");
    assert_eq!(
        labels.filter(|label| ReadOptions::new().encoding(label).parse("").is_ok()).count(),
        8
    );
}
