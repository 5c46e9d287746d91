"""A fleetglm fit, seen through the columns of a statsmodels design."""

from __future__ import annotations

from typing import Any

import numpy as np

from fleetglm.api.fit import Fit
from fleetglm.api.model import GLM as OwnGLM
from fleetglm.base.arrays import Floats
from fleetglm.estimation.assemble import assemble
from fleetglm.estimation.estimate import solve
from fleetglm.estimation.options import fit_options
from fleetglm.fitted import notes
from fleetglm.fitted.state import Fitted
from fleetglm.statsmodels._base import Model
from fleetglm.statsmodels._data import constant_columns
from fleetglm.statsmodels._installed import warn

# Advice that names an option of the native `fit`, as it must read here.
_WORDING = {
    "max_iter": "maxiter",
    "start=": "start_params=",
    'conf_int(method="profile") still holds. ': "",
}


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

    def model(self, model: Model, exog: Floats, repeats_apart: bool = False) -> OwnGLM:
        """Only the covariances HC0 to HC3 tell frequencies from other weights."""
        model.family._refuse_changes()
        if self.ones == [0]:
            exog = exog[:, 1:]
        elif self.ones:
            last = self.ones[0] == exog.shape[1] - 1
            exog = exog[:, :-1] if last else np.delete(exog, self.ones, axis=1)
        apart = repeats_apart and (model.freq_weights != 1).any()
        weights = model._precisions if apart else model._weights
        return OwnGLM.from_arrays(
            exog,
            model.endog,
            family=model.family._solved_as(),
            link=model.family.link._own,
            intercept=bool(self.ones),
            names=self._names(model)[len(self.ones) :] if exog.shape[1] else None,
            weights=None if (weights == 1).all() else weights,
            freq_weights=model.freq_weights if apart else None,
            offset=model._total_offset(None, None, None),
            missing="raise",
        )

    def _names(self, model: Model) -> list[str]:
        """For messages. Unlike statsmodels' names, they must be distinct."""
        added = (f"exog_extra[{j}]" for j in range(len(self.order)))
        known = [*model.exog_names, *added]
        names = [str(known[j]) for j in self.order]
        if len({"Intercept", *names[len(self.ones) :]}) <= len(names) - len(self.ones):
            return [f"{name} (column {j})" for name, j in zip(names, self.order, strict=True)]
        return names

    def square(self, matrix: Any) -> Floats:
        """A native matrix with a row and a column for each coefficient, in exog's order."""
        return np.asarray(matrix)[np.ix_(self.places, self.places)]

    def linear_predictor(self, fit: Fit, exog: Floats) -> Floats:
        """Without the offset. For a separated fit it is the limit."""
        if not (fit.separated and (exog[:, self.ones] == 1).all()):
            return np.asarray(exog @ np.asarray(fit.params)[self.places])
        rest = exog[:, self.order[len(self.ones) :]]
        return fit._scorer("raise", 0.0, None).linear(rest).eta


def native_fit(own: OwnGLM, **options: Any) -> Fit:
    """`own.fit`, with statsmodels' warnings. To catch and reissue ours is not safe in threads."""
    checked = fit_options(own._spec, **options)
    fitted = assemble(solve(own._spec, own._rows.using(checked.threads, None), checked))
    for category, text in troubles(fitted):
        warn(text, category)
    return Fit(fitted)


def troubles(fitted: Fitted) -> list[tuple[type[Warning], str]]:
    found = notes.troubles(fitted)
    for ours, theirs in _WORDING.items():
        found = [(category, text.replace(ours, theirs)) for category, text in found]
    return found
