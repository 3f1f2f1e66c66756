//! From a file or its bytes to a list of words.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use encoding_rs::Encoding;

use super::collector::Collector;
use super::{Layout, Words, fields, json, layout, text};
use crate::error::{Error, Result};
use crate::limits::WL_MAX_TEXT_BYTES;
use crate::report::Report;

pub struct ReadOptions {
    pub encoding: &'static Encoding,
    pub layout: Layout,
    pub skip_lines: usize,
}

pub fn parse(bytes: &[u8], options: &ReadOptions, report: &mut Report) -> Result<Words> {
    let whole = text::decode(bytes, options.encoding, report)?;
    let rest = text::after_lines(&whole, options.skip_lines);
    let first_line = options.skip_lines.saturating_add(1);

    let mut words = Collector::default();
    let content = rest.trim_start_matches(fields::is_blank);
    if content.starts_with('[') {
        json::read(&whole, whole.len() - content.len(), &mut words, report)?;
        words.finish("entry", report)
    } else {
        layout::read(rest, first_line, options.layout, &mut words, report)?;
        words.finish("line", report)
    }
}

pub fn load(path: &Path, options: &ReadOptions, report: &mut Report) -> Result<Words> {
    let bytes = read_file(path).map_err(|error| {
        let path = path.display();
        // The kind, since the system's own message follows the locale.
        match error.kind() {
            ErrorKind::OutOfMemory => Error::Memory,
            ErrorKind::FileTooLarge => report.fail(
                Error::Limit,
                0,
                format_args!("over 1 GiB, too big for a word list: {path}"),
            ),
            ErrorKind::NotFound => {
                report.fail(Error::Io, 0, format_args!("no such file; check the path: {path}"))
            }
            kind => {
                report.fail(Error::Io, 0, format_args!("cannot read the file ({kind}): {path}"))
            }
        }
    })?;
    parse(&bytes, options, report)
}

/// Like `fs::read`, but it stops at the limit and never aborts.
fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    // A pipe's size is 0, and a file may grow, so this is only the first guess.
    let mut size = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
    let mut bytes = Vec::new();
    while size <= WL_MAX_TEXT_BYTES {
        let room = size.max(4096).min(WL_MAX_TEXT_BYTES - bytes.len()) + 1;
        bytes.try_reserve_exact(room)?;
        if (&file).take(room as u64).read_to_end(&mut bytes)? < room {
            return Ok(bytes);
        }
        size = bytes.len();
    }
    Err(ErrorKind::FileTooLarge.into())
}
