"""Every name and keyword of the first release. This file may not change: later releases must still read it."""

import limbsmith as dsl

f = dsl.Field(prime="2^130 - 5", name="poly")
step = dsl.split(source=0, bits=130, low=0, high="upper")
step += dsl.add(0, 0, dsl.times(register="upper", factor=1), dsl.shift(register="upper", bits=2), fits=140)
f.layout(targets=dsl.maax, layout=dsl.Saturated(words=3), reduce=step + dsl.fold(at=130, stop=64), invert="fermat")
f.layout([dsl.mxaa], dsl.Montgomery(words=3), multiply=dsl.mulSLDCC(), square=dsl.sqrSLDCC(), invert="divsteps")
f.layout(dsl.maa, dsl.Saturated(3), multiply=dsl.mulSLa(), square=dsl.sqrSLa(), reduce=dsl.reduceSL(full=True))
limbs = dsl.Unsaturated(widths=[26] * 5)
f.layout(dsl.avx2, limbs, multiply=dsl.karatsuba(lower=3, upper=2, expand=False), ladder="hisil")
f.layout(dsl.avx512, limbs, reduce=dsl.side_by_side(dsl.carry(start=0, to=2), dsl.carry_all()), ladder="thesis")
f.batch_layout(targets=dsl.ifma, layout=limbs, multiply=dsl.schoolbook(expand=False), square=None, reduce=dsl.settle())
for ladder in ("merged", "table"):
    dsl.Field(f.prime).layout(dsl.avx2, limbs, ladder=ladder)
curve = dsl.MontgomeryCurve(field=f, A=6, base_u=3, cofactor=4, order=None, table_bytes=0)
dsl.export(field=f, operation="mul", symbol="product", target=dsl.maa, layout=limbs, input=2**27, output=[2**27] * 5)

strategies = dsl.karatsuba3(), dsl.toeplitz(levels=2), dsl.mulUSL(), dsl.sqrUSL(), dsl.mulUSLa(), dsl.sqrUSLa()
chains = [dsl.reduceSLMP(), dsl.reduceSLPMPa(), dsl.trinomial_fold(), dsl.interleaved(ways=3), dsl.two_runs()]
in_full = dsl.reduceSLPMP, dsl.reduceUSL, dsl.reduceUSLA, dsl.reduceUSLB, dsl.trinomial_carries
chains += [chain(full=True) for chain in in_full]
types = dsl.BadInput, dsl.Target

others = [
    dsl.WeierstrassCurve(
        field=dsl.Field(2**128 - 2**97 - 1),
        b=0xE87579C11079F43DD824993C2CEE5ED3,
        base=(0x161FF7528B899B2D0C28607CA52C5B86, 0xCF5AC8395BAFEB13C02DA292DDED7A83),
        order=0xFFFFFFFE0000000075A30D1B9038A115,
        method="co-z",
        table_bytes=4096,
    ),
    dsl.GLSCurve(
        field=dsl.BinaryField(polynomial="z^127 + z^63 + 1", name="gls", extended=True),
        b=0x54045144410401544101540540515101,
        base=(
            (0x4A21A3666CF9CAEBD812FA19DF9A3380, 0x358D7917D6E9B5A7550B1B083BC299F3),
            (0x6690CB7B914B7C4018E7475D9C2B1C13, 0x2AD4E15A695FD54011BA179D5F4B44FC),
        ),
        order=0x1FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFA6B89E49D3FECD828CA8D66BF4B88ED5,
        method="halve",
        base_method="double-glv",
    ),
]
