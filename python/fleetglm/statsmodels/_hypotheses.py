"""Wald tests of linear hypotheses. A `df` of None stands for a known scale."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import special

from fleetglm.base.arrays import Floats
from fleetglm.fitted import wald
from fleetglm.inference.hypotheses import _CONSTANT, _equations
from fleetglm.statsmodels._data import broadcast
from fleetglm.statsmodels._prediction import critical_value


class Contrasts:
    """For each contrast, its `effect`, `sd`, `tvalue` (or `statistic`) and `pvalue`."""

    def __init__(self, effect: Floats, sd: Floats, target: Any, df: float | None) -> None:
        self.effect, self.sd, self._df = effect, sd, df
        self.tvalue = self.statistic = wald.statistics(effect - target, sd)
        self.pvalue = wald.two_sided(self.tvalue, df)

    def conf_int(self, alpha: float = 0.05) -> Floats:
        """The lower and upper limits of each effect."""
        reach = critical_value(alpha, self._df) * self.sd
        return np.column_stack([self.effect - reach, self.effect + reach])

    def summary_frame(self, alpha: float = 0.05) -> pd.DataFrame:
        """A row for each contrast."""
        letter = "z" if self._df is None else "t"
        table = [self.effect, self.sd, self.tvalue, self.pvalue, self.conf_int(alpha)]
        names = ["coef", "std err", letter, f"P>|{letter}|", "Conf. Int. Low", "Conf. Int. Upp."]
        labels = [f"c{j}" for j in range(len(self.effect))]
        return pd.DataFrame(np.column_stack(table), labels, names)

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


def joint_test(gaps: Floats, covariance: Floats, df: float | None) -> JointTest:
    errors, rank, chi2 = np.sqrt(np.diag(covariance)), len(gaps), math.nan
    if (errors > 0).all():
        correlation = covariance / np.outer(errors, errors)
        solved, _, found, _ = np.linalg.lstsq(correlation, gaps / errors, rcond=1e-12)
        rank, chi2 = int(found), float(solved @ (gaps / errors))
    if df is None:
        return JointTest(chi2, float(special.chdtrc(rank, chi2)), rank, "chi2")
    return JointTest(chi2 / rank, float(special.fdtrc(rank, df, chi2 / rank)), rank, "F")
