//! One named column of a CSV or TSV table.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::collector::Collector;
use super::{fields, text};
use crate::error::{Error, Result};
use crate::failure::{Excerpt, Failure, message};
use crate::letters::Lettering;
use crate::memory;

const DELIMITERS: [u8; 4] = *b"\t;,|";
const LINES_TO_FIND_HEADER: usize = 10;
const CHECK_QUOTES: &str = "look there for a quote that is never closed";

pub fn read(
    text: &str,
    first_line: usize,
    name: &str,
    words: &mut Collector,
) -> Result<(), Failure> {
    let Some(Header { index, delimiter, column, width }) = find_header(text, name)? else {
        let cause = message!(
            "no column is called {} in {LINES_TO_FIND_HEADER} lines from line {first_line}, {}",
            Excerpt(name),
            Excerpt(text::lines(text).next().unwrap_or("")),
        );
        let cure = "check `column` against the header, or reach a later header with `skip_lines`";
        return Err(Failure::new(Error::Format, 0, cause, cure));
    };
    let mut cells = Cells::new(text::after_lines(text, index + 1), delimiter);
    let mut is_all_digits = fields::is_digits(trim(name));
    let (mut rows, mut wider_rows) = (0_usize, 0);
    while let Some(cell) = cells.next()? {
        rows += usize::from(cell.column == 0);
        wider_rows += usize::from(cell.column == width && !trim(cell.text).is_empty());
        let line = first_line + index + cell.line;
        let text = if cell.column == column { trim(cell.text) } else { cell.text };
        let has_break = text.contains(['\r', '\n']);
        if cell.column == column && has_break {
            let cause = message!("the word at line {line}, {}, holds a line break", Excerpt(text));
            return Err(Failure::new(Error::Format, line, cause, CHECK_QUOTES));
        } else if has_break {
            let cause = message!("a cell at line {line} runs over lines, and may hide rows");
            words.warn(line, cause, CHECK_QUOTES)?;
        } else if cell.column == column && !text.is_empty() {
            is_all_digits &= fields::is_digits(text);
            words.add(text, line)?;
        }
    }
    let line = first_line + index;
    if is_all_digits {
        let name = Excerpt(name);
        let cause = message!("read only numbers, below the cell {name} in line {line}");
        words.warn(line, cause, "`column` is a header's name, not a position")?;
    }
    // R's `write.table` gives its row names no heading, so each heading is one cell too far left.
    if rows > 0 && wider_rows == rows {
        let cause = message!(
            "every row has more cells than the header at line {line}, so the wrong column may \
             have been read"
        );
        words.warn(line, cause, "if the first column has no heading, give it one")?;
    }
    Ok(())
}

fn trim(cell: &str) -> &str {
    cell.trim_matches(fields::is_blank)
}

struct Header {
    /// Its place among the lines, counting from 0.
    index: usize,
    delimiter: u8,
    /// The place of the cell that was asked for, and how many cells there are.
    column: usize,
    width: usize,
}

fn find_header(text: &str, name: &str) -> Result<Option<Header>> {
    let lettering = Lettering::default();
    let name = lettering.key(crate::word::compose(trim(name))?)?;
    for (index, line) in text::lines(text).take(LINES_TO_FIND_HEADER).enumerate() {
        for delimiter in DELIMITERS {
            let (mut cells, mut found, mut width) = (Cells::new(line, delimiter), None, 0);
            while let Some(cell) = cells.next()? {
                width += 1;
                match lettering.key_of(trim(cell.text).as_bytes()) {
                    Ok(key) if key == name => found = found.or(Some(cell.column)),
                    Err(Error::Memory) => return Err(Error::Memory),
                    _ => {}
                }
            }
            if let Some(column) = found {
                return Ok(Some(Header { index, delimiter, column, width }));
            }
        }
    }
    Ok(None)
}

struct Cell<'a> {
    text: &'a str,
    column: usize,
    /// Where it starts, counting from 1.
    line: usize,
}

struct Cells<'a> {
    reader: Reader,
    unread: &'a [u8],
    /// Room for a cell without its quotes.
    buffer: Vec<u8>,
    column: usize,
    /// The line that reading has reached, and the byte that it last read.
    line: usize,
    last_byte: u8,
}

impl<'a> Cells<'a> {
    fn new(text: &'a str, delimiter: u8) -> Self {
        let reader = ReaderBuilder::new().delimiter(delimiter).build();
        Self {
            reader,
            unread: text.as_bytes(),
            buffer: Vec::new(),
            column: 0,
            line: 1,
            last_byte: 0,
        }
    }

    fn next(&mut self) -> Result<Option<Cell<'_>>> {
        if self.column == 0 {
            self.pass_over_blank_lines_and_fences();
        }
        let (line, column, mut length) = (self.line, self.column, 0);
        loop {
            let (result, read, written) =
                self.reader.read_field(self.unread, &mut self.buffer[length..]);
            self.pass_over(read);
            length += written;
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::OutputFull => memory::extend(&mut self.buffer, &[0; 1024])?,
                ReadFieldResult::End => return Ok(None),
                ReadFieldResult::Field { record_end } => {
                    self.column = if record_end { 0 } else { column + 1 };
                    // Only ASCII was taken out of valid text.
                    let text =
                        str::from_utf8(&self.buffer[..length]).map_err(|_| Error::Internal)?;
                    return Ok(Some(Cell { text, column, line }));
                }
            }
        }
    }

    fn pass_over_blank_lines_and_fences(&mut self) {
        loop {
            self.pass_over(self.unread.iter().take_while(|&&byte| text::is_line_end(byte)).count());
            if !self.unread.starts_with(fields::FENCE.as_bytes()) {
                return;
            }
            self.pass_over(
                self.unread.iter().take_while(|&&byte| !text::is_line_end(byte)).count(),
            );
        }
    }

    fn pass_over(&mut self, bytes: usize) {
        for &byte in &self.unread[..bytes] {
            self.line += usize::from(byte == b'\r' || byte == b'\n' && self.last_byte != b'\r');
            self.last_byte = byte;
        }
        self.unread = &self.unread[bytes..];
    }
}
