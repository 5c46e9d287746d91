"""Puts every entry on one scale, each row's total, and on the same rows."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from functools import partial, reduce
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import show
from fleetglm.data.chunks.places import naming_rows
from fleetglm.data.columns import Column, take
from fleetglm.data.sources.base import Reading
from fleetglm.design.schema import Unseen
from fleetglm.errors import DataError
from fleetglm.inference.validation.checks import Audit, agreed
from fleetglm.inference.validation.inputs import Chunk, Data, Given
from fleetglm.inference.validation.models import Model, Own, Stated
from fleetglm.prediction.status import Flags

_DOUBTS = {
    "limit": "given the limit of a separated fit by",
    "fallback": "given a fallback for an unseen level by",
    "aliased": "whose mean depends on which aliased columns were dropped by",
}
_ENTRY_IS_RATE = (
    "{0} is taken as each row's total, but looks like a rate: it follows the outcome better when "
    "multiplied by the exposure. If so, pass rates=[{0}]."
)
_ACTUAL_IS_RATE = (
    "The outcome is taken as each row's total, but looks like a rate: {0} follows it better "
    "without its weights. If so, multiply actual= by them."
)


class Totals(NamedTuple):
    """The rows that count. The deviance is that of totals over `size`, weighted by `size`.

    `repeats` multiplies every sum over them. A constant is a view, and takes no memory.
    """

    actual: Floats
    exposure: Floats
    size: Floats
    repeats: Floats
    expected: dict[str, Floats]


class Reader:
    """`options` has those of `actual`, `exposure`, `offset` and `freq_weights` that were given."""

    def __init__(
        self,
        entries: Mapping[str, Any],
        data: Any,
        options: Mapping[str, Any],
        rates: Collection[str],
        unseen: Unseen,
    ) -> None:
        self.data, self.names, self._rates = Data(data), list(entries), rates
        self.models: dict[str, Model] = {}
        self._columns: dict[str, Given] = {}
        for name, entry in entries.items():
            if isinstance(entry, Stated):
                with _naming(name):
                    self.models[name] = Model(
                        name, entry, self.data, unseen, options, name in rates
                    )
            else:
                self._columns[name] = Given(str(name), entry, self.data)
        self.fits = [model for model in self.models.values() if model.has_response]
        self._options = {role: Given(role, x, self.data) for role, x in options.items()}
        if isinstance(actual := options.get("actual"), str) and self._all_model(actual):
            del self._options["actual"]  # so that it counts times their weights, as they do
        self.actual_name = actual if isinstance(actual, str) and "actual" in self._options else None
        self.outcomes = next(filter(None, (x.spec.family._outcomes for x in self.fits)), None)
        # These are known after a chunk. The second has the entries that predict a rate.
        self.has_exposure, self.scaled = False, set[str]()
        self._whole: Chunk | None = None
        self._check_options()

    def _all_model(self, response: str) -> bool:
        return all(
            (model := self.models.get(name))
            and model.reads_response
            and model.spec.schema.response_name == response
            for name in self.names
        )

    def _check_options(self) -> None:
        if "actual" not in self._options and not any(x.reads_response for x in self.fits):
            raise DataError(
                "No entry has a response that the data holds. Pass each row's outcome as actual=."
            )
        if "offset" in self._options and all(
            "offset" not in model.borrowed for model in self.models.values()
        ):
            raise DataError(
                "offset= is for fits whose offset was an array, and there is none. Leave it out."
            )
        if len({x.spec.family._outcomes for x in self.fits} - {None, (False, True)}) > 1:
            raise DataError(
                "The fits differ in their labels, or in which is the event. Make them alike."
            )

    def read(self, audit: Audit, by: Given | None = None) -> Iterator[tuple[Totals, Column | None]]:
        """One pass: each chunk's rows that count, with their values of `by`."""
        given = [*self._options.values(), *self._columns.values(), *([by] if by else [])]
        columns = [name for model in self.models.values() for name in model.columns]
        columns += [name for own in given for name in own.columns]
        for chunk in self.data.chunks(columns, self._reading(given, by)):
            place = partial(self._located, audit.n_rows)
            with nullcontext() if chunk.start is None else naming_rows(place):
                totals, kept = self._totals(chunk, audit)
                keys = None if by is None else take(by.values(chunk), kept)
            audit.n_rows += len(kept)
            self._whole = chunk if chunk.start is None else None
            yield totals, keys
        for own in given:
            own.check_length(audit.n_rows)
        for fit in self.fits:
            audit.check_response(fit.name, fit.spec.schema.response_name)

    @property
    def has_own_exposure(self) -> bool:
        return "exposure" not in self._options

    def locate(self, row: int) -> str:
        if self._whole is not None:
            return self._whole.frame.row(row)
        return self._located(0, row)

    def _located(self, start: int, row: int) -> str:
        assert self.data.source is not None
        return self.data.source.locate(start + row)

    def _reading(self, given: list[Given], by: Given | None) -> Reading:
        """A CSV column is read as codes only if nothing computes with it."""
        if (source := self.data.source) is None:
            return Reading()
        numbers = {name for own in given for name in own.columns}
        readings, used = [Reading()], set[str]()
        for model in self.models.values():
            readings.append(model.reading(source))
            numbers |= set(model.columns).difference(readings[-1].codes)
            used.update(model.columns)
        if by is not None and by.is_column:
            used.update(name for own in given if own is not by for name in own.columns)
            readings.append(Reading(factors={*by.columns} - used))
        return reduce(Reading.__or__, readings).with_numbers(numbers)

    def _totals(self, chunk: Chunk, audit: Audit) -> tuple[Totals, Mask]:
        given = self._given(chunk)
        owns: dict[str, Own] = {}
        for name, model in self.models.items():
            with _naming(name):
                owns[name] = model.own(chunk)
        sizes = {name: own.size for name, own in owns.items() if own.size is not None}
        if (repeats := given.get("freq_weights")) is None:
            each = {name: own.repeats for name, own in owns.items() if own.repeats is not None}
            repeats = agreed(each, "weights", "Choose with freq_weights=.", chunk)
        # A row of no weight is not scored, so it may hold anything.
        idle = np.zeros(chunk.frame.n_rows, bool)
        for values in (*sizes.values(), repeats, given.get("exposure")):
            idle |= False if values is None else values == 0

        means, flags, exposures = dict[str, Floats](), dict[str, Flags](), dict(sizes)
        among = ~idle if idle.any() else None
        for name, model in self.models.items():
            with _naming(name):
                means[name], inside, flags[name] = model.predict(chunk, given, among)
            if inside is not None:
                exposures[name] = inside * sizes.get(name, 1.0)
                idle |= inside == 0
        means |= {name: column.numbers(chunk) for name, column in self._columns.items()}
        if (exposure := given.get("exposure")) is None:
            exposure = agreed(exposures, "exposure", "Choose with exposure=.", chunk)
        scales = sizes | self._rate_scales(exposure, exposures)

        with np.errstate(invalid="ignore"):  # an idle row may be infinite
            expected = {name: means[name] * scales.get(name, 1.0) for name in self.names}
            responses = {
                name: np.where(np.isinf(own.response), np.inf, own.response * scales.get(name, 1.0))
                for name, own in owns.items()
                if own.response is not None
            }
        actual = given["actual"] if "actual" in given else self._own_actual(responses, chunk)
        size = self._size(agreed(sizes, "weights", "Compare them apart.", chunk), exposure, scales)
        found = actual, exposure, size, repeats
        kept = self._kept(found, expected, idle, flags, audit)
        n_kept = int(np.count_nonzero(kept))
        columns = [np.broadcast_to(1.0, n_kept) if x is None else x[kept] for x in found]
        totals = Totals._make([*columns, {name: x[kept] for name, x in expected.items()}])
        if size is exposure:
            totals = totals._replace(size=totals.exposure)
        for name in responses if "actual" in given else ():
            audit.add_response(name, responses[name][kept], totals.actual)
        for name in (x for x in self.names if exposure is not None and x not in responses):
            if name in scales and name not in self._rates:
                remark, factor = _ACTUAL_IS_RATE, 1 / scales[name][kept]
            elif name not in scales and name not in exposures:
                remark, factor = _ENTRY_IS_RATE, totals.exposure
            else:
                continue
            audit.add_rival(remark.format(show(name)), totals.expected[name], totals.actual, factor)
        self.has_exposure, self.scaled = exposure is not None, set(scales)
        return totals, kept

    def _given(self, chunk: Chunk) -> dict[str, Floats]:
        found = {
            role: own.numbers(chunk, self.outcomes if role == "actual" else None)
            for role, own in self._options.items()
        }
        for role in found.keys() & {"exposure", "freq_weights"}:
            chunk.check_sizes(role, found[role])
        return found

    def _rate_scales(self, exposure: Floats | None, own: Collection[str]) -> dict[str, Floats]:
        """What turns the rates into totals. The models in `own` have an exposure of their own."""
        rates = [*self._rates, *(name for name, x in self.models.items() if x.is_rate)]
        if exposure is None:
            if rates:
                raise DataError(f"{show(rates[0])} is a rate, and there is no exposure=. Pass one.")
            return {}
        for name, model in self.models.items():
            if not (model.has_response or model.spec.offset_terms() or name in (*rates, *own)):
                raise DataError(
                    f"{show(name)} has no exposure of its own, so it may predict a rate or a "
                    f"total. For a rate, pass rates=[{show(name)}]. For a total, pass its "
                    "predictions as an array."
                )
        return dict.fromkeys(rates, exposure)

    @staticmethod
    def _own_actual(responses: dict[str, Floats], chunk: Chunk) -> Floats:
        advice = "Compare them apart, or name in rates= a fit of a rate that has no weights."
        actual = agreed(responses, "outcome (the response, times any weights)", advice, chunk)
        assert actual is not None
        return actual

    def _size(
        self, own: Floats | None, exposure: Floats | None, scaled: Collection[str]
    ) -> Floats | None:
        """So that the deviance is weighted as the fits' own is, or else by the exposure."""
        if own is not None:
            is_exposure = exposure is not None and np.allclose(own, exposure, 1e-14, 0, True)
            return exposure if is_exposure else own
        if self.fits and all(fit.name not in scaled for fit in self.fits):
            return None
        return exposure

    @staticmethod
    def _kept(
        shared: tuple[Floats | None, ...],
        expected: dict[str, Floats],
        idle: Mask,
        flags: dict[str, Flags],
        audit: Audit,
    ) -> Mask:
        """Each row that is left out is counted under its first reason."""
        actual, exposure, _, repeats = shared
        assert actual is not None
        lost = idle & (np.abs(actual) > 0) & (True if repeats is None else repeats > 0)
        audit.count("left out for an outcome with no exposure", lost)
        kept = ~idle
        gaps = {"the exposure": exposure, "the weight": repeats, "the outcome": actual}
        reasons = {f"left out, as {x} is missing": y for x, y in gaps.items() if y is not None}
        reasons |= {f"left out, as {show(x)} has no finite value": y for x, y in expected.items()}
        for reason, values in reasons.items():
            blank = kept & ~np.isfinite(values)
            audit.count(reason, blank)
            kept &= ~blank
        for name, own in flags.items():
            for status in (status for status in _DOUBTS if status in own):
                audit.count(f"{_DOUBTS[status]} {show(name)}", own[status] & kept)
        return kept


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except DataError as error:
        error.args = (f"For {show(name)}: {error}",)
        raise
