"""The field arithmetic under OpenSSL's own code: x25519-x86_64.s, or curve448/arch_64/f_impl64.c."""

from limbsmith import BadInput, Field, Saturated, Target, Unsaturated, export, maa, maax, mxaa


def adapt(field: Field, curve: object, targets: list[Target]) -> dict[str, object]:
    if field.prime == 2**255 - 19:
        if targets:
            raise BadInput("leave out --target: OpenSSL calls fe64 on CPUs that have maax, and fe51 on the rest")
        x25519(field)
    elif field.prime == 2**448 - 2**224 - 1:
        if targets[1:] or not set(targets) <= {maa, mxaa, maax}:
            raise BadInput("give one of the targets maa, mxaa and maax, since OpenSSL does not test the CPU here")
        x448(field, targets[0] if targets else maa)
    else:
        raise BadInput("this is for the fields of p25519 and p448")
    return {"is_25519": field.prime == 2**255 - 19}


def x25519(field: Field) -> None:
    words, anything = Saturated(4), 2**256 - 1
    for operation in ("mul", "sqr", "mul_small", "add", "sub"):
        export(field, operation, f"x25519_fe64_{operation}", target=maax, layout=words, input=anything, output=anything)
    export(field, "to_bytes", "x25519_fe64_tobytes", target=maax, layout=words, input=anything)
    # An operand is a result plus 2p at most. A result must be below 2p, limb by limb, for fe51_sub and fe51_tobytes.
    limbs, taken, given = Unsaturated([51] * 5), 2**53 - 1, 2**51 + 2**47
    for operation in ("mul", "sqr", "mul_small"):
        export(field, operation, f"x25519_fe51_{operation}", target=maa, layout=limbs, input=taken, output=given)


def x448(field: Field, target: Target) -> None:
    # Sums and differences are carried before any product. gf_sub adds 2p, whose least limb is 2^57 - 4.
    limbs = Unsaturated([56] * 8)
    for operation, symbol in ("mul", "mul"), ("sqr", "sqr"), ("mul_small", "mulw_unsigned"):
        export(field, operation, f"ossl_gf_{symbol}", target=target, layout=limbs, input=2**57 - 1, output=2**57 - 4)
