"""Reads a file for load_words. Python's own reading can be interrupted; the library's cannot."""

import io
import os

from ._results import FILE_ERRORS, FileError, InputError

CHUNK_BYTES = 1 << 20


def read(path: str | os.PathLike[str], limit: int) -> bytes:
    name = os.fsdecode(path)
    # The path may come from a user, and must not send commands to a terminal.
    shown = "".join(letter if letter.isprintable() else " " for letter in name)
    try:
        with open(name, "rb", buffering=0) as file:
            # A pipe's size is 0, and a file may grow.
            size, data = os.fstat(file.fileno()).st_size, io.BytesIO()
            while size <= limit and (chunk := file.read(CHUNK_BYTES)):
                data.write(chunk)
                size = data.tell()
    except OSError as cause:
        if cause.errno is None:
            raise  # It came from a signal handler, such as a timeout's.
        if isinstance(cause, FileNotFoundError):
            message = f'no such file: "{shown}"; check the path'
        else:
            message = f'cannot read the file ({cause.strerror}): "{shown}"'
        error = FILE_ERRORS.get(type(cause), FileError)(message, "IO")
        error.errno, error.strerror, error.filename = cause.errno, cause.strerror, name
        raise error from None
    except ValueError:
        raise FileError(f'not a possible path: "{shown}"', "IO") from None
    if size > limit:
        raise InputError(f'over 1 GiB, too big for a word list: "{shown}"; check the path', "LIMIT")
    return data.getvalue()
