"""Results that take another pass over the rows, computed on first use and then kept."""

from __future__ import annotations

import contextlib
import math
import operator
from collections.abc import Callable
from functools import partial
from typing import Any, Literal, TypeAlias, TypeVar

from fleetglm import _core
from fleetglm.base.messages import warn
from fleetglm.errors import ConvergenceWarning, DataError
from fleetglm.families import Tweedie
from fleetglm.fitted import balance
from fleetglm.fitted.estimate import Estimate, Floats
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import Rows

# The deviance is off by the square of this, and each step saved is a pass over the data.
_CHUNKED_NULL_TOL = 1e-6

T = TypeVar("T")
ResidualKind: TypeAlias = Literal["response", "pearson", "deviance", "working"]


class Deferred:
    """The only part of a fit that holds rows. It pickles as its scalars, without them.

    The arrays it returns are its own: copy them before they reach the user.
    """

    __slots__ = ("_estimate", "_per_row", "_rows", "_scalars", "_seal", "_spec", "threads")

    def __init__(
        self,
        spec: Spec,
        estimate: Estimate,
        rows: Rows | None = None,
        seal: object = None,
        threads: int = 0,
        scalars: dict[str, float] | None = None,
    ) -> None:
        self._spec = spec
        self._estimate = estimate
        self._rows = rows
        self._seal = seal
        self.threads = threads
        self._scalars = scalars or {}
        self._per_row: dict[str, Floats] = {}

    def __reduce__(self) -> tuple[Any, ...]:
        return Deferred, (self._spec, self._estimate, None, None, 0, self.scalars())

    @property
    def index(self) -> Any:
        return None if self._rows is None else self._rows.index

    def scalars(self) -> dict[str, float]:
        """Every scalar that this family has."""
        self.null_deviance()
        with contextlib.suppress(NotImplementedError):
            self.llf()
        if "balance" not in self._scalars and self._rows is not None:
            self._scalars["balance"] = self._balance()
        return dict(self._scalars)

    def rows(self) -> Rows:
        """The rows, once it is certain that they are as they were fitted."""
        if self._rows is None:
            raise DataError(
                "This fit was stored without its data, so it has no fitted values or residuals. "
                "Pass the data to predict."
            )
        self._rows.verify(self._seal, self.threads)
        return self._rows

    def on_rows(self, compute: Callable[[_core.Block], T]) -> T:
        return self.rows().per_row(compute, self._spec.schema.names)

    def llf(self) -> float:
        if "llf" not in self._scalars:
            self._scalars["llf"] = self._log_likelihood()
        return self._scalars["llf"]

    def null_deviance(self) -> float:
        if "null_deviance" not in self._scalars:
            self._share_a_pass()
        if "null_deviance" not in self._scalars:
            self._scalars["null_deviance"] = self._fit_null_model()
        return self._scalars["null_deviance"]

    def linear_predictor(self) -> Floats:
        return self._kept("link", _core.linear_predictor, self._estimate.predictor())

    def residuals(self, kind: ResidualKind) -> Floats:
        family, link = self._spec.family._native(), self._spec.link._native()
        return self._kept(kind, _core.residuals, family, link, self._estimate.predictor(), kind)

    def _kept(self, key: str, compute: Callable[..., Floats], *arguments: Any) -> Floats:
        if key not in self._per_row:
            self._per_row[key] = self.on_rows(lambda rows: compute(rows, *arguments, self.threads))
        return self._per_row[key]

    def _likelihood_dispersion(self) -> float:
        """NaN for a quasi family, which has no likelihood, and where it takes a search."""
        family, estimate = self._spec.family, self._estimate
        if family._quasi or isinstance(family, Tweedie):
            return math.nan
        return family._likelihood_dispersion(estimate.deviance, estimate.nobs)

    def _log_likelihood(self) -> float:
        if self._rows is None:
            raise NotImplementedError(
                "The density of a Tweedie, or of a Gamma with weights, depends on every single "
                "row, so sums such as those of SufficientStats give no log-likelihood, AIC or BIC. "
                "Fit the rows with GLM, or compare fits of one family by their deviance."
            )
        if isinstance(self._spec.family, Tweedie):
            return self._tweedie_likelihood()
        dispersion = self._likelihood_dispersion()
        if math.isnan(dispersion):
            return math.nan
        if dispersion <= 0:
            return math.inf  # a continuous response, fitted exactly
        self._share_a_pass()
        if "llf" in self._scalars:
            return self._scalars["llf"]
        family, link = self._spec.family._native(), self._spec.link._native()
        at, source = self._estimate.predictor(), self.rows().source
        return _core.log_likelihood(source, family, link, at, dispersion, self.threads)

    def _tweedie_likelihood(self) -> float:
        from fleetglm.estimation.power import log_likelihood

        estimate = self._estimate
        totals = estimate.deviance, estimate.nobs
        source = self.rows().source
        return log_likelihood(source, self._spec, estimate.predictor(), *totals, self.threads)[0]

    def _balance(self) -> float:
        if balance.is_certain(self._spec, self._estimate):
            return 1.0
        self._share_a_pass()
        if "balance" in self._scalars:
            return self._scalars["balance"]
        of_chunk = partial(
            balance.totals, self._spec.link, self._estimate.predictor(), self.threads
        )
        return balance.ratio(self.rows().fold(of_chunk, operator.add))

    def _share_a_pass(self) -> None:
        """Where a pass is dear, the one that either scalar needs finds the other too."""
        if self._rows is None or self._rows.in_memory:
            return
        from fleetglm.fitted.shared_pass import cheap_scalars
        from fleetglm.rows.chunked import ChunkedRows

        assert isinstance(self._rows, ChunkedRows)
        dispersion = math.nan if "llf" in self._scalars else self._likelihood_dispersion()
        wanted = dispersion if dispersion > 0 else None
        self._scalars |= cheap_scalars(self._spec, self._estimate, self._rows, wanted, self.threads)

    def _fit_null_model(self) -> float:
        family, link = self._spec.family._native(), self._spec.link._native()
        rows = self.rows()
        tol = 1e-8 if rows.in_memory else _CHUNKED_NULL_TOL
        try:
            null = _core.fit(rows.null_source(), family, link, tol=tol, threads=self.threads)
        except _core.NoValidStartError:
            return math.nan  # as with no intercept under the inverse link, where the mean is 1/0
        if not null.converged:
            warn("The null model did not converge: its deviance is too high.", ConvergenceWarning)
        return null.deviance
