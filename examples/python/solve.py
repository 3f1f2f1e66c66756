"""Solves a ladder with the words in a file: solve.py WORDS.txt cold warm"""

import os
import sys
from ctypes import CDLL, Structure, byref
from ctypes import c_char, c_char_p, c_int, c_size_t, c_void_p
from typing import Any

# Result, then arguments. Without these, ctypes would cut pointers to ints.
SIGNATURES: dict[str, list[Any]] = {
    "wl_strerror": [c_char_p, c_int],
    "wl_words_load": [c_int, c_char_p, c_void_p, c_void_p, c_void_p],
    "wl_words_array": [c_void_p, c_void_p],
    "wl_words_count": [c_size_t, c_void_p],
    "wl_words_get": [c_char_p, c_void_p, c_size_t],
    "wl_words_free": [None, c_void_p],
    "wl_dict_new": [c_int, c_void_p, c_size_t, c_void_p, c_void_p, c_void_p],
    "wl_dict_ladder": [c_int, c_void_p, c_char_p, c_char_p, c_void_p],
    "wl_dict_free": [None, c_void_p],
}
lib = CDLL("libwordladder.so.0")
for name, (restype, *argtypes) in SIGNATURES.items():
    function = getattr(lib, name)
    function.restype, function.argtypes = restype, argtypes


class WordladderError(Exception):
    """The library returned an error code."""


class Details(Structure):
    """wl_error"""

    _fields_ = [("position", c_size_t), ("message", c_char * 256)]

    def report(self, code: int) -> None:
        """Raises an error, or prints a warning."""
        if code < 0:
            raise WordladderError(self.message.decode())
        if self.message:
            print(self.message.decode(), file=sys.stderr)


def solve(path: str, begin: str, end: str) -> list[str]:
    """A shortest ladder, or [] if there is none."""
    if "\0" in path + begin + end:
        raise ValueError("a string holds a NUL character")
    words, dictionary, ladder = c_void_p(), c_void_p(), c_void_p()
    details = Details()
    try:
        details.report(lib.wl_words_load(
            os.fsencode(path), None, byref(words), byref(details)))
        details.report(lib.wl_dict_new(
            lib.wl_words_array(words), lib.wl_words_count(words),
            None, byref(dictionary), byref(details)))
        length = lib.wl_dict_ladder(
            dictionary, begin.encode(), end.encode(), byref(ladder))
        if length < 0:
            raise WordladderError(lib.wl_strerror(length).decode())
        # These are copies, so they outlive the handles.
        return [lib.wl_words_get(ladder, i).decode() for i in range(length)]
    finally:
        # A handle that was never filled is NULL, which is safe to free.
        lib.wl_words_free(ladder)
        lib.wl_dict_free(dictionary)
        lib.wl_words_free(words)


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    try:
        print(" ".join(solve(*sys.argv[1:])) or "no ladder")
    except (WordladderError, ValueError) as error:
        sys.exit(str(error))
