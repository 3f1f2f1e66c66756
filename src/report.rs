//! The place, cause and cure of an error or warning. It never allocates.

use std::fmt::{self, Write};

use crate::error::Error;

const MESSAGE_BYTES: usize = 255;

pub struct Report {
    /// A line or entry, counted from 1, or 0 where none applies.
    pub position: usize,
    /// The error that the message explains. `None` for a warning.
    pub error: Option<Error>,
    message: [u8; MESSAGE_BYTES],
    length: usize,
}

impl Report {
    pub fn new() -> Self {
        Self { position: 0, error: None, message: [0; MESSAGE_BYTES], length: 0 }
    }

    /// Valid UTF-8 without control characters.
    pub fn message(&self) -> &[u8] {
        &self.message[..self.length]
    }

    pub fn warn(&mut self, position: usize, message: impl fmt::Display) {
        *self = Self { position, ..Self::new() };
        // An error here only means that the message was cut to fit.
        let _ = write!(self, "{message}");
    }

    /// Explains `error`, and hands it back to be returned.
    pub fn fail(&mut self, error: Error, position: usize, message: impl fmt::Display) -> Error {
        self.warn(position, message);
        self.error = Some(error);
        error
    }
}

impl Write for Report {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            // Messages quote users' files, which must not send commands to a terminal.
            let letter = if letter.is_control() { ' ' } else { letter };
            let room =
                self.message[self.length..].get_mut(..letter.len_utf8()).ok_or(fmt::Error)?;
            self.length += letter.encode_utf8(room).len();
        }
        Ok(())
    }
}

/// Displays the start of a user's text in quotes, short enough to leave room for the cure.
pub struct Excerpt<'a>(pub &'a str);

impl fmt::Display for Excerpt<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = self.0.trim();
        match text.char_indices().find(|&(at, _)| at >= 32) {
            Some((cut, _)) => write!(formatter, "\"{}...\"", &text[..cut]),
            None => write!(formatter, "\"{text}\""),
        }
    }
}
