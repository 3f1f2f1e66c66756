/*
 * Solves, loads and builds under caps on the address space, from 1 MB of headroom up to enough.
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
    mallopt(M_MMAP_THRESHOLD, 65536);
    CHECK_EQUAL(wl_words_load(path, NULL, &list, NULL), WL_OK);

    for (size_t i = 0; i < COUNT(calls); i++) {
        int wanted = with_headroom(calls[i], 1 << 30), result = WL_ERR_MEMORY;
        rlim_t megabytes = 0;
        while (result == WL_ERR_MEMORY && megabytes < 1024)
            result = with_headroom(calls[i], ++megabytes << 20);
        CHECK(wanted > 0);
        CHECK_EQUAL(result, wanted);
        printf("call %zu needed %d MB\n", i + 1, (int)megabytes);
    }
    wl_words_free(list);
    return checks_finish();
}
