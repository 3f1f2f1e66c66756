//! The limits on input.

/// The most bytes in a word, both as passed and in NFC, and the most letters.
pub const MAX_WORD_BYTES: usize = 1024;

/// The most entries in a list.
pub const MAX_WORDS: usize = 100_000_000;

/// The most bytes in a word-list file or text.
pub const MAX_TEXT_BYTES: usize = 1_073_741_824;
