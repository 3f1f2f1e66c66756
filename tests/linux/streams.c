/* A pipe, and a file past the limit. Also the endless stream that is named, which takes 1 GiB. */

#define _POSIX_C_SOURCE 200809L
#include <sys/resource.h>
#include <unistd.h>

#include "../check.h"

static int load_from(FILE *file, wl_words **words) {
    char path[32];
    if (!file) abort();
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    return wl_words_load(path, NULL, words, NULL);
}

static long peak_megabytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss / 1024;
}

int main(int argc, char **argv) {
    FILE *piped = popen("seq 100000", "r"), *huge = tmpfile();
    wl_words *words;

    CHECK_EQUAL(load_from(piped, &words), WL_OK);
    CHECK(wl_words_count(words) == 100000 && strcmp(wl_words_get(words, 99999), "100000") == 0);
    wl_words_free(words);
    pclose(piped);

    CHECK(huge && ftruncate(fileno(huge), WL_MAX_TEXT_BYTES + 1) == 0);
    CHECK_EQUAL(load_from(huge, &words), WL_ERR_LIMIT);
    CHECK(peak_megabytes() < 500); /* So it was not read. */
    fclose(huge);

    if (argc > 1) {
        CHECK_EQUAL(wl_words_load(argv[1], NULL, &words, NULL), WL_ERR_LIMIT);
        CHECK(peak_megabytes() < 1200);
    }
    return checks_finish();
}
