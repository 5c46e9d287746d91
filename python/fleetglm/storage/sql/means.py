"""From linear predictors to predictions: each link, and each family that has several."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

from fleetglm import links
from fleetglm.base.messages import nearest, show, show_some
from fleetglm.errors import FormulaError
from fleetglm.families import Family, Multinomial
from fleetglm.storage.sql import limits, numbers
from fleetglm.storage.sql.graph import Expr, case, integer, lift, total

_ONE = lift(1)
_MEANS: dict[type[links.Link], Callable[[Expr, Any], Expr]] = {
    links.Identity: lambda eta, _: eta,
    links.Log: lambda eta, _: numbers.exp(eta),
    links.Logit: lambda eta, _: numbers.logistic(eta),
    links.Probit: lambda eta, _: numbers.normal_probability(eta),
    links.CLogLog: lambda eta, _: -numbers.expm1(-numbers.exp(eta)),
    links.LogLog: lambda eta, _: numbers.exp(-numbers.exp(-eta)),
    links.Cauchit: lambda eta, _: numbers.atan2(_ONE, -eta) / math.pi,
    links.Inverse: lambda eta, _: numbers.divide(_ONE, eta),
    links.InverseSquared: lambda eta, _: numbers.divide(_ONE, numbers.sqrt(eta)),
    links.Sqrt: lambda eta, _: numbers.power(eta, 2),
    links.Power: lambda eta, link: numbers.power(eta, 1 / link.exponent),
    links.NegativeBinomial: lambda eta, link: numbers.divide(lift(link.theta), numbers.expm1(-eta)),
}


def mean(link: links.Link, eta: Expr) -> Expr:
    link = link._simplest()
    if type(link) not in _MEANS:
        raise FormulaError(f'The {link._label()} link has no SQL. Pass scale="link".')
    return _MEANS[type(link)](eta, link)


def _of_classes(family: Any, etas: Sequence[Expr], scale: str, outcome: Any) -> Expr:
    classes = family._outcomes
    by_class = dict(zip(family._order, [*etas, lift(0)], strict=True))
    etas = [by_class[k] for k in range(len(classes))]
    greatest = etas
    while len(greatest) > 1:
        pairs = [greatest[k : k + 2] for k in range(0, len(greatest), 2)]
        greatest = [numbers.maximum(*pair) if pair[1:] else pair[0] for pair in pairs]
    if scale == "label":
        if outcome is not None:
            raise ValueError('scale="label" gives the likeliest class: leave outcome= out.')
        return case(*zip((eta.eq(greatest[0]) for eta in etas), labels(classes), strict=True))
    if outcome not in classes:
        hint = "" if outcome is None else f", not {show(outcome)}.{nearest(outcome, classes)}"
        raise ValueError(
            f"One expression gives one class, so outcome= must be one of {show_some(classes)}"
            f'{hint or "."} For the likeliest, pass scale="label".'
        )
    own: Expr = etas[classes.index(outcome)]
    if scale == "link":
        return own
    return numbers.exp(own - greatest[0]) / total(numbers.exp(x - greatest[0]) for x in etas)


def labels(classes: Sequence[Any]) -> list[Expr]:
    if any(isinstance(label, str) for label in classes):
        return [lift(str(label)) for label in classes]
    is_whole = all(type(label) is int for label in classes)
    return [integer(label) if is_whole else lift(label) for label in classes]


_OF_SEVERAL: dict[type[Family], Callable[[Any, Sequence[Expr], str, Any], Expr]] = {
    Multinomial: _of_classes
}


def of_several(family: Family, etas: Sequence[Expr], scale: str, outcome: Any) -> Expr:
    if type(family) not in _OF_SEVERAL:
        raise FormulaError(f"The {family._label()} family has no SQL. {limits.SCORE_IN_PYTHON}")
    return _OF_SEVERAL[type(family)](family, etas, scale, outcome)
