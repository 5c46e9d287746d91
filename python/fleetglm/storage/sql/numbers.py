"""NumPy's functions of doubles, from the few that all databases agree on. None of them can fail."""

from __future__ import annotations

import math
from functools import cache
from math import inf
from typing import Any

import numpy as np

from fleetglm.storage.sql.graph import (
    Expr,
    Operand,
    case,
    lift,
    make,
    no_nan,
    polynomial,
    with_nan,
)

EXACT = 2.0**53  # below which every whole number is a double
_ALL_WHOLE = 2.0**52
_ROOT_TWO_PI = math.sqrt(2 * math.pi)
_TAIL_SCALE = 5.0


def finite(x: Expr) -> Expr:
    """NaN is unordered in BigQuery, and above infinity elsewhere, so it fails the test too."""
    x = with_nan(x)
    if x.op == "constant":
        return lift(x.value if x.value is not None and math.isfinite(x.value) else None)
    return case((abs(x) < inf, x))


def only(test: Expr, name: str, x: Expr) -> Expr:
    """An SQL function where it is defined, and NULL elsewhere."""
    return case((test, make(name, x, may_fail=True)))


def sign(x: Expr, size: float = 1.0) -> Expr:
    return case((x > 0, size), (x < 0, -size), (x.eq(0), 0 * size))


def clamp(x: Expr, low: float, high: float) -> Expr:
    return case((x < low, low), (x > high, high), otherwise=x)


def minimum(a: Expr, b: Expr) -> Expr:
    """LEAST would ignore a NULL in some databases."""
    return case((a <= b, a), (a > b, b))


def maximum(a: Expr, b: Expr) -> Expr:
    return case((a >= b, a), (a < b, b))


def arithmetic(result: Expr) -> Expr:
    """A sum, product or quotient of values that may be infinite."""
    if result.op not in ("+", "-", "*", "/"):
        return result
    if any(x.op == "constant" and x.value and math.isfinite(x.value) for x in result.args):
        return result
    return no_nan(make(result.op, *map(with_nan, result.args)))


def divide(a: Expr, b: Expr) -> Expr:
    if b.op == "constant" and b.value:
        return arithmetic(a / b)
    return case((b.eq(0), sign(a, inf)), otherwise=no_nan(a / b))


def power(a: Expr, b: Operand) -> Expr:
    return no_nan(make("POWER", a, b))


def exp(x: Expr) -> Expr:
    return make("EXP", x)


def log(x: Expr) -> Expr:
    return case((x > 0, make("LN", x, may_fail=True)), (x.eq(0), -inf))


def log_in_base(base: float, x: Expr) -> Expr:
    """Whole at the powers of the base, which SQLite's own LOG10(1000) is not."""
    rough = log(x) / math.log(base)
    whole = whole_below(finite(rough) + 0.5)
    return case((x.eq(make("POWER", base, whole)), whole), otherwise=rough)


def log1p(x: Expr) -> Expr:
    """Kahan's way: the rounding of 1 + x cancels in the ratio."""
    rounded = x + 1
    return case(
        (rounded.eq(1), x), (x > 1, log(rounded)), otherwise=log(rounded) * (x / (rounded - 1))
    )


def expm1(x: Expr) -> Expr:
    small = case((abs(x) < 0.5, x))
    grown = exp(small)
    near_zero = case((grown.eq(1), small), otherwise=(grown - 1) * (small / log(grown)))
    return make("COALESCE", near_zero, exp(x) - 1)


def sqrt(x: Expr) -> Expr:
    return only(x >= 0, "SQRT", x)


def hypot(a: Expr, b: Expr) -> Expr:
    large, small = maximum(abs(a), abs(b)), minimum(abs(a), abs(b))
    scaled = large * sqrt(1 + power(no_nan(small / large), 2))
    return case((large.eq(0) | large.eq(inf), large), otherwise=scaled)


def whole_below(x: Expr) -> Expr:
    """For values that fit a 64-bit integer, which is what Spark's FLOOR gives."""
    return make("FLOOR", x)


def floor(x: Expr) -> Expr:
    return case((abs(x) < _ALL_WHOLE, whole_below(x)), otherwise=x)


def trunc(x: Expr) -> Expr:
    return sign(x) * floor(abs(x))


def rint(x: Expr) -> Expr:
    """Halves go to the even neighbour."""
    below = whole_below(x)
    rest, is_odd = x - below, below - 2 * whole_below(x / 2)
    return case(
        (abs(x) >= _ALL_WHOLE, x),
        (rest < 0.5, below),
        (rest > 0.5, below + 1),
        otherwise=below + is_odd,
    )


def rounded(x: Expr, digits: int) -> Expr:
    unit = 10.0 ** abs(digits)
    return rint(x * unit) / unit if digits >= 0 else rint(x / unit) * unit


def quotient_and_remainder(a: Expr, b: Expr) -> tuple[Expr, Expr]:
    """As Python's divmod. NULL past 2^53, where the column may have had more digits."""
    a, b = case((abs(a) < EXACT, a)), finite(b)
    ratio = a / b
    quotient = case((abs(ratio) < EXACT, whole_below(ratio)))
    rest = a - quotient * b
    if not (b.op == "constant" and b.value is not None and b.value.is_integer()):
        rest = rest - _product_error(quotient, b)
    # The ratio may have been rounded up to a whole number.
    is_over = ((rest < 0) & (b > 0)) | ((rest > 0) & (b < 0))
    return (
        case((is_over, quotient - 1), otherwise=quotient),
        case((is_over, rest + b), otherwise=rest),
    )


def _product_error(a: Expr, b: Expr) -> Expr:
    """What rounding takes from a * b, by Dekker's splitting of each into halves."""

    def halves(x: Expr) -> tuple[Expr, Expr]:
        spread = x * (2.0**27 + 1)
        high = spread - (spread - x)
        return high, x - high

    (a_high, a_low), (b_high, b_low) = halves(a), halves(b)
    return a_high * b_high - a * b + a_high * b_low + a_low * b_high + a_low * b_low


def atan2(y: Expr, x: Expr) -> Expr:
    return make("ATAN2", y, x)


def sinh(x: Expr) -> Expr:
    return (expm1(x) - expm1(-x)) / 2


def tanh(x: Expr) -> Expr:
    grown = expm1(2 * clamp(x, -20, 20))
    return grown / (grown + 2)


def asinh(x: Expr) -> Expr:
    size = clamp(abs(x), 0, 1e9)
    moderate = log1p(size + size * (size / (1 + hypot(lift(1), size))))
    return sign(x) * case((size < 1e9, moderate), otherwise=log(abs(x)) + math.log(2))


def acosh(x: Expr) -> Expr:
    above = case((x >= 1, clamp(x, 1, 1e9) - 1))
    moderate = log1p(above + sqrt(above * (above + 2)))
    return case((x < 1e9, moderate), otherwise=log(x) + math.log(2))


def logistic(x: Expr) -> Expr:
    odds = exp(-abs(x))
    return case((x >= 0, 1.0), otherwise=odds) / (1 + odds)


def logit(p: Expr) -> Expr:
    near_half = log1p(2 * p - 1) - log1p(1 - 2 * p)
    return case((abs(p - 0.5) < 0.2, near_half), otherwise=log(divide(p, 1 - p)))


def normal_probability(x: Expr) -> Expr:
    """Few databases have an error function."""
    size = clamp(abs(x), 0, 40)
    tail = exp(power(size, 2) * -0.5) * _scaled_tail(size)
    return case((x < 0, tail), otherwise=1 - tail)


def normal_quantile(p: Expr) -> Expr:
    """Halley's steps on the log of the tail, which triple the digits."""
    log_tail = finite(log(minimum(p, 1 - p)))
    square = -2 * log_tail
    z = sqrt(maximum(square - log(2 * math.pi * square), lift(0)))
    for _ in range(3):
        scaled = _scaled_tail(z)
        hazard = 1 / (scaled * _ROOT_TWO_PI)
        newton = (log(scaled) - z * z / 2 - log_tail) / hazard
        z = z + newton / (1 + newton * (hazard - z) / 2)
    return case((p.eq(0), -inf), (p.eq(1), inf), otherwise=sign(p - 0.5) * z)


def _scaled_tail(z: Expr) -> Expr:
    """P(Z > z) exp(z^2 / 2), for z from 0 up."""
    return polynomial((z - _TAIL_SCALE) / (z + _TAIL_SCALE), _tail_series()) / (z + _TAIL_SCALE)


@cache
def _tail_series() -> list[float]:
    from scipy.special import erfcx

    def smooth(t: Any) -> Any:
        z = _TAIL_SCALE * (1 + t) / (1 - t)
        return erfcx(z / math.sqrt(2)) / 2 * (z + _TAIL_SCALE)

    series: Any = np.polynomial.chebyshev.chebinterpolate(smooth, 23)
    return [float(x) for x in np.polynomial.chebyshev.cheb2poly(series)]


def log_gamma(x: Expr) -> Expr:
    """Stirling's series, from ten further on for small values; and reflected below zero."""
    positive = finite(case((x > 0, x), otherwise=1 - x))
    small = case((positive < 10, positive))
    rising = small
    for step in range(1, 10):
        rising = rising * (small + step)
    z = make("COALESCE", small + 10, positive)
    terms = [1 / 12, -1 / 360, 1 / 1260, -1 / 1680, 1 / 1188, -691 / 360360, 1 / 156]
    series = polynomial(power(clamp(z, 10, 1e20), -2), terms) / z
    found = (z - 0.5) * log(z) - z + math.log(_ROOT_TWO_PI) + series
    found = found - make("COALESCE", log(rising), 0.0)
    sine = abs(make("SIN", math.pi * (finite(x) - rint(finite(x)))))
    reflected = math.log(math.pi) - log(sine) - found
    return case((x.eq(1) | x.eq(2), 0), (x.eq(inf), inf), (x > 0, found), otherwise=reflected)
