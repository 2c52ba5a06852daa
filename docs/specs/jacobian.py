"""Two formulas from the Explicit-Formulas Database, for y^2 = x^3 + b in Jacobian coordinates. Its ^ has become **."""

from limbsmith import *

jacobian = Field("0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47")  # BN254's


@formula(jacobian)
def point_double(X1, Y1, Z1):
    """dbl-2009-l"""
    A = X1**2
    B = Y1**2
    C = B**2
    D = 2 * ((X1 + B) ** 2 - A - C)
    E = 3 * A
    F = E**2
    X3 = F - 2 * D
    Y3 = E * (D - X3) - 8 * C
    Z3 = 2 * Y1 * Z1
    return X3, Y3, Z3


@formula(jacobian)
def point_add(X1, Y1, Z1, X2, Y2, Z2):
    """add-2007-bl. It gives the sum only of points that are finite and not equal."""
    Z1Z1 = Z1**2
    Z2Z2 = Z2**2
    U1 = X1 * Z2Z2
    U2 = X2 * Z1Z1
    S1 = Y1 * Z2 * Z2Z2
    S2 = Y2 * Z1 * Z1Z1
    H = U2 - U1
    I = (2 * H) ** 2  # noqa: E741
    J = H * I
    r = 2 * (S2 - S1)
    V = U1 * I
    X3 = r**2 - J - 2 * V
    Y3 = r * (V - X3) - 2 * S1 * J
    Z3 = ((Z1 + Z2) ** 2 - Z1Z1 - Z2Z2) * H
    return X3, Y3, Z3
