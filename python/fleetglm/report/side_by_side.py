"""What a table of several fits says. `formats.py` writes it out."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from fleetglm.base.messages import nearest, show
from fleetglm.design.formula.names import find
from fleetglm.fitted import scalars
from fleetglm.fitted.covariance import NO_ERRORS
from fleetglm.fitted.state import Fitted
from fleetglm.inference.profile import coefficient_table
from fleetglm.report.formats import Grid, Number, Row
from fleetglm.report.summary import reasons_for_no_error

STARS = {"***": 0.001, "**": 0.01, "*": 0.05}
_LARGE = 1e9
_WIDEST = 36


class Style(NamedTuple):
    exponentiate: bool
    uncertainty: str | None
    level: float
    stars: Mapping[str, float]
    digits: int
    statistics: Sequence[str]
    terms: Sequence[str] | None
    labels: Mapping[str, str]
    title: str


def _scalar(fit: Fitted, name: str) -> float:
    """NaN where the fit has none, or its rows have gone."""
    return scalars.all_of(fit).get(name, math.nan)


def _explained(fit: Fitted) -> float:
    null = _scalar(fit, "null_deviance")
    return 1 - fit.estimate.deviance / null if null else math.nan


def _criterion(fit: Fitted, cost: float) -> float:
    return fit.criterion(cost, _scalar(fit, "llf"))


# The label, the value, and its decimals: None for the table's, and 0 for a count.
STATISTICS: dict[str, tuple[str, Callable[[Fitted], float], int | None]] = {
    "nobs": ("Observations", lambda fit: fit.estimate.nobs, 0),
    "df_resid": ("Residual df", lambda fit: fit.df_resid, 0),
    "deviance": ("Deviance", lambda fit: fit.estimate.deviance, 1),
    "dispersion": ("Dispersion", lambda fit: fit.estimate.dispersion, None),
    "pseudo_r2": ("Deviance explained", _explained, None),
    "llf": ("Log-likelihood", lambda fit: _scalar(fit, "llf"), 1),
    "aic": ("AIC", lambda fit: _criterion(fit, 2), 1),
    "bic": ("BIC", lambda fit: _criterion(fit, math.log(fit.estimate.nobs)), 1),
}


def side_by_side(fits: Sequence[Fitted], names: Sequence[str], style: Style) -> Grid:
    responses = [fit.spec.schema.response_name for fit in fits]
    head = [("", *names), ("Response", *(style.labels.get(x, x) for x in responses))]
    blocks = head, list(_coefficients(fits, style)), list(_facts(fits, style))
    return Grid(style.title, blocks, tuple(_notes(fits, names, style)))


def _coefficients(fits: Sequence[Fitted], style: Style) -> Iterator[Row]:
    columns = [_cells(fit, style) for fit in fits]
    for name in _shown(fits, style):
        estimates, below = zip(*(x.get(name, ("", "")) for x in columns), strict=True)
        yield style.labels.get(name, name), *estimates
        if any(below):
            yield "", *below


def _shown(fits: Sequence[Fitted], style: Style) -> list[str]:
    """The coefficients of the terms asked for in that order, or all as they first appear."""
    known: dict[str, list[str]] = {}
    for fit in fits:
        labels = fit.spec.labels
        for name, positions in fit.spec.named_positions().items():
            known.setdefault(name, []).extend(labels[j] for j in positions)
    every = list(dict.fromkeys(name for fit in fits for name in fit.spec.reported_labels))
    nameable = {*every, *(fit.spec.schema.response_name for fit in fits)}
    for typed in (typed for typed in style.labels if typed not in nameable):
        raise ValueError(
            f"labels names {show(typed)}, which is no coefficient or response of these "
            f"fits.{nearest(typed, nameable)} See fit.names."
        )
    if style.terms is None:
        return every
    shown = []
    for typed in style.terms:
        if (found := find(typed, known)) is None:
            raise ValueError(f"No fit has the term {show(typed)}.{nearest(typed, known)}")
        shown += known[found]
    return list(dict.fromkeys(shown))


def _cells(fit: Fitted, style: Style) -> dict[str, tuple[str, str]]:
    """By coefficient, its estimate and what stands below that."""
    table = coefficient_table(fit, style.level, style.exponentiate)
    reasons, digits, cells = reasons_for_no_error(fit), style.digits, {}
    columns = (table[x].tolist() for x in ("estimate", "se", "pvalue", "lower", "upper"))
    for j, (name, value, error, pvalue, *limits) in enumerate(
        zip(fit.spec.reported_labels, *columns, strict=True)
    ):
        marks = [mark for mark, bound in style.stars.items() if pvalue < bound]
        estimate: str = Number(_number(value, digits), marks[0] if marks else "")
        below = ""
        if math.isnan(value):
            estimate = reasons.get(j, "NaN")
        elif style.uncertainty == "interval" and not np.isnan(limits).any():
            below = Number(f"[{', '.join(_number(limit, digits) for limit in limits)}]")
        elif j in reasons:
            below = f"({reasons[j]})"
        elif style.uncertainty and fit.covariance.label != NO_ERRORS:
            below = Number(f"({_number(error, digits)})")
        cells[name] = estimate, below
    return cells


def _number(value: float, digits: int) -> str:
    """With more decimals, or an exponent, where rounding would leave under two digits."""
    if not math.isfinite(value):
        return "NaN" if math.isnan(value) else f"{value:+}"
    if value and not 10.0 ** -(digits + 2) <= abs(value) < _LARGE:
        return f"{value:.{max(digits - 1, 1)}e}"
    needed = 1 - math.floor(math.log10(abs(value))) if value else 0
    return f"{value + 0.0:.{max(digits, needed)}f}"


def _facts(fits: Sequence[Fitted], style: Style) -> Iterator[Row]:
    rows: list[Row] = [
        ("Family", *(f"{fit.family._label()} ({fit.link._label()})" for fit in fits)),
        ("Penalty", *(x._label() if (x := fit.estimate.penalty) else "" for fit in fits)),
    ]
    absorbed = [[term.label for term in fit.spec.schema.absorbed] for fit in fits]
    for term in dict.fromkeys(label for own in absorbed for label in own):
        shown = style.labels.get(term, term)
        rows.append((f"Absorbed: {shown}", *("Yes" * (term in own) for own in absorbed)))
    lines = zip_longest(*(_in_lines(fit.covariance.label) for fit in fits), fillvalue="")
    rows += [("" if number else "Covariance", *line) for number, line in enumerate(lines)]
    for name in style.statistics:
        label, compute, decimals = STATISTICS[name]
        rows.append((label, *(_statistic(compute(fit), decimals, style.digits) for fit in fits)))
    return (row for row in rows if any(row[1:]))


def _in_lines(label: str) -> list[str]:
    """A survey's, on one line, would make its column several times as wide as its numbers."""
    return [label] if len(label) <= _WIDEST else re.split(r"(?<=,) (?![^(]*\))", label)


def _statistic(value: float, decimals: int | None, digits: int) -> str:
    if math.isnan(value):
        return ""
    if decimals == 0:
        return Number(f"{round(value, 2):,.15g}")
    if decimals is None or abs(value) < 100:
        return Number(_number(value, digits))
    return Number(f"{value:,.{decimals}f}")


def _notes(fits: Sequence[Fitted], names: Sequence[str], style: Style) -> Iterator[str]:
    sentences = ["Estimates are exponentiated."] * style.exponentiate
    if style.uncertainty == "se":
        how = ", by the delta method," * style.exponentiate
        sentences.append(f"Standard errors{how} are in parentheses.")
    elif style.uncertainty:
        sentences.append(f"{100 * style.level:g}% confidence intervals are in brackets.")
    if sentences:
        yield " ".join(sentences)
    if style.stars:
        yield ", ".join(f"{mark} p < {bound:g}" for mark, bound in style.stars.items())
    for name, fit in zip(names, fits, strict=True):
        if not fit.estimate.converged:
            yield f"Warning: {name} did not converge, so its numbers cannot be trusted."
        if fit.estimate.on_boundary:
            yield f"Warning: {name} lies on a boundary, so its errors and tests are unreliable."
        if fit.estimate.chosen_by is not None:
            yield f"Caution: a penalty chose the columns of {name}, so its p-values are too small."
