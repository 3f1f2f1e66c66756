"""The `wordladder` command."""

import argparse
import json
import re
import signal
import sys
import warnings

from ._native import Dictionary, __version__, load_words
from ._results import Error

FOUND, NOT_FOUND, TROUBLE = 0, 1, 2


def seed(text: str) -> int:
    if not re.fullmatch("[0-9]{1,20}", text) or int(text) >= 2**64:
        raise argparse.ArgumentTypeError("must be a whole number from 0 to 2**64 - 1")
    return int(text)


def line_count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", text):
        raise argparse.ArgumentTypeError("must be a whole number of up to nine digits")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="wordladder",
        usage="%(prog)s [options] BEGIN END\n       %(prog)s [options] --puzzle SEED",
        description="Turns one word into another, a letter at a time: wordladder cold warm",
        epilog="The exit status is 0 for an answer, 1 if there is none, and 2 for trouble.",
        allow_abbrev=False,
    )
    parser.add_argument("ends", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--puzzle", type=seed, metavar="SEED", help="make this number's puzzle")
    parser.add_argument("--json", action="store_true", help="print JSON, with a puzzle's solution")
    parser.add_argument("--version", action="version", version=__version__)
    reading = parser.add_argument_group("a list other than the bundled English one")
    reading.add_argument("--words", metavar="FILE", help="lines, CSV, JSON or a Hunspell .dic")
    reading.add_argument("--encoding", metavar="NAME", help="if not UTF-8: latin1, euc-kr, ...")
    reading.add_argument("--column", metavar="NAME", help="the header or JSON member of the words")
    reading.add_argument(
        "--layout",
        choices=["auto", "first_field", "all_fields", "lines"],
        default="auto",
        help="where the words are in each line",
    )
    reading.add_argument(
        "--skip-lines", type=line_count, default=0, metavar="N", help="lines to pass over first"
    )

    # argparse would lose what follows "--" when options and words are mixed.
    given = [*sys.argv[1:], "--"]
    arguments = parser.parse_intermixed_args(given[: given.index("--")])
    arguments.ends += given[given.index("--") + 1 : -1]
    if len(arguments.ends) != (2 if arguments.puzzle is None else 0):
        parser.error("give two words, or --puzzle and a number")
    how = [arguments.encoding, arguments.column, arguments.layout != "auto", arguments.skip_lines]
    if arguments.words is None and any(how):
        parser.error("--encoding, --column, --layout and --skip-lines need --words")
    return arguments


def complain(message: object) -> None:
    """Prints a message from the library, with its options as flags. Quoted text is the user's."""
    quoted, quote, cure = str(message).rpartition('"')
    cure = re.sub(r"`layout='(\w+)'`", r"--layout \1", cure)
    cure = re.sub(
        "`(encoding|column|layout|skip_lines)`", lambda name: f"--{name[1]}".replace("_", "-"), cure
    )
    print(f"wordladder: {quoted}{quote}{cure}", file=sys.stderr)


def open_dictionary(arguments: argparse.Namespace) -> Dictionary:
    if arguments.words is None:
        return Dictionary.english()
    with warnings.catch_warnings():
        warnings.simplefilter("always")
        warnings.showwarning = lambda message, *_, **__: complain(message)
        words = load_words(
            arguments.words,
            encoding=arguments.encoding,
            layout=arguments.layout,
            skip_lines=arguments.skip_lines,
            column=arguments.column,
        )
        return Dictionary(words)


def solve(dictionary: Dictionary, begin: str, end: str) -> tuple[list[str] | None, str]:
    ladder = dictionary.ladder(begin, end)
    unknown = [word for word in (begin, end) if word not in dictionary]
    for word in unknown:
        print(f"wordladder: {word!r} is not a word in this list", file=sys.stderr)
    if ladder is None and not unknown:
        print(f"wordladder: there is no ladder from {begin!r} to {end!r}", file=sys.stderr)
    return ladder, " -> ".join(ladder or [])


def make_puzzle(dictionary: Dictionary, number: int) -> tuple[list[str] | None, str]:
    ladder = dictionary.puzzle(seed=number)
    if ladder is None:
        complain("no two words in this list are far enough apart for a puzzle")
        return None, ""
    return ladder, f"Turn {ladder[0]} into {ladder[-1]} in {len(ladder) - 1} moves."


def main() -> int:
    # Ctrl-C then ends the command at once, even inside a long call, and without a traceback.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    arguments = parse_arguments()
    try:
        dictionary = open_dictionary(arguments)
        if arguments.puzzle is None:
            ladder, text = solve(dictionary, *arguments.ends)
        else:
            ladder, text = make_puzzle(dictionary, arguments.puzzle)
        if arguments.json:
            text = json.dumps({"length": len(ladder or []), "ladder": ladder})
        if text:
            print(text, flush=True)
    except MemoryError:
        complain("out of memory")
        return TROUBLE
    except (Error, OSError, UnicodeError) as error:
        complain(error)
        return TROUBLE
    return FOUND if ladder else NOT_FOUND
