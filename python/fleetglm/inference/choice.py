"""Checks the options that choose a covariance, before any row is read."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Integral
from typing import TYPE_CHECKING, Any, get_args

from fleetglm.base.arguments import check_choice, is_number
from fleetglm.fitted.needs import penalized, require_of_model
from fleetglm.fitted.recipe import CovarianceKind, Recipe
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Rows
from fleetglm.rows.ids import bound, ways_of

if TYPE_CHECKING:
    from fleetglm.penalties import Penalty

_IN_NEEDS = {
    "HC2": "HC2 or HC3",
    "HC3": "HC2 or HC3",
    "CR2": "CR2 or CR3",
    "CR3": "CR2 or CR3",
    "HAC": "A HAC covariance",
}


def is_survey(spec: Spec, recipe: Recipe) -> bool:
    return spec.is_sampled or recipe.strata is not None or recipe.fpc is not None


def name_in_needs(spec: Spec, recipe: Recipe) -> str:
    if recipe.cov == "model" and is_survey(spec, recipe):
        return "A survey design"
    return _IN_NEEDS.get(recipe.cov, "A robust covariance")


def checked(
    given: Recipe, spec: Spec, rows: Rows, penalty: Penalty | None, namespace: Mapping[str, Any]
) -> Recipe:
    """With its text bound to the columns and expressions that it names."""
    check_choice("cov", given.cov, get_args(CovarianceKind))
    ways = None if given.cluster is None else ways_of(given.cluster)
    require_of_model(spec, rows, name_in_needs(spec, given))
    _check_together(given._replace(cluster=ways), spec)
    if penalty is not None and penalty.alpha != 0:
        raise penalized(name_in_needs(spec, given), penalty)
    per_row = {"strata": given.strata, "fpc": given.fpc, "order": given.order}
    for option, way in per_row.items():
        is_one_number = option == "fpc" and is_number(way)
        is_names = isinstance(way, list | tuple) and len(way) <= 3 and str in map(type, way)
        if is_names or not (way is None or is_one_number or hasattr(way, "__len__")):
            raise ValueError(
                f"{option} must be one column name, an expression, or an array with a value for "
                f"each row, not {way!r}."
            )
    return given._replace(
        cluster=ways and [bound(way, rows, "cluster", namespace) for way in ways],
        **{option: bound(way, rows, option, namespace) for option, way in per_row.items()},
    )


def _check_together(recipe: Recipe, spec: Spec) -> None:
    cov, ways, lags = recipe.cov, recipe.cluster, recipe.lags
    if cov != "HAC" and (lags is not None or recipe.order is not None):
        raise ValueError('lags= and order= belong to cov="HAC". Pass that too, or leave them out.')
    if lags is not None and not (is_number(lags) and isinstance(lags, Integral) and lags >= 0):
        raise ValueError(f"lags must be a whole number, 0 or more, not {lags!r}.")
    if is_survey(spec, recipe):
        if cov != "model":
            raise ValueError(f'A survey design has its own covariance. Leave out cov="{cov}".')
        if ways and len(ways) > 1:
            raise ValueError(
                "A survey design takes one cluster=, the primary sampling unit. Leave out the "
                "later stages, whose variation it includes."
            )
    if "freq_weights" in spec.sources and (cov == "HAC" or is_survey(spec, recipe)):
        raise ValueError(
            "The repeats that freq_weights= stands for have no place of their own in time or in a "
            "survey design. Give each a row, or state them as sampling_weights= or weights=."
        )
    if cov in ("HC2", "HC3") and ways:
        raise ValueError(
            f'cov="{cov}" does not apply to clusters: use "CR{cov[-1]}", "HC1" or "HC0".'
        )
    if cov in ("CR2", "CR3") and len(ways or ()) != 1:
        way_out = 'for two ways, use "HC1"' if ways else f'without clusters, use "HC{cov[-1]}"'
        raise ValueError(f'cov="{cov}" needs one cluster=: {way_out}.')
    if cov == "HAC" and ways:
        raise ValueError(
            'cov="HAC" is for one series, and takes no cluster=. For a panel, cluster by its '
            "units, which allows any correlation over time."
        )
