"""Each field function against Python's integers. Every check takes a harness Target of any prime."""

import itertools
import random

from tests.native.elements import edgy, special_value
from tests.native.harness import byte_buffer, word_buffer


def check_field(target):
    for check in checks_for(target.lanes):
        check(target)


def checks_for(lanes):
    return EVERY_TARGET + (SCALAR_TARGETS if lanes == 1 else [])


def check_add(target):
    _check_binary(target, "add", lambda a, b: a + b, partner=lambda a, result: result - a)


def check_sub(target):
    _check_binary(target, "sub", lambda a, b: a - b, partner=lambda a, result: a - result)


def check_mul(target):
    _check_binary(target, "mul", lambda a, b: a * b, partner=lambda a, result: result * _inverse(a, target.p))


def check_sqr(target):
    _check_unary(target, "sqr", lambda a: a * a)


def check_neg(target):
    _check_unary(target, "neg", lambda a: -a)


def check_inv(target):
    _check_unary(target, "inv", lambda a: _inverse(a, target.p), rounds=target.rounds // 4)


def check_mul_small(target):
    rng = _seeded(target, "constants")
    for c in (0, 1, 2, 121666, 2**31, 2**32 - 1, rng.getrandbits(32)):
        # The ABI leaves the upper half of a uint32_t's register undefined.
        register = rng.getrandbits(32) << 32 | c
        _check_unary(target, "mul_small", lambda a, c=c: a * c, register, rounds=target.rounds // 4)


def check_cswap(target):
    rng = _seeded(target, "cswap")
    masks = itertools.cycle(range(1 << target.lanes))
    for a in _in_lanes(target, _elements(target, rng, target.rounds // 4)):
        b = [target.layout.draw(rng) for _ in a]
        bits = next(masks) | edgy(0, 2**64 - 1 >> target.lanes, rng) << target.lanes
        first, second = target.pack(a), target.pack(b)
        target.call_field("cswap", first, second, bits, outputs=2)
        assert target.unpack(first) == [b[j] if bits >> j & 1 else a[j] for j in range(target.lanes)]
        assert target.unpack(second) == [a[j] if bits >> j & 1 else b[j] for j in range(target.lanes)]
        both = target.pack(a)
        target.call_field("cswap", both, both, bits, outputs=2)
        assert target.unpack(both) == a


def check_from_bytes(target):
    rng, p = _seeded(target, "from_bytes"), target.p
    top, mask = (1 << 8 * target.size) - 1, (1 << p.bit_length()) - 1
    counted = _bits_that_count(target)
    numbers = [0, 1, p - 1, p, p + 1, mask, min(mask + 1, top), top, p | top & ~mask]
    numbers += [special_value(p, rng) | rng.randint(0, top) & ~mask for _ in range(target.rounds)]
    numbers += [edgy(0, top, rng) for _ in range(target.rounds)]
    for lanes in _in_lanes(target, numbers):
        encoded, expected = _encode(target, lanes), [number & counted for number in lanes]
        result = target.blank()
        target.call_field("from_bytes", result, byte_buffer(encoded))
        _expect(target, result, expected, f"from_bytes({encoded.hex()})")
        both = word_buffer(encoded.ljust(result.size, b"\xcc"))
        target.call_field("from_bytes", both, both)
        _expect(target, both, expected, f"from_bytes({encoded.hex()}) in place")


def _bits_that_count(target):
    has_curve = target.contract.get("curve") or target.contract.get("group")
    return (1 << (target.p.bit_length() if has_curve else 8 * target.size)) - 1


def check_other_conversions(target):
    rng, p, size = _seeded(target, "conversions"), target.p, target.size
    numbers = [0, 1, p - 1, p, p + 1, 256**size - 1, *(edgy(0, 256**size - 1, rng) for _ in range(target.rounds // 4))]
    for number, (suffix, order) in itertools.product(numbers, (("", "little"), ("_be", "big"))):
        wide, result = edgy(0, 256**size - 1, rng) << 8 * size | number, target.blank()
        status = target.call_field(f"decode{suffix}", result, byte_buffer(number.to_bytes(size, order)))
        assert status == (number < p), number
        _expect(target, result, [number * status], f"decode{suffix} of {number}")
        target.call_field(f"from_wide_bytes{suffix}", result, byte_buffer(wide.to_bytes(2 * size, order)))
        _expect(target, result, [wide], f"from_wide_bytes{suffix} of {wide}")
        out = byte_buffer(b"\xcc" * size)
        target.call_field(f"to_bytes{suffix}", out, result)
        assert out.data == (wide % p).to_bytes(size, order)
        target.call_field(f"from_bytes{suffix}", result, byte_buffer(number.to_bytes(size, order)))
        _expect(target, result, [number & _bits_that_count(target)], f"from_bytes{suffix} of {number}")


def check_select(target):
    rng = _seeded(target, "select")
    for turn in range(12):
        a, b = ([target.layout.draw(rng) for _ in range(target.lanes)] for _ in range(2))
        bits, buffers = rng.getrandbits(64), [target.blank(), target.pack(a), target.pack(b)]
        target.call_field("select", buffers[turn % 3], bits, *buffers[1:])
        assert target.unpack(buffers[turn % 3]) == [a[j] if bits >> j & 1 else b[j] for j in range(target.lanes)]


def check_is_zero(target):
    rng, layout = _seeded(target, "is_zero"), target.layout
    for a in (*_elements(target, rng, 8), *(layout.holding(0, rng) for _ in range(8))):
        assert target.call_field("is_zero", target.pack([a]), outputs=0) == (layout.value(a) == 0), a


def check_to_bytes(target):
    for a in _in_lanes(target, _elements(target, _seeded(target, "to_bytes"), target.rounds)):
        expected = _encode(target, _values(target, a))
        out, both = byte_buffer(b"\xcc" * len(expected)), target.pack(a)
        target.call_field("to_bytes", out, both)
        assert out.data == expected, a
        beyond = both.data[len(expected) :]
        target.call_field("to_bytes", both, both)
        assert both.data == expected + beyond, a


def check_results_as_inputs(target):
    """A long walk in which each result, as its limbs stand, feeds later calls."""
    rng = _seeded(target, "walk")
    meanings = {"add": int.__add__, "sub": int.__sub__, "mul": int.__mul__}
    pool = [target.pack([target.layout.draw(rng) for _ in range(target.lanes)]) for _ in range(8)]
    for step in range(target.rounds):
        operation = rng.choice(list(meanings))
        r, a, b = rng.choices(pool, k=3)
        operands = [_values(target, target.unpack(buffer)) for buffer in (a, b)]
        target.call_field(operation, r, a, b)
        _expect(target, r, map(meanings[operation], *operands), f"{operation} at step {step}")


def check_equal(target):
    rng, layout = _seeded(target, "equal"), target.layout
    for a in _elements(target, rng, target.rounds):
        value, first = layout.value(a), target.pack([a])
        assert target.call_field("equal", first, first, outputs=0) == 1, a
        for difference in (0, 1, -1, 1 << rng.randrange(target.p.bit_length()), rng.randrange(target.p)):
            b = layout.holding(value + difference * layout.inverse_radix, rng)
            status = target.call_field("equal", first, target.pack([b]), outputs=0)
            assert status == int(layout.value(b) == value), (a, b)


def check_sqrt(target):
    p, layout = target.p, target.layout
    for a in _elements(target, _seeded(target, "sqrt"), target.rounds // 4):
        value, operand = layout.value(a), target.pack([a])
        is_square = pow(value, (p - 1) // 2, p) != p - 1
        for result in (target.blank(), operand):
            assert target.call_field("sqrt", result, operand) == int(is_square), a
            [root] = target.unpack(result)
            assert layout.allows(root), a
            assert (layout.value(root) ** 2 % p == value) == is_square, a


EVERY_TARGET = [
    check_add,
    check_sub,
    check_mul,
    check_sqr,
    check_neg,
    check_inv,
    check_mul_small,
    check_cswap,
    check_select,
    check_from_bytes,
    check_to_bytes,
    check_results_as_inputs,
]
SCALAR_TARGETS = [check_equal, check_is_zero, check_sqrt, check_other_conversions]


def _check_unary(target, operation, meaning, *extra, rounds=None):
    for a in _in_lanes(target, _elements(target, _seeded(target, operation), rounds or target.rounds)):
        expected, operand = [meaning(value) for value in _values(target, a)], target.pack(a)
        for result in (target.blank(), operand):
            target.call_field(operation, result, operand, *extra)
            _expect(target, result, expected, (operation, a, *extra))


def _check_binary(target, operation, meaning, partner):
    """`partner(a, result)` is the b that gives this result, to steer results to the boundaries too."""
    rng, layout = _seeded(target, operation), target.layout
    corners = layout.corners(rng)
    pairs = [(a, b) for a in corners for b in (*corners[:2], rng.choice(corners))]
    pairs += [(b, a) for a, b in pairs]
    for a in _elements(target, rng, target.rounds):
        steered = layout.holding(partner(layout.value(a), special_value(target.p, rng)), rng)
        pairs.append((a, rng.choice((steered, layout.draw(rng)))))
    for lanes in _in_lanes(target, pairs):
        a, b = zip(*lanes, strict=True)
        values = {"a": _values(target, a), "b": _values(target, b)}
        for aliasing in ("rab", "aab", "bab", "raa", "aaa"):
            buffers = {"r": target.blank(), "a": target.pack(a), "b": target.pack(b)}
            result, left, right = aliasing
            target.call_field(operation, buffers[result], buffers[left], buffers[right])
            expected = map(meaning, values[left], values[right])
            _expect(target, buffers[result], expected, (operation, aliasing, a, b))


def _expect(target, buffer, expected, case):
    for limbs, value in zip(target.unpack(buffer), expected, strict=True):
        assert target.layout.allows(limbs), f"{case}: {limbs} is out of bounds"
        assert target.layout.value(limbs) == value % target.p, case


def _seeded(target, purpose):
    return random.Random(f"{target.prefix} {purpose}")


def _elements(target, rng, count):
    return target.layout.corners(rng) + [target.layout.draw(rng) for _ in range(count)]


def _in_lanes(target, cases):
    """Windows over the cases, so that every case visits every lane."""
    return [[cases[i - lane] for lane in range(target.lanes)] for i in range(len(cases))]


def _values(target, elements):
    return [target.layout.value(limbs) for limbs in elements]


def _encode(target, numbers):
    return b"".join(number.to_bytes(target.size, "little") for number in numbers)


def _inverse(a, p):
    return pow(a, -1, p) if a else 0
