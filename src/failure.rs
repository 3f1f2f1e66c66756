//! The place, cause and cure of an error or warning.

use std::borrow::Cow;
use std::fmt::{self, Write};

use crate::error::{Error, Result};

/// What is wrong, where, and what to do about it. Alone it is a warning.
///
/// It displays as one line without control characters. The wording may change between releases.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notice {
    position: usize,
    /// May quote the input.
    cause: Cow<'static, str>,
    /// Never quotes the input. It names options in backquotes, as Rust spells them.
    cure: Cow<'static, str>,
}

impl Notice {
    pub(crate) fn new(
        position: usize,
        cause: impl fmt::Display,
        cure: impl Into<Cow<'static, str>>,
    ) -> Result<Self> {
        let mut text = Printable(String::new());
        write!(text, "{cause}").map_err(|_| Error::Memory)?;
        Ok(Self { position, cause: text.0.into(), cure: cure.into() })
    }

    /// The line or entry at fault, counting from 1. 0 where none applies.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The message for users of another language: each pair is a name that the message may hold
    /// in backquotes, such as `Layout::Lines`, and what to write in its place.
    #[doc(hidden)]
    pub fn renaming<'a>(&'a self, names: &'a [(&str, &str)]) -> impl fmt::Display {
        Renamed(self, names)
    }
}

struct Renamed<'a>(&'a Notice, &'a [(&'a str, &'a str)]);

impl fmt::Display for Renamed<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self(Notice { cause, cure, .. }, names) = self;
        write!(formatter, "{cause}{}", if cure.is_empty() { "" } else { "; " })?;
        for (piece, quote) in cure.split('`').zip(["", "`"].iter().cycle()) {
            let piece = names.iter().find(|name| name.0 == piece).map_or(piece, |name| name.1);
            write!(formatter, "{quote}{piece}{quote}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.renaming(&[]).fmt(formatter)
    }
}

/// Why a call failed: the kind of [`Error`], with its position and message.
///
/// ```
/// let failure = wordladder::parse_words(b"cold\ncaf\xE9\n").unwrap_err();
/// assert_eq!((failure.error(), failure.position()), (wordladder::Error::Encoding, 2));
/// assert!(failure.to_string().starts_with("line 2 is not valid UTF-8"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    error: Error,
    notice: Option<Notice>,
}

impl Failure {
    #[cold]
    pub(crate) fn new(
        error: Error,
        position: usize,
        cause: impl fmt::Display,
        cure: impl Into<Cow<'static, str>>,
    ) -> Self {
        match Notice::new(position, cause, cure) {
            Ok(notice) => Self { error, notice: Some(notice) },
            Err(error) => error.into(),
        }
    }

    /// One with a fixed message, which takes no allocation.
    pub(crate) fn fixed(error: Error, cause: &'static str, cure: &'static str) -> Self {
        Self { error, notice: Some(Notice { position: 0, cause: cause.into(), cure: cure.into() }) }
    }

    /// A copy, or the failure to make one.
    pub(crate) fn try_clone(&self) -> Self {
        match &self.notice {
            Some(notice) => {
                Self::new(self.error, notice.position, &notice.cause, notice.cure.clone())
            }
            None => self.error.into(),
        }
    }

    /// The kind of failure.
    pub fn error(&self) -> Error {
        self.error
    }

    /// The line or entry at fault, counting from 1. 0 where none applies.
    pub fn position(&self) -> usize {
        self.notice().map_or(0, Notice::position)
    }

    /// The details, if there is more to say than [`Self::error`] does.
    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        // Every other limit and budget is reported with its own message, where it is checked.
        match error {
            Error::Limit => {
                Self::fixed(error, "a word is over 1024 bytes or letters", "shorten it")
            }
            Error::GaveUp => Self::fixed(error, "gave up, out of steps", "raise `max_steps`"),
            _ => Self { error, notice: None },
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.notice {
            Some(notice) => notice.fmt(formatter),
            None => self.error.fmt(formatter),
        }
    }
}

impl std::error::Error for Failure {}

/// Text that grows without aborting.
struct Printable(String);

impl Write for Printable {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.try_reserve(text.len()).map_err(|_| fmt::Error)?;
        // Messages quote users' files, which must not send commands to a terminal.
        self.0.extend(text.chars().map(|scalar| if scalar.is_control() { ' ' } else { scalar }));
        Ok(())
    }
}

/// Displays the start of a user's text in quotes, short enough to leave room for the cure.
pub struct Excerpt<'a>(pub &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = self.0.trim();
        match text.char_indices().find(|&(at, _)| at >= 24) {
            Some((cut, _)) => write!(formatter, "\"{}...\"", &text[..cut]),
            None => write!(formatter, "\"{text}\""),
        }
    }
}

/// Like `format_args!`, but Rust 1.88 lets it be kept in a variable.
macro_rules! message {
    ($($arguments:tt)*) => {
        $crate::failure::Message(|to: &mut std::fmt::Formatter| write!(to, $($arguments)*))
    };
}
pub(crate) use message;

pub struct Message<F>(pub F);

impl<F: Fn(&mut fmt::Formatter) -> fmt::Result> fmt::Display for Message<F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0(formatter)
    }
}
