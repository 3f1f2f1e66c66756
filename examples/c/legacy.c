/*
 * C89, for a program that already reads its words with fgets from a Latin-1 file with CRLF.
 * Usage: legacy FILE BEGIN END, with BEGIN and END in UTF-8.
 *
 * New code should call wl_words_load with the encoding "latin1", which does steps 1 and 2.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wordladder.h>

#define MOST_WORDS 200000

static char *words[MOST_WORDS];
static size_t count;

static char *utf8_from_latin1(const char *latin1) {
    char *utf8 = malloc(2 * strlen(latin1) + 1), *to = utf8;
    if (!utf8) return NULL;
    for (; *latin1; latin1++) {
        unsigned char byte = (unsigned char)*latin1;
        if (byte >= 0x80) *to++ = (char)(0xC0 | byte >> 6);
        *to++ = (char)(byte >= 0x80 ? 0x80 | (byte & 0x3F) : byte);
    }
    *to = '\0';
    return utf8;
}

/* Returns what went wrong, or NULL. */
static const char *read_words(FILE *file) {
    char line[256];
    while (fgets(line, sizeof line, file)) {
        if (!strchr(line, '\n') && !feof(file)) return "a line is too long";
        if (count == MOST_WORDS) return "too many words";

        /* 1. Trim. The library does not: "cold\r\n" has six letters, and the answer would be 0. */
        line[strcspn(line, "\r\n")] = '\0';

        /* 2. Convert. One Latin-1 byte anywhere in the list would give WL_ERR_ENCODING. */
        words[count] = utf8_from_latin1(line);
        if (!words[count]) return "out of memory";
        count++;
    }
    return ferror(file) ? "cannot read the file" : NULL;
}

int main(int argc, char **argv) {
    const char *fault;
    FILE *file;

    if (argc != 4) {
        fputs("usage: legacy FILE BEGIN END\n", stderr);
        return 2;
    }
    file = fopen(argv[1], "rb");
    if (!file) {
        perror(argv[1]);
        return 2;
    }
    fault = read_words(file);
    fclose(file);

    if (!fault) {
        /* 3. Cast. C will not add this const itself. It is safe, as the library only reads. */
        int result = wl_ladder_length(argv[2], argv[3], (const char **)words, count);

        /* 4. Test the sign. `if (result)` would take an error for a ladder. */
        if (result > 0) printf("%d words\n", result);
        else if (result == 0) puts("no ladder");
        else fault = wl_strerror(result);
    }
    if (fault) fprintf(stderr, "legacy: %s\n", fault);
    while (count) free(words[--count]);
    return fault ? 2 : 0;
}
