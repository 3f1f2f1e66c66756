"""Takes off the marks that typing adds to a list of words, and nothing else.

Some marks are unmistakable, such as `1.` and `•`, and always come off. Others could be part of a
word or a phrase: `*hit` is a disguise, and `Week 5` is a title. Those come off only if most of the
list has them.
"""

import re

from ._lines import Lines

MAX_WORD_BYTES = 1024
NUMBER = r"[+-]?\.?\d+(?:[.,]\d+)*(?:[eE][+-]?\d+)?%?"
LETTER = re.compile(r"[^\W\d_]")
# Word's bullets are the private characters from U+F020, and an `o` before a tab.
BULLETS = "•◦▪▫■□●○‣⁃➢✓☐\uf020-\uf0ff"
# The commas of Arabic, Chinese and Japanese too.
BETWEEN_ENTRIES = re.compile(f"[,;|\t/،，、{BULLETS}]")
DOUBLE_QUOTES, SINGLE_QUOTES = '"“”„«»', "'‘’‚"

BULLET = re.compile(rf"^\t*(?:[{BULLETS}]|[-–—*+·]\s|o\t(?=\D))\s?")
# 1.   1)   (1)   a)   iv.   1:   but not the start of 1.5 or a.m., nor the number in `Week # 5:`
NUMBERING = re.compile(
    r"(?<![^\s,;])(?<!# )\(?(?:\d+[.)](?!\d)|(?:[a-zA-Z]|[ivx]{2,6})(?:\)|\.\s)|\d+(?::| [-–])\s)"
    r"\s?(?=[^\s,;])"
)
SURE_OPENERS = [BULLET, NUMBERING]
# 1 cat   -cat   *cat
DOUBTFUL_OPENERS = [
    re.compile(pattern)
    for pattern in (rf"(?<!\S)(?<!# ){NUMBER} (?=[^,;|])", r"^\t*[-–—](?=\D)", r"^\t*\*")
]
# cat-9   cat: 9   cat (9)   A count after a space is judged apart, so that `Week 5` above those
# stays a title. The end of `2e-05` is no count, and nor is that of `Week # 5`.
COUNTS = [
    re.compile(rf"(?<=[^\s,;|])(?<!\d[eE])(?<! #){count}(?=\.? ?(?:[,;|\t]|$))")
    for count in (rf" ?[-–:=(] ?{NUMBER}\)?", rf"(?: {NUMBER}){{1,9}}")
]

# cat(s)   cat (s)   equip (-ped, -ment)
OPTIONAL_ENDING = re.compile(r"(?<=\S)(?:\([^\d()]+\)| \((?:e?s|[-–][^\d()]+)\))(?!\w)")
STOP_INSIDE_QUOTE = re.compile(r"""([,;.])(["”'’])(?!\S)""")
# Monday: cat   Monday:cat   Monday - cat
END_OF_LABEL = re.compile(r" ?:(?:\s|$)|(?<=\w{3}):| [-–—](?: |(?=[,;\t]|$))")
# Week 5 ship chop   but not   Cat 9 Hat 8
NUMBERED_TITLE = re.compile(r"(\w+) (?:# ?)?\d+\W* .*\D$")

is_number = re.compile(NUMBER).fullmatch


def without_marks(lines: Lines) -> Lines:
    """The lines below the title, without their numbering, bullets and counts."""
    return without_counts(without_openers(lines, SURE_OPENERS + DOUBTFUL_OPENERS))


def without_openers(lines: Lines, openers: list[re.Pattern[str]]) -> Lines:
    """If most entries open with one kind of mark, those above the first mark are a title."""
    plain, has_title = dict(lines), False
    for mark in openers:
        starts = {number: first_opening(mark, line) for number, line in plain.items()}
        marked = {number: start for number, start in starts.items() if start is not None}
        marks = sum(len(mark.findall(plain[number], start)) for number, start in marked.items())
        is_usual = marks > max(1, len(plain) - len(marked))
        if is_usual or mark in SURE_OPENERS:
            for number, start in marked.items():
                # It also parts two entries, as in `1. cat 2. hat`.
                line = plain[number][:start] + mark.sub(", ", plain[number][start:])
                plain[number] = line.removeprefix(", ")
        has_title |= is_usual
    start = min(number for number in lines if plain[number] != lines[number]) if has_title else 0
    return {number: line for number, line in plain.items() if number >= start}


def without_counts(lines: Lines) -> Lines:
    for mark in COUNTS:
        found = {n: len(mark.findall(line)) for n, line in lines.items() if LETTER.search(line)}
        counts = {number: count for number, count in found.items() if count}
        is_usual = counts and 2 * sum(counts.values()) > sum(map(size_of, lines.values()))
        if is_usual and not are_titles(counts, lines):
            title = title_above(counts, lines)
            lines = {n: line if n == title else mark.sub("", line) for n, line in lines.items()}
    return lines


def title_above(counts: dict[int, int], lines: Lines) -> int | None:
    """The line of `Year 3, Week 5`, if it is above a list such as `cat 9`."""
    first = min(counts)
    capitalised = [number for number in counts if lines[number].istitle()]
    return first if capitalised == [first] and 1 < counts[first] < sum(counts.values()) else None


def are_titles(counts: dict[int, int], lines: Lines) -> bool:
    """`Year 3, Week 5` is a title if it has as many words below it as it has numbers."""
    first = min(counts)
    below = (line for number, line in lines.items() if number > first and number not in counts)
    is_likely = len(counts) == 1 or all(lines[number][0].isupper() for number in counts)
    return is_likely and sum(len(line.split()) for line in below) >= sum(counts.values())


def first_opening(mark: re.Pattern[str], line: str) -> int | None:
    """Where the mark first opens an entry. The 5 in `Week 5. Plurals` is no numbering."""
    for found in mark.finditer(line):
        if line[max(0, found.start() - 2) : found.start()].rstrip(" ")[-1:] in ("", *",;:\t"):
            return found.start()
    return None


def parted_at_spaces(line: str) -> str:
    """A file's only line, with commas for its spaces if nothing else parts its words."""
    ends = list(END_OF_LABEL.finditer(line))
    # In `cat - hat - mat`, the dashes end no label.
    has_label = len(ends) == 1 or ends and re.search(r"\d", line[: ends[0].start()])
    start = ends[0].end() if has_label else 0
    words, title = line[start:], NUMBERED_TITLE.match(line, start)
    is_marked = BULLET.match(line) or NUMBERING.match(line) or NUMBERING.search(words)
    if is_marked or BETWEEN_ENTRIES.search(line) or title and title[1].istitle():
        return line
    return line[:start] + ", ".join(re.findall(r'"[^"]*"|“[^“”]*”|(?:\S+ )?# \d.*|\S+', words))


def size_of(line: str) -> int:
    """How many entries a line has, not counting numbers."""
    return sum(1 for entry in entries_of(line) if LETTER.search(entry) and not is_number(entry))


def punctuated(line: str) -> str:
    """The line without optional endings, and with each label an entry that ends in a colon."""
    line = OPTIONAL_ENDING.sub("", line)
    line = STOP_INSIDE_QUOTE.sub(lambda found: found[2] + found[1], line)
    return END_OF_LABEL.sub(":, ", line)


def bare(entry: str) -> str:
    """Without quotes or a closing full stop. A lone apostrophe stays, since `'tis` is a word."""
    entry = entry.strip().removesuffix(".").strip(DOUBLE_QUOTES + " ")
    if len(entry) > 2 and entry[0] in SINGLE_QUOTES and entry[-1] in SINGLE_QUOTES:
        return entry[1:-1]
    return entry


def entries_of(text: str) -> list[str]:
    return [entry for entry in map(bare, BETWEEN_ENTRIES.split(text)) if entry]


def is_word(entry: str) -> bool:
    """It is no phrase, no label, and not too long for the library."""
    return " " not in entry and not entry.endswith(":") and len(entry.encode()) <= MAX_WORD_BYTES
