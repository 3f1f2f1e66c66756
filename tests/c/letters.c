/* The letter options, and the sizes of the struct that holds them. */

#include "../check.h"

static wl_dict *dict;
static wl_words *words;
static wl_error error;

static int build(uint32_t flags, const char *const *rules, size_t count, size_t size) {
    wl_dict_options options = {.size = size, .flags = flags, .rules = rules, .rule_count = count};
    wl_dict_free(dict);
    return wl_dict_new(NULL, 0, &options, &dict, &error);
}

static void each_flag_has_its_effect(void) {
    const struct {
        uint32_t flags;
        const char *word, *letters;
    } cases[] = {{0, "Côté", "c ô t é"},
                 {WL_DICT_IGNORE_ACCENTS, "Côté", "c o t e"},
                 {WL_DICT_TURKIC, "KIŞİ", "k ı ş i"},
                 {WL_DICT_GRAPHEMES, "काम", "का म"},
                 {WL_DICT_JAMO, "가", "ᄀ ᅡ"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        CHECK_EQUAL(build(cases[i].flags, NULL, 0, sizeof(wl_dict_options)), WL_OK);
        CHECK(wl_dict_letters(dict, cases[i].word, &words) > 0);
        CHECK_WORDS(words, cases[i].letters);
    }
    CHECK(wl_dict_letters(dict, NULL, &words) == 0 && !words);
    CHECK_EQUAL(wl_dict_letters(dict, "\xFF", &words), WL_ERR_ENCODING);
    CHECK_EQUAL(wl_dict_letters(NULL, "a", &words), WL_ERR_NULL);
    CHECK_EQUAL(build(WL_DICT_JAMO | WL_DICT_GRAPHEMES, NULL, 0, sizeof(wl_dict_options)),
                WL_ERR_ARGUMENT);
    CHECK(strstr(error.message, "WL_DICT_JAMO"));
}

static void rules_are_used_and_checked(void) {
    const char *rules[] = {"ij", "ß=s s", "=x", NULL};
    const size_t first_size = offsetof(wl_dict_options, rules);
    CHECK_EQUAL(build(0, rules, 2, sizeof(wl_dict_options)), WL_OK);
    CHECK_EQUAL(wl_dict_letters(dict, "IJß", &words), 3);
    CHECK_WORDS(words, "ij s s");
    CHECK_EQUAL(build(0, rules, 3, sizeof(wl_dict_options)), WL_ERR_ARGUMENT);
    CHECK(error.position == 3 && strstr(error.message, "=x"));
    CHECK_EQUAL(build(0, rules + 3, 1, sizeof(wl_dict_options)), WL_ERR_NULL);
    CHECK_EQUAL(build(0, rules, 1001, sizeof(wl_dict_options)), WL_ERR_LIMIT);

    CHECK_EQUAL(build(0, rules, 3, first_size), WL_OK);
    CHECK_EQUAL(build(0, rules, 3, first_size + sizeof(void *)), WL_OK);
    /* No byte of this count is 0, so the part that is left is not 0 in either byte order. */
    CHECK_EQUAL(build(0, rules, SIZE_MAX, first_size + 2 * sizeof(void *) - 1), WL_ERR_ARGUMENT);
    CHECK_EQUAL(build(0, NULL, 0, first_size + 1), WL_OK);
    CHECK_EQUAL(build(0, NULL, 0, first_size - 1), WL_ERR_ARGUMENT);
}

int main(void) {
    each_flag_has_its_effect();
    rules_are_used_and_checked();
    wl_dict_free(dict);
    return checks_finish();
}
