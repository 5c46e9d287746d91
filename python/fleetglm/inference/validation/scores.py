"""The scores of a comparison, and the numbers that it keeps for each row."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from fleetglm.base.arrays import Floats
from fleetglm.base.messages import counted, show, warn
from fleetglm.errors import DataError, DataWarning
from fleetglm.families import Binomial, Family, Gaussian, Poisson
from fleetglm.inference.ranking import area_above, concentration
from fleetglm.inference.validation.checks import Audit
from fleetglm.inference.validation.models import Model
from fleetglm.inference.validation.reader import Reader, Totals

_BLOCK = 1 << 17
_EDGE_ROUNDING = 1e-6


class Compared(NamedTuple):
    reader: Reader
    rows: Totals
    n_left_out: int
    family: Family
    table: pd.DataFrame


def compared(reader: Reader, family: Family | None) -> Compared:
    family = family or _shared_family(reader.fits)
    audit = Audit()
    rows = _joined([totals for totals, _ in reader.read(audit)])
    remarks, n_left_out = audit.remarks(reader.locate), audit.n_rows - len(rows.actual)
    if not len(rows.actual):
        why = "; ".join(remarks) or "none has any exposure or weight"
        raise DataError(f"There are no rows to compare: {why}.")
    family = family or _default_family(reader, rows)
    _check_outcomes(family, rows)
    is_event = family._binary or _is_zero_or_one(rows.actual)
    scores = [_scores(name, rows, family, is_event, remarks) for name in reader.names]
    sentences = []
    if remarks:
        sentences.append(
            f"Every entry is scored on {len(rows.actual):,} of {counted(audit.n_rows, 'row')}: "
            f"{'; '.join(remarks)}."
        )
    sentences += audit.doubts()
    if sentences:
        warn(" ".join(sentences), DataWarning)
    table = pd.DataFrame(scores, pd.Index(reader.names, name="name"))
    return Compared(reader, rows, n_left_out, family, table)


def lorenz_curve(rows: Totals, name: str) -> tuple[Floats, Floats]:
    """The shares of exposure and of the outcome, from the lowest expected rate up."""
    rates = rows.expected[name] / rows.exposure
    return concentration(rates, repeated(rows, rows.exposure), repeated(rows, rows.actual))


def repeated(rows: Totals, values: Floats) -> Floats:
    return values if _is_constant(rows.repeats) else values * rows.repeats


def _is_constant(values: Floats) -> bool:
    """Whether it is the view that stands for ones."""
    return values.strides == (0,) and bool((values[:1] == 1).all())


def _joined(chunks: list[Totals]) -> Totals:
    """It empties the chunks' `expected` as it goes, so that those are never held twice."""
    chunks = [chunk for chunk in chunks if len(chunk.actual)] or chunks[:1]
    if len(chunks) == 1:
        return chunks[0]

    def join(parts: Sequence[Floats]) -> Floats:
        if all(map(_is_constant, parts)):
            return np.broadcast_to(1.0, sum(map(len, parts)))
        return np.concatenate(parts)

    expected = {x: join([y.expected.pop(x) for y in chunks]) for x in list(chunks[0].expected)}
    exposure = join([chunk.exposure for chunk in chunks])
    is_shared = all(chunk.size is chunk.exposure for chunk in chunks)
    size = exposure if is_shared else join([chunk.size for chunk in chunks])
    actual, repeats = join([x.actual for x in chunks]), join([x.repeats for x in chunks])
    return Totals(actual, exposure, size, repeats, expected)


def _shared_family(fits: Sequence[Model]) -> Family | None:
    families = [fit.spec.family for fit in fits]
    if any(x._estimated() for x in families) or len(set(map(_deviance_of, families))) > 1:
        own = ", ".join(f"{show(fit.name)} is {describe(fit.spec.family)}" for fit in fits)
        raise DataError(
            f"Deviances compare only within one family, and the fits do not share one: {own}. "
            'Choose it, as in family="poisson" or family=fleetglm.families.Tweedie(1.5).'
        )
    return families[0] if families else None


def _deviance_of(family: Family) -> object:
    """Equal for families that have the same deviance, as a quasi family has its parent's."""
    if (power := family._variance_power()) is not None:
        return power
    return family._binary or describe(family)


def describe(family: Family) -> str:
    shapes = {name: getattr(family, name) for name in family._shapes}
    told = [f"{name} {'by group' if x is None else f'{x:.10g}'}" for name, x in shapes.items()]
    return family.name + (f" ({', '.join(told)})" if told else "")


def _default_family(reader: Reader, rows: Totals) -> Family:
    if rows.actual.min() < 0:
        return Gaussian()
    are_chances = all(x.min() >= 0 and x.max() <= 1 for x in rows.expected.values())
    is_plain = not (reader.models or reader.has_exposure)
    return Binomial() if is_plain and are_chances and _is_zero_or_one(rows.actual) else Poisson()


def _is_zero_or_one(values: Floats) -> bool:
    return bool(((values == 0) | (values == 1)).all())


def _check_outcomes(family: Family, rows: Totals) -> None:
    low, high, includes_low, wording = family._support()
    means = rows.actual / rows.size
    bad = (means < low if includes_low else means <= low) | (means > high + _EDGE_ROUNDING)
    if bad.any():
        trials = ", or give counts their trials as exposure= and name probabilities in rates="
        raise DataError(
            f"The {family.name} deviance needs an outcome that is {wording}, but it is not in "
            f"{counted(int(bad.sum()), 'row')}, as where it is {means[bad.argmax()]:g}. Correct "
            f"actual=, or choose another family={trials * family._binary}."
        )


def _scores(
    name: str, rows: Totals, family: Family, is_event: bool, remarks: list[str]
) -> dict[str, float]:
    expected = rows.expected[name]
    deviance, n_impossible, n_ruled_out = _deviance(family, rows, expected)
    if n_impossible:
        remarks.append(
            f"{show(name)} has no deviance, as it gives {counted(n_impossible, 'row')} a mean "
            f"that the {family.name} family cannot have"
        )
    elif n_ruled_out:
        remarks.append(
            f"{show(name)} has an infinite deviance, as it rules out what happened in "
            f"{counted(n_ruled_out, 'row')}"
        )
    with np.errstate(divide="ignore", invalid="ignore"):
        ratio = repeated(rows, rows.actual).sum() / repeated(rows, expected).sum()
    found = {
        "deviance": deviance,
        "mean_deviance": deviance / repeated(rows, rows.size).sum(),
        "gini": 2 * area_above(*lorenz_curve(rows, name)) - 1,
        "actual_over_expected": ratio,
    }
    if is_event:
        trials = rows.size if family._binary else 1.0
        outcomes = repeated(rows, trials - rows.actual), repeated(rows, rows.actual)
        found["auc"] = area_above(*concentration(expected / trials, *outcomes))
    return found


def _deviance(family: Family, rows: Totals, expected: Floats) -> tuple[float, int, int]:
    """With the counts of impossible means, and of outcomes that a mean on the edge rules out."""
    low, high = family._support()[:2]
    total, n_impossible, n_ruled_out = 0.0, 0, 0
    for start in range(0, len(expected), _BLOCK):
        own = slice(start, start + _BLOCK)
        size = rows.size[own]
        y, mu = np.minimum(rows.actual[own] / size, high), expected[own] / size
        impossible = (mu < low) | (mu > high + _EDGE_ROUNDING)
        mu = np.clip(mu, low, high)
        on_edge = (mu == low) | (mu == high)
        units = np.where(on_edge, np.where(y == mu, 0, np.inf), family.unit_deviance(y, mu))
        total += float((units * size * rows.repeats[own]).sum())
        n_impossible += int(np.count_nonzero(impossible))
        n_ruled_out += int(np.count_nonzero(on_edge & (y != mu)))
    return np.nan if n_impossible else total, n_impossible, n_ruled_out
