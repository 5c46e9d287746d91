"""The statement of a model, and the ways to estimate it."""

from __future__ import annotations

import math
import sys
from collections import ChainMap
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fleetglm import _core, families, links
from fleetglm._arrays import pandas_index, read_matrix, read_response, warn_if_reordered
from fleetglm._checks import complete_rows
from fleetglm._inputs import Inputs, binary_outcomes, checked_rows
from fleetglm._options import (
    check_choice,
    check_flag,
    coefficient_vector,
    is_number,
    positive_count,
    positive_number,
)
from fleetglm._rows import Rows
from fleetglm._solve import not_finite, solve, too_large
from fleetglm._spec import Spec, check_exposure_link
from fleetglm._statement import Statement
from fleetglm.data.values import as_numeric
from fleetglm.errors import DataError, FormulaError
from fleetglm.results.assemble import assemble
from fleetglm.results.fit import Fit

if TYPE_CHECKING:
    from fleetglm.streams.rows import ChunkedRows

__all__ = ["GLM"]

_PerRow: TypeAlias = str | ArrayLike | None
# Defaults are known by identity and spared their checks, which would show in a tiny fit.
_DROP, _MODEL, _TOL, _MAX_ITER = "drop", "model", 1e-8, 100
_ROLES = ("weights", "freq_weights", "offset", "exposure")


class GLM:
    """A generalised linear model, stated by a formula.

    The model reads the data in place and never changes it.

    Args:
        formula: Such as "claims ~ age + C(region)". It may call your own functions.
        data: A pandas, polars or Arrow table, or a dict of columns. Or, to be read in chunks: a
            path, glob or list of paths, `scan(...)`, a polars LazyFrame, a function that returns
            an iterator of frames, or a Dask DataFrame.
        family: A name such as "poisson", or an object from `fleetglm.families`.
        link: A name such as "log", or an object from `fleetglm.links`. The default is R's.
        weights: R's prior weights, which for the binomial are trials. This and the next three
            are each a column name or an array.
        freq_weights: How many times each row is repeated.
        offset: Added to the linear predictor.
        exposure: Positive. Its log is added to the linear predictor.
        missing: Whether to "drop" the rows that miss a value, or to "raise" DataError.
        all_levels: Give every level of a factor a coefficient, the first included.
        memory_budget: In bytes. Data that is read in chunks is read once and kept in memory, if
            the columns in use take no more than this.
        progress: Whether to show the passes over data that is read in chunks. By default, long
            work is shown on a terminal or in a notebook.
    """

    __slots__ = ("__weakref__", "_complete", "_rows", "_spec")

    _spec: Spec
    _rows: Rows
    _complete: bool  # whether the rows are known to miss nothing in the design

    def __init__(
        self,
        formula: str,
        data: Any,
        *,
        family: str | families.Family = "gaussian",
        link: str | links.Link | None = None,
        weights: _PerRow = None,
        freq_weights: _PerRow = None,
        offset: _PerRow = None,
        exposure: _PerRow = None,
        missing: Literal["drop", "raise"] = "drop",
        all_levels: bool = False,
        memory_budget: float = 64e6,
        progress: bool | None = None,
    ) -> None:
        if not isinstance(formula, str):
            raise FormulaError(
                f'The formula must be text such as "y ~ x", not {type(formula).__name__}. For '
                "arrays, use GLM.from_arrays(X, y)."
            )
        family, link, side = _settle(family, link, missing, weights, freq_weights, offset, exposure)
        check_flag("all_levels", all_levels)
        if progress is not None:
            check_flag("progress", progress)
        if not (is_number(memory_budget) and memory_budget >= 0):
            raise ValueError(
                f"memory_budget must be a number of bytes, such as 2e9, not {memory_budget!r}."
            )
        from fleetglm.data.sources import as_source

        caller = sys._getframe(1)
        namespace = ChainMap(dict(caller.f_locals), caller.f_globals)
        statement = Statement(formula, family, link, side, missing, bool(all_levels), namespace)
        source = as_source(data)
        if source is None:
            self._spec, self._rows = statement.in_memory(data)
        else:
            from fleetglm.streams.opening import open_source

            self._spec, self._rows = open_source(statement, source, memory_budget, progress)
        self._complete = True

    @classmethod
    def from_arrays(
        cls,
        X: Any,
        y: Any,
        *,
        family: str | families.Family = "gaussian",
        link: str | links.Link | None = None,
        intercept: bool = True,
        names: Any = None,
        weights: ArrayLike | None = None,
        freq_weights: ArrayLike | None = None,
        offset: ArrayLike | None = None,
        exposure: ArrayLike | None = None,
        missing: Literal["drop", "raise"] = "drop",
    ) -> GLM:
        """A model of `y` on the columns of `X`, whose results are arrays.

        X is not copied, and not read before it is needed: a missing value or an infinity in it
        is found by `fit`. The other options are those of `GLM`.

        Args:
            X: A matrix in any order or stride, memory-mapped too, or a table of numbers.
            y: One response per row. A binomial one may be two labels, or two columns of
                successes and failures.
            intercept: Whether to add an intercept, which is then the first coefficient.
            names: One for each column of X. The default is a table's own, or x0, x1, ...
        """
        family, link, given = _settle(
            family, link, missing, weights, freq_weights, offset, exposure
        )
        if intercept is not True:
            check_flag("intercept", intercept)
        schema, design = read_matrix(X, bool(intercept), names)
        response, levels = read_response(y, family._binary)
        side = {}
        for role, values in given.items():
            if isinstance(values, str):
                raise DataError(f'{role}="{values}" names a column: from_arrays needs its values.')
            side[role] = as_numeric(values, role)
        index = None
        if given or response is not y:
            warn_if_reordered({"X": X, "y": y, **given})
        if type(X) is not np.ndarray:
            index = pandas_index(X)
        outcomes = binary_outcomes(family, "y", response, levels)
        spec = Spec(schema, family, link, dict.fromkeys(side), outcomes)
        inputs = Inputs(design, response, side, None, None, index)
        try:
            rows = checked_rows(spec, inputs, missing)
        except DataError:
            # The value at fault may lie on a row that a gap in X leaves out.
            keep = complete_rows(design, schema.names, None, index, missing)
            if keep is None:
                raise
            rows = checked_rows(spec, inputs._replace(keep=keep), missing)
        model = cls.__new__(cls)
        model._spec, model._rows, model._complete = spec, rows, False
        return model

    @property
    def family(self) -> families.Family:
        """The family, as given."""
        return self._spec.family

    @property
    def link(self) -> links.Link:
        """The link."""
        return self._spec.link

    @property
    def names(self) -> list[str]:
        """The names of the coefficients, in the order of `params` and `start`."""
        return list(self._spec.schema.names)

    def fit(
        self,
        *,
        cov: Literal["model", "HC0", "HC1", "HC2", "HC3"] = "model",
        cluster: Any = None,
        dispersion: float | Literal["pearson", "deviance"] | None = None,
        aliased: Literal["drop", "min_norm", "raise"] = "drop",
        start: Any = None,
        tol: float = _TOL,
        max_iter: int = _MAX_ITER,
        threads: int | None = None,
        progress: bool | None = None,
    ) -> Fit:
        """Estimates the coefficients by maximum likelihood.

        Args:
            cov: The covariance of the "model", or a robust one from "HC0" to "HC3".
            cluster: For a cluster-robust covariance, the column or array of each row's cluster.
            dispersion: What scales the covariance: a known number, or the "pearson" statistic or
                the "deviance" over the residual degrees of freedom. The default is 1 for the
                binomial, Poisson and negative binomial, and otherwise "pearson". As in R, it
                leaves `llf` and `aic` alone.
            aliased: For a column that is a linear combination of earlier ones, "drop" warns and
                gives it a NaN coefficient, "min_norm" gives the shortest of the coefficient
                vectors that fit equally well, and "raise" raises DataError.
            start: Starting coefficients, in the order of `names` or by name.
            tol: The size of a step in the linear predictor at which to stop.
            max_iter: The most iterations to take.
            threads: The default is OpenMP's current limit. Results do not depend on it.
            progress: Whether to show the passes over data that is read in chunks. The default is
                the model's.
        """
        sandwich = cov is not _MODEL or cluster is not None
        if sandwich:
            from fleetglm.inference.robust import check_options, with_covariance

            check_options(cov, cluster)
        if isinstance(dispersion, str):
            check_choice("dispersion, unless a number,", dispersion, ("pearson", "deviance"))
        elif dispersion is not None:
            dispersion = positive_number("dispersion", dispersion)
        if aliased is not _DROP:
            check_choice("aliased", aliased, ("drop", "min_norm", "raise"))
        if tol is not _TOL or max_iter is not _MAX_ITER:
            tol, max_iter = positive_number("tol", tol), positive_count("max_iter", max_iter)
        threads = 0 if threads is None else positive_count("threads", threads)
        spec = self._spec
        if start is not None:
            start = coefficient_vector("start", start, spec.schema.names)
        if progress is not None:
            check_flag("progress", progress)
        rows = self._rows
        if not rows.in_memory:
            rows = cast("ChunkedRows", rows).using(threads, progress)
        solution, rows, seal = solve(spec, rows, start, tol, max_iter, threads)
        if rows.in_memory:
            self._rows = rows
        fit = assemble(spec, solution, rows, seal, dispersion, aliased, threads)
        if sandwich and (cov != _MODEL or cluster is not None):
            return with_covariance(fit, cov, cluster)
        return fit

    def loglike(self, params: Any, *, dispersion: float = 1.0) -> float:
        """The log-likelihood: -inf if a mean is out of range, and NaN for a quasi family."""
        family, link = self._spec.family, self._spec.link
        at = _core.Predictor(coefficient_vector("params", params, self._spec.schema.names))
        dispersion = positive_number("dispersion", dispersion)
        family._require_density()
        if family._quasi:
            return math.nan
        if dispersion != 1 and not family._free_dispersion:
            raise ValueError(
                f"The {family.name} family has a likelihood only at dispersion 1, not {dispersion}."
            )
        try:
            return _core.log_likelihood(
                self._complete_source(), family._native(), link._native(), at, dispersion
            )
        except _core.NonFiniteError:
            raise not_finite() from None

    def score(self, params: Any, *, dispersion: float = 1.0) -> Any:
        """The gradient of the log-likelihood. NaN if a mean is out of range."""
        return self._derivative(params, "none", dispersion)

    def information(
        self,
        params: Any,
        *,
        kind: Literal["expected", "observed"] = "expected",
        dispersion: float = 1.0,
    ) -> Any:
        """Minus the Hessian of the log-likelihood ("observed"), or its expectation."""
        check_choice("kind", kind, ("expected", "observed"))
        return self._derivative(params, kind, dispersion)

    def __repr__(self) -> str:
        spec = self._spec
        stated = repr(spec.formula) if spec.formula else f"{len(spec.schema.names)} coefficients"
        return f"<GLM: {stated}, {spec.family._label()} family, {spec.link._label()} link>"

    def _derivative(
        self, params: Any, information: Literal["none", "expected", "observed"], dispersion: float
    ) -> Any:
        spec = self._spec
        at = coefficient_vector("params", params, spec.schema.names)
        dispersion = positive_number("dispersion", dispersion)
        try:
            deviance, score, matrix = _core.derivatives(
                self._complete_source(), spec.family._native(), spec.link._native(), at, information
            )
        except _core.NonFiniteError:
            raise not_finite() from None
        except _core.TooLargeError as error:
            raise too_large(error) from None
        values: NDArray[np.float64] = score if information == "none" else matrix
        if not math.isfinite(deviance):
            values = np.full((len(at),) * (1 if information == "none" else 2), np.nan)
        return spec.by_coefficient(values / dispersion)

    def _complete_source(self) -> _core.Block | _core.Evaluator:
        if not self._complete:
            self._rows = self._rows.without_missing(self._spec.schema.names)
            self._complete = True
        return self._rows.source


def _settle(
    family: object, link: object, missing: object, *per_row: _PerRow
) -> tuple[families.Family, links.Link, dict[str, Any]]:
    """The family, the link, and by role those of the per-row inputs that were given."""
    family = families._resolve(family)
    link = family._default_link if link is None else links._resolve(link)
    if missing is not _DROP:
        check_choice("missing", missing, ("drop", "raise"))
    side = {}
    for position, given in enumerate(per_row):
        if given is not None:
            side[_ROLES[position]] = given
    if "exposure" in side:
        check_exposure_link(link)
    return family, link, side
