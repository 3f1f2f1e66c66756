/* Fails each allocation in turn, through every export that allocates. */

#define _POSIX_C_SOURCE 200809L
#include "../check.h"
#include "../heap.h"

/* ---- the harness */

static wl_words *words;
static wl_dict *dict, *built;
static wl_ladders *ladders;
static wl_error error;

/* Frees what a call made. True if it has to be tried again, with the next allocation failing. */
static int judge(int result, int wanted, long bytes_before, long attempt, const char *call,
                 int line) {
    int was_failed = until_failure <= 0;
    until_failure = 0;
    check_equal(result, was_failed ? WL_ERR_MEMORY : wanted, call, __FILE__, line);
    check_equal(was_failed && (words || built || ladders), 0, "a handle after an error", __FILE__,
                line);
    wl_words_free(words), wl_dict_free(built), wl_ladders_free(ladders);
    words = NULL, built = NULL, ladders = NULL;
    check_equal(live_bytes, bytes_before, "the bytes in use", __FILE__, line);
    check_equal(was_failed || attempt > 1, 1, "whether any allocation was failed", __FILE__, line);
    CHECK_EQUAL(wl_dict_ladder_length(dict, "cold", "warm"), 5);
    return was_failed;
}

#define FAIL_EACH(call, wanted)                                           \
    for (long attempt = 1, bytes = live_bytes;; attempt++) {              \
        until_failure = attempt;                                          \
        if (!judge(call, wanted, bytes, attempt, #call, __LINE__)) break; \
    }

static int parse(const char *text, size_t size) {
    return wl_words_parse(text, size, NULL, &words, &error);
}
#define PARSE(literal) parse(literal, sizeof literal - 1)

/* ---- the calls */

static void one_call(wl_words *english) {
    char *text = chain_text(20000);
    wl_words *chain = words_of(text);
    const char *accented[] = {"cafe\xCC\x81", "cafe"};
    FAIL_EACH(wl_ladder_length("cold", "warm", wl_words_array(english), wl_words_count(english)),
              5);
    FAIL_EACH(wl_ladder_length("flour", "floor", wl_words_array(english), wl_words_count(english)),
              2);
    FAIL_EACH(wl_ladder_length(accented[0], "cafe", accented, 2), 2);
    FAIL_EACH(wl_ladder_length(wl_words_get(chain, 0), wl_words_get(chain, 19999),
                               wl_words_array(chain), 20000),
              20000);
    wl_words_free(chain);
    free(text);
}

static void reading(void) {
    static char json[1 << 20];
    FAIL_EACH(wl_words_load(WORDS, NULL, &words, &error), WL_OK);
    FAIL_EACH(PARSE("3\ncold/SM\nice cream\nwarm/2\n"), WL_OK);
    FAIL_EACH(PARSE("\xFF\xFE\x00\xAC\x01\xAC\x02\xAC\x03\xAC\x04\xAC\x05\xAC\x06\xAC\x07\xAC\x08"
                    "\xAC\x09\xAC"),
              WL_OK);
    FAIL_EACH(PARSE("[\"cold\", \"cord\", \"card\", \"ward\", \"warm\"]"), WL_OK);

    FAIL_EACH(PARSE("{\"n\": {}, \"words\": [[\"caf\\u00e9\", 1], {\"w\": \"b\"}]}"), WL_OK);
    FAIL_EACH(PARSE("{my words}\ncold\nice cream\nwarm\n"), WL_OK);
    FAIL_EACH(PARSE("cold, ice cream, warm"), WL_OK);
    FAIL_EACH(PARSE("[\"cold\" 1]"), WL_ERR_FORMAT);
    FAIL_EACH(parse(memset(json, '[', sizeof json), sizeof json), WL_ERR_FORMAT);
    memset(json, '\\', sizeof json);
    memcpy(json, "[\"", 2), memcpy(json + sizeof json - 2, "\"]", 2);
    FAIL_EACH(parse(json, sizeof json), WL_ERR_LIMIT);

    wl_read_options options = {.size = sizeof options, .column = "Word"};
    const char *table = "N,WORD\n\"1\n2\",\"cold\"\n";
    FAIL_EACH(wl_words_parse(table, strlen(table), &options, &words, &error), WL_OK);
}

static void building(wl_words *english) {
    const char *some[] = {"Cafe\xCC\x81", "COLD", "warm", "cold", "IJ-s", "काम", "J\xCC\x8C", "각"};
    const char *rules[] = {"ij", "-=", "É=e e", "="};
    wl_dict_options options = {sizeof options, some, 1, some, 3, 0, 0, NULL, 0, 0, 1 << 20};
    options.flags = WL_DICT_ADD_REMOVE | WL_DICT_ANAGRAM;
    FAIL_EACH(wl_dict_new(wl_words_array(english), 1500, &options, &built, &error), WL_OK);
    FAIL_EACH(wl_dict_new(some, 3, NULL, &built, &error), WL_OK);

    FAIL_EACH(wl_dict_english(2, some, 3, NULL, &built, &error), WL_OK);

    options.rules = rules, options.rule_count = 3;
    options.flags |= WL_DICT_LETTERS_ONLY | WL_DICT_IGNORE_ACCENTS | WL_DICT_GRAPHEMES;
    FAIL_EACH(wl_dict_new(some, COUNT(some), &options, &built, &error), WL_OK);
    options.flags = WL_DICT_JAMO | WL_DICT_TURKIC;
    FAIL_EACH(wl_dict_new(some, COUNT(some), &options, &built, &error), WL_OK);
    options.rule_count = 4, options.banned_count = options.common_count = 0;
    FAIL_EACH(wl_dict_new(some, COUNT(some), &options, &built, &error), WL_ERR_ARGUMENT);
}

static void asking_under_conditions(void) {
    const char *avoid[] = {"CORD"};
    wl_ladder_options options = {sizeof options, avoid, 1, 20, WL_LADDER_COMMON_ONLY};
    FAIL_EACH(wl_dict_letters(dict, "Cold", &words), 4);
    FAIL_EACH(wl_dict_ladder_with(dict, "coldé", "card", &options, &words), 5);
    options.flags = WL_LADDER_FAMILIAR_FIRST;
    FAIL_EACH(wl_dict_ladder_with(dict, "coldé", "card", &options, &words), 5);
    options.flags = WL_LADDER_NO_SHORTCUTS;
    FAIL_EACH(wl_dict_ladders_of_length(dict, "coldé", "card", 7, &options, &ladders), 7);
}

/* An error must leave `kept` at 0. */
static int hint(const char **played, size_t count) {
    size_t kept = 9;
    int length = wl_dict_hint(dict, "WARM", played, count, &kept, &words);
    return length < 0 && kept != 0 ? WL_ERR_INTERNAL : length;
}

static void hinting(void) {
    const char *played[] = {"Coldé", "cold", "CORD"};
    FAIL_EACH(hint(played, 1), 6);
    FAIL_EACH(hint(played, 3), 4);
}

static void flooding(void) {
    static char text[4001];
    for (int code = 0; code < 1000; code++) sprintf(text + 4 * code, "%03d\n", code);
    wl_dict *regular = dict_of(words_of(text), 0);
    FAIL_EACH(wl_dict_longest(regular, 0, &words), 4);
    wl_dict_free(regular);
}

static void asking(void) {
    static int lengths[7774];
    const char *played[] = {"COLD", "clod", "clad"};
    wl_puzzle_options puzzle = {
        .size = sizeof puzzle, .avoid = played, .avoid_count = 3, .flags = WL_PUZZLE_UNIQUE};
    wl_puzzle_options too_long = {.size = sizeof too_long, .length = 99, .max_tries = 20};
    int reached = wl_dict_lengths_to(dict, "warm", lengths, COUNT(lengths));
    int longest = wl_dict_longest(dict, 0, &words);
    wl_words_free(words), words = NULL;

    FAIL_EACH(wl_dict_find(dict, "COLD", NULL), 1);
    FAIL_EACH(wl_dict_ladder_length(dict, "Coldé", "warm"), 6);
    FAIL_EACH(wl_dict_ladder(dict, "Coldé", "warm", &words), 6);
    FAIL_EACH(wl_dict_neighbors(dict, "zebu", &words), 1);
    FAIL_EACH(wl_dict_neighbors(dict, "arbez", &words), 1);
    FAIL_EACH(wl_dict_all_ladders(dict, "cold", "warm", &ladders), 5);
    FAIL_EACH(wl_dict_check(dict, "cold", "clad", played, 3, NULL), WL_CHECK_OK);
    FAIL_EACH(wl_dict_lengths_to(dict, "WARM", lengths, COUNT(lengths)), reached);
    FAIL_EACH(wl_dict_longest(dict, 0, &words), longest);
    FAIL_EACH(wl_dict_puzzle(dict, &puzzle, &words), 5);
    FAIL_EACH(wl_dict_puzzle(dict, &too_long, &words), WL_ERR_GAVE_UP);
    FAIL_EACH(wl_dict_common(dict, &words), COUNT(lengths));
    FAIL_EACH(wl_dict_puzzles(dict, &puzzle, 3, 1, &ladders, &error), 5);
    too_long.letters = 3, too_long.max_tries = 0;
    FAIL_EACH(wl_dict_puzzles(dict, &too_long, 3, 1, &ladders, &error), 0);
}

static void listing_loses_no_ladder(void) {
    wl_ladders *listing;
    wl_dict_all_ladders(dict, "cold", "warm", &listing);
    CHECK(wl_ladders_count(listing) > 1);
    for (uint64_t i = 0; i < wl_ladders_count(listing); i++)
        FAIL_EACH(wl_ladders_next(listing, &words), 5);
    CHECK_EQUAL(wl_ladders_next(listing, &words), 0);
    wl_ladders_free(listing);
}

int main(void) {
    wl_words *english;
    CHECK_EQUAL(wl_words_load(WORDS, NULL, &english, NULL), WL_OK);
    wl_dict_options options = {.size = sizeof options,
                               .flags = WL_DICT_ADD_REMOVE | WL_DICT_ANAGRAM};
    CHECK_EQUAL(
        wl_dict_new(wl_words_array(english), wl_words_count(english), &options, &dict, NULL),
        WL_OK);
    one_call(english);
    reading();
    building(english);
    asking();
    asking_under_conditions();
    hinting();
    flooding();
    listing_loses_no_ladder();
    wl_dict_free(dict);
    wl_words_free(english);
    return checks_finish();
}
