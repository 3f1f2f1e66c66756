//! From a file or its bytes to a list of words.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::collector::Collector;
use super::json_syntax::Value;
use super::{Layout, Words, fields, json, lines, table, text};
use crate::error::{Error, Result};
use crate::failure::{Excerpt, Failure, message};
use crate::limits::MAX_TEXT_BYTES;

/// Reads a word list: lines, columns, JSON or a Hunspell `.dic`, in UTF-8 or with a byte-order
/// mark.
///
/// The words come back in order, as spelled, duplicates included. See [`Words::warning`] for what
/// was left out, and [`ReadOptions`] for files that need more.
pub fn parse_words(bytes: impl AsRef<[u8]>) -> Result<Words, Failure> {
    ReadOptions::new().parse(bytes)
}

/// [`parse_words`] on the contents of a file or pipe.
pub fn load_words(path: impl AsRef<Path>) -> Result<Words, Failure> {
    ReadOptions::new().load(path)
}

/// How to read a word list.
///
/// ```
/// let options = wordladder::ReadOptions::new().encoding("latin1").column("word");
/// let words = options.parse(b"id;word;gloss\n1;caf\xE9;a place\n")?;
/// assert_eq!(&words[0], "café");
/// # Ok::<(), wordladder::Failure>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct ReadOptions<'a> {
    encoding: Option<&'a str>,
    layout: Layout,
    skip_lines: u32,
    column: &'a str,
}

impl<'a> ReadOptions<'a> {
    /// The defaults, as for [`parse_words`].
    pub fn new() -> Self {
        Self::default()
    }

    /// A WHATWG label, such as `latin1` or `euc-kr`. A byte-order mark overrides it.
    pub fn encoding(self, label: &'a str) -> Self {
        Self { encoding: Some(label), ..self }
    }

    setters! {
        /// Where the words are in a text of lines.
        layout: Layout;
        /// How many lines to pass over at the start.
        skip_lines: u32;
        /// The table column or JSON member that holds the words. Only with [`Layout::Auto`].
        column: &'a str;
    }

    /// [`parse_words`] with these options.
    pub fn parse(&self, bytes: impl AsRef<[u8]>) -> Result<Words, Failure> {
        self.read(bytes.as_ref(), self.checked_encoding()?)
    }

    /// [`load_words`] with these options.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Words, Failure> {
        let (encoding, path) = (self.checked_encoding()?, path.as_ref());
        self.read(&read_file(path).map_err(|error| explain(error.kind(), path))?, encoding)
    }

    /// The encoding, once the options are known to be sound.
    fn checked_encoding(&self) -> Result<&'static Encoding, Failure> {
        if !self.column.is_empty() && self.layout != Layout::Auto {
            let cause = "a table has no layout";
            return Err(Failure::new(
                Error::Argument,
                0,
                cause,
                "set `column` or `layout`, not both",
            ));
        }
        self.encoding.map_or(Ok(UTF_8), |label| {
            text::encoding(label).ok_or_else(|| {
                let cause = message!("unknown encoding {}", Excerpt(label));
                let cure = "spell it as a WHATWG label: latin1, iso-8859-2, cp1251, tis-620, \
                            shift_jis, euc-kr, big5, utf-16le and so on";
                Failure::new(Error::Argument, 0, cause, cure)
            })
        })
    }

    fn read(&self, bytes: &[u8], encoding: &'static Encoding) -> Result<Words, Failure> {
        if bytes.len() > MAX_TEXT_BYTES {
            return Err(Failure::fixed(Error::Limit, "over 1 GiB, too big for a word list", ""));
        }
        let whole = text::decode(bytes, encoding)?;
        let rest = text::after_lines(&whole, self.skip_lines as usize);
        let first_line = (self.skip_lines as usize).saturating_add(1);
        let column = Some(self.column).filter(|column| !column.is_empty());
        let mut words = Collector::default();

        let content = rest.trim_start_matches(fields::is_blank);
        let may_be_object = matches!(self.layout, Layout::Auto | Layout::FirstField);
        if content.starts_with('[') || content.starts_with('{') && may_be_object {
            match Value::parse(content.trim_end_matches(fields::is_blank))? {
                Ok(value) => {
                    json::read(value, column, self.layout, &mut words)?;
                    return words.finish("entry");
                }
                Err(fault) if content.starts_with('[') => {
                    return Err(json::bad_syntax(&whole, whole.len() - content.len() + fault));
                }
                Err(_) => {}
            }
        }
        match column {
            Some(column) => table::read(rest, first_line, column, &mut words)?,
            None => lines::read(rest, first_line, self.layout, &mut words)?,
        }
        words.finish("line")
    }
}

/// From the kind alone, since the system's own message follows the locale.
fn explain(kind: ErrorKind, path: &Path) -> Failure {
    let path = path.display();
    match kind {
        ErrorKind::OutOfMemory => Error::Memory.into(),
        ErrorKind::FileTooLarge => {
            let cause = message!("over 1 GiB, too big for a word list: \"{path}\"");
            Failure::new(Error::Limit, 0, cause, "check the path")
        }
        ErrorKind::NotFound => {
            Failure::new(Error::Io, 0, format_args!("no such file: \"{path}\""), "check the path")
        }
        _ => Failure::new(
            Error::Io,
            0,
            format_args!("cannot read the file ({kind}): \"{path}\""),
            "",
        ),
    }
}

/// Like `fs::read`, but it stops at the limit and never aborts.
fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    // A pipe's size is 0, and a file may grow, so this is only the first guess.
    let mut size = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    let mut bytes = Vec::new();
    while size <= MAX_TEXT_BYTES {
        let room = size.max(4096).min(MAX_TEXT_BYTES - bytes.len()) + 1;
        bytes.try_reserve_exact(room)?;
        if (&file).take(room as u64).read_to_end(&mut bytes)? < room {
            return Ok(bytes);
        }
        size = bytes.len();
    }
    Err(ErrorKind::FileTooLarge.into())
}
