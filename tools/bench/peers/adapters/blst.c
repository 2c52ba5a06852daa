/* Gives blst's functions their modulus, as its own public ones do. */
#include <stdint.h>

typedef uint64_t word;

static const word PRIME[6] = {0xb9feffffffffaaab, 0x1eabfffeb153ffff, 0x6730d2a0f6b0f624,
                              0x64774b84f38512bf, 0x4b1ba7b6434bacd7, 0x1a0111ea397fe69a};
static const word INVERSE = 0x89f3fffcfffcfffd; /* -1 / p modulo 2^64 */

#define HIDDEN __attribute__((visibility("hidden")))
HIDDEN void mulx_mont_384(word *, const word *, const word *, const word *, word);
HIDDEN void mulx_mont_384x(word *, const word *, const word *, const word *, word);
HIDDEN void sqrx_mont_384(word *, const word *, const word *, word);
HIDDEN void sqrx_mont_384x(word *, const word *, const word *, word);

void bls12_381_mul(word *r, const word *a, const word *b) { mulx_mont_384(r, a, b, PRIME, INVERSE); }
void bls12_381_sqr(word *r, const word *a) { sqrx_mont_384(r, a, PRIME, INVERSE); }
void bls12_381_fp2_mul(word *r, const word *a, const word *b) { mulx_mont_384x(r, a, b, PRIME, INVERSE); }
void bls12_381_fp2_sqr(word *r, const word *a) { sqrx_mont_384x(r, a, PRIME, INVERSE); }
