"""Solves a ladder with the words in a file: solve.py WORDS.txt cold warm"""

import sys

import wordladder

if len(sys.argv) != 4:
    sys.exit(__doc__)
path, begin, end = sys.argv[1:]
try:
    ladder = wordladder.Dictionary(wordladder.load_words(path)).ladder(begin, end)
except (wordladder.Error, UnicodeError) as error:
    sys.exit(str(error))
print(" ".join(ladder or ["no ladder"]))
