/* The constant-time multiplications: that of ECDH, without its hash, and that of key generation. */
#include <secp256k1.h>
#include <secp256k1_ecdh.h>
#include <stdint.h>
#include <string.h>

static secp256k1_context *context;

__attribute__((constructor)) static void create_context(void) {
    context = secp256k1_context_create(SECP256K1_CONTEXT_NONE);
}

static int both_coordinates(unsigned char *out, const unsigned char *x, const unsigned char *y, void *unused) {
    (void)unused;
    memcpy(out, x, 32);
    memcpy(out + 32, y, 32);
    return 1;
}

int secp256k1_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *point) {
    uint8_t tagged[65] = {4};
    secp256k1_pubkey key;
    memcpy(tagged + 1, point, 64);
    return secp256k1_ec_pubkey_parse(context, &key, tagged, sizeof tagged) &&
           secp256k1_ecdh(context, out, &key, k, both_coordinates, NULL);
}

int secp256k1_scalarmult_base(uint8_t *out, const uint8_t *k) {
    uint8_t tagged[65];
    size_t size = sizeof tagged;
    secp256k1_pubkey key;
    int done = secp256k1_ec_pubkey_create(context, &key, k) &&
               secp256k1_ec_pubkey_serialize(context, tagged, &size, &key, SECP256K1_EC_UNCOMPRESSED);
    memcpy(out, tagged + 1, 64);
    return done;
}
