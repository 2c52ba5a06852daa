"""The products of fiat-crypto's 64-bit C files, in its layouts and with its bounds."""

from itertools import accumulate, pairwise

from limbsmith import BadInput, Field, Montgomery, Target, Unsaturated, export, maa, maax, mxaa

# Unsaturated files: the name in their symbols, the count of limbs, and the prime as they state it.
SOLINAS = {
    2**130 - 5: ("poly1305", 3, "2^130 - [(1, 5)]"),
    2**255 - 19: ("25519", 5, "2^255 - [(1, 19)]"),
    2**448 - 2**224 - 1: ("p448", 8, "2^448 - [(2^224, 1), (1, 1)]"),
    2**521 - 1: ("p521", 9, "2^521 - [(1, 1)]"),
}
MONTGOMERY = {
    2**224 - 2**96 + 1: "p224",
    2**256 - 2**224 + 2**192 + 2**96 - 1: "p256",
    2**256 - 2**224 - 2**96 + 2**64 - 1: "sm2",
    2**256 - 2**32 - 977: "secp256k1_montgomery",
    2**384 - 2**128 - 2**96 + 2**32 - 1: "p384",
    2**216 * 3**137 - 1: "p434",
}


def adapt(field: Field, curve: object, targets: list[Target]) -> dict[str, object]:
    if targets[1:] or not set(targets) <= {maa, mxaa, maax}:
        raise BadInput("give one of the targets maa, mxaa and maax, since fiat-crypto does not test the CPU")
    bits, target = field.prime.bit_length(), targets or [maa]
    if field.prime in SOLINAS:
        name, count, stated = SOLINAS[field.prime]
        widths = [end - start for start, end in pairwise(-(-bits * i // count) for i in range(count + 1))]
        limbs, taken, given = Unsaturated(widths), [3 << w for w in widths], [1 << w for w in widths]
        modulus = f"s-c = {stated}"
        symbols = {"mul": f"fiat_{name}_carry_mul", "sqr": f"fiat_{name}_carry_square"}
        for operation, symbol in symbols.items():
            export(field, operation, symbol, target=target, layout=limbs, input=taken, output=given)
    elif field.prime in MONTGOMERY:
        name, modulus, widths = MONTGOMERY[field.prime], f"m = {field.prime:#x}", [64] * -(-bits // 64)
        taken = [2**64 - 1] * len(widths)  # and the value is below p
        given = [min(2**64 - 1, field.prime >> 64 * i) for i in range(len(widths))]
        symbols = {"mul": f"fiat_{name}_mul", "sqr": f"fiat_{name}_square"}
        for operation, symbol in symbols.items():
            export(field, operation, symbol, target=target, layout=Montgomery(len(widths)))
    else:
        known = [*(name for name, _, _ in SOLINAS.values()), *MONTGOMERY.values()]
        raise BadInput(f"this is for the primes of fiat-crypto's files: {', '.join(known)}")
    return {
        "symbols": list(symbols.values()),
        "modulus": modulus,
        "is_montgomery": field.prime in MONTGOMERY,
        "shifts": list(accumulate(widths[:-1])),
        "taken": taken,
        "given": given,
    }
