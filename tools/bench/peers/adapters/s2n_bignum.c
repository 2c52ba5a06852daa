#include <stdint.h>

void curve25519_x25519_byte(uint8_t *out, const uint8_t *k, const uint8_t *u);
void curve25519_x25519base_byte(uint8_t *out, const uint8_t *k);

void x25519_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u) {
    curve25519_x25519_byte(out, k, u);
}

void x25519_scalarmult_base(uint8_t *out, const uint8_t *k) {
    curve25519_x25519base_byte(out, k);
}

/* SM2 and P-256, from big-endian bytes to bytes. Unlike ours, these do not check the point. */

void sm2_montjscalarmul(uint64_t *result, const uint64_t *k, const uint64_t *point);
void bignum_tomont_sm2(uint64_t *r, const uint64_t *a);
void bignum_demont_sm2(uint64_t *r, const uint64_t *a);
void bignum_montinv_sm2(uint64_t *r, const uint64_t *a);
void bignum_montmul_sm2(uint64_t *r, const uint64_t *a, const uint64_t *b);
void p256_scalarmul(uint64_t *result, const uint64_t *k, const uint64_t *point);
void p256_scalarmulbase(uint64_t *result, const uint64_t *k, uint64_t width, const uint64_t *table);
void bignum_tomont_p256(uint64_t *r, const uint64_t *a);

/* Reverses each of `count` numbers of 32 bytes. */
static void reverse(void *to, const void *from, int count) {
    for (int i = 0; i < 4 * count; i++) {
        uint64_t word;
        __builtin_memcpy(&word, (const char *)from + 8 * (i ^ 3), 8);
        word = __builtin_bswap64(word);
        __builtin_memcpy((char *)to + 8 * i, &word, 8);
    }
}

static void sm2_multiply(uint8_t *out, const uint8_t *k, const uint64_t *affine) {
    uint64_t scalar[4], point[12] = {[8] = 1}, r[12], inverse[4], power[4];
    reverse(scalar, k, 1);
    for (int i = 0; i < 12; i += 4)
        bignum_tomont_sm2(point + i, i < 8 ? affine + i : point + i);
    sm2_montjscalarmul(r, scalar, point);
    bignum_montinv_sm2(inverse, r + 8);
    bignum_demont_sm2(power, inverse);
    for (int i = 0; i < 8; i += 4) {
        bignum_montmul_sm2(power, power, inverse);
        bignum_montmul_sm2(r + i, r + i, power);
    }
    reverse(out, r, 2);
}

void sm2_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *point) {
    uint64_t affine[8];
    reverse(affine, point, 2);
    sm2_multiply(out, k, affine);
}

/* The library has no fixed-base function for SM2, so this is its variable-base one. */
void sm2_scalarmult_base(uint8_t *out, const uint8_t *k) {
    static const uint64_t base[8] = {0x715a4589334c74c7, 0x8fe30bbff2660be1, 0x5f9904466a39c994, 0x32c4ae2c1f198119,
                                     0x02df32e52139f0a0, 0xd0a9877cc62a4740, 0x59bdcee36b692153, 0xbc3736a2f4f6779c};
    sm2_multiply(out, k, base);
}

void p256_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *point) {
    uint64_t scalar[4], affine[8], r[8];
    reverse(scalar, k, 1);
    reverse(affine, point, 2);
    p256_scalarmul(r, scalar, affine);
    reverse(out, r, 2);
}

/* The library takes a table from its caller. This one has the size of ours. */
enum { WIDTH = 6, ROWS = 256 / WIDTH + 1, ENTRIES = 1 << (WIDTH - 1) };
static uint64_t p256_table[ROWS][ENTRIES][8];

static void fill_p256_table(void) {
    uint64_t unit[8] = {0xf4a13945d898c296, 0x77037d812deb33a0, 0xf8bce6e563a440f2, 0x6b17d1f2e12c4247,
                        0xcbb6406837bf51f5, 0x2bce33576b315ece, 0x8ee7eb4a7c0f9e16, 0x4fe342e2fe1a7f9b};
    for (int row = 0; row < ROWS; row++) {
        for (int i = 0; i < ENTRIES; i++) {
            uint64_t *entry = p256_table[row][i];
            p256_scalarmul(entry, (uint64_t[4]){i + 1}, unit);
            bignum_tomont_p256(entry, entry);
            bignum_tomont_p256(entry + 4, entry + 4);
        }
        p256_scalarmul(unit, (uint64_t[4]){1 << WIDTH}, unit);
    }
}

void p256_scalarmult_base(uint8_t *out, const uint8_t *k) {
    uint64_t scalar[4], r[8];
    if (!p256_table[0][0][0])
        fill_p256_table();
    reverse(scalar, k, 1);
    p256_scalarmulbase(r, scalar, WIDTH, p256_table[0][0]);
    reverse(out, r, 2);
}

/* P-384 and P-521, likewise. The library leaves a point in Jacobian coordinates, so the division is added here. */

void p384_montjscalarmul(uint64_t *result, const uint64_t *k, const uint64_t *point);
void bignum_tomont_p384(uint64_t *r, const uint64_t *a);
void bignum_demont_p384(uint64_t *r, const uint64_t *a);
void bignum_montinv_p384(uint64_t *r, const uint64_t *a);
void bignum_montmul_p384(uint64_t *r, const uint64_t *a, const uint64_t *b);
void p521_jscalarmul(uint64_t *result, const uint64_t *k, const uint64_t *point);
void bignum_inv_p521(uint64_t *r, const uint64_t *a);
void bignum_mul_p521(uint64_t *r, const uint64_t *a, const uint64_t *b);

static void reverse_bytes(void *to, const void *from, int size) {
    for (int i = 0; i < size; i++)
        ((uint8_t *)to)[i] = ((const uint8_t *)from)[size - 1 - i];
}

void p384_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *affine) {
    uint64_t scalar[6], point[3][6] = {[2] = {1}}, r[3][6], inverse[6], power[6];
    reverse_bytes(scalar, k, 48);
    for (int i = 0; i < 3; i++) {
        if (i < 2)
            reverse_bytes(point[i], affine + 48 * i, 48);
        bignum_tomont_p384(point[i], point[i]);
    }
    p384_montjscalarmul(r[0], scalar, point[0]);
    bignum_montinv_p384(inverse, r[2]);
    bignum_demont_p384(power, inverse);
    for (int i = 0; i < 2; i++) {
        bignum_montmul_p384(power, power, inverse);
        bignum_montmul_p384(r[i], r[i], power);
        reverse_bytes(out + 48 * i, r[i], 48);
    }
}

void secp521r1_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *affine) {
    uint64_t scalar[9] = {0}, point[3][9] = {[2] = {1}}, r[3][9], inverse[9], power[9];
    reverse_bytes(scalar, k, 66);
    for (int i = 0; i < 2; i++)
        reverse_bytes(point[i], affine + 66 * i, 66);
    p521_jscalarmul(r[0], scalar, point[0]);
    bignum_inv_p521(inverse, r[2]);
    for (int i = 0; i < 2; i++) {
        bignum_mul_p521(power, i ? power : inverse, inverse);
        bignum_mul_p521(r[i], r[i], power);
        reverse_bytes(out + 66 * i, r[i], 66);
    }
}

/* edwards25519, with the point decoded and the result encoded, as ours are. */

uint64_t edwards25519_decode(uint64_t *point, const uint8_t *in);
void edwards25519_encode(uint8_t *out, const uint64_t *point);
void edwards25519_scalarmulbase(uint64_t *result, const void *k);
void edwards25519_scalarmuldouble(uint64_t *result, const void *k, const uint64_t *point, const void *j);

void edwards25519_scalarmult_base(uint8_t *out, const uint8_t *k) {
    uint64_t r[8];
    edwards25519_scalarmulbase(r, k);
    edwards25519_encode(out, r);
}

void edwards25519_scalarmult_double(uint8_t *out, const uint8_t *k, const uint8_t *in, const uint8_t *j) {
    uint64_t point[8], r[8];
    edwards25519_decode(point, in);
    edwards25519_scalarmuldouble(r, k, point, j);
    edwards25519_encode(out, r);
}
