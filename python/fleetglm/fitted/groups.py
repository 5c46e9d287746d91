"""What happened in each group, as arrays with a row for each."""

from __future__ import annotations

from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arrays import Floats, Positions
from fleetglm.base.messages import counted, show_some
from fleetglm.errors import (
    AliasingWarning,
    BoundaryWarning,
    ConvergenceWarning,
    DataWarning,
    SeparationWarning,
)
from fleetglm.fitted import scalars
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.keys import Keys
from fleetglm.prediction.spec import Spec

SCALARS = (
    *("nobs", "rank", "deviance", "pearson_chi2", "theta", "converged", "on_boundary", "n_iter"),
    *("n_aliased", "n_separated", "edf"),
)
# A group has the first status that applies to it.
STATUSES = ("too few rows", "not converged", "separated", "aliased", "on boundary", "fine")
_WARNINGS = (DataWarning, ConvergenceWarning, SeparationWarning, AliasingWarning, BoundaryWarning)


class FitsByPosition(Protocol):
    def __getitem__(self, group: int, /) -> Fitted | None:
        """None for a group that could not be fitted."""


class Local(NamedTuple):
    """A fit for each group. The shapes that they estimate are not set in `spec`."""

    spec: Spec
    keys: Keys
    outcomes: Outcomes
    fits: FitsByPosition
    earlier: Fitted | None

    def detached(self) -> Local:
        each = (self.fits[group] for group in range(len(self.keys)))
        fits = [x and scalars.detached(x._replace(earlier=None), with_shares=False) for x in each]
        earlier = self.earlier and scalars.detached(self.earlier)
        fits = [x and x._replace(earlier=earlier) for x in fits]
        return self._replace(fits=fits, earlier=earlier)


class Outcomes(NamedTuple):
    """The rows of a group that could not be fitted are NaN."""

    params: Floats
    unit_errors: Floats
    scalars: Floats
    without_start: Positions
    missing_references: dict[str, Positions]
    dispersion_option: float | str | None

    def scalar(self, name: str) -> Floats:
        return self.scalars[:, SCALARS.index(name)]

    def dispersions(self, spec: Spec) -> Floats:
        option, df_resid = self.dispersion_option, self.df_resid()
        if not self.estimates_dispersion(spec):
            return np.where(np.isnan(self.scalar("nobs")), np.nan, float(option or 1))
        statistic = self.scalar("deviance" if option == "deviance" else "pearson_chi2")
        scales: Floats = np.maximum(statistic, 0) / np.where(df_resid > 0, df_resid, np.nan)
        return scales

    def df_resid(self) -> Floats:
        return self.scalar("nobs") - self.scalar("edf")

    def status_codes(self, spec: Spec) -> NDArray[Any]:
        """Places in `STATUSES`."""
        aliased = self.scalar("n_aliased") > 0
        too_few = (self.df_resid() <= 0) & (aliased | self.estimates_dispersion(spec))
        too_few |= np.isnan(self.scalar("nobs"))
        too_few[self.without_start] = False
        conditions = [
            too_few,
            self.scalar("converged") != 1,
            self.scalar("n_separated") > 0,
            aliased,
            self.scalar("on_boundary") == 1,
        ]
        return np.select(conditions, range(len(conditions)), len(conditions))

    def notes(self) -> list[str]:
        notes = [""] * len(self.params)
        for group in self.without_start:
            notes[group] = "No coefficients were found that keep every mean in range."
        for level, groups in self.missing_references.items():
            for group in groups:
                notes[group] = f"{notes[group]} Lacks the reference level {level}.".lstrip()
        return notes

    def trouble(self, spec: Spec, keys: Keys) -> tuple[str, type[Warning]] | None:
        """One warning for all the groups, of the class of the gravest fault among them."""
        codes = self.status_codes(spec)
        faults = np.flatnonzero(np.bincount(codes)[: len(_WARNINGS)])
        if not (len(faults) or self.missing_references):
            return None

        def listed(groups: Positions) -> str:
            some = show_some([keys.labels[group] for group in groups], 5)
            return f"{counted(len(groups), 'group')} ({some})"

        text = f"Not all of the {counted(len(keys), 'group')} are fine."
        for fault in faults:
            text += f" {STATUSES[fault].capitalize()}: {listed(np.flatnonzero(codes == fault))}."
        for level, groups in self.missing_references.items():
            text += (
                f" The reference level {level} is missing from {listed(groups)}, where the "
                "other levels are not measured against it."
            )
        gravest = _WARNINGS[faults[0]] if len(faults) else DataWarning
        return f"{text} See .status and .table.", gravest

    def estimates_dispersion(self, spec: Spec) -> bool:
        option = self.dispersion_option
        return spec.family._free_dispersion if option is None else isinstance(option, str)
