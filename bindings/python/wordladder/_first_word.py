"""Asks the library whether a list's first word is a header, as `Word` is above `cold`."""

import warnings
from collections.abc import Iterable
from itertools import islice
from typing import Literal

from ._native import parse_words
from ._results import InputError

# More than the library compares with the first.
WORDS_SHOWN = 20


def judge(first: str, below: Iterable[str]) -> Literal["plain", "doubted", "header"]:
    # With only words that it can read, a missing word or a warning must be about the first.
    if not is_readable(first):
        return "plain"
    shown = [first, *islice(filter(is_readable, below), WORDS_SHOWN)]
    with warnings.catch_warnings(record=True) as said:
        warnings.simplefilter("always")
        kept = as_read(shown)
    return "header" if kept != shown else "doubted" if said else "plain"


def is_readable(word: str) -> bool:
    """The library takes a word such as `rain*` for markup."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            return as_read([word]) == [word]
        except InputError:
            return False


def as_read(words: list[str]) -> list[str]:
    """The quotes keep `#hat` from being a comment, and `20` from being the count of a .dic."""
    return parse_words("".join(f'"{word}"\n' for word in words).encode())
