/* What the C and C++ test programs share. */

#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wordladder.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CHECK(condition) check_equal(!!(condition), 1, #condition, __FILE__, __LINE__)
#define CHECK_EQUAL(got, wanted) \
    check_equal((long long)(got), (long long)(wanted), #got, __FILE__, __LINE__)
/* Compares a list with words joined by spaces, and frees it. */
#define CHECK_WORDS(words, wanted) check_words(words, wanted, __FILE__, __LINE__)

static int checks_passed, checks_failed;

static inline void check_equal(long long got, long long wanted, const char *what, const char *file,
                               int line) {
    if (got != wanted)
        fprintf(stderr, "%s:%d: %s is %lld, not %lld\n", file, line, what, got, wanted);
    ++*(got == wanted ? &checks_passed : &checks_failed);
}

static inline void check_words(wl_words *words, const char *wanted, const char *file, int line) {
    char got[512] = "";
    for (size_t i = 0; i < wl_words_count(words); i++) {
        size_t used = strlen(got);
        snprintf(got + used, sizeof got - used, "%s%s", i ? " " : "", wl_words_get(words, i));
    }
    check_equal(strcmp(got, wanted) == 0, 1, got, file, line);
    wl_words_free(words);
}

/* The exit status. */
static inline int checks_finish(void) {
    printf("%d passed, %d failed\n", checks_passed, checks_failed);
    return checks_failed != 0;
}

static inline wl_words *words_of(const char *text) {
    wl_words *words;
    CHECK_EQUAL(wl_words_parse(text, strlen(text), NULL, &words, NULL), WL_OK);
    return words;
}

/* Frees `words`. */
static inline wl_dict *dict_of(wl_words *words, uint32_t flags) {
    wl_dict_options options = {sizeof options, NULL, 0, NULL, 0, flags, 0, NULL, 0, 0, 0};
    wl_dict *dict;
    CHECK_EQUAL(wl_dict_new(wl_words_array(words), wl_words_count(words), &options, &dict, NULL),
                WL_OK);
    wl_words_free(words);
    return dict;
}

/* Lines that form one ladder, in which two four-byte letters take turns to count up. */
static inline char *chain_text(unsigned words) {
    char *text = (char *)calloc(words + 1, 9), *to = text;
    if (!text) abort();
    for (unsigned letter = 0; letter < 2 * words; letter++) {
        unsigned code = 0x30000 + (letter / 2 + letter % 2) / 2;
        *to++ = (char)0xF0;
        for (int shift = 12; shift >= 0; shift -= 6) *to++ = (char)(0x80 | (code >> shift & 63));
        if (letter % 2) *to++ = '\n';
    }
    return text;
}

#endif
