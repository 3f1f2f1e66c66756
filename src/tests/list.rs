use super::random::Random;
use super::split;
use crate::oracle::list::{Outcome, check_list, strings};
use crate::{Error, Layout, ReadOptions};

const PLAIN: &str = "cold\ncafé\nnan\n";

fn auto(text: impl AsRef<[u8]>) -> Outcome {
    check_list(text.as_ref(), Layout::Auto, 0, "")
}

fn words(text: &str, warning_position: usize) -> Outcome {
    (Ok(split(text).into_iter().map(String::from).collect()), warning_position)
}

fn numbered(count: usize) -> String {
    (0..count).map(|index| format!("w{index}\n")).collect()
}

#[test]
fn lists_as_people_save_them() {
    for text in [
        "cold\r\ncafé\r\nnan",
        "cold\rcafé\rnan\r\u{1A}",
        "\u{FEFF}cold\n\u{FEFF}café\nnan\n",
        "  # my words\n\n\tcold \n;;\ncafé\u{A0}\nnan\n\n",
        "cold\t1,200.5\ncafé\t-3e-7\nnan\t.5%\n",
        "1,\"cold\",\"1,200\"\n2,\" café \",\n3,nan,\"\"\n",
        "cold; café | nan",
        "3\ncold/SM\ncafé\nnan/12,7\n",
        "\r\n [\"cold\",\r\n\"caf\\u00e9\", \"nan\"]\r\n\u{1A}",
    ] {
        assert_eq!(auto(text), words(PLAIN, 0), "{text:?}");
    }
    let utf16 = || "\u{FEFF}cold\r\ncafé\r\nnan".encode_utf16();
    assert_eq!(auto(utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), words(PLAIN, 0));
    assert_eq!(auto(utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), words(PLAIN, 0));
}

#[test]
fn no_word_holds_a_separator() {
    for mark in "،؛，；、•\u{F0B7}“”„«»".chars() {
        for shape in ["cold_café_ nan", "_cold_\n_ café\n_\nnan_", "\"cold\"_9\ncafé_8\nnan"] {
            assert_eq!(auto(shape.replace('_', &mark.to_string())), words(PLAIN, 0), "{mark}");
        }
    }
    assert_eq!(auto("كتب، hot dog، كذب"), words("كتب كذب", 1));
    assert_eq!(auto("etc.\n-ing\nkm/h\n’tis\ncol·lega"), words("etc. -ing km/h ’tis col·lega", 0));
    assert_eq!(check_list("猫，犬\n鳥".as_bytes(), Layout::Lines, 0, ""), words("猫，犬 鳥", 0));
}

#[test]
fn a_named_encoding_is_used_unless_there_is_a_bom() {
    let read =
        |bytes: &[u8], label| strings(ReadOptions::new().encoding(label).parse(bytes).unwrap());
    assert_eq!(read(b"caf\xE9", "latin1"), ["café"]);
    assert_eq!(read("\u{FEFF}café".as_bytes(), "latin1"), ["café"]);
    assert_eq!(read(b"\xB0\xA1\xB0\xD4", "euc-kr"), ["가게"]);
    // Three times as long in UTF-8, so the buffer has to grow.
    assert_eq!(read(&[0x80; 300], "latin1"), ["€".repeat(300)]);
}

#[test]
fn stray_lines_are_tolerated_up_to_their_limits() {
    let title = |lines| "a title\n".repeat(lines);
    assert_eq!(auto(title(10) + &numbered(11)), words(&numbered(11), 1));
    assert_eq!(auto(title(11) + &numbered(99)), (Err(Error::Format), 1));
    assert_eq!(auto(title(3) + &numbered(3)), (Err(Error::Format), 1));
    assert_eq!(auto(numbered(21) + &title(2)), words(&numbered(21), 22));
    assert_eq!(auto(numbered(20) + &title(2)), words(&numbered(20), 21));
    for stray in ["mall,rude\n", "mall\trude\n", "mall: rude\n", "<li>\n"] {
        assert_eq!(auto(numbered(21) + &stray.repeat(2)), words(&numbered(21), 22));
        assert_eq!(auto(numbered(20) + &stray.repeat(2)), (Err(Error::Format), 21));
    }
}

#[test]
fn phrases_are_left_out_while_the_words_outnumber_them() {
    let phrases = |lines| "2 hot dogs,\n".repeat(lines);
    assert_eq!(auto(numbered(20) + &phrases(19)), words(&numbered(20), 21));
    assert_eq!(auto(numbered(20) + &phrases(20)), (Err(Error::Format), 21));
    assert_eq!(auto(numbered(20) + &phrases(19) + "a,b"), words(&numbered(20), 21));
    assert_eq!(auto(numbered(20) + &phrases(19) + "a,b\nc,d"), (Err(Error::Format), 21));
    assert_eq!(auto(numbered(1) + &phrases(1)), words(&numbered(1), 2));
}

#[test]
fn random_mixes_of_words_and_strays_match_the_oracle() {
    let strays = ["hot dog", "hot dog", "- a b 9", "a b;", "a,b", "a\tb", "a: b", "\"a, b\" c"];
    let mut accepted = 0;
    for seed in 0..2000 {
        let mut random = Random(seed);
        let kinds = &strays[..1 + random.below(strays.len())];
        let mut lines = vec!["word"; random.below(30)];
        lines.extend((0..random.below(20)).map(|_| random.pick(kinds)));
        random.shuffle(&mut lines);
        accepted += usize::from(auto(lines.join("\n")).0.is_ok());
    }
    assert!((500..1500).contains(&accepted), "{accepted} were accepted");
}

#[test]
fn a_word_or_a_phrase_loses_its_comment() {
    for shape in ["_ # a, b: c", "_\t#rude", "1. _ ## 2 reports", "- \"_\"\u{A0}# грубо"] {
        let text = PLAIN.lines().map(|word| shape.replace('_', word) + "\n").collect::<String>();
        assert_eq!(auto(text), words(PLAIN, 0), "{shape}");
    }
    assert_eq!(auto("wall # a parent complained"), words("wall", 0));
    assert_eq!(auto("wall # rude\nmall # since 2026"), words("wall mall", 0));
    assert_eq!(auto("a\nhot dog # x, y\nb\nbig top\t# x, y\nc"), words("a b c", 2));
}

#[test]
fn what_only_looks_like_a_comment_is_kept() {
    for header in ["Week # 5", "Puzzle #,Answer", "word\t# uses", "word, #uses"] {
        assert_eq!(auto(format!("{header}\nrain 9\nruin 4")), words("rain ruin", 1), "{header}");
    }
    assert_eq!(auto("12 c#\n9 #ruin\n- #rein"), words("c# #ruin #rein", 0));
    assert_eq!(auto("\"rain # ruin\"\nrein").0.unwrap(), ["rain # ruin", "rein"]);
    assert_eq!(check_list(b"a #b", Layout::AllFields, 0, ""), words("a #b", 0));
    assert_eq!(check_list(b"a #b", Layout::Lines, 0, "").0.unwrap(), ["a #b"]);
}

#[test]
fn a_first_line_with_an_empty_first_cell_is_a_header() {
    for text in [
        ",word\n0,rain\n1,ruin",
        ",0\r\n0,rain\r\n1,ruin # old\r\n",
        "\"\";\"x\"\n\"1\";\"rain\"\n\"2\";\"ruin\"",
        "\tcount\nrain\t9\nruin\t4",
    ] {
        assert_eq!(auto(text), words("rain ruin", 1), "{text}");
        let read = crate::parse_words(text).unwrap();
        assert!(read.warning().unwrap().to_string().contains("the header at line 1"));
    }
    for text in [",rain\n,ruin", "\"\",rain\n\"\",ruin", "\train\nruin", ",rain\nruin # a, b"] {
        assert_eq!(auto(text), words("rain ruin", 0), "{text}");
    }
}

#[test]
fn random_comments_and_headers_match_the_oracle() {
    let starts = ["", "", "", ",", "\t", "\"\";", "0,", "0;", "1\t", "- ", "•"];
    let entries = ["rain", "rain", "rain", "hot dog", "7", "", "a*", "\"a #b\""];
    let ends = ["", "", "", " 9", "\t9", ",", " #", " #é", "\t## 5", " # a, 5", " #5 #a", ", # a"];
    let (mut quiet, mut headers) = (0, 0);
    for seed in 0..20_000 {
        let mut random = Random(seed);
        let count = 1 + random.below(4);
        let line = |_| [&starts[..], &entries, &ends].map(|part| random.pick(part)).concat() + "\n";
        let text: String = (0..count).map(line).collect();
        quiet += usize::from(matches!(auto(&text), (Ok(_), 0)) && text.contains('#'));
        let warning = crate::parse_words(&text).ok().and_then(|words| words.warning().cloned());
        headers += usize::from(warning.is_some_and(|it| it.to_string().contains("the header")));
    }
    assert!(quiet > 500 && headers > 10, "{quiet} were quiet, and {headers} had a header");
}

#[test]
fn a_phrase_on_the_only_line_is_left_out() {
    assert_eq!(auto("# bans\ndarn, hot dog, heck\n"), words("darn heck", 2));
    assert_eq!(auto("hot dog;big top|red hen;darn"), words("darn", 1));
    assert_eq!(auto("darn 9, heck 8"), words("darn 9 heck 8", 0));
    assert_eq!(auto("darn heck drat,"), words("darn heck drat", 0));
    assert_eq!(auto("darn,\"hot, dog\"").0.unwrap(), ["darn", "hot, dog"]);
    assert_eq!(auto("hot dog, big top"), (Err(Error::Format), 1));
    assert_eq!(check_list(b"darn, hot dog", Layout::AllFields, 0, ""), words("darn hot dog", 0));
    let message = crate::parse_words("darn, ".repeat(30) + "he*k").unwrap_err().to_string();
    assert!(message.contains("\"he*k\""), "{message}");
}

#[test]
fn random_single_lines_match_the_oracle() {
    let pieces =
        ["cold", "café", "12", "\"a, b\"", "\"\"", " ", " ", " ", "\t", ",", ";", "|", "、", "“"];
    let mut warned = 0;
    for seed in 0..3000 {
        let mut random = Random(seed);
        let line: String = (0..random.below(16)).map(|_| random.pick(&pieces)).collect();
        warned += usize::from(matches!(auto(line), (Ok(_), 1)));
    }
    assert!(warned > 30, "{warned} had a phrase beside a word");
}

#[test]
fn faults_come_in_order_with_their_lines() {
    let long = "a".repeat(1025);
    let faults = [long.as_bytes(), b"\r\nx y\rx y\nx y\n", b"\0\r\n", b"caf\xE9"];
    assert_eq!(auto(faults.concat()), (Err(Error::Encoding), 6));
    assert_eq!(auto(faults[..3].concat()), (Err(Error::Format), 5));
    assert_eq!(auto(faults[..2].concat()), (Err(Error::Format), 2));
    assert_eq!(auto(faults[0]), (Err(Error::Limit), 1));
    assert_eq!(auto(format!("a\n{}", "\u{958}".repeat(171))), (Err(Error::Limit), 2));
    assert_eq!(auto("1\r /x\n<a>"), (Err(Error::Format), 3));
}

#[test]
fn json_faults_name_the_entry_or_the_line() {
    for (text, error, position) in [
        ("[\"a\",\n\n\n7]", Error::Format, 2),
        ("[\"a\", \"b\", [[\"c\"]]]", Error::Format, 3),
        ("[\"a\", \"\\u0000\"]", Error::Format, 2),
        ("[\"a\", \"\\ud800\"]", Error::Format, 2),
        ("\n[\"a\",\r\"b\"\r\"c\"]", Error::Format, 4),
        ("[\"a\"]\r\n[\"b\"]", Error::Format, 2),
        ("[\n\"a\",\n\"b\"", Error::Format, 3),
        (&format!("[\"a\", \"{}\"]", "\\n".repeat(4000)), Error::Limit, 2),
    ] {
        assert_eq!(auto(text), (Err(error), position), "{text}");
    }
    assert_eq!(
        check_list(b"title\n[\"a\"\n7]", Layout::FirstField, 1, ""),
        (Err(Error::Format), 3)
    );
    assert_eq!(auto(format!("[\"{}\"]", "\\u0061".repeat(1024))), words(&"a".repeat(1024), 0));
    assert_eq!(auto("[\" a b\", \"\"]").0.unwrap(), [" a b", ""]);
}

#[test]
fn a_message_holds_no_controls() {
    let failure = crate::load_words("\u{1B}[2J").unwrap_err();
    assert_eq!(failure.to_string(), "no such file: \" [2J\"; check the path");
}

#[test]
fn random_texts_match_the_oracle() {
    let words = ["cold", "café", "한", "nan", "e5", "'tis"];
    let noise = [
        "12", "1.5", "e", "%", "+", "-", ".", ",", ";", "|", " ", "\t", "\u{A0}", "\u{FEFF}",
        "\u{1A}", "\"", "\"", "'", "#", "/", ":", "[", "\r", "\n", "a", "\\", " po:", "•", "```",
    ];
    let mut accepted = 0;
    for seed in 0..6000 {
        let mut random = Random(seed);
        let mut text = random.pick(&["", "", "7\n", "4\n", "3 #\n", "\u{FEFF}"]).to_string();
        for _ in 0..random.below(9) {
            for _ in 0..2 {
                text.extend((0..random.pick(&[0, 0, 0, 1, 2, 5])).map(|_| random.pick(&noise)));
                text += if text.ends_with('\n') { random.pick(&words) } else { "" };
            }
            text += random.pick(&["\n", "\r\n", "\r"]);
        }
        let layout = random.pick(&[
            Layout::Auto,
            Layout::Auto,
            Layout::FirstField,
            Layout::AllFields,
            Layout::Lines,
        ]);
        accepted += usize::from(
            check_list(text.as_bytes(), layout, random.pick(&[0, 0, 1, 20]), "").0.is_ok(),
        );
    }
    assert!((3000..5900).contains(&accepted), "{accepted} were accepted");
}
