/* Replaces malloc with glibc's own, plus a count and a trap. Include it once in a program. */

#include <errno.h>
#include <malloc.h>

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);
void *__libc_memalign(size_t, size_t), __libc_free(void *);

static long live_bytes, peak_bytes;
/* Counts down over allocations. The one that reaches 0 fails. */
static long until_failure;

static int fails(void) { return --until_failure == 0; }

static void *counted(void *block) {
    live_bytes += (long)malloc_usable_size(block);
    if (live_bytes > peak_bytes) peak_bytes = live_bytes;
    return block;
}

void *malloc(size_t size) { return fails() ? NULL : counted(__libc_malloc(size)); }

void *calloc(size_t count, size_t size) {
    return fails() ? NULL : counted(__libc_calloc(count, size));
}

void *realloc(void *block, size_t size) {
    if (fails()) return NULL;
    live_bytes -= (long)malloc_usable_size(block);
    return counted(__libc_realloc(block, size));
}

int posix_memalign(void **block, size_t alignment, size_t size) {
    return fails() || !(*block = counted(__libc_memalign(alignment, size))) ? ENOMEM : 0;
}

void free(void *block) {
    live_bytes -= (long)malloc_usable_size(block);
    __libc_free(block);
}
