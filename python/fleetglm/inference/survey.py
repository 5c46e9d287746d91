"""The covariance of a stratified sample of clusters, by linearisation.

A stratum of n units with total scores z adds c (sum of zz' - TT' / n) to the meat, where T is the
sum of z and c = (1 - sampling fraction) n / (n - 1). Units count whether or not the fit uses any
of their rows, which is what makes a subset a domain.
"""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from fleetglm.base.arguments import is_number
from fleetglm.base.arrays import Floats, Positions
from fleetglm.base.messages import counted, show, warn
from fleetglm.data.columns import Labels
from fleetglm.errors import DataError, DataWarning
from fleetglm.fitted.recipe import Recipe
from fleetglm.fitted.state import Fitted
from fleetglm.inference import clusters
from fleetglm.inference.sandwich import Parts, compact_sandwich, row_meat, row_scores
from fleetglm.rows.base import Chunk, Rows, add_each
from fleetglm.rows.ids import all_ids, check_readable, columns_of, ids_of, label_of

_CENSUS = 1e-7  # a smaller share of a stratum that is left unsampled is rounding


@dataclass
class _Units:
    """Sampling units, by stratum. Clusters are kept by name, as they may go on in any chunk."""

    rows: Counter[str]
    clusters: set[tuple[str, str]]

    def absorb(self, later: _Units) -> None:
        self.rows.update(later.rows)
        self.clusters |= later.clusters

    def counts(self) -> Counter[str]:
        return self.rows + Counter(stratum for stratum, _ in self.clusters)


@dataclass
class _Sample:
    drawn: _Units
    used: _Units  # those with a row that counts
    corrections: set[tuple[str, float]]  # the values of fpc in each stratum


def sandwich(rows: Rows, fit: Fitted, recipe: Recipe) -> tuple[Parts, str, int]:
    """The covariance, a description, and the residual degrees of freedom of the design."""
    (cluster,), strata, fpc = recipe.cluster or [None], recipe.strata, recipe.fpc
    check_readable(rows, cluster=cluster, strata=strata, fpc=None if is_number(fpc) else fpc)
    columns = columns_of(cluster, strata, fpc)
    sample = rows.fold(partial(_sample_in, cluster, strata, fpc), _merged, columns)
    drawn, used = sample.drawn.counts(), sample.used.counts()
    fractions = _fractions(sample.corrections, drawn)
    if not fit.spec.is_sampled and fractions and np.ptp(list(fractions.values())) > _CENSUS:
        raise DataError(
            "By fpc=, the strata were sampled at different rates, so the rows need weights. Give "
            "GLM sampling_weights=: each stratum's population over its sample."
        )
    factors = _factors({x: drawn[x] for x in used}, fractions, strata is not None)
    if cluster is None:
        meat = rows.fold(partial(_of_rows, fit, strata, factors), add_each, columns)
        parts = compact_sandwich(fit.model_covariance, *meat)
    else:
        ways = [way for way in (strata, cluster) if way is not None]
        parts = clusters.of_cells(rows, fit, ways, partial(_scores, fit, strata, factors))
    if strata is not None:  # without, T is the whole score, which is zero
        shares = {name: factor / drawn[name] for name, factor in factors.items()}
        totals = clusters.of_cells(rows, fit, [strata], partial(_scores, fit, strata, shares))
        parts = parts.plus(totals.times(-1))
    label = "survey design, " + (
        counted(drawn.total(), "row")
        if cluster is None
        else f"clustered by {label_of(cluster)} ({drawn.total():,})"
    )
    label += "" if strata is None else f", stratified by {label_of(strata)} ({len(drawn):,})"
    return parts, label + ", with fpc" * (fpc is not None), _freedom(fit, used)


def _freedom(fit: Fitted, used: Counter[str]) -> int:
    of_design, columns = (
        used.total() - len(used),
        fit.estimate.rank // (len(fit.spec.copied_predictors) or 1),
    )
    if of_design < columns:
        warn(
            f"The design has {counted(of_design, 'degree')} of freedom (sampling units less "
            f"strata), and {counted(columns, 'column')} use them up, so p-values and intervals "
            "are NaN. Use fewer terms.",
            DataWarning,
        )
    return max(of_design + 1 - columns, 0)


def _strata_in(chunk: Chunk, strata: Any, members: Positions) -> Labels:
    """Named as text, since one file's reader may give 1 where another's gave "1"."""
    if strata is None:
        return Labels(np.zeros(chunk.arrays.design.n_rows, np.intp), ("",), "text")
    ids = all_ids(chunk, strata, members, "strata")
    return ids._replace(levels=tuple(map(str, ids.levels)))


def _sample_in(cluster: Any, strata: Any, fpc: Any, chunk: Chunk) -> _Sample:
    members = chunk.counted()
    layers = _strata_in(chunk, strata, members)
    names: Any = layers.levels
    ids = None if cluster is None else all_ids(chunk, cluster, members, "cluster")

    def pairs(rows: Positions, codes: Positions, levels: Any) -> set[tuple[str, Any]]:
        joint = np.unique(layers.codes[rows] * len(levels) + codes).tolist()
        return {(names[x // len(levels)], levels[x % len(levels)]) for x in joint}

    def units(rows: Positions) -> _Units:
        if ids is None:
            sizes = np.bincount(layers.codes[rows], minlength=len(names)).tolist()
            return _Units(+Counter(dict(zip(names, sizes, strict=True))), set())
        rows = rows[ids.codes[rows] >= 0]
        return _Units(Counter(), pairs(rows, ids.codes[rows], list(map(str, ids.levels))))

    corrections: set[tuple[str, Any]] = set()
    if is_number(fpc):
        corrections = pairs(members, np.zeros_like(members), [fpc])
    elif fpc is not None:
        given = ids_of(chunk, fpc, members, "fpc")
        corrections = pairs(members, given.codes, given.levels)
    numbers = {(name, _positive(value)) for name, value in corrections}
    return _Sample(units(np.flatnonzero(layers.codes >= 0)), units(members), numbers)


def _positive(value: Any) -> float:
    try:
        if float(value) > 0:
            return float(value)
    except ValueError:
        pass
    raise DataError(
        f"fpc has the value {show(value)}. Give the number of sampling units in each stratum's "
        "population, or the fraction of them that was sampled."
    )


def _merged(sample: _Sample, later: _Sample) -> _Sample:
    sample.drawn.absorb(later.drawn)
    sample.used.absorb(later.used)
    sample.corrections |= later.corrections
    return sample


def _fractions(corrections: set[tuple[str, float]], drawn: Counter[str]) -> dict[str, float]:
    are_sizes, fractions = any(value > 1 for _, value in corrections), dict[str, float]()
    for name, value in sorted(corrections):
        where = f"the stratum {show(name)}" if name else "the sample"
        fraction = drawn[name] / value if are_sizes else value
        if abs(fractions.setdefault(name, fraction) - fraction) > _CENSUS:
            raise DataError(f"fpc varies within {where}. Give it one value for each stratum.")
        if fraction > 1 + _CENSUS:
            raise DataError(
                f"fpc is {value:g} in {where}, which has {counted(drawn[name], 'sampling unit')}. "
                "Give the number in the population throughout, or the sampled fraction throughout."
            )
    return fractions


def _factors(
    sizes: dict[str, int], fractions: dict[str, float], has_strata: bool
) -> dict[str, float]:
    """Each stratum's c. One that was taken whole adds no variance."""
    left = {name: 1 - fractions.get(name, 0.0) for name in sizes}
    lonely = sorted(name for name, n in sizes.items() if n == 1 and left[name] > _CENSUS)
    if lonely and not has_strata:
        raise DataError("The sample has only one sampling unit. It needs at least two clusters.")
    if lonely:
        others = f", and so have {len(lonely) - 1:,} more" if lonely[1:] else ""
        raise DataError(
            f"The stratum {show(lonely[0])} has only one primary sampling unit (PSU){others}, so "
            "its variance cannot be estimated. Merge it with a similar stratum or, if the unit "
            "was certain to be drawn, give it an fpc of 1. To study part of a sample, keep all "
            "the rows and pass subset= to GLM."
        )
    return {x: left[x] * n / (n - 1) if left[x] > _CENSUS else 0.0 for x, n in sizes.items()}


def _multipliers(strata: Any, factors: dict[str, float], chunk: Chunk) -> Floats:
    layers = _strata_in(chunk, strata, chunk.counted())
    roots = np.sqrt([*(factors.get(str(name), 0.0) for name in layers.levels), 0.0])
    return np.asarray(chunk.arrays.repeats() * roots[layers.codes])


def _scores(fit: Fitted, strata: Any, factors: dict[str, float], chunk: Chunk) -> Floats:
    return row_scores(fit, chunk)[0] * _multipliers(strata, factors, chunk)[:, np.newaxis]


def _of_rows(fit: Fitted, strata: Any, factors: dict[str, float], chunk: Chunk) -> tuple[Any, ...]:
    squares = np.square(_multipliers(strata, factors, chunk))
    return row_meat(fit, chunk, row_scores(fit, chunk)[0], squares)
