"""The one reader of --ends, --common and --banned.

It decides once what kind of file it has. The library reads JSON and Hunspell files. Any other file
is text that a person may have typed:

    Week 5 spellings
    1. cat, hat, mat.
    2. ice cream

Its marks come off (_marks.py). If it is a table, the column of words is found (_tables.py). What is
left is split into entries. Each is a word, or else is passed over whole, for the caller to name.
The library says whether the first word is a header (_first_word.py).
--banned takes a second look at what was passed over (_bans.py).
"""

import re
import warnings
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ._first_word import judge
from ._lines import Doubt, Lines, lines_of, reading, without_comments
from ._marks import (
    bare,
    entries_of,
    is_number,
    is_word,
    parted_at_spaces,
    punctuated,
    without_marks,
)
from ._native import parse_words
from ._output import Trouble, quoted, say
from ._tables import CURE, SEPARATOR, Table, cells_of, start_of_grid, table_in

# The fence of a Markdown block, or a web address.
NOT_A_LIST = re.compile("^```|://")
CODE = re.compile(r'[{}]|\["|= ?[\[(]|</\w')
# Monday:   damp (adj):
ONE_WORD_LABEL = re.compile(r"\t*[^\s,;]+(?: \([^()]*\))?:,")
# ship # 2 sounds   but not a title or a label: Week # 5 spellings   week # 5   list # 3 extras:
WORD_AND_REMARK = re.compile(r"(\S+) (# \d+ .*[^:])")
HUNSPELL_COUNT = re.compile(r"(\d{1,9})(?:\s\d+)?")
CLEAN_WORD = r"([^\W\d_]+(?:['-][^\W\d_]+)*)"
CLEAN_LINES = [re.compile(CLEAN_WORD + count) for count in ("", r" \d+", r",\d+", r"\t\d+")]


class Entry(NamedTuple):
    text: str
    is_word: bool
    """If not, it is a title, a label, a phrase, or from another column of a table."""


class Aside(Entry):
    """Surely no word: the header or another column of a Markdown table, or of one headed `Word`."""


class Header(Entry):
    """A first word that is the heading of its column, such as `Word`."""


class Doubted(Entry):
    """A first word that is kept, though it may be a heading."""


def read_entries(flag: str, path: str) -> list[Entry]:
    """For --ends and --common. A header is named here, and is not among the entries."""
    entries = read_entries_and_lines(flag, path)[0]
    match entries[:1]:
        case [Header(text)]:
            cure = "if it is a word, move it down the list"
            say(f"{flag}: left out the header {quoted(text)}; {cure}")
            return entries[1:]
        case [Doubted(text)]:
            cure = "if it is a header, delete it"
            say(f"{flag}: the first line, {quoted(text)}, was read as a word; {cure}")
    return entries


def read_entries_and_lines(flag: str, path: str) -> tuple[list[Entry], Lines]:
    """The lines have no comments. JSON gives none, since its lines mean nothing."""
    with reading(flag, path) as data:
        lines = lines_of(data)
        if is_json(lines):
            return [Entry(word, True) for word in parse_words(data)], {}
        lines = without_comments(lines)
        return entries_in(lines), lines


def entries_in(lines: Lines) -> list[Entry]:
    if not lines or is_hunspell(lines):
        # The blank lines keep the line numbers of its messages true.
        text = "\n".join(lines.get(n + 1, "") for n in range(max(lines, default=0)))
        return [Entry(word, True) for word in parse_words(text.encode())]
    entries = clean_entries(lines) or list(typed_entries(lines))
    if not any(entry.is_word for entry in entries[has_heading(entries) :]):
        raise no_words(lines)
    entries[0] = judged_first(entries, lines[min(lines)])
    return entries


def judged_first(entries: list[Entry], first_line: str) -> Entry:
    """A word below a title is no header. Nor is one with a bullet, a number or a word beside it."""
    first = entries[0]
    if not first.is_word or first_line.strip(',;\t "') != first.text:
        return first
    verdict = judge(first.text, (text for text, is_word in islice(entries, 1, None) if is_word))
    if verdict == "header":
        return Header(first.text, False)
    return Doubted(*first) if verdict == "doubted" else first


def is_json(lines: Lines) -> bool:
    return bool(re.match(r'\s*(?:\[|\{\s*["}])', "".join(islice(lines.values(), 2))))


def is_hunspell(lines: Lines) -> bool:
    """A count, and then that many stems. If the count is out, flags such as `/SDG` still tell."""
    count, stems = HUNSPELL_COUNT.fullmatch(lines[min(lines)]), len(lines) - 1
    if count is None or stems == 0:
        return False
    return int(count[1]) == stems or 10 * sum("/" in line for line in lines.values()) >= stems


def clean_entries(lines: Lines) -> list[Entry]:
    """A short cut for the longest files: one word on every line, perhaps with a count."""
    for clean in CLEAN_LINES:
        if all(map(clean.fullmatch, lines.values())):
            words = (found[1] for found in map(clean.match, lines.values()) if found)
            return [Entry(word, is_word(word)) for word in words]
    return []


def typed_entries(lines: Lines) -> Iterator[Entry]:
    body = {number: line for number, line in lines.items() if not NOT_A_LIST.search(line)}
    if 2 * sum(1 for line in body.values() if CODE.search(line)) > len(body):
        cause = f"line {min(body)} starts what looks like code or markup"
        raise Trouble(f"{cause}; export just the words, one a line")
    if len(body) == 1:
        body = {number: parted_at_spaces(line) for number, line in body.items()}
    body = {number: punctuated(line) for number, line in without_marks(body).items()}
    refuse_meanings(body, lines)
    table = table_in(body)
    if not table and (top := start_of_grid(body)):
        cause = f"every cell was read as a word, from line {top}, {quoted(lines[top])}"
        warnings.warn(
            Doubt(f"{cause}; delete any header or column that you do not want"), stacklevel=1
        )

    for number, line in lines.items():
        if table and number in table.rows:
            yield from row_entries(body[number], table)
        elif not table and number in body:
            yield from listed_entries(body[number])
        # A title is passed over, but a line such as `|---|---|` holds nothing to name.
        elif re.search(r"\w", line):
            yield (Aside if table and number in table.sure_headers else Entry)(line, False)


def listed_entries(text: str) -> Iterator[Entry]:
    for entry in entries_of(text):
        found = WORD_AND_REMARK.fullmatch(entry)
        parts = (bare(found[1]), found[2]) if found and found[1].islower() else (entry,)
        yield from (Entry(part, is_word(part)) for part in parts)


def row_entries(line: str, table: Table) -> Iterator[Entry]:
    # A line with no separator may be no row of the table.
    is_sure = table.sure_headers and SEPARATOR.search(line)
    for place, cell in enumerate(cells_of(line)):
        if place in table.word_columns:
            yield from listed_entries(cell)
        elif cell and not is_number(cell):
            yield (Aside if is_sure else Entry)(cell, False)


def refuse_meanings(body: Lines, lines: Lines) -> None:
    """`damp: wet` has its word first, and `Monday: cat` has it second. Nothing tells them apart."""
    doubtful = [number for number, line in body.items() if is_label_and_entry(line)]
    if doubtful and 2 * len(doubtful) >= len(body):
        line = f"line {doubtful[0]}, {quoted(lines[doubtful[0]])}"
        raise Trouble(f"{line}, could be a word and its meaning, or a label and a word; {CURE}")


def is_label_and_entry(line: str) -> bool:
    label = ONE_WORD_LABEL.match(line)
    return label is not None and len(entries_of(line[label.end() :])) == 1


def has_heading(entries: list[Entry]) -> bool:
    """`Spellings` above `ship chop rain` is no list of one word and a phrase."""
    return len(entries) > 1 and entries[0].text.istitle() and entries[1].text.count(" ") > 1


def no_words(lines: Lines) -> Trouble:
    first = min(lines)
    cause = f"found only phrases, titles and labels, from line {first}, {quoted(lines[first])}"
    has_commas = any("," in line for line in lines.values())
    commas = "" if has_commas else ", or put commas between the words"
    return Trouble(f"{cause}; write one word a line{commas}")
