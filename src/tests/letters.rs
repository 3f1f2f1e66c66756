use super::fixtures::{listed, plain};
use super::split;
use crate::{Dictionary, Error};

#[test]
fn folding_leaves_text_in_nfc() {
    for (listed, typed) in [("ταΐζω", "ΤΑΪ\u{301}ΖΩ"), ("ǰ", "J\u{30C}")] {
        assert_eq!(plain([listed]).find(typed), Ok(Some(0)));
    }
}

#[test]
fn each_option_counts_letters_its_own_way() {
    let new = Dictionary::builder;
    for (builder, word, letters) in [
        (new().ignore_accents(true), "İzmÿøが", "i z m y ø が"),
        (new().ignore_accents(true).rules(["ñ"]), "AÑÓ", "a ñ o"),
        (new().ignore_accents(true), "\u{301}", ""),
        (new().turkic(true), "KIŞİ", "k ı ş i"),
        (new().rules(["d=t", "dd", "d=n", "-="]), "D-Dud", "dd u n"),
        (new().graphemes(true), "काम👩‍🚀🇫🇷🇩🇪", "का म 👩‍🚀 🇫🇷 🇩🇪"),
        (new().graphemes(true).rules(["क=म"]), "काक", "का म"),
        (new().jamo(true).rules(["ᅪ=ᅩ ᅡ"]), "과", "ᄀ ᅩ ᅡ"),
        // The sign and the slash would join, were the rule normalised before it is split.
        (new().rules(["a=\u{338}"]), "a", "\u{338}"),
    ] {
        assert_eq!(listed(builder.build([""]).unwrap().letters(word)), split(letters), "{word}");
    }
}

#[test]
fn word_order_goes_by_letters() {
    let dict = Dictionary::builder().rules(["ij"]).build(split("ijs iz ik j i")).unwrap();
    assert_eq!(Vec::from_iter(dict.iter()), split("i ik iz ijs j"));
}

#[test]
fn a_word_with_no_letters_is_an_empty_word() {
    let dict = Dictionary::builder().rules(["-="]).add_remove(true).build(["a", "-"]).unwrap();
    assert_eq!((dict.len(), dict.neighbors("-").unwrap().len()), (1, 0));
    assert_eq!([dict.ladder_length("-", "a"), dict.ladder_length(b"\xFF", "-")], [Ok(0), Ok(0)]);
}

#[test]
fn a_bad_rule_is_named() {
    let long = "b".repeat(65);
    for (rules, error, position, quote) in [
        (vec!["a", "=b"], Error::Argument, 2, "rule 2, \"=b\""),
        (vec![&long], Error::Limit, 1, "rule 1, \"bbb"),
        (vec!["b"; 1001], Error::Limit, 0, "`rules` has over 1000"),
        (vec!["a=b b"], Error::Limit, 2, "entry 2 of `words`"),
    ] {
        let words = ["a".repeat(512), "a".repeat(513)];
        let failure = Dictionary::builder().rules(rules).build(words).unwrap_err();
        assert_eq!((failure.error(), failure.position()), (error, position));
        assert!(failure.to_string().contains(quote), "{failure}");
    }
}
