"""The installed Python package: the shared cases, its manners, and its command."""

import json
import pickle
import subprocess
import sys
import threading
import warnings
from itertools import product
from pathlib import Path

import pytest
import wordladder
from wordladder import Dictionary

ROOT = Path(__file__).parents[2]
GROUPS = json.loads((ROOT / "tests/cases.json").read_text(encoding="utf-8"))


def run(dictionary, call, args, options):
    if "seed" in options:
        options = {**options, "seed": int(options["seed"])}
    special = {
        "one_call": wordladder.ladder_length,
        "parse_words": lambda text, **rest: wordladder.parse_words(text.encode(), **rest),
        "new": lambda words, **rest: list(Dictionary(words, **rest)),
        "words": lambda: list(dictionary),
        "contains": lambda word: word in dictionary,
    }
    result = (special.get(call) or getattr(dictionary, call))(*args, **options)
    if isinstance(result, wordladder.Ladders):
        count, result = result.count, list(result)
        assert count == len(result)
    return json.loads(json.dumps(result))


@pytest.mark.parametrize("group", GROUPS, ids=lambda group: group["name"])
def test_shared_cases(group):
    if group.get("english"):
        dictionary = Dictionary.english(**group["options"])
    else:
        words = wordladder.load_words(ROOT / group["file"]) if "file" in group else group["words"]
        dictionary = Dictionary(words, **group["options"])
    for case in group["cases"]:
        arguments = dictionary, case["call"], case["args"], case.get("with", {})
        with warnings.catch_warnings(record=True) as heard:
            warnings.simplefilter("always")
            if "error" in case:
                with pytest.raises(wordladder.Error) as raised:
                    run(*arguments)
                error = raised.value
                assert (error.code, error.position) == (case["error"], case["position"]), case
                assert case.get("says", "") in str(error)
            else:
                assert run(*arguments) == case["gives"], case
        assert [case.get("warns") in str(each.message) for each in heard] == [True] * (
            "warns" in case
        )


@pytest.mark.parametrize(
    "error, call",
    [
        (TypeError, lambda: Dictionary("cold")),
        (TypeError, lambda: Dictionary([], banned="cold")),
        (TypeError, lambda: Dictionary([b"cold"])),
        (TypeError, lambda: Dictionary.english(ignore_accent=True)),
        (TypeError, lambda: Dictionary([], anagram="no")),
        (OverflowError, lambda: Dictionary([]).puzzle(seed=-1)),
        (OverflowError, lambda: Dictionary([]).puzzle(length=2**32)),
        (ValueError, lambda: Dictionary(["\ud800"])),
        (ValueError, lambda: wordladder.parse_words(b"", layout="rows")),
        (OSError, lambda: wordladder.load_words("no such file")),
        (IndexError, lambda: Dictionary(["a"])[-2]),
    ],
)
def test_misuse_raises_python_s_own_errors(error, call):
    with pytest.raises(error):
        call()


def test_errors_name_python_s_options_and_can_be_pickled():
    with pytest.raises(ValueError, match="layout='first_field'") as raised:
        wordladder.parse_words(b"#\na b\nc d")
    copy = pickle.loads(pickle.dumps(raised.value))
    assert (copy.code, copy.position, str(copy)) == ("FORMAT", 2, str(raised.value))


def test_a_dictionary_is_a_collection():
    dictionary = Dictionary(word for word in ["warm", "Cold"])
    assert (len(dictionary), dictionary[-1], dictionary.find("COLD")) == (2, "warm", 0)
    assert 7 not in dictionary
    assert dictionary.check(["warm"]).verdict is wordladder.Verdict.OK


def test_everything_has_a_docstring():
    named = [getattr(wordladder, name) for name in wordladder.__all__]
    methods = [value for name, value in vars(Dictionary).items() if not name.startswith("_")]
    assert all(thing.__doc__ for thing in named + methods)


def test_a_long_call_lets_other_threads_run():
    dictionary = Dictionary(map("".join, product("0123456789", repeat=4)))
    order, interval = [], sys.getswitchinterval()
    # With switching all but off, the main thread can run only if the call lets go.
    sys.setswitchinterval(1000)
    try:
        thread = threading.Thread(target=lambda: order.append(len(dictionary.longest())))
        thread.start()
        order.append("main")
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert order == ["main", 5]


@pytest.mark.parametrize(
    "arguments, status, output, complaint",
    [
        ("cold warm", 0, "cold -> cord -> card -> ward -> warm\n", ""),
        ("--json cot cat", 0, '{"length": 2, "ladder": ["cot", "cat"]}\n', ""),
        ("--json cold zzzz", 1, '{"length": 0, "ladder": null}\n', "'zzzz' is not a word"),
        ("cold zebra", 1, "", "no ladder"),
        ("--puzzle 1 --words list --column word", 0, "Turn cc into aa in 4 moves.\n", ""),
        ("--puzzle 1 --words list", 2, "", "with --column"),
        ("--words list --layout all_fields --skip-lines 9 a b", 1, "", "holds no words"),
        ("--words missing a b", 2, "", "no such file"),
        ("--puzzle -1", 2, "", "whole number"),
        ("cold", 2, "", "give two words"),
    ],
)
def test_the_command(tmp_path, arguments, status, output, complaint):
    rows = [f"1,{word},x\n" for word in ["aa", "ab", "bb", "bc", "cc"]]
    (tmp_path / "list").write_text("id,word,note\n" + "".join(rows))
    command = [Path(sys.executable).with_name("wordladder"), *arguments.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (status, output)
    assert complaint in done.stderr and bool(complaint) == bool(done.stderr)
