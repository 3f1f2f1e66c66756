//! The owned list of words, and reading files into it.

mod auto;
mod collector;
mod comments;
mod fields;
mod given;
mod header;
mod hunspell;
mod json;
mod json_syntax;
mod layout;
mod lines;
mod only_line;
mod read;
mod strays;
mod table;
mod text;
mod words;

pub use comments::before_comment_of_ban;
pub use given::{Given, for_each_word};
pub use layout::Layout;
pub use read::{ReadOptions, load_words, parse_words};
pub use words::{Words, WordsIter};
