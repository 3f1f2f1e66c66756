"""Writes added-2.txt and common-2.txt into a folder.

Usage: make_edition_2.py SCOWL_FOLDER OUTPUT_FOLDER

The first is /usr/share/dict/scowl, from Debian's scowl 2020.12.07. It needs PyPI's pocketsphinx
5.1.1, for the frequencies of spoken English. The released lists never change, since people's
puzzles depend on them.
"""

import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from pocketsphinx import NGramModel, get_model_path  # type: ignore[import-not-found]

HERE = Path(__file__).parent
# SCOWL sorts words into sizes, from 10 for the commonest. Size 80 is mostly Scrabble words and
# names, which would shorten par in ways that no player could find.
TYPABLE_SIZE = 70
# Up to the first size a word may be common even if it is also a name, as "mark" is.
BASIC_SIZE, FAMILIAR_SIZE = 20, 40
# Further down than this, puzzles start to read badly.
MOST_FREQUENT = 13_000


def scowl(folder: Path, patterns: Iterable[str], largest: int) -> set[str]:
    """The words of two to eight letters, in small letters and without their accents."""
    files = [file for pattern in patterns for file in folder.glob(f"{pattern}.*")]
    text = " ".join(file.read_text("utf-8") for file in files if int(file.suffix[1:]) <= largest)
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
    return {word.lower() for word in plain.split() if re.fullmatch("[A-Za-z][a-z]{1,7}", word)}


def listed(path: str) -> set[str]:
    return set(re.sub("#.*", "", (HERE / path).read_text("utf-8")).split())


def main(folder: Path, output: Path) -> None:
    first_edition = listed("english.txt")
    typable = scowl(folder, ["*-words"], TYPABLE_SIZE) | listed("labels/typable.txt")
    typable = first_edition | (typable - listed("labels/refused.txt"))

    american = ["english-words", "american-words"]
    names = scowl(folder, ["english-upper", "english-proper-names"], TYPABLE_SIZE)
    familiar = scowl(folder, american, FAMILIAR_SIZE) - names | scowl(folder, american, BASIC_SIZE)
    model = NGramModel.readfile(get_model_path("en-us/en-us.lm.bin"))
    by_frequency = sorted(typable, key=lambda word: (-model.prob([word]), word))
    common = {*[word for word in by_frequency if word in familiar][:MOST_FREQUENT]}
    common = (common | listed("labels/familiar.txt")) - listed("labels/unfamiliar.txt")

    for name, words in (
        ("added-2", sorted(typable - first_edition)),
        ("common-2", [word for word in by_frequency if word in common]),
    ):
        (output / f"{name}.txt").write_bytes("".join(f"{word}\n" for word in words).encode())


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
