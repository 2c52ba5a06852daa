#include <sodium.h>

/* Until it is initialised, libsodium uses its portable code. */
__attribute__((constructor)) static void choose_fastest_code(void) {
    if (sodium_init() < 0)
        abort();
}

int x25519_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u) {
    return crypto_scalarmult(out, k, u);
}

int x25519_scalarmult_base(uint8_t *out, const uint8_t *k) {
    return crypto_scalarmult_base(out, k);
}
