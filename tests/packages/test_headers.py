"""A header of one word, in the files of --ends, --common, --banned and --words."""

import random
import warnings

import pytest
from test_command import solutions, wordladder
from wordladder import parse_words
from wordladder._typed_lists import Doubted, Header, read_entries_and_lines

TEN = "cat\nhat\nmat\ndog\nlog\nfog\nbell\nship\nrain\nnight\n"
FLAGS = ["--ends", "--puzzles 6 --moves 1 --common"]


def entries_in(folder, text):
    (folder / "typed").write_text(text, encoding="utf-8")
    return read_entries_and_lines("--ends", str(folder / "typed"))[0]


@pytest.mark.parametrize("flag", FLAGS)
@pytest.mark.parametrize("first", ["Word", "words,,", '"Word"', "# Week 5\nWords # to learn"])
def test_a_header_is_left_out_and_named_once(tmp_path, flag, first):
    (tmp_path / "typed").write_text(f"{first}\n{TEN}")
    (tmp_path / "clean").write_text(TEN)
    assert solutions(f"{flag} typed", tmp_path) == solutions(f"{flag} clean", tmp_path) != []
    said = wordladder(f"{flag} typed", tmp_path).stderr
    assert said.count("\n") == 1 and "the header" in said and "move it down the list" in said


@pytest.mark.parametrize("flag", FLAGS)
def test_a_doubted_word_is_kept_and_named_once(tmp_path, flag):
    (tmp_path / "typed").write_text("Pets\n" + TEN)
    (tmp_path / "clean").write_text("pets\n" + TEN)
    assert solutions(f"{flag} typed", tmp_path) == solutions(f"{flag} clean", tmp_path) != []
    said = wordladder(f"{flag} typed", tmp_path).stderr
    assert said.count("\n") == 1 and "'Pets', was read as a word; if it is a header" in said


@pytest.mark.parametrize(
    "text, kind",
    [
        ("Word\ncat, hat", Header),
        ("Word\nrain*\nhot dog\ncat", Header),
        ("word\nwork\nworm", Doubted),
        ("Pets\nrain*\n#1\n" + TEN, Doubted),
        ("20\n" + TEN * 3, Doubted),
        ("cat\nhat\nrain*\nship", None),
        ("darn\nd*rn\nh*ck\ndr*t\nheck", None),
        ("d*rn\n" + TEN, None),
        ("Word\nrain*", None),
        ("Spellings:\nword\ncat", None),
        ("1. word\n2. cat", None),
        ("•word\n•cat", None),
        ("word, cat\nhat", None),
        ("word cat hat", None),
        ("2\nword\ncat", None),
        ('["word", "cat"]', None),
    ],
)
def test_only_a_first_word_with_a_line_to_itself_is_judged(tmp_path, text, kind):
    kinds = [
        type(entry) for entry in entries_in(tmp_path, text) if type(entry) in (Header, Doubted)
    ]
    assert kinds == ([kind] if kind else [])


def test_the_command_and_the_library_agree_on_plain_lists(tmp_path):
    kinds = set()
    for seed in range(500):
        chance = random.Random(seed)
        below = chance.choices(TEN.split()[: chance.choice([6, 10])], k=chance.randint(1, 30))
        first = chance.choice(["word", "Mot", "mot", "Pets", "zebra", "bat", "काम"])
        text = "\n".join([first, *chance.choice([sorted, list])(below)])
        entries = entries_in(tmp_path, text)
        with warnings.catch_warnings(record=True) as said:
            warnings.simplefilter("always")
            assert [word for word, is_word in entries if is_word] == parse_words(text.encode())
        assert isinstance(entries[0], (Header, Doubted)) == bool(said), text
        kinds.add(type(entries[0]))
    assert len(kinds) == 3


@pytest.mark.parametrize("first, says", [("Word", "banned 'Word' too"), ("Pets", "")])
def test_a_first_word_is_always_banned(tmp_path, first, says):
    (tmp_path / "bans").write_text(f"{first}\n{TEN}")
    done = wordladder(f"--banned bans {first} {first}", tmp_path)
    assert done.returncode == 1 and "since it is banned" in done.stderr
    assert says in done.stderr and ("--banned" in done.stderr) == bool(says)


def test_a_doubt_about_own_words_names_the_flag(tmp_path):
    (tmp_path / "own").write_text("Pets\n" + TEN)
    assert "--skip-lines" in wordladder("--words own cat hat", tmp_path).stderr
    assert wordladder("--words own --skip-lines 1 cat hat", tmp_path).stderr == ""
