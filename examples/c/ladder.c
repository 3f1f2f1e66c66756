/* A command-line solver. Try `ladder cold warm`, or `ladder --help`. */

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wordladder.h>

enum { FOUND, NOT_FOUND, TROUBLE };

static const char HELP[] =
    "Turns one word into another, a letter at a time.\n"
    "\n"
    "  ladder cold warm          a shortest ladder\n"
    "  ladder --all cold warm    every shortest ladder\n"
    "  ladder --puzzle [NUMBER]  today's puzzle, or a numbered one\n"
    "\n"
    "  --words FILE              use this word list, not the bundled English one\n"
    "  --encoding NAME           its encoding, if not UTF-8: latin1, euc-kr, ...\n"
    "  --unfiltered              keep words with capitals, digits or punctuation\n"
    "  --                        what follows is words, even if they start with -\n"
    "\n"
    "The exit status is 0 for an answer, 1 if there is none, and 2 for trouble.\n";

static int trouble(const char *message) {
    fprintf(stderr, "ladder: %s\n", message);
    return TROUBLE;
}

static int misuse(const char *fault, const char *argument) {
    fprintf(stderr, "ladder: %s%s; try --help\n", fault, argument);
    return TROUBLE;
}

/* NULL after saying what went wrong. */
static wl_dict *open_dict(const char *path, const char *encoding, uint32_t flags) {
    wl_read_options options = {.size = sizeof options, .encoding = encoding};
    wl_dict_options filters = {.size = sizeof filters, .flags = flags};
    wl_words *words = NULL;
    wl_dict *dict = NULL;
    wl_error error;

    if (!path) {
        if (wl_dict_english(2, NULL, 0, NULL, &dict, &error) != WL_OK) trouble(error.message);
        return dict;
    }
    int code = wl_words_load(path, &options, &words, &error);
    if (error.message[0]) trouble(error.message); /* After WL_OK, it is a warning. */
    if (code != WL_OK) return NULL;

    wl_dict_new(wl_words_array(words), wl_words_count(words), &filters, &dict, &error);
    if (error.message[0]) trouble(error.message);
    wl_words_free(words);
    return dict;
}

static void print_and_free(wl_words *ladder) {
    for (size_t i = 0; i < wl_words_count(ladder); i++)
        printf("%s%s", i ? " -> " : "", wl_words_get(ladder, i));
    putchar('\n');
    wl_words_free(ladder);
}

static int print_one(const wl_dict *dict, const char *begin, const char *end) {
    wl_words *ladder;
    int length = wl_dict_ladder(dict, begin, end, &ladder);
    if (length > 0) print_and_free(ladder);
    return length;
}

static int print_all(const wl_dict *dict, const char *begin, const char *end) {
    wl_ladders *ladders;
    wl_words *ladder;
    int length = wl_dict_all_ladders(dict, begin, end, &ladders), next = 0;
    uint64_t count = wl_ladders_count(ladders);

    if (length > 0)
        printf("%s%" PRIu64 " shortest ladder%s:\n", count == UINT64_MAX ? "At least " : "", count,
               count == 1 ? "" : "s");
    while (!ferror(stdout) && (next = wl_ladders_next(ladders, &ladder)) > 0)
        print_and_free(ladder);
    wl_ladders_free(ladders);
    return next < 0 ? next : length;
}

static int solve(const wl_dict *dict, const char *begin, const char *end, int all) {
    int length = all ? print_all(dict, begin, end) : print_one(dict, begin, end);
    int has_begin, has_end;
    if (length < 0) return trouble(wl_strerror(length));

    has_begin = wl_dict_find(dict, begin, NULL) > 0;
    has_end = wl_dict_find(dict, end, NULL) > 0;
    if (!has_begin)
        fprintf(stderr, "\"%s\" is not a word in this list%s.\n", begin,
                length > 0 ? ", but a ladder may start anywhere" : "");
    if (!has_end) fprintf(stderr, "\"%s\" is not a word in this list.\n", end);
    if (length == 0 && !has_end) fputs("If it has a capital there, try --unfiltered.\n", stderr);
    if (length == 0 && has_begin && has_end)
        fprintf(stderr, "Both are words, but there is no ladder from \"%s\" to \"%s\".\n", begin,
                end);
    return length > 0 ? FOUND : NOT_FOUND;
}

static int make_puzzle(const wl_dict *dict, const char *number) {
    wl_puzzle_options options = {.size = sizeof options, .seed = (uint64_t)time(NULL) / 86400};
    wl_words *solution;
    int length;

    if (number) {
        errno = 0;
        options.seed = strtoull(number, NULL, 10);
        if (errno || !*number || number[strspn(number, "0123456789")])
            return misuse("not a puzzle number: ", number);
    }
    /* Four letters play best, but not every language has such a puzzle. */
    for (options.letters = 4;; options.letters = 0) {
        length = wl_dict_puzzle(dict, &options, &solution);
        if (length > 0 || options.letters == 0) break;
    }
    if (length < 0) return trouble(wl_strerror(length));
    if (length == 0) {
        fputs("No two words in this list are far enough apart for a puzzle.\n", stderr);
        return NOT_FOUND;
    }
    printf("Puzzle %" PRIu64 ": turn %s into %s in %d moves.\n", options.seed,
           wl_words_get(solution, 0), wl_words_get(solution, (size_t)length - 1), length - 1);
    wl_words_free(solution);
    return FOUND;
}

int main(int argc, char **argv) {
    const char *path = NULL, *encoding = NULL, *operands[2] = {NULL, NULL};
    int all = 0, puzzle = 0, count = 0, options_ended = 0, status;
    uint32_t flags = WL_DICT_LOWERCASE_ONLY | WL_DICT_LETTERS_ONLY;
    wl_dict *dict;

    for (int i = 1; i < argc; i++) {
        const char *argument = argv[i], *option = options_ended ? "" : argument;
        const char **value = !strcmp(option, "--words")      ? &path
                             : !strcmp(option, "--encoding") ? &encoding
                                                             : NULL;
        if (!strcmp(option, "--help")) return fputs(HELP, stdout) < 0 ? TROUBLE : FOUND;
        if (value && i + 1 == argc) return misuse("a value must follow ", argument);

        if (value) *value = argv[++i];
        else if (!strcmp(option, "--all")) all = 1;
        else if (!strcmp(option, "--puzzle")) puzzle = 1;
        else if (!strcmp(option, "--unfiltered")) flags = 0;
        else if (!strcmp(option, "--")) options_ended = 1;
        else if (option[0] == '-') return misuse("unknown option ", argument);
        else if (count == 2) return misuse("one word too many: ", argument);
        else operands[count++] = argument;
    }
    if (puzzle && (all || count == 2)) return misuse("--puzzle takes only a number", "");
    if (!puzzle && count != 2) return misuse("give two words, such as: ladder cold warm", "");

    dict = open_dict(path, encoding, flags);
    if (!dict) return TROUBLE;
    status = puzzle ? make_puzzle(dict, operands[0]) : solve(dict, operands[0], operands[1], all);
    wl_dict_free(dict);
    return fflush(stdout) || ferror(stdout) ? trouble("cannot write the answer") : status;
}
