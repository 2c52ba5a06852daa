"""Runs a function on unknown data from its entry to its return, and checks the calling convention.

What its steps mean, and what it must return, is left to a subclass.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from typing import Generic, TypeVar

from .graph import const
from .machine import VECTORS_DIRTY, Machine
from .objects import ObjectFile
from .operations import Signature
from .precautions import Precautions
from .refusal import Obligation, Refusal
from .steps import MOST_INSTRUCTIONS, ProvedStep
from .wiping import prove_wiped
from .x86 import execute, timing

CALLEE_SAVED = ("rbx", "rbp", "r12", "r13", "r14", "r15")
_MOST_PROOFS_OF_A_STEP = 16
_MOST_STEPS_RUN = 20_000
Hints = TypeVar("Hints")  # for one step


class Execution(ABC, Generic[Hints]):
    def __init__(self, image: ObjectFile, symbol: str, target: str, signature: Signature, claimed: Precautions) -> None:
        self.symbol = symbol
        self.target = target
        self.signature = signature
        self.claimed = claimed
        self.machine = machine = Machine(image, signature.buffers, None)
        machine.enter(symbol, signature.pointers)
        timing.start(machine)
        self.saved = {name: machine.get((name, 0)) for name in CALLEE_SAVED}
        self.proofs: defaultdict[int, list[ProvedStep]] = defaultdict(list)
        self.steps_run = 0

    @abstractmethod
    def _steps(self) -> dict[int | None, Hints]:
        """By the address where each starts."""

    @abstractmethod
    def _prove_hints(self, hints: Hints, /) -> ProvedStep:
        """Proves the step that starts here, from any state."""

    @abstractmethod
    def _run_step(self, hints: Hints, /) -> None:
        """Replays the step's proof, and gives its outputs a meaning."""

    @abstractmethod
    def _check_results(self) -> None:
        """At the return."""

    def _proof(self, hints: Hints) -> ProvedStep:
        self.steps_run += 1
        if self.steps_run > _MOST_STEPS_RUN:
            raise Refusal(Obligation.RESULT, f"the function does not return within {_MOST_STEPS_RUN:,} steps")
        proofs = self.proofs[id(hints)]
        proof = next((proof for proof in proofs if proof.applies_to(self.machine)), None)
        if proof is None:
            if len(proofs) == _MOST_PROOFS_OF_A_STEP:
                raise Refusal(Obligation.HINT, "a step reads public values that keep changing")
            proof = self._prove_hints(hints)
            proofs.append(proof)
        return proof

    def prove(self) -> int:
        machine, steps = self.machine, self._steps()
        address = machine.pc
        try:
            for _ in range(MOST_INSTRUCTIONS):
                if machine.pc is None:
                    break
                address = machine.pc
                if address in steps:
                    self._run_step(steps[address])
                else:
                    execute(machine, self.target)
            else:
                raise Refusal(Obligation.RESULT, "the function does not return")
            self._check_convention()
            self._check_results()
            timing.check_return(machine, self.claimed)
            if self.claimed.wipes:
                prove_wiped(machine, {*self.saved.values(), timing.CALLERS_MXCSR}, self.signature.returns_value)
        except Refusal as refusal:
            refusal.address = refusal.address or address
            raise
        # The constant time, memory, convention, instruction set and wiping obligations count once each.
        return 4 + self.claimed.wipes + sum(proof.obligations for proofs in self.proofs.values() for proof in proofs)

    def _check_convention(self) -> None:
        for name, value in self.saved.items():
            if self.machine.get((name, 0)) is not value:
                raise Refusal(Obligation.CONVENTION, f"%{name} is not restored")
        if self.machine.get(VECTORS_DIRTY) is not const(0):
            raise Refusal(Obligation.CONVENTION, "returns without vzeroupper")
