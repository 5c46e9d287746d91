"""A family with extra zeros, a hurdle, or a dispersion that has a formula of its own."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self, cast

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core, links
from fleetglm.base.arrays import Floats, Mask
from fleetglm.data.checks import Column, refuse
from fleetglm.errors import FormulaError
from fleetglm.families import distributions
from fleetglm.families.base import NON_NEGATIVE, Family, Support, compiled
from fleetglm.families.composite import Composite, Moments, RowLaw

_ZEROS = {
    "inflated": ("poisson", "negative_binomial"),
    "hurdle": ("poisson", "negative_binomial", "gamma"),
}
_DISPERSED = ("gaussian", "gamma", "beta", "negative_binomial", "tweedie")
_OPTIONS = {"inflated": "zero_inflation=", "hurdle": "hurdle="}
_MEANINGS = {
    "gaussian": "the standard deviation",
    "gamma": "the shape",
    "beta": "the precision",
    "negative_binomial": "theta",
    "tweedie": "the dispersion",
}
_INFLATIONS = (0.1, 0.5, 0.9)  # the shares of the zeros that the starts take for extra ones
_LARGEST_THETA = 1e12
_MOST_COUNTS = 10_000
_LOGIT = links.Logit()


def with_parts(family: Family, zero_inflation: Any, hurdle: Any, dispersion: Any) -> Family:
    """The family that these options of a model make of the one that it names."""
    if zero_inflation is not None and hurdle is not None:
        raise FormulaError("zero_inflation= and hurdle= are two models of the zeros. Give one.")
    zero, zeros = (zero_inflation, "inflated") if hurdle is None else (hurdle, "hurdle")
    if isinstance(family, InParts):  # that of another model
        if zero is dispersion is None:
            return family
        family = family.law
    if zero is dispersion is None and family.name != "beta":
        return family
    return InParts(family, None if zero is None else zeros, zero, dispersion)


@dataclass(frozen=True)
class InParts(Composite):
    """The `law` of the response, with a formula for its `zeros` or for its dispersion.

    It has the law's name, and its `theta` or `power`.
    """

    law: Family
    zeros: str | None = None
    zero_formula: str | None = None
    dispersion_formula: str | None = None

    _responses: ClassVar[Support]

    def __post_init__(self) -> None:
        law, name = self.law, self.law.name
        stated = (
            (_OPTIONS.get(self.zeros or ""), self.zero_formula, _ZEROS.get(self.zeros or "", ())),
            ("dispersion_formula=", self.dispersion_formula, _DISPERSED),
        )
        for option, formula, allowed in (own for own in stated if own[1] is not None):
            if not (isinstance(formula, str) and formula.strip().startswith("~")):
                raise FormulaError(
                    f'{option} takes a formula with no response, such as "~ 1" or "~ age", '
                    f"not {formula!r}."
                )
            if name not in allowed:
                raise FormulaError(
                    f"{option} is for the families {', '.join(allowed)}, and not {name}."
                )
        if self.dispersion_formula and getattr(law, "theta", None) is not None:
            raise FormulaError("dispersion_formula= models theta, so leave theta= out.")
        if not 1 < (getattr(law, "power", None) or 1.5) < 2:
            raise FormulaError("dispersion_formula= needs a Tweedie power between 1 and 2.")
        own = {"zero": self.zero_formula, "dispersion": self.dispersion_formula}
        extra = ["zero"] * bool(self.zeros) + ["dispersion"] * (name != "poisson")
        scales = ["conditional", "zero"] * bool(self.zeros) + ["dispersion"] * (name != "poisson")
        vars(self).update(
            name=name,
            _default_link=law._default_link,
            _counts=law._counts,
            _responses=NON_NEGATIVE if self.zeros else law._support(),
            _formulas={part: text for part, text in own.items() if text},
            _predictors=("mean", *extra, *["power"] * (name == "tweedie")),
            _scales=("response", "link", *scales, *["probabilities"] * law._counts),
        )

    @property
    def theta(self) -> float | None:
        return cast("float | None", cast("Any", self.law).theta)

    @property
    def power(self) -> float | None:
        return cast("float | None", cast("Any", self.law).power)

    # The model

    def _native(self) -> _core.Family:
        return compiled(f"{self.zeros or 'dispersed'}_{self.name}")

    def _check_model(self, link: links.Link, has_offset: bool) -> None:
        self.law._check_model(link, has_offset)

    def _knowing(self, **learnt: Any) -> Self:
        return super()._knowing(law=self.law._knowing(**learnt))

    @property
    def _weights_are_precisions(self) -> bool:
        return not self._counts

    def _intercepts(self, stated: tuple[str, ...]) -> Mapping[str, str | None]:
        unstated = [x for x in self._predictors[1:] if x not in self._formulas]
        found = super()._intercepts((*stated, *unstated))
        return {
            x: None if x in unstated and (self._counts or x == "power") else label
            for x, label in found.items()
        }

    def _known(self) -> Mapping[str, float]:
        if theta := getattr(self.law, "theta", None):
            return {"dispersion": math.log(min(theta, _LARGEST_THETA))}
        power = getattr(self.law, "power", None)
        return {} if power is None else {"power": math.log((power - 1) / (2 - power))}

    def _shapes_from(self, intercepts: Floats, errors: Floats) -> dict[str, tuple[float, float]]:
        hidden = self._predictors[-1]
        if self._known() or self._intercepts(()).get(hidden, "") is not None:
            return {}
        value, error = float(intercepts[-1]), float(errors[-1])
        if hidden == "power":
            excess = float(_LOGIT.mean(np.clip(np.nan_to_num(value), -20, 20)))
            return {"power": (1 + excess, excess * (1 - excess) * error)}
        theta = math.inf if math.isnan(value) else max(float(np.exp(value)), 1 / _LARGEST_THETA)
        return {"theta": (theta, theta * error)}

    def _starts(self, link: links.Link, moments: Moments) -> list[list[float]]:
        mean, variance, zeros = (
            moments.mean,
            max(moments.variance, 1e-300),
            np.clip(moments.zeros, 1e-3, 1 - 1e-6),
        )
        each = (
            [zeros * x for x in _INFLATIONS]
            if self.zeros == "inflated"
            else [zeros * bool(self.zeros)]
        )
        found = []
        for zero in each:
            mu = max(mean / (1 - zero), 1e-6) if self.zeros or self._counts else mean
            spread = (
                max((variance + mean**2) / (1 - zero) - mu**2, 1e-6 * variance) * moments.weight
            )
            if self.zeros == "hurdle" and self._counts:
                mu = max(mu - math.exp(1 - mu), 0.01)
            own = {"mean": float(link.predictor(mu)) - moments.offset, "power": 0.0}
            own |= {"zero": float(_LOGIT.predictor(zero))} if self.zeros else {}
            own |= {"dispersion": math.log(self._dispersion_for(mu, spread, moments.weight))}
            found.append([own[x] for x in self._predictors])
        return found

    def _dispersion_for(self, mu: float, variance: float, weight: float) -> float:
        """That which gives a row of weight 1 this variance, or near enough to start from."""
        if self._counts:
            return mu**2 / max(variance / weight - mu, mu**2 / 5)
        if self.name == "beta":
            return max(mu * (1 - mu) / variance - 1, 0.1 / weight)
        if self.name == "gaussian":
            return math.sqrt(variance)
        return mu**2 / variance if self.name == "gamma" else float(variance / mu**1.5)

    # The response

    def _encode(
        self, columns: Sequence[Column], counted: Mask | None, index: Any
    ) -> tuple[NDArray[Any], Floats | None]:
        if not self.zeros:
            return self.law._encode(columns, counted, index)
        (response,) = columns
        if self._counts and response.values.dtype.kind == "f":
            advice = (
                f"{_OPTIONS[self.zeros]} needs whole counts. For rates, give the count "
                "and exposure=."
            )
            refuse(
                response,
                np.abs(response.values - np.rint(response.values)) > 1e-8,
                counted,
                index,
                advice,
            )
        return super()._encode(columns, counted, index)

    # Means

    def _column(self, eta: Floats, part: str) -> Floats:
        return eta[:, self._predictors.index(part)]

    def _theta(self, eta: Floats) -> Any:
        return (
            _LARGEST_THETA
            if self.name == "poisson"
            else np.minimum(np.exp(eta[:, -1]), _LARGEST_THETA)
        )

    def _is_truncated(self) -> bool:
        return self.zeros == "hurdle" and self._counts

    def _values(self, scale: str, link: links.Link, eta: Floats) -> NDArray[Any]:
        if scale == "zero":
            return np.asarray(_LOGIT.mean(self._column(eta, scale)))
        if scale == "dispersion":
            return np.exp(self._column(eta, scale))
        if scale == "probabilities":
            return self._chances(link, eta)
        mean = link.mean(eta[:, 0])
        if self._is_truncated():
            theta = self._theta(eta)
            mean = np.where(mean == 0, 1, mean / -np.expm1(-theta * np.log1p(mean / theta)))
        return np.asarray(
            mean * _LOGIT.mean(-eta[:, 1]) if self.zeros and scale == "response" else mean
        )

    def _chances(self, link: links.Link, eta: Floats) -> Floats:
        """Of each count up to the greatest in training."""
        if self._greatest_count > _MOST_COUNTS:
            raise ValueError(
                f"Counts up to {self._greatest_count:,} are past the limit of "
                f"{_MOST_COUNTS:,} probabilities."
            )
        law = self._law_of(link, eta, np.ones(len(eta)))
        return np.column_stack([law.chance(count) for count in range(self._greatest_count + 1)])

    def _as_columns(self, name: str, values: NDArray[Any]) -> dict[str, Any]:
        return (
            {name: values}
            if values.ndim == 1
            else {f"{name}[{k}]": x for k, x in enumerate(values.T)}
        )

    def _slopes(self, link: links.Link, eta: Floats, mean: Floats, outcome: int) -> Floats:
        return self._slopes_of("response", link, eta)

    def _slopes_of(self, scale: str, link: links.Link, eta: Floats) -> Floats:
        slopes = np.zeros_like(eta)
        with np.errstate(all="ignore"):
            values, mu = self._values(scale, link, eta), link.mean(eta[:, 0])
            if scale in self._predictors:
                slopes[:, self._predictors.index(scale)] = values * (1 - values * (scale == "zero"))
                return slopes
            slopes[:, 0] = link.slope(eta[:, 0])
            if self._is_truncated():
                theta = self._theta(eta)
                log_zero, share = -theta * np.log1p(mu / theta), mu / (theta + mu)
                positive = -np.expm1(log_zero)
                odds = np.exp(log_zero) / positive
                slopes[:, 0] *= (1 - odds * theta * share) / positive
                slopes[:, 2:] = (mu / positive * odds * (log_zero + theta * share))[:, np.newaxis]
            if self.zeros and scale == "response":
                slopes *= _LOGIT.mean(-eta[:, [1]])
                slopes[:, 1] = -values * _LOGIT.mean(eta[:, 1])
        return np.where(np.isinf(eta[:, :1]), 0, slopes)

    def _interval_from(
        self,
        scale: str,
        link: links.Link,
        eta: Floats,
        values: Floats,
        errors_for: Callable[[Floats], Floats],
        critical: float,
    ) -> tuple[Floats, Floats, Floats]:
        own = {"zero": _LOGIT, "dispersion": links.Log()}.get(scale, link)
        return self._carried_back(
            own, values, errors_for(self._slopes_of(scale, link, eta)), critical
        )

    def _law_of(self, link: links.Link, eta: Floats, weights: Floats) -> RowLaw:
        zero = _LOGIT.mean(eta[:, 1]) if self.zeros else 0.0
        if self.name == "negative_binomial":
            law: Any = distributions.NegativeBinomial(self._theta(eta))
        else:
            law = self.law._distribution("This")
        precision = np.ones(len(eta))
        if not self._counts:
            power = {"gaussian": -2, "tweedie": -1}.get(self.name, 1)
            precision = weights * np.exp(power * self._column(eta, "dispersion"))
        return RowLaw(law, link.mean(eta[:, 0]), precision, zero, self.zeros == "hurdle")

    def _variances(self, link: links.Link, eta: Floats, weights: Floats) -> Floats:
        law, mean = self._law_of(link, eta, weights), self._values("response", link, eta)
        mu = law.mu
        if self._counts:
            own = mu + mu**2 / self._theta(eta)
        else:
            own = (
                mu * (1 - mu) / (1 + law.precision)
                if self.name == "beta"
                else self.law.variance(mu) / law.precision
            )
        return np.asarray(mean * (own / mu + mu - mean) if self.zeros else own)

    def _as_numbers(
        self, link: links.Link, y: Floats, eta: Floats, weights: Floats
    ) -> tuple[Floats, Floats, Floats]:
        return (
            y,
            self._values("response", link, eta),
            self._variances(link, eta, weights) * (1 if self._counts else weights),
        )

    # Words

    def _label(self) -> str:
        return {None: "", "inflated": "zero-inflated ", "hurdle": "hurdle "}[self.zeros] + self.name

    def _remarks(self, response_name: str) -> list[str]:
        found = [
            "zero~ coefficients are for the log odds of "
            f"{'an extra' if self.zeros == 'inflated' else 'a'} zero."
        ] * bool(self.zeros)
        if self._intercepts(("dispersion",)).get("dispersion"):
            found.append(f"dispersion~ coefficients are for the log of {_MEANINGS[self.name]}.")
        return found

    def _shape_at_edge(self) -> str | None:
        theta, power = (getattr(self.law, name, None) for name in ("theta", "power"))
        if theta == 1 / _LARGEST_THETA:
            return (
                "The maximum is on the boundary, at theta = 0: the positive counts follow "
                "a logarithmic series."
            )
        if power is not None and not 1.001 < power < 1.999:
            return f"The maximum is on the boundary, at a power of {power:.0f}."
        return self.law._shape_at_edge() if theta else None

    def _separation(self, rows: str, levels: Sequence[tuple[str, int]]) -> tuple[str, str]:
        return (
            "in some rows, a mean, a chance of zero or a dispersion is best at the end of "
            "its range.",
            "merge those levels, or drop those terms",
        )
