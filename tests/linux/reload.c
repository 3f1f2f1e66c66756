/* Loads, uses and unloads the library a thousand times. It is not linked against it. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <malloc.h>

#include "../check.h"

#if !__GLIBC_PREREQ(2, 33)
#define mallinfo2 mallinfo
#endif

#define LIBRARY "libwordladder.so.0"
#define FIND(name) (__extension__(__typeof__(&name)) dlsym(library, #name))

static void load_use_and_unload(void) {
    void *library = dlopen(LIBRARY, RTLD_NOW);
    wl_words *list, *puzzle;
    wl_dict *dict;
    if (!library) exit(puts(dlerror()));

    FIND(wl_words_parse)("hit hot dot dog cog é", 22, NULL, &list, NULL);
    CHECK_EQUAL(FIND(wl_words_load)("no such file", NULL, &puzzle, NULL), WL_ERR_IO);
    CHECK_EQUAL(FIND(wl_ladder_length)("hit", "cog", FIND(wl_words_array)(list), 6), 5);
    FIND(wl_dict_new)(FIND(wl_words_array)(list), 6, NULL, &dict, NULL);
    CHECK_EQUAL(FIND(wl_dict_puzzle)(dict, NULL, &puzzle), 5);
    FIND(wl_words_free)(puzzle);
    FIND(wl_words_free)(list);
    FIND(wl_dict_free)(dict);
    CHECK(dlclose(library) == 0 && !dlopen(LIBRARY, RTLD_NOW | RTLD_NOLOAD));
}

static long mapped_pages(void) {
    FILE *file = fopen("/proc/self/statm", "r");
    long pages = 0;
    if (!file || fscanf(file, "%ld", &pages) != 1) abort();
    fclose(file);
    return pages;
}

int main(void) {
    long pages = 0;
    size_t heap = 0;
    /* The first hundred fill the caches of malloc and the loader. */
    for (int cycle = -100; cycle < 1000; cycle++) {
        if (cycle == 0) pages = mapped_pages(), heap = mallinfo2().uordblks;
        load_use_and_unload();
    }
    /* The smallest block, lost once a cycle, would be 32,000 bytes. */
    CHECK(mallinfo2().uordblks < heap + 4096);
    CHECK(mapped_pages() <= pages);
    return checks_finish();
}
