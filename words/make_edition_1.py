"""Writes english.txt and common.txt into a folder.

Usage: make_edition_1.py SCOWL_FOLDER BAD_WORDS.json OUTPUT_FOLDER

The first is /usr/share/dict/scowl, from Debian's scowl 2020.12.07. The second is en.json, from
npm's naughty-words 1.2.0. The released lists never change, since people's puzzles depend on them.
"""

import json
import re
import sys
from pathlib import Path

# SCOWL's sizes. Puzzles read well up to 20; size 35 brings `lens dens dins`.
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
LARGEST_COMMON_SIZE = 20

# The three sets below are model-labelled.
# Slurs and obscenities that the public list lacks. They are inflected like its own.
ALSO_BAD = """
    arse bimbo bohunk bollock boong bugger chink coolie crap cretin dago darky dickhead douche
    dyke fagot fart fuckhead goddamn gook goy goyim gringo gyp gypster gypsy homo honky jackass
    jew kafir kraut mick midget mongol mulatto negroid niggard niggaz nookie nooky octoroon ofay
    pecker piss pissoir poofter prick quadroon redskin retard sambo scumbag sheeny shiksa shithead
    shitload shitwork squaw turd whitey whoredom whoreson wog wop yid bitchily wench hussy
    coition cooze fanny gyppo jism lezzie minge nance pedo schlong sodomite tranny wino
    abo arsehole asshat badass boink damn dammit dipshit dumbass fatso gimp handjob injun jerkoff
    kaffir lesbo mammy shat shite smartass spaz
"""
# Everyday words that the public list holds, or that only look like an inflection of a bad one.
INNOCENT = """
    bareback beanery booby boobies butter butters buttes butted butting butties butty cocker
    cockers cocky cockier cockiest craps crapes crape crappie crappies crapy dicker dickers escort
    escorts escorted honkers micky monger mongers pegging pricker prickers rapier raps scatter
    scatters scatty skeet skeeter skeeters snatch snatched snatcher snatches snatchy spiced spicer
    spices spicier spiciest spicing spicy spunky spunkier titer titers titter titters
"""
# Abbreviations and plurals of letters, which no player would accept.
NOT_WORDS = "cs csc csch dkl gs hes hhd kb ks lm ln ls lx mb mf ms ps rs ss ssh ts"

ENDINGS = ("", "s", "es", "ed", "ing", "er", "ers", "y", "ies", "ier", "iest", "est", "ish")


def inflections(word: str) -> set[str]:
    """More than English has, which does no harm: most are in no list."""
    stems = {word, word + word[-1], word.removesuffix("e"), re.sub("y$", "i", word)}
    return {stem + ending for stem in stems for ending in ENDINGS if ending or stem == word}


def main(scowl: Path, bad_words: Path, output: Path) -> None:
    bad = json.loads(bad_words.read_text(encoding="utf-8")) + ALSO_BAD.split()
    unwanted = {form for word in bad for form in inflections(word)} - set(INNOCENT.split())
    unwanted |= set(NOT_WORDS.split())

    sizes: dict[str, int] = {}
    for size in SIZES:
        for variety in ("english", "american"):
            for word in (scowl / f"{variety}-words.{size}").read_text(encoding="utf-8").split():
                if re.fullmatch("[a-z]{2,8}", word) and word not in unwanted:
                    sizes.setdefault(word, size)

    common = [word for word in sorted(sizes) if sizes[word] <= LARGEST_COMMON_SIZE]
    for name, words in (
        ("english", sorted(sizes)),
        ("common", sorted(common, key=sizes.__getitem__)),
    ):
        (output / f"{name}.txt").write_bytes("".join(f"{word}\n" for word in words).encode())


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*map(Path, sys.argv[1:]))
