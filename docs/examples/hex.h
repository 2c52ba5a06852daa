/* The examples' arguments and results, which are hexadecimal. None of this is in constant time. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct bytes {
    const uint8_t *start;
    size_t size;
};

/* Decodes an argument in its own place. */
static struct bytes any_bytes(const char *what, char *text) {
    const size_t digits = strlen(text);
    if (digits % 2 || strspn(text, "0123456789abcdefABCDEF") != digits) {
        fprintf(stderr, "%s must be hexadecimal, with two digits for each byte\n", what);
        exit(2);
    }
    for (size_t i = 0; i < digits; i += 2) text[i / 2] = (char)strtol((char[]){text[i], text[i + 1], 0}, NULL, 16);
    return (struct bytes){(const uint8_t *)text, digits / 2};
}

static const uint8_t *so_many_bytes(const char *what, char *text, size_t size) {
    const struct bytes given = any_bytes(what, text);
    if (given.size != size) {
        fprintf(stderr, "%s must be %zu bytes long, and is %zu\n", what, size, given.size);
        exit(2);
    }
    return given.start;
}

/* Prints a result, or says why there is none. Returns the exit status. */
static int show(int ok, const uint8_t *result, size_t size, const char *refusal) {
    if (!ok) {
        fprintf(stderr, "%s\n", refusal);
        return 1;
    }
    for (size_t i = 0; i < size; i++) printf("%02x%s", result[i], i + 1 < size ? "" : "\n");
    if (fflush(stdout) || ferror(stdout)) {
        perror("cannot write the result");
        return 2;
    }
    return 0;
}
