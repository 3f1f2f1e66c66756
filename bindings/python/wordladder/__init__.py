"""Solves word ladders in any alphabet, and makes puzzles of them.

>>> english = Dictionary.english()
>>> english.ladder_length("cold", "warm")
5
"""

from ._native import Dictionary, Ladders, __version__, ladder_length, load_words, parse_words
from ._results import (
    Error,
    FileError,
    GaveUpError,
    Hint,
    InputError,
    Judgement,
    OutOfMemoryError,
    Verdict,
    WordListWarning,
)

__all__ = [
    "Dictionary",
    "Error",
    "FileError",
    "GaveUpError",
    "Hint",
    "InputError",
    "Judgement",
    "Ladders",
    "OutOfMemoryError",
    "Verdict",
    "WordListWarning",
    "__version__",
    "ladder_length",
    "load_words",
    "parse_words",
]
