"""Models and columns side by side, on held-out data."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any

from fleetglm.api.fit import Fit
from fleetglm.api.local import LocalFits
from fleetglm.base.arguments import check_choice
from fleetglm.base.messages import counted, nearest, show
from fleetglm.design.schema import UNSEEN, Unseen
from fleetglm.families import Family, _resolve
from fleetglm.inference.validation import breakdown
from fleetglm.inference.validation.models import Stated
from fleetglm.inference.validation.reader import Reader
from fleetglm.inference.validation.scores import Compared, compared, describe
from fleetglm.plots import ComparisonPlots

if TYPE_CHECKING:
    import pandas as pd


def compare(
    entries: Mapping[str, Any],
    data: Any,
    *,
    actual: Any = None,
    exposure: Any = None,
    family: str | Family | None = None,
    rates: str | Collection[str] = (),
    freq_weights: Any = None,
    offset: Any = None,
    unseen: Unseen = "raise",
) -> Comparison:
    """Scores fits and columns on the same rows. One warning counts those that are left out.

    Everything is compared as each row's total. A fit with `weights` or trials predicts a mean per
    unit of those, and is multiplied by them.

    Args:
        entries: By name, a fit, local fits, a product of fits, or each row's expected total as a
            column's name, an expression or an array.
        data: A table, files or a stream, as for `Fit.predict`.
        actual: Each row's total outcome, as a column's name, an expression or an array. The
            default is the fits' response, times their weights or trials.
        exposure: Likewise, what turns totals into rates, to order and weigh the rows. The default
            is the fits' exposure, weights or trials. A fit takes it only if it lacks its own.
        family: That of the deviance. The default is the fits'. With no fit it is the Poisson, or
            the binomial for probabilities of 0 and 1, or the Gaussian for negative outcomes.
        rates: The names of the entries that are per unit of exposure, rather than totals.
        freq_weights: How many times each row counts. The default is the fits'.
        offset: For the fits whose offset was an array.
        unseen: As in `Fit.predict`. With "nan", such rows are left out for every entry.
    """
    if not isinstance(entries, Mapping) or not entries:
        raise TypeError(
            'Give the entries by name, as in compare({"new": fit, "old": "premium"}, data).'
        )
    check_choice("unseen", unseen, UNSEEN)
    rates = [rates] if isinstance(rates, str) else list(rates)
    for name in (name for name in rates if name not in entries):
        raise ValueError(f"rates= names {show(name)}, which is no entry.{nearest(name, entries)}")
    chosen = None if family is None else _resolve(family)
    if chosen is not None:
        chosen._of_numbers()  # refuses one that has no deviance yet, before any row is read
    given = {"actual": actual, "exposure": exposure, "freq_weights": freq_weights, "offset": offset}
    options = {role: values for role, values in given.items() if values is not None}
    stated = {name: _stated(name, entry) for name, entry in entries.items()}
    reader = Reader(stated, data, options, rates, unseen)
    return Comparison(compared(reader, chosen))


def _stated(name: str, entry: Any) -> Any:
    if hasattr(type(entry), "_scorer"):
        return Stated(entry._scorer, has_response=isinstance(entry, Fit | LocalFits))
    if hasattr(type(entry), "fit") or hasattr(type(entry), "predict"):
        raise TypeError(
            f"{show(name)} is a {type(entry).__name__}. Pass a fit, as GLM.fit() returns it, or "
            "another model's predictions as an array."
        )
    return entry


class Comparison:
    """The result of `compare`. It keeps a few numbers for each row, and refers to the data."""

    __slots__ = ("_result",)

    def __init__(self, result: Compared) -> None:
        self._result = result

    @property
    def table(self) -> pd.DataFrame:
        """A row for each name: `deviance`, `mean_deviance`, `gini` and `actual_over_expected`.

        Outcomes of 0 and 1, and binomial counts, also have `auc`.
        """
        return self._result.table.copy()

    @property
    def family(self) -> Family:
        """The one family of all the deviances."""
        return self._result.family

    @property
    def n_rows(self) -> int:
        """How many rows were scored."""
        return len(self._result.rows.actual)

    @property
    def n_left_out(self) -> int:
        """How many rows had no exposure or weight, missed a value, or were blank in some entry."""
        return self._result.n_left_out

    @property
    def plot(self) -> ComparisonPlots:
        """The charts `lorenz`, `double_lift` and `by`."""
        return ComparisonPlots(self._result)

    def by(self, column: Any, *, groups: int | None = 20) -> pd.DataFrame:
        """`exposure`, `actual`, `expected` and `actual_over_expected`, by name and level.

        `column` is a name, an expression or an array. Numbers with more than `groups` values are
        cut into bands of about equal exposure; None keeps each value. It reads the data again.
        """
        return breakdown.by(self._result, column, groups).frame()

    def lorenz(self, *, points: int = 100) -> pd.DataFrame:
        """For each name, the share of the outcome at `points` equal steps of the exposure."""
        return breakdown.lorenz(self._result, points)

    def double_lift(
        self, a: str | None = None, b: str | None = None, *, groups: int = 10
    ) -> pd.DataFrame:
        """The columns of `by`, in bands of `a` over `b`. Of two entries, neither need be named."""
        return breakdown.double_lift(self._result, a, b, groups).frame()

    def __repr__(self) -> str:
        return f"{self._heading()}\n{self._result.table}"

    def _repr_html_(self) -> str:
        return f"<p>{self._heading()}</p>{self._result.table.to_html()}"

    def _heading(self) -> str:
        left_out = f" ({self.n_left_out:,} left out)" if self.n_left_out else ""
        rows = counted(self.n_rows, "row")
        return f"Comparison on {rows}{left_out}, by the deviance of {describe(self.family)}"
