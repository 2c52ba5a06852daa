"""Judges the field operations. The judges of scalar multiplications extend this with roles and results of their own."""

from dataclasses import replace

from ..arithmetic.claims import PrimeClaim
from ..contracts.contract import Contract
from ..contracts.hints import Located, Step
from ..contracts.signatures import Signature, wanted
from ..engine.advice import Adviser
from ..engine.run import Role, Run
from ..fields.polynomials import variable
from ..refusal import Obligation, Refusal
from .divsteps import inversion


class FieldFunction:
    """Each result must mean what the operation's own expression for it does."""

    def __init__(self, run: Run, adviser: Adviser) -> None:
        self.run = run
        self.field = run.field
        self.roles: dict[str, Role] = {"": Role(run)}
        if not run.contract.polynomial:
            self.roles |= dict.fromkeys(inversion.ROLES, inversion.Divsteps(run))

    def check_results(self) -> None:
        """At the return: establishes that each result has its form and the specified value."""
        run = self.run
        for result in run.signature.results:
            value = run.meaning(result) if run.limbs(result) in run.known else run.meaning(*run.whole(result))
            self.require(value == wanted(run.contract, run.function, result, run.arguments), result)

    def require(self, is_right: bool, result: Located) -> None:
        """Refuses the result unless it is right."""
        function = self.run.function
        name = function.program.name if function.program else function.operation
        Obligation.RESULT.require(is_right, f"{result.name} is not what {name} must give")


def as_one_step(contract: Contract, symbol: str, signature: Signature) -> Step:
    """Hints for a function that has none. They are proved like any others, and suit results of degree 2 at most."""
    function, p = contract.functions[symbol], contract.prime
    inputs, results = {located.name: variable(contract.field, located.name) for located in signature.inputs}, []
    for result in signature.results:
        meaning = None if contract.polynomial else wanted(contract, function, result, inputs)
        is_plain = meaning is not None and meaning.variables <= inputs.keys()
        if meaning is None or not is_plain or any(e > 2 for monomial in meaning.terms for _, e in monomial):
            raise Refusal(Obligation.HINT, f"{function.operation} cannot be proved without hints")
        terms = [
            ((c + p // 2) % p - p // 2, tuple(sorted(str(name) for name, e in monomial for _ in range(e))))
            for monomial, c in meaning.terms.items()
        ]
        results.append(replace(result, claim=PrimeClaim(tuple(terms))))
    return Step(None, None, tuple(signature.inputs), tuple(results))
