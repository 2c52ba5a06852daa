"""A recipe that is quick to generate, for the tests of what every apply.sh shares."""

from limbsmith import Field, Target, export


def adapt(field: Field, curve: object, targets: list[Target]) -> None:
    export(field, "mul", target=targets)
