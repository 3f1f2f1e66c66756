/* Usage: query WORDS. Prints the nanoseconds that C takes for the query that the packages time. */

#include <stdio.h>
#include <time.h>
#include <wordladder.h>

enum { CALLS = 20000 };

int main(int argc, char **argv) {
    wl_words *words;
    wl_dict *dict;
    double best = 1e300;
    if (argc != 2 || wl_words_load(argv[1], NULL, &words, NULL) != WL_OK) return 2;
    if (wl_dict_new(wl_words_array(words), wl_words_count(words), NULL, &dict, NULL)) return 2;
    for (int round = 0; round < 50; round++) {
        clock_t start = clock();
        for (int call = 0; call < CALLS; call++)
            if (wl_dict_ladder_length(dict, "cold", "card") != 3) return 1;
        double nanoseconds = 1e9 * (double)(clock() - start) / CLOCKS_PER_SEC / CALLS;
        if (nanoseconds < best) best = nanoseconds;
    }
    printf("%.0f\n", best);
    return 0;
}
