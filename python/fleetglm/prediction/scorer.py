"""The one way from a table of new rows to linear predictors and means."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.base.arguments import check_choice, is_number
from fleetglm.base.arrays import Floats, Mask
from fleetglm.data.checks import present_rows, refuse, scanned, side_label
from fleetglm.data.values import all_finite
from fleetglm.design.gaps import complete_rows
from fleetglm.design.parts import Design
from fleetglm.design.schema import UNSEEN, Encoded, Unseen
from fleetglm.errors import DataError
from fleetglm.families.base import Evaluated
from fleetglm.prediction.coefficients import Coefficients
from fleetglm.prediction.offsets import Offsets, for_new_rows, offset_columns, total_offset
from fleetglm.prediction.spec import Predictor
from fleetglm.prediction.status import BLANK, Flags, any_of, flag

if TYPE_CHECKING:
    from fleetglm.data.sources.base import Reading, Source

_EDGE_ROUNDING = 1e-9
_EARLIER = "In the earlier stage: "


class Linear(NamedTuple):
    """Scored rows. `eta` is NaN where they are blank, and has all the stages and offsets in it.

    `block` has the last stage's design. Its `coefficients` are the fit's, times any `mixture`.
    Besides the statuses, `flags` has "zero" for the rows with no exposure.
    """

    eta: Floats
    block: _core.Block
    coefficients: Coefficients
    mixture: Any
    flags: Flags
    labels: Any
    offset: Floats | None = None  # the last stage's own
    log_exposure: Floats | None = None
    why_outside: str = ""
    design: Design | None = None  # the block's, for new rows


class Scorer:
    """A predictor, made ready for the options of one call. It pickles."""

    def __init__(
        self,
        predictor: Predictor,
        unseen: Unseen = "raise",
        offset: Any = None,
        exposure: Any = None,
        threads: int = 0,
        *,
        planned: Sequence[Offsets] = (),
    ) -> None:
        check_choice("unseen", unseen, UNSEEN)
        spec = predictor.spec
        self.predictor, self.spec, self.unseen, self.threads = predictor, spec, unseen, threads
        (schema, self.side), *before = planned or for_new_rows(spec, offset, exposure)
        self._schema, self._mixture = schema.with_fallback(unseen, predictor.shares)
        self._coefficients = predictor.coefficients
        if self._mixture is not None:
            from scipy import sparse

            self._mixture = sparse.block_diag([self._mixture] * spec.n_predictors, "csr")
            self._coefficients = self._coefficients.mapped(self._mixture)
        self._earlier: Scorer | None = None
        if spec.earlier is not None:
            self._earlier = Scorer(spec.earlier, unseen, threads=threads, planned=before)

    def columns(self, source: Source | None = None) -> list[str]:
        """Those that it reads. Only a `source` knows what a new expression's names are."""
        names = [*self._schema.columns, *self._side_columns(source, False)]
        return names + (self._earlier.columns() if self._earlier else [])

    def reading(self, source: Source) -> Reading:
        """A CSV column takes its type from the model, not from what this file happens to hold."""
        from fleetglm.data.sources.base import Reading

        if self.spec.schema.formula is None:
            return Reading()
        from fleetglm.design.formula.reading import for_scoring

        schemas: list[Any] = [stage.schema for stage in self.spec.stages()]
        return for_scoring(schemas).with_numbers(self._side_columns(source, True))

    def arrays(self) -> dict[str, Any]:
        """By role, the options that have a value for each row."""
        named = {role for role, x in self.side.items() if isinstance(x, str) or hasattr(x, "node")}
        return {role: x for role, x in self.side.items() if role not in named and not is_number(x)}

    def linear(
        self,
        data: Any,
        arrays: Mapping[str, Any] = {},
        among: Mask | None = None,
        first_row: int | None = None,
    ) -> Linear:
        """`arrays` stand for the options' own. Rows that are not `among` these are left blank."""
        side = {**self.side, **arrays, "subset": among}
        encoded = self._schema.encode(data, side=side, unseen=self.unseen, first_row=first_row)
        flags: Flags = {}
        offset, log_exposure, keep = self._offset(encoded, flags)
        eta, block, keep = self._own(data, encoded, offset, keep, flags)
        is_blank = self.unseen == "nan"
        flag(flags, "unseen" if is_blank else "fallback", encoded.unseen)
        flag(flags, "outside", encoded.outside)
        if keep is not None:
            flag(flags, "missing", ~(keep | any_of(flags, BLANK, len(keep))))
        why = encoded.why_outside
        if self._earlier:
            try:
                before = self._earlier.linear(data, {}, among, first_row)
            except DataError as error:
                raise in_earlier_stage(error) from None
            with np.errstate(invalid="ignore"):  # opposite limits leave the prediction open
                eta = eta + before.eta
            for name, rows in before.flags.items():
                flag(flags, name, rows)
            why = why or before.why_outside
            log_exposure = before.log_exposure if log_exposure is None else log_exposure
        if "zero" in flags:
            eta.reshape(len(eta), -1)[flags["zero"] & ~any_of(flags, BLANK, len(eta)), 0] = -np.inf
        found = eta, block, self._coefficients, self._mixture, flags, encoded.labels
        return Linear(*found, offset, log_exposure, why, encoded.design)

    def _offset(self, encoded: Encoded, flags: Flags) -> tuple[Any, Floats | None, Mask | None]:
        """The total, the log of the exposure, and the rows that have both."""
        labels = {
            x: y if isinstance(y, str) else getattr(y, "label", None) for x, y in self.side.items()
        }
        n_rows, index, log_exposure = encoded.design.n_rows, encoded.labels, None
        side = {x: scanned(side_label(x, labels), y, n_rows) for x, y in encoded.side.items()}
        columns = list(offset_columns(encoded, side).values())
        keep = present_rows([*side.values(), *columns], encoded.keep, index, "drop")
        offsets = [column.values for column in columns]
        if (exposure := side.get("exposure")) is not None:
            with np.errstate(all="ignore"):
                finite = log_exposure = np.log(exposure.values, dtype=np.float64)
            if exposure.low <= 0:
                advice = "Exposure cannot be negative: correct it, or set it to NaN."
                refuse(exposure, exposure.values < 0, keep, index, advice)
                flag(flags, "zero", exposure.values == 0)
                finite = np.where(exposure.values == 0, 0, log_exposure)
            offsets.insert(0, finite)
        return total_offset(offsets), log_exposure, keep

    def _own(
        self, data: Any, encoded: Encoded, offset: Any, keep: Mask | None, flags: Flags
    ) -> tuple[Floats, _core.Block, Mask | None]:
        """This stage's linear predictors, their block, and the rows that miss no value."""
        design, at = encoded.design, self._coefficients.native()
        block, eta = _core.Block(design, offset=offset, keep=keep), None
        with suppress(_core.NonFiniteError):
            eta = _core.linear_predictor(block, at, self.threads)
        if eta is None or not (encoded.is_checked or np.isfinite(eta).all()):
            keep = complete_rows(design, self.spec.schema.names, keep, encoded.labels, "drop")
            block = _core.Block(design, offset=offset, keep=keep)
            eta = _core.linear_predictor(block, at, self.threads)
        if (is_open := self._coefficients.undetermined(design, keep, self.threads)) is not None:
            eta[is_open] = np.nan
        flag(flags, "aliased", self._coefficients.inestimable(design, keep, self.threads))
        return eta, block, keep

    def predict(self, rows: Linear, scale: str) -> NDArray[Any]:
        """It flags the rows whose prediction is open, at a limit, or not a possible mean."""
        family, eta, flags = self.spec.family, rows.eta, rows.flags
        evaluated = Evaluated(eta, rows.block, rows.coefficients.native(), self.threads)
        values = family._predict(scale, self.spec.link, evaluated)
        if not all_finite(eta):
            others = ~any_of(flags, (*BLANK, "zero"), len(eta))
            odd = others & _in_any_column(~np.isfinite(eta))
            blank, own = odd.copy(), values[odd]
            blank[odd] = _in_any_column((own != own) | np.equal(own, np.array(None)))
            flag(flags, "undetermined", blank)
            flag(flags, "limit", odd)
        if scale == "response" and values.ndim == 1:
            low, high = family._support()[:2]
            smallest, largest, n_missing, _ = _core.scan(values)
            if n_missing or smallest < low or largest > high:
                outside = (values < low - _EDGE_ROUNDING) | (values > high + _EDGE_ROUNDING)
                flag(
                    flags,
                    "impossible",
                    outside | (np.isnan(values) & ~_in_any_column(~np.isfinite(eta))),
                )
        return values

    def _side_columns(self, source: Source | None, untyped: bool) -> list[str]:
        """`untyped` leaves out those of the model's own expressions, whose types it knows."""
        schema, found = self.spec.schema, list[str]()
        for role, given in self.side.items():
            is_own = not isinstance(given, str) or given == self.spec.sources.get(role)
            if hasattr(given, "node"):
                found += [] if untyped else given.node.columns()
            elif isinstance(given, str):
                names: Collection[str] = ()
                if source is not None and not is_own and schema.formula is not None:
                    from fleetglm.design.formula.needs import possible_columns

                    names = source.names([*schema.columns, *possible_columns(given)])
                own = schema.side_columns(role, given, names)
                found += [] if untyped and is_own and own != [given] else own
        return found


def in_earlier_stage(error: DataError) -> DataError:
    return DataError(_EARLIER + str(error).removeprefix(_EARLIER))


def _in_any_column(rows: Mask) -> Mask:
    return np.asarray(rows if rows.ndim == 1 else rows.any(axis=1))
