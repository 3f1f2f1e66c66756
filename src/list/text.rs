//! Bytes to text, and text to lines.

use encoding_rs::{DecoderResult, Encoding};

use crate::error::{Error, Result, out_of_memory};
use crate::report::Report;

pub fn decode(
    mut bytes: &[u8],
    encoding: &'static Encoding,
    report: &mut Report,
) -> Result<String> {
    let mut decoder = encoding.new_decoder();
    let mut text = String::new();
    loop {
        // The decoder wants room for a whole character however few bytes are left.
        text.try_reserve(bytes.len() + 8).map_err(out_of_memory)?;
        match decoder.decode_to_string_without_replacement(bytes, &mut text, true) {
            (DecoderResult::InputEmpty, _) => break,
            (DecoderResult::OutputFull, read) => bytes = &bytes[read..],
            (DecoderResult::Malformed(..), _) => {
                let (line, name) = (line_after(text.as_bytes()), decoder.encoding().name());
                return Err(report.fail(
                    Error::Encoding,
                    line,
                    format_args!(
                        "line {line} is not valid {name}; save the file as UTF-8, \
                     or name its encoding, such as latin1"
                    ),
                ));
            }
        }
    }
    if let Some(at) = text.find('\0') {
        let line = line_after(&text.as_bytes()[..at]);
        return Err(report.fail(
            Error::Format,
            line,
            format_args!(
                "line {line} holds a NUL character; save the file as plain UTF-8 text, \
             or name its encoding, such as utf-16le"
            ),
        ));
    }
    Ok(text)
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

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}
