"""The results of fitting at many strengths of a penalty."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from fleetglm.api.fit import Fit
from fleetglm.base.arrays import Floats
from fleetglm.estimation.paths import Followed
from fleetglm.penalties import Penalty

if TYPE_CHECKING:
    import pandas as pd

    from fleetglm.estimation.validation import Validated


class Path:
    """The coefficients at each alpha, as `GLM.path` returns them. Every result is a copy."""

    __slots__ = ("_found", "_plan")

    def __init__(self, found: Followed) -> None:
        self._found, self._plan = found, found.plan

    @property
    def alphas(self) -> Floats:
        """The strengths, from the largest down."""
        return self._plan.alphas.copy()

    @property
    def names(self) -> list[str]:
        """The names of the coefficients, which for a multinomial are "class:name"."""
        return list(self._plan.spec.labels)

    @property
    def penalty(self) -> Penalty | None:
        """The penalty, without an alpha. None for a cross-validation that had none."""
        return self._plan.options.penalty

    @property
    def params(self) -> pd.DataFrame | Floats:
        """A row for each alpha: a DataFrame for a formula model, and otherwise an ndarray."""
        values = self._found.params()
        if self._plan.spec.schema.formula is None:
            return values
        import pandas as pd

        return pd.DataFrame(values, pd.Index(self.alphas, name="alpha"), self.names, copy=False)

    @property
    def n_nonzero(self) -> NDArray[np.intp]:
        """At each alpha, how many columns but the intercept are neither at zero nor aliased."""
        return self._found.n_nonzero()

    @property
    def converged(self) -> NDArray[np.bool_]:
        """Whether the fit at each alpha converged."""
        return np.array([step.converged for step in self._found.steps])

    def fit_at(self, alpha: float) -> Fit:
        """The whole fit at any alpha, started from the nearest on the path."""
        return Fit(self._found.fit_at(alpha))

    def plot(self, *, ax: Any = None) -> Any:
        """Draws each coefficient against alpha. It needs matplotlib."""
        from fleetglm import plots

        return plots.path(self._found, ax)

    def __repr__(self) -> str:
        alphas = self._plan.alphas
        return (
            f"<Path: {self.penalty!r}, {len(alphas)} alphas, {alphas[0]:.4g} to {alphas[-1]:.4g}>"
        )


class CrossValidation:
    """What `GLM.cross_validate` found. Every result is a copy."""

    __slots__ = ("_fit", "_found", "_path")

    def __init__(self, found: Validated) -> None:
        self._found, self._path = found, Path(found.path)
        self._fit = self._path.fit_at(found.alpha_min)

    @property
    def alpha_min(self) -> float:
        """The alpha with the least mean loss."""
        return self._found.alpha_min

    @property
    def alpha_1se(self) -> float:
        """The largest alpha whose mean loss is within one standard error of the least."""
        return self._found.alpha_1se

    @property
    def table(self) -> pd.DataFrame:
        """For each `alpha`, the `mean` loss, its `se` over the folds, and `n_nonzero`."""
        import pandas as pd

        columns = {"alpha": self._path.alphas, "mean": self._found.means, "se": self._found.errors}
        return pd.DataFrame(columns).assign(n_nonzero=self._path.n_nonzero)

    @property
    def loss(self) -> str:
        """The name of the loss."""
        return self._found.loss

    @property
    def fit(self) -> Fit:
        """The fit to all the rows at `alpha_min`."""
        return self._fit

    @property
    def path(self) -> Path:
        """The path on all the rows. `path.fit_at(alpha_1se)` gives the sparser fit."""
        return self._path

    def plot(self, *, ax: Any = None) -> Any:
        """Draws the loss against alpha. It needs matplotlib."""
        from fleetglm import plots

        return plots.cross_validation(self._found, ax)

    def __repr__(self) -> str:
        if self._path.penalty is None:
            _, means, errors, loss = self._found
            return f"<CrossValidation: {loss} {means[0]:.6g}, se {errors[0]:.3g}>"
        at_end = " (the smallest tried)" if self.alpha_min == self._path.alphas[-1] else ""
        return (
            f"<CrossValidation: {self._path.penalty!r} by {self._found.loss}, "
            f"alpha_min {self.alpha_min:.4g}{at_end}, alpha_1se {self.alpha_1se:.4g}>"
        )
