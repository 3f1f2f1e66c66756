//! Bytes to text, and text to lines.

use encoding_rs::Encoding;

use crate::error::{Error, Result, out_of_memory};
use crate::failure::{Failure, message};

/// A line's number and text.
pub type Line<'a> = (usize, &'a str);

/// How much of a file is looked at to choose a cure.
const SAMPLE_BYTES: usize = 1024;

/// The npm package is built with `host_decodes`, as the tables would double its size.
pub fn encoding(label: &str) -> Option<&'static Encoding> {
    if cfg!(host_decodes) { None } else { Encoding::for_label_no_replacement(label.as_bytes()) }
}

pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String, Failure> {
    let mut text = String::new();
    if let Some(name) = decode_until_malformed(bytes, encoding, &mut text)? {
        let line = line_after(text.as_bytes());
        let cause = message!("line {line} is not valid {name}");
        return Err(Failure::new(Error::Encoding, line, cause, cure(bytes)));
    }
    if let Some(at) = text.find('\0') {
        let line = line_after(&text.as_bytes()[..at]);
        let cause = message!("line {line} holds a NUL character");
        return Err(Failure::new(Error::Format, line, cause, cure(bytes)));
    }
    Ok(text)
}

/// What to do about bytes that were refused. It only advises: no file is read by guesswork.
fn cure(bytes: &[u8]) -> &'static str {
    let start = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let is_text = |unit: u16| unit >= 0x20 || b"\t\n\x0B\x0C\r\x1A\x1B".contains(&(unit as u8));
    let is_text_as =
        |unit: fn([u8; 2]) -> u16| start.as_chunks().0.iter().all(|&pair| is_text(unit(pair)));
    let has_line_end = |pair: &[u8; 2]| start.as_chunks().0.contains(pair);
    let count = start.iter().take_while(|byte| byte.is_ascii_digit()).count();

    if has_line_end(b"\n\0") && is_text_as(u16::from_le_bytes) {
        "save it as UTF-8, or name its `encoding`, which looks like utf-16le"
    } else if has_line_end(b"\0\n") && is_text_as(u16::from_be_bytes) {
        "save it as UTF-8, or name its `encoding`, which looks like utf-16be"
    } else if start.iter().any(|&byte| byte != 0 && !is_text(byte.into())) {
        "this is not a text file, so unpack it if it is compressed, or else export its words"
    } else if bytes.contains(&0) {
        "remove the NULs, or if it is UTF-16, save it as UTF-8 or name its `encoding`"
    } else if count > 0 && start.get(count).is_some_and(u8::is_ascii_whitespace) {
        "save it as UTF-8, or name its `encoding`; for a .dic, see the SET line of its .aff, \
         where ISO8859-1 means latin1, microsoft-cp1251 cp1251, and TIS620-2533 tis-620"
    } else {
        "save it as UTF-8, or name its `encoding`, such as latin1 or euc-kr"
    }
}

/// If it has to stop, returns the name of the encoding in use.
#[cfg(not(host_decodes))]
fn decode_until_malformed(
    mut bytes: &[u8],
    encoding: &'static Encoding,
    text: &mut String,
) -> Result<Option<&'static str>> {
    use encoding_rs::DecoderResult;
    let mut decoder = encoding.new_decoder();
    loop {
        // The decoder wants room for a whole character however few bytes are left.
        text.try_reserve(bytes.len() + 8).map_err(out_of_memory)?;
        match decoder.decode_to_string_without_replacement(bytes, text, true) {
            (DecoderResult::InputEmpty, _) => return Ok(None),
            (DecoderResult::OutputFull, read) => bytes = &bytes[read..],
            (DecoderResult::Malformed(..), _) => return Ok(Some(decoder.encoding().name())),
        }
    }
}

#[cfg(host_decodes)]
fn decode_until_malformed(
    bytes: &[u8],
    _: &'static Encoding,
    text: &mut String,
) -> Result<Option<&'static str>> {
    let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
    text.try_reserve(valid.len()).map_err(out_of_memory)?;
    text.push_str(valid.strip_prefix('\u{FEFF}').unwrap_or(valid));
    Ok((valid.len() < bytes.len()).then_some("UTF-8"))
}

/// The number of the line on which `text` stops.
pub fn line_after(text: &[u8]) -> usize {
    let line_ends = text.iter().filter(|byte| is_line_end(**byte)).count();
    1 + line_ends - text.windows(2).filter(|pair| pair == b"\r\n").count()
}

pub fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        let line;
        (line, text) = split_line(text)?;
        Some(line)
    })
}

pub fn after_lines(text: &str, count: usize) -> &str {
    (0..count).try_fold(text, |text, _| Some(split_line(text)?.1)).unwrap_or("")
}

#[inline]
fn split_line(text: &str) -> Option<(&str, &str)> {
    match text.bytes().position(is_line_end) {
        Some(end) => {
            Some((&text[..end], text[end..].strip_prefix("\r\n").unwrap_or(&text[end + 1..])))
        }
        None => (!text.is_empty()).then_some((text, "")),
    }
}

pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}
