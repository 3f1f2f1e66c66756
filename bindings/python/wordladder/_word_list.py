"""The command's words: English or the file of --words, with --banned and --common."""

import unicodedata
import warnings
from argparse import Namespace
from collections.abc import Callable
from functools import cached_property, partial

from ._bans import read_bans, spellings_banned_by
from ._native import Dictionary, load_words
from ._output import Trouble, quoted, say
from ._typed_lists import Entry, read_entries

ENGLISH_LETTERS = range(2, 9)
MOST_NAMED = 10


class WordList:
    def __init__(self, given: Namespace) -> None:
        # With several files, a message must say which it is about.
        flags = {path: f"--banned {quoted(path)}" for path in given.banned}
        files = [read_bans(flags[path] if len(flags) > 1 else "--banned", path) for path in flags]
        banned = [entry for file in files for entry in file.entries]
        common = [] if given.common is None else read_entries("--common", given.common)
        if given.common is not None and not words_of(common):
            raise Trouble("--common: the file gives no word; add some, or leave out the flag")
        self.is_english, self.has_bans = given.words is None, bool(banned)
        self.build: Callable[..., Dictionary]
        if self.is_english:
            self.build = partial(Dictionary.english, edition=given.edition or 2)
        else:
            words = load_words(
                given.words,
                encoding=given.encoding,
                layout=given.layout,
                skip_lines=given.skip_lines,
                column=given.column,
            )
            self.build = partial(Dictionary, words)
        # English keeps its own common words unless it is given some.
        options = {"common": words_of(common)} if common else {}
        self.dictionary = self.build(banned=words_of(banned), **options)
        guessed = [word for file in files for word in file.guessed]
        say_notes(
            "--banned", self.note_on_unused(banned, self.bans_a_word), note_on_guessed(guessed)
        )
        say_notes("--common", self.note_on_unused(common, self.is_listed))

    @cached_property
    def before_bans(self) -> Dictionary:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return self.build() if self.has_bans else self.dictionary

    def is_listed(self, entry: str) -> bool:
        return entry in self.before_bans

    def bans_a_word(self, entry: str) -> bool:
        return any(map(self.is_listed, spellings_banned_by(entry)))

    def note_on_unused(self, entries: list[Entry], has_effect: Callable[[str], bool]) -> str:
        """Names what had no effect, except for ordinary words that the word list happens to lack.

        `5hit` is not ordinary. `co-op` is, but a file full of words like `cord-high` was misread.
        """
        is_mostly_letters = 2 * sum(is_letters(entry.text, "") for entry in entries) > len(entries)
        joiners = "'-" if is_mostly_letters else ""
        unused = [
            text
            for text, is_word in entries
            if not is_word or not is_letters(text, joiners) and not has_effect(text)
        ]
        unused = list(dict.fromkeys(unused))
        if len(unused) == 1:
            return f"passed over {quoted(unused[0])}, which is not one word of the word list"
        count = f"{len(unused)} entries that are not one word of the word list"
        named = ", ".join(map(quoted, unused[:MOST_NAMED]))
        rest = f" and {len(unused) - MOST_NAMED} more" if len(unused) > MOST_NAMED else ""
        return f"passed over {count}, such as {named}{rest}" if unused else ""

    def why_missing(self, word: str) -> str:
        """A clause to follow "it is not in the list", if there is more to say."""
        if word in self.before_bans:
            return ", since it is banned"
        if self.is_english and len(self.dictionary.letters(word)) not in ENGLISH_LETTERS:
            return ", whose words have two to eight letters; use another list with --words"
        return ""


def note_on_guessed(words: list[str]) -> str:
    count = len(set(words))
    if count == 1:
        return f"banned {quoted(words[0])} too, though it may be a title, a label or a header"
    doubt = "though they may be titles, labels or headers"
    return f"banned {count} more words, such as {quoted(words[0])}, {doubt}" if words else ""


def say_notes(flag: str, *notes: str) -> None:
    if any(notes):
        say(f"{flag}: {'; '.join(filter(None, notes))}")


def words_of(entries: list[Entry]) -> list[str]:
    return [text for text, is_word in entries if is_word]


def is_letters(word: str, joiners: str) -> bool:
    """Vowel signs and accents count as letters, and so do the joiners inside a word."""
    if word.strip(joiners) != word:
        return False
    for joiner in joiners:
        word = word.replace(joiner, "")
    return word.isalpha() or all(unicodedata.category(letter)[0] in "LM" for letter in word)
