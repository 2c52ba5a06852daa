"""Linear forms in secret bits, against plain evaluation."""

from hypothesis import given
from hypothesis import strategies as st

from limbcheck.engine.combinations import Cases, Combination, Multiple, always

BITS = [0, 1, 2, 3]
forms = st.builds(
    Multiple, st.integers(-99, 99), st.dictionaries(st.sampled_from(BITS), st.integers(-24, 24).filter(bool))
)


def values(form):
    return [form.constant + sum(w for bit, w in form.weights.items() if case >> bit & 1) for case in range(16)]


@given(forms, st.sampled_from([7, 31, 61]))
def test_never_divisible_is_never_wrong(form, order):
    assert not form.never_divisible(order) or all(value % order for value in values(form))


@given(forms, forms, st.integers(-3, 3))
def test_arithmetic(first, second, factor):
    assert values(first * factor - second) == [
        a * factor - b for a, b in zip(values(first), values(second), strict=True)
    ]


@given(forms, st.integers(0, 3))
def test_cases_merge_back_unless_one_is_changed(form, changed):
    point = Combination({"P": form})
    cases = [point.given([1, 3], case) for case in range(4)]
    assert Cases((1, 3), tuple(cases)).merged() == always(point)
    cases[changed] += Combination({"P": Multiple(1)})
    assert Cases((1, 3), tuple(cases)).merged().bits


few_forms = st.builds(Multiple, st.integers(0, 2), st.sampled_from([{}, {0: 2}]))
points = st.builds(
    Combination, st.dictionaries(st.sampled_from("PQ"), few_forms), st.sampled_from([0, 0, 0, 1]).map(bool)
)


@given(st.tuples(points, points, points, points))
def test_merging_keeps_every_case(cases):
    merged = Cases((4, 7), cases).merged()
    assert tuple(merged.given([4, 7], case) for case in range(4)) == cases
