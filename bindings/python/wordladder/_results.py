"""The verdicts, hints, errors and warning that the extension module hands out."""

from enum import Enum
from typing import NamedTuple


class Verdict(str, Enum):
    """What is wrong with a ladder, if anything."""

    OK = "ok"
    WRONG_START = "wrong_start"
    NOT_A_MOVE = "not_a_move"
    NOT_A_WORD = "not_a_word"
    REPEATED = "repeated"
    UNFINISHED = "unfinished"


class Judgement(NamedTuple):
    """A verdict, and the index of the word at fault or else the number of words."""

    verdict: Verdict
    at: int


class Hint(NamedTuple):
    """A way to finish a game, which starts at the last of the `kept` played words."""

    ladder: list[str]
    kept: int


class Error(Exception):
    """A failure. `code` names its kind, and `position` is the line or entry from 1, or 0."""

    def __init__(self, message: str, code: str = "INTERNAL", position: int = 0) -> None:
        super().__init__(message)
        self.code = code
        self.position = position


class InputError(Error, ValueError):
    """A word, list, file or option is not allowed: ENCODING, FORMAT, LIMIT or ARGUMENT."""


class FileError(Error, OSError):
    """A file could not be read: IO. It is also a FileNotFoundError or the like, if that fits."""

    def __str__(self) -> str:
        return str(self.args[0])


class _NotFound(FileError, FileNotFoundError): ...


class _NotPermitted(FileError, PermissionError): ...


class _IsFolder(FileError, IsADirectoryError): ...


class _NotFolder(FileError, NotADirectoryError): ...


FILE_ERRORS: dict[type[OSError], type[FileError]] = {
    FileNotFoundError: _NotFound,
    PermissionError: _NotPermitted,
    IsADirectoryError: _IsFolder,
    NotADirectoryError: _NotFolder,
}


class OutOfMemoryError(Error, MemoryError):
    """Memory ran out: MEMORY."""


class GaveUpError(Error, RuntimeError):
    """`max_tries` or `max_steps` ran out: GAVE_UP."""


class WordListWarning(UserWarning):
    """Something was left out of a list, or a series is short. `position` is its line, or 0."""

    def __init__(self, message: str, position: int = 0) -> None:
        super().__init__(message)
        self.position = position
