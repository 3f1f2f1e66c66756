/*
 * Solves, loads and builds under caps on the address space, from no headroom up to enough.
 * Takes the path of a word list, and otherwise uses the project's small one.
 */

#define _POSIX_C_SOURCE 200809L
#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../check.h"

static const char *path = WORDS;
static wl_words *list;

static int solve(void) {
    return wl_ladder_length("stone", "money", wl_words_array(list), wl_words_count(list));
}

static int load(void) {
    wl_words *words;
    int code = wl_words_load(path, NULL, &words, NULL);
    return code < 0 ? code : wl_words_count(words) == wl_words_count(list);
}

static int build(void) {
    wl_dict *dict;
    int code = wl_dict_new(wl_words_array(list), wl_words_count(list), NULL, &dict, NULL);
    return code < 0 ? code : wl_dict_ladder_length(dict, "stone", "money");
}

/* The call's result, or 0 if it killed its process. */
static int with_headroom(int (*call)(void), rlim_t bytes) {
    int status;
    pid_t child = fork();
    if (child == 0) {
        struct rlimit cap;
        unsigned long pages;
        FILE *file = fopen("/proc/self/statm", "r");
        if (!file || fscanf(file, "%lu", &pages) != 1) abort();
        cap.rlim_cur = cap.rlim_max = pages * (rlim_t)sysconf(_SC_PAGESIZE) + bytes;
        if (setrlimit(RLIMIT_AS, &cap)) abort();
        _exit(call());
    }
    return waitpid(child, &status, 0) == child && WIFEXITED(status)
               ? (signed char)WEXITSTATUS(status)
               : 0;
}

int main(int argc, char **argv) {
    int (*const calls[])(void) = {solve, load, build};
    if (argc > 1) path = argv[1];
    /* Otherwise memory freed while loading stays mapped, as headroom beyond the cap. */
    mallopt(M_MMAP_THRESHOLD, 16384), mallopt(M_TRIM_THRESHOLD, 0), mallopt(M_TOP_PAD, 0);
    CHECK_EQUAL(wl_words_load(path, NULL, &list, NULL), WL_OK);

    for (size_t i = 0; i < COUNT(calls); i++) {
        int wanted = with_headroom(calls[i], 1 << 30), result = WL_ERR_MEMORY;
        int refusals = 0;
        for (rlim_t bytes = 0; result == WL_ERR_MEMORY && bytes < 1 << 30; bytes += bytes / 8 + 8192)
            refusals += (result = with_headroom(calls[i], bytes)) == WL_ERR_MEMORY;
        CHECK(wanted > 0);
        CHECK(refusals > 0);
        CHECK_EQUAL(result, wanted);
        printf("call %zu met %d caps\n", i + 1, refusals);
    }
    wl_words_free(list);
    return checks_finish();
}
