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

/* The most that is taken for the fewest words: eight letters, far apart in a long list. */
static void one_call_on_planes(wl_words *chain) {
    static const char *words[LENGTH];
    memcpy(words, wl_words_array(chain), sizeof words);
    words[5] = "aaaaaaab", words[LENGTH - 5] = "aaaaaabb";
    start_measuring();
    CHECK_EQUAL(wl_ladder_length("aaaaaaaa", "aaaaaabb", words, LENGTH), 3);
    CHECK(extra_bytes() < 145000);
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

static long kept_by(const char **words, size_t count, wl_dict_options options) {
    long before = live_bytes, kept;
    wl_dict *dict;
    options.size = sizeof options;
    CHECK_EQUAL(wl_dict_new(words, count, &options, &dict, NULL), WL_OK);
    kept = live_bytes - before;
    wl_dict_free(dict);
    return kept;
}

static void a_dictionary_keeps_only_its_words(wl_words *chain) {
    static const char *copies[LENGTH];
    const char **words = wl_words_array(chain);
    wl_dict_options banning = {.banned = words + 1, .banned_count = LENGTH - 1};
    for (size_t i = 0; i < LENGTH; i++) copies[i] = i % 2 ? "cat" : "CAT";
    CHECK(kept_by(copies, LENGTH, (wl_dict_options){0}) < 10000);
    CHECK(kept_by(words, LENGTH, banning) < 10000);
    CHECK(kept_by(words, LENGTH, (wl_dict_options){.flags = WL_DICT_LETTERS_ONLY}) < 150 * LENGTH);
}

static void tables_keep_to_their_budget(void) {
    wl_words *english;
    CHECK_EQUAL(wl_words_load(WORDS, NULL, &english, NULL), WL_OK);
    const char **words = wl_words_array(english);
    long plain = kept_by(words, wl_words_count(english), (wl_dict_options){0});
    for (long bytes = 2000; bytes < 5000000; bytes *= 3) {
        wl_dict_options options = {.table_bytes = (size_t)bytes};
        start_measuring();
        long spent = kept_by(words, wl_words_count(english), options) - plain;
        CHECK(extra_bytes() < plain + bytes + 200 * (long)wl_words_count(english));
        /* malloc rounds a big block up to pages, and the hash moves the rest by a little. */
        CHECK(spent < bytes + 16384 && spent > bytes / 2 - 16384);
    }
    wl_words_free(english);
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

/* Every word of six binary digits, after 1,000 letters that they share. */
static void exact_lengths_hold_each_spelling_once(void) {
    static char text[64][1007];
    const char *words[64];
    wl_ladder_options options = {.size = sizeof options, .max_ladders = 10000};
    wl_ladders *ladders;
    wl_dict *dict;
    for (int word = 0; word < 64; word++) {
        words[word] = memset(text[word], 'a', 1000);
        for (int bit = 0; bit < 6; bit++) text[word][1000 + bit] = "01"[word >> bit & 1];
    }
    CHECK_EQUAL(wl_dict_new(words, 64, NULL, &dict, NULL), WL_OK);
    start_measuring();
    CHECK_EQUAL(wl_dict_ladders_of_length(dict, words[0], words[63], 11, &options, &ladders), 11);
    CHECK_EQUAL(wl_ladders_count(ladders), 10000);
    CHECK(live_bytes - bytes_at_start < 70000 + 16 * 11 * 10000);
    CHECK(extra_bytes() < 70000 + 40 * 11 * 10000);
    wl_ladders_free(ladders);
    wl_dict_free(dict);
}

int main(void) {
    char *text = chain_text(LENGTH);
    wl_words *chain = words_of(text);
    one_call(chain);
    one_call_on_planes(chain);
    short_queries(chain);
    a_dictionary_keeps_only_its_words(chain);
    tables_keep_to_their_budget();
    listing();
    exact_lengths_hold_each_spelling_once();
    wl_words_free(chain);
    free(text);
    return checks_finish();
}
