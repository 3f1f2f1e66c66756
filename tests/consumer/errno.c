/* The host's own sqrt and fmod must stay in use. Rust's do not set errno. */

#include <errno.h>
#include <math.h>
#include <wordladder.h>

int main(void) {
    const char *words[] = {"cog"};
    volatile double negative = -1, zero = 0;
    int root_error;
    errno = 0;
    /* cppcheck-suppress invalidFunctionArg */
    if (!isnan(sqrt(negative))) return 1;
    root_error = errno;
    errno = 0;
    if (!isnan(fmod(negative, zero))) return 1;
    return root_error != EDOM || errno != EDOM || wl_ladder_length("hog", "cog", words, 1) != 2;
}
