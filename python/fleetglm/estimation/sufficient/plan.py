"""Which sums a model needs, or why no sums can do."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any, Literal, NamedTuple

import numpy as np

from fleetglm import families, links
from fleetglm.design.formula import FormulaSchema, Learner, Part
from fleetglm.design.formula.binding import Variable
from fleetglm.design.formula.factors import SeenLevels
from fleetglm.design.formula.learner import concluded_variable
from fleetglm.design.formula.linear import Numeric
from fleetglm.design.formula.smooth_plans import SMOOTHS
from fleetglm.design.formula.terms import Piece, full_rank_pieces
from fleetglm.errors import FormulaError
from fleetglm.prediction.spec import Spec

USE_STREAMS = (
    "To fit data of any size, give GLM a stream instead: a path, a glob, fleetglm.scan(...) or a "
    "function that returns an iterator of frames."
)


def inexact(reason: str) -> FormulaError:
    return FormulaError(f"One pass over the rows cannot be exact: {reason}. {USE_STREAMS}")


class Plan(NamedTuple):
    """The model as stated. `learner` is None until the formula's names are resolved."""

    formula: str
    family: families.Family
    link: links.Link
    side: dict[str, str]
    missing: Literal["drop", "raise"]
    learner: Learner | None = None

    @property
    def power(self) -> float | None:
        """Of the mean, in the variance."""
        return self.family._variance_power()

    @property
    def summed(self) -> families.Family:
        """Classes make cells, as two labels do, so their rows are summed as a binomial's are."""
        return self.family if self.family._one_mean else families.Binomial()

    @property
    def linear(self) -> bool:
        return self.power == 0 and isinstance(self.link._simplest(), links.Identity)

    @property
    def bound(self) -> Learner:
        assert self.learner is not None
        return self.learner

    @property
    def variables(self) -> list[Variable]:
        """Responses, then predictors, then offsets. A place is an index into these."""
        return list(self.bound.outline.variables)

    def check(self) -> None:
        """Refuses what no rows could make exact."""
        family, learner = self.family, self.learner
        if family._is_composite:
            raise inexact(f"the {family.name} family needs the rows")
        for shape in family._estimated():
            raise inexact(
                f"the estimate of {shape} depends on every single response. Give it, as in "
                f"fleetglm.families.{type(family).__name__}({shape}=1.5)"
            )
        has_offset = "offset" in self.side or "exposure" in self.side
        if learner is not None:
            if learner.outline.levelled:
                raise inexact("the sums have no absorbed or random terms. Write C(g) for each")
            if any(
                x.node.kind == "transform" and x.node.name in SMOOTHS
                for x in learner.outline.variables
            ):
                raise inexact("the sums have no smooths")
            has_offset |= bool(learner.outline.offsets)
            family._check_model(self.link, has_offset)
            if not family._one_mean and learner.outline.predictors.start > 1:
                raise inexact(
                    "the sums take a column of classes. Give each class's count a row, with "
                    "freq_weights="
                )
            if learner.data_dependent:
                raise inexact(
                    f"{learner.data_dependent[0]} has no value until all the data has been seen. "
                    "Write its centre, scale, knots and bounds as numbers, or use "
                    "poly(..., raw=True)"
                )
        scales = self.power is not None and isinstance(self.link._simplest(), links.Log)
        if has_offset and not (self.linear or scales):
            raise inexact(
                f"with an offset or exposure, the rows of a cell have means that the "
                f"{family._label()} family and the {self.link._label()} link cannot pool. Only "
                "linear regression can, and the log link where the variance is a power of the "
                "mean"
            )

    def binding(self, columns: Collection[str], namespace: Mapping[str, Any]) -> Plan:
        learner = Learner(
            self.formula,
            columns,
            side=self.side,
            family=self.family,
            missing=self.missing,
            namespace=namespace,
        )
        plan = self._replace(learner=learner)
        plan.check()
        return plan

    def levels(self, part: Part) -> dict[int, SeenLevels]:
        """By place, for each factor. A response of labels is one."""
        findings = (part.findings or {}).items()
        return {place: found for (place, _), found in findings if isinstance(found, SeenLevels)}

    def numerics(self, part: Part) -> dict[int, Numeric]:
        """By place, for every other variable."""
        variables, out = self.variables, {}
        for (place, _), found in (part.findings or {}).items():
            if not isinstance(found, SeenLevels):
                numeric = concluded_variable(variables[place], found)
                assert isinstance(numeric, Numeric)
                out[place] = numeric
        return out

    def pieces(self, part: Part) -> list[Piece]:
        """The products of variables that the design is made of, by place. The first is 1."""
        learner, numerics = self.bound, self.numerics(part)
        places = learner.outline.predictors
        spans = tuple(place not in numerics or numerics[place].spans_intercept for place in places)
        stated = learner.outline
        by_term = full_rank_pieces(stated.products, spans, stated.intercept, learner.twins(part))
        pieces = (piece for term in by_term for piece in term)
        return [(), *(tuple((places[k], reduced) for k, reduced in piece) for piece in pieces)]

    def spec(self, schema: FormulaSchema, family: families.Family) -> Spec:
        return Spec(schema, family, self.link, dict(self.side))

    def difference(self, other: Plan) -> str | None:
        """What keeps two sets of sums from being added, if anything."""
        pairs: dict[str, tuple[Any, Any]] = {
            "families": (self.family, other.family),
            "links": (self.link._simplest(), other.link._simplest()),
            "weights, offsets, exposures or subsets": (self.side, other.side),
        }
        if self.learner is None or other.learner is None:
            pairs["formulas"] = ("".join(self.formula.split()), "".join(other.formula.split()))
        else:
            pairs["formulas, or the columns and values that they name,"] = (
                self._meaning(),
                other._meaning(),
            )
        return next((name for name, (ours, theirs) in pairs.items() if ours != theirs), None)

    def _meaning(self) -> list[Any]:
        stated = self.bound.outline
        meaning: list[Any] = [stated.products, stated.intercept, stated.twins]
        for label, root, options in (*stated.variables, *stated.beside.values()):
            meaning += [label, _plain(options)]
            for kind, name, _, keywords, value in root.walk():
                meaning += [kind, name, keywords, None if kind == "own" else _plain(value)]
        return meaning


def _plain(value: Any) -> Any:
    """A value that == can compare."""
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if hasattr(value, "items"):
        return _plain(list(value.items()))
    if hasattr(value, "tolist"):
        return _plain(value.tolist())
    return "nan" if isinstance(value, float) and np.isnan(value) else value
