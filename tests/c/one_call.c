/* The arguments of wl_ladder_length, and the functions that describe the library. */

#include "../check.h"

static void rows_apply_in_order(void) {
    char overlong[WL_MAX_WORD_BYTES + 1]; /* No NUL: reading must stop just past the limit. */
    const char *words[] = {"b", "caf\xE9", NULL, overlong};
    memset(overlong, 0xFF, sizeof overlong);

    CHECK_EQUAL(wl_ladder_length(NULL, "\xFF", NULL, SIZE_MAX), 0);
    CHECK_EQUAL(wl_ladder_length("\xFF", "", NULL, SIZE_MAX), 0);
    CHECK_EQUAL(wl_ladder_length("\xFF", "b", NULL, 0), 0);
    CHECK_EQUAL(wl_ladder_length("\xFF", "b", NULL, WL_MAX_WORDS + 1), WL_ERR_LIMIT);
    CHECK_EQUAL(wl_ladder_length("\xFF", "b", NULL, WL_MAX_WORDS), WL_ERR_NULL);
    CHECK_EQUAL(wl_ladder_length("\xFF", overlong, words + 2, 1), WL_ERR_ENCODING);
    CHECK_EQUAL(wl_ladder_length("a", overlong, words + 2, 1), WL_ERR_LIMIT);
    CHECK_EQUAL(wl_ladder_length("b", "b", words, 4), WL_ERR_ENCODING);
    CHECK_EQUAL(wl_ladder_length("a", "zz", words + 2, 2), WL_ERR_NULL);
    CHECK_EQUAL(wl_ladder_length("a", "b", words + 3, 1), WL_ERR_LIMIT);
    CHECK_EQUAL(wl_ladder_length("a", "a", words, 1), 0);
    CHECK_EQUAL(wl_ladder_length("b", "b", words, 1), 1);
}

static void ladders_are_found(void) {
    const char *words[] = {"hot", "",    "dot", "dog", "dog",       "lot",
                           "log", "cog", "кот", "кит", "ки\xCC\x86"};
    CHECK_EQUAL(wl_ladder_length("hit", "cog", words, COUNT(words)), 5);
    CHECK_EQUAL(wl_ladder_length("рот", "кит", words, COUNT(words)), 3);
    CHECK_EQUAL(wl_ladder_length("ко", "кй", words, COUNT(words)), 2);
}

static void the_library_describes_itself(void) {
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", WL_VERSION_MAJOR, WL_VERSION_MINOR,
             WL_VERSION_PATCH);
    CHECK(strcmp(wl_version(), version) == 0);
    for (int code = WL_OK; code >= WL_ERR_GAVE_UP; code--)
        for (int other = code - 1; other >= WL_ERR_GAVE_UP - 1; other--)
            CHECK(strcmp(wl_strerror(code), wl_strerror(other)) != 0);
    CHECK(strcmp(wl_strerror(5), wl_strerror(WL_OK)) == 0);
}

int main(void) {
    rows_apply_in_order();
    ladders_are_found();
    the_library_describes_itself();
    return checks_finish();
}
