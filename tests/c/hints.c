/* Hints, on the bundled English list. */

#include "../check.h"

int main(void) {
    const char *played[] = {"PORK", "cork", NULL};
    wl_words *way;
    wl_dict *dict;
    size_t kept;
    CHECK_EQUAL(wl_dict_english(2, NULL, 0, NULL, &dict, NULL), WL_OK);

    /* The quickest way on from cork is crude, so the hint is to take it back. */
    CHECK(wl_dict_hint(dict, "neck", played, 2, &kept, &way) == 4 && kept == 1);
    CHECK_WORDS(way, "pork perk peck neck");
    CHECK(wl_dict_hint(dict, "core", played, 2, &kept, &way) == 2 && kept == 2);
    CHECK_WORDS(way, "cork core");
    CHECK_EQUAL(wl_dict_hint(dict, "cork", played, 2, NULL, &way), 1);
    CHECK_WORDS(way, "cork");

    CHECK(wl_dict_hint(dict, "zebra", played, 2, &kept, &way) == 0 && kept == 0 && !way);
    CHECK_EQUAL(wl_dict_hint(dict, "neck", NULL, 0, &kept, &way), 0);
    CHECK_EQUAL(wl_dict_hint(dict, NULL, played, 2, &kept, &way), 0);
    kept = 9;
    CHECK(wl_dict_hint(dict, "", played, 3, &kept, &way) == WL_ERR_NULL && kept == 0);
    CHECK_EQUAL(wl_dict_hint(dict, "\xFF", played, 2, &kept, &way), WL_ERR_ENCODING);
    CHECK_EQUAL(wl_dict_hint(dict, "neck", played, 2, &kept, NULL), WL_ERR_NULL);
    CHECK_EQUAL(wl_dict_hint(NULL, "neck", played, 2, &kept, &way), WL_ERR_NULL);
    wl_dict_free(dict);
    return checks_finish();
}
