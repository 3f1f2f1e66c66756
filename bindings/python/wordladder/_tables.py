"""Tells a table from a list with several words on each line, and finds the table's words.

    cat,hat,mat        cat,9,noun
    dog,log,fog        run,5,verb
                       hat,2,noun

Both have rows and columns. Only the second is a table, since its columns hold different kinds of
thing: words, numbers, phrases, or a few categories over and over.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from ._lines import Lines
from ._marks import NUMBER, bare
from ._output import Trouble

CELL = re.compile(r'((?:"[^"]*"|[^",;\t]+|")*)(?:[,;\t]|$)')
# People put a space after a comma, and programs do not.
EXPORTED = re.compile(r"[|\t]|[,;]\S")
MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:, ]+")
WORD_HEADINGS = {"word", "words", "term", "terms", "spelling", "spellings"}

is_number = re.compile(NUMBER).fullmatch

Kind = Literal["words", "numbers", "phrases", "categories"]


class Table(NamedTuple):
    word_columns: list[int]
    rows: set[int]
    """The numbers of the lines below its header."""


def cells_of(line: str) -> list[str]:
    return [bare(cell) for cell in (line.split("|") if "|" in line else CELL.findall(line))]


def headed_columns(line: str) -> list[int]:
    """The columns of words, if the line is a header."""
    return [
        at for at, cell in enumerate(cells_of(line)) if cell.strip("*").lower() in WORD_HEADINGS
    ]


def kind_of(column: list[str], rows: int) -> Kind:
    if 2 * sum(1 for cell in column if is_number(cell)) > len(column):
        return "numbers"
    if 2 * sum(" " in cell for cell in column) > rows:
        return "phrases"
    return "categories" if 4 * (len(column) - len(set(column))) >= rows else "words"


def kinds_of_columns(rows: Iterable[list[str]]) -> dict[int, Kind]:
    distinct, columns = set(map(tuple, rows)), defaultdict[int, list[str]](list)
    for row in distinct:
        for place, cell in enumerate(row):
            # A label, such as `Monday:`, belongs to no column.
            if cell and not cell.endswith(":"):
                columns[place].append(cell)
    return {place: kind_of(cells, len(distinct)) for place, cells in columns.items()}


def word_columns(kinds: Mapping[int, Kind], top: int, is_headed: bool) -> list[int]:
    """There may be several only if each is numbered, as in `1,cat,2,hat`."""
    words = [place for place, kind in kinds.items() if kind == "words"]
    most = 1 if is_headed else max(1, list(kinds.values()).count("numbers"))
    if "categories" in kinds.values() or not 1 <= len(words) <= most:
        cause = f"line {top} starts a table, and it is not clear which column holds the words"
        cure = "keep only that column, without its heading, so that each line has one word"
        raise Trouble(f"{cause}; {cure}")
    return words


def markdown_table(lines: Lines, rules: list[int]) -> Table:
    """A rule such as `|---|---|` proves that this is a table, and that a header is above it."""
    headers = {*rules, *(number - 1 for number in rules)}
    rows = {n for n, line in lines.items() if n > rules[0] and n not in headers and "|" in line}
    if headed := headed_columns(lines.get(rules[0] - 1, "")):
        return Table(headed, rows)
    kinds = kinds_of_columns(cells_of(lines[number]) for number in rows)
    # Elsewhere, a column with many repeats might still be part of a list.
    others = {place: kind for place, kind in kinds.items() if kind != "categories"}
    return Table(word_columns(others, max(1, rules[0] - 1), is_headed=False), rows)


def table_in(lines: Lines) -> Table | None:
    """None for a list. A table is refused unless it is clear which column holds its words."""
    if rules := [number for number, line in lines.items() if MARKDOWN_RULE.fullmatch(line)]:
        return markdown_table(lines, rules)
    split = ((n, cells_of(line)) for n, line in lines.items() if re.search("[,;|\t]", line))
    rows = {number: cells for number, cells in split if sum(map(bool, cells)) > 1}
    top = min(rows, default=0)
    has_border = lines.get(top, "").startswith("|")
    if len(rows) < 2 and not has_border or 2 * len(rows) <= len(lines):
        return None

    numbered = [number for number, cells in rows.items() if any(map(is_number, cells))]
    is_exported = bool(EXPORTED.search(lines[top]))
    # `word, work, worm` is a spelling list. `Word, Kind` and `word,kind` are headers.
    may_be_header = (is_exported or lines[top].istitle()) and top not in numbered and len(rows) > 1
    is_headed = may_be_header and bool(headed_columns(lines[top]))
    if is_headed:
        del rows[top]
    kinds = kinds_of_columns(rows.values())
    is_numbered = "numbers" in kinds.values() and 2 * len(numbered) > len(rows)
    has_notes = "categories" in kinds.values() or is_exported and "phrases" in kinds.values()
    if not (is_headed or is_numbered or has_notes or has_border):
        return None
    # Whatever its headings are, a row above the first number is a header.
    headers = [top] * is_headed + [n for n in rows if is_numbered and n < numbered[0]]
    last_header = max(headers, default=0)
    return Table(word_columns(kinds, top, is_headed), {n for n in lines if n > last_header})
