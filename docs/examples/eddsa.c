/* Ed25519 of RFC 8032, or with -DED448 its Ed448 with an empty context. Only the hash comes from OpenSSL.
 * docs/signatures.md says how to build and run it. A real program keeps its keys off the command line. */
#define _DEFAULT_SOURCE /* for explicit_bzero */
#include <openssl/evp.h>
#include <string.h>

#include "hex.h"

#ifdef ED448
#include "edwards448/edwards448.h"
#include "edwards448/edwards448_scalar.h"
#define CURVE(name) edwards448_##name
#define HASH EVP_shake256()
#define FINISH_HASH(state, out) EVP_DigestFinalXOF(state, out, 2 * SIZE)
enum { COFACTOR = 4, TOP_BIT = 447 };
static const struct bytes domain = {(const uint8_t *)"SigEd448\0\0", 10};
#else
#include "edwards25519/edwards25519.h"
#include "edwards25519/edwards25519_scalar.h"
#define CURVE(name) edwards25519_##name
#define HASH EVP_sha512()
#define FINISH_HASH(state, out) EVP_DigestFinal_ex(state, out, NULL)
enum { COFACTOR = 8, TOP_BIT = 254 };
static const struct bytes domain = {(const uint8_t *)"", 0};
#endif

/* Each function that returns an int gives 1 for success. A key, a point and a multiplier are SIZE bytes each, and a
 * signature is the point R and then S. The order L has a byte fewer than that on Ed448. */
enum { SIZE = CURVE(POINT_BYTES), ORDER_SIZE = CURVE(scalar_BYTES) };
typedef uint64_t scalar[CURVE(scalar_WORDS)];

/* Of the parts, end to end, in 2 * SIZE bytes. */
static int hash(uint8_t *out, const struct bytes *parts, size_t count) {
    EVP_MD_CTX *state = EVP_MD_CTX_new();
    int ok = state && EVP_DigestInit_ex(state, HASH, NULL);
    for (size_t i = 0; i < count; i++) ok = ok && EVP_DigestUpdate(state, parts[i].start, parts[i].size);
    ok = ok && FINISH_HASH(state, out);
    EVP_MD_CTX_free(state);
    return ok;
}

/* A little-endian number modulo L. Ed448's hash is too long for one call, so it is taken in pieces from the top. */
static void reduce(scalar r, const uint8_t *in, size_t size) {
    uint8_t wide[2 * ORDER_SIZE] = {0};
    while (size) {
        const size_t piece = (size - 1) % ORDER_SIZE + 1;
        size -= piece;
        memcpy(wide, in + size, piece);
        CURVE(scalar_from_wide_bytes)(r, wide);
        CURVE(scalar_to_bytes)(wide + ORDER_SIZE, r);
    }
    explicit_bzero(wide, sizeof wide);
}

static void encode(uint8_t *out, const scalar a) {
    memset(out, 0, SIZE);
    CURVE(scalar_to_bytes)(out, a);
}

/* The hash of R, the public key and the message, modulo L. */
static int challenge(scalar k, const uint8_t *commitment, const uint8_t *public_key, struct bytes message) {
    uint8_t digest[2 * SIZE];
    if (!hash(digest, (struct bytes[]){domain, {commitment, SIZE}, {public_key, SIZE}, message}, 4)) return 0;
    reduce(k, digest, sizeof digest);
    return 1;
}

/* All that would give the key away, in one place to wipe. */
struct secrets {
    uint8_t expanded[2 * SIZE]; /* the secret multiplier, and then the prefix from which nonces are made */
    uint8_t digest[2 * SIZE], nonce[SIZE];
    scalar s, r;
};

static int expand(uint8_t *public_key, struct secrets *our, const uint8_t *key) {
    if (!hash(our->expanded, &(struct bytes){key, SIZE}, 1)) return 0;
    our->expanded[0] &= (uint8_t)-COFACTOR;
    our->expanded[SIZE - 1] &= (uint8_t)((1 << (TOP_BIT + 1) % 8) - 1);
    our->expanded[TOP_BIT / 8] |= 1 << TOP_BIT % 8;
    return !CURVE(scalarmult_base)(public_key, our->expanded);
}

static int public_key_of(uint8_t *public_key, const uint8_t *key) {
    struct secrets our;
    const int ok = expand(public_key, &our, key);
    explicit_bzero(&our, sizeof our);
    return ok;
}

/* R = r B and S = r + k s. The public key is made afresh, since signing with a wrong one would leak s. */
static int sign_with(uint8_t *signature, struct secrets *our, const uint8_t *key, struct bytes message) {
    uint8_t public_key[SIZE];
    scalar k;
    if (!expand(public_key, our, key)) return 0;
    if (!hash(our->digest, (struct bytes[]){domain, {our->expanded + SIZE, SIZE}, message}, 3)) return 0;
    reduce(our->r, our->digest, sizeof our->digest);
    encode(our->nonce, our->r);
    if (CURVE(scalarmult_base)(signature, our->nonce) || !challenge(k, signature, public_key, message)) return 0;
    reduce(our->s, our->expanded, SIZE);
    CURVE(scalar_mul)(our->s, our->s, k);
    CURVE(scalar_add)(our->s, our->s, our->r);
    encode(signature + SIZE, our->s);
    return 1;
}

/* The message may not overlap the signature, nor change during the call: it is hashed twice. */
static int sign(uint8_t *signature, const uint8_t *key, struct bytes message) {
    struct secrets our;
    const int ok = sign_with(signature, &our, key, message);
    explicit_bzero(&our, sizeof our);
    return ok;
}

/* Refuses what is not a point's one encoding, and a point of small order, for which anyone can sign. */
static int is_public_key(const uint8_t *point) {
    static const uint8_t cofactor[SIZE] = {COFACTOR}, neutral[SIZE] = {1};
    uint8_t multiple[SIZE];
    return !CURVE(scalarmult)(multiple, cofactor, point) && memcmp(multiple, neutral, SIZE) != 0;
}

/* Compares R with S B + k (-A), as bytes, so R too has only one encoding. */
static int verify(const uint8_t *public_key, struct bytes message, const uint8_t *signature) {
    const uint8_t *s_bytes = signature + SIZE;
    uint8_t k_bytes[SIZE], negative[SIZE], point[SIZE];
    scalar k, s;
    if (!is_public_key(public_key)) return 0;
    /* S must be below L, or else S + L would be a second signature. */
    if (!CURVE(scalar_decode)(s, s_bytes) || (SIZE > ORDER_SIZE && s_bytes[SIZE - 1])) return 0;
    if (!challenge(k, signature, public_key, message)) return 0;
    encode(k_bytes, k);
    /* A is negated and not k, since its order need not be L. The top bit is the sign of x, which is not 0 here. */
    memcpy(negative, public_key, SIZE);
    negative[SIZE - 1] ^= 0x80;
    return !CURVE(scalarmult_double)(point, k_bytes, negative, s_bytes) && !memcmp(point, signature, SIZE);
}

int main(int argc, char **argv) {
    uint8_t out[2 * SIZE];
    const char *failure = "the hash failed, or this CPU can run none of the targets";
    if (argc == 3 && !strcmp(argv[1], "public"))
        return show(public_key_of(out, so_many_bytes("KEY", argv[2], SIZE)), out, SIZE, failure);
    if (argc == 4 && !strcmp(argv[1], "sign")) {
        const int ok = sign(out, so_many_bytes("KEY", argv[2], SIZE), any_bytes("MESSAGE", argv[3]));
        return show(ok, out, 2 * SIZE, failure);
    }
    if (argc == 5 && !strcmp(argv[1], "verify")) {
        const uint8_t *point = so_many_bytes("POINT", argv[2], SIZE);
        const int ok = verify(point, any_bytes("MESSAGE", argv[3]), so_many_bytes("SIGNATURE", argv[4], 2 * SIZE));
        return show(ok, NULL, 0, "the signature is not valid for this point and message");
    }
    fputs("usage: eddsa public KEY | sign KEY MESSAGE | verify POINT MESSAGE SIGNATURE\n", stderr);
    return 2;
}
