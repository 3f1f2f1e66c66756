//! The limits again, as literals, since cbindgen cannot follow a name into another module.

/// The most bytes in a word, not counting the NUL. The limit applies to the word as you pass it,
/// and again in NFC. It is also the most letters in a word.
pub const WL_MAX_WORD_BYTES: usize = 1024;

/// The most entries in a list. Checked before any entry is read.
pub const WL_MAX_WORDS: usize = 100_000_000;

/// The most bytes in a word-list file or text.
pub const WL_MAX_TEXT_BYTES: usize = 1_073_741_824;

const _: () = assert!(
    WL_MAX_WORD_BYTES == crate::MAX_WORD_BYTES
        && WL_MAX_WORDS == crate::MAX_WORDS
        && WL_MAX_TEXT_BYTES == crate::MAX_TEXT_BYTES
);
