"""The options of the `wordladder` command."""

import argparse
import re
import sys
from collections.abc import Callable

from ._native import __version__

USAGE = """%(prog)s [options] BEGIN END
       %(prog)s [options] --puzzle SEED
       %(prog)s [options] --puzzles COUNT"""


def number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch("[0-9]{1,20}", text) or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return parse


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordladder",
        usage=USAGE,
        description="Turns one word into another, a letter at a time: wordladder cold warm",
        epilog="The exit status is 0 for an answer, 1 if there is none, and 2 for trouble.",
        allow_abbrev=False,
    )
    add, seed, size = parser.add_argument, number(0, 2**64 - 1), number(1, 1024)
    add("ends", nargs="*", help=argparse.SUPPRESS)
    add("--familiar-first", action="store_true", help="prefer common words to a short ladder")
    add("--json", action="store_true", help="print JSON, with each puzzle's solution")
    add("--version", action="version", version=__version__)

    add = parser.add_argument_group("puzzles").add_argument
    add("--puzzle", type=seed, metavar="SEED", help="make this number's puzzle")
    add("--puzzles", type=number(1, 100_000), metavar="COUNT", help="make so many, all different")
    add("--seed", type=seed, metavar="N", help="another number gives other --puzzles")
    add("--letters", type=size, metavar="N", help="in each word; 4 for --puzzles in English")
    add("--moves", type=size, metavar="N", help="in the shortest solution; 4 by default")
    add("--differences", type=size, metavar="N", help="between the two words; fewer is harder")
    add("--unique", action="store_true", help="only puzzles with one shortest solution")
    add("--html", action="store_true", help="print a worksheet, with a sheet of answers")

    add = parser.add_argument_group("words").add_argument
    add("--edition", type=int, choices=[1, 2], help="of the English list; 2 by default")
    add("--common", metavar="FILE", help="the only words that puzzles use, commonest first")
    add("--banned", metavar="FILE", help="words to leave out")

    add = parser.add_argument_group("a list other than the bundled English one").add_argument
    add("--words", metavar="FILE", help="lines, CSV, JSON or a Hunspell .dic")
    add("--encoding", metavar="NAME", help="if not UTF-8: latin1, euc-kr, ...")
    add("--column", metavar="NAME", help="the header or JSON member of the words")
    layouts = ["auto", "first_field", "all_fields", "lines"]
    add("--layout", choices=layouts, default="auto", help="where the words are in each line")
    lines = number(0, 999_999_999)
    add("--skip-lines", type=lines, default=0, metavar="N", help="lines to pass over first")
    return parser


def parse_arguments() -> argparse.Namespace:
    parser = make_parser()
    # argparse would lose what follows "--" when options and words are mixed.
    words = [*sys.argv[1:], "--"]
    given = parser.parse_intermixed_args(words[: words.index("--")])
    given.ends += words[words.index("--") + 1 : -1]

    forms = [bool(given.ends), given.puzzle is not None, given.puzzles is not None]
    shape = [given.letters, given.moves, given.differences, given.unique, given.html]
    reading = [given.encoding, given.column, given.layout != "auto", given.skip_lines]
    for is_wrong, message in [
        (
            sum(forms) != 1 or len(given.ends) not in (0, 2),
            "give two words, or --puzzle or --puzzles and a number",
        ),
        (
            given.ends and any(shape),
            "--letters, --moves, --differences, --unique and --html are for puzzles",
        ),
        (given.familiar_first and not given.ends, "--familiar-first is for solving two words"),
        (given.seed is not None and given.puzzles is None, "--seed needs --puzzles"),
        (given.json and given.html, "choose --json or --html"),
        (
            given.words is None and any(reading),
            "--encoding, --column, --layout and --skip-lines need --words",
        ),
        (given.words is not None and given.edition, "--edition is of English, not of --words"),
    ]:
        if is_wrong:
            parser.error(message)
    return given
