"""Prints NOTICES: the licences of the code that is compiled into the library and the packages."""

import json
import subprocess
from pathlib import Path

PREFACE = """\
The library and its packages contain code from Rust's standard library and from the crates below.
Where a crate offers a choice of licences, the one reproduced here is the one chosen. PyO3 and
once_cell are only in the Python package. packaging/notices.py writes this file.

Rust's standard library is copyright The Rust Project Contributors, under the MIT licence as it
stands below for unicode-normalization. The character tables in it and in the unicode-* crates
derive from data that is copyright Unicode, Inc., under the licence that comes last.
"""


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def licence_files(folder: Path) -> list[Path]:
    files = [*folder.glob("LICEN[CS]E*"), *folder.glob("COPYRIGHT")]
    has_mit = any("MIT" in file.name for file in files)
    return sorted(file for file in files if not (has_mit and "APACHE" in file.name))


def main() -> None:
    tree = cargo("tree", "--workspace", "-e", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    texts: dict[str, list[str]] = {}
    unicode_licence = ""
    for crate in json.loads(cargo("metadata", "--format-version", "1"))["packages"]:
        name, folder = crate["name"], Path(crate["manifest_path"]).parent
        if name == "unicode-ident":
            unicode_licence = (folder / "LICENSE-UNICODE").read_text(encoding="utf-8")
        if crate["source"] and (name, f"v{crate['version']}") in linked:
            found = [file.read_text(encoding="utf-8").strip() for file in licence_files(folder)]
            for text in found or [f"Licence: {crate['license']}. Authors: {crate['authors']}"]:
                texts.setdefault(text, []).append(name)
    texts[unicode_licence.strip()] = ["Unicode data"]

    print(PREFACE, end="")
    for text, names in texts.items():
        print(f"\n{'-' * 80}\n{', '.join(names)}\n\n{text}")


if __name__ == "__main__":
    main()
