/* Included before each file of lib25519, in place of what its build system would define. */
#define ADAPTER_PASTE(part, name) lib25519_##part##_##name
#define ADAPTER_NAME(part, name) ADAPTER_PASTE(part, name)
#define CRYPTO_NAMESPACE(name) ADAPTER_NAME(PART, name)
#define CRYPTO_SHARED_NAMESPACE(name) ADAPTER_NAME(PART, name)
#define _CRYPTO_NAMESPACE(name) ADAPTER_NAME(PART, underscored_##name)
#define _CRYPTO_SHARED_NAMESPACE(name) ADAPTER_NAME(PART, underscored_##name)
#define CRYPTO_ALIGN(bytes) __attribute__((aligned(bytes)))
#define crypto_pow_inv25519 crypto_pow
#define crypto_powbatch_inv25519 crypto_powbatch
#define crypto_nP_montgomery25519(out, k, u) __builtin_trap() /* only whole batches are timed */

#ifndef __ASSEMBLER__
void crypto_nP(unsigned char *out, const unsigned char *k, const unsigned char *u);
void crypto_nG(unsigned char *out, const unsigned char *k);
void crypto_pow(unsigned char *out, const unsigned char *in);
void crypto_nPbatch(unsigned char *out, const unsigned char *k, const unsigned char *u, long long count);
void crypto_powbatch(unsigned char *out, const unsigned char *in, long long count);
int crypto_verify_32(const unsigned char *a, const unsigned char *b);
#endif
