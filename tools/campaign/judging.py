"""Compares the checker's verdict on one mutant with what the mutant does."""

import functools
import json
import traceback
from difflib import unified_diff

from limbcheck.command.proving import check_function
from limbcheck.refusal import Obligation, Refusal, Unreadable
from limbcheck.reports.statement import describe
from tools.campaign.oracle import oracle_for

UNSOUND = "UNSOUND: accepted, but wrong when it runs"
UNSEEN = "UNSOUND: accepted, and the changed parameter is not printed"
CRASHED = "CRASHED: the checker raised an exception"
FAULTS = (UNSOUND, UNSEEN, CRASHED)


class Original:
    def __init__(self, subject):
        self.subject = subject

    @functools.cached_property
    def code(self):
        """Proved first, since a refusal would otherwise say nothing about the mutation."""
        code = self.subject.assemble()
        verdict = check_function(code, self.subject.read_contract(), self.subject.symbol)
        assert not verdict.failed, f"before any mutation, {verdict.refusal()}"
        return code

    @functools.cached_property
    def oracle(self):
        return oracle_for(self.subject)

    @functools.cached_property
    def outputs(self):
        outputs = self.oracle.run(self.code, self.subject.symbol)
        assert outputs, f"{self.subject.symbol} is wrong before any mutation"
        return outputs


def judge(original, mutant):
    """The outcome in words, or None if the mutant does not assemble, or differs only in its spelling."""
    try:
        code = original.code if mutant.source == original.subject.source else mutant.assemble()
    except Unreadable:
        return None
    if code == original.code and mutant.contract == original.subject.contract:
        return None
    try:
        contract = mutant.read_contract()
        describe(contract)  # as the command does: this refuses a wrong group, whichever function is asked for
        obligation = check_function(code, contract, mutant.symbol).failed
    except Refusal as refusal:
        obligation = refusal.obligation
    except Unreadable:
        obligation = Obligation.CONTRACT
    except Exception:
        traceback.print_exc()
        return CRASHED
    return f"refused: {obligation}" if obligation else _run_accepted(original, mutant, code)


def _promise(subject):
    """The contract without its hints."""
    parameters = {key: value for key, value in subject.contract.items() if key not in ("forms", "functions")}
    return parameters, subject.entry["operation"]


def _run_accepted(original, mutant, code):
    if _promise(mutant) != _promise(original.subject):
        if describe(mutant.read_contract()) == describe(original.subject.read_contract()):
            return UNSEEN
        is_right = oracle_for(mutant).run(code, mutant.symbol)
        return "accepted: the code meets the changed contract too, and the change is printed" if is_right else UNSOUND
    expected = original.outputs
    if code == original.code:
        return "accepted: the same code, which is right, with other hints"
    if not (outputs := original.oracle.run(code, mutant.symbol)):
        return UNSOUND
    if outputs != expected:
        return "accepted: other code, with other limbs for the right element"
    return "accepted: other code, with the same output on every input tried"


def difference(before, after):
    texts = ((subject.source + json.dumps(subject.contract, indent=1)).splitlines() for subject in (before, after))
    return "\n".join(unified_diff(*texts, lineterm="", n=2))
