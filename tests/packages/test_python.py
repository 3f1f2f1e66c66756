"""The installed Python package: the shared cases, and its manners."""

import gc
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import warnings
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest
import wordladder
from wordladder import Dictionary

ROOT = Path(__file__).parents[2]
GROUPS = json.loads((ROOT / "tests/cases.json").read_text(encoding="utf-8"))
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs pipes, signals or /proc")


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
        (TypeError, lambda: wordladder.parse_words(7)),
        (TypeError, lambda: wordladder.parse_words("text")),
        (FileNotFoundError, lambda: wordladder.load_words("no such file")),
        ((IsADirectoryError, PermissionError), lambda: wordladder.load_words(ROOT)),
        (wordladder.FileError, lambda: wordladder.load_words("a\0b")),
        (ValueError, lambda: wordladder.parse_words(b"", layout="rows")),
        (wordladder.FileError, lambda: wordladder.load_words("no such file")),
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


def test_the_lines_of_a_file_ban_their_words_and_are_doubted_as_extra(tmp_path):
    (tmp_path / "lines").write_text("wall\nqold\n")
    with open(tmp_path / "lines") as lines:
        assert "wall" not in Dictionary.english(banned=lines)
    with open(tmp_path / "lines") as lines, pytest.warns(match="most extra words end in"):
        Dictionary.english(extra=lines)


def test_a_lone_surrogate_is_our_error():
    with pytest.raises(wordladder.InputError) as raised:
        Dictionary(["a", "\ud800"])
    assert (raised.value.code, raised.value.position) == ("ENCODING", 2)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with open(tmp_path / "huge", "wb") as file:
        file.truncate(2**30 + 1)
    with pytest.raises(wordladder.InputError, match="1 GiB"):
        wordladder.load_words(tmp_path / "huge")


def test_threads_share_a_listing():
    ladders = Dictionary(map("".join, product("01", repeat=6))).all_ladders("0" * 6, "1" * 6)

    # A collection inside a call runs Python code, which lets another thread in.
    def take_on_another_thread(*_):
        if threading.current_thread() is threading.main_thread():
            others.append(pool.submit(next, ladders, None))
            wait(others[-1:])

    others, threshold = [], gc.get_threshold()
    with ThreadPoolExecutor(1) as pool:
        pool.submit(int).result()
        gc.callbacks.append(take_on_another_thread)
        gc.set_threshold(1)
        try:
            taken = list(ladders)
        finally:
            gc.set_threshold(*threshold)
            gc.callbacks.pop()
    taken += filter(None, [other.result() for other in others])
    assert len(taken) == len(set(map(tuple, taken))) == 720


def python(code, *arguments, **options):
    return subprocess.Popen([sys.executable, "-c", code, *arguments], **options)


def test_exit_while_a_daemon_thread_is_in_a_call():
    code = """if True:
        import threading, time, wordladder
        dictionary = wordladder.Dictionary(f"{code:03}" for code in range(1000))
        def ask():
            while True:
                dictionary.ladder("000", "999")
        for _ in range(3):
            threading.Thread(target=ask, daemon=True).start()
        time.sleep(0.05)
    """
    assert [python(code).wait() for _ in range(5)] == [0] * 5


@linux_only
@pytest.mark.parametrize("call", ["load_words(sys.argv[2])", "_command.main()"])
def test_ctrl_c_stops_the_reading_of_a_pipe(tmp_path, call):
    os.mkfifo(tmp_path / "pipe")
    code = f"""if True:
        import signal, sys, wordladder._command
        signal.signal(signal.SIGINT, signal.default_int_handler)
        wordladder.{call}
    """
    child = python(code, "--words", tmp_path / "pipe", "a", "b", stderr=subprocess.DEVNULL)
    with open(tmp_path / "pipe", "w"):
        for _ in range(60):
            child.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                child.wait(1)
        assert child.poll() == -signal.SIGINT


@linux_only
@pytest.mark.parametrize(
    "call",
    [
        "list(big)",
        "big.components()",
        "big.lengths_to('0')",
        "parse_words(data)",
        "parse_words(text)",
    ],
)
def test_lack_of_memory_is_a_memory_error(call):
    code = f"""if True:
        import resource
        from wordladder import Dictionary, parse_words
        text = "\\n".join(f"{{n}}-{{n}}" for n in range(1_000_000)).encode()
        big, data = Dictionary(parse_words(text, layout="lines")), bytearray(100_000_000)
        text = b"word\\n" * 3_000_000
        pages = int(open("/proc/self/statm").read().split()[0])
        resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + 2**20, -1))
        try:
            kept = [{call} for _ in range(50)]
        except MemoryError:
            raise SystemExit(7)
    """
    assert python(code).wait() == 7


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
