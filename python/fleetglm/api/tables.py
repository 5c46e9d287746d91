"""Several fits side by side, for a paper."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Literal

from fleetglm.api.fit import Fit
from fleetglm.base.arguments import check_choice, check_flag, check_level, is_number, positive_count
from fleetglm.report import formats
from fleetglm.report.side_by_side import STARS, STATISTICS, Style, side_by_side

_MOST_DIGITS = 15


class SummaryTable:
    """What `summary_table` returns. Print it for text; a notebook shows it as HTML."""

    __slots__ = ("_grid",)

    def __init__(self, grid: formats.Grid) -> None:
        self._grid = grid

    def to_text(self) -> str:
        """As `str` gives it."""
        return formats.as_text(self._grid)

    def to_html(self) -> str:
        """A fragment with the table and its notes."""
        return formats.as_html(self._grid)

    def to_markdown(self) -> str:
        """A pipe table, as GitHub and Pandoc read it, and its notes."""
        return formats.as_markdown(self._grid)

    def to_latex(self) -> str:
        """A `tabular` that needs no package. With a title, it is in a `table` with that caption."""
        return formats.as_latex(self._grid)

    def __repr__(self) -> str:
        return self.to_text()

    def _repr_html_(self) -> str:
        return self.to_html()


def summary_table(
    *fits: Fit | Sequence[Fit] | Mapping[str, Fit],
    names: Sequence[str] | None = None,
    exponentiate: bool = False,
    uncertainty: Literal["se", "interval"] | None = "se",
    level: float = 0.95,
    stars: bool | Mapping[str, float] = True,
    digits: int = 3,
    statistics: Sequence[str] = ("nobs", "deviance", "llf", "aic", "bic"),
    terms: str | Sequence[str] | None = None,
    labels: Mapping[str, str] | None = None,
    title: str = "",
) -> SummaryTable:
    """A column for each fit, with its coefficients, covariance and quality.

    Args:
        fits: Each by itself, or one list of them, or one dict by name.
        names: The columns' headings. The default is (1), (2), ...
        exponentiate: Show odds or rate ratios, as `Fit.table` does.
        uncertainty: What stands below each estimate: its "se", its "interval" at `level`, or None.
        stars: Whether to mark p-values below 0.05, 0.01 and 0.001, or your own `{mark: bound}`.
        digits: How many decimals. A small number gets more, so that it keeps two digits.
        statistics: Any of "nobs", "df_resid", "deviance", "dispersion", "pseudo_r2", "llf",
            "aic" and "bic". One that a fit lacks is left blank.
        terms: The terms or coefficients to show, in this order. The default is all.
        labels: Text to show in place of the names of coefficients and responses.
        title: A caption.
    """
    by_place, headings = _unpacked(fits)
    if names is not None:
        headings = [names] if isinstance(names, str) else list(map(str, names))
    if len(headings) != len(by_place):
        raise ValueError(f"names has {len(headings)} entries. Give one for each of the fits.")
    check_flag("exponentiate", exponentiate)
    check_level(level)
    if uncertainty is not None:
        check_choice("uncertainty, unless None,", uncertainty, ("se", "interval"))
    statistics = [statistics] if isinstance(statistics, str) else statistics
    for name in statistics:
        check_choice("Each of statistics", name, list(STATISTICS))
    style = Style(
        bool(exponentiate),
        uncertainty,
        level,
        _marks(stars),
        min(positive_count("digits", digits), _MOST_DIGITS),
        statistics,
        [terms] if isinstance(terms, str) else terms,
        {name: str(label) for name, label in (labels or {}).items()},
        str(title or ""),
    )
    return SummaryTable(side_by_side([fit._fitted for fit in by_place], headings, style))


def _unpacked(given: Sequence[object]) -> tuple[list[Fit], list[str]]:
    names = None
    if len(given) == 1 and isinstance(given[0], Mapping):
        names, given = list(map(str, given[0])), list(given[0].values())
    elif len(given) == 1 and isinstance(given[0], list | tuple):
        given = given[0]
    fits = [fit for fit in given if isinstance(fit, Fit)]
    if not fits or len(fits) < len(given):
        kind = next((type(x).__name__ for x in given if not isinstance(x, Fit)), "nothing")
        raise TypeError(f"summary_table takes fits, as in summary_table(small, large), not {kind}.")
    return fits, names or [f"({number})" for number in range(1, len(fits) + 1)]


def _marks(stars: bool | Mapping[str, float]) -> dict[str, float]:
    """The strictest first."""
    if not isinstance(stars, Mapping):
        check_flag("stars, unless a dict,", stars)
        return STARS if stars else {}
    if not all(isinstance(x, str) and is_number(y) and 0 < y < 1 for x, y in stars.items()):
        raise ValueError(f'stars must give each mark a p-value, as in {{"*": 0.1}}, not {stars!r}.')
    return dict(sorted(stars.items(), key=lambda pair: pair[1]))
