/* The flags, options and arguments of a dictionary. */

#include "../check.h"

static const char *const LIST[] = {"cold", "Cold", "Cord", "card",   "ward",
                                   "warm", "word", "worm", "cold's", ""};
static wl_dict *dict;
static wl_words *words;
static wl_error error;

static int build(const char *const *list, size_t count, wl_dict_options options) {
    wl_dict_free(dict);
    options.size = sizeof options;
    return wl_dict_new(list, count, &options, &dict, &error);
}

static void each_flag_has_its_effect(void) {
    const uint32_t flags[] = {0,
                              WL_DICT_MATCH_CASE,
                              WL_DICT_LOWERCASE_ONLY,
                              WL_DICT_LETTERS_ONLY,
                              WL_DICT_ADD_REMOVE,
                              WL_DICT_ANAGRAM};
    const size_t counts[] = {8, 9, 7, 7, 8, 8};
    for (size_t i = 0; i < COUNT(flags); i++) {
        CHECK_EQUAL(build(LIST, COUNT(LIST), (wl_dict_options){.flags = flags[i]}), WL_OK);
        CHECK_EQUAL(wl_dict_count(dict), counts[i]);
        CHECK_EQUAL(wl_dict_find(dict, "WARM", NULL), flags[i] != WL_DICT_MATCH_CASE);
        CHECK_EQUAL(wl_dict_find(dict, "cold's", NULL), flags[i] != WL_DICT_LETTERS_ONLY);
        CHECK_EQUAL(wl_dict_ladder_length(dict, "arm", "warm"),
                    flags[i] == WL_DICT_ADD_REMOVE ? 2 : 0);
        CHECK_EQUAL(wl_dict_ladder_length(dict, "draw", "ward"),
                    flags[i] == WL_DICT_ANAGRAM ? 2 : 0);
    }
}

static void banned_and_common_words_shape_the_ladder(void) {
    const char *banned[] = {"COLD", "unknown"}, *common[] = {"WORM", "word"};
    size_t index = 99;
    build(LIST, COUNT(LIST),
          (wl_dict_options){
              .banned = banned, .banned_count = 2, .common = common, .common_count = 2});
    CHECK(error.message[0] == '\0');
    CHECK_EQUAL(wl_dict_ladder(dict, "coLD", "warm", &words), 5);
    CHECK_WORDS(words, "coLD Cord word worm warm");
    CHECK_EQUAL(wl_dict_neighbors(dict, "word", &words), 3);
    CHECK_WORDS(words, "Cord ward worm");
    CHECK(wl_dict_find(dict, "cold", &index) == 0 && index == 99);
    CHECK(wl_dict_find(dict, "cord", &index) == 1 && strcmp(wl_dict_get(dict, index), "Cord") == 0);
    CHECK(!wl_dict_get(dict, wl_dict_count(dict)) && !wl_dict_get(dict, SIZE_MAX));
}

static void building_warns_and_explains(void) {
    const char *bad[] = {"a", "\xFF", NULL};
    CHECK(build(NULL, 0, (wl_dict_options){0}) == WL_OK && !error.message[0]);
    CHECK_EQUAL(wl_dict_ladder_length(dict, "a", "a"), 0);
    CHECK(build(LIST, 2, (wl_dict_options){.banned = LIST, .banned_count = 1}) == WL_OK &&
          strstr(error.message, "no word"));
    CHECK(build(LIST, 2, (wl_dict_options){.common = bad, .common_count = 1}) == WL_OK &&
          strstr(error.message, "common"));

    CHECK_EQUAL(build(bad, 3, (wl_dict_options){0}), WL_ERR_ENCODING);
    CHECK(!dict && error.position == 2 && strstr(error.message, "`words`"));
    CHECK_EQUAL(build(LIST, 1, (wl_dict_options){.banned = bad + 2, .banned_count = 1}),
                WL_ERR_NULL);
    CHECK(error.position == 1 && strstr(error.message, "`banned`"));
    CHECK_EQUAL(build(bad, 3, (wl_dict_options){.common = bad, .common_count = WL_MAX_WORDS + 1}),
                WL_ERR_LIMIT);
    CHECK_EQUAL(build(bad, WL_MAX_WORDS + 1, (wl_dict_options){0}), WL_ERR_LIMIT);
    CHECK_EQUAL(build(NULL, 1, (wl_dict_options){0}), WL_ERR_NULL);
    CHECK_EQUAL(build(LIST, 1, (wl_dict_options){.flags = 1u << 31}), WL_ERR_ARGUMENT);
    CHECK_EQUAL(build(LIST, 1, (wl_dict_options){.reserved = 1}), WL_ERR_ARGUMENT);
}

static void queries_check_their_arguments(void) {
    build(LIST, COUNT(LIST), (wl_dict_options){0});
    CHECK_EQUAL(wl_dict_ladder_length(NULL, NULL, NULL), WL_ERR_NULL);
    CHECK_EQUAL(wl_dict_ladder_length(dict, "\xFF", NULL), 0);
    CHECK_EQUAL(wl_dict_ladder_length(dict, "", "\xFF"), 0);
    CHECK_EQUAL(wl_dict_ladder_length(dict, "\xFF", "unknown"), WL_ERR_ENCODING);
    CHECK_EQUAL(wl_dict_ladder_length(dict, "unknown", "\xFF"), WL_ERR_ENCODING);
    CHECK_EQUAL(wl_dict_ladder(dict, "cold", "warm", NULL), WL_ERR_NULL);
    CHECK_EQUAL(wl_dict_find(dict, NULL, NULL), 0);
    CHECK_EQUAL(wl_dict_find(NULL, "cold", NULL), WL_ERR_NULL);
    words = (wl_words *)dict;
    CHECK(wl_dict_ladder(NULL, "cold", "warm", &words) == WL_ERR_NULL && !words);
    words = (wl_words *)dict;
    CHECK(wl_dict_neighbors(dict, "cold's", &words) == 0 && !words);
    CHECK(!wl_dict_count(NULL) && !wl_dict_get(NULL, 0));
}

int main(void) {
    each_flag_has_its_effect();
    banned_and_common_words_shape_the_ladder();
    building_warns_and_explains();
    queries_check_their_arguments();
    wl_dict_free(dict);
    return checks_finish();
}
