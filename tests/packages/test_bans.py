"""No guess of the reader lets a banned word through."""

import itertools
import random
import re
import string

import pytest
from test_command import wordladder
from wordladder import Dictionary
from wordladder._bans import read_bans, spellings_banned_by
from wordladder._output import Trouble

# W stands alone between separators, P is part of a phrase, and C is in a comment.
ENTRIES = ["W"] * 6 + ["“W”", '"W"', "W(s)", "P P", "P P P", "12", "0.5", "2e-05", "NaN", "Week 5"]
OPENERS = [""] * 6 + ["- ", "* ", "•", "1. ", "2)", "a) ", "\t"]
SEPARATORS = [",", ", ", ";", "\t", "/", " | ", ": ", " - "]
ENDS = [""] * 6 + [".", ",", ":", " # C", " // C, C", " # 2 C"]
NO_ENTRIES = ["", "# C", "// C, C", "```", "https://example.com/C"]
HEADERS = ["Word,Notes", "word\tcount", "| Word | Kind |\n|---|---|"]


def any_line(chance):
    entries = chance.choices(ENTRIES, k=chance.choice([1, 1, 2, 2, 3]))
    line = chance.choice(OPENERS) + chance.choice(SEPARATORS).join(entries) + chance.choice(ENDS)
    return chance.choice([line] * 9 + [chance.choice([*NO_ENTRIES, "3", "Year 3, Week 5"])])


def any_lines(chance):
    """A few shapes of line in any order, so that one is often usual enough to cause a guess."""
    shapes = [any_line(chance) for _ in range(chance.randint(1, 4))]
    return chance.choices(shapes, chance.choices([1, 5], k=len(shapes)), k=chance.randint(1, 12))


def filled(chance, shape):
    """The text with a word for each capital that stands for one, and the words for each capital."""
    names = map("".join, itertools.product(string.ascii_lowercase, repeat=2))
    words = {"W": [], "P": [], "C": []}

    def word_for(found):
        same = words[found[0]]
        # Repeats can make a column look like categories.
        is_repeat = same and chance.random() < 0.2
        same.append(chance.choice(same) if is_repeat else "zo" + next(names))
        return same[-1]

    return re.sub(r"\b[WPC]\b", word_for, shape), {kind: set(words[kind]) for kind in words}


def banned_by(folder, text):
    """None if the file is refused."""
    (folder / "bans").write_text(text, encoding="utf-8")
    try:
        bans = read_bans("--banned", str(folder / "bans"))
    except Trouble:
        return None
    return {text for text, is_word in bans.entries if is_word}


def test_a_word_that_stands_alone_is_banned_in_any_mix_of_lines(tmp_path):
    refused = 0
    for seed in range(6000):
        chance = random.Random(seed)
        lines = any_lines(chance)
        text, words = filled(chance, "\n".join(lines))
        banned = banned_by(tmp_path, text)
        if banned is None:
            refused += 1
            continue
        assert words["W"] <= banned and not words["C"] & banned, text
        # A file of one line may have only spaces between its words.
        is_one_line = sum(line not in NO_ENTRIES for line in lines) == 1
        assert is_one_line or not words["P"] & banned, text
    assert refused < 3000


def test_a_header_leaves_only_the_other_columns_unbanned(tmp_path):
    refused = 0
    for seed in range(2000):
        chance = random.Random(seed)
        header = chance.choice(HEADERS)
        row = re.sub("Notes|count|Kind", "{}", re.sub("(?i)word", "W", header.split("\n")[0]))
        notes = chance.choices(["C", "C C", "", "7"], k=chance.randint(2, 9))
        lines = [*any_lines(chance)[: seed % 3], header, *map(row.format, notes)]
        text, words = filled(chance, "\n".join(lines + ["W"] * (seed % 2)))
        banned = banned_by(tmp_path, text)
        refused += banned is None
        assert banned is None or words["W"] <= banned, text
        if banned is not None and lines[0] == header:
            assert banned == words["W"], text
    assert refused < 1000


@pytest.mark.parametrize(
    "text, banned, says",
    [
        ("cord\ncard\n- darn\n- heck\n- drat", "cord card darn heck drat", "2 more words, such"),
        ("darn\ncord - rude\nheck", "darn cord rude heck", "banned 'cord' too, though it may be"),
        ("cord,NaN\ndarn,5\nheck,3", "cord NaN darn heck", "such as 'cord', though they may be"),
        ("Rude:\nhot dog\ndarn", "Rude darn", "passed over 'hot dog', which is not"),
        ("Word,Notes\ndarn,\nheck,mild", "darn heck", "passed over 2 entries"),
        ("darn\n2 cats 1 hit\nheck", "darn heck", "passed over '2 cats 1 hit', which"),
        ("List # 3: cord, card\nwold", "List cord card wold", "banned 'List' too"),
        ("Cord # 2 reports\nwold", "Cord wold", "banned 'Cord' too"),
        ("cord # 2 reports\nwold # 3", "cord wold", "banned 'wold' too"),
        ("darn cord # 2 reports", "darn cord", "passed over '# 2 reports'"),
        ("# 50 words\nwold\n#1 cord", "wold", "passed over '#1 cord'"),
        ("darn // word\nheck", "darn heck", ""),
        ("hot dog", "hot dog", ""),
    ],
)
def test_one_line_says_what_was_banned_on_a_guess(tmp_path, text, banned, says):
    assert banned_by(tmp_path, text) == set(banned.split())
    done = wordladder("--banned bans cat cot", tmp_path)
    assert (done.stdout, done.stderr.count("\n")) == ("cat -> cot\n", bool(says))
    assert says in done.stderr


def test_the_first_ten_entries_with_no_effect_are_named(tmp_path):
    phrases = [f"hot dog {letter}" for letter in string.ascii_lowercase]
    (tmp_path / "list").write_text("\n".join(["To avoid:", "To avoid:", "cat", "cot", *phrases]))
    named = ", ".join(map(repr, ["To avoid:", *phrases[:9]]))
    for flag in ("--banned", "--common"):
        said = wordladder(f"{flag} list dog dot", tmp_path).stderr
        assert "passed over 27 entries" in said and said.endswith(f"{named} and 17 more\n")


def test_an_entry_that_the_library_cuts_is_not_called_passed_over(tmp_path):
    (tmp_path / "list").write_text("darn\n-cord\nheck\n")
    said = wordladder("--banned list cord cord", tmp_path).stderr
    assert "since it is banned" in said and "passed over" not in said
    assert "passed over '-cord'" in wordladder("--common list cat cot", tmp_path).stderr


def test_a_ban_with_a_doubtful_dot_is_quoted_once(tmp_path):
    (tmp_path / "list").write_text("darn\nhot.dog\nheck\n")
    done = wordladder("--banned list dig dog", tmp_path)
    assert done.returncode == 1 and done.stderr.count("hot.dog") == 1
    assert "passed over" not in done.stderr


@pytest.mark.filterwarnings("ignore")
def test_the_command_knows_which_bans_have_an_effect():
    words, chance = ["a", "b", "ab", "a.", "a-b", "'b"], random.Random(1)
    whole = Dictionary(words)
    pieces = [*"aaabbb.,;:/()\" \t\n-–—'‘’5\xa0\u037e\ufeff!?…#", " #", " # ", "#a"]
    for _ in range(20000):
        entry = "".join(chance.choices(pieces, k=chance.randint(3, 5)))
        has_effect = len(Dictionary(words, banned=[entry])) < len(words)
        assert any(each in whole for each in spellings_banned_by(entry)) == has_effect, entry


def test_every_file_of_bans_is_applied(tmp_path):
    (tmp_path / "all").write_text("cat cot cut hat")
    (tmp_path / "public").write_text("cot")
    (tmp_path / "mine").write_text("cut")
    done = wordladder("--words all --banned public --banned mine --ends all --moves 1", tmp_path)
    assert done.stdout == "1. Turn hat into cat in 1 move.\n"
    (tmp_path / "mine").write_bytes(b"caf\xe9")
    done = wordladder("--banned public --banned mine cat cot", tmp_path)
    assert done.returncode == 2 and "--banned 'mine': line 1" in done.stderr
