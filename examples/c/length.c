#include <stdio.h>
#include <wordladder.h>

int main(void) {
    const char *words[] = {"hot", "dot", "dog", "lot", "log", "cog"};
    int length = wl_ladder_length("hit", "cog", words, 6);

    if (length < 0) {
        fprintf(stderr, "%s\n", wl_strerror(length));
        return 1;
    }
    printf("%d\n", length); /* 5 words: hit hot dot dog cog. 0 would mean no ladder. */
    return 0;
}
