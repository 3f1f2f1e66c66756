from collections.abc import Iterable, Iterator
from os import PathLike
from typing import Literal, TypeAlias, TypedDict, final

from typing_extensions import Self, Unpack

from ._results import Hint, Judgement

__all__ = ["Dictionary", "Ladders", "__version__", "ladder_length", "load_words", "parse_words"]
__version__: str

_Layout: TypeAlias = Literal["auto", "first_field", "all_fields", "lines"]

class _Options(TypedDict, total=False):
    banned: Iterable[str]
    common: Iterable[str]
    rules: Iterable[str]
    match_case: bool
    lowercase_only: bool
    letters_only: bool
    add_remove: bool
    anagram: bool
    ignore_accents: bool
    turkic: bool
    graphemes: bool
    jamo: bool
    max_steps: int
    table_bytes: int

def ladder_length(begin: str, end: str, words: Iterable[str]) -> int: ...
def parse_words(
    data: bytes | bytearray,
    *,
    encoding: str | None = None,
    layout: _Layout = "auto",
    skip_lines: int = 0,
    column: str | None = None,
) -> list[str]: ...
def load_words(
    path: str | PathLike[str],
    *,
    encoding: str | None = None,
    layout: _Layout = "auto",
    skip_lines: int = 0,
    column: str | None = None,
) -> list[str]: ...
@final
class Ladders:
    @property
    def count(self) -> int: ...
    @property
    def length(self) -> int: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> list[str]: ...

@final
class Dictionary:
    def __new__(
        cls,
        words: Iterable[str],
        *,
        banned: Iterable[str] = ...,
        common: Iterable[str] = ...,
        rules: Iterable[str] = ...,
        match_case: bool = False,
        lowercase_only: bool = False,
        letters_only: bool = False,
        add_remove: bool = False,
        anagram: bool = False,
        ignore_accents: bool = False,
        turkic: bool = False,
        graphemes: bool = False,
        jamo: bool = False,
        max_steps: int = 0,
        table_bytes: int = 0,
    ) -> Self: ...
    @classmethod
    def english(
        cls, *, edition: int = 2, extra: Iterable[str] = ..., **options: Unpack[_Options]
    ) -> Self: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: object, /) -> bool: ...
    def __iter__(self) -> Iterator[str]: ...
    def __getitem__(self, index: int, /) -> str: ...
    def find(self, word: str) -> int | None: ...
    def common(self) -> list[str]: ...
    def letters(self, word: str) -> list[str]: ...
    def neighbors(self, word: str) -> list[str]: ...
    def ladder_length(self, begin: str, end: str) -> int: ...
    def ladder(
        self,
        begin: str,
        end: str,
        *,
        avoid: Iterable[str] = ...,
        common_only: bool = False,
        familiar_first: bool = False,
        no_shortcuts: bool = False,
    ) -> list[str] | None: ...
    def all_ladders(self, begin: str, end: str) -> Ladders: ...
    def ladders_of_length(
        self,
        begin: str,
        end: str,
        length: int,
        *,
        avoid: Iterable[str] = ...,
        common_only: bool = False,
        no_shortcuts: bool = False,
        max_ladders: int = 1000,
    ) -> Ladders: ...
    def check(
        self, ladder: Iterable[str], begin: str | None = None, end: str | None = None
    ) -> Judgement: ...
    def hint(self, played: Iterable[str], end: str) -> Hint | None: ...
    def puzzle(
        self,
        *,
        seed: int = 0,
        letters: int = 0,
        length: int = 5,
        differences: int = 0,
        unique: bool = False,
        end: str | None = None,
        avoid: Iterable[str] = ...,
        max_tries: int = 10000,
    ) -> list[str] | None: ...
    def puzzles(
        self,
        count: int,
        *,
        gap: int = 0,
        seed: int = 0,
        letters: int = 0,
        length: int = 5,
        differences: int = 0,
        unique: bool = False,
        end: str | None = None,
        avoid: Iterable[str] = ...,
        max_tries: int = 10000,
    ) -> Ladders: ...
    def longest(self, letters: int = 0) -> list[str] | None: ...
    def lengths_to(self, end: str) -> dict[str, int]: ...
    def components(self) -> dict[str, int]: ...
