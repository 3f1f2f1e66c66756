/* Every function, on a thread with a 64 KB stack and a ladder of 100,000 words. */

#define _POSIX_C_SOURCE 200809L
#include <limits.h>
#include <pthread.h>

#include "../check.h"

#define LENGTH 100000
#define STACK_BYTES (PTHREAD_STACK_MIN > 65536 ? PTHREAD_STACK_MIN : 65536)

static int lengths[LENGTH];
static uint32_t ids[LENGTH];
static wl_words *words;

static int freeing_words(int result) {
    wl_words_free(words);
    return result;
}

static void ask_everything(wl_words *list, uint32_t flags) {
    const char *begin = wl_words_get(list, 0), *end = wl_words_get(list, LENGTH - 1);
    wl_dict_options options = {.size = sizeof options, .flags = flags};
    wl_puzzle_options puzzle = {
        .size = sizeof puzzle, .length = LENGTH, .max_tries = LENGTH, .flags = WL_PUZZLE_UNIQUE};
    wl_ladder_options conditions = {.size = sizeof conditions};
    wl_ladders *ladders;
    wl_dict *dict;

    CHECK_EQUAL(wl_dict_new(wl_words_array(list), LENGTH, &options, &dict, NULL), WL_OK);
    CHECK_EQUAL(wl_dict_count(dict), LENGTH);
    CHECK_EQUAL(wl_dict_find(dict, wl_dict_get(dict, LENGTH - 1), NULL), 1);
    CHECK_EQUAL(wl_dict_ladder_length(dict, begin, end), LENGTH);
    CHECK_EQUAL(freeing_words(wl_dict_ladder(dict, begin, end, &words)), LENGTH);
    CHECK_EQUAL(freeing_words(wl_dict_neighbors(dict, "x\xF0\xB0\x80\x80", &words)), 1);
    CHECK_EQUAL(wl_dict_all_ladders(dict, begin, end, &ladders), LENGTH);
    CHECK_EQUAL(wl_ladders_count(ladders), 1);
    CHECK_EQUAL(freeing_words(wl_ladders_next(ladders, &words)), LENGTH);
    CHECK_EQUAL(wl_ladders_next(ladders, &words), 0);
    wl_ladders_free(ladders);
    CHECK_EQUAL(freeing_words(wl_dict_letters(dict, begin, &words)), 2);
    conditions.flags = WL_LADDER_FAMILIAR_FIRST;
    CHECK_EQUAL(freeing_words(wl_dict_ladder_with(dict, begin, end, &conditions, &words)), LENGTH);
    conditions.flags = WL_LADDER_COMMON_ONLY | WL_LADDER_NO_SHORTCUTS;
    CHECK_EQUAL(freeing_words(wl_dict_ladder_with(dict, begin, end, &conditions, &words)), LENGTH);
    CHECK_EQUAL(wl_dict_ladders_of_length(dict, begin, end, LENGTH, &conditions, &ladders), LENGTH);
    CHECK_EQUAL(freeing_words(wl_ladders_next(ladders, &words)), LENGTH);
    CHECK_EQUAL(wl_dict_check(dict, begin, end, wl_words_array(list), LENGTH, NULL), WL_CHECK_OK);
    CHECK_EQUAL(freeing_words(wl_dict_hint(dict, end, wl_words_array(list), 10, NULL, &words)),
                LENGTH - 9);
    CHECK_EQUAL(wl_dict_lengths_to(dict, end, lengths, LENGTH), LENGTH);
    CHECK_EQUAL(wl_dict_components(dict, ids, LENGTH), 1);
    CHECK_EQUAL(freeing_words(wl_dict_longest(dict, 0, &words)), LENGTH);
    CHECK_EQUAL(freeing_words(wl_dict_puzzle(dict, &puzzle, &words)), LENGTH);
    wl_ladders_free(ladders);
    CHECK_EQUAL(freeing_words(wl_dict_common(dict, &words)), LENGTH);
    CHECK_EQUAL(wl_dict_puzzles(dict, &puzzle, 1, 1, &ladders, NULL), LENGTH);
    CHECK_EQUAL(freeing_words(wl_ladders_next(ladders, &words)), LENGTH);
    wl_ladders_free(ladders);
    wl_dict_free(dict);
}

/* Words at the limit that differ in one letter split the index as deep as it goes. */
static void build_the_deepest_index(void) {
    static char text[50][WL_MAX_WORD_BYTES + 1];
    const char *list[COUNT(text)];
    wl_dict *dict;
    for (size_t i = 0; i < COUNT(text); i++) {
        list[i] = memset(text[i], '.', WL_MAX_WORD_BYTES);
        text[i][0] = (char)(1 + i);
    }
    CHECK_EQUAL(wl_dict_new(list + 1, COUNT(text) - 1, NULL, &dict, NULL), WL_OK);
    CHECK_EQUAL(wl_dict_ladder_length(dict, list[0], list[1]), 2);
    wl_dict_free(dict);
}

static void *run(void *text) {
    wl_words *list = words_of(text);
    wl_read_options table = {.size = sizeof table, .column = "w"};
    wl_dict *english;
    CHECK(*wl_version() && *wl_strerror(WL_ERR_IO));
    CHECK_EQUAL(freeing_words(wl_words_load(WORDS, NULL, &words, NULL)), WL_OK);
    CHECK_EQUAL(freeing_words(wl_words_parse("[\"\\u00e9\"]", 10, NULL, &words, NULL)), WL_OK);
    CHECK_EQUAL(wl_ladder_length(wl_words_get(list, 0), wl_words_get(list, LENGTH - 1),
                                 wl_words_array(list), LENGTH),
                LENGTH);
    CHECK_EQUAL(freeing_words(wl_words_parse("w,n\na,1", 7, &table, &words, NULL)), WL_OK);
    CHECK_EQUAL(wl_words_load(WORDS, NULL, &words, NULL), WL_OK);
    CHECK_EQUAL(wl_ladder_length("cold", "warm", wl_words_array(words), wl_words_count(words)), 5);
    wl_words_free(words);
    CHECK_EQUAL(wl_dict_english(2, NULL, 0, NULL, &english, NULL), WL_OK);
    wl_dict_free(english);
    ask_everything(list, 0);
    ask_everything(list, WL_DICT_ADD_REMOVE | WL_DICT_ANAGRAM | WL_DICT_GRAPHEMES);
    build_the_deepest_index();
    wl_words_free(list);
    return NULL;
}

int main(void) {
    char *text = chain_text(LENGTH);
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(!pthread_attr_init(&attributes) && !pthread_attr_setstacksize(&attributes, STACK_BYTES));
    CHECK(!pthread_create(&thread, &attributes, run, text) && !pthread_join(thread, NULL));
    free(text);
    return checks_finish();
}
