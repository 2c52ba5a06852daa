#include <stdint.h>

void curve25519_x25519_byte(uint8_t *out, const uint8_t *k, const uint8_t *u);
void curve25519_x25519base_byte(uint8_t *out, const uint8_t *k);

void x25519_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u) {
    curve25519_x25519_byte(out, k, u);
}

void x25519_scalarmult_base(uint8_t *out, const uint8_t *k) {
    curve25519_x25519base_byte(out, k);
}
