/* The bundled list, and series of puzzles. What is pinned here never changes. */

#include "../check.h"

static void editions(void) {
    const char *extra[] = {"qold", "\xFF"}, *lines[] = {"qold\n", "qord\n"};
    wl_words *words;
    wl_error error;
    wl_dict *dict;

    CHECK_EQUAL(wl_dict_english(0, NULL, 0, NULL, &dict, NULL), WL_ERR_ARGUMENT);
    CHECK_EQUAL(wl_dict_english(3, NULL, 0, NULL, &dict, NULL), WL_ERR_ARGUMENT);
    CHECK_EQUAL(wl_dict_english(2, extra, 2, NULL, &dict, &error), WL_ERR_ENCODING);
    CHECK(!dict && error.position == 2 && strstr(error.message, "`extra`"));

    CHECK_EQUAL(wl_dict_english(2, lines, 2, NULL, &dict, &error), WL_OK);
    CHECK(strstr(error.message, "most extra words end in a line break"));
    wl_dict_free(dict);

    CHECK_EQUAL(wl_dict_english(1, NULL, 0, NULL, &dict, NULL), WL_OK);
    CHECK(wl_dict_count(dict) == 53538 && !wl_dict_find(dict, "axe", NULL));
    CHECK_EQUAL(wl_dict_common(dict, &words), 7570);
    wl_words_free(words), wl_dict_free(dict);

    CHECK_EQUAL(wl_dict_english(2, extra, 1, NULL, &dict, NULL), WL_OK);
    CHECK(wl_dict_count(dict) == 56667 + 1 && wl_dict_find(dict, "axe", NULL));
    CHECK_EQUAL(wl_dict_common(dict, &words), 12463);
    CHECK(strcmp(wl_words_get(words, 0), "the") == 0);
    wl_words_free(words), wl_dict_free(dict);
}

static void series(void) {
    wl_puzzle_options options = {
        .size = sizeof options, .seed = 2027, .letters = 4, .length = 6, .differences = 3};
    wl_ladders *days;
    wl_words *solution;
    wl_error error;
    wl_dict *dict;

    CHECK_EQUAL(wl_dict_english(2, NULL, 0, NULL, &dict, NULL), WL_OK);
    wl_puzzle_options rare = {.size = sizeof rare, .length = 14};
    CHECK_EQUAL(wl_dict_puzzles(dict, &rare, 365, 30, &days, &error), 14);
    CHECK(wl_ladders_count(days) < 365 && strstr(error.message, "raise `max_tries`"));
    wl_ladders_free(days);

    CHECK_EQUAL(wl_dict_puzzles(dict, &options, 2, 30, &days, &error), 6);
    wl_dict_free(dict);
    CHECK(wl_ladders_count(days) == 2 && !error.message[0]);
    CHECK_EQUAL(wl_ladders_next(days, &solution), 6);
    CHECK_WORDS(solution, "self sell well wall mall male");
    CHECK_EQUAL(wl_ladders_next(days, &solution), 6);
    CHECK_WORDS(solution, "leak beak beam seam scam scab");
    CHECK_EQUAL(wl_ladders_next(days, &solution), 0);
    wl_ladders_free(days);

    dict = dict_of(words_of("bat cat bot cot"), 0);
    options = (wl_puzzle_options){.size = sizeof options, .length = 3, .flags = WL_PUZZLE_UNIQUE};
    CHECK_EQUAL(wl_dict_puzzles(dict, &options, 2, 0, &days, &error), 0);
    CHECK(!days && strstr(error.message, "WL_PUZZLE_UNIQUE") && !strstr(error.message, "gap"));
    wl_dict_free(dict);
}

int main(void) {
    editions();
    series();
    return checks_finish();
}
