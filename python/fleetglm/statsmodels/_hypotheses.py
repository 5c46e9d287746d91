"""Wald tests of linear hypotheses. A `df` of None stands for a known scale."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fleetglm.base.arrays import Floats
from fleetglm.errors import AliasingWarning
from fleetglm.fitted.state import Fitted
from fleetglm.inference import combinations, hypotheses
from fleetglm.inference.hypotheses import _CONSTANT, _equations
from fleetglm.statsmodels._data import broadcast
from fleetglm.statsmodels._estimates import Estimates, on_df
from fleetglm.statsmodels._installed import warn
from fleetglm.statsmodels._tables import Table, coefficient_table


class Contrasts(Estimates):
    """For each contrast, its `effect`, `sd`, `tvalue` (or `statistic`) and `pvalue`."""

    def __init__(self, fitted: Fitted, rows: Floats, target: Any, df: float | None) -> None:
        self.effect = combinations.values_of(fitted, rows)
        withheld = combinations.rests_on_withheld(fitted, rows)
        self.sd = np.where(withheld, np.nan, combinations.errors_of(fitted, rows))
        super().__init__(self.effect, self.sd, df, target)
        self.tvalue = self.statistic = self.tvalues
        self.pvalue, self.df_denom = self.pvalues, df
        self._labels = [f"c{j}" for j in range(len(rows))]

    def summary_frame(self, alpha: float = 0.05) -> pd.DataFrame:
        """A row for each contrast."""
        names = ["coef", "std err", *self._test_names(), "Conf. Int. Low", "Conf. Int. Upp."]
        return pd.DataFrame(self._columns(alpha), self._labels, names)

    def summary(self, xname: Any = None, alpha: float = 0.05, title: str | None = None) -> Table:
        """The same, to print."""
        names = self._labels if xname is None else xname
        return coefficient_table(self, names, alpha, title=title or "Test for Constraints")

    def __repr__(self) -> str:
        return self.summary_frame().to_string()


class JointTest(NamedTuple):
    """`distribution` is "chi2" or "F", and `df_num` counts the restrictions."""

    statistic: float
    pvalue: float
    df_num: int
    distribution: str

    @property
    def fvalue(self) -> float:
        """The statistic of an F test."""
        if self.distribution != "F":
            raise AttributeError("A chi-squared test has no fvalue. Use statistic.")
        return self.statistic


class TermTests:
    """`table` has a row for each term: `statistic`, `pvalue`, `df_constraint`, any `df_denom`."""

    def __init__(self, tests: Sequence[tuple[Any, JointTest]], df: float | None) -> None:
        names = ["statistic", "pvalue", "df_constraint"]
        self.table = pd.DataFrame([x[:3] for _, x in tests], [name for name, _ in tests], names)
        self.statistic, self.pvalues, self.df_constraints = (self.table[x].values for x in names)
        self.distribution = "chi2" if df is None else "F"
        if df is not None:
            self.table["df_denom"] = df
            self.df_denom = self.table["df_denom"].values

    def summary_frame(self) -> pd.DataFrame:
        """`table`, with headings that name the distribution."""
        names = [self.distribution, f"P>{self.distribution}", "df constraint", "df denom"]
        return self.table.set_axis(names[: self.table.shape[1]], axis=1)

    def __repr__(self) -> str:
        return self.summary_frame().to_string()


def restrictions(hypothesis: Any, names: list[Any]) -> tuple[Floats, Floats]:
    """R and q, for the hypothesis that R params = q."""
    texts = [hypothesis] if isinstance(hypothesis, str) else hypothesis
    if isinstance(texts, list) and texts and all(isinstance(text, str) for text in texts):
        positions = {str(name): j for j, name in enumerate(names)}
        sums = list(_equations(",".join(texts), positions, list(positions)))
        rows = [[each.get(j, 0.0) for j in range(len(names))] for each in sums]
        hypothesis = rows, [-each.get(_CONSTANT, 0.0) for each in sums]
    given, targets = hypothesis if isinstance(hypothesis, tuple) else (hypothesis, 0.0)
    matrix = np.atleast_2d(np.asarray(given, np.float64))
    if matrix.shape[1:] != (len(names),):
        raise ValueError(f"r_matrix needs {len(names)} columns, but has the shape {matrix.shape}.")
    return matrix, broadcast(targets, "q", len(matrix))


def joint_test(fitted: Fitted, rows: Floats, targets: Floats, df: float | None) -> JointTest:
    if fitted.estimate.aliased and 0 < len(kept := combinations.distinct(fitted, rows)) < len(rows):
        warn(
            f"Some columns are combinations of others, so only {len(kept)} of these {len(rows)} "
            "restrictions can be tested. Leave out those columns.",
            AliasingWarning,
            "ValueWarning",
        )
        rows, targets = rows[kept], targets[kept]
    test = hypotheses.wald_test(on_df(fitted, df), rows, targets)
    return JointTest(test.statistic, test.pvalue, test.df, test.distribution)
