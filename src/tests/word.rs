use unicode_normalization::char::canonical_combining_class;
use unicode_normalization::{IsNormalized, is_nfc_quick};

use super::random::Random;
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
