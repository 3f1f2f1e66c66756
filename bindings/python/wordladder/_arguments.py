"""The options of the `wordladder` command."""

import argparse
import re
import sys
from collections.abc import Callable

from ._native import __version__
from ._output import Trouble

USAGE = """%(prog)s [options] BEGIN END
       %(prog)s [options] --puzzle SEED
       %(prog)s [options] --puzzles COUNT
       %(prog)s [options] --ends FILE
       %(prog)s [options] --pairs FILE"""
DESCRIPTION = """Solves word ladders, and makes puzzles and worksheets. For example:

  wordladder cold warm
  wordladder --puzzles 12 --html > worksheet.html
  wordladder --ends spellings.txt --html > worksheet.html"""
EPILOG = "The exit status is 0 for an answer, 1 if there is none, and 2 for an error."

# The forms of the command that each option is for.
FORMS_OF_OPTIONS = {
    "familiar_first": ["solve"],
    "seed": ["puzzles", "ends"],
    "letters": ["puzzle", "puzzles"],
    "moves": ["puzzle", "puzzles", "ends"],
    "differences": ["puzzle", "puzzles"],
    "unique": ["puzzle", "puzzles"],
    "html": ["puzzle", "puzzles", "ends", "pairs"],
}


def number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch("[0-9]{1,20}", text) or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return parse


class OneFile(argparse.Action):
    """argparse would let a second file replace the first, and say nothing."""

    def __call__(
        self,
        parser: argparse.ArgumentParser,
        given: argparse.Namespace,
        path: object,
        flag: str | None = None,
    ) -> None:
        if getattr(given, self.dest) is not None:
            parser.error(f"{flag} takes one file; put all the words in one")
        setattr(given, self.dest, path)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="wordladder",
        usage=USAGE,
        description=DESCRIPTION,
        epilog=EPILOG,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )

    def flag(name: str, text: str) -> None:
        group.add_argument(name, action="store_true", help=text)

    def value(name: str, shown: str, text: str, kind: Callable[[str], object] = str) -> None:
        group.add_argument(name, metavar=shown, type=kind, help=text)

    def file(name: str, text: str, action: type[OneFile] | str = OneFile) -> None:
        group.add_argument(name, metavar="FILE", action=action, help=text)

    parser.add_argument("solve", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=__version__)
    seed, size = number(0, 2**64 - 1), number(1, 1024)

    group = parser.add_argument_group("solving two words")
    flag("--familiar-first", "use as few uncommon words as possible, even if the ladder is longer")

    group = parser.add_argument_group("making puzzles")
    value("--puzzle", "SEED", "make one puzzle; the same number always gives the same one", seed)
    value("--puzzles", "COUNT", "make this many different puzzles", number(1, 100_000))
    file("--ends", "make one puzzle for each word in FILE, with that word last")
    file("--pairs", "make one puzzle for each line of FILE, such as: cold,warm")
    value("--seed", "N", "another number gives other puzzles, for --puzzles and --ends", seed)
    value("--moves", "N", "the moves in each solution (default: 4, or 3 for --ends)", size)
    value(
        "--letters",
        "N",
        "the letters in each word (default: any, or 4 for English --puzzles)",
        size,
    )
    value("--differences", "N", "how many letters of the two words differ; fewer is harder", size)
    flag("--unique", "make only puzzles that have one shortest solution")

    group = parser.add_argument_group("output")
    flag("--html", "print the puzzles as a worksheet, with a sheet of answers")
    flag("--json", "print JSON, which includes each puzzle's solution")

    group = parser.add_argument_group("choosing the words")
    group.add_argument(
        "--edition", type=int, choices=[1, 2], help="the edition of the English list (default: 2)"
    )
    file("--common", "the only words that puzzles may use, commonest first")
    file("--banned", "words to leave out; give it again for each further file", "append")
    file("--words", "use this list, not English: lines, CSV, JSON or a Hunspell .dic")

    group = parser.add_argument_group("reading the file of --words")
    value("--encoding", "NAME", "its encoding, if it is not UTF-8: latin1, euc-kr, ...")
    value("--column", "NAME", "the table header or JSON member that holds the words")
    value("--skip-lines", "N", "how many lines to skip at the start", number(0, 999_999_999))
    layouts = ["auto", "first_field", "all_fields", "lines"]
    group.add_argument("--layout", choices=layouts, help="which part of each line holds the words")
    parser.set_defaults(layout="auto", skip_lines=0, banned=[])
    return parser


def parse_arguments() -> argparse.Namespace:
    """The result's `form` says which of the lines of USAGE was given."""
    parser = make_parser()
    # argparse would lose what follows "--" when options and words are mixed.
    words = [*sys.argv[1:], "--"]
    given = parser.parse_intermixed_args(words[: words.index("--")])
    given.solve = given.solve + words[words.index("--") + 1 : -1] or None

    def is_set(name: str) -> bool:
        return getattr(given, name) is not None and getattr(given, name) is not False

    forms = list(filter(is_set, ["solve", "puzzle", "puzzles", "ends", "pairs"]))
    if len(forms) != 1 or given.solve and len(given.solve) != 2:
        parser.error("give two words, or one of --puzzle, --puzzles, --ends and --pairs")
    given.form = forms[0]
    for name in filter(is_set, FORMS_OF_OPTIONS):
        if given.form not in FORMS_OF_OPTIONS[name]:
            parser.error(misplaced(name, given.form))

    reading = [given.encoding, given.column, given.layout != "auto", given.skip_lines]
    if given.json and given.html:
        parser.error("choose --json or --html")
    if given.words is None and any(reading):
        parser.error("--encoding, --column, --layout and --skip-lines need --words")
    if given.words is not None and given.edition:
        parser.error("--edition is for the English list, not for --words")
    # Python turns the bytes that it cannot decode into these. A file's name may hold any bytes.
    for text in [*(given.solve or []), given.column or "", given.encoding or ""]:
        if re.search("[\ud800-\udfff]", text):
            shown = re.sub("[\ud800-\udfff]", "?", text)
            cure = "set the terminal to UTF-8, or convert the argument with iconv"
            raise Trouble(f"the argument {shown!r} is not UTF-8; {cure}")
    return given


def misplaced(name: str, form: str) -> str:
    if name == "familiar_first":
        return "--familiar-first is for solving two words"
    if form == "solve":
        return f"options such as --{name} are for puzzles, not for solving two words"
    return f"--{name} does not go with --{form}"
