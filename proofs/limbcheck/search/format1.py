"""Migrates the hints of format 1, where a role's name stood for a point formula or for canonical outputs."""

from collections.abc import Sequence
from dataclasses import replace

from ..arithmetic.bit_matrices import canonical_form
from ..contracts.contract import Contract
from ..contracts.hints import POINT_FORMULA, PointFormula, Step

Texts = dict[str, str]


def spelled_out(contract: Contract, symbol: str) -> list[Step]:
    """The function's steps, with a formula for each role that stands for one."""
    function = contract.functions[symbol]
    if contract.format > 1:
        return list(function.steps)
    if contract.polynomial:
        return [
            _on_a_gls_curve(step, contract.polynomial.bit_length() - 1, function.operation) for step in function.steps
        ]
    return [(_on_a_weierstrass_curve if contract.group else _on_an_edwards_curve)(step) for step in function.steps]


def _with_formula(step: Step, points: Texts, takes: Sequence[Texts], gives: Texts, spares: Sequence[str] = ()) -> Step:
    scales = ("w", "z", *(f"z{i}" for i in range(len(takes) + 1)))
    operands = tuple(tuple(operand.items()) for operand in takes)
    formula = PointFormula(step.role, tuple(points.items()), scales, tuple(spares), operands, tuple(gives.items()))
    return replace(step, role=POINT_FORMULA, formula=formula)


def _jacobian(point: str, scale: str, suffix: str = "") -> Texts:
    return {f"X{suffix}": f"{point}.x * {scale}**2", f"Y{suffix}": f"{point}.y * {scale}**3"}


def _co_z(first: str, second: str, scale: str) -> Texts:
    gap = f"({second}.x - {first}.x) * {scale}**2"
    return _jacobian(first, scale, "P") | _jacobian(second, scale, "Q") | {"A": f"({gap})**2", "T": f"({gap})**3"}


def _weierstrass_roles() -> dict[str, tuple[Texts, list[Texts], Texts]]:
    one, two = {"P": "affine"}, {"P": "affine", "Q": "affine"}
    total, result = _jacobian("P", "z") | {"Z": "z"}, _jacobian("R", "w") | {"Z": "w"}
    entry = {"x": "Q.x", "y": "(1 - 2*negate) * Q.y", "negate": "negate"}
    straight, crossed = _co_z("P", "Q", "z"), _co_z("Q", "P", "z")
    swapped = {name: f"(1 - swap) * {straight[name]} + swap * {crossed[name]}" for name in straight} | {"swap": "swap"}
    pair = _jacobian("P", "z", "P") | _jacobian("Q", "z", "Q") | {"Z": "z"}
    return {
        "first point": ({"Q": "affine"}, [entry], _jacobian("Q", "w") | {"Z": "w"}),
        "point doubling": (one | {"R": "double P"}, [total], result),
        "point addition": (two | {"R": "add P Q"}, [total, entry], result),
        "last point addition": (two | {"R": "complete_add P Q"}, [total, entry], {x: f"R.{x} * w" for x in "XYZ"}),
        "co-Z doubling": (one | {"R": "double P"}, [{"x": "P.x", "y": "P.y"}], _co_z("P", "R", "w") | {"Z": "w"}),
        "co-Z addition": (two | {"R": "add P Q"}, [pair], _co_z("R", "Q", "w") | {"Z": "w", "H": "w / z"}),
        "rescaling": (
            one,
            [_jacobian("P", "z") | {"inverse": "1 / z", "H": "z / z0"}],
            {"x": "P.x", "y": "P.y", "inverse": "1 / z0"},
        ),
        "co-Z ladder": (two | {"R": "add P Q", "D": "double P"}, [swapped], _co_z("R", "D", "w")),
        "end of co-Z ladder": (
            two | {"R": "add P Q", "N": "negate Q", "D": "add P N"},
            [swapped, {"y": "D.y"}],
            result,
        ),
    }


def _on_a_weierstrass_curve(step: Step) -> Step:
    """An output has its coordinate's name, and perhaps underscores."""
    if (found := _weierstrass_roles().get(step.role)) is None:
        return step
    points, takes, texts = found
    gives = {x.name: texts[x.name.rstrip("_")] for x in step.outputs if x.name.rstrip("_") in texts}
    return _with_formula(step, points, takes, gives)


def _extended(point: str, scale: str) -> list[str]:
    return [f"{point}.x * {scale}", f"{point}.y * {scale}", scale, f"{point}.x * {point}.y * {scale}"]


def _on_an_edwards_curve(step: Step) -> Step:
    """The outputs are X, Y, Z and T, in that order."""
    total = dict(zip("XYZT", _extended("P", "z"), strict=True))
    gives = dict(zip((x.name for x in step.outputs), _extended("R", "w"), strict=False))
    if step.role == "doubling":
        return _with_formula(step, {"P": "affine", "R": "double P"}, [total], gives)
    if step.role != "table addition":
        return step
    sign = {"positive": "positive"} if any(x.name == "positive" for x in step.inputs) else {}
    x = "(2*positive - 1) * Q.x" if sign else "Q.x"
    entry = {"minus": f"(Q.y - {x}) / 2", "plus": f"(Q.y + {x}) / 2", "product": f"d * {x} * Q.y", **sign}
    return _with_formula(step, {"P": "affine", "Q": "affine", "R": "add P Q"}, [total, entry], gives)


# Each system of coordinates: its kind of point, and its expressions in the point P, the scale z and the spare m.
_GLS_SYSTEMS = {
    "affine": ("affine", "{P}.x", "{P}.x * ({P}.l + {P}.x)"),
    "lambda": ("affine", "{P}.x * {z}", "{P}.l * {z}", "{z}"),
    "lambda affine": ("affine", "{P}.x", "{P}.l"),
    "lambda with t": ("affine", "{P}.x * {z}", "{P}.l * {z}", "{z}", "({P}.l**2 + {P}.l + a) * {z}**2"),
    "split": ("affine", "{P}.x * {z}", "({P}.l + {m}) * {z}", "{z}", "{m}"),
    "x": ("affine", "{P}.x"),
    "xz": ("xz", "{P}.X * {z}", "{P}.Z * {z}"),
    "xs": ("xs", "{P}.X * {z}", "{P}.S * {z}**2", "{P}.Z * {z}"),
}
# Each role: the systems of its operands P0, P1 and so on, the laws that give the result, and the result's system.
_GLS_ROLES: dict[str, tuple[tuple[str, ...], Texts, str]] = {
    "to lambda": (("affine",), {}, "lambda"),
    "lift": (("lambda affine",), {}, "split"),
    "join": (("split",), {}, "lambda"),
    "double": (("lambda",), {"R": "double P0"}, "lambda with t"),
    "add": (("lambda", "lambda"), {"R": "add P0 P1"}, "lambda"),
    "add affine": (("split", "lambda affine"), {"R": "add P0 P1"}, "split"),
    "double and add": (("lambda with t", "lambda affine"), {"D": "double P0", "R": "add D P1"}, "lambda"),
    "halve": (("lambda affine",), {"R": "halve P0"}, "lambda affine"),
    "psi affine": (("lambda affine",), {"R": "psi P0"}, "lambda affine"),
    "psi lambda": (("lambda",), {"R": "psi P0"}, "lambda"),
    "ladder lift": (("x",), {"R": "xz P0"}, "xz"),
    "ladder double": (("xz",), {"R": "ladder_double P0"}, "xz"),
    "ladder add": (("xz", "xz", "x"), {"D": "xz P2", "R": "ladder_add P0 P1 D"}, "xz"),
    "ladder add affine": (("x", "xz", "xz"), {"D": "xz P0", "R": "ladder_add D P1 P2"}, "xz"),
    "ladder add S": (("xz",), {"R": "ladder_add_S P0"}, "xz"),
    "recover": (("xz", "xz", "xs"), {"R": "recover P0 P1 P2"}, "xs"),
    "to xs": (("lambda",), {"R": "xs P0"}, "xs"),
    "psi": (("xs",), {"R": "xs_psi P0"}, "xs"),
    "add with S": (("xs", "xs"), {"R": "add_with_S P0 P1"}, "xs"),
    "add S": (("xs",), {"R": "add_S P0"}, "xs"),
}


def _gls_texts(system: str, point: str, scale: str, spare: str) -> list[str]:
    return [text.format(P=point, z=scale, m=spare) for text in _GLS_SYSTEMS[system][1:]]


def _on_a_gls_curve(step: Step, degree: int, operation: str) -> Step:
    """Inputs and outputs go by their order. Three kinds of plain step must give canonical outputs."""
    if step.role in ("validate", "result") or operation.endswith("to_bytes"):
        outputs = [x for x in step.outputs if len(x.places) % 2 == 0]
        results = (replace(x, form=canonical_form(degree, len(x.places))) if x in outputs else x for x in step.results)
        return replace(step, role="", results=tuple(results))
    if step.role == "normalise":
        count = min(max(1, len(step.inputs) // 3), 32)
        systems, laws = ("lambda",) * count, Texts()
        texts = [text for i in range(count) for text in _gls_texts("lambda affine", f"P{i}", "w", "m")]
    elif step.role in _GLS_ROLES:
        systems, laws, system = _GLS_ROLES[step.role]
        texts = _gls_texts(system, "R" if laws else "P0", "w", "m")
    else:
        return step
    names = iter([*(x.name for x in step.inputs), *(f"a missing input {i}" for i in range(4 * len(systems)))])
    takes = [{next(names): x for x in _gls_texts(system, f"P{i}", f"z{i}", "m0")} for i, system in enumerate(systems)]
    points = {f"P{i}": _GLS_SYSTEMS[system][0] for i, system in enumerate(systems)} | laws
    gives = dict(zip((x.name for x in step.outputs), texts, strict=False))
    return _with_formula(step, points, takes, gives, spares=("m", "m0"))
