/* Loads, uses and unloads the library a thousand times. It is not linked against it. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>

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

static void *repeat(void *cycles) {
    for (int left = *(int *)cycles; left > 0; left--) load_use_and_unload();
    return NULL;
}

/* On a thread, because malloc counts a thread's cache of freed blocks as in use until it ends. */
static void run(int cycles) {
    pthread_t thread;
    CHECK(!pthread_create(&thread, NULL, repeat, &cycles) && !pthread_join(thread, NULL));
}

int main(void) {
    long pages;
    size_t heap;
    run(10); /* The loader keeps some tables from its first use. */
    pages = mapped_pages();
    heap = mallinfo2().uordblks;
    run(1000);
    CHECK(mallinfo2().uordblks <= heap);
    CHECK(mapped_pages() <= pages);
    return checks_finish();
}
