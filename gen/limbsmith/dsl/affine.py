"""The group law over Python's integers, for checking a spec and for filling tables."""

Point = tuple[int, int]


def add(p: int, first: Point | None, second: Point | None) -> Point | None:
    """None is infinity."""
    if not (first and second):
        return first or second
    run, rise = second[0] - first[0], second[1] - first[1]
    if first == second:
        run, rise = 2 * first[1], 3 * first[0] ** 2 - 3
    if run % p == 0:
        return None
    slope = rise * pow(run, -1, p) % p
    x = (slope**2 - first[0] - second[0]) % p
    return x, (slope * (second[0] - x) - second[1]) % p


def times(p: int, factor: int, point: Point | None) -> Point | None:
    total = None
    for bit in f"{factor:b}":
        total = add(p, add(p, total, total), point if bit == "1" else None)
    return total


def odd_multiples(p: int, point: Point | None, count: int) -> list[Point]:
    multiples, twice = [], add(p, point, point)
    for _ in range(count):
        assert point
        multiples.append(point)
        point = add(p, point, twice)
    return multiples
