/* Ladders under conditions, and budgets. */

#include "../check.h"

static const char *const LIST[] = {"bat", "cat", "bot", "cot", "cut", "but"};
static const char *const COMMON[] = {"cut", "but"};
static wl_dict *dict;
static wl_words *words;
static wl_ladders *ladders;

static int ladder(const char *end, wl_ladder_options options) {
    options.size = sizeof options;
    return wl_dict_ladder_with(dict, "cat", end, &options, &words);
}

static int of_length(uint32_t length, wl_ladder_options options) {
    options.size = sizeof options;
    wl_ladders_free(ladders);
    return wl_dict_ladders_of_length(dict, "cat", "bat", length, &options, &ladders);
}

static void conditions_shape_the_ladder(void) {
    const char *avoid[] = {"BAT", "cat", NULL};
    CHECK_EQUAL(wl_dict_ladder_with(dict, "cat", "bot", NULL, &words), 3);
    CHECK_WORDS(words, "cat bat bot");
    CHECK_EQUAL(ladder("bot", (wl_ladder_options){.avoid = avoid, .avoid_count = 2}), 3);
    CHECK_WORDS(words, "cat cot bot");
    CHECK_EQUAL(ladder("bot", (wl_ladder_options){.flags = WL_LADDER_COMMON_ONLY}), 4);
    CHECK_WORDS(words, "cat cut but bot");
    CHECK_EQUAL(ladder("bot", (wl_ladder_options){.flags = WL_LADDER_FAMILIAR_FIRST}), 4);
    CHECK_WORDS(words, "cat cut but bot");
    CHECK_EQUAL(ladder("", (wl_ladder_options){.avoid = avoid, .avoid_count = 3}), WL_ERR_NULL);
    CHECK_EQUAL(ladder("", (wl_ladder_options){.flags = 1u << 31}), WL_ERR_ARGUMENT);
    CHECK(ladder(NULL, (wl_ladder_options){0}) == 0 && !words);
}

static void exact_lengths_are_listed(void) {
    CHECK(of_length(4, (wl_ladder_options){0}) == 4 && wl_ladders_count(ladders) == 2);
    CHECK_EQUAL(wl_ladders_next(ladders, &words), 4);
    CHECK_WORDS(words, "cat cot bot bat");
    CHECK(of_length(4, (wl_ladder_options){.max_ladders = 1}) && wl_ladders_count(ladders) == 1);
    CHECK(of_length(4, (wl_ladder_options){.flags = WL_LADDER_NO_SHORTCUTS}) == 0 && !ladders);
    CHECK_EQUAL(of_length(UINT32_MAX, (wl_ladder_options){0}), 0);
    CHECK_EQUAL(of_length(0, (wl_ladder_options){0}), WL_ERR_ARGUMENT);
    CHECK_EQUAL(of_length(4, (wl_ladder_options){.max_ladders = 1000001}), WL_ERR_LIMIT);
}

static void puzzles_have_their_differences(void) {
    wl_dict *all = dict_of(words_of("cat cot cog dog dag"), 0);
    wl_puzzle_options options = {.size = sizeof options, .length = 3, .differences = 3};
    CHECK_EQUAL(wl_dict_puzzle(all, &options, &words), 0);
    options.size = offsetof(wl_puzzle_options, differences);
    CHECK_EQUAL(wl_dict_puzzle(all, &options, &words), 3);
    wl_words_free(words);
    options.size = sizeof options, options.reserved = 1;
    CHECK_EQUAL(wl_dict_puzzle(all, &options, &words), WL_ERR_ARGUMENT);
    wl_dict_free(all);
}

int main(void) {
    wl_dict_options options = {.size = sizeof options, .common = COMMON, .common_count = 2};
    CHECK_EQUAL(wl_dict_new(LIST, COUNT(LIST), &options, &dict, NULL), WL_OK);
    conditions_shape_the_ladder();
    exact_lengths_are_listed();
    puzzles_have_their_differences();
    wl_dict_free(dict);

    options.max_steps = 1, options.table_bytes = SIZE_MAX;
    CHECK_EQUAL(wl_dict_new(LIST, COUNT(LIST), &options, &dict, NULL), WL_OK);
    CHECK_EQUAL(of_length(4, (wl_ladder_options){0}), WL_ERR_GAVE_UP);
    CHECK_EQUAL(wl_dict_longest(dict, 0, &words), WL_ERR_GAVE_UP);
    CHECK_EQUAL(wl_dict_puzzle(dict, NULL, &words), WL_ERR_GAVE_UP);
    CHECK_EQUAL(wl_dict_ladder_length(dict, "hat", "bot"), 3);
    wl_dict_free(dict);
    return checks_finish();
}
