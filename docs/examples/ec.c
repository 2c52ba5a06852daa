/* ECDH and ECDSA, or with -DSM2 the signature of GB/T 32918, on a Weierstrass curve generated with `--name ec`.
 * docs/signatures.md says how to build and run it. A real program keeps its keys off the command line. */
#define _DEFAULT_SOURCE /* for explicit_bzero */
#include <string.h>
#include <sys/random.h>

#include "ec/ec.h"
#include "ec/ec_scalar.h"
#include "hex.h"

#if !defined(ec_COMPRESSED_BYTES) || ec_scalar_BYTES != ec_SCALAR_BYTES
#error "this needs a Weierstrass curve whose order n has as many bytes as p"
#endif

/* Each function that returns an int gives 1 for success. Numbers are big-endian, and a signature is r and then s. */
enum { SIZE = ec_SCALAR_BYTES };
typedef uint64_t scalar[ec_scalar_WORDS];

/* Succeeds for a number from 1 to n - 1. */
static int decode_nonzero(scalar r, const uint8_t *in) {
    const int is_below_n = ec_scalar_decode_be(r, in);
    return is_below_n & !ec_scalar_is_zero(r);
}

static void set_one(scalar r) {
    ec_scalar_from_bytes(r, (const uint8_t[SIZE]){1});
}

/* The digest's leftmost bits, as many as n has, modulo n. */
static void load_digest(scalar e, struct bytes digest) {
    const size_t kept = digest.size < SIZE ? digest.size : SIZE;
    uint8_t number[SIZE] = {0}, largest[SIZE];
    set_one(e);
    ec_scalar_neg(e, e);
    ec_scalar_to_bytes_be(largest, e); /* n - 1, which has as many bits as n */
    memcpy(number + SIZE - kept, digest.start, kept);
    for (unsigned top = largest[0]; kept == SIZE && top < 0x80; top *= 2)
        for (size_t i = SIZE; i--;) number[i] = (uint8_t)(number[i] >> 1 | (i ? number[i - 1] << 7 : 0));
    ec_scalar_from_bytes_be(e, number);
}

/* All that would give the key away, in one place to wipe. */
struct secrets {
    uint8_t random[2 * SIZE], nonce[SIZE];
    scalar d, k, numerator, denominator;
};

/* Draws a nonce k. It fails if that k does not suit, which is all but impossible. */
static int try_to_sign(uint8_t *signature, struct secrets *our, const scalar e) {
    uint8_t point[ec_POINT_BYTES];
    scalar r, s;
    /* Twice as many bytes as n has, since even a slight bias in k would leak the key. */
    if (getrandom(our->random, sizeof our->random, 0) != (ssize_t)sizeof our->random) return 0;
    ec_scalar_from_wide_bytes(our->k, our->random);
    ec_scalar_to_bytes_be(our->nonce, our->k);
    if (ec_scalarmult_base(point, our->nonce)) return 0;
    ec_scalar_from_bytes_be(r, point);
#ifdef SM2 /* r = e + x and s = (k - r d) / (1 + d) */
    ec_scalar_add(r, r, e);
    ec_scalar_add(our->numerator, r, our->k);
    if (ec_scalar_is_zero(our->numerator)) return 0;
    ec_scalar_mul(our->numerator, r, our->d);
    ec_scalar_sub(our->numerator, our->k, our->numerator);
    set_one(our->denominator);
    ec_scalar_add(our->denominator, our->denominator, our->d);
    ec_scalar_inv(our->denominator, our->denominator);
#else /* r = x and s = (e + r d) / k */
    ec_scalar_mul(our->numerator, r, our->d);
    ec_scalar_add(our->numerator, our->numerator, e);
    ec_scalar_inv(our->denominator, our->k);
#endif
    ec_scalar_mul(s, our->numerator, our->denominator);
    if (ec_scalar_is_zero(r) || ec_scalar_is_zero(s)) return 0;
    ec_scalar_to_bytes_be(signature, r);
    ec_scalar_to_bytes_be(signature + SIZE, s);
    return 1;
}

static int sign(uint8_t *signature, const uint8_t *key, struct bytes digest) {
    struct secrets our;
    scalar e;
    int ok = 0;
    load_digest(e, digest);
    if (decode_nonzero(our.d, key))
        for (int attempt = 0; attempt < 16 && !ok; attempt++) ok = try_to_sign(signature, &our, e);
    explicit_bzero(&our, sizeof our);
    return ok;
}

/* Compares r with the x of u G + v Q. The multiplication refuses a Q that is off the curve, and infinity. */
static int verify(const uint8_t *public_key, struct bytes digest, const uint8_t *signature) {
    uint8_t u_bytes[SIZE], v_bytes[SIZE], point[ec_POINT_BYTES];
    scalar e, r, s, u, v, x;
    if (!decode_nonzero(r, signature) || !decode_nonzero(s, signature + SIZE)) return 0;
    load_digest(e, digest);
#ifdef SM2 /* u = s and v = r + s, and x should be r - e */
    memcpy(u, s, sizeof u);
    ec_scalar_add(v, r, s);
    if (ec_scalar_is_zero(v)) return 0;
    ec_scalar_sub(r, r, e);
#else /* u = e / s and v = r / s */
    ec_scalar_inv(s, s);
    ec_scalar_mul(u, e, s);
    ec_scalar_mul(v, r, s);
#endif
    ec_scalar_to_bytes_be(u_bytes, u);
    ec_scalar_to_bytes_be(v_bytes, v);
    if (ec_scalarmult_double(point, v_bytes, public_key, u_bytes)) return 0;
    ec_scalar_from_bytes_be(x, point);
    return ec_scalar_equal(x, r);
}

/* Takes x and y, or either form of SEC 1. Whoever multiplies the point finds out if it is on the curve. */
static int load_point(uint8_t *point, struct bytes given) {
    if (given.size == ec_COMPRESSED_BYTES) return !ec_decompress(point, given.start);
    if (given.size == ec_POINT_BYTES + 1 && given.start[0] == 4) given.start++, given.size--;
    if (given.size != ec_POINT_BYTES) return 0;
    memcpy(point, given.start, ec_POINT_BYTES);
    return 1;
}

static struct bytes digest_in(char *text) {
    const struct bytes digest = any_bytes("DIGEST", text);
    if (digest.size < 20) { /* an empty one would be 0, for which anyone can make a signature */
        fputs("DIGEST must be a hash of at least 20 bytes\n", stderr);
        exit(2);
    }
    return digest;
}

int main(int argc, char **argv) {
    uint8_t point[ec_POINT_BYTES], out[2 * SIZE];
    if (argc == 3 && !strcmp(argv[1], "public")) {
        const int ok = !ec_scalarmult_base(out, so_many_bytes("KEY", argv[2], SIZE));
        return show(ok, out, ec_POINT_BYTES, "the key is 0 modulo n");
    }
    if (argc == 4 && !strcmp(argv[1], "agree")) {
        const uint8_t *key = so_many_bytes("KEY", argv[2], SIZE);
        const int ok = load_point(point, any_bytes("POINT", argv[3])) && !ec_scalarmult(out, key, point);
        return show(ok, out, SIZE, "the point is not on the curve, or the key is 0 modulo n");
    }
    if (argc == 4 && !strcmp(argv[1], "sign")) {
        const int ok = sign(out, so_many_bytes("KEY", argv[2], SIZE), digest_in(argv[3]));
        return show(ok, out, 2 * SIZE, "the key is out of range, or the system gives no random bytes");
    }
    if (argc == 5 && !strcmp(argv[1], "verify")) {
        const struct bytes digest = digest_in(argv[3]);
        const uint8_t *signature = so_many_bytes("SIGNATURE", argv[4], 2 * SIZE);
        const int ok = load_point(point, any_bytes("POINT", argv[2])) && verify(point, digest, signature);
        return show(ok, NULL, 0, "the signature is not valid for this point and digest");
    }
    fputs("usage: ec public KEY | agree KEY POINT | sign KEY DIGEST | verify POINT DIGEST SIGNATURE\n", stderr);
    return 2;
}
