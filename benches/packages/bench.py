"""Usage: bench.py NANOSECONDS_IN_C"""

import random
import string
import sys
import timeit
from collections.abc import Callable

import wordladder


def pure_python(begin: str, end: str, words: list[str]) -> int:
    unseen = set(words) - {begin, end}
    near, far, length = {begin}, {end}, 2
    while near:
        if len(near) > len(far):
            near, far = far, near
        reached = set()
        for word in near:
            for at in range(len(word)):
                before, after = word[:at], word[at + 1 :]
                for letter in string.ascii_lowercase:
                    other = before + letter + after
                    if other in far:
                        return length
                    if other in unseen:
                        unseen.remove(other)
                        reached.add(other)
        near, length = reached, length + 1
    return 0


english = wordladder.Dictionary.english(edition=1)
five = [word for word in english if len(word) == 5]
random.seed(1)
pairs = [(a, b) for a, b in (random.sample(five, 2) for _ in range(200)) if english.ladder(a, b)]


def microseconds(solve: Callable[[str, str, list[str]], int]) -> float:
    assert all(solve(a, b, five) == english.ladder_length(a, b) for a, b in pairs)
    rounds = timeit.repeat(lambda: [solve(a, b, five) for a, b in pairs], number=1, repeat=15)
    return 1e6 * min(rounds) / len(pairs)


ours, pure = microseconds(wordladder.ladder_length), microseconds(pure_python)
print(
    f"one call, {len(five)} words: {ours:.0f} us, {pure / ours:.1f} times pure Python (target 12)"
)

ask = "english.ladder_length('cold', 'card')"
query = 1e9 * min(timeit.repeat(ask, number=20000, repeat=50, globals=globals())) / 20000
print(f"a query: {query:.0f} ns, {query - float(sys.argv[1]):.0f} ns over C (target 200)")
