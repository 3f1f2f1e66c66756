/* Puzzles, judging, listing and analysis. */

#include "../check.h"

static wl_words *words;

static int puzzle(const wl_dict *dict, wl_puzzle_options options) {
    options.size = sizeof options;
    return wl_dict_puzzle(dict, &options, &words);
}

/* Games have published these. Never change them to suit the code. */
static void puzzles_are_pinned(void) {
    wl_dict *dict;
    CHECK_EQUAL(wl_words_load(WORDS, NULL, &words, NULL), WL_OK);
    dict = dict_of(words, 0);
    puzzle(dict, (wl_puzzle_options){.letters = 3});
    CHECK_WORDS(words, "lab cab can con ion");
    puzzle(dict, (wl_puzzle_options){
                     .seed = UINT64_MAX, .letters = 3, .length = 6, .flags = WL_PUZZLE_UNIQUE});
    CHECK_WORDS(words, "elm ell all ail nil nit");
    puzzle(dict, (wl_puzzle_options){.seed = 7, .end = "DOG", .length = 4});
    CHECK_WORDS(words, "mfg mug dug dog");
    puzzle(dict, (wl_puzzle_options){.seed = 20270101, .letters = 4, .length = 6});
    CHECK_WORDS(words, "dock docs dogs logs legs less");
    wl_dict_free(dict);

    dict = dict_of(
        words_of("가방 가위 가구 가수 고수 고기 아기 아이 오이 오리 머리 다리 다수 기구"), 0);
    puzzle(dict, (wl_puzzle_options){.seed = 1});
    CHECK_WORDS(words, "가방 가수 고수 고기 아기");
    wl_dict_free(dict);

    dict = dict_of(words_of("a at cat act coat taco cot cost scot cast"),
                   WL_DICT_ADD_REMOVE | WL_DICT_ANAGRAM);
    puzzle(dict, (wl_puzzle_options){.seed = 1, .length = 4});
    CHECK_WORDS(words, "act cat cot scot");
    wl_dict_free(dict);
}

static void puzzle_options_are_checked(const wl_dict *dict) {
    const char *avoid[] = {"COLD", NULL};
    CHECK_EQUAL(wl_dict_puzzle(dict, NULL, &words), 5);
    wl_words_free(words);
    CHECK(puzzle(dict, (wl_puzzle_options){.avoid = avoid, .avoid_count = 1}) == 0 && !words);
    CHECK_EQUAL(puzzle(dict, (wl_puzzle_options){.avoid = avoid, .avoid_count = 2}), WL_ERR_NULL);
    CHECK_EQUAL(puzzle(dict, (wl_puzzle_options){.length = UINT32_MAX, .max_tries = 8}), 0);
    CHECK_EQUAL(puzzle(dict, (wl_puzzle_options){.length = UINT32_MAX, .max_tries = 7}),
                WL_ERR_GAVE_UP);
    CHECK_EQUAL(puzzle(dict, (wl_puzzle_options){.length = 1}), WL_ERR_ARGUMENT);
    CHECK_EQUAL(puzzle(dict, (wl_puzzle_options){.flags = 2}), WL_ERR_ARGUMENT);
    CHECK_EQUAL(puzzle(dict, (wl_puzzle_options){.end = ""}), WL_ERR_ARGUMENT);
    CHECK_EQUAL(puzzle(dict, (wl_puzzle_options){.end = "warm", .letters = 3}), WL_ERR_ARGUMENT);
    CHECK_EQUAL(puzzle(NULL, (wl_puzzle_options){0}), WL_ERR_NULL);
}

static void each_verdict_has_its_code(const wl_dict *dict) {
    const char *played[] = {"cold", "cord", "cold", "bold", "zzz", NULL};
    size_t at;
    CHECK(wl_dict_check(dict, "cold", NULL, played, 2, &at) == WL_CHECK_OK && at == 2);
    CHECK(wl_dict_check(dict, "", NULL, played, 2, &at) == WL_CHECK_WRONG_START && at == 0);
    CHECK(wl_dict_check(dict, NULL, NULL, played + 3, 2, &at) == WL_CHECK_NOT_A_MOVE && at == 1);
    CHECK(wl_dict_check(dict, NULL, NULL, played + 2, 3, &at) == WL_CHECK_NOT_A_WORD && at == 1);
    CHECK(wl_dict_check(dict, NULL, NULL, played, 5, &at) == WL_CHECK_REPEATED && at == 2);
    CHECK(wl_dict_check(dict, NULL, "", played, 2, &at) == WL_CHECK_UNFINISHED && at == 2);
    CHECK(wl_dict_check(dict, NULL, NULL, played, 6, &at) == WL_ERR_NULL && at == 6);
    CHECK(wl_dict_check(NULL, NULL, NULL, played, 3, &at) == WL_ERR_NULL && at == 3);
    CHECK_EQUAL(wl_dict_check(dict, NULL, NULL, NULL, 0, NULL), WL_CHECK_UNFINISHED);
}

static void all_ladders_are_listed(const wl_dict *dict) {
    const char *wanted[] = {"bold cold cord card ward warm", "bold cold cord word ward warm",
                            "bold cold cord word worm warm", "", ""};
    wl_ladders *ladders;
    CHECK_EQUAL(wl_dict_all_ladders(dict, "bold", "warm", &ladders), 6);
    CHECK_EQUAL(wl_ladders_next(ladders, NULL), WL_ERR_NULL);
    for (size_t i = 0; i < COUNT(wanted); i++) {
        CHECK_EQUAL(wl_ladders_next(ladders, &words), *wanted[i] ? 6 : 0);
        CHECK_WORDS(words, wanted[i]);
        CHECK_EQUAL(wl_ladders_count(ladders), 3);
    }
    wl_ladders_free(ladders);
    CHECK(wl_dict_all_ladders(dict, "cold", "zzz", &ladders) == 0 && !ladders);
    CHECK(wl_ladders_next(NULL, &words) == 0 && !words && !wl_ladders_count(NULL));
}

static void the_whole_dictionary_is_described(const wl_dict *dict) {
    const int wanted_lengths[8] = {3, 5, 4, 2, 1, 3, 2, 0}, zeros[8] = {0};
    const uint32_t wanted_ids[8] = {0, 0, 0, 0, 0, 0, 0, 1};
    int lengths[8];
    uint32_t ids[8];
    CHECK_EQUAL(wl_dict_lengths_to(dict, "warm", lengths, 8), 7);
    CHECK_EQUAL(wl_dict_lengths_to(dict, "cold", lengths, 7), WL_ERR_ARGUMENT);
    CHECK_EQUAL(wl_dict_lengths_to(dict, "\xFF", lengths, 8), WL_ERR_ENCODING);
    CHECK(memcmp(lengths, wanted_lengths, sizeof lengths) == 0);
    CHECK(wl_dict_lengths_to(dict, NULL, lengths, 8) == 0 &&
          memcmp(lengths, zeros, sizeof lengths) == 0);
    CHECK(wl_dict_components(dict, ids, 8) == 2 && memcmp(ids, wanted_ids, sizeof ids) == 0);
    CHECK_EQUAL(wl_dict_components(dict, NULL, 8), WL_ERR_NULL);
    CHECK_EQUAL(wl_dict_longest(dict, 0, &words), 5);
    wl_words_free(words);
    CHECK_EQUAL(wl_dict_longest(dict, 3, &words), 1);
    CHECK_WORDS(words, "zzz");
    CHECK(wl_dict_longest(dict, UINT32_MAX, &words) == 0 && !words);
}

int main(void) {
    wl_dict *dict = dict_of(words_of("card cold cord ward warm word worm zzz"), 0);
    puzzles_are_pinned();
    puzzle_options_are_checked(dict);
    each_verdict_has_its_code(dict);
    all_ladders_are_listed(dict);
    the_whole_dictionary_is_described(dict);
    wl_dict_free(dict);
    return checks_finish();
}
