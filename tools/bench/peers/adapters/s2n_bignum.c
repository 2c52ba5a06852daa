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
