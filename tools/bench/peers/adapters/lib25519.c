#include <stdint.h>
#include <string.h>

#pragma GCC visibility push(default)

#if BATCH_LANES

#define PASTE(name, lanes) name##lanes
#define WITH_LANES(name, lanes) PASTE(name, lanes)

void WITH_LANES(x25519_scalarmult_x, BATCH_LANES)(uint8_t *out, const uint8_t *k, const uint8_t *u) {
    crypto_nPbatch(out, k, u, BATCH_LANES);
}

int crypto_verify_32(const unsigned char *a, const unsigned char *b) { return -(memcmp(a, b, 32) != 0); }

#else

void x25519_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u) { crypto_nP(out, k, u); }

/* The fixed-base routine does not clamp, and reads bit 255 as a request for the Montgomery form. */
void x25519_scalarmult_base(uint8_t *out, const uint8_t *k) {
    uint8_t request[32];
    memcpy(request, k, sizeof request);
    request[0] &= 0xf8;
    request[31] |= 0x40 | 0x80;
    crypto_nG(out, request);
}

#endif
