"""What the `wordladder` command prints: its answer, and its messages."""

import re
import sys
from contextlib import suppress
from typing import TextIO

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


def write(stream: TextIO, text: str, encoding: str | None = None) -> None:
    """Writes all of the text, or raises.

    The stream itself will not do. Unbuffered, it ignores a short write. Buffered, it tries a failed
    write again as Python exits, and changes the exit status.
    """
    encoding = encoding or stream.encoding
    with open(stream.fileno(), "w", encoding=encoding, errors=stream.errors, closefd=False) as file:
        file.write(text)


def print_answer(text: str, encoding: str | None = None) -> None:
    if not text:
        return
    if sys.stdout is None:
        raise Trouble("cannot write the answer, since the standard output is closed")
    try:
        write(sys.stdout, text, encoding)
    except BrokenPipeError:
        pass  # The reader, such as `head`, has all that it wants.
    except OSError as error:
        raise Trouble(f"cannot write the answer ({error.strerror})") from None
    except UnicodeEncodeError as error:
        letter, name = ord(error.object[error.start]), sys.stdout.encoding
        cause = f"the output's encoding, {name}, lacks the letter U+{letter:04X}"
        raise Trouble(f"{cause}; set PYTHONIOENCODING=utf-8, or use --json") from None


def say(message: str) -> None:
    if sys.stderr is not None:
        with suppress(OSError):
            write(sys.stderr, f"wordladder: {message}\n")


def complain(message: object) -> None:
    """Says a message from the library, with its options as flags. Quoted text is the user's."""
    quoted, quote, cure = str(message).rpartition('"')
    cure = re.sub(r"`layout='(\w+)'`", r"--layout \1", cure)
    cure = re.sub(f"`({FLAGS})`", lambda name: f"--{name[1]}".replace("_", "-"), cure)
    for theirs, ours in CURES.items():
        cure = cure.replace(theirs, ours)
    say(f"{quoted}{quote}{cure}")
