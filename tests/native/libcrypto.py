"""OpenSSL's curves, its EC_POINT_mul and its EdDSA keys, through ctypes."""

import ctypes
import functools
from ctypes.util import find_library

from tests.native.weierstrass import Curve
from tests.support import require_program


@functools.cache
def _library():
    require_program("openssl")
    return ctypes.CDLL(find_library("crypto"))


def _call(name, *arguments):
    function = getattr(_library(), name)
    gives_pointer = name.endswith(("_new", "_name", "bin2bn", "order", "generator", "private_key"))
    function.restype = ctypes.c_void_p if gives_pointer else ctypes.c_int
    result = function(*arguments)
    return ctypes.c_void_p(result) if function.restype is ctypes.c_void_p else result


def _number(value):
    return _call("BN_bin2bn", value.to_bytes(80, "big"), 80, None)


def _value(number):
    data = ctypes.create_string_buffer(80)
    _call("BN_bn2binpad", number, data, 80)
    return int.from_bytes(data.raw, "big")


class Group:
    def __init__(self, name):
        self.group = _call("EC_GROUP_new_by_curve_name", _call("OBJ_sn2nid", name.encode()))
        assert self.group, f"this OpenSSL lacks {name}"
        numbers = [_call("BN_new") for _ in "pab"]
        _call("EC_GROUP_get_curve", self.group, *numbers, None)
        p, a, b = map(_value, numbers)
        base = self._coordinates(_call("EC_GROUP_get0_generator", self.group))
        self.curve = Curve(p, b, base, _value(_call("EC_GROUP_get0_order", self.group)), -3 if a == p - 3 else a)

    def _coordinates(self, point):
        numbers = _call("BN_new"), _call("BN_new")
        assert _call("EC_POINT_get_affine_coordinates", self.group, point, *numbers, None)
        return tuple(map(_value, numbers))

    def multiply(self, k, point, j=0):
        """As a generated function answers: the status and the bytes."""
        source, result, encoded = *(_call("EC_POINT_new", self.group) for _ in "pr"), b"\4" + self.curve.encode(*point)
        if _call("EC_POINT_oct2point", self.group, source, encoded, ctypes.c_size_t(len(encoded)), None):
            assert _call("EC_POINT_mul", self.group, result, _number(j), source, _number(k), None)
            if not _call("EC_POINT_is_at_infinity", self.group, result):
                return 0, self.curve.encode(*self._coordinates(result))
        _call("ERR_clear_error")
        return -1, bytes(2 * self.curve.size)


def eddsa_public_key(secret):
    kind = _call("OBJ_sn2nid", b"ED25519" if len(secret) == 32 else b"ED448")
    public, length = ctypes.create_string_buffer(len(secret)), ctypes.c_size_t(len(secret))
    key = _call("EVP_PKEY_new_raw_private_key", kind, None, secret, length)
    assert _call("EVP_PKEY_get_raw_public_key", key, public, ctypes.byref(length))
    return public.raw
