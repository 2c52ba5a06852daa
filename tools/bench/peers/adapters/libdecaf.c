#include <decaf/point_448.h>

int x448_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u) { return decaf_x448(out, u, k); }

void x448_scalarmult_base(uint8_t *out, const uint8_t *k) { decaf_x448_derive_public_key(out, k); }
