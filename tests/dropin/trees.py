"""Stand-ins for the libraries' trees, which hold only what apply.sh reads. A key is a spec and a library."""

from pathlib import Path

CURVE = "src/libsodium/crypto_scalarmult/curve25519"
BUILD_INFO = {"crypto/ec/build.info": "  $ECASM_x86_64=a.c x25519-x86_64.s\nSOURCE[../../libcrypto]=b.c\n"}
TREES = {
    ("p127_1", Path(__file__).parent / "toy_library"): {
        "list.txt": "main.c\n",
        "main.c": """\
#include "own.h"
static int other(int n)
{
    return slow(n);
}

int
work(int n)
{
    int P;

    /* Not a use of P, this. */
    make(&P, n);

    n = encode(
        &P);
    return n;
}
""",
    },
    ("secp256k1", "secp256k1"): {
        "src/CMakeLists.txt": "add_library(secp256k1_asm INTERFACE)\n",
        "src/secp256k1.c": '#include "ecmult_const_impl.h"\n#include "ecmult_gen_impl.h"\n',
        "src/ecmult_const.h": "secp256k1_ecmult_const(secp256k1_gej *r, const secp256k1_ge *a, "
        "const secp256k1_scalar *q);\n",
        "src/ecmult_gen_impl.h": """\
secp256k1_scalar_half(&neghalf, &secp256k1_scalar_one);
*diff = secp256k1_scalar_one; for (i = 0; i < COMB_BITS - 1; ++i) { secp256k1_scalar_add(diff, diff, diff); }
secp256k1_scalar_add(diff, diff, &neghalf); secp256k1_scalar_add(&d, &ctx->scalar_offset, gn);
secp256k1_gej_rescale(r, &ctx->proj_blind); secp256k1_gej_add_ge(r, r, &ctx->ge_offset);
""",
    },
    ("p25519", "openssl-field"): BUILD_INFO
    | {
        "crypto/ec/curve25519.c": "typedef uint64_t fe64[4];\ntypedef uint64_t fe51[5];\nMASK51 = 0x7ffffffffffff;\n{"
        + "".join(f"h[{i}] = f[{i}] + g[{i}];\n" for i in range(5))
        + "}{"
        + "".join(f"h[{i}] = (f[{i}] + {2**52 - (2 if i else 38):#x}) - g[{i}];\n" for i in range(5))
        + "}\n"
    },
    ("p448", "openssl-field"): BUILD_INFO
    | {
        "crypto/ec/curve448/field.h": "# define NLIMBS (64/sizeof(word_t))\ngf_mulw_unsigned(\n",
        "crypto/ec/curve448/arch_64/f_impl64.c": "gf_mulw_unsigned(\n",
        "crypto/ec/curve448/arch_64/f_impl.h": "# define LIMB_PLACE_VALUE(i) 56\n"
        "a->limb[i] + b->limb[i];\ngf_weak_reduce(out);\n"
        "co1 = ((1ULL << 56) - 1) * 2, co2 = co1 - 2;\n? co2 : co1);\ngf_weak_reduce(out);\n"
        "a->limb[i] = (a->limb[i] & mask) + (a->limb[i - 1] >> 56);\n",
    },
    ("p25519", "openssl"): BUILD_INFO
    | {
        "crypto/ec/curve25519.c": "#include <stdint.h>\n"
        "void ossl_x25519_public_from_private(uint8_t *out, const uint8_t *k) { *out = *k; }\n",
        "include/openssl/opensslconf.h": "",
        "include/crypto/ecx.h": "int ossl_x25519(uint8_t out_shared_key[32], const uint8_t private_key[32],\n"
        "const uint8_t u[32]);\n",
    },
    ("p25519", "libsodium"): {
        f"{CURVE}/ref10/x25519_ref10.h": """\
typedef struct {
    int (*mult)(unsigned char *, const unsigned char *, const unsigned char *);
    int (*mult_base)(unsigned char *, const unsigned char *);
} crypto_scalarmult_curve25519_implementation;
""",
        f"{CURVE}/scalarmult_curve25519.c": """\
#include "ref10/x25519_ref10.h"
int main(void) {
    unsigned char k[32] = {9};
    return crypto_scalarmult_curve25519_ref10_implementation.mult_base(k, k) || k[0] != 0x42 || k[1] != 0x2c;
}
""",
        f"{CURVE}/sandy2x/sandy2x.S": '#ifdef HAVE_AVX_ASM\n.section .note.GNU-stack, "", %progbits\n#endif\n',
        "src/libsodium/Makefile.in": "libsodium_la_CPPFLAGS = \\\n\t-DHAVE_AVX_ASM\nlisted:\n"
        "\tcc $(libsodium_la_CPPFLAGS) */*/scalarmult_curve25519.c */*/sandy2x/sandy2x.S -o $@\n",
    },
}
TOY, SECP256K1, FE51, GF448, OPENSSL, LIBSODIUM = TREES


def function(name, *lines):
    return "".join(f"{line}\n" for line in (f"int {name}(void)", "{", *(f"    {line}" for line in lines), "}"))


SIGNING = "src/libsodium/crypto_sign/ed25519/ref10"
DECODE, ENCODE = (
    f"ossl_curve448_point_{name}"
    for name in ("decode_like_eddsa_and_mul_by_ratio", "mul_by_ratio_and_encode_like_eddsa")
)
ED25519_LIBSODIUM, ED25519_OPENSSL = ("edwards25519", "libsodium"), ("edwards25519", "openssl")
ED448_OPENSSL = "edwards448", "openssl"
TREES[ED25519_LIBSODIUM] = TREES[LIBSODIUM] | {
    f"{SIGNING}/keypair.c": '#include "utils.h"\n'
    + function("crypto_sign_ed25519_seed_keypair", "ge25519_scalarmult_base(&A, sk);", "ge25519_p3_tobytes(pk, &A);"),
    f"{SIGNING}/sign.c": '#include "utils.h"\n'
    + function(
        "_crypto_sign_ed25519_detached",
        *("sc25519_reduce(nonce);", "ge25519_scalarmult_base(&R, nonce);", "ge25519_p3_tobytes(sig, &R);"),
    ),
    f"{SIGNING}/open.c": '#include "utils.h"\n'
    + function(
        "_crypto_sign_ed25519_verify_detached",
        *("if (ge25519_frombytes_negate_vartime(&A, pk) != 0) { return -1; }", "sc25519_reduce(h);"),
        *("ge25519_double_scalarmult_vartime(&R, h, &A, sig + 32);", "ge25519_tobytes(rcheck, &R);"),
    ),
}
TREES[ED25519_OPENSSL] = TREES[OPENSSL] | {
    "crypto/ec/curve25519.c": '#include "ec_local.h"\n'
    + function("ossl_x25519_public_from_private")
    + function("ossl_ed25519_public_from_private", "ge_scalarmult_base(&A, az);", "ge_p3_tobytes(out_public_key, &A);")
    + function(
        "ossl_ed25519_sign", "x25519_sc_reduce(nonce);", "ge_scalarmult_base(&R, nonce);", "ge_p3_tobytes(out_sig, &R);"
    )
    + function(
        "ossl_ed25519_verify",
        *("if (ge_frombytes_vartime(&A, public_key) != 0) { return 0; }", "fe_neg(A.X, A.X);", "fe_neg(A.T, A.T);"),
        *("x25519_sc_reduce(h);", "ge_double_scalarmult_vartime(&R, h, &A, s);", "ge_tobytes(rcheck, &R);"),
    )
}
TREES[ED448_OPENSSL] = TREES[ED25519_OPENSSL] | {
    "crypto/ec/curve448/eddsa.c": '#include "ed448.h"\n'
    + function(
        "ossl_c448_ed448_derive_public_key",
        "for (c = 1; c < C448_EDDSA_ENCODE_RATIO; c <<= 1) ossl_curve448_scalar_halve(secret_scalar, secret_scalar);",
        "ossl_curve448_precomputed_scalarmul(p, ossl_curve448_precomputed_base, secret_scalar);",
        *(f"{ENCODE}(pubkey, p);", "destroy(p);"),
    )
    + function(
        "ossl_c448_ed448_sign",
        "ossl_curve448_scalar_halve(nonce_scalar_2, nonce_scalar);",
        "for (c = 2; c < C448_EDDSA_ENCODE_RATIO; c <<= 1) ossl_curve448_scalar_halve(nonce_scalar_2, nonce_scalar_2);",
        *("ossl_curve448_precomputed_scalarmul(p, ossl_curve448_precomputed_base,", "nonce_scalar_2);"),
        *(f"{ENCODE}(nonce_point, p);", "destroy(p);", "destroy(nonce_scalar_2);"),
    )
    + function(
        "ossl_c448_ed448_verify",
        "curve448_point_t pk_point, r_point;",
        *(f"error = {DECODE}(pk_point, pubkey);", "if (C448_SUCCESS != error) return error;"),
        *(f"error = {DECODE}(r_point, signature);", "if (C448_SUCCESS != error) return error;"),
        "ossl_curve448_scalar_sub(challenge_scalar, ossl_curve448_scalar_zero, challenge_scalar);",
        "ossl_curve448_scalar_decode_long(response_scalar, &signature[EDDSA_448_PUBLIC_BYTES],",
        "EDDSA_448_PRIVATE_BYTES);",
        *("ossl_curve448_base_double_scalarmul_non_secret(pk_point, response_scalar,", "pk_point, challenge_scalar);"),
        "return c448_succeed_if(ossl_curve448_point_eq(pk_point, r_point));",
    )
}
