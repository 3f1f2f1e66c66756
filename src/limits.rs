//! The limits on input. They are copied into the C header, comments included.

/// The most bytes in a word, not counting the NUL. Applies both as passed and in NFC.
pub const WL_MAX_WORD_BYTES: usize = 1024;

/// The most entries in a list. Checked before any entry is read.
pub const WL_MAX_WORDS: usize = 100_000_000;

/// The most bytes in a word-list file or text.
pub const WL_MAX_TEXT_BYTES: usize = 1_073_741_824;
