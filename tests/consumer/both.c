/* Calls this library and another one written in Rust. */

#include <stdio.h>
#include <wordladder.h>

int neighbor_answer(void);

int main(void) {
    const char *words[] = {"cog"};
    printf("%d %d\n", wl_ladder_length("hog", "cog", words, 1), neighbor_answer());
    return 0;
}
