use unicode_normalization::char::canonical_combining_class;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::random::Random;
use crate::one_call::scan::scan;
use crate::signature::Signature;
use crate::word;

#[test]
fn inert_letters_are_stable_under_nfc() {
    for letter in ('\0'..=char::MAX).filter(|&letter| word::is_inert(letter)) {
        assert_eq!(is_nfc_quick([letter].into_iter()), IsNormalized::Yes, "{letter:?}");
        assert_eq!(canonical_combining_class(letter), 0, "{letter:?}");
    }
}

#[test]
fn ascii_shortcuts_see_every_byte() {
    let mut random = Random(1);
    for length in 0..40 {
        let text: String = (0..length).map(|_| random.below(128) as u8 as char).collect();
        assert!(word::is_ascii_within_limit(text.as_bytes()));
        assert!(
            Signature::of_ascii(text.as_bytes())
                == Some(Signature::of(text.chars().map(u32::from)))
        );
        for position in 0..length {
            let mut bytes = text.clone().into_bytes();
            bytes[position] |= 0x80;
            assert!(!word::is_ascii_within_limit(&bytes), "byte {position} of {length}");
            assert!(Signature::of_ascii(&bytes).is_none(), "byte {position} of {length}");
        }
    }
}

#[test]
fn the_heapsort_agrees_with_the_standard_sort() {
    let mut random = Random(2);
    for length in 0..70 {
        let mut ours: Vec<usize> = (0..length).map(|_| random.below(30)).collect();
        let mut theirs = ours.clone();
        crate::sort::by(&mut ours, Ord::cmp);
        theirs.sort();
        assert_eq!(ours, theirs);
    }
}

#[test]
fn a_scan_agrees_with_nfc_for_every_scalar_value() {
    let mut trusted = 0;
    for scalar in '\0'..=char::MAX {
        // Alone, after what composes with most, doubled, and on either side of marks that move.
        let beside =
            ["{}", "e{}", "\u{1100}{}", "가{}", "{}{}", "é\u{315}{}\u{316}", "\u{334}{}\u{334}"];
        for text in beside.map(|text| text.replace("{}", scalar.encode_utf8(&mut [0; 4]))) {
            let Some(scan) = scan(text.as_bytes()) else { continue };
            let nfc: String = text.nfc().collect();
            assert_eq!(scan.letters, nfc.chars().count(), "{text:?}");
            assert!(nfc == text || !scan.is_nfc, "{text:?}");
            trusted += usize::from(scan.is_nfc);
        }
    }
    assert!(trusted > 400_000, "{trusted}");
}

#[test]
fn a_scan_accepts_only_utf_8() {
    for [a, b, c, _] in (0..1u32 << 24).map(u32::to_le_bytes) {
        assert!(scan(&[a, b, c]).is_none() || str::from_utf8(&[a, b, c]).is_ok());
    }
}

#[test]
fn a_scan_agrees_with_nfc_wherever_a_mark_could_join() {
    let joiners = Vec::from_iter(
        ('\0'..='\u{FFFF}').filter(|&mark| is_nfc_quick([mark].into_iter()) == IsNormalized::Maybe),
    );
    for letter in '\0'..='\u{FFFF}' {
        for text in joiners.iter().map(|mark| format!("e{letter}{mark}")) {
            if let Some(scan) = scan(text.as_bytes()) {
                assert_eq!(scan.letters, text.nfc().count(), "{text:?}");
                assert!(!scan.is_nfc || text.nfc().eq(text.chars()), "{text:?}");
            }
        }
    }
}
