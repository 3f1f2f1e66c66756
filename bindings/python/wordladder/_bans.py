"""Reads the file of --banned, so that no guess lets a banned word through.

The reader can only guess that `cord` is a title above `- darn`, or a label in `cord - rude`. A word
that stands alone between separators is therefore banned, whatever the reader took it for.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ._lines import Lines
from ._marks import (
    LETTER,
    SURE_OPENERS,
    bare,
    entries_of,
    is_word,
    punctuated,
    without_counts,
    without_openers,
)
from ._typed_lists import Aside, Entry, is_hunspell, read_entries_and_lines

ASCII_SPACE = " \t\n\f\r"
BLANK = r"[\s\x1a\ufeff]"
TRIMMED = ASCII_SPACE + "-–—'‘’"
LIBRARY_COMMENT = re.compile(rf"(?:^|{BLANK}+)#+(?=(?:{BLANK}.*)?{LETTER.pattern})", re.DOTALL)
LETTERLESS_COMMENT = re.compile(rf"{BLANK}+#[\W\d_]*\Z")
ENDS_WITH_NUMBER = re.compile(r"\d\W*$")


class Bans(NamedTuple):
    entries: list[Entry]
    guessed: list[str]
    """The words that are banned, though the reader passed them over."""


def read_bans(flag: str, path: str) -> Bans:
    entries, lines = read_entries_and_lines(flag, path)
    may_have_counts = any(map(ENDS_WITH_NUMBER.search, list(lines.values())[1:]))
    sure, doubtful = list[Entry](), list(hunspell_words(lines))
    for entry in entries:
        if entry.is_word or isinstance(entry, Aside):
            sure.append(entry)
        else:
            doubtful += parts_of(entry.text, may_have_counts)
    known = set(sure)
    added = [entry for entry in doubtful if not (entry.is_word and entry in known)]
    return Bans(sure + added, [text for text, is_word in added if is_word])


def parts_of(text: str, may_have_counts: bool) -> Iterator[Entry]:
    """The entries of a title, a label, a header or a cell, as if it were part of the list."""
    # The parts of a web address are no words, so it is made a phrase.
    text = re.sub(r"://[^\s,;|]*", " address", text)
    # One line cannot show that a doubtful mark is usual: `2 cats 1 hit` is a phrase.
    for part in entries_of(punctuated(without_openers({0: text}, SURE_OPENERS)[0])):
        # What follows the word in `Cord # 2 reports` may be meant as a comment.
        word = bare(part.removesuffix(":").partition(" # ")[0])
        # `cord 5` may have a count. `Week 5` is a title.
        if may_have_counts and not word[:1].isupper():
            word = bare(without_counts({0: word})[0])
        yield Entry(word, True) if word and is_word(word) else Entry(part, False)


def hunspell_words(lines: Lines) -> Iterator[Entry]:
    """`darn/heck` below a number may be two words. Hunspell's flags are mostly capitals."""
    if lines and is_hunspell(lines):
        for line in list(lines.values())[1:]:
            for entry in parts_of(line, may_have_counts=False):
                if entry.is_word and not re.fullmatch(r"[A-Z\d]+|\w\w:.*", entry.text):
                    yield entry


def spellings_banned_by(entry: str) -> list[str]:
    """What the library looks up for a ban. It does not report which bans had no effect."""
    shorter = LIBRARY_COMMENT.split(unicodedata.normalize("NFC", entry), 1)[0]
    text = LETTERLESS_COMMENT.sub("", shorter)
    parts = re.split('[.,;:/()"]', text)
    return [
        *(form for whole in (entry, shorter, text) for form in (whole, whole.strip(ASCII_SPACE))),
        *(part.lstrip(TRIMMED).rstrip(TRIMMED + "!?…") for part in parts),
    ]
