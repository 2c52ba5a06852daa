"""The steps on an accumulator (X, Y, Z) in Jacobian coordinates, and on an affine entry (x, y) with its sign."""

from ..arithmetic.wide import Wide
from ..fields.base import FieldCode
from ..ir import Block
from .steps import Frame, Number, triple


def _entry(frame: Frame, f: FieldCode[Wide]) -> tuple[Number, Number]:
    x, y = frame.read(f, "x y")
    return x, f.select("signed", frame.bit(f.block, "negate"), f.linear("minus", (y, -1)), y, by="negate")


def first_point(frame: Frame) -> Block:
    f = frame.step("first point")
    for name, element in zip("XYZ", (*_entry(frame, f), f.constant(1)), strict=True):
        frame.write(f, name, element)
    return f.block


def _slope(f: FieldCode[Wide], part: Number) -> Number:
    return f.add("m", f.half("half", part), part)


def doubling(frame: Frame) -> Block:
    """Four products and four squares. Independent ones stand side by side, for the CPU to overlap."""
    f = frame.step("point doubling")
    x, y, z = frame.read(f, "X Y Z")
    zz, yy = f.sqr("zz", z), f.sqr("yy", y)
    part = f.mul("part", f.sub("below", x, zz), f.add("above", x, zz))
    u = f.mul("u", x, yy)
    m = _slope(f, part)
    mm = f.sqr("mm", m)
    frame.write(f, "Z", f.mul("Z", y, z))
    x3 = f.cut(f.sub("x3", f.sub("rest", mm, u), u))
    frame.write(f, "X", x3)
    frame.write(f, "Y", f.mul_sub("Y", (m, f.sub("t", u, x3)), (yy, yy)))
    return f.block


def addition(frame: Frame) -> Block:
    """Eight products and three squares. The points must be neither equal nor opposite."""
    f = frame.step("point addition")
    x1, y1, z = frame.read(f, "X Y Z")
    zz = f.sqr("zz", z)
    x2, y2 = _entry(frame, f)
    yz = f.mul("yz", y2, z)
    h = f.sub("h", f.mul("u", x2, zz), x1)
    r = f.sub("r", f.mul("s", yz, zz), y1)
    hh, rr = f.sqr("hh", h), f.sqr("rr", r)
    hhh, v = f.mul("hhh", h, hh), f.mul("v", x1, hh)
    frame.write(f, "Z", f.mul("Z", z, h))
    x3 = f.cut(f.sub("x3", f.sub("rest", f.sub("rest", rr, hhh), v), v))
    frame.write(f, "X", x3)
    frame.write(f, "Y", f.mul_sub("Y", (r, f.sub("t", v, x3)), (y1, hhh)))
    return f.block


def last_addition(frame: Frame, b: int) -> Block:
    """Right for any two points, in the order of Renes, Costello and Batina. The result is (X / Z, Y / Z)."""
    f = frame.step("last point addition")
    x, y1, z = frame.read(f, "X Y Z")
    x2, y2 = _entry(frame, f)
    x1, z1 = f.mul("x1", x, z), f.mul("z1", f.sqr("zz", z), z)
    xx, yy = f.mul("xx", x1, x2), f.mul("yy", y1, y2)
    xy = f.sub("xy", f.mul("cross", f.add("s1", x1, y1), f.add("s2", x2, y2)), f.add("s", xx, yy))
    yz, xz = f.add("yz", f.mul("yz", y2, z1), y1), f.add("xz", f.mul("xz", x2, z1), x1)
    u = triple(f, "u", f.sub("u", f.scale("bz", z1, b), xz))
    minus, plus = f.sub("minus", yy, u), f.add("plus", yy, u)
    first = triple(f, "first", f.sub("v", f.scale("bxz", xz, b), f.add("w", xx, triple(f, "z3", z1))))
    second = triple(f, "second", f.sub("t", xx, z1))
    frame.write(f, "X", f.sub("X", f.mul("a", xy, minus), f.mul("b", yz, first)))
    frame.write(f, "Y", f.add("Y", f.mul("c", second, first), f.mul("d", plus, minus)))
    frame.write(f, "Z", f.add("Z", f.mul("e", yz, plus), f.mul("f", xy, second)))
    return f.block


def with_its_double(frame: Frame, f: FieldCode[Wide]) -> dict[str, Number]:
    """The input point as P, and its double as Q, both at the scale Z = y."""
    x, y = (f.input(frame[f"input {name}"], name) for name in "xy")
    yy, m = f.sqr("yy", y), _slope(f, f.sub("part", f.sqr("xx", x), f.constant(1)))
    xp, yp = f.mul("xp", x, yy), f.sqr("yp", yy)
    xq = f.sub("xq", f.sqr("mm", m), f.add("xp2", xp, xp))
    yq = f.sub("yq", f.mul("v", m, f.sub("t", xp, xq)), yp)
    return {"XP": xp, "YP": yp, "XQ": xq, "YQ": yq, "Z": y}


def coz_addition(frame: Frame) -> Block:
    """(P, Q) becomes (P + Q, Q), at a scale that is H times larger."""
    f = frame.step("co-Z addition")
    xp, yp, xq, yq, z = frame.read(f, "XP YP XQ YQ Z")
    h, r = f.sub("h", xq, xp), f.sub("r", yq, yp)
    hh, rr = f.sqr("hh", h), f.sqr("rr", r)
    b, c = f.mul("b", xp, hh), f.mul("c", xq, hh)
    frame.write(f, "Z", f.mul("Z", z, h))
    e, x3 = f.mul("e", yq, f.sub("hhh", c, b)), f.sub("x3", rr, f.add("s", b, c))
    y3 = f.sub("y3", f.mul("g", r, f.sub("t", c, x3)), e)
    for name, element in {"XP": x3, "YP": y3, "XQ": c, "YQ": e, "H": h}.items():
        frame.write(f, name, element)
    return f.block


def rescaling(frame: Frame) -> Block:
    """Makes P affine, and leaves 1 / Z for the point before it."""
    f = frame.step("rescaling")
    x, y = (f.input(frame[f"{name}P"], name) for name in "XY")
    inverse, h = frame.read(f, "inverse H")
    square, part = f.sqr("square", inverse), f.mul("part", y, inverse)
    frame.write(f, "inverse", f.mul("next", inverse, h))
    frame.write(f, "x", f.mul("x", x, square))
    frame.write(f, "y", f.mul("y", part, square))
    return f.block
