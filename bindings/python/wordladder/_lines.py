"""Opens the file of --ends, --pairs, --common or --banned, and gives its lines."""

import json
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from ._files import read
from ._native import parse_words
from ._output import Trouble, say
from ._results import Error

Lines = dict[int, str]
"""The text of each line, by its number."""

MAX_TEXT_BYTES = 2**30
# With the end-of-file mark of DOS, the space of no width, and a stray byte-order mark.
SPACES = re.compile(r"[\s\x1a\u200b\ufeff]+")
# The `#` of `c#`, `#1 cord`, `Week # 5` or a header such as `#,word` starts no comment. Nor does
# `http://`. A line such as `# 50 words` is one.
COMMENT = re.compile(
    r"^\t*#(?![\d,;|\t])|(?<![,;|])\s#(?! ?[\d,;|\t])|(?<=[,;]) (?!# \d)#+ "
    r"|(?<![^\s,;])//|(?<!:)//\s"
)


class Doubt(Warning):
    """The command's own warning about how it read a file."""


def retold(flag: str, message: object) -> str:
    """The message under the flag's name, without the library's cures that need --words."""
    if isinstance(message, Doubt):
        return f"{flag}: {message}"
    before, quote, rest = str(message).rpartition('"')
    cause, separator, cure = rest.partition("; ")
    cure = re.sub(",? or name its `encoding`.*", "", cure)
    if "`" in cure:
        cure = "keep only the words, one on each line"
    return f"{flag}: {before}{quote}{cause}{separator}{cure}"


@contextmanager
def reading(flag: str, path: str) -> Iterator[bytes]:
    """Gives the file's bytes, and puts the flag's name on any error or warning."""
    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: say(retold(flag, message))
        try:
            yield read(path, MAX_TEXT_BYTES)
        except Error as error:
            raise Trouble(retold(flag, error)) from None
        except Trouble as trouble:
            raise Trouble(f"{flag}: {trouble}") from None


def lines_of(data: bytes) -> Lines:
    """The lines that are not blank, with each run of white space as one space or one tab."""
    # With every line skipped, the library only checks that this is text, and explains if it is not.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        parse_words(data, skip_lines=2**32 - 1)
    lines = data.decode(json.detect_encoding(data)).splitlines()
    spaced = (SPACES.sub(lambda run: "\t" * run[0].count("\t") or " ", line) for line in lines)
    return {number: line.strip(" ") for number, line in enumerate(spaced, 1) if line.strip()}


def without_comments(lines: Lines) -> Lines:
    kept = ((number, COMMENT.split(line, 1)[0]) for number, line in lines.items())
    return {number: line.rstrip(" ") for number, line in kept if line.strip()}
