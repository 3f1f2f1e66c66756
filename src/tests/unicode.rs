//! A seed's puzzle is promised for the characters of Unicode 16, but the tables come from the
//! compiler and three crates, each of which moves on in its own time. These digests notice when an
//! update treats one of those characters differently. Never change one: hold the update back, or
//! handle that character in `letters/`.

use regex_syntax::hir::{Class, HirKind};
use unicode_normalization::char::canonical_combining_class;
use unicode_segmentation::UnicodeSegmentation;

use crate::letters::{Lettering, Style, has_uppercase};
use crate::word;

/// Apart from those for private use, which have no properties.
fn assigned() -> impl Iterator<Item = char> {
    let class = regex_syntax::parse(r"[\p{Age=16.0}--\p{Private_Use}]").unwrap().into_kind();
    let HirKind::Class(Class::Unicode(class)) = class else { panic!("not a class") };
    Vec::from(class.ranges()).into_iter().flat_map(|range| range.start()..=range.end())
}

/// FNV-1a over what `treat` makes of each character.
fn digest(treat: impl Fn(char) -> Vec<u8>) -> u64 {
    let bytes = assigned().flat_map(|scalar| treat(scalar).into_iter().chain([0xFE]));
    bytes.fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    })
}

fn keys(style: Style, text: impl Fn(char) -> String) -> u64 {
    let lettering = Lettering::new(style, [].into_iter()).unwrap();
    digest(|scalar| lettering.key_of(text(scalar).as_bytes()).unwrap().into_owned())
}

#[test]
fn the_characters_of_unicode_16_are_treated_as_they_always_were() {
    let plain = Style::default();
    let passes_filters = |scalar: char| {
        let text = scalar.to_string();
        vec![
            has_uppercase(&text).into(),
            Lettering::default().has_only_letters(&text).unwrap().into(),
        ]
    };
    // Beside a letter, itself, a joiner, a consonant and its linker, an emoji, and each kind of
    // jamo.
    let neighbors = |c| format!("a{c}{c}a\nक्{c}\nक{c}क\nक्{c}क\n{c}्क\n😀\u{200D}{c}\nᄀ{c}ᅡ\n{c}ᆨ");
    let digests = [
        ("characters", digest(|scalar| scalar.to_string().into_bytes())),
        ("normal form", keys(Style { match_case: true, ..plain }, String::from)),
        ("order of marks", digest(|scalar| vec![canonical_combining_class(scalar)])),
        ("case", keys(plain, String::from)),
        ("accents", keys(Style { ignore_accents: true, ..plain }, String::from)),
        ("graphemes", keys(Style { graphemes: true, ..plain }, neighbors)),
        ("filters", digest(passes_filters)),
    ];
    let pinned = [
        ("characters", 0xCD44_F0CA_A146_F094),
        ("normal form", 0x6983_1D0E_2BBC_1578),
        ("order of marks", 0x324B_8810_B433_A4D2),
        ("case", 0x3206_E0EC_D3C0_4E1F),
        ("accents", 0x8881_1345_6D68_B1BB),
        ("graphemes", 0x0A60_B6EB_3961_5923),
        ("filters", 0xBEDC_5594_A38E_57F4),
    ];
    assert_eq!(digests, pinned);
}

#[test]
fn inert_scalars_are_graphemes_of_their_own() {
    for scalar in ('\0'..=char::MAX).filter(|&scalar| word::is_inert(scalar) && scalar != '\r') {
        assert_eq!(
            format!("a{scalar}{scalar}가{scalar}\n").graphemes(true).count(),
            6,
            "{scalar:?}"
        );
    }
}
