/* The bounds on memory that the docs promise. */

#define _POSIX_C_SOURCE 200809L
#include "../check.h"
#include "../heap.h"

#define LENGTH 100000

static long bytes_at_start;

static void start_measuring(void) { bytes_at_start = peak_bytes = live_bytes; }
static long extra_bytes(void) { return peak_bytes - bytes_at_start; }

static void one_call(wl_words *chain) {
    const char **words = wl_words_array(chain);
    /* This list takes both searches, and its words have two letters. */
    start_measuring();
    CHECK_EQUAL(wl_ladder_length(words[0], words[LENGTH - 1], words, LENGTH), LENGTH);
    CHECK(extra_bytes() < 100000 + 56 * LENGTH);

    start_measuring();
    CHECK_EQUAL(wl_ladder_length("cat", "dog", words, LENGTH), 0);
    CHECK(extra_bytes() < 100000);
}

static void short_queries(wl_words *chain) {
    const char **words = wl_words_array(chain);
    wl_words *ladder;
    wl_dict *dict;
    CHECK_EQUAL(wl_dict_new(words + 1, LENGTH - 1, NULL, &dict, NULL), WL_OK);
    start_measuring();
    CHECK_EQUAL(wl_dict_ladder_length(dict, words[1], words[9]), 9);
    CHECK_EQUAL(extra_bytes(), 0);
    CHECK_EQUAL(wl_dict_ladder(dict, words[0], words[9], &ladder), 10);
    CHECK(extra_bytes() < 4096);
    wl_words_free(ladder);
    wl_dict_free(dict);
}

/* Every word of ten binary digits, which makes 10! shortest ladders. */
static void listing(void) {
    static char text[1024 * 11 + 1];
    wl_ladders *ladders;
    wl_words *ladder;
    wl_dict *dict;
    int listed = 0;
    for (int at = 0; at < 1024 * 11; at++)
        text[at] = "01\n"[at % 11 == 10 ? 2 : at / 11 >> at % 11 & 1];
    dict = dict_of(words_of(text), 0);
    wl_dict_all_ladders(dict, "0000000000", "1111111111", &ladders);
    CHECK_EQUAL(wl_ladders_count(ladders), 3628800);

    start_measuring();
    for (; listed < 100000 && wl_ladders_next(ladders, &ladder) == 11; listed++)
        wl_words_free(ladder);
    CHECK(listed == 100000 && extra_bytes() < 1024);
    wl_ladders_free(ladders);
    wl_dict_free(dict);
}

int main(void) {
    char *text = chain_text(LENGTH);
    wl_words *chain = words_of(text);
    one_call(chain);
    short_queries(chain);
    listing();
    wl_words_free(chain);
    free(text);
    return checks_finish();
}
