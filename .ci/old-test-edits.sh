# shellcheck shell=bash
# Every edit that .ci/released makes to the tests of a past release, each with its reason.
# `edit RELEASES FILE SCRIPT` runs a sed script on that file of each release, and it must change it.

# The test compares the library's version with the one in its own header.
# shellcheck disable=SC2154 # common.sh sets the version
edit "731067c 593f8ea f9eeeb1 87de948 1e32618 428508e 2070484 1ffe1ee" tests/c/one_call.c "s/strcmp(wl_version(), version)/strcmp(wl_version(), \"$version\")/"

# These two probe a flag and a layout that were unknown then.
edit 731067c tests/c/dict.c 's/\.flags = 32}/.flags = 1u << 31}/'
edit 731067c tests/c/lists.c 's/{sizeof \*bad, NULL, 3, 0}/{sizeof *bad, NULL, 99, 0}/'

# The upgrade step of 0.3.0: these expect the puzzles of edition 1, so they now ask for it.
edit "593f8ea f9eeeb1" tests/packages/test_python.py 's/english(\*\*group\["options"\])/english(**{"edition": 1, **group["options"]})/'
edit "593f8ea f9eeeb1" tests/packages/node.test.js 's/english(options)/english({ edition: 1, ...options })/'
edit "593f8ea f9eeeb1" tests/packages/browser.test.js 's/wl.english()/wl.english({ edition: 1 })/'
edit "593f8ea f9eeeb1" tests/packages/test_ruby.rb 's/english(\*\*keywords/english(edition: 1, **keywords/'
edit "593f8ea f9eeeb1" bindings/go/cases_test.go 's/English(convert/EnglishEdition(1, nil, convert/'
edit 593f8ea bindings/go/example_test.go 's/English(nil)/EnglishEdition(1, nil, nil)/'
edit 593f8ea tests/packages/test_python.py 's/("cold warm"/("--edition 1 cold warm"/'
edit f9eeeb1 tests/packages/test_command.py 's/("cold warm"/("--edition 1 cold warm"/'
edit f9eeeb1 tests/packages/test_command.py 's/("axe awe"/("--edition 1 axe awe"/'

# The same step. The command still says that edition 1 lacks the word, but its advice to choose
# edition 2 served only the old default.
edit f9eeeb1 tests/packages/test_command.py 's/"add --edition 2"/"is not a word"/'

# Corrected results of 0.3.1. A worksheet is ASCII.
edit "f9eeeb1 87de948" tests/packages/test_command.py 's|<td>é</td>|<td>\&#233;</td>|'
# A puzzle of one move, such as thumb's, has no box to fill, and is made only on request.
edit 87de948 tests/packages/test_command.py 's/"ship", "thumb", "chop"/"ship", "chop"/; s/\[3, 3, 3, 3, 1, 3\]/[3] * 5/'
edit 87de948 tests/packages/test_command.py 's/--words all --ends all --banned/--moves 1 &/'
# A table that has commas is no longer told to put commas in.
edit 87de948 tests/packages/test_command.py '/b"id,word,note/s/put commas between the words/so that each line has one word/'

# Corrected results of 0.3.2. A comment needs no message.
edit 1e32618 tests/packages/test_typed_lists.py 's/\["# rude, crude"\]/[]/'
# The cure for a table must be right for a list too, and a value that comes twice makes no table.
edit 1e32618 tests/packages/test_typed_lists.py 's/keep only that column, without its heading, //'
edit 1e32618 tests/packages/test_typed_lists.py 's/mat,strong/&\\ndog,mild/'

# An upgrade step of 0.3.2: a label before just one word, on every line, is refused.
edit 1e32618 tests/packages/test_typed_lists.py 's/Days - cat\\nDays - hat", "cat hat"/Days - cat, mat\\nDays - hat, dog", "cat mat hat dog"/'

# An upgrade step of 0.3.3: a file of common words that has none is refused.
edit 428508e tests/packages/test_typed_lists.py 's/and outcomes\[0\]\[0\] != 2/and (outcomes[0][0] == 2) == ("--common" in flag)/'

# A corrected result of 0.3.4: `hat!` bans `hat`, so it is no longer among the entries passed over.
edit "1e32618 428508e 2070484" tests/packages/test_typed_lists.py 's/"3 entries that are not one word/"2 entries that are not one word/'
