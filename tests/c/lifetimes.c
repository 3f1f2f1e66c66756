/* Frees related handles in every order, using the survivors in between. Valgrind sees the most. */

#include "../check.h"

enum { LIST, DICT, LADDER, LISTING, LISTED, HANDLES };

static void free_in_order(int order) {
    char begin[] = "aaaa";
    wl_words *list =
        words_of("aaab aaba abaa baaa aabb abab abba baab baba bbaa abbb babb bbab bbba bbbb");
    wl_words *ladder, *listed, *next;
    wl_dict *dict;
    wl_ladders *listing;
    int remaining[HANDLES] = {LIST, DICT, LADDER, LISTING, LISTED};

    wl_dict_new(wl_words_array(list), wl_words_count(list), NULL, &dict, NULL);
    wl_dict_ladder(dict, begin, "bbbb", &ladder);
    wl_dict_all_ladders(dict, begin, "bbbb", &listing);
    wl_ladders_next(listing, &listed);
    strcpy(begin, "gone");

    for (int left = HANDLES; left > 0; order /= left--) {
        switch (remaining[order % left]) {
        case LIST: wl_words_free(list), list = NULL; break;
        case DICT: wl_dict_free(dict), dict = NULL; break;
        case LADDER: wl_words_free(ladder), ladder = NULL; break;
        case LISTING: wl_ladders_free(listing), listing = NULL; break;
        case LISTED: wl_words_free(listed), listed = NULL; break;
        }
        remaining[order % left] = remaining[left - 1];

        if (list) CHECK(strcmp(wl_words_get(list, 0), "aaab") == 0);
        if (dict) CHECK(wl_dict_ladder_length(dict, wl_dict_get(dict, 0), "bbbb") == 4);
        if (ladder) CHECK(strcmp(wl_words_get(ladder, 1), "aaab") == 0);
        if (listed) CHECK(strcmp(wl_words_get(listed, 4), "bbbb") == 0);
        if (listing) {
            CHECK(wl_ladders_next(listing, &next) == 5 &&
                  strcmp(wl_words_get(next, 0), "aaaa") == 0);
            wl_words_free(next);
        }
    }
}

int main(void) {
    for (int order = 0; order < 5 * 4 * 3 * 2; order++) free_in_order(order);
    wl_words_free(NULL);
    wl_dict_free(NULL);
    wl_ladders_free(NULL);
    return checks_finish();
}
