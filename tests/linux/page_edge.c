/* Words and option structs that end where readable memory does. */

#define _DEFAULT_SOURCE
#include <sys/mman.h>
#include <unistd.h>

#include "../check.h"

static char *edge;

static void *at_edge(const void *bytes, size_t size) { return memcpy(edge - size, bytes, size); }

/* `count` copies of a letter. */
static char *repeat(char *word, const char *letter, size_t count) {
    for (*word = 0; count > 0; count--) strcat(word, letter);
    return word;
}

/* Each length of word, among words of each length, in a short list and in a long one. */
static void words_are_read_no_further_than_their_nul(const char *a, const char *b, const char *z) {
    static const char *list[600];
    for (size_t letters = 1; letters <= 18; letters++)
        for (size_t others = 0; others <= 20; others++) {
            char begin[41], end[41], other[41];
            memcpy(repeat(end, a, letters), b, strlen(b));
            repeat(begin, a, letters), repeat(other, z, others);
            for (size_t i = 0; i < COUNT(list); i++) list[i] = end;
            list[COUNT(list) - 1] = at_edge(other, strlen(other) + 1);
            CHECK_EQUAL(wl_ladder_length(begin, end, list + COUNT(list) - 3, 3), 2);
            CHECK_EQUAL(wl_ladder_length(begin, end, list, COUNT(list)), 2);
            list[2] = list[COUNT(list) - 1];
            CHECK_EQUAL(wl_ladder_length(begin, end, list, COUNT(list)), 2);
        }
}

static void a_letter_cut_short_is_read_no_further(void) {
    const char *list[] = {at_edge("a\xD0", 3)};
    CHECK_EQUAL(wl_ladder_length("ая", "яя", list, 1), WL_ERR_ENCODING);
}

static void options_are_read_no_further_than_their_size(void) {
    wl_dict_options build = {.size = offsetof(wl_dict_options, rules)};
    wl_read_options read = {.size = offsetof(wl_read_options, column)};
    wl_puzzle_options puzzle = {.size = offsetof(wl_puzzle_options, differences)};
    wl_words *words;
    wl_dict *dict;
    CHECK_EQUAL(wl_words_parse("a", 1, at_edge(&read, read.size), &words, NULL), WL_OK);
    wl_words_free(words);
    CHECK_EQUAL(wl_dict_new(NULL, 0, at_edge(&build, build.size), &dict, NULL), WL_OK);
    CHECK_EQUAL(wl_dict_puzzle(dict, at_edge(&puzzle, puzzle.size), &words), 0);
    wl_dict_free(dict);
}

int main(void) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    char *pages = mmap(NULL, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(edge = pages + page, page, PROT_NONE)) abort();
    words_are_read_no_further_than_their_nul("a", "b", "z");
    words_are_read_no_further_than_their_nul("а", "б", "я");
    words_are_read_no_further_than_their_nul("а", "б", "z");
    a_letter_cut_short_is_read_no_further();
    options_are_read_no_further_than_their_size();
    return checks_finish();
}
