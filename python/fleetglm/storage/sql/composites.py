"""The predictions of composite families as SQL."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import Any

from fleetglm.base.messages import show_some
from fleetglm.errors import FormulaError
from fleetglm.prediction.spec import Spec
from fleetglm.storage.sql import limits, means, numbers
from fleetglm.storage.sql.graph import Expr, case, lift, total


def prediction(
    spec: Spec, etas: Sequence[Expr], is_unexposed: Expr, scale: str, outcome: Any
) -> Expr:
    if scale == "link":
        return case((is_unexposed, -math.inf), otherwise=etas[0])
    if spec.family._outcomes:
        return _of_ordinal(spec, etas, is_unexposed, scale, outcome)
    family: Any = spec.family
    if scale == "probabilities":
        raise FormulaError(f"The probabilities of counts have no SQL. {limits.SCORE_IN_PYTHON}")
    if scale in family._predictors:
        return (numbers.logistic if scale == "zero" else numbers.exp)(
            etas[family._predictors.index(scale)]
        )
    mean, least = means.mean(spec.link, etas[0]), 0.0
    if family._is_truncated():
        theta = numbers.exp(etas[-1])
        rate = mean if family.name == "poisson" else theta * numbers.log1p(mean / theta)
        mean, least = mean / -numbers.expm1(-rate), 1.0
    mean = case((is_unexposed, least), otherwise=mean)
    return mean * numbers.logistic(-etas[1]) if family.zeros and scale == "response" else mean


def _of_ordinal(
    spec: Spec, etas: Sequence[Expr], is_unexposed: Expr, scale: str, outcome: Any
) -> Expr:
    family: Any = spec.family
    classes = family._outcomes
    inner = (
        case((is_unexposed, 1.0), otherwise=means.mean(spec.link, x - etas[0])) for x in etas[1:]
    )
    below = [lift(0.0), *inner, lift(1.0)]
    chances = [later - first for first, later in pairwise(below)]
    if scale in ("mean", "label") and outcome is not None:
        raise ValueError(f'scale="{scale}" is of all the classes: leave outcome= out.')
    if scale == "mean":
        return total(
            x * worth for x, worth in zip(chances, family._numbers().tolist(), strict=True)
        )
    if scale == "label":
        greatest = reduce(numbers.maximum, chances)
        return case(*zip((x.eq(greatest) for x in chances), means.labels(classes), strict=True))
    if outcome not in classes:
        raise ValueError(
            f"One expression gives one class, so outcome= must be one of {show_some(classes)}."
        )
    place: int = classes.index(outcome)
    return below[place + 1] if scale == "cumulative" else chances[place]
