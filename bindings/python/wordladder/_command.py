"""The `wordladder` command."""

import json
import re
import signal
import sys
import warnings
from argparse import Namespace

from ._arguments import parse_arguments
from ._native import Dictionary, load_words
from ._results import Error
from ._worksheet import task, worksheet

FOUND, NOT_FOUND, TROUBLE = 0, 1, 2
FLAGS = "encoding|column|layout|skip_lines|letters|differences|unique"
# What the library advises, in the command's own terms.
CURES = {
    "`length`": "--moves",
    "add common words": "use a list with more words",
    "raise `max_tries`": "try other --moves, --letters or --differences",
    ", or read their file with `load_words`": "",
}


def complain(message: object) -> None:
    """Prints a message from the library, with its options as flags. Quoted text is the user's."""
    quoted, quote, cure = str(message).rpartition('"')
    cure = re.sub(r"`layout='(\w+)'`", r"--layout \1", cure)
    cure = re.sub(f"`({FLAGS})`", lambda name: f"--{name[1]}".replace("_", "-"), cure)
    for theirs, ours in CURES.items():
        cure = cure.replace(theirs, ours)
    print(f"wordladder: {quoted}{quote}{cure}", file=sys.stderr)


def side_list(flag: str, path: str) -> list[str]:
    """The options for reading are those of --words, so they are no cure here."""

    def retold(message: object) -> str:
        cause, _, cure = str(message).rpartition("; ")
        plain = f"{cause}; save it as UTF-8, with one word a line"
        return f"{flag}: {plain if '`' in cure else message}"

    with warnings.catch_warnings():
        warnings.showwarning = lambda message, *_, **__: complain(retold(message))
        try:
            return load_words(path)
        except Error as error:
            raise Error(retold(error), error.code, error.position) from None


def open_dictionary(given: Namespace) -> Dictionary:
    banned = [] if given.banned is None else side_list("--banned", given.banned)
    common = None if given.common is None else side_list("--common", given.common)
    if given.words is not None:
        words = load_words(
            given.words,
            encoding=given.encoding,
            layout=given.layout,
            skip_lines=given.skip_lines,
            column=given.column,
        )
        return Dictionary(words, banned=banned, common=common or [])
    edition = given.edition or 2
    if common:
        return Dictionary.english(edition=edition, banned=banned, common=common)
    return Dictionary.english(edition=edition, banned=banned)


def solve(dictionary: Dictionary, given: Namespace) -> list[list[str]]:
    begin, end = given.ends
    ladder = dictionary.ladder(begin, end, familiar_first=given.familiar_first)
    unknown = [word for word in (begin, end) if word not in dictionary]
    for word in unknown:
        print(f"wordladder: {word!r} is not a word in this list", file=sys.stderr)
    if ladder is None and not unknown:
        print(f"wordladder: there is no ladder from {begin!r} to {end!r}", file=sys.stderr)
    return [ladder] if ladder else []


def make_puzzle(dictionary: Dictionary, given: Namespace) -> list[list[str]]:
    solution = dictionary.puzzle(
        seed=given.puzzle,
        letters=given.letters or 0,
        length=(given.moves or 4) + 1,
        differences=given.differences or 0,
        unique=given.unique,
    )
    if solution is None and (given.letters or given.differences or given.unique):
        complain("this list has no puzzle of that shape; ask for less, or change --moves")
    elif solution is None:
        complain("no two words in this list are far enough apart for a puzzle; lower --moves")
    return [solution] if solution else []


def make_puzzles(dictionary: Dictionary, given: Namespace) -> list[list[str]]:
    def series(gap: int) -> list[list[str]]:
        solutions = dictionary.puzzles(
            given.puzzles,
            gap=gap,
            seed=given.seed or 0,
            letters=given.letters or (4 if given.words is None and given.common is None else 0),
            length=(given.moves or 4) + 1,
            differences=given.differences or 0,
            unique=given.unique,
            max_tries=2**32 - 1,
        )
        return list(solutions)

    # No word is an end twice, unless the list is too short for that.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        varied = series(given.puzzles)
    return varied if len(varied) == given.puzzles else series(0)


def as_json(ladder: list[str] | None) -> dict[str, object]:
    return {"length": len(ladder or []), "ladder": ladder}


def run(given: Namespace) -> int:
    dictionary = open_dictionary(given)
    job = solve if given.ends else make_puzzles if given.puzzles else make_puzzle
    ladders = job(dictionary, given)
    if given.json and given.puzzles:
        print(json.dumps([as_json(ladder) for ladder in ladders]))
    elif given.json:
        print(json.dumps(as_json(ladders[0] if ladders else None)))
    elif given.html and ladders:
        sys.stdout.buffer.write(worksheet(dictionary, ladders).encode())
    else:
        for place, ladder in enumerate(ladders, 1):
            line = " -> ".join(ladder) if given.ends else task(ladder)
            print(f"{place}. {line}" if given.puzzles else line)
    sys.stdout.flush()
    return FOUND if ladders else NOT_FOUND


def main() -> int:
    # Ctrl-C then ends the command at once, even inside a long call, and without a traceback.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    given = parse_arguments()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always")
            warnings.showwarning = lambda message, *_, **__: complain(message)
            return run(given)
    except MemoryError:
        complain("out of memory")
    except (Error, OSError, UnicodeError) as error:
        complain(error)
    return TROUBLE
