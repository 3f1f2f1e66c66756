"""The puzzles of the `wordladder` command. Each function gives their solutions."""

import warnings
from argparse import Namespace

from ._ends import Sheet
from ._output import quoted, say
from ._pairs import read_pairs
from ._typed_lists import read_entries
from ._word_list import WordList, words_of


def make_puzzle(words: WordList, given: Namespace) -> list[list[str]]:
    solution = words.dictionary.puzzle(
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


def make_puzzles(words: WordList, given: Namespace) -> list[list[str]]:
    def series(gap: int) -> list[list[str]]:
        solutions = words.dictionary.puzzles(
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


def make_for_ends(words: WordList, given: Namespace) -> list[list[str]]:
    sheet, seen = Sheet(words.dictionary, given.moves, given.seed or 0), set[int]()
    entries = read_entries("--ends", given.ends)
    # A table's other columns would otherwise be named once for each row.
    for text in dict.fromkeys(text for text, is_word in entries if not is_word):
        say(f"left out {quoted(text)}: it is a title, a label or a phrase, or in another column")
    for word in words_of(entries):
        index = words.dictionary.find(word)
        if index is None:
            say(f"left out {word!r}: it is not in the word list{words.why_missing(word)}")
            continue
        if index in seen:
            say(f"left out {word!r}: it is in the file twice")
        elif not sheet.add(words.dictionary[index]):
            say(f"left out {word!r}: {sheet.why_not(word)}")
        seen.add(index)
    return sheet.solutions


def make_for_pairs(words: WordList, given: Namespace) -> list[list[str]]:
    dictionary, sheet, seen = words.dictionary, [], set[frozenset[int | None]]()
    for first, last in read_pairs(given.pairs):
        unknown = [word for word in (first, last) if word not in dictionary]
        pair, hint = frozenset(map(dictionary.find, (first, last))), dictionary.hint([first], last)
        if unknown:
            reason = f"{unknown[0]!r} is not in the word list{words.why_missing(unknown[0])}"
        elif len(dictionary.letters(first)) != len(dictionary.letters(last)):
            reason = "the two words are not the same length"
        elif hint is None:
            reason = "no ladder of common words joins them"
        elif len(pair) == 1:
            reason = "they are the same word"
        elif pair in seen:
            reason = "that pair is in the file twice"
        else:
            seen.add(pair)
            sheet.append(hint.ladder)
            continue
        say(f"left out {first!r} to {last!r}: {reason}")
    return sheet
