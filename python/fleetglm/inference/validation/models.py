"""A model among the entries: what it predicts, and what it says of the scale of that."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import show
from fleetglm.data.sources.base import Reading, Source
from fleetglm.design.formula.schema import FormulaSchema
from fleetglm.design.schema import Unseen
from fleetglm.errors import DataError, FormulaError
from fleetglm.inference.validation.inputs import Chunk, Data
from fleetglm.prediction.scorer import Scorer
from fleetglm.prediction.status import Flags
from fleetglm.rows.inputs import checked_arrays

_WEIGHTS = ("weights", "freq_weights", "sampling_weights")


class Stated(NamedTuple):
    """`scorer` takes `unseen`, `offset` and `exposure`. A product of fits has no response.

    Its weights are those of its frequency.
    """

    scorer: Callable[[Unseen, Any, Any], Scorer]
    has_response: bool


class Own(NamedTuple):
    """What a model reads from the rows by itself. None is for what it does not have.

    Its `response` and its means are per unit of `size`: trials, or weights that stand for exposure.
    """

    response: Floats | None
    size: Floats | None
    repeats: Floats | None


class Model:
    """`options` are those that the comparison was given, which stand in for what the data lacks.

    The predictions of a model that `is_rate` are per unit of the comparison's exposure.
    """

    def __init__(
        self,
        name: str,
        stated: Stated,
        data: Data,
        unseen: Unseen,
        options: Collection[str],
        is_rate: bool,
    ) -> None:
        self.name, self.has_response, self.is_rate = name, stated.has_response, is_rate
        self._scorer, self.borrowed = _scorer_for(stated, data, unseen, options)
        self.spec = spec = self._scorer.spec
        if not (spec.family._one_mean or spec.family._outcomes):
            raise DataError(f"Pass the predictions of a {spec.family._label()} fit as a column.")
        if not spec.family._one_mean:
            raise DataError(
                f"A {spec.family.name} fit has a mean for each class, and a comparison takes one "
                "for each row. Pass one class's column of its predictions, with actual= true for "
                "that class."
            )
        self.has_exposure = spec.exposure() is not None
        if is_rate and self.has_exposure:
            raise DataError("Its predictions include its exposure. Leave it out of rates=.")
        self.columns = self._scorer.columns(data.source)
        self._bare: FormulaSchema | None = None  # reads the response and weights, and no term
        self._weights: dict[str, str] = {}
        self.reads_response = False
        self._find_own(data, options)

    def _find_own(self, data: Data, options: Collection[str]) -> None:
        schema, sources = self.spec.schema, self.spec.sources
        lacking = [role for role in _WEIGHTS if role in sources]
        if isinstance(schema, FormulaSchema):
            self._bare = replace(
                schema, variables=(), offsets=(), products=(), twins=(), levelled=()
            )
            texts = {role: text for role in lacking if (text := sources[role])}
            needs = {role: schema.side_columns(role, text) for role, text in texts.items()}
            needs |= {"response": list(schema.response_columns)} if self.has_response else {}
            names = set(data.names([name for own in needs.values() for name in own]))
            found = {role: own for role, own in needs.items() if names.issuperset(own)}
            self.columns += [name for own in found.values() for name in own]
            self._weights = {role: text for role, text in texts.items() if role in found}
            self.reads_response = "response" in found
            lacking = [role for role in lacking if role not in found]
            lacking += ["trials"] if schema.responses[1:] and not self.reads_response else []
        for role in lacking:
            option = "freq_weights" if self._repeats_rows(role) else "exposure"
            if option not in options:
                raise DataError(
                    f"The fit has {role} that the data does not hold. Pass them as {option}=, or "
                    f"{option}=1 if every row counts once."
                )
            self.is_rate |= option == "exposure"

    def _repeats_rows(self, role: str) -> bool:
        """Beside an exposure, weights can only say how much a row counts."""
        return role != "trials" and (role != "weights" or self.has_exposure)

    def reading(self, source: Source) -> Reading:
        found, outcomes = self._scorer.reading(source), self.spec.family._outcomes or ()
        if self._bare and self.reads_response and any(isinstance(x, str) for x in outcomes):
            names = self._bare.response_columns
            found |= Reading(text=names, levels=dict.fromkeys(names, tuple(map(str, outcomes))))
        return found

    def own(self, chunk: Chunk) -> Own:
        if self._bare is None:
            return Own(None, None, None)
        sizes, repeats, response = list[Floats](), list[Floats](), None
        for role, text in self._weights.items():
            values = np.asarray(self._bare.per_row(role, text, chunk.frame), dtype=np.float64)
            chunk.check_sizes(f"{role}={show(text)}", values)
            (repeats if self._repeats_rows(role) else sizes).append(values)
        if self.reads_response:
            try:
                encoded = self._bare.encode(chunk.table, side=self._weights, response=True)
            except DataError as error:  # `unseen` is no way out for a label of the response
                problem, advice, _ = str(error).partition(" To predict such rows")
                error.args = (problem + " Recode it." * bool(advice),)
                raise
            arrays = checked_arrays(self.spec, encoded, None, "drop", None)[0]
            kept = True if arrays.keep is None else arrays.keep
            response = arrays.observed(self.spec.family)
            # An infinite rate of no weight is an outcome with no exposure, which is reported.
            response = np.where(kept | np.isinf(response), response, np.nan)
            sizes += [] if arrays.trials is None else [np.where(kept, arrays.trials, np.nan)]
        return Own(response, None if self.is_rate else _product(sizes), _product(repeats))

    def predict(
        self, chunk: Chunk, given: Mapping[str, Floats], among: Mask | None
    ) -> tuple[Floats, Floats | None, Flags]:
        """The means, the exposure that is in them, and each row's status."""
        rows = self._scorer.linear(chunk.table, {x: given[x] for x in self.borrowed}, among)
        exposure = None if rows.log_exposure is None else np.exp(rows.log_exposure)
        return self._scorer.predict(rows, "response"), exposure, rows.flags


def _product(factors: list[Floats]) -> Floats | None:
    return np.prod(factors, axis=0) if factors else None


def _scorer_for(
    stated: Stated, data: Data, unseen: Unseen, options: Collection[str]
) -> tuple[Scorer, list[str]]:
    """It borrows an offset or exposure only where it cannot read its own. Gives those roles."""
    offsets, exposures = ([None, 1.0] if x in options else [None] for x in ("offset", "exposure"))
    errors = list[ValueError]()
    for exposure, offset in product(exposures, offsets):
        try:
            scorer = stated.scorer(unseen, offset, exposure)
        except FormulaError as error:  # its link takes no exposure, so what it lacks is an offset
            errors.insert(0, error)
            continue
        except DataError as error:  # it was fitted with an array
            errors.append(error)
            continue
        if exposure is None and "exposure" in options and _lacks_exposure(scorer, data):
            scorer, exposure = stated.scorer(unseen, offset, 1.0), 1.0
        return scorer, [x for x, y in {"offset": offset, "exposure": exposure}.items() if y]
    raise errors[-1]


def _lacks_exposure(scorer: Scorer, data: Data) -> bool:
    own = scorer.spec.exposure()
    columns = own[1].node.columns() if own and own[1].node else []
    return not set(data.names(columns)).issuperset(columns)
