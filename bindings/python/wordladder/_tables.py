"""Tells a table from a list with several words on each line, and finds the table's words.

    cat,hat,mat        cat,9,noun
    dog,log,fog        run,5,verb
                       hat,2,noun

Both have rows and columns. Only the second is a table, since its columns hold different kinds of
thing: words, numbers, phrases, or a few categories over and over.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Literal, NamedTuple

from ._lines import Lines
from ._marks import bare, is_number, is_word
from ._output import Trouble

CELL = re.compile(r'((?:"[^"]*"|[^",;\t]+|")*)(?:[,;\t]|$)')
SEPARATOR = re.compile("[,;|\t]")
# People put a space after a comma, and programs do not.
EXPORTED = re.compile(r"[|\t]|[,;]\S")
# The same, or a separator before an empty last cell.
HAS_CELLS = re.compile(r"[|\t]|[,;](?! )")
MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-|:, ]+")
WORD_HEADINGS = {"word", "words", "term", "terms", "spelling", "spellings"}

# It is right for a table, and for a list that only looks like one.
CURE = "write just the words that you want, with no heading, so that each line has one word"

# "repeats" could be a few categories, or words of which some come twice.
Kind = Literal["words", "repeats", "categories", "numbers", "phrases"]


class Table(NamedTuple):
    word_columns: set[int]
    rows: set[int]
    """The numbers of the lines below its header."""
    sure_headers: set[int]
    """The lines of a Markdown header, or of one with `Word` in it. Any other table is a guess."""


def cells_of(line: str) -> list[str]:
    return [bare(cell) for cell in (line.split("|") if "|" in line else CELL.findall(line))]


def headed_columns(line: str) -> set[int]:
    """The columns of words, if the line is a header."""
    return {
        at for at, cell in enumerate(cells_of(line)) if cell.strip("*").lower() in WORD_HEADINGS
    }


def kind_of(column: list[str], rows: int) -> Kind:
    if 2 * sum(1 for cell in column if is_number(cell)) > len(column):
        return "numbers"
    if 2 * sum(" " in cell for cell in column) > rows:
        return "phrases"
    counts = Counter(column)
    repeats, most = len(column) - len(counts), max(counts.values())
    if 4 * repeats < rows:
        return "words"
    return "categories" if most >= 3 and (10 * most >= rows or 2 * repeats > rows) else "repeats"


def kinds_of_columns(rows: Iterable[list[str]]) -> dict[int, Kind]:
    distinct, columns = set(map(tuple, rows)), defaultdict[int, list[str]](list)
    for row in distinct:
        for place, cell in enumerate(row):
            # A label, such as `Monday:`, belongs to no column.
            if cell and not cell.endswith(":"):
                columns[place].append(cell)
    return {place: kind_of(cells, len(distinct)) for place, cells in columns.items()}


def word_columns(kinds: Mapping[int, Kind], top: int, is_headed: bool) -> set[int]:
    """There may be several only if each is numbered, as in `1,cat,2,hat`."""
    texts = sorted(place for place in kinds if kinds[place] not in ("numbers", "phrases"))
    most = 1 if is_headed else max(1, list(kinds.values()).count("numbers"))
    in_order = [kinds[place] for place in sorted(kinds) if kinds[place] != "numbers"]
    # The words may repeat, unless they could be the categories of another column.
    may_repeat = in_order == ["categories"] or len(texts) == 1 and in_order[0] == "repeats"
    if not (may_repeat or 1 <= len(texts) <= most and all(kinds[at] == "words" for at in texts)):
        cause = f"line {top} may start a table, and it is not clear which columns hold the words"
        raise Trouble(f"{cause}; {CURE}")
    return set(texts)


def markdown_table(lines: Lines, rules: list[int]) -> Table:
    """A rule such as `|---|---|` proves that this is a table, and that a header is above it."""
    above = {number: before for before, number in pairwise(lines) if "|" in lines[before]}
    headers, top = {*rules, *(above.get(n, n) for n in rules)}, above.get(rules[0], rules[0])
    rows = {n for n, line in lines.items() if n > rules[0] and n not in headers and "|" in line}
    if headed := headed_columns(lines[top]):
        return Table(headed, rows, headers)
    kinds = kinds_of_columns(cells_of(lines[number]) for number in rows)
    # Elsewhere, a column with many repeats might still be part of a list.
    others = {at: kind for at, kind in kinds.items() if kind not in ("repeats", "categories")}
    kinds = others if "words" in kinds.values() else kinds
    return Table(word_columns(kinds, top, is_headed=False), rows, headers)


def words_are_elsewhere(headed: set[int], rows: Iterable[str]) -> bool:
    """`bold,cord,term` above `fold,,` is no header, since little is under its `term`."""
    cells = (placed for row in rows for placed in enumerate(cells_of(row)))
    # Row numbers may go on long after the words have ended.
    filled = Counter(at for at, cell in cells if cell and (at in headed or not is_number(cell)))
    return 2 * max(filled[at] for at in headed) < max(filled.values(), default=0)


def has_header(lines: Lines, top: int, parted: int, full: int) -> bool:
    """Whether line `top` is a header with `Word` in it, and not words of the list.

    `parted` lines have a separator, and `full` lines have several cells that are not empty.
    """
    line, last = lines[top], lines[max(lines)]
    # `word, work, worm` is a spelling list. `Word, Kind` and `word,kind` are headers.
    is_likely = EXPORTED.search(line) or line.istitle()
    if not is_likely or not headed_columns(line) or any(map(is_number, cells_of(line))):
        return False
    if words_are_elsewhere(headed_columns(line), (lines[n] for n in lines if n > top)):
        return False
    if full > 1 and 2 * full > len(lines):
        return True
    # Most of its other cells may be empty, if only titles are above it.
    above = (lines[number] for number in lines if number < top)
    is_at_top = top < max(lines) and all(" " in each or each[0].isupper() for each in above)
    stands_out = line.istitle() and not last.istitle() and not re.search(r"\d", line)
    return is_at_top and (2 * parted > len(lines) and parted > 1 or stands_out)


def headed_table(lines: Lines, top: int, parted: Mapping[int, list[str]]) -> Table:
    rows = [cells for number, cells in parted.items() if number > top]
    headed, filled = headed_columns(lines[top]), Counter[int]()
    for cells in rows:
        filled.update(place for place, cell in enumerate(cells) if cell)
    # A column that is half empty holds notes. The one under `Word` is never notes.
    kinds: dict[int, Kind] = {
        place: "words" if place in headed and kind == "phrases" and len(headed) == 1 else kind
        for place, kind in kinds_of_columns(rows).items()
        if place in headed or kind == "numbers" or 2 * filled[place] > len(rows)
    }
    columns = word_columns(kinds, top, is_headed=True) if rows else headed
    return Table(columns, {number for number in lines if number > top}, {top})


def unheaded_numbers(parted: Mapping[int, list[str]], first_row: int) -> list[int]:
    """The line of `,word` above `0,cat`, if any. pandas and R give their row numbers no heading."""
    indented = [number for number, cells in parted.items() if not cells[0] and any(cells)]
    return indented if len(indented) == 1 and indented[0] < first_row else []


def table_in(lines: Lines) -> Table | None:
    """None for a list. A table is refused unless it is clear which column holds its words."""
    if rules := [number for number, line in lines.items() if MARKDOWN_RULE.fullmatch(line)]:
        return markdown_table(lines, rules)
    parted = {n: cells_of(line) for n, line in lines.items() if SEPARATOR.search(line)}
    rows = {number: cells for number, cells in parted.items() if sum(map(bool, cells)) > 1}
    top = min(rows, default=0)
    # A title such as `Year 3, Week 5` may be above the header.
    header = min((n for n in rows if not all(" " in cell for cell in rows[n] if cell)), default=0)
    if header and has_header(lines, header, len(parted), len(rows)):
        return headed_table(lines, header, parted)
    has_border = lines.get(top, "").startswith("|")
    if len(rows) < 2 and not has_border or 2 * len(rows) <= len(lines):
        return None

    numbered = [number for number, cells in rows.items() if any(map(is_number, cells))]
    kinds = kinds_of_columns(rows.values())
    is_numbered = "numbers" in kinds.values() and 2 * len(numbered) > len(rows)
    has_phrases = "phrases" in kinds.values() and EXPORTED.search(lines[top])
    if not (is_numbered or has_phrases or "categories" in kinds.values() or has_border):
        return None
    # Whatever its headings are, a row above the first number is a header.
    headers = [*rows, *unheaded_numbers(parted, header)]
    last_header = max((n for n in headers if is_numbered and n < numbered[0]), default=0)
    columns = word_columns(kinds, top, is_headed=False)
    return Table(columns, {number for number in lines if number > last_header}, set())


def start_of_grid(lines: Lines) -> int | None:
    """The first line of cells, if most lines of a list are cells as a spreadsheet saves them.

    Such a list may be a grid of words, or words beside their translations. Nothing tells which.
    """
    # An indent parts no cells.
    rows = {n: cells_of(line) for n, line in lines.items() if EXPORTED.search(line.strip("\t"))}
    has_words_side_by_side = any(
        sum(1 for cell in cells if cell and is_word(cell)) > 1 for cells in rows.values()
    )
    is_usual = 2 * sum(1 for line in lines.values() if HAS_CELLS.search(line)) > len(lines)
    return min(rows) if has_words_side_by_side and is_usual else None
