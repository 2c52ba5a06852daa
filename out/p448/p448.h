/* Generated and proved by limbsmith 0.1.0 from p448. Licence: MIT-0.
 *
 * p = 2^448 - 2^224 - 1
 *
 * Every function runs in constant time. An output may be the same buffer as an input, but may not otherwise
 * overlap one. Word pointers need 8-byte alignment, and byte pointers none. A byte string is p448_BYTES long;
 * the _x4 functions take four, end to end.
 */

#ifndef LIMBSMITH_p448_H
#define LIMBSMITH_p448_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__) && !defined(LIMBSMITH_VISIBLE)
#pragma GCC visibility push(hidden)
#endif

/* Where this is 0, the .S files are empty. */
#if (defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))) && !defined(__ILP32__)
#define p448_AVAILABLE 1
#else
#define p448_AVAILABLE 0
#endif

#define p448_BYTES 56

/* In p448.c, which is not proved: these call the fastest target that the CPU has.
 * They return 0, or -1 if the result is all zero. */
int p448_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u);
int p448_scalarmult_base(uint8_t *out, const uint8_t *k);
/* The same for any count n of each, end to end, and faster for each. They return -1 if any result is all zero. */
int p448_scalarmult_batch(uint8_t *out, const uint8_t *k, const uint8_t *u, size_t n);
int p448_scalarmult_base_batch(uint8_t *out, const uint8_t *k, size_t n);

/* p448_maa.S needs x86-64.
 * An element is 8 words. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0x1003fffffffffff
 *   limb 1: weight 2^56, at most 0x1003fffffffffff
 *   limb 2: weight 2^112, at most 0x1003fffffffffff
 *   limb 3: weight 2^168, at most 0x1003fffffffffff
 *   limb 4: weight 2^224, at most 0x1003fffffffffff
 *   limb 5: weight 2^280, at most 0x1003fffffffffff
 *   limb 6: weight 2^336, at most 0x1003fffffffffff
 *   limb 7: weight 2^392, at most 0x1003fffffffffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 */
#define p448_maa_WORDS 8
/* r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted. */
void p448_maa_from_bytes(uint64_t *r, const uint8_t *in);
/* out = a, little-endian and below p. */
void p448_maa_to_bytes(uint8_t *out, const uint64_t *a);
/* r = a + b */
void p448_maa_add(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = a - b */
void p448_maa_sub(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = -a */
void p448_maa_neg(uint64_t *r, const uint64_t *a);
/* r = a * b */
void p448_maa_mul(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = a^2 */
void p448_maa_sqr(uint64_t *r, const uint64_t *a);
/* r = a * c */
void p448_maa_mul_small(uint64_t *r, const uint64_t *a, uint32_t c);
/* Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j). */
void p448_maa_cswap(uint64_t *a, uint64_t *b, uint64_t bit);
/* 1 if a = b, else 0. */
int p448_maa_equal(const uint64_t *a, const uint64_t *b);
/* 1 if a is a square, and then r^2 = a. Else 0. */
int p448_maa_sqrt(uint64_t *r, const uint64_t *a);
/* r = 1 / a, or 0 if a is 0. */
void p448_maa_inv(uint64_t *r, const uint64_t *a);
/* out = the function of RFC 7748 on the scalar k and the base point. */
void p448_maa_scalarmult_base(uint8_t *out, const uint8_t *k);
/* out = the function of RFC 7748 on the scalar k and the coordinate u. */
void p448_maa_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u);

/* p448_mxaa.S needs x86-64, BMI2.
 * An element is 7 words. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0xffffffffffffffff
 *   limb 1: weight 2^64, at most 0xffffffffffffffff
 *   limb 2: weight 2^128, at most 0xffffffffffffffff
 *   limb 3: weight 2^192, at most 0xffffffffffffffff
 *   limb 4: weight 2^256, at most 0xffffffffffffffff
 *   limb 5: weight 2^320, at most 0xffffffffffffffff
 *   limb 6: weight 2^384, at most 0xffffffffffffffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 */
#define p448_mxaa_WORDS 7
/* r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted. */
void p448_mxaa_from_bytes(uint64_t *r, const uint8_t *in);
/* out = a, little-endian and below p. */
void p448_mxaa_to_bytes(uint8_t *out, const uint64_t *a);
/* r = a + b */
void p448_mxaa_add(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = a - b */
void p448_mxaa_sub(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = -a */
void p448_mxaa_neg(uint64_t *r, const uint64_t *a);
/* r = a * b */
void p448_mxaa_mul(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = a^2 */
void p448_mxaa_sqr(uint64_t *r, const uint64_t *a);
/* r = a * c */
void p448_mxaa_mul_small(uint64_t *r, const uint64_t *a, uint32_t c);
/* Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j). */
void p448_mxaa_cswap(uint64_t *a, uint64_t *b, uint64_t bit);
/* 1 if a = b, else 0. */
int p448_mxaa_equal(const uint64_t *a, const uint64_t *b);
/* 1 if a is a square, and then r^2 = a. Else 0. */
int p448_mxaa_sqrt(uint64_t *r, const uint64_t *a);
/* r = 1 / a, or 0 if a is 0. */
void p448_mxaa_inv(uint64_t *r, const uint64_t *a);
/* out = the function of RFC 7748 on the scalar k and the base point. */
void p448_mxaa_scalarmult_base(uint8_t *out, const uint8_t *k);
/* out = the function of RFC 7748 on the scalar k and the coordinate u. */
void p448_mxaa_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u);

/* p448_maax.S needs x86-64, BMI2, ADX.
 * An element is 7 words. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0xffffffffffffffff
 *   limb 1: weight 2^64, at most 0xffffffffffffffff
 *   limb 2: weight 2^128, at most 0xffffffffffffffff
 *   limb 3: weight 2^192, at most 0xffffffffffffffff
 *   limb 4: weight 2^256, at most 0xffffffffffffffff
 *   limb 5: weight 2^320, at most 0xffffffffffffffff
 *   limb 6: weight 2^384, at most 0xffffffffffffffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 */
#define p448_maax_WORDS 7
/* r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted. */
void p448_maax_from_bytes(uint64_t *r, const uint8_t *in);
/* out = a, little-endian and below p. */
void p448_maax_to_bytes(uint8_t *out, const uint64_t *a);
/* r = a + b */
void p448_maax_add(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = a - b */
void p448_maax_sub(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = -a */
void p448_maax_neg(uint64_t *r, const uint64_t *a);
/* r = a * b */
void p448_maax_mul(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = a^2 */
void p448_maax_sqr(uint64_t *r, const uint64_t *a);
/* r = a * c */
void p448_maax_mul_small(uint64_t *r, const uint64_t *a, uint32_t c);
/* Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j). */
void p448_maax_cswap(uint64_t *a, uint64_t *b, uint64_t bit);
/* 1 if a = b, else 0. */
int p448_maax_equal(const uint64_t *a, const uint64_t *b);
/* 1 if a is a square, and then r^2 = a. Else 0. */
int p448_maax_sqrt(uint64_t *r, const uint64_t *a);
/* r = 1 / a, or 0 if a is 0. */
void p448_maax_inv(uint64_t *r, const uint64_t *a);
/* out = the function of RFC 7748 on the scalar k and the base point. */
void p448_maax_scalarmult_base(uint8_t *out, const uint8_t *k);
/* out = the function of RFC 7748 on the scalar k and the coordinate u. */
void p448_maax_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u);

/* p448_avx2.S needs x86-64, BMI2, AVX2.
 * An element is 64 words; limb i of lane j is word 4i + j. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0x1003ffff
 *   limb 1: weight 2^28, at most 0x1003ffff
 *   limb 2: weight 2^56, at most 0x1003ffff
 *   limb 3: weight 2^84, at most 0x1003ffff
 *   limb 4: weight 2^112, at most 0x1003ffff
 *   limb 5: weight 2^140, at most 0x1003ffff
 *   limb 6: weight 2^168, at most 0x1003ffff
 *   limb 7: weight 2^196, at most 0x1003ffff
 *   limb 8: weight 2^224, at most 0x1003ffff
 *   limb 9: weight 2^252, at most 0x1003ffff
 *   limb 10: weight 2^280, at most 0x1003ffff
 *   limb 11: weight 2^308, at most 0x1003ffff
 *   limb 12: weight 2^336, at most 0x1003ffff
 *   limb 13: weight 2^364, at most 0x1003ffff
 *   limb 14: weight 2^392, at most 0x1003ffff
 *   limb 15: weight 2^420, at most 0x1003ffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 */
#define p448_avx2_WORDS 64
/* r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted. */
void p448_avx2_from_bytes_x4(uint64_t *r, const uint8_t *in);
/* out = a, little-endian and below p. */
void p448_avx2_to_bytes_x4(uint8_t *out, const uint64_t *a);
/* r = a + b */
void p448_avx2_add_x4(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = a - b */
void p448_avx2_sub_x4(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = -a */
void p448_avx2_neg_x4(uint64_t *r, const uint64_t *a);
/* r = a * b */
void p448_avx2_mul_x4(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = a^2 */
void p448_avx2_sqr_x4(uint64_t *r, const uint64_t *a);
/* r = a * c */
void p448_avx2_mul_small_x4(uint64_t *r, const uint64_t *a, uint32_t c);
/* Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j). */
void p448_avx2_cswap_x4(uint64_t *a, uint64_t *b, uint64_t bit);
/* r = 1 / a, or 0 if a is 0. */
void p448_avx2_inv_x4(uint64_t *r, const uint64_t *a);
/* out = the function of RFC 7748 on the scalar k and the base point. */
void p448_avx2_scalarmult_base(uint8_t *out, const uint8_t *k);
/* out = the function of RFC 7748 on the scalar k and the coordinate u. */
void p448_avx2_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u);
/* In each lane, out = the function of RFC 7748 on that lane's k and the base point. */
void p448_avx2_scalarmult_base_x4(uint8_t *out, const uint8_t *k);
/* In each lane, out = the function of RFC 7748 on that lane's k and u. */
void p448_avx2_scalarmult_x4(uint8_t *out, const uint8_t *k, const uint8_t *u);

/* p448_avx512.S needs x86-64, BMI2, ADX, AVX2, AVX512F.
 * An element is 128 words; limb i of lane j is word 8i + j. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0x1003ffff
 *   limb 1: weight 2^28, at most 0x1003ffff
 *   limb 2: weight 2^56, at most 0x1003ffff
 *   limb 3: weight 2^84, at most 0x1003ffff
 *   limb 4: weight 2^112, at most 0x1003ffff
 *   limb 5: weight 2^140, at most 0x1003ffff
 *   limb 6: weight 2^168, at most 0x1003ffff
 *   limb 7: weight 2^196, at most 0x1003ffff
 *   limb 8: weight 2^224, at most 0x1003ffff
 *   limb 9: weight 2^252, at most 0x1003ffff
 *   limb 10: weight 2^280, at most 0x1003ffff
 *   limb 11: weight 2^308, at most 0x1003ffff
 *   limb 12: weight 2^336, at most 0x1003ffff
 *   limb 13: weight 2^364, at most 0x1003ffff
 *   limb 14: weight 2^392, at most 0x1003ffff
 *   limb 15: weight 2^420, at most 0x1003ffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 */
#define p448_avx512_WORDS 128
/* r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted. */
void p448_avx512_from_bytes_x8(uint64_t *r, const uint8_t *in);
/* out = a, little-endian and below p. */
void p448_avx512_to_bytes_x8(uint8_t *out, const uint64_t *a);
/* r = a + b */
void p448_avx512_add_x8(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = a - b */
void p448_avx512_sub_x8(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = -a */
void p448_avx512_neg_x8(uint64_t *r, const uint64_t *a);
/* r = a * b */
void p448_avx512_mul_x8(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = a^2 */
void p448_avx512_sqr_x8(uint64_t *r, const uint64_t *a);
/* r = a * c */
void p448_avx512_mul_small_x8(uint64_t *r, const uint64_t *a, uint32_t c);
/* Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j). */
void p448_avx512_cswap_x8(uint64_t *a, uint64_t *b, uint64_t bit);
/* r = 1 / a, or 0 if a is 0. */
void p448_avx512_inv_x8(uint64_t *r, const uint64_t *a);
/* out = the function of RFC 7748 on the scalar k and the base point. */
void p448_avx512_scalarmult_base(uint8_t *out, const uint8_t *k);
/* out = the function of RFC 7748 on the scalar k and the coordinate u. */
void p448_avx512_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u);
/* In each lane, out = the function of RFC 7748 on that lane's k and the base point. */
void p448_avx512_scalarmult_base_x8(uint8_t *out, const uint8_t *k);
/* In each lane, out = the function of RFC 7748 on that lane's k and u. */
void p448_avx512_scalarmult_x8(uint8_t *out, const uint8_t *k, const uint8_t *u);

/* p448_ifma.S needs x86-64, BMI2, ADX, AVX2, AVX512F, AVX512VL, AVX512IFMA.
 * An element is 72 words; limb i of lane j is word 8i + j. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0x400ffffffffff
 *   limb 1: weight 2^50, at most 0x400ffffffffff
 *   limb 2: weight 2^100, at most 0x400ffffffffff
 *   limb 3: weight 2^150, at most 0x400ffffffffff
 *   limb 4: weight 2^200, at most 0x400ffffffffff
 *   limb 5: weight 2^250, at most 0x400ffffffffff
 *   limb 6: weight 2^300, at most 0x400ffffffffff
 *   limb 7: weight 2^350, at most 0x400ffffffffff
 *   limb 8: weight 2^400, at most 0x1003fffffffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 */
#define p448_ifma_WORDS 72
/* r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted. */
void p448_ifma_from_bytes_x8(uint64_t *r, const uint8_t *in);
/* out = a, little-endian and below p. */
void p448_ifma_to_bytes_x8(uint8_t *out, const uint64_t *a);
/* r = a + b */
void p448_ifma_add_x8(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = a - b */
void p448_ifma_sub_x8(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = -a */
void p448_ifma_neg_x8(uint64_t *r, const uint64_t *a);
/* r = a * b */
void p448_ifma_mul_x8(uint64_t *r, const uint64_t *a, const uint64_t *b);
/* r = a^2 */
void p448_ifma_sqr_x8(uint64_t *r, const uint64_t *a);
/* r = a * c */
void p448_ifma_mul_small_x8(uint64_t *r, const uint64_t *a, uint32_t c);
/* Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j). */
void p448_ifma_cswap_x8(uint64_t *a, uint64_t *b, uint64_t bit);
/* r = 1 / a, or 0 if a is 0. */
void p448_ifma_inv_x8(uint64_t *r, const uint64_t *a);
/* out = the function of RFC 7748 on the scalar k and the base point. */
void p448_ifma_scalarmult_base(uint8_t *out, const uint8_t *k);
/* out = the function of RFC 7748 on the scalar k and the coordinate u. */
void p448_ifma_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u);
/* In each lane, out = the function of RFC 7748 on that lane's k and the base point. */
void p448_ifma_scalarmult_base_x8(uint8_t *out, const uint8_t *k);
/* In each lane, out = the function of RFC 7748 on that lane's k and u. */
void p448_ifma_scalarmult_x8(uint8_t *out, const uint8_t *k, const uint8_t *u);

#if defined(__GNUC__) && !defined(_WIN32) && !defined(__CYGWIN__) && !defined(LIMBSMITH_VISIBLE)
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
