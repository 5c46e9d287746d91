"""A fleetglm fit, seen through the columns of a statsmodels design."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from fleetglm.api.model import GLM as OwnGLM
from fleetglm.base.arrays import Floats
from fleetglm.prediction.coefficients import move_origin
from fleetglm.statsmodels._base import Model
from fleetglm.statsmodels._data import constant_columns

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit


class Columns:
    """Takes a column of ones as the intercept, because the solver then centres the others.

    `free` marks the columns that may be so taken: an intercept is never penalised.
    """

    def __init__(self, exog: Floats, free: Any = None) -> None:
        ones = [j for j in constant_columns(exog) if exog[0, j] == 1 and (free is None or free[j])]
        self.ones = ones[:1]
        others = [j for j in range(exog.shape[1]) if j not in self.ones]
        self.order = np.array(self.ones + others, np.intp)  # of exog's columns in the fit
        self.places = np.argsort(self.order)

    def model(self, model: Model, exog: Floats) -> OwnGLM:
        model.family._refuse_changes()
        if self.ones == [0]:
            exog = exog[:, 1:]
        elif self.ones:
            last = self.ones[0] == exog.shape[1] - 1
            exog = exog[:, :-1] if last else np.delete(exog, self.ones, axis=1)
        weights = model._weights
        return OwnGLM.from_arrays(
            exog,
            model.endog,
            family=model.family._solved_as(),
            link=model.family.link._own,
            intercept=bool(self.ones),
            names=self.names(model)[len(self.ones) :] if exog.shape[1] else None,
            weights=None if (weights == 1).all() else weights,
            offset=model._total_offset(None, None, None),
            missing="raise",
        )

    def names(self, model: Model) -> list[str]:
        """For messages. Unlike statsmodels' names, they must be distinct."""
        names = [str(model.exog_names[j]) for j in self.order]
        if len({"Intercept", *names[len(self.ones) :]}) <= len(names) - len(self.ones):
            return [f"{name} (column {j})" for name, j in zip(names, self.order, strict=True)]
        return names

    def root(self, fit: Fit) -> Floats:
        """R, where R R' is the covariance at scale 1. It keeps digits that R R' has lost."""
        root, _ = fit._fitted.covariance.spread(np.arange(len(self.order)))
        return move_origin(root, -fit._fitted.coefficients.origin)[self.places]

    def linear_predictor(self, fit: Fit, exog: Floats) -> Floats:
        """Without the offset. For a separated fit it is the limit."""
        if not (fit.separated and (exog[:, self.ones] == 1).all()):
            return np.asarray(exog @ np.asarray(fit.params)[self.places])
        rest = exog[:, self.order[len(self.ones) :]]
        return fit._scorer("raise", 0.0, None).linear(rest).eta
