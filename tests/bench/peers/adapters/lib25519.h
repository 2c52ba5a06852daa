/* Included before each file of lib25519, in place of what its build system would define. */
#define ADAPTER_PASTE(part, name) lib25519_##part##_##name
#define ADAPTER_NAME(part, name) ADAPTER_PASTE(part, name)
#define CRYPTO_NAMESPACE(name) ADAPTER_NAME(PART, name)
#define CRYPTO_SHARED_NAMESPACE(name) ADAPTER_NAME(PART, name)
#define _CRYPTO_NAMESPACE(name) ADAPTER_NAME(PART, underscored_##name)
#define _CRYPTO_SHARED_NAMESPACE(name) ADAPTER_NAME(PART, underscored_##name)
#define CRYPTO_ALIGN(bytes) __attribute__((aligned(bytes)))
#define crypto_pow_inv25519 crypto_pow

#ifndef __ASSEMBLER__
void crypto_nP(unsigned char *out, const unsigned char *k, const unsigned char *u);
void crypto_nG(unsigned char *out, const unsigned char *k);
void crypto_pow(unsigned char *out, const unsigned char *in);
#endif
