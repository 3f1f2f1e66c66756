"""Reads the file of --pairs: two words on each line, with the marks of any typed list."""

import re

from ._lines import lines_of, reading, without_comments
from ._marks import entries_of, is_word, punctuated, without_marks
from ._output import quoted, say

ARROW = re.compile(r" [-–—] |-{1,3}>|=>|→")
# From `cold to warm` up to a worksheet's `Turn cold into warm in 4 moves.` The `to` of `to go`, and
# the `turn` of `turn to burn`, are each one of the pair.
TASK = re.compile(r"(?<!\S)(?:[Tt]urn )?(\S*[^\s,:]) (?:in)?to (\S+)(?: in \d+ moves?\.?)?$")


def read_pairs(path: str) -> list[tuple[str, str]]:
    with reading("--pairs", path) as data:
        lines = without_comments(lines_of(data))
    plain = without_marks(lines)
    entries = {
        number: entries_of(punctuated(TASK.sub(r"\1, \2", ARROW.sub(", ", line))))
        for number, line in plain.items()
    }
    parted = [number for number in entries if len(entries[number]) > 1]

    def is_title(number: int, line: str) -> bool:
        """Among pairs that more than a space parts, `Week Five` is no pair."""
        if number not in plain:
            return True
        is_unlike = len(entries[number]) == 1 and 2 * len(parted) >= len(plain)
        return is_unlike and plain[number] == line and (number < parted[0] or line[0].isupper())

    pairs = []
    for number, line in lines.items():
        if is_title(number, line):
            say(f"left out {quoted(line)}: it is a title, not two words like the other lines")
            continue
        labels = [entry for entry in entries[number] if entry.endswith(":")]
        match " ".join(entry for entry in entries[number] if not entry.endswith(":")).split():
            case [first, last] if is_word(first) and is_word(last):
                pairs.append((first, last))
                for label in labels:
                    say(f"left out {quoted(label)}: it is a label")
            case _:
                say(f"left out {quoted(line)}: it is not two words")
    return pairs
