"""Reads the files of --ends, --pairs, --common and --banned, as people type them.

The library refuses to guess at a file such as this one, since it could be a table:

    Week 5 spellings
    cat, hat, mat
    ice cream

These files are known to be plain lists, so here commas part the entries. An entry with a space in
it is a phrase or a title, and is passed over whole.
"""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal

from ._files import read
from ._native import parse_words
from ._output import Trouble, say
from ._results import Error

MAX_BYTES = 2**30
MARKER = re.compile(r"^[-•*]\s+|(?:^|\s)\d+[.)](?!\d)")
"""A bullet, or a number such as `1.` or `2)`."""
DELIMITER = re.compile(r"[,;|\t]")
MARKUP = re.compile(r"[][{}<>=]|^```")
QUOTES = "\"'“”‘’"


def retold(flag: str, message: object) -> str:
    """The library's message, without cures that need the options of --words."""
    quoted, quote, rest = str(message).rpartition('"')
    cause, separator, cure = rest.partition("; ")
    cure = re.sub(",? or name its `encoding`.*", "", cure)
    if "`" in cure:
        cure = "write one word a line, or put commas between the words"
    return f"{flag}: {quoted}{quote}{cause}{separator}{cure}"


@contextmanager
def reading(flag: str, path: str) -> Iterator[bytes]:
    """Gives the file's bytes, and puts the flag's name on any error or warning."""
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: say(retold(flag, message))
        try:
            yield read(path, MAX_BYTES)
        except Error as error:
            raise Trouble(retold(flag, error)) from None


def lines_of(data: bytes) -> list[str]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return parse_words(data, layout="lines")
    except Error as error:
        if error.code != "LIMIT":
            raise
        raise Error(f"line {error.position} is over 1024 bytes; break it up", "LIMIT") from None


def entries_of(line: str) -> list[str]:
    line = MARKER.sub(",", line)
    label, colon, rest = line.partition(":")
    if colon and not DELIMITER.search(label) and DELIMITER.search(rest):
        line = rest  # Monday: cat, hat, mat
    entries = (entry.strip().rstrip(".").strip(QUOTES) for entry in DELIMITER.split(line))
    return [entry for entry in entries if entry]


def is_markup_or_table(line: str) -> bool:
    entries = entries_of(line)
    return bool(MARKUP.search(line)) or len(entries) > 1 and any(map(str.isdigit, entries))


def typed_words(data: bytes) -> tuple[list[str], list[str]]:
    """The words, and what was passed over. There are no words if it is no plain list."""
    lines = lines_of(data)
    if 2 * sum(map(is_markup_or_table, lines)) > len(lines):
        return [], lines
    # In a numbered list, whatever comes before the first number is a title.
    marked = [place for place, line in enumerate(lines) if MARKER.match(line)]
    start = marked[0] if 2 * len(marked) >= len(lines) > 0 else 0
    words, passed_over = list[str](), lines[:start]
    for line in lines[start:]:
        if MARKUP.search(line):
            passed_over.append(line)
            continue
        for entry in entries_of(line):
            is_phrase_or_title = re.search(r"[\s:]", entry)
            (passed_over if is_phrase_or_title else words).append(entry)
    return words, passed_over


def read_words(flag: Literal["--common", "--banned"], path: str) -> list[str]:
    """The library reads the file if it can, since these may also be frequency lists or JSON."""
    with reading(flag, path) as data:
        try:
            return parse_words(data)
        except Error as refusal:
            words, passed_over = typed_words(data) if refusal.code == "FORMAT" else ([], [])
            if not words:
                raise
        if passed_over:
            count, first = len(passed_over), passed_over[0]
            say(f"{flag}: passed over phrases and titles ({count} in all), such as {first!r}")
        return words


def read_ends(path: str) -> list[str]:
    """Read as typed if it can be, since the library would take `Week 5` for the word `Week`."""
    with reading("--ends", path) as data:
        with suppress(Error):
            words, passed_over = typed_words(data)
            if words and 2 * len(words) >= len(passed_over):
                for entry in passed_over:
                    say(f"left out {entry!r}: it is a phrase or a title, not one word")
                return words
        return parse_words(data)


def read_pairs(path: str) -> list[tuple[str, str]]:
    pairs = []
    with reading("--pairs", path) as data:
        for line in lines_of(data):
            parted = re.sub(r"\s+(to|-|–)\s+|->|→", ",", MARKER.sub("", line))
            match [word for entry in entries_of(parted) for word in entry.split()]:
                case [first, last]:
                    pairs.append((first, last))
                case _:
                    say(f"left out {line!r}: it is not two words, such as cold,warm")
    return pairs
