"""The installed `wordladder` command."""

import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from wordladder import Dictionary

COMMAND = Path(sysconfig.get_path("scripts"), "wordladder")


def wordladder(arguments, folder=None):
    command = [COMMAND, *arguments.split()]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def solutions(arguments, folder=None):
    return [each["ladder"] for each in json.loads(wordladder(f"--json {arguments}", folder).stdout)]


@pytest.mark.parametrize(
    "arguments, status, output, complaint",
    [
        ("cold warm", 0, "cold -> cord -> word -> ward -> warm\n", ""),
        ("--json cot cat", 0, '{"length": 2, "ladder": ["cot", "cat"]}\n', ""),
        ("--json cold zzzz", 1, '{"length": 0, "ladder": null}\n', "'zzzz' is not a word"),
        ("cot --json cat", 0, '{"length": 2, "ladder": ["cot", "cat"]}\n', ""),
        ("-- -ot cot", 0, "-ot -> cot\n", "'-ot' is not a word"),
        ("cold zebra", 1, "", "no ladder"),
        ("--puzzle 1 --words list --column word", 0, "Turn cc into aa in 4 moves.\n", ""),
        ("--puzzle 1 --words list", 2, "", "with --column"),
        ("--words list --layout all_fields --skip-lines 9 a b", 1, "", "holds no words"),
        ("--words missing a b", 2, "", "no such file"),
        ("--puzzle -1", 2, "", "whole number"),
        ("axe awe", 0, "axe -> awe\n", ""),
        ("--edition 1 axe awe", 0, "axe -> awe\n", "'axe' is not a word"),
        ("--puzzle 1 --letters 4", 0, "Turn bins into hire in 4 moves.\n", ""),
        ("--edition 1 --puzzle 1 --letters 4", 0, "Turn kind into hire in 4 moves.\n", ""),
        (
            "--puzzles 2 --words list --column word",
            0,
            "1. Turn cc into aa in 4 moves.\n",
            "--moves",
        ),
        ("--puzzles 2 --words list --column word --moves 5 --json", 1, "[]\n", "found 0 of 2"),
        ("--puzzles 2 --common list", 2, "", "--common: line 1"),
        ("--puzzles 0", 2, "", "whole number"),
        ("--unique cold warm", 2, "", "are for puzzles"),
        ("--pairs list --seed 1", 2, "", "--seed does not go with --pairs"),
        ("--ends list --pairs list", 2, "", "give two words"),
        ("--ends list", 2, "", "--ends: line 1"),
        ("--ends missing", 2, "", "--ends: no such file"),
        ("cold", 2, "", "give two words"),
    ],
)
def test_the_command(tmp_path, arguments, status, output, complaint):
    rows = [f"1,{word},x\n" for word in ["aa", "ab", "bb", "bc", "cc"]]
    (tmp_path / "list").write_text("id,word,note\n" + "".join(rows))
    done = wordladder(arguments, tmp_path)
    assert (done.returncode, done.stdout) == (status, output)
    assert complaint in done.stderr and bool(complaint) == bool(done.stderr)


def test_puzzles_have_the_shape_asked_for():
    english = Dictionary.english()
    found = solutions("--puzzles 12 --seed 7 --letters 5 --moves 4 --differences 3 --unique")
    assert len({word for ladder in found for word in (ladder[0], ladder[-1])}) == 24
    for first, *_, last in found:
        assert sum(a != b for a, b in zip(first, last, strict=True)) == 3 and len(first) == 5
        ladders = english.all_ladders(first, last)
        assert (ladders.count, ladders.length) == (1, 5)
    assert solutions("--puzzles 3 --seed 7") != solutions("--puzzles 3 --seed 8")


def test_a_class_list_gives_every_puzzle_that_it_has(tmp_path):
    (tmp_path / "class").write_text("cat\ncot\nbat\nbot\nhat\n")
    (tmp_path / "banned").write_text("hat\n")
    found = solutions("--puzzles 9 --moves 1 --common class --banned banned", tmp_path)
    assert sorted(map(" ".join, map(sorted, found))) == ["bat bot", "bat cat", "bot cot", "cat cot"]


def test_familiar_first_may_take_longer(tmp_path):
    (tmp_path / "all").write_text("aa ab bb ca cb")
    (tmp_path / "common").write_text("aa bb ca cb")
    ask = "--words all --common common aa bb"
    assert wordladder(ask, tmp_path).stdout == "aa -> ab -> bb\n"
    assert wordladder(f"{ask} --familiar-first", tmp_path).stdout == "aa -> ca -> cb -> bb\n"


def test_a_worksheet_keeps_words_as_text(tmp_path):
    (tmp_path / "list").write_text('["<b>", "<i>", "<ié"]', encoding="utf-8")
    page = wordladder("--puzzles 1 --moves 2 --html --words list", tmp_path).stdout
    sheet, answers = page.split('id="answers"')
    assert "<b>" not in page and "&lt;i&gt;" in answers and "<td>&#233;</td>" in sheet
    assert page.isascii() and " &#8594; " in answers
    assert sheet.count("<td></td>") == 3 and "&lt;i&gt;" not in sheet


def test_ends_gives_each_word_a_puzzle_of_common_words_in_order(tmp_path):
    words = ["cat", "hat", "mat", "ship", "chop"]
    others = ["zzzz", "CAT", "rhythm", "thumb", "different"]
    (tmp_path / "list").write_text("\n".join(words + others))
    done, english = wordladder("--ends list --json", tmp_path), Dictionary.english()
    found = [each["ladder"] for each in json.loads(done.stdout)]
    assert (done.returncode, [ladder[-1] for ladder in found]) == (0, words)
    assert [len(ladder) - 1 for ladder in found] == [3] * 5
    assert len({ladder[0] for ladder in found}) == len(words)
    for ladder in found:
        assert set(ladder[:-1]) <= set(english.common())
        assert english.ladder_length(ladder[0], ladder[-1]) == len(ladder)
    assert done.stderr.splitlines() == [
        "wordladder: left out 'zzzz': it is not in the word list",
        "wordladder: left out 'CAT': it is in the file twice",
        "wordladder: left out 'rhythm': no common word is one letter away from it",
        "wordladder: left out 'thumb': its only puzzles have one move, and so no box to fill; "
        "--moves 1 makes those",
        "wordladder: left out 'different': it is not in the word list, whose words have two to "
        "eight letters; use another list with --words",
    ]
    assert ["thump", "thumb"] in solutions("--ends list --moves 1", tmp_path)
    assert solutions("--ends list --seed 1", tmp_path) != found
    assert [len(ladder) for ladder in solutions("--ends list --moves 4", tmp_path)] == [5] * 5
    assert wordladder("--ends list --moves 99", tmp_path).returncode == 1


def test_each_puzzle_of_a_sheet_has_a_first_word_of_its_own(tmp_path):
    words = "light night right might tight fight sight metal pedal".split()
    (tmp_path / "list").write_text(", ".join(words))
    done = wordladder("--ends list --json", tmp_path)
    found = [each["ladder"] for each in json.loads(done.stdout)]
    assert {len(ladder) - 1 for ladder in found} == {2, 3}
    assert len({ladder[0] for ladder in found}) == len(found)
    assert len({frozenset((ladder[0], ladder[-1])) for ladder in found}) == len(found)
    left_out = set(words) - {ladder[-1] for ladder in found}
    assert "pedal" in left_out
    assert all(f"'{word}': its only puzzles would repeat" in done.stderr for word in left_out)


def test_three_moves_are_tried_first_and_then_two_and_four(tmp_path):
    (tmp_path / "all").write_text("aab aac aad aaf aaa aba bba bbe")
    (tmp_path / "list").write_text("aab aac aad aaf")
    found = solutions("--words all --ends list", tmp_path)
    assert [(ladder[0], len(ladder) - 1) for ladder in found] == [
        ("bba", 3),
        ("aba", 2),
        ("bbe", 4),
    ]


def test_a_banned_word_is_called_banned(tmp_path):
    (tmp_path / "list").write_text("cat\nzzz\n")
    (tmp_path / "banned").write_text("cat\n")
    said = wordladder("--ends list --banned banned", tmp_path).stderr.splitlines()
    assert said[0].endswith("since it is banned") and said[1].endswith("not in the word list")


@pytest.mark.parametrize(
    "text, pairs, named",
    [
        ("Week Five\ncold,warm\nWeek Nine\ncat,dog\n", ["cold warm", "cat dog"], ["Five", "Nine"]),
        ("Week Five\n1. to go\n2. go to so\n", ["to go", "go so"], ["Week Five"]),
        ("cold,warm\n// head,tail\n# hot cat\ncat,dog # easy\n", ["cold warm", "cat dog"], []),
        ("Turn cold into warm\nhead into tail\n", ["cold warm", "head tail"], []),
        ("turn to burn\nMonday: Turn cat to dog.\n", ["turn burn", "cat dog"], ["Monday"]),
        ("1. Turn cat into dog in 3 moves.\n2. Turn to into go\n", ["cat dog", "to go"], []),
        ("Cold Warm\nCat Dog\n", ["cold warm", "cat dog"], []),
        ("• “cold” – “warm”.\n• Monday: cat/dog\n", ["cold warm", "cat dog"], ["Monday"]),
        ("cold,warm\nWarm,Cold\n", ["cold warm"], ["'Warm' to 'Cold': that pair is in the file"]),
    ],
)
def test_pairs_are_read_as_people_type_them(tmp_path, text, pairs, named):
    (tmp_path / "list").write_text(text, encoding="utf-8")
    done = wordladder("--pairs list --json", tmp_path)
    found = [each["ladder"] for each in json.loads(done.stdout)]
    assert [f"{ladder[0]} {ladder[-1]}" for ladder in found] == pairs
    assert all(part in line for part, line in zip(named, done.stderr.splitlines(), strict=True))


def test_pairs_are_joined_by_common_words_even_if_that_is_longer(tmp_path):
    lines = ["My pairs today", "cold,warm", "2. Black -> White", "cat to dog", "cat cat"]
    (tmp_path / "list").write_text("\n".join([*lines, "cat;warm", "colf,warm", "envy,cold"]))
    done, english = wordladder("--pairs list --json", tmp_path), Dictionary.english()
    found = [each["ladder"] for each in json.loads(done.stdout)]
    pairs = [("cold", "warm"), ("black", "white"), ("cat", "dog")]
    assert found == [english.ladder(*pair, common_only=True) for pair in pairs]
    assert done.returncode == 0 and len(found[1]) > english.ladder_length("black", "white")
    reasons = ["not two words", "same word", "same length", "'colf' is not", "no ladder of common"]
    assert all(map(str.__contains__, done.stderr.splitlines(), reasons))
    assert len(done.stderr.splitlines()) == len(reasons)
    page = wordladder("--pairs list --html", tmp_path).stdout
    assert page.count("<tr>") == sum(map(len, found))


@pytest.mark.skipif(sys.platform != "linux", reason="needs a shell and /dev/full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    "script, status, says",
    [
        ("ulimit -f 1; $0 --puzzles 12 --html >sheet", 2, "cannot write the answer"),
        ("$0 cold warm >/dev/full", 2, "cannot write the answer (No space"),
        ("$0 --help >/dev/full", 2, "cannot write the answer (No space"),
        ("$0 cold warm >&-", 2, "output is closed"),
        ("set -o pipefail; $0 --puzzles 3000 | head -1", 0, ""),
        ("$0 zold cold 2>/dev/full", 0, ""),
        ("PYTHONIOENCODING=ascii $0 --words <(echo é e) e é", 2, "set PYTHONIOENCODING=utf-8"),
        ("$0 $'caf\\xe9' cafe", 2, "'caf?' is not UTF-8; set the terminal"),
    ],
)
def test_trouble_with_the_output_is_one_line(tmp_path, unbuffered, script, status, says):
    variables = {**os.environ, "PYTHONUNBUFFERED": unbuffered, "LC_ALL": "C.UTF-8"}
    done = subprocess.run(
        ["bash", "-c", script, COMMAND], cwd=tmp_path, env=variables, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (status, bool(says))
    assert says in done.stderr


@pytest.mark.parametrize("is_pipe, status", [(True, 0), (False, 2)])
def test_a_pipe_may_close_as_on_windows(tmp_path, is_pipe, status):
    script = """if True:
        import errno, sys
        from wordladder import _command, _output
        def write(stream, text):
            raise OSError(errno.EINVAL, "Invalid argument")
        _output.write = write
        sys.exit(_command.main())"""
    with open(tmp_path / "file", "w") as file:
        command = [sys.executable, "-c", script, "cold", "warm"]
        assert (
            subprocess.run(command, stdout=subprocess.PIPE if is_pipe else file).returncode
            == status
        )


@pytest.mark.parametrize("flag", ["--ends", "--pairs", "--puzzle 1 --common", "a b --words"])
def test_a_second_file_is_an_error(tmp_path, flag):
    (tmp_path / "list").write_text("cold,warm")
    name = flag.split()[-1]
    done = wordladder(f"{flag} list {name} list", tmp_path)
    assert (done.returncode, done.stdout) == (2, "") and f"{name} takes one file" in done.stderr
