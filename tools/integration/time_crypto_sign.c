/* The least time of many calls, in microseconds. libsodium's own benchmark has one figure for all of its sign.c. */

#include <sodium.h>
#include <stdio.h>
#include <time.h>

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec * 1e6 + time.tv_nsec / 1e3;
}

#define TIME(function, ...) \
    do { \
        double least = 1e9; \
        for (int i = 0; i < 50; i++) { \
            const double start = now(); \
            if (function(__VA_ARGS__) != 0) \
                return 1; \
            const double taken = now() - start; \
            least = taken < least ? taken : least; \
        } \
        printf(#function " %f\n", least); \
    } while (0)

int main(void)
{
    unsigned char seed[32] = {1}, message[32] = {2}, public_key[32], secret_key[64], signature[64];

    if (sodium_init() < 0)
        return 1;
    TIME(crypto_sign_seed_keypair, public_key, secret_key, seed);
    TIME(crypto_sign_detached, signature, NULL, message, sizeof message, secret_key);
    TIME(crypto_sign_verify_detached, signature, message, sizeof message, public_key);
    return 0;
}
