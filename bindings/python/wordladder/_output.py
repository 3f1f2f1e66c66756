"""What the `wordladder` command prints: its answer, and its messages."""

import errno
import os
import re
import stat
import sys
from contextlib import suppress
from typing import TextIO

MOST_QUOTED = 70
FLAGS = "encoding|column|layout|skip_lines|letters|differences|unique"
# What the library advises, in the command's own terms.
CURES = {
    "`length`": "--moves",
    "add common words": "use a list with more words",
    "raise `max_tries`": "try other --moves, --letters or --differences",
    ", or read their file with `load_words`": "",
}


class Trouble(Exception):
    """A failure of the command's own, with a message for its user."""


def write(stream: TextIO, text: str) -> None:
    """Writes all of the text, or raises.

    The stream itself will not do. Unbuffered, it ignores a short write. Buffered, it tries a failed
    write again as Python exits, and changes the exit status.
    """
    encoding, errors = stream.encoding, stream.errors
    with open(stream.fileno(), "w", encoding=encoding, errors=errors, closefd=False) as file:
        file.write(text)


def is_closed_pipe(stream: TextIO, error: OSError) -> bool:
    """Windows reports one as an invalid argument."""
    is_pipe = error.errno == errno.EINVAL and stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    return is_pipe or isinstance(error, BrokenPipeError)


def print_answer(text: str) -> None:
    if not text:
        return
    if sys.stdout is None:
        raise Trouble("cannot write the answer, since the standard output is closed")
    try:
        write(sys.stdout, text)
    except OSError as error:
        # A reader that closes its pipe, such as `head`, has all that it wants.
        if not is_closed_pipe(sys.stdout, error):
            raise Trouble(f"cannot write the answer ({error.strerror})") from None
    except UnicodeEncodeError as error:
        letter, name = ord(error.object[error.start]), sys.stdout.encoding
        cause = f"the output's encoding, {name}, lacks the letter U+{letter:04X}"
        raise Trouble(f"{cause}; set PYTHONIOENCODING=utf-8, or use --json") from None


def quoted(text: str) -> str:
    """The user's text for a message: not too long, and with no commands for a terminal."""
    return repr(text if len(text) <= MOST_QUOTED else text[:MOST_QUOTED] + "...")


def say(message: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            write(sys.stderr, f"wordladder: {message}\n")


def complain(message: object) -> None:
    """Says a message from the library, with its options as flags. Quoted text is the user's."""
    before, quote, cure = str(message).rpartition('"')
    cure = re.sub(r"`layout='(\w+)'`", r"--layout \1", cure)
    cure = re.sub(f"`({FLAGS})`", lambda name: f"--{name[1]}".replace("_", "-"), cure)
    for theirs, ours in CURES.items():
        cure = cure.replace(theirs, ours)
    say(f"{before}{quote}{cure}")
