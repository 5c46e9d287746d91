"""Monotone terms, as linear inequalities in their coefficients."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Floats
from fleetglm.base.messages import nearest, show
from fleetglm.design.formula import bases
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.smooth_terms import SmoothTerm
from fleetglm.design.matrix import MatrixTerm
from fleetglm.errors import FormulaError
from fleetglm.prediction.spec import Spec

SIGNS = {"increasing": 1, "decreasing": -1}
_CUTS = 8  # of each piece. The condition is then at most 0.4% of a piece's curvature too strict.
_MOST_LEVELS = 1_000


class Limits:
    """normals @ coefficients[positions] >= 0"""

    def __init__(self, spec: Spec, given: Mapping[str, str]) -> None:
        from scipy.linalg import block_diag

        self.directions: dict[str, str] = {}
        self.positions: list[int] = []
        self._runs: list[tuple[list[int], int, int]] = []
        blocks = []
        for name, direction in given.items():
            label, term = _term_named(spec.schema, name)
            if self.directions.setdefault(label, direction) is not direction:
                raise FormulaError(f"monotone= names {label} twice.")
            # The mean is what is monotone, and some links turn the linear predictor round.
            sign = SIGNS[direction] * (-1 if spec.link.slope(spec.link.predictor(0.5)) < 0 else 1)
            for positions, rises in self._rises(spec.schema, label, term, sign):
                self.positions += positions
                blocks.append(sign * rises[np.abs(rises).max(axis=1) > 0])
        self.normals: Floats = block_diag(*blocks) if blocks else np.empty((0, 0))

    def polished(self, solution: _core.Solution) -> _core.Solution:
        """With ties that rounding has left a hair apart made exact."""
        at, params = solution.predictor, solution.params.copy()
        values = at.coefficients
        for positions, base, sign in self._runs:
            own = sign * np.insert(values[positions], base, 0)
            steps = np.diff(own)
            steps[np.abs(steps) <= 1e-11 * np.abs(own).max()] = 0
            if len(steps) == 1 and positions[0] in solution.at_bound:
                steps[:] = 0
            own = np.append(0, np.cumsum(steps))
            values[positions] = sign * np.delete(own - own[base], base) + 0.0
            params[positions] = np.where(
                np.isfinite(params[positions]), values[positions], params[positions]
            )
        if not self._runs:
            return solution
        return solution.replace(
            params=params, predictor=_core.Predictor(values, at.centre, at.directions, at.edges)
        )

    def _rises(
        self, schema: Any, label: str, term: Any, sign: int
    ) -> list[tuple[list[int], Floats]]:
        """Coefficients, and what must not be negative if they are to give a rising function."""
        if isinstance(term, MatrixTerm):
            self._runs.append((list(term.spans()[label]), 0, sign))
            return [(list(term.spans()[label]), np.ones((1, 1)))]
        product = schema.products[list(schema.groups).index(label)]
        _check_alone(schema, label, product)
        if isinstance(term, SmoothTerm):
            rises = _of_smooth(term)
            return [(list(smooth.positions), rises) for smooth in term.smooths]
        if len(product) > 1:
            raise _refusal(label, "it is an interaction")
        positions, (block,) = list(term.positions), term.blocks or [None]
        if block is None:
            return []
        variable, is_reduced = block.members[0].variable, block.members[0].reduced
        if isinstance(variable, Factor):
            if len(variable.levels) > _MOST_LEVELS:
                raise _refusal(label, f"it has more than {_MOST_LEVELS:,} levels")
            table = np.eye(len(variable.levels))
            if is_reduced and variable.coding is not None:
                table = variable.coding.table
            elif is_reduced:
                table = np.delete(table, variable.base, axis=1)
                self._runs.append((positions, variable.base, sign))
            return [(positions, np.diff(table, axis=0))]
        if variable.suffixes is None:
            self._runs.append((positions, 0, sign))
            return [(positions, np.ones((1, 1)))]
        return [(positions, _of_basis(label, variable.node)[:, int(is_reduced) :])]


def _term_named(schema: Any, name: str) -> tuple[str, Any]:
    """By its label, or by the one column that it alone reads."""
    terms = {label: term for term in schema.terms for label in term.spans()}
    found = [x for x in terms if _plain(x) == _plain(name)]
    if not found and schema.formula:
        each = zip(schema.groups, schema.products, strict=True)
        found = [x for x, own in each if name in schema.variables[own[0]].node.columns()]
        found += [x for x in terms if not found and _plain(x).startswith(_plain(name)[:-1] + ",")]
    if len(found) != 1:
        raise FormulaError(
            f"monotone= names {show(name)}, which is not one term of the model."
            f"{nearest(name, list(terms))} Its terms are {', '.join(list(terms)[:20])}."
        )
    return found[0], terms[found[0]]


def _plain(label: str) -> str:
    return label.replace(" ", "").replace("'", '"')


def _check_alone(schema: Any, label: str, product: tuple[int, ...]) -> None:
    columns = set(schema.variables[product[0]].node.columns())
    for other, own in zip(schema.groups, schema.products, strict=True):
        shared = columns.intersection(x for j in own for x in schema.variables[j].node.columns())
        if other != label and shared and not _are_free_numbers(schema, product, own):
            raise _refusal(label, f"{other} also depends on {min(shared)}, and could undo it")


def _are_free_numbers(schema: Any, *products: tuple[int, ...]) -> bool:
    """Such as x and pmax(x - 50, 0), whose signs may each be stated."""
    variables = [schema.variables[j] for own in products for j in own]
    return len(variables) == len(products) and all(
        not isinstance(x, Factor) and x.suffixes is None and x.node.kind != "basis"
        for x in variables
    )


def _refusal(label: str, reason: str) -> FormulaError:
    return FormulaError(
        f"{label} cannot be made monotone: {reason}. monotone= takes a number, a factor, or a "
        "basis or smooth of one variable that is not cyclic."
    )


def _of_smooth(term: SmoothTerm) -> Floats:
    basis = term.basis
    if len(basis.margins) != 1 or basis.is_cyclic[0] or not term.is_centred:
        raise _refusal(term.label, "it is cyclic, or has a second number")
    margin = basis.margins[0]
    cuts = max(1, round(10 * _CUTS / len(margin.breaks)))
    return _control_slopes(margin, margin.breaks, 3, cuts)[:, int(basis.has_constant) :]


def _of_basis(label: str, node: Any) -> Floats:
    basis: Any = node.value if node.kind == "basis" else None
    kind, state = (basis.kind, basis.state) if basis else ("", {})
    if kind not in ("b_spline", "cubic", "powers", "orthogonal") or state.get("cyclic"):
        raise _refusal(label, "it is neither a spline with two ends nor a polynomial")
    if state.get("outside") == "zero":
        raise _refusal(label, "it drops to zero beyond its bounds")
    if kind in ("powers", "orthogonal"):
        degree, centre = len(basis.suffixes), state.get("centre", 0.0)
        width = 2 * state["beside"][0] if kind == "orthogonal" else 1.0
        knots = centre + width * np.linspace(-1, 1, 5)
    else:
        degree, knots = state.get("degree", 3), np.unique(state["knots"])
    if (kind == "b_spline" and len(knots) < len(state["knots"])) or degree == 0:
        # Where knots are tied the function may jump, and rising coefficients cover that too.
        functions = bases.b_spline_functions(state["knots"], degree, state["first"]).c
        rises = [np.diff(functions, axis=0)]
    else:
        rises = [_control_slopes(basis, knots, degree, _CUTS)]
    if kind != "cubic" and state.get("outside", "extend") == "extend" and degree > 1:
        gaps = np.diff(knots)
        rises += [
            _tail_slopes(basis, knots[0], -gaps[0], degree),
            _tail_slopes(basis, knots[-1], gaps[-1], degree),
        ]
    return np.vstack(rises)


def _bernstein(functions: Any, starts: Floats, gaps: Floats, degree: int) -> Floats:
    """By piece, each function's coefficients in Bernstein's polynomials."""
    t, k = np.linspace(0, 1, degree + 1)[:, np.newaxis], np.arange(degree + 1)
    matrix = [math.comb(degree, j) for j in k] * t**k * (1 - t) ** (degree - k)
    points = starts[:, np.newaxis] + gaps[:, np.newaxis] * t.T
    values = functions(np.minimum(points, starts[-1] + gaps[-1]).ravel())
    return np.asarray(np.linalg.solve(matrix, values.reshape(len(starts), degree + 1, -1)))


def _control_slopes(functions: Any, knots: Floats, degree: int, cuts: int) -> Floats:
    """A polynomial rises throughout a piece if its Bernstein coefficients do."""
    ends = np.interp(np.arange((len(knots) - 1) * cuts + 1) / cuts, np.arange(len(knots)), knots)
    rises = np.diff(_bernstein(functions, ends[:-1], np.diff(ends), degree), axis=1)
    return _without_rounding(rises.reshape(-1, rises.shape[2]))


def _tail_slopes(functions: Any, end: float, gap: float, degree: int) -> Floats:
    """The same from an end to infinity, where the last piece's coefficients are its powers'."""
    ends = end + gap * np.append(np.linspace(0, 2, 2 * _CUTS + 1), 2.0 ** np.arange(2, 6))
    near = _control_slopes(functions, np.sort(ends), degree, 1)
    t = np.linspace(0, 1, degree + 1)
    powers = np.linalg.solve(
        np.vander(t, increasing=True), functions(ends[-1] + (ends[-1] - end) * t)
    )
    return np.vstack([near, _without_rounding(np.sign(gap) * powers[1:])])


def _without_rounding(rows: Floats) -> Floats:
    return np.where(np.abs(rows) > 1e-12 * np.abs(rows).max(axis=1, keepdims=True), rows, 0)
