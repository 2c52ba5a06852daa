"""Field elements as lists of limbs, drawn from the edges of what a contract allows."""


class Layout:
    def __init__(self, element, p):
        self.p = p
        self.shifts = element["shifts"]
        self.low = [int(bound, 16) for bound in element["low"]]
        self.high = [int(bound, 16) for bound in element["high"]]
        self.least = self.total(self.low)
        self.most = self.total(self.high)
        if element.get("max"):
            self.most = min(self.most, int(element["max"], 16))
        self.radix = pow(2, element.get("montgomery") or 0, p)
        self.inverse_radix = pow(self.radix, -1, p)

    def total(self, limbs):
        return sum(limb << shift for limb, shift in zip(limbs, self.shifts, strict=True))

    def value(self, limbs):
        return self.total(limbs) * self.inverse_radix % self.p

    def allows(self, limbs):
        within = all(low <= limb <= high for low, limb, high in zip(self.low, limbs, self.high, strict=True))
        return within and self.total(limbs) <= self.most

    def corners(self, rng):
        """The least and greatest elements, each limb alone at its extremes, and totals near p."""
        found = [self.low, self.capped(self.high)]
        for i in range(len(self.shifts)):
            found.append(self.capped([*self.low[:i], self.high[i], *self.low[i + 1 :]]))
            found.append(self.capped([*self.high[:i], self.low[i], *self.high[i + 1 :]]))
        centres = [0, self.p, 2 * self.p, 1 << self.p.bit_length(), self.most // self.p * self.p, self.most]
        found += [self.split(centre + step, rng) for centre in centres for step in (-1, 0, 1)]
        return [limbs for limbs in found if limbs is not None]

    def draw(self, rng):
        """A random element, with far more long carries than a uniform one has."""
        style = rng.randrange(4)
        if style == 0:
            return self.holding(special_value(self.p, rng), rng)
        pick = rng.randint if style == 1 else lambda low, high: edgy(low, high, rng)
        return self.capped([pick(low, high) for low, high in zip(self.low, self.high, strict=True)])

    def holding(self, value, rng):
        """One of the many elements that have this value."""
        residue = value * self.radix % self.p
        first, last = -((residue - self.least) // self.p), (self.most - residue) // self.p
        for multiple in (edgy(first, last, rng), first):
            if (limbs := self.split(residue + multiple * self.p, rng)) is not None:
                return limbs
        raise AssertionError(f"the layout cannot hold {value:#x}")

    def split(self, total, rng):
        """Limbs with exactly this total, or None. Where limbs overlap, the choice is random."""
        if not self.least <= total <= self.most:
            return None
        limbs = list(self.low)
        rest, room_below = total - self.least, self.total(self.high) - self.least
        for i in self.from_the_top():
            span, shift = self.high[i] - self.low[i], self.shifts[i]
            room_below -= span << shift
            fewest, most = max(0, -((room_below - rest) >> shift)), min(span, rest >> shift)
            if fewest > most:
                return None
            part = edgy(fewest, most, rng)
            limbs[i] += part
            rest -= part << shift
        return limbs

    def capped(self, limbs):
        """Lower the limbs just enough to meet the bound on their total."""
        limbs, room = list(limbs), self.most - self.least
        for i in self.from_the_top():
            part = min(limbs[i] - self.low[i], room >> self.shifts[i])
            limbs[i] = self.low[i] + part
            room -= part << self.shifts[i]
        return limbs

    def from_the_top(self):
        return sorted(range(len(self.shifts)), key=self.shifts.__getitem__, reverse=True)


def pack_lanes(elements):
    """The bytes of one element for each lane: limb i of lane j is word lanes * i + j."""
    return b"".join(word.to_bytes(8, "little") for limbs in zip(*elements, strict=True) for word in limbs)


def unpack_lanes(data, lanes):
    return [memoryview(data).cast("Q")[lane::lanes].tolist() for lane in range(lanes)]


def edgy(low, high, rng):
    """An integer in [low, high]: mostly at or near an end, or with a long run of ones or zeros."""
    power = 1 << rng.randint(0, high.bit_length())
    near = rng.getrandbits(rng.choice((1, 5, 12)))
    choices = (low, high, high, low + near, high - near, power, power - 1, high - power + 1)
    return min(max(rng.choice((*choices, rng.randint(low, high))), low), high)


def special_value(p, rng):
    """A residue whose reduction sits near a boundary."""
    bits = p.bit_length()
    words = sum(edgy(0, 2**64 - 1, rng) << shift for shift in range(0, bits, 64))
    centre = rng.choice((0, 0, p // 2, 1 << bits, 1 << (bits + -bits % 64), 1 << rng.randrange(bits), words))
    return (rng.choice((1, -1)) * centre + rng.randint(-2, 2)) % p
