"""From a penalty and bounds, which speak of terms and names, to the core's vectors."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from fleetglm import penalties
from fleetglm.base.arrays import Floats
from fleetglm.base.messages import nearest, show, show_some
from fleetglm.design.matrix import NumberedNames
from fleetglm.errors import DataError
from fleetglm.estimation.options import FitOptions
from fleetglm.penalties.checks import MOST_IN_A_MATRIX, Bounds, checked_bounds
from fleetglm.prediction.spec import Spec

T = TypeVar("T")

_MOST_SUGGESTED_FROM = 2_000
_MOST_CHECKED_COLUMNS = 2_000
_WIDE_TOL = 1e-5
_LBFGS_MAX_ITER = 10_000


def core_arguments(
    penalty: penalties.Penalty | None, bounds: Bounds | None, spec: Spec
) -> dict[str, Any]:
    """The keyword arguments of `_core.Penalty`, for one linear predictor."""
    columns = _Columns(spec)
    arguments = {} if penalty is None else _shrinkage(penalty, columns)
    if bounds is not None and (bounds := checked_bounds(bounds)) is not None:
        arguments["lower"], arguments["upper"] = _limits(bounds, columns)
        if "groups" in arguments:
            _refuse_limits_in_groups(arguments, columns)
    return arguments


class _Columns:
    """Finds a model's coefficients by their own name or their term's."""

    def __init__(self, spec: Spec) -> None:
        schema = spec.schema
        self.names = schema.names
        self.size, self.first = len(self.names), int(schema.intercept)
        self.terms = schema.groups
        self._places: dict[str, int] | None = None

    def position(self, name: str) -> int | None:
        if isinstance(self.names, NumberedNames):
            return self.names.find(name)
        if self._places is None:
            self._places = dict(zip(self.names, range(self.size), strict=True))
        return self._places.get(name)

    def span(self, name: str, option: str) -> slice:
        if name in self.terms:
            return slice(self.terms[name].start, self.terms[name].stop)
        position = self.position(name)
        if position is None:
            from fleetglm.design.formula.names import find

            if (found := find(name, self.terms) or find(name, self.names)) is not None:
                return self.span(found, option)
            known = list(dict.fromkeys([*self.terms, *self.names[:_MOST_SUGGESTED_FROM]]))
            hint = nearest(name, known) or f" The model has {show_some(known) or 'none'}."
            raise DataError(
                f"{option} names {show(name)}, which is neither a term nor a coefficient.{hint}"
            )
        return slice(position, position + 1)

    def each(self, by_name: Mapping[str, T], option: str) -> Iterator[tuple[slice, T]]:
        """Terms come first, so that a coefficient's own entry overrides its term's."""
        spans = [(self.span(name, option), value) for name, value in by_name.items()]
        yield from sorted(spans, key=lambda pair: pair[0].start - pair[0].stop)

    def start_of(self, count: int, what: str) -> int:
        """Where `count` values begin, if they are for all coefficients or all but the intercept."""
        if count not in (self.size, self.size - self.first):
            besides = " besides the intercept" if self.first else ""
            raise DataError(
                f"{what} covers {count:,} coefficients, but the model has "
                f"{self.size - self.first:,}{besides}. See model.names."
            )
        return self.size - count


def _shrinkage(penalty: penalties.Penalty, columns: _Columns) -> dict[str, Any]:
    if isinstance(penalty, penalties.Firth):
        return {"firth": 1.0}
    arguments: dict[str, Any] = {"standardize": penalty.standardize}
    if penalty.alpha is not None:
        arguments["alpha"] = penalty.alpha
    if isinstance(penalty, penalties.GroupLasso):
        return arguments | _grouped(penalty, columns)
    weights = _weighted(np.ones(columns.size), penalty._weights, columns)
    if isinstance(penalty, penalties.Quadratic):
        roots = np.sqrt(weights)
        return arguments | {"quadratic": _full_matrix(penalty, columns) * np.outer(roots, roots)}
    if isinstance(penalty, penalties.Norm) and penalty.p > 1:
        return arguments | {"norm": weights, "p": penalty.p}
    share = penalty.l1_ratio if isinstance(penalty, penalties.ElasticNet) else penalty._selects
    if share > 0:
        arguments["l1"] = share * weights
    if share < 1:
        arguments["l2"] = (1 - share) * weights
    return arguments


def _weighted(
    weights: Floats, given: dict[str, float] | Floats | None, columns: _Columns
) -> Floats:
    """The default `weights`, overwritten by those given."""
    weights[: columns.first] = 0
    if isinstance(given, dict):
        for span, factor in columns.each(given, "The penalty's weights="):
            weights[span] = factor
    elif given is not None:
        weights[columns.start_of(len(given), "The penalty's weights=") :] = given
    if weights[: columns.first].any():
        raise _penalised_intercept()
    return weights


def _grouped(penalty: penalties.GroupLasso, columns: _Columns) -> dict[str, Any]:
    given, size = penalty._groups, columns.size
    codes, labels = np.arange(size), {}
    for positions in columns.terms.values():
        codes[positions.start : positions.stop] = positions.start
    if isinstance(given, dict):
        for code, (label, members) in enumerate(given.items(), start=size):
            labels[label] = code
            for name in members:
                span = columns.span(name, "groups=")
                if span.start < columns.first:
                    raise _penalised_intercept()
                if (codes[span] >= size).any():
                    raise DataError(f"groups= has {show(name)} twice. Groups cannot overlap.")
                codes[span] = code
    elif given is not None:
        given = given[columns.first - columns.start_of(len(given), "groups=") :]
        distinct, found = np.unique(given, return_inverse=True)
        codes[columns.first :] = size + found
        labels = dict(zip(distinct.tolist(), range(size, size + len(distinct)), strict=True))
    distinct, groups, sizes = np.unique(codes, return_inverse=True, return_counts=True)
    of_group, factors = np.sqrt(sizes), penalty._weights
    if isinstance(factors, dict):
        for label in factors.keys() & labels.keys():
            of_group[distinct == labels[label]] = factors[label]
        factors = {name: factor for name, factor in factors.items() if name not in labels}
    return {"norm": _weighted(of_group[groups], factors, columns), "groups": groups}


def _full_matrix(penalty: penalties.Quadratic, columns: _Columns) -> Floats:
    matrix, size = penalty._matrix, columns.size
    if size > MOST_IN_A_MATRIX + 1:
        raise DataError(
            f"A quadratic penalty is limited to {MOST_IN_A_MATRIX:,} coefficients, and the model "
            f"has {size:,}. Use Ridge, with weights if need be."
        )
    if penalty.names is None:
        positions = list(range(columns.start_of(len(matrix), "The penalty's matrix"), size))
    else:
        positions = []
        for name in penalty.names:
            span = columns.span(name, "The penalty's matrix")
            if span.stop - span.start != 1:
                raise DataError(f"Label the matrix with the coefficients of the term {show(name)}.")
            positions.append(span.start)
    full = np.zeros((size, size))
    full[np.ix_(positions, positions)] = matrix
    if full[: columns.first].any():
        raise _penalised_intercept()
    return full


def _limits(bounds: Bounds, columns: _Columns) -> tuple[Floats, Floats]:
    lower, upper = np.full(columns.size, -np.inf), np.full(columns.size, np.inf)
    if isinstance(bounds, dict):
        for span, pair in columns.each(bounds, "bounds="):
            lower[span], upper[span] = pair
    else:
        lower[columns.first :], upper[columns.first :] = bounds
    return lower, upper


def _refuse_limits_in_groups(arguments: dict[str, Any], columns: _Columns) -> None:
    groups: NDArray[np.intp] = arguments["groups"]
    shrunk = arguments["norm"] > 0
    is_joint = np.bincount(groups, weights=shrunk) > 1
    limited = np.isfinite(arguments["lower"]) | np.isfinite(arguments["upper"])
    clashes = np.flatnonzero(limited & shrunk & is_joint[groups])
    if len(clashes) and is_joint.sum() > 1:
        raise DataError(
            f"{show(columns.names[int(clashes[0])])} has bounds, but shares a group of the group "
            "lasso with other coefficients. Give it a group of its own, or a weight of 0."
        )


def _penalised_intercept() -> DataError:
    return DataError(
        "The intercept is never penalised: leave it out of the penalty, or give it zeros. To "
        "shrink a constant, fit without an intercept and add a column of ones."
    )


def with_limits(options: FitOptions, arguments: dict[str, Any], size: int) -> FitOptions:
    """A start within the bounds, and the defaults that suit L-BFGS wherever the core may choose it.

    Newton's method, if it is taken after all, ends far inside the looser tolerance.
    """
    if options.start is not None and "lower" in arguments:
        options = options._replace(
            start=np.clip(options.start, arguments["lower"], arguments["upper"])
        )
    is_wide = size > _MOST_CHECKED_COLUMNS
    is_ridge = "l2" in arguments and not {"l1", "lower"} & arguments.keys()
    if options.solver == "lbfgs" or (options.solver == "auto" and is_wide and is_ridge):
        if "max_iter" in options.defaulted:
            options = options._replace(max_iter=_LBFGS_MAX_ITER)
        if "tol" in options.defaulted and is_wide:
            options = options._replace(tol=_WIDE_TOL)
    return options
