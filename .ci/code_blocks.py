"""Usage: code_blocks.py CHECKOUT, in a folder where .ci/packages has installed every package.

Compiles and runs each code block in the README and docs. A program must be followed by a `text`
block of what it prints, perhaps after the commands that run it.
C without a `main` is wrapped in one, with `dict` as a dictionary of English.
A `text` block that the reader is told to save "as `NAME`:" becomes that file.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(sys.argv[1])
LINK = (
    "$(pkg-config --cflags --libs wordladder) -Wall -Wextra -Werror -pedantic -o block && ./block"
)
# The file to write, and the command that checks it.
LANGUAGES = {
    "c": ("block.c", f"cc -std=c99 block.c {LINK}"),
    "cpp": ("block.cpp", f"c++ -std=c++17 block.cpp {LINK}"),
    "python": ("block.py", "python block.py"),
    "js": ("block.js", "node block.js"),
    "ruby": ("block.rb", "ruby block.rb"),
    "go": ("game/block.go", "cd game && go run block.go"),
    "rust": ("crate/src/main.rs", "cargo run --quiet --manifest-path crate/Cargo.toml"),
    "sh": ("block.sh", "bash -n block.sh"),
    "toml": ("block.toml", 'python -c \'import tomllib; tomllib.load(open("block.toml", "rb"))\''),
    "json": ("block.json", "python -m json.tool block.json"),
    "cmake": (
        "cmake/CMakeLists.txt",
        "cmake -S cmake -B $(mktemp -d -p .) -DCMAKE_PREFIX_PATH=$PWD/prefix",
    ),
}
SILENT = {"sh", "toml", "json", "cmake"}
C_PROGRAM = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wordladder.h>
static void block(const wl_dict *dict) { (void)dict; { %s } }
int main(void) {
    wl_dict *dict;
    if (wl_dict_english(2, NULL, 0, NULL, &dict, NULL)) return 1;
    block(dict);
    return 0;
}
"""
CMAKE_PROJECT = """cmake_minimum_required(VERSION 3.15)
project(game C)
add_executable(game ../block.c)
"""


def write(path: str, text: str) -> None:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def check(language: str, code: str, output: str | None) -> None:
    path, command = LANGUAGES[language]
    if language == "sh" and re.search(r"(^|\s)#", code):
        sys.exit(f"zsh would pass this block's comment on as arguments:\n{code}")
    if language == "c" and "int main" not in code:
        code = C_PROGRAM % code
    write(path, CMAKE_PROJECT + code if language == "cmake" else code)
    done = subprocess.run(command, shell=True, stdout=subprocess.PIPE, encoding="utf-8")
    if output is None and language not in SILENT:
        sys.exit(f"This block must be followed by its output:\n{code}\nIt printed:\n{done.stdout}")
    if done.returncode != 0 or output not in (None, done.stdout):
        sys.exit(f"This block failed:\n{code}\nIt printed:\n{done.stdout}")


os.environ["CLONE"] = str(CHECKOUT)
shutil.copytree(CHECKOUT / "examples/words", "examples/words")
write(
    "crate/Cargo.toml",
    'package = { name = "block", edition = "2024" }\n'
    f'dependencies.wordladder = {{ path = "{CHECKOUT}", default-features = false, '
    'features = ["english"] }\n',
)
for page in [*sorted(CHECKOUT.glob("*.md")), *sorted(CHECKOUT.glob("docs/*.md"))]:
    prose = page.read_text(encoding="utf-8")
    for name, content in re.findall(r"as `([\w.]+)`:\n\n```text\n(.*?)^```$", prose, re.M | re.S):
        write(name, content)
    blocks = re.findall(r"^```(\w*)\n(.*?)^```$", prose, re.M | re.S)
    for place, (language, code) in enumerate(blocks):
        after = next((block for block in blocks[place + 1 :] if block[0] != "sh"), ("", ""))
        if language != "text":
            check(
                language, code, after[1] if after[0] == "text" and language not in SILENT else None
            )
    print(f"{page.name}: {len(blocks)} blocks")
