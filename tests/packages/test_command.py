"""The installed `wordladder` command."""

import json
import subprocess
import sysconfig
from pathlib import Path

import pytest
from wordladder import Dictionary


def wordladder(arguments, folder=None):
    command = [Path(sysconfig.get_path("scripts"), "wordladder"), *arguments.split()]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def solutions(arguments, folder=None):
    return [each["ladder"] for each in json.loads(wordladder(f"--json {arguments}", folder).stdout)]


@pytest.mark.parametrize(
    "arguments, status, output, complaint",
    [
        ("cold warm", 0, "cold -> cord -> card -> ward -> warm\n", ""),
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
    assert "<b>" not in page and "&lt;i&gt;" in answers and "<td>é</td>" in sheet
    assert sheet.count("<td></td>") == 3 and "&lt;i&gt;" not in sheet
