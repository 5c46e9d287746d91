"""Fits whose means multiply. Under the log link, they score as one chain of stages."""

from __future__ import annotations

from collections.abc import Sequence

from fleetglm.design.schema import Unseen
from fleetglm.errors import FormulaError
from fleetglm.families import QuasiPoisson
from fleetglm.fitted import scalars
from fleetglm.fitted.state import Fitted
from fleetglm.links import Log
from fleetglm.prediction.spec import Predictor


def checked(fits: Sequence[Fitted]) -> tuple[Fitted, ...]:
    if len(fits) < 2:
        raise ValueError("A product needs two fits or more.")
    for fit in fits:
        if not isinstance(fit.link._simplest(), Log):
            raise FormulaError(
                f"Only fits with the log link multiply, and one has the {fit.link._label()} link. "
                'Fit it with link="log".'
            )
        if not fit.family._one_mean:
            raise FormulaError(
                f"A {fit.family._label()} fit is no factor of a product. Multiply the predictions."
            )
    if len({fit.spec.schema.formula is None for fit in fits}) > 1:
        raise FormulaError(
            "The fits of a product read the same data, so they must all be formula models or all "
            "array models."
        )
    exposures = [found[1] for fit in fits if (found := fit.spec.exposure())]
    if len(exposures) > 1:
        raise FormulaError(
            f"The product would count an exposure twice: it has {exposures[0].written} and "
            f"{exposures[1].written}. Fit a severity as amount / claims, with claims as weights=."
        )
    if sum(fit.spec.sources.get("offset", "") is None for fit in fits) > 1:
        raise FormulaError("Only one fit of a product may have an array as its offset.")
    return tuple(fits)


def exposed_first(fits: Sequence[Fitted]) -> tuple[Fitted, ...]:
    """New rows' `offset` and `exposure` go to the first, and its rows are the portfolio."""

    def rank(fit: Fitted) -> tuple[bool, bool, float]:
        has_array = fit.spec.sources.get("offset", "") is None
        return not has_array, fit.spec.exposure() is None, -fit.estimate.nobs

    return tuple(sorted(fits, key=rank))


def predictor_of(fits: Sequence[Fitted], unseen: Unseen) -> Predictor:
    chain = None
    for fit in reversed(fits):
        chain = _on_top(scalars.predictor_for(fit, unseen), chain)
    assert chain is not None
    return chain._replace(spec=chain.spec._replace(family=QuasiPoisson()))  # any mean from zero up


def _on_top(own: Predictor, below: Predictor | None) -> Predictor:
    earlier = below if own.spec.earlier is None else _on_top(own.spec.earlier, below)
    return own._replace(spec=own.spec._replace(earlier=earlier))
