"""The matrix of a multiplication, which Toeplitz products start from."""

from hypothesis import given
from hypothesis import strategies as st

from limbsmith.chains.matrices import multiplication_matrix
from limbsmith.chains.shape import Shape

SHAPES = [
    Shape(2**255 - 19, (26, 25) * 5),
    Shape(2**448 - 2**224 - 1, (28,) * 16),
    Shape(2**256 - 2**32 - 977, (26,) * 9 + (22,)),
]


@given(st.sampled_from(SHAPES), st.integers(0, 2**448), st.integers(0, 2**448))
def test_matrix_multiplies(shape, x, y):
    a, b = shape.digits(x), shape.digits(y)
    rows = multiplication_matrix(shape)
    columns = [sum(a[j] * b[i] * factor for j, entry in enumerate(row) for i, factor in entry) for row in rows]
    assert (shape.number(columns) - x * y) % shape.prime == 0
