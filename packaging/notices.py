"""Prints NOTICES: every licence that has to go with the library or a package."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

PREFACE = """\
This file holds every notice that has to go with wordladder: its own licence, the notices of the
English word list (SCOWL, and CMU's PocketSphinx), and the licences of other people's code.

The library and its packages contain code from Rust's standard library and from the crates below,
some of which the standard library links in. Where a crate offers a choice of licences, the one
reproduced here is the one chosen. PyO3 and once_cell are only in the Python package, and dlmalloc
only in the WebAssembly. packaging/notices.py writes this file.

Rust's standard library is copyright The Rust Project Contributors, under the MIT licence as it
stands below for unicode-normalization. The character tables in it and in the unicode-* crates
derive from data that is copyright Unicode, Inc., under the licence that comes last. The portable
library and the platform gem hold LLVM's libunwind, under the LLVM licence of compiler_builtins.
"""
# What the standard library of Rust 1.95 links in. No Cargo.lock of ours lists them.
IN_STANDARD_LIBRARY = {
    "addr2line": "0.25.1",
    "adler2": "2.0.1",
    "cfg-if": "1.0.4",
    "compiler_builtins": "0.1.160",
    "dlmalloc": "0.2.11",
    "gimli": "0.32.3",
    "hashbrown": "0.16.1",
    "libc": "0.2.178",
    "memchr": "2.7.6",
    "miniz_oxide": "0.8.9",
    "object": "0.37.3",
    "rustc-demangle": "0.1.27",
}

Crate = dict[str, Any]


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--quiet"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def crates(*arguments: str) -> list[Crate]:
    return list(json.loads(cargo("metadata", "--format-version", "1", *arguments))["packages"])


def standard_library_crates() -> list[Crate]:
    with tempfile.TemporaryDirectory() as folder:
        manifest = Path(folder, "Cargo.toml")
        manifest.write_text(
            'package = { name = "std-crates", edition = "2024" }\nlib.path = "lib.rs"\n'
            + "".join(
                f'dependencies.{name} = {{ version = "={version}", default-features = false }}\n'
                for name, version in IN_STANDARD_LIBRARY.items()
            )
        )
        found = crates("--manifest-path", str(manifest))
    return [crate for crate in found if IN_STANDARD_LIBRARY.get(crate["name"]) == crate["version"]]


def licence_files(crate: Crate) -> list[Path]:
    folder = Path(crate["manifest_path"]).parent
    files = [*folder.glob("LICEN[CS]E*"), *folder.glob("COPYRIGHT")]
    has_mit = any("MIT" in file.name for file in files)
    return sorted(file for file in files if not (has_mit and "APACHE" in file.name))


def main() -> None:
    tree = cargo("tree", "--locked", "--workspace", "-e", "normal,no-proc-macro", "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    locked = [crate for crate in crates("--locked") if crate["source"]]
    ours = [crate for crate in locked if (crate["name"], f"v{crate['version']}") in linked]

    texts = {
        Path(path).read_text(encoding="utf-8").strip(): {name}
        for path, name in [("LICENSE", "wordladder"), ("words/NOTICE", "The English word list")]
    }
    for crate in sorted(ours + standard_library_crates(), key=lambda crate: crate["name"]):
        found = [file.read_text(encoding="utf-8").strip() for file in licence_files(crate)]
        for text in found or [f"Licence: {crate['license']}. Authors: {crate['authors']}"]:
            texts.setdefault(text, set()).add(crate["name"])
    (holder,) = (crate for crate in locked if crate["name"] == "unicode-ident")
    unicode_licence = Path(holder["manifest_path"]).with_name("LICENSE-UNICODE")
    texts[unicode_licence.read_text(encoding="utf-8").strip()] = {"Unicode data"}

    print(PREFACE, end="")
    for text, names in texts.items():
        print(f"\n{'-' * 80}\n{', '.join(sorted(names))}\n\n{text}")


if __name__ == "__main__":
    main()
