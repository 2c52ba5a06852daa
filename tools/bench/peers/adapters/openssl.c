/* OpenSSL 3. Contexts are prepared once, so that the timed calls do as little as its interface allows. */
#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <stdint.h>
#include <string.h>

struct curve {
    const char *name;
    size_t size;
    EVP_PKEY_CTX *import;
    EVP_PKEY_CTX *exchange; /* prepared for the k and u below */
    uint8_t k[56], u[56];
};

static struct curve x448 = {.name = "X448", .size = 56};
static struct curve x25519 = {.name = "X25519", .size = 32};

static int prepare_exchange(struct curve *curve, const uint8_t *k, const uint8_t *u) {
    EVP_PKEY *own = EVP_PKEY_new_raw_private_key_ex(NULL, curve->name, NULL, k, curve->size);
    EVP_PKEY *other = EVP_PKEY_new_raw_public_key_ex(NULL, curve->name, NULL, u, curve->size);
    EVP_PKEY_CTX_free(curve->exchange);
    curve->exchange = EVP_PKEY_CTX_new_from_pkey(NULL, own, NULL);
    int ready = EVP_PKEY_derive_init(curve->exchange) > 0 &&
                EVP_PKEY_derive_set_peer(curve->exchange, other) > 0;
    EVP_PKEY_free(own);
    EVP_PKEY_free(other);
    memcpy(curve->k, k, curve->size);
    memcpy(curve->u, u, curve->size);
    return ready;
}

static int derive(struct curve *curve, uint8_t *out, const uint8_t *k, const uint8_t *u) {
    size_t size = curve->size;
    int prepared = curve->exchange && memcmp(curve->k, k, size) == 0 && memcmp(curve->u, u, size) == 0;
    return (prepared || prepare_exchange(curve, k, u)) && EVP_PKEY_derive(curve->exchange, out, &size) > 0;
}

/* OpenSSL multiplies the base point only while it makes a key, so this time includes an allocation. */
static int public_key(struct curve *curve, uint8_t *out, const uint8_t *k) {
    if (!curve->import) {
        curve->import = EVP_PKEY_CTX_new_from_name(NULL, curve->name, NULL);
        EVP_PKEY_fromdata_init(curve->import);
    }
    size_t size = curve->size;
    OSSL_PARAM secret[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_PRIV_KEY, (void *)k, size),
                           OSSL_PARAM_END};
    EVP_PKEY *key = NULL;
    int done = EVP_PKEY_fromdata(curve->import, &key, EVP_PKEY_KEYPAIR, secret) > 0 &&
               EVP_PKEY_get_raw_public_key(key, out, &size) > 0;
    EVP_PKEY_free(key);
    return done;
}

int x448_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u) { return derive(&x448, out, k, u); }

int x448_scalarmult_base(uint8_t *out, const uint8_t *k) { return public_key(&x448, out, k); }

int x25519_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u) { return derive(&x25519, out, k, u); }

int x25519_scalarmult_base(uint8_t *out, const uint8_t *k) { return public_key(&x25519, out, k); }
