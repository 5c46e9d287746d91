"""A model as the user stated it, before any data is read."""

from __future__ import annotations

import sys
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from fleetglm import families, links
from fleetglm.base.arguments import check_choice
from fleetglm.base.messages import warn
from fleetglm.data.frames import Frame
from fleetglm.design.schema import Encoded
from fleetglm.errors import DataError, DataWarning, FormulaError
from fleetglm.families import Family
from fleetglm.families.in_parts import with_parts
from fleetglm.links import Link
from fleetglm.prediction.scorer import Scorer
from fleetglm.prediction.spec import ROLES, Predictor, Spec, check_exposure_link
from fleetglm.rows.inputs import checked_arrays, earlier_rows
from fleetglm.rows.memory import MemoryRows
from fleetglm.rows.origin import Origin, TableOrigin

if TYPE_CHECKING:
    from fleetglm.design.formula import FormulaSchema


def callers_variables() -> Mapping[str, Any]:
    """Those of the code that called the function which calls this."""
    caller = sys._getframe(2)
    return ChainMap(dict(caller.f_locals), caller.f_globals)


class Statement(NamedTuple):
    """`side` holds, by role, the weights, offset, exposure and subset that were given.

    `earlier` scores the stages before this one. An array model's `formula` is empty.
    """

    formula: str
    family: Family
    link: Link
    side: dict[str, Any]
    missing: Literal["drop", "raise"]
    all_levels: bool = False
    namespace: Mapping[str, Any] = {}
    earlier: Scorer | None = None

    @classmethod
    def of(
        cls,
        formula: str,
        family: object,
        link: object,
        missing: Any,
        *per_row: Any,
        parts: tuple[Any, Any, Any] = (None, None, None),
    ) -> Statement:
        """`per_row` has a value or None for each role in turn.

        `parts` are the formulas of extra zeros, of a hurdle and of the dispersion.
        """
        family = with_parts(families._resolve(family), *parts)
        link = family._default_link if link is None else links._resolve(link)
        check_choice("missing", missing, ("drop", "raise"))
        side = {role: x for role, x in zip(ROLES, per_row, strict=False) if x is not None}
        family._check_model(link, "offset" in side or "exposure" in side)
        if "sampling_weights" in side and "freq_weights" in side:
            raise FormulaError(
                "sampling_weights= does not go with freq_weights=, as a design needs a row for "
                "each unit that was sampled. Repeat the rows, or multiply the two if each row is "
                "one unit."
            )
        if "exposure" in side:
            check_exposure_link(link)
        return cls(formula, family, link, side, missing)

    @property
    def earlier_predictor(self) -> Predictor | None:
        return self.earlier.predictor if self.earlier else None

    def columns(self, own: Sequence[str]) -> tuple[str, ...]:
        """The model's `own` columns, and those that its earlier stages read."""
        return tuple(dict.fromkeys([*own, *(self.earlier.columns() if self.earlier else ())]))

    def learning_options(self) -> dict[str, Any]:
        return {
            "side": self.side,
            "family": self.family,
            "missing": self.missing,
            "all_levels": self.all_levels,
            "namespace": self.namespace,
        }

    def spec(self, schema: FormulaSchema, is_truth: bool) -> Spec:
        """`is_truth` says that the response is True and False."""
        sources = {role: x if isinstance(x, str) else None for role, x in self.side.items()}
        sources.update((role, x.label) for role, x in schema.side.items())
        self.family._check_model(self.link, bool(schema.offsets))
        family = self.family._learn(schema.seen_response(is_truth))
        spec = Spec(schema, family, self.link, sources, self.earlier_predictor)
        if self.earlier is not None:
            _check_counted_once(spec)
        return spec

    def in_memory(
        self, data: Any, reword: Callable[[str], str] | None = None
    ) -> tuple[Spec, MemoryRows]:
        """The model of one table. If that is our copy of a source, `reword` names its rows."""
        from fleetglm.design.formula import learn

        frame = Frame(data)
        schema, encoded = learn(self.formula, frame, **self.learning_options())
        assert encoded.response is not None
        spec = self.spec(schema, encoded.response.dtype == bool)
        origin = TableOrigin(data, frame, is_private=reword is not None)
        return spec, self.rows(spec, encoded, data, origin, reword or str)

    def rows(
        self,
        spec: Spec,
        encoded: Encoded,
        data: Any,
        origin: Origin,
        reword: Callable[[str], str] = str,
    ) -> MemoryRows:
        if encoded.design.n_rows == 0:
            raise DataError("The data has no rows. Check how it was read or filtered.")
        doubts: dict[str, str] = {}
        earlier = earlier_rows(self.earlier, data, encoded.keep)
        checked = checked_arrays(spec, encoded, earlier, self.missing, doubts)
        rows = MemoryRows(*checked, encoded.labels, self.missing, origin, encoded.is_checked)
        for message in doubts.values():
            warn(reword(message), DataWarning)
        return rows


def _check_counted_once(spec: Spec) -> None:
    """An exposure written as an offset is part of its stage, and cannot be moved."""
    terms = [(depth, term) for depth, term in spec.offset_terms() if term.node]
    for depth, term in terms:
        if depth and any(not at and term.node.is_same(other.node) for at, other in terms):
            raise FormulaError(
                f"{term.written} would be counted twice, as both stages have it. Leave it out of "
                "the later one, or give it to either as exposure=."
            )
