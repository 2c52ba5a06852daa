/* Key agreement and signatures on generated functions: ECDSA, or with -DSM2 the signature of GB/T 32918.
 *
 *   ec public KEY | agree KEY POINT | sign KEY DIGEST | verify POINT DIGEST SIGNATURE
 *
 * Everything is big-endian hexadecimal, and a signature is r and then s. The exit status is 1 for a refusal.
 * This is an example: it does not hash, and a real program keeps its keys off the command line. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

#include "ec/ec.h"
#include "order/order.h"

typedef uint64_t scalar[order_maa_WORDS];
typedef uint64_t element[ec_maa_WORDS];
static const scalar zero;

/* The field functions read and write little-endian bytes. */
static void load(void from_bytes(uint64_t *, const uint8_t *), uint64_t *r, const uint8_t *in) {
    uint8_t reversed[32];
    for (int i = 0; i < 32; i++) reversed[i] = in[31 - i];
    from_bytes(r, reversed);
}

static void store(void to_bytes(uint8_t *, const uint64_t *), uint8_t *out, const uint64_t *a) {
    uint8_t reversed[32];
    to_bytes(reversed, a);
    for (int i = 0; i < 32; i++) out[i] = reversed[31 - i];
}

/* Returns whether the number was from 1 to n - 1. */
static int load_scalar(scalar r, const uint8_t *in) {
    uint8_t again[32], difference = 0;
    load(order_maa_from_bytes, r, in);
    store(order_maa_to_bytes, again, r);
    for (int i = 0; i < 32; i++) difference |= again[i] ^ in[i];
    return !difference & !order_maa_equal(r, zero);
}

static void divide(scalar r, const scalar a, const scalar b) {
    scalar inverse;
    order_maa_inv(inverse, b);
    order_maa_mul(r, a, inverse);
}

static int sign(uint8_t *signature, const uint8_t *key, const uint8_t *digest) {
    uint8_t nonce[32], point[64];
    scalar d, e, k, r, s;
    if (!load_scalar(d, key)) return 0;
    load_scalar(e, digest);
    for (int attempt = 0; attempt < 16; attempt++) {
        if (getrandom(nonce, 32, 0) != 32) return 0;
        if (!load_scalar(k, nonce) || ec_scalarmult_base(point, nonce)) continue;
        load_scalar(r, point);
#ifdef SM2 /* r = e + x and s = (k - r d) / (1 + d) */
        scalar sum;
        order_maa_add(r, r, e);
        order_maa_add(sum, r, k);
        if (order_maa_equal(sum, zero)) continue;
        order_maa_mul(s, r, d);
        order_maa_sub(s, k, s);
        load_scalar(sum, (const uint8_t[32]){[31] = 1});
        order_maa_add(sum, sum, d);
        divide(s, s, sum);
#else /* r = x and s = (e + r d) / k */
        order_maa_mul(s, r, d);
        order_maa_add(s, s, e);
        divide(s, s, k);
#endif
        store(order_maa_to_bytes, signature, r);
        store(order_maa_to_bytes, signature + 32, s);
        if (!order_maa_equal(r, zero) && !order_maa_equal(s, zero)) return 1;
    }
    return 0;
}

/* The x of the sum of two public points, unless that is infinity. */
static int x_of_sum(uint8_t *out, const uint8_t *first, const uint8_t *second) {
    element x1, y1, x2, y2, rise, run;
    load(ec_maa_from_bytes, x1, first), load(ec_maa_from_bytes, y1, first + 32);
    load(ec_maa_from_bytes, x2, second), load(ec_maa_from_bytes, y2, second + 32);
    if (ec_maa_equal(x1, x2)) {
        uint8_t twice[64];
        if (!ec_maa_equal(y1, y2) || ec_scalarmult(twice, (const uint8_t[32]){[31] = 2}, first)) return 0;
        memcpy(out, twice, 32);
        return 1;
    }
    ec_maa_sub(rise, y2, y1);
    ec_maa_sub(run, x2, x1);
    ec_maa_inv(run, run);
    ec_maa_mul(rise, rise, run);
    ec_maa_sqr(rise, rise);
    ec_maa_sub(rise, rise, x1);
    ec_maa_sub(rise, rise, x2);
    store(ec_maa_to_bytes, out, rise);
    return 1;
}

/* Compares r with the x of u G + v Q. The multiplication of Q refuses a bad key, and a v of zero. */
static int verify(const uint8_t *public_key, const uint8_t *digest, const uint8_t *signature) {
    uint8_t bytes[32], first[64], second[64];
    scalar e, r, s, u, v, x;
    if (!load_scalar(r, signature) || !load_scalar(s, signature + 32)) return 0;
    load_scalar(e, digest);
#ifdef SM2
    memcpy(u, s, sizeof u);
    order_maa_add(v, r, s);
    order_maa_sub(r, r, e);
#else
    divide(u, e, s);
    divide(v, r, s);
#endif
    store(order_maa_to_bytes, bytes, v);
    if (ec_scalarmult(second, bytes, public_key)) return 0;
    store(order_maa_to_bytes, bytes, u);
    if (ec_scalarmult_base(first, bytes)) memcpy(bytes, second, 32); /* u is zero */
    else if (!x_of_sum(bytes, first, second)) return 0;
    load_scalar(x, bytes);
    return order_maa_equal(x, r);
}

static const uint8_t *hex(uint8_t *out, const char *text, size_t size) {
    if (strlen(text) != 2 * size || strspn(text, "0123456789abcdefABCDEF") != 2 * size) {
        fprintf(stderr, "expected %zu bytes in hexadecimal\n", size);
        exit(2);
    }
    for (size_t i = 0; i < size; i++) sscanf(text + 2 * i, "%2hhx", &out[i]);
    return out;
}

static int show(int ok, const uint8_t *bytes, size_t size) {
    for (size_t i = 0; ok && i < size; i++) printf("%02x%s", bytes[i], i + 1 < size ? "" : "\n");
    return !ok;
}

int main(int argc, char **argv) {
    uint8_t a[64], b[64], out[64];
    if (argc == 3 && !strcmp(argv[1], "public"))
        return show(!ec_scalarmult_base(out, hex(a, argv[2], 32)), out, 64);
    if (argc == 4 && !strcmp(argv[1], "agree"))
        return show(!ec_scalarmult(out, hex(a, argv[2], 32), hex(b, argv[3], 64)), out, 32);
    if (argc == 4 && !strcmp(argv[1], "sign"))
        return show(sign(out, hex(a, argv[2], 32), hex(b, argv[3], 32)), out, 64);
    if (argc == 5 && !strcmp(argv[1], "verify"))
        return !verify(hex(a, argv[2], 64), hex(b, argv[3], 32), hex(out, argv[4], 64));
    fputs("usage: ec public KEY | agree KEY POINT | sign KEY DIGEST | verify POINT DIGEST SIGNATURE\n", stderr);
    return 2;
}
