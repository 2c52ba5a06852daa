/* Reads lines of hex, each a key and an EdDSA signature of "m". Prints 1 for each that the library accepts, else 0. */

#include <stdio.h>

static const unsigned char message[1] = {'m'};

#ifdef WITH_LIBSODIUM
#include <sodium.h>

static int accepts(const unsigned char *key, size_t size)
{
    return sodium_init() >= 0 && crypto_sign_verify_detached(key + size, message, sizeof message, key) == 0;
}
#else
#include <openssl/evp.h>

static int accepts(const unsigned char *key, size_t size)
{
    EVP_PKEY *signer = EVP_PKEY_new_raw_public_key(size == 32 ? EVP_PKEY_ED25519 : EVP_PKEY_ED448, NULL, key, size);
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    const int verdict = signer && EVP_DigestVerifyInit(context, NULL, NULL, NULL, signer) == 1
        && EVP_DigestVerify(context, key + size, 2 * size, message, sizeof message) == 1;

    EVP_MD_CTX_free(context);
    EVP_PKEY_free(signer);
    return verdict;
}
#endif

int main(void)
{
    char line[512];
    unsigned char bytes[sizeof line / 2];

    while (fgets(line, sizeof line, stdin)) {
        size_t count = 0;

        while (sscanf(line + 2 * count, "%2hhx", bytes + count) == 1)
            count++;
        putchar('0' + accepts(bytes, count / 3));
    }
    return 0;
}
