"""The products of fiat-crypto's 64-bit C files, in its layouts and with its bounds."""

from itertools import pairwise

from limbsmith import BadInput, Field, Montgomery, Target, Unsaturated, export, maa, maax, mxaa

# Unsaturated files: the name in their symbols, and the count of limbs.
SOLINAS = {
    2**130 - 5: ("poly1305", 3),
    2**255 - 19: ("25519", 5),
    2**448 - 2**224 - 1: ("p448", 8),
    2**521 - 1: ("p521", 9),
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
        name, count = SOLINAS[field.prime]
        widths = [end - start for start, end in pairwise(-(-bits * i // count) for i in range(count + 1))]
        limbs, loose, tight = Unsaturated(widths), [3 << w for w in widths], [1 << w for w in widths]
        symbols = {"mul": f"fiat_{name}_carry_mul", "sqr": f"fiat_{name}_carry_square"}
        for operation, symbol in symbols.items():
            export(field, operation, symbol, target=target, layout=limbs, input=loose, output=tight)
    elif field.prime in MONTGOMERY:
        name = MONTGOMERY[field.prime]
        symbols = {"mul": f"fiat_{name}_mul", "sqr": f"fiat_{name}_square"}
        for operation, symbol in symbols.items():
            export(field, operation, symbol, target=target, layout=Montgomery(-(-bits // 64)))
    else:
        known = [*(name for name, _ in SOLINAS.values()), *MONTGOMERY.values()]
        raise BadInput(f"this is for the primes of fiat-crypto's files: {', '.join(known)}")
    return {"symbols": list(symbols.values())}
