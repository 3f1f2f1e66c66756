"""The one reader of --ends, --common and --banned."""

import json
import random

import pytest
from test_command import solutions, wordladder
from wordladder._typed_lists import clean_entries, read_entries, typed_entries

WORDS = ["cat", "hat", "mat", "dog", "log", "fog"]
# Each can be a word of a player's own list.
ODD_WORDS = ["1009", "a1", "can't", "co-op", "5hit", "$hit", "*hit", "'tis", "catch-22", "काम"]
FLAGS = ["--ends", "--puzzles 9 --moves 1 --common", "--words all --ends all --moves 1 --banned"]


def read(folder, text):
    """The words, and what was passed over."""
    (folder / "typed").write_text(text, encoding="utf-8")
    entries = read_entries("--ends", str(folder / "typed"))
    return [[text for text, is_word in entries if is_word is kind] for kind in (True, False)]


def assert_read_as_clean(folder, text, encoding="utf-8"):
    (folder / "typed").write_text(text, encoding=encoding)
    (folder / "clean").write_text("\n".join(WORDS))
    (folder / "all").write_text("cat hat mat bat dog log fog hog hot big red hen pig top")
    for flag in FLAGS:
        assert solutions(f"{flag} typed", folder) == solutions(f"{flag} clean", folder) != []


def with_marks(seed, words):
    """The words as someone might type them, with marks that vary from line to line."""
    pick = random.Random(seed).choice
    # These two kinds of mark count only if most of the list has them.
    usual_opener = pick([None, None, None, "-", "*", "{n} ", "{n}\t"])
    count = pick(["", "", "", "-{n}0", " {n}", ": {n}", " ({n})", ",{n}", "\t0.{n}"])
    if ODD_WORDS[0] in words:
        usual_opener, count = None, ""
    openers = ["", "{n}.", "{n}. ", "{n})", "({n}) ", "{a}) ", "•", "• ", "- ", "* ", "\uf0b7\t"]
    shapes = ["{}", "{}", "{}(s)", "“{}”", '"{}"', "‘{}’", "'{}'", "«{}»"]
    rest, lines = list(words), []
    while rest:
        size = 1 if usual_opener or count else pick([1, 1, 2, 3])
        entries, rest = [pick(shapes).format(word) for word in rest[:size]], rest[size:]
        # `1.1009` is a number, and an unmarked first line could be a title.
        is_number = entries[0][0].isdigit()
        fitting = [each for each in openers if not (is_number and each.endswith(("}.", "})")))]
        opener = usual_opener or pick(fitting if lines else fitting[1:])
        line = opener + pick([", ", "; ", "/", " / "]).join(entries) + count
        end = pick(["", "", " ", "\xa0"] if count else ["", "", ".", ",", " ", "\xa0"])
        lines.append(line.format(n=len(lines) + 1, a="abcdefghijklmnop"[len(lines)]) + end)
    return pick(["\n", "\r\n", "\n\n", "\r"]).join(lines)


def test_any_mix_of_marks_gives_the_clean_words(tmp_path):
    for seed in range(3000):
        words = WORDS + ODD_WORDS * (seed % 2)
        words = random.Random(seed).sample(words, len(words))
        assert read(tmp_path, with_marks(seed, words)) == [words, []], with_marks(seed, words)


@pytest.mark.parametrize("seed", range(10))
def test_each_flag_takes_the_marks_off(tmp_path, seed):
    assert_read_as_clean(tmp_path, with_marks(seed, WORDS))


def test_the_short_cut_for_clean_lists_changes_nothing():
    for seed in range(300):
        chance = random.Random(seed)
        words = chance.sample(
            [*WORDS, "can't", "co-op", "word", "Été", "o", "i"], chance.randint(2, 9)
        )
        count = chance.choice(["", " {}", ",{}", "\t{}"])
        lines = {n: word + count.format(chance.randrange(2000)) for n, word in enumerate(words, 1)}
        assert clean_entries(lines) == list(typed_entries(lines)), lines


@pytest.mark.parametrize(
    "text",
    [
        "cat, hat\nmat, dog\nlog, fog\n",
        "Week 5 spellings\r\nMonday: cat, hat, mat.\r\nTuesday: dog, log, fog,\r\n",
        "Our spelling list\n\n1. Cat\n2. Hat\n3. Mat\n4. Dog\n5. Log\n6. Fog\n",
        "Spellings\n1) Cat\n2) Hat\n3) Mat   4) Dog\n5.Log\n6.Fog\n",
        "cat\nhot dog\nhat\n2 big pigs\nmat\nred hen\ndog\nlog\nbig top\nfog\n",
        "cat hat mat dog log fog",
        "word,count\ncat,9\nhat,8\nmat,7\ndog,6\nlog,5\nfog,4\n",
        "cat 9\nhat 8\nmat 7\ndog 6\nlog 5\nfog 4\n",
        '{"words": ["cat", "hat", "mat", "dog", "log", "fog"]}',
    ],
)
def test_lists_are_read_as_people_type_them(tmp_path, text):
    assert_read_as_clean(tmp_path, text, "utf-16")


@pytest.mark.parametrize(
    "text, words, passed_over",
    [
        ("cord-50", "cord", []),
        ('"cord,"', "cord", []),
        ("*hit", "*hit", []),
        ("a1, 1009", "a1 1009", []),
        ("busy/business\nequip (–ped, –ment)\n", "busy business equip", []),
        ("word, work, worm\nworld, worth, worse", "word work worm world worth worse", []),
        ("ship, chop, rain\nfish, chop, boat", "ship chop rain fish chop boat", []),
        ("ship,chop\nfish,chop\nboat,rain", "ship chop fish chop boat rain", []),
        ("1,cat\n2,hat\n3,cat", "cat hat cat", []),
        ("cord 2e-05\ncard 1.5E-07\nward 0.5", "cord card ward", []),
        ("cord 0.1, card 2e-05\nward 0.5", "cord card ward", []),
        ("cat\that\nmat\tdog", "cat hat mat dog", []),
        ("1\tcat\t3\tmat\n2\that\n", "cat mat hat", []),
        ("\t- cat\n\t- hat", "cat hat", []),
        ("cat 1,200\nhat 800\n1009 30", "cat hat 1009", []),
        ("9\ncat/S\nhat/SM po:noun", "cat hat", []),
        ("2\ncat\nhat", "cat hat", []),
        ("Week 5\ncat\nhat", "cat hat", ["Week 5"]),
        ("Spellings:\ncat\nhat", "cat hat", ["Spellings:"]),
        ("Year 2, term 1\ncat\nhat", "cat hat", ["Year 2", "term 1"]),
        ("Year 2\nWeek 5\ncat, hat, mat", "cat hat mat", ["Year 2", "Week 5"]),
        ("Animals\n• cat\n• hat", "cat hat", ["Animals"]),
        ("Animals\n1. cat 2. hat", "cat hat", ["Animals"]),
        ("Week 5\ncat,10\nhat,20", "cat hat", ["Week 5"]),
        ("Year 3, Week 5\ncat 9\nhat 8\nmat 7", "cat hat mat", ["Year 3", "Week 5"]),
        ("Cat 9, hat 8\nmat 7", "Cat hat mat", []),
        ("Cat\nhot dog", "Cat", ["hot dog"]),
        ("Week 5\ncat-10\nhat-20", "cat hat", ["Week 5"]),
        ("cat\nhat-10\nmat-20", "cat hat mat", []),
        ("Monday: 1. cat 2. hat", "cat hat", ["Monday:"]),
        ("Days - cat, mat\nDays - hat, dog", "cat mat hat dog", ["Days:", "Days:"]),
        ("Week 1: ship chop rain", "ship chop rain", ["Week 1:"]),
        ("Monday - ship chop rain", "ship chop rain", ["Monday:"]),
        ("Week 1: 1. ship 2. chop", "ship chop", ["Week 1:"]),
        ("Year 3, Week 5\nship\nchop", "ship chop", ["Year 3", "Week 5"]),
        ("Our new words\nCat 9\nHat 8\nDog 7\nMat", "Cat Hat Dog Mat", ["Our new words"]),
        ("Word,Notes\nrain,\ncoat,hard", "rain coat", ["Word,Notes", "hard"]),
        ("My list,\nword,notes\nrain,\ncoat,", "rain coat", ["My list,", "word,notes"]),
        ("Notes\tWord\n\train\nhard\tcoat\n\tship", "rain coat ship", ["Notes\tWord", "hard"]),
        ("Year 3, Week 5\nWord,Notes\nrain,\ncoat,", "rain coat", ["Year 3, Week 5", "Word,Notes"]),
        ("| Word | Kind |\n# a note\n|-|-|\n| cat | pet |", "cat", ["| Word | Kind |", "pet"]),
        ("bold,cord,term\nfold,,\nwold,,", "bold cord term fold wold", []),
        ("Bold,Cord,Term\nfold\nwold", "Bold Cord Term fold wold", []),
        ("id,word\n1,cat\n2,\n3,\n4,", "cat", ["id,word"]),
        ("cat\nword,work\nhat", "cat word work hat", []),
        ("Days: cat\nhat\nmat", "cat hat mat", ["Days:"]),
        ("Week 1: cat\nWeek 2: hat", "cat hat", ["Week 1:", "Week 2:"]),
        ("# rude, crude\ncat hat", "cat hat", []),
        ("cat // rude\nhat\t#mild, kind\nmat// hot\n\t# hit\ndog, # pet", "cat hat mat dog", []),
        ("cat # see https://example.com\nhat", "cat hat", []),
        ("2 # stems\ncat/S # a pet\nhat // a cap", "cat hat", []),
        ("List #3: c#, #hat, mat", "c# #hat mat", ["List #3:"]),
        ("Week # 5: ship, chop\nrain", "ship chop rain", ["Week # 5:"]),
        ("Week # 5: ship chop", "ship chop", ["Week # 5:"]),
        ("Year 3, # 5: ship, chop\nrain", "ship chop rain", ["Year 3", "# 5:"]),
        ("Week # 5\ncat 9\nhat 8", "cat hat", ["Week # 5"]),
        ("Week # 5 spellings\nweek # 5\ncat", "cat", ["Week # 5 spellings", "week # 5"]),
        ("1 “ship” # 2 sounds\n2 chop", "ship chop", ["# 2 sounds"]),
        ("# 50 words\n#1 cord\ncat", "cat", ["#1 cord"]),
        (",word\n0,cat\n1,hat", "cat hat", [",word"]),
        ('"","name"\n"1","cat"\n"2","hat"', "cat hat", ['"","name"']),
        (
            "Year 3, Week 5\n\tname\n0\tcat\n1\that\n2\tmat",
            "cat hat mat",
            ["Year 3, Week 5", "\tname"],
        ),
        ("id,name\n,cat\n2,hat\n3,mat\n4,dog", "cat hat mat dog", ["id,name"]),
        (",cat\n2,hat\n,mat\n4,dog\n5,log", "cat hat mat dog log", []),
        ("#,word\n1,cat\n2,hat", "cat hat", ["#,word"]),
        ("| # | Word |\n|-|-|\n| 1 | cat |", "cat", ["| # | Word |"]),
        ("hot dog" + ", cat" * 300, " ".join(["cat"] * 300), ["hot dog"]),
        ("cat\n" + "a" * 1025, "cat", ["a" * 1025]),
        ("word,count\ncat,\nhat,8\nmat,7\ndog,6", "cat hat mat dog", ["word,count"]),
        ("rank,word,count\n1,cat,9\n2,hat,8", "cat hat", ["rank,word,count"]),
        ('cat,a pet\nhat,"a cap, say"\nmat,rug', "cat hat mat", ["a pet", "a cap, say", "rug"]),
        ("A|B\n-|-\ncat|mild\nhat|mild", "cat hat", ["A|B", "mild", "mild"]),
        ("| Kind | Word |\n|:-|-:|\n| a, b | cat |", "cat", ["| Kind | Word |", "a, b"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_each_entry_is_a_word_or_is_passed_over(tmp_path, text, words, passed_over):
    assert read(tmp_path, text) == [words.split(), passed_over]


@pytest.mark.parametrize(
    "text, says",
    [
        ("cat\nhat\nzzzz\nco-op\ncan't\n", ""),
        ("cat\n5hit\n", "passed over '5hit',"),
        ("Week 5\ncat\nhot dog\nhat!\n", "2 entries that are not one word of the word list, such"),
        ("cat-high\nhat-low\n", "such as 'cat-high'"),
    ],
)
def test_a_ban_that_has_no_effect_is_named_unless_it_is_an_ordinary_word(tmp_path, text, says):
    (tmp_path / "list").write_text(text)
    done = wordladder("--banned list hit hot", tmp_path)
    assert (done.stdout, done.stderr.count("\n")) == ("hit -> hot\n", bool(says))
    assert says in done.stderr


@pytest.mark.parametrize("flag", ["--moves 1 --ends", "cold warm --common", "cold warm --banned"])
@pytest.mark.parametrize(
    "text, quotes",
    [
        ("English,Spanish\nbread,pan\ncat,gato\n", "line 1, 'English,Spanish'"),
        ("Week 5\ncat\tchat\nbed\tlit\n", "line 2, 'cat\\tchat'"),
        ('"a; `b`";"c"\ncat;chat\nbed;\nhat;\nmat;\n', 'line 1, \'"a; `b`";"c"\''),
        ("cat, hat\nmat, dog,\nlog, fog,\n", None),
        ("\tcat, hat\n\tmat, dog\n", None),
        ("cat,\nhat,\n", None),
        ("cat\nhat,mat\ndog\n", None),
        ("1,cat,2,hat\n3,mat,4,dog\n", None),
    ],
)
def test_cells_that_are_read_as_a_list_are_pointed_out_once(tmp_path, flag, text, quotes):
    (tmp_path / "list").write_text(text)
    done = wordladder(f"{flag} list", tmp_path)
    assert done.returncode == 0 and done.stderr.count("every cell") == bool(quotes)
    assert not quotes or f"{quotes}; delete any header or column" in done.stderr


def test_a_list_with_meanings_is_refused_at_the_first_of_them(tmp_path):
    (tmp_path / "list").write_text("Week 5\n1. cold\n2. damp: wet\n3. swift - fast\n")
    assert "line 3, '2. damp: wet', could be" in wordladder("--ends list", tmp_path).stderr


@pytest.mark.parametrize("flag", ["--ends", "--pairs", "--puzzle 1 --common", "cot cat --banned"])
def test_a_file_of_only_comments_is_an_empty_file(tmp_path, flag):
    outcomes = []
    for text in ("", "# nothing yet\n// cat, cot\n"):
        (tmp_path / "list").write_text(text)
        done = wordladder(f"{flag} list", tmp_path)
        outcomes.append((done.returncode, done.stdout, done.stderr))
    assert outcomes[0] == outcomes[1] and (outcomes[0][0] == 2) == ("--common" in flag)


def test_a_ban_matches_the_digits_and_signs_of_an_own_list(tmp_path):
    (tmp_path / "own").write_text(json.dumps([*ODD_WORDS, "hit", "hat"]))
    (tmp_path / "typed").write_text(", ".join(ODD_WORDS), encoding="utf-8")
    done = wordladder("--words own --banned typed --ends own --moves 1", tmp_path)
    assert done.stdout == "1. Turn hat into hit in 1 move.\n"
    assert done.stderr.count("it is banned") == len(ODD_WORDS) and "--banned" not in done.stderr


ONE_COLUMN = "just the words that you want, with no heading, so that each line has one word\n"


@pytest.mark.parametrize("flag", ["--ends", "--puzzle 1 --common", "--puzzle 1 --banned"])
@pytest.mark.parametrize(
    "data, says",
    [
        (b"cat\ncaf\xe9\n", "line 2 is not valid UTF-8; save it as UTF-8\n"),
        (b"cat hat\nmat dog\n", "put commas between the words\n"),
        (b"Year 3, Week 5\nship chop rain night\n", "; write one word a line\n"),
        (b"Year 3\nWeek 5\nship chop rain night\n", "put commas between the words\n"),
        (b"Spellings\nship chop rain\n", "put commas between the words\n"),
        (b"List 4: long a 1. rain 2. tail\n", "put commas between the words\n"),
        (b"Week 5 ship chop rain\n", "put commas between the words\n"),
        (b"Week # 5 ship chop rain\n", "put commas between the words\n"),
        (b"Week # 5\nship chop rain\n", "put commas between the words\n"),
        (b"Word,Notes\nrain\ncoat,hard\nship\n", ONE_COLUMN),
        (b"Word,Notes\nhot dog,rude\nbig top,mild\ndarn,crude\n", ONE_COLUMN),
        (b"hot dog, big top\n", "; write one word a line\n"),
        (b"id,word,note\n1,cat,x\n2,hat,y\n", ONE_COLUMN),
        (b"cat,mild\nhat,mild\nmat,strong\ndog,mild\n", ONE_COLUMN),
        (b"1,cat,9,noun\n2,run,5,verb\n3,hat,2,noun\n", ONE_COLUMN),
        (b"hot dog,rude\nbig top,rude\ndarn,mild\n", ONE_COLUMN),
        (b"word,work,worm\nworld,worse,worth\n", ONE_COLUMN),
        (b"ship - noun\nrain - noun\n", ONE_COLUMN),
        (b"1. damp: wet\n2. swift: fast\n", ONE_COLUMN),
        (b"damp (adj) - wet\nswift (adj) - not slow\n", ONE_COLUMN),
        (b"Days: cat\nhat\n", ONE_COLUMN),
        (b"| ship | noun |\n", ONE_COLUMN),
        (b'[{"word": "cat", "kind": "noun"}]', "keep only the words, one on each line\n"),
        (b'WORDS = ["cat", "hat", "mat"]', "export just the words, one a line\n"),
    ],
)
def test_a_refused_list_gets_only_the_cure_that_fits(tmp_path, flag, data, says):
    (tmp_path / "list").write_bytes(data)
    done = wordladder(f"{flag} list", tmp_path)
    assert done.returncode == 2 and done.stderr.endswith(says)
    assert ("UTF-8" in done.stderr) == ("UTF-8" in says)
