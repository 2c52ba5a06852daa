"""Divsteps on plain integers, and a search for inputs that need many of them."""

import functools


def divstep(twice_delta, f, g):
    if twice_delta > 0 and g % 2:
        return 2 - twice_delta, g, (g - f) // 2
    return 2 + twice_delta, f, (g + g % 2 * f) // 2


def steps_to_zero(p, x):
    steps, state = 0, (1, p, x)
    while state[2]:
        steps, state = steps + 1, divstep(*state)
    return steps


def _promise(option):
    """A large matrix is good, unless it is owed to a delta far from 0, which later steps undo."""
    _, (twice_delta, _, _), (v, r) = option
    return (v * v + r * r) >> abs(twice_delta)


@functools.cache
def slow_inputs(p, kept=40):
    """Bit i of x decides step i. A beam search picks the bits under which f and g shrink least. Slowest first."""
    beam = [(0, (1, p, 0), (0, 1))]  # x so far, its state, and how 2^i (f, g) changes with x
    for i in range(p.bit_length()):
        options = []
        for x, (twice_delta, f, g), (v, r) in beam:
            for bit in (0, 1):
                odd = (g + bit * r) % 2
                column = (2 * r, r - v) if twice_delta > 0 and odd else (2 * v, r + odd * v)
                options.append((x | bit << i, divstep(twice_delta, f + bit * v, g + bit * r), column))
        beam = sorted(options, key=_promise, reverse=True)[:kept]
    return sorted((x for x, _, _ in beam if x < p), key=lambda x: -steps_to_zero(p, x))
