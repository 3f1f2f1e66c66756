"""The `wordladder` command."""

import io
import json
import signal
import warnings
from argparse import Namespace
from contextlib import redirect_stdout

from ._arguments import parse_arguments
from ._output import Trouble, complain, print_answer, say
from ._puzzles import make_for_ends, make_for_pairs, make_puzzle, make_puzzles
from ._results import Error
from ._word_list import WordList
from ._worksheet import task, worksheet

FOUND, NOT_FOUND, TROUBLE = 0, 1, 2


def solve(words: WordList, given: Namespace) -> list[list[str]]:
    begin, end = given.solve
    ladder = words.dictionary.ladder(begin, end, familiar_first=given.familiar_first)
    unknown = [word for word in (begin, end) if word not in words.dictionary]
    for word in unknown:
        say(f"{word!r} is not a word in this list{words.why_missing(word)}")
    if ladder is None and not unknown:
        say(f"there is no ladder from {begin!r} to {end!r}")
    return [ladder] if ladder else []


JOBS = {
    "solve": solve,
    "puzzle": make_puzzle,
    "puzzles": make_puzzles,
    "ends": make_for_ends,
    "pairs": make_for_pairs,
}


def as_json(ladder: list[str] | None) -> dict[str, object]:
    return {"length": len(ladder or []), "ladder": ladder}


def run(given: Namespace) -> int:
    words = WordList(given)
    ladders = JOBS[given.form](words, given)
    is_list = given.form not in ("solve", "puzzle")
    if given.form in ("ends", "pairs") and not ladders:
        say(f"--{given.form}: the file gives no puzzle")
    if given.json:
        answers = [as_json(ladder) for ladder in ladders]
        print_answer(json.dumps(answers if is_list else (answers or [as_json(None)])[0]) + "\n")
    elif given.html and ladders:
        print_answer(worksheet(words.dictionary, ladders))
    elif is_list:
        print_answer("".join(f"{place}. {task(each)}\n" for place, each in enumerate(ladders, 1)))
    elif ladders:
        print_answer((" -> ".join(ladders[0]) if given.solve else task(ladders[0])) + "\n")
    return FOUND if ladders else NOT_FOUND


def arguments() -> Namespace:
    """What --help and --version print is an answer too, and can fail to be written."""
    printed = io.StringIO()
    try:
        with redirect_stdout(printed):
            return parse_arguments()
    finally:
        print_answer(printed.getvalue())


def main() -> int:
    # Ctrl-C then ends the command at once, even inside a long call, and without a traceback.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always")
            warnings.showwarning = lambda message, *_, **__: complain(message)
            return run(arguments())
    except MemoryError:
        say("out of memory")
    except Trouble as trouble:
        say(str(trouble))
    except (Error, OSError) as error:
        complain(error)
    return TROUBLE
