"""The statement of a model, and the ways to estimate it."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from fleetglm import _core, families, links
from fleetglm.api.fit import Fit
from fleetglm.base.arguments import (
    check_choice,
    check_flag,
    check_known,
    is_number,
    positive_number,
)
from fleetglm.base.threads import limited
from fleetglm.errors import DataError, FormulaError
from fleetglm.estimation.assemble import announced, assemble
from fleetglm.estimation.estimate import solve
from fleetglm.estimation.options import FitOptions, fit_options
from fleetglm.estimation.problem import explained
from fleetglm.fitted.needs import require_of_model
from fleetglm.fitted.recipe import CovarianceKind, Recipe
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.spec import Spec
from fleetglm.rows.arrays import array_model, plain_model
from fleetglm.rows.base import Rows
from fleetglm.rows.statement import Statement, callers_variables

if TYPE_CHECKING:
    from fleetglm.api.local import LocalFits
    from fleetglm.api.paths import CrossValidation, Path
    from fleetglm.penalties import Penalty
    from fleetglm.prediction.spec import WithLabels


__all__ = ["GLM"]

T = TypeVar("T")
_PerRow: TypeAlias = str | ArrayLike | None
_Limits: TypeAlias = tuple[float | None, float | None]
# Defaults are known by identity and spared their checks, which would show in a tiny fit.
_DROP, _MODEL, _AUTO, _DEFAULTS = "drop", "model", "auto", FitOptions()
_GROUP_OPTIONS = [name for name in FitOptions._fields if name != "defaulted"]


class GLM:
    """A generalised linear model, stated by a formula.

    The model reads the data in place and never changes it. If you do, build the model again.

    Args:
        formula: Such as "claims ~ age + C(region)". It may call your own functions.
        data: A pandas, polars or Arrow table, or a dict of columns. Or, to be read in chunks: a
            path, glob or list of paths, `scan(...)`, a polars LazyFrame, a function that returns
            an iterator of frames, or a Dask DataFrame.
        family: A name such as "poisson", or an object from `fleetglm.families`.
        link: A name such as "log", or an object from `fleetglm.links`. The default is R's.
        zero_inflation: A formula such as "~ age" for the log odds of an extra zero, in the Poisson
            or negative binomial family.
        hurdle: The same for the log odds of any zero, in those or the Gamma. The mean's formula is
            then that of the law which, cut off from zero, gives the other values.
        dispersion_formula: One for the log of the Gaussian's standard deviation, the Gamma's shape,
            the beta's precision, the negative binomial's theta or the Tweedie's dispersion.
        weights: R's prior weights, which for the binomial are trials. This and the next four
            are each a column name, an expression such as "days / 365", or an array.
        freq_weights: How many times each row is repeated.
        sampling_weights: How many units of a population each row of a survey stands for. Errors
            are then design-based: see `cluster`, `strata` and `fpc` in `fit`.
        offset: Added to the linear predictor. It may be an earlier stage's `Fit`.
        exposure: Positive. Its log is added to the linear predictor.
        subset: The rows to fit: a condition such as "age >= 18", or an array of truth values.
        missing: Whether to "drop" the rows that miss a value, or to "raise" DataError.
        all_levels: Give every level of a factor a coefficient, the first included.
        memory_budget: In bytes. Data that is read in chunks is read once and kept in memory, if
            the columns in use take no more than this.
        progress: Whether to show the passes over data that is read in chunks. By default, long
            work is shown on a terminal or in a notebook.
    """

    __slots__ = ("__weakref__", "_earlier", "_rows", "_spec")

    _spec: Spec
    _rows: Rows
    _earlier: Fitted | None

    def __init__(
        self,
        formula: str,
        data: Any,
        *,
        family: str | families.Family = "gaussian",
        link: str | links.Link | None = None,
        zero_inflation: str | None = None,
        hurdle: str | None = None,
        dispersion_formula: str | None = None,
        weights: _PerRow = None,
        freq_weights: _PerRow = None,
        sampling_weights: _PerRow = None,
        offset: _PerRow | Fit = None,
        exposure: _PerRow = None,
        subset: _PerRow = None,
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
        per_row = weights, freq_weights, offset, exposure, subset, sampling_weights
        statement = Statement.of(
            formula,
            family,
            link,
            missing,
            *per_row,
            parts=(zero_inflation, hurdle, dispersion_formula),
        )
        check_flag("all_levels", all_levels)
        if progress is not None:
            check_flag("progress", progress)
        if not (is_number(memory_budget) and memory_budget >= 0):
            raise ValueError(
                f"memory_budget must be a number of bytes, such as 2e9, not {memory_budget!r}."
            )
        from fleetglm.data.sources import as_source

        statement = statement._replace(all_levels=bool(all_levels), namespace=callers_variables())
        statement = self._staged(statement, data)
        source = as_source(data)
        if source is None:
            self._spec, self._rows = statement.in_memory(data)
        else:
            from fleetglm.rows.opening import open_source

            self._spec, self._rows = open_source(statement, source, memory_budget, progress)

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
        sampling_weights: ArrayLike | None = None,
        offset: ArrayLike | Fit | None = None,
        exposure: ArrayLike | None = None,
        missing: Literal["drop", "raise"] = "drop",
    ) -> GLM:
        """A model of `y` on the columns of `X`, whose results are arrays.

        X is not copied, and not read before it is needed: a missing value or an infinity in it
        is found by `fit`. The other options are those of `GLM`.

        Args:
            X: A matrix in any order or stride, memory-mapped too, a SciPy sparse one, or a
                table of numbers.
            y: One response per row. A binomial one may be two labels, or two columns of
                successes and failures.
            intercept: Whether to add an intercept, which is then the first coefficient.
            names: One for each column of X. The default is a table's own, or x0, x1, ...
        """
        model = cls.__new__(cls)
        if (
            names is weights is freq_weights is sampling_weights is offset is exposure is None
            and intercept is True
            and missing is _DROP
            and type(family) is str
            and (link is None or type(link) is str)
            and (plain := plain_model(X, y, family, link))
        ):
            (model._spec, model._rows), model._earlier = plain, None
            return model
        per_row = weights, freq_weights, offset, exposure, None, sampling_weights
        statement = Statement.of("", family, link, missing, *per_row)
        check_flag("intercept", intercept)
        statement = model._staged(statement, X, y)
        model._spec, model._rows = array_model(statement, X, y, bool(intercept), names)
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
        spec = self._spec
        return list(
            spec.reported_labels if spec.family._is_composite else spec.schema.reported_names
        )

    def fit(
        self,
        *,
        penalty: Penalty | None = None,
        bounds: Mapping[str, _Limits] | _Limits | None = None,
        monotone: Mapping[str, Literal["increasing", "decreasing"]] | None = None,
        reml: bool | None = None,
        cov: CovarianceKind = "model",
        cluster: Any = None,
        strata: Any = None,
        fpc: Any = None,
        lags: int | None = None,
        order: Any = None,
        dispersion: float | Literal["pearson", "deviance"] | None = None,
        aliased: Literal["drop", "min_norm", "raise"] = "drop",
        solver: Literal["auto", "newton", "lbfgs"] = "auto",
        start: Any = None,
        tol: float | None = None,
        max_iter: int | None = None,
        threads: int | None = None,
        progress: bool | None = None,
    ) -> Fit:
        """Estimates the coefficients by maximum likelihood.

        Args:
            penalty: An object from `fleetglm.penalties`.
            bounds: `{term or coefficient: (low, high)}`, with None for no limit, or one such pair
                for every coefficient but the intercept.
            monotone: `{term or its column: "increasing" or "decreasing"}`, for the mean along a
                number, a basis, a smooth or the levels of a factor.
            reml: Whether smoothness and variances maximise the restricted likelihood. The default
                is True for smooths and for linear mixed models. Pass False to compare the
                likelihoods of models whose fixed parts differ.
            cov: The covariance of the "model", or a robust one: "HC0" to "HC3", with clusters
                "CR2" or "CR3", or for a time series "HAC". A survey design has its own.
            cluster: For a cluster-robust covariance, each row's cluster as a column, an
                expression or an array, or a list of two. In a survey, the primary sampling unit.
            strata: A survey's strata, given likewise. Clusters are nested in them.
            fpc: The number of sampling units in the population of each row's stratum, or the
                fraction of them that was sampled.
            lags: For "HAC", how many rows apart scores may be correlated. The default is
                4 (n / 100)^(2/9), rounded down.
            order: For "HAC", each row's time. The default is the order of the rows.
            dispersion: What scales the covariance: a known number, or the "pearson" statistic or
                the "deviance" over the residual degrees of freedom. The default is 1 for the
                binomial, Poisson and negative binomial, and otherwise "pearson". As in R, it
                leaves `llf` and `aic` alone.
            aliased: For a column that is a linear combination of earlier ones, "drop" warns and
                gives it a NaN coefficient, "min_norm" gives the shortest of the coefficient
                vectors that fit equally well, and "raise" raises DataError.
            solver: "newton" uses the information matrix, and "lbfgs" the gradient alone. "auto"
                goes by cost, and takes the second for a ridge on a wide design.
            start: Starting coefficients, in the order of `names` or by name.
            tol: The size of a step in the linear predictor at which to stop. The default is
                1e-8, or 1e-5 for L-BFGS past 2,000 columns.
            max_iter: The most iterations to take. The default is 100, or 10,000 for L-BFGS.
            threads: The default is OpenMP's current limit. Results do not depend on it.
            progress: Whether to show the passes over data that is read in chunks. The default is
                the model's.
        """
        spec = self._spec
        if (
            penalty is None
            and bounds is start is dispersion is None
            and monotone is None
            and reml is None
            and tol is max_iter is threads is progress is None
            and aliased is _DROP
            and solver is _AUTO
        ):
            options = _DEFAULTS
        else:
            options = fit_options(
                spec,
                penalty=penalty,
                bounds=bounds,
                monotone=monotone,
                reml=reml,
                dispersion=dispersion,
                aliased=aliased,
                solver=solver,
                start=start,
                tol=tol,
                max_iter=max_iter,
                threads=threads,
                progress=progress,
            )
        recipe = None
        is_plain = cluster is strata is fpc is lags is order is None
        if not is_plain or cov != _MODEL or "sampling_weights" in spec.sources:
            from fleetglm.inference.choice import checked

            given = Recipe(cov, cluster, strata, fpc, lags, order)
            recipe = checked(given, spec, self._rows, options.penalty, callers_variables())
        if penalty is not None and not (recipe or self._earlier or spec.family._estimated()):
            options = options._replace(may_defer=True)
        solved = solve(spec, self._rows.using(options.threads, progress), options)
        if solved.solution.deferred:
            return Fit(solved)
        is_quiet = options is _DEFAULTS and solved.solution.uneventful
        if is_quiet and not (
            solved.outer
            or solved.known
            or solved.marginal
            or self._earlier
            or recipe
            or spec.schema.absorbed
        ):
            return Fit(solved)
        fitted = announced(assemble(solved, self._earlier))
        if recipe:
            from fleetglm.inference.robust import with_covariance

            with limited(options.threads):
                fitted = with_covariance(fitted, recipe)
        return Fit(fitted)

    def path(
        self,
        penalty: Penalty,
        *,
        n_alphas: int = 100,
        min_ratio: float | None = None,
        alphas: ArrayLike | None = None,
        **options: Any,
    ) -> Path:
        """The coefficients at many strengths of a penalty, whose own alpha is not used.

        Args:
            penalty: Such as `fleetglm.penalties.Lasso()`.
            n_alphas: How many, evenly spaced in the logarithm from the least that selects nothing.
            min_ratio: The smallest over the largest. The default is 1e-4, or 1e-2 with more
                columns than rows, and a thousandth of that for a ridge or a quadratic penalty.
            alphas: Your own, in place of these. They are taken from the largest down.
            options: `bounds`, `dispersion`, `solver`, `tol`, `max_iter`, `threads` and `progress`,
                as in `fit`. The default `tol` leaves errors of about 1e-5 or less.
        """
        from fleetglm.api.paths import Path
        from fleetglm.estimation.paths import follow, plan

        grid = penalty, n_alphas, min_ratio, alphas, options
        return Path(follow(plan(self._spec, self._rows, self._earlier, "path", *grid)))

    def cross_validate(
        self,
        penalty: Penalty | None = None,
        *,
        folds: Any = 5,
        groups: Any = None,
        seed: Any = 0,
        loss: str | Callable[[Any, Any], Any] = "deviance",
        n_alphas: int = 100,
        min_ratio: float | None = None,
        alphas: ArrayLike | None = None,
        **options: Any,
    ) -> CrossValidation:
        """Chooses alpha by the loss on rows that are held out. The other options are `path`'s.

        Unless `alphas` or `min_ratio` is given, the grid grows until it holds the least loss.

        Args:
            penalty: Such as `fleetglm.penalties.Lasso()`. With none, it finds the plain fit's loss.
            folds: Their number, a scikit-learn splitter, pairs of (train, test) row positions, or
                each row's fold as a column name or an array.
            groups: A column name or an array. Rows of one group stay in one fold.
            seed: For the random split into a number of folds.
            loss: "deviance", "mse", "mae", "misclassification", or a function of the responses
                and their means that gives each row's loss.
        """
        from fleetglm.api.paths import CrossValidation
        from fleetglm.estimation.paths import plan
        from fleetglm.estimation.validation import cross_validate
        from fleetglm.rows.ids import bound

        grid = penalty, n_alphas, min_ratio, alphas, options
        planned = plan(self._spec, self._rows, self._earlier, "cross_validate", *grid)
        namespace = callers_variables()
        folds = bound(folds, self._rows, "folds", namespace)
        groups = bound(groups, self._rows, "groups", namespace)
        return CrossValidation(cross_validate(planned, folds, groups, seed, loss))

    def fit_by(self, columns: Any, **options: Any) -> LocalFits:
        """A separate fit for each group of rows that share their values in `columns`.

        Each is a column or an expression. The options are `fit`'s, but for the covariance's.
        """
        from fleetglm.api.local import LocalFits
        from fleetglm.estimation.groups import fit_by

        check_known("fit_by", options, _GROUP_OPTIONS)
        checked = fit_options(self._spec, **options)
        rows, namespace = self._complete_rows(), callers_variables()
        return LocalFits(fit_by(self._spec, rows, checked, self._earlier, columns, namespace))

    def matrix(self, data: Any = None, *, sparse: bool = False) -> Any:
        """The design: a DataFrame with a column for each of `names`, as R's `model.matrix`.

        Rows that are left out of the fit, or that miss a value, are left out here too. The index
        shows which remain.

        Args:
            data: Other rows, which are coded as the model's own are.
            sparse: Give a SciPy CSR array, with the same rows and columns.
        """
        from fleetglm.rows.matrix import model_matrix

        check_flag("sparse", sparse)
        return model_matrix(self._spec, self._complete_rows(), data, sparse)

    def loglike(self, params: Any, *, dispersion: float = 1.0) -> float:
        """The log-likelihood: -inf if a mean is out of range, and NaN for a quasi family."""
        family = self._spec.family
        require_of_model(self._spec, None, "loglike(), score() or information()")
        at = _core.Predictor(self._spec.vector("params", params))
        dispersion = positive_number("dispersion", dispersion)
        if dispersion != 1 and not family._free_dispersion:
            raise ValueError(
                f"The {family.name} family has a likelihood only at dispersion 1, not {dispersion}."
            )
        return math.nan if family._quasi else self._on_rows(_core.log_likelihood, at, dispersion)

    def score(self, params: Any, *, dispersion: float = 1.0) -> WithLabels:
        """The gradient of the log-likelihood. NaN if a mean is out of range."""
        return self._derivative(params, "none", dispersion)

    def information(
        self,
        params: Any,
        *,
        kind: Literal["expected", "observed"] = "expected",
        dispersion: float = 1.0,
    ) -> WithLabels:
        """Minus the Hessian of the log-likelihood ("observed"), or its expectation."""
        check_choice("kind", kind, ("expected", "observed"))
        return self._derivative(params, kind, dispersion)

    def __repr__(self) -> str:
        spec, formula = self._spec, self._spec.schema.formula
        stated = repr(formula) if formula else f"{len(spec.schema.names)} coefficients"
        return f"<GLM: {stated}, {spec.family._label()} family, {spec.link._label()} link>"

    def _staged(self, statement: Statement, data: Any, y: Any = None) -> Statement:
        offset = statement.side.get("offset")
        self._earlier = offset._fitted if isinstance(offset, Fit) else None
        if self._earlier is not None:
            from fleetglm.estimation.stages import after

            return after(self._earlier, statement, data, y)
        if callable(getattr(offset, "predict", None)):
            raise DataError(
                f"Only a single Fit can be an earlier stage, not {type(offset).__name__}. Pass its "
                "predictions on the link scale as offset=, and no exposure that they include."
            )
        return statement

    def _derivative(self, params: Any, information: str, dispersion: float) -> WithLabels:
        require_of_model(self._spec, None, "loglike(), score() or information()")
        at = self._spec.vector("params", params)
        if (dispersion := positive_number("dispersion", dispersion)) != 1:
            require_of_model(self._spec, None, "dispersion=")
        deviance, score, matrix = self._on_rows(_core.derivatives, at, information)
        values = score if information == "none" else matrix
        if not math.isfinite(deviance):
            values = np.full((len(at),) * (1 if information == "none" else 2), np.nan)
        return self._spec.by_coefficient(values / dispersion)

    def _on_rows(self, compute: Callable[..., T], *arguments: Any) -> T:
        model = self._spec.family._native(), self._spec.link._native(), *arguments
        return explained(self._spec, self._rows.using(0, None), lambda x: compute(x.source, *model))

    def _complete_rows(self) -> Rows:
        return self._rows.using(0, None).without_missing(self._spec.schema.names)
