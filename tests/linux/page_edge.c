/* Words and option structs that end where readable memory does. */

#define _DEFAULT_SOURCE
#include <sys/mman.h>
#include <unistd.h>

#include "../check.h"

static char *edge;

static void *at_edge(const void *bytes, size_t size) { return memcpy(edge - size, bytes, size); }

/* Each length of word, among words of each length, in a short list and in a long one. */
static void words_are_read_no_further_than_their_nul(void) {
    static const char *list[300];
    for (size_t letters = 1; letters <= 18; letters++)
        for (size_t others = 0; others <= 20; others++) {
            char begin[21] = "", end[21] = "", other[21] = "";
            memset(begin, 'a', letters), memset(end, 'a', letters), memset(other, 'z', others);
            end[0] = 'b';
            for (size_t i = 0; i < COUNT(list); i++) list[i] = end;
            list[2] = list[COUNT(list) - 1] = at_edge(other, others + 1);
            CHECK_EQUAL(wl_ladder_length(begin, end, list, 3), 2);
            CHECK_EQUAL(wl_ladder_length(begin, end, list, COUNT(list)), 2);
        }
    list[0] = at_edge("a\xD0", 3);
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
    words_are_read_no_further_than_their_nul();
    options_are_read_no_further_than_their_size();
    return checks_finish();
}
