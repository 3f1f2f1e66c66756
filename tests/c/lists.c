/* wl_words, and the arguments of the reader. */

#include "../check.h"

static wl_words *words;
static wl_error error;

static int parse(const char *text, const void *options) {
    words = (wl_words *)&error;
    memset(&error, 'x', sizeof error);
    return wl_words_parse(text, strlen(text), options, &words, &error);
}

static void a_list_ends_in_null(void) {
    CHECK_EQUAL(parse("cold\r\nwarm\r\n", NULL), WL_OK);
    CHECK(error.position == 0 && error.message[0] == '\0');
    CHECK(wl_words_array(words)[1] == wl_words_get(words, 1));
    CHECK(!wl_words_array(words)[2] && !wl_words_get(words, 2) && !wl_words_get(words, SIZE_MAX));
    CHECK_WORDS(words, "cold warm");

    CHECK_EQUAL(wl_words_parse(NULL, 0, NULL, &words, &error), WL_OK);
    CHECK(words && !wl_words_array(words)[0] && strstr(error.message, "no words"));
    wl_words_free(words);
    CHECK(!wl_words_count(NULL) && !wl_words_get(NULL, 0) && !wl_words_array(NULL));
}

static void options_are_used_and_checked(void) {
    struct {
        wl_read_options known;
        char later[4096];
    } future = {{sizeof(wl_read_options), "Latin1", WL_LAYOUT_FIRST_FIELD, 1, NULL}, {0}};
    wl_read_options bad[] = {{.size = 0},
                             {.size = offsetof(wl_read_options, column) - 1},
                             {.size = sizeof *bad, .layout = 99},
                             {.size = sizeof *bad, .encoding = ""},
                             {.size = sizeof *bad, .encoding = "\xFF"},
                             {.size = sizeof *bad, .encoding = "replacement"},
                             {.size = sizeof *bad, .column = "\xFF"},
                             {.size = sizeof *bad, .column = "a", .layout = WL_LAYOUT_LINES}};
    wl_read_options table = {.size = sizeof table, .column = "word"};
    const char *text = "word\ncaf\xE9 a place\nnan a bread\n";

    CHECK_EQUAL(parse("id,word\n1,ice cream\n", &table), WL_OK);
    CHECK_WORDS(words, "ice cream");
    future.known.size = 4096;
    CHECK_EQUAL(parse(text, &future), WL_OK);
    CHECK_WORDS(words, "café nan");
    future.known.size = 4097;
    CHECK_EQUAL(parse(text, &future), WL_ERR_ARGUMENT);
    future.known.size = sizeof future.known + 1;
    future.later[0] = 1;
    CHECK_EQUAL(parse(text, &future), WL_ERR_ARGUMENT);
    for (size_t i = 0; i < COUNT(bad); i++) {
        CHECK_EQUAL(parse("a", &bad[i]), WL_ERR_ARGUMENT);
        CHECK(!words && error.position == 0 && error.message[0]);
    }
}

static void messages_give_the_line_and_the_cure(void) {
    CHECK_EQUAL(parse("cold\ncaf\xE9\n", NULL), WL_ERR_ENCODING);
    CHECK(!words && error.position == 2 && strstr(error.message, "encoding"));
    CHECK_EQUAL(parse("# note\n100%s %n\nb c\n", NULL), WL_ERR_FORMAT);
    CHECK(error.position == 2 && strstr(error.message, "100%s %n"));
    CHECK(strstr(error.message, "WL_LAYOUT_FIRST_FIELD") &&
          strstr(error.message, "WL_LAYOUT_ALL_FIELDS"));
    CHECK_EQUAL(parse("cold\nice cream\nwarm\n", NULL), WL_OK);
    CHECK(error.position == 2 && strstr(error.message, "1 line") &&
          strstr(error.message, "ice cream"));
    CHECK_WORDS(words, "cold warm");
}

static void files_are_loaded(void) {
    CHECK_EQUAL(wl_words_load(WORDS, NULL, &words, NULL), WL_OK);
    CHECK_EQUAL(wl_words_count(words), 7774);
    wl_words_free(words);
    CHECK_EQUAL(wl_words_load("no such wörds", NULL, &words, &error), WL_ERR_IO);
    CHECK(!words && strstr(error.message, "no such wörds"));
    CHECK_EQUAL(wl_words_load(".", NULL, &words, &error), WL_ERR_IO);
}

static void bad_pointers_and_sizes_are_refused(void) {
    CHECK_EQUAL(wl_words_load(NULL, NULL, &words, &error), WL_ERR_NULL);
    CHECK_EQUAL(wl_words_load(WORDS, NULL, NULL, &error), WL_ERR_NULL);
    CHECK(strcmp(error.message, wl_strerror(WL_ERR_NULL)) == 0);
    CHECK_EQUAL(wl_words_parse(NULL, 1, NULL, &words, NULL), WL_ERR_NULL);
    CHECK_EQUAL(wl_words_parse("", WL_MAX_TEXT_BYTES + 1u, NULL, &words, NULL), WL_ERR_LIMIT);
}

int main(void) {
    a_list_ends_in_null();
    options_are_used_and_checked();
    messages_give_the_line_and_the_cure();
    files_are_loaded();
    bad_pointers_and_sizes_are_refused();
    return checks_finish();
}
