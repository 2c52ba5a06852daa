"""Poseidon's permutation of three elements of BN254's scalar field, with the constants that circomlib has."""

from limbsmith import *

poseidon = Field("0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001")
P, WIDTH, FULL, PARTIAL = poseidon.prime, 3, 8, 57


def random_numbers():
    """From the self-shrinking register that the paper seeds with the parameters."""
    seed = f"010000{P.bit_length():012b}{WIDTH:012b}{FULL:010b}{PARTIAL:010b}" + "1" * 30
    register = [int(bit) for bit in seed]

    def clock():
        register.append(sum(register[tap - 80] for tap in (0, 13, 23, 38, 51, 62)) % 2)
        return register[-1]

    for _ in range(160):
        clock()
    while True:
        bits = ""
        while len(bits) < P.bit_length():
            keep, bit = clock(), clock()
            bits += str(bit) * keep
        yield int(bits, 2)


numbers = random_numbers()
below_p = (number for number in numbers if number < P)
CONSTANTS = [[next(below_p) for _ in range(WIDTH)] for _ in range(FULL + PARTIAL)]
xs, ys = ([next(numbers) for _ in range(WIDTH)] for _ in range(2))
MATRIX = [[pow(x + y, -1, P) for y in ys] for x in xs]


@formula(poseidon, state=WIDTH)
def permute(state):
    for number, constants in enumerate(CONSTANTS):
        is_full = not FULL // 2 <= number < FULL // 2 + PARTIAL
        state = [x + c for x, c in zip(state, constants, strict=True)]
        state = [x**5 if is_full or i == 0 else x for i, x in enumerate(state)]
        state = [sum(m * x for m, x in zip(row, state, strict=True)) for row in MATRIX]
    return state
