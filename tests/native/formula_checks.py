"""Formulas drawn at random, and any formula's machine code against Python's integers."""

import random

from limbsmith import formula, is_zero, select
from tests.native.harness import word_buffer
from tests.native.elements import pack_lanes, unpack_lanes


def random_function(rng, p, inputs, operations):
    """A function of a list of elements, and of how to select. Python's integers can run it as well."""

    def constant():
        return rng.choice((1, -1)) * rng.choice((0, 1, 2, 3, 4, 7, 9, 33, 121666, 2**32 - 1, 2**32, p // 2, p**2 + 5))

    def step():
        c, d, e = constant(), rng.randrange(p), rng.choice((0, 1, 2, 3, 5, 7))
        return rng.choice(
            (
                *[lambda x, y, z, w, _: x * y] * 3,
                *[lambda x, y, z, w, _: x + y, lambda x, y, z, w, _: x - y] * 3,
                lambda x, y, z, w, _: -x - y,
                lambda x, y, z, w, _: x * y + z * w,
                lambda x, y, z, w, _: x * y - z * w + x,
                lambda x, y, z, w, _: c - 2 * x * y - z**2 - 3 * (x * w),
                lambda x, y, z, w, _: (x + y) * (z - w) - x * z + y * w,
                lambda x, y, z, w, _: d * x + (d + 1) * y,
                lambda x, y, z, w, _: c * x + y,
                lambda x, y, z, w, _: x + d,
                lambda x, y, z, w, _: x**e,
                lambda x, y, z, w, choose: choose(x - y, z, w + c),
            )
        )

    def recent(known):
        return rng.randrange(max(0, known - rng.choice((2, 6, known))), known)

    steps = [(step(), [recent(inputs + i) for _ in range(4)]) for i in range(operations)]
    unused = sorted(set(range(inputs, inputs + operations)) - {i for _, used in steps for i in used[:2]})
    results = [*unused[-6:], recent(inputs + operations)]

    def function(values, choose):
        values = list(values)
        for compute, used in steps:
            values.append(compute(*(values[i] for i in used), choose) % p)
        return [values[i] for i in results]

    return function


def add_random_formula(field, name, seed, operations):
    """Returns its meaning in integers."""
    rng = random.Random(f"{field.prime} {seed}")
    length = rng.randint(1, 3)
    function = random_function(rng, field.prime, length + 2, operations)

    def traced(a, b, c):
        return function([a, *b, c], select if seed % 2 else lambda x, y, z: select(is_zero(x), z, y))

    traced.__name__ = name
    formula(field, b=length)(traced)
    return lambda values: function(values, lambda x, y, z: y if x % field.prime else z)


def check_formula(target, name, meaning, rounds=12):
    """`meaning` takes all the arguments' elements in one list. The result is also written over each argument."""
    suffix = f"_x{target.lanes}" if target.lanes > 1 else ""
    program = target.contract["functions"][f"{target.prefix}_{name}{suffix}"]["formula"]
    lengths = [int(text.partition("[")[2][:-1] or 1) for text in program["arguments"]]
    rng, layout, size = random.Random(f"{target.prefix} {name}"), target.layout, target.blank().size
    room = size * max(*lengths, len(program["results"]))
    for turn in range(rounds):
        pool = [*layout.corners(rng)[:2], *(layout.draw(rng) for _ in range(2 if turn % 3 else 50))]
        arguments = [[[rng.choice(pool) for _ in range(target.lanes)] for _ in range(n)] for n in lengths]
        buffers = [word_buffer(b"".join(map(pack_lanes, own)).ljust(room, b"\xcc")) for own in arguments]
        result = [word_buffer(b"\xcc" * room), *buffers][turn % (len(buffers) + 1)]
        target.call_field(name, result, *buffers)
        given = [
            unpack_lanes(result.data[i * size : (i + 1) * size], target.lanes) for i in range(len(program["results"]))
        ]
        for lane in range(target.lanes):
            inputs = [layout.value(element[lane]) for own in arguments for element in own]
            assert all(layout.allows(element[lane]) for element in given), inputs
            assert [layout.value(element[lane]) for element in given] == [x % target.p for x in meaning(inputs)], inputs
