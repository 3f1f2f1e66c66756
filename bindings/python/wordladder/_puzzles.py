"""The puzzles of the `wordladder` command. Each function gives their solutions."""

import warnings
from argparse import Namespace

from ._native import Dictionary
from ._output import say
from ._typed_lists import read_ends, read_pairs
from ._worksheet import counted_moves

# Three, or else the nearest. A longer puzzle would hold one of three moves, so none need be tried.
MOVES_FOR_ENDS = [3, 2, 1]
# More puzzles than a sheet holds. Avoiding the words of all of them would take quadratic time.
RECENT_PUZZLES = 100


def make_puzzle(dictionary: Dictionary, given: Namespace) -> list[list[str]]:
    solution = dictionary.puzzle(
        seed=given.puzzle,
        letters=given.letters or 0,
        length=(given.moves or 4) + 1,
        differences=given.differences or 0,
        unique=given.unique,
    )
    if solution is None and (given.letters or given.differences or given.unique):
        say("this list has no puzzle of that shape; ask for less, or change --moves")
    elif solution is None:
        say("no two words in this list are far enough apart for a puzzle; lower --moves")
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


def puzzle_ending_in(
    dictionary: Dictionary, word: str, given: Namespace, used: list[str]
) -> list[str] | None:
    for moves in [given.moves] if given.moves else MOVES_FOR_ENDS:
        # Rhyming words would otherwise tend to get the same first word.
        for avoid in (used, []):
            seed, letters = given.seed or 0, len(dictionary.letters(word))
            if solution := dictionary.puzzle(
                end=word, length=moves + 1, letters=letters, seed=seed, avoid=avoid
            ):
                return solution
    return None


def make_for_ends(dictionary: Dictionary, given: Namespace) -> list[list[str]]:
    solutions, seen = list[list[str]](), set[int]()
    for word in read_ends(given.ends):
        used = [end for each in solutions[-RECENT_PUZZLES:] for end in (each[0], each[-1])]
        index = dictionary.find(word)
        if index is None:
            say(f"left out {word!r}: it is not in the word list{or_banned(given)}")
            continue
        if index in seen:
            say(f"left out {word!r}: it is in the file twice")
        elif solution := puzzle_ending_in(dictionary, word, given, used):
            solutions.append(solution)
        elif given.moves:
            size = counted_moves(given.moves)
            say(f"left out {word!r}: no puzzle of {size} in common words ends with it")
        else:
            say(f"left out {word!r}: no common word is one letter away from it")
        seen.add(index)
    return solutions


def make_for_pairs(dictionary: Dictionary, given: Namespace) -> list[list[str]]:
    solutions = []
    for first, last in read_pairs(given.pairs):
        unknown = [word for word in (first, last) if word not in dictionary]
        hint = dictionary.hint([first], last)
        if unknown:
            reason = f"{unknown[0]!r} is not in the word list{or_banned(given)}"
        elif len(dictionary.letters(first)) != len(dictionary.letters(last)):
            reason = "the two words are not the same length"
        elif hint is None:
            reason = "no ladder of common words joins them"
        elif len(hint.ladder) == 1:
            reason = "they are the same word"
        else:
            solutions.append(hint.ladder)
            continue
        say(f"left out {first!r} to {last!r}: {reason}")
    return solutions


def or_banned(given: Namespace) -> str:
    return "" if given.banned is None else ", or is banned"
