"""Scores each row by the coefficients of its own group."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from fleetglm import _core
from fleetglm.base.arrays import Floats, Mask, both
from fleetglm.base.messages import counted, show
from fleetglm.data.checks import check_index, describe_row
from fleetglm.data.columns import factorize
from fleetglm.data.frames import Frame
from fleetglm.data.sources.base import Reading, Source
from fleetglm.design.gaps import complete_rows
from fleetglm.design.schema import Encoded
from fleetglm.errors import DataError, FormulaError
from fleetglm.prediction.coefficients import Coefficients
from fleetglm.prediction.keys import Codes, Keys, check_keys, column_names, named_keys
from fleetglm.prediction.scorer import Scorer
from fleetglm.prediction.spec import Predictor, Spec
from fleetglm.prediction.status import Flags, flag


class GroupScorer(Scorer):
    """`params` has a row for each group. Where one is not finite, `own` gives its coefficients.

    `groups` names the key's columns or has each row's key, in place of those of training.
    """

    def __init__(
        self,
        spec: Spec,
        keys: Keys,
        params: Floats,
        own: Callable[[int], Coefficients | None],
        groups: Any,
        *options: Any,
    ) -> None:
        if options[0] == "average":
            raise ValueError('Local fits have no unseen="average". Use "nan" or "reference".')
        super().__init__(Predictor(spec, Coefficients(np.zeros(spec.size))), *options)
        self._keys, self._own_of, self._groups = keys, cache(own), groups
        self._by = keys.columns if groups is None else groups
        if self._by is None:
            raise DataError("The groups were given as an array, so new rows need groups= too.")
        self._is_regular = np.asarray(np.isfinite(params).all(axis=1) & (not spec.schema.absorbed))
        params = np.where(self._is_regular[:, np.newaxis], params, 0)
        params = params if self._mixture is None else params @ self._mixture.T
        self._all = _core.Predictor(params.ravel())

    def columns(self, source: Source | None = None) -> list[str]:
        computed = self._keys.computed if self._groups is None else ()
        names = [name for key in computed for name in key.node.columns()]
        if not names and (named := column_names(self._by)) is None and source is not None:
            raise DataError(f"groups= must name columns, as {source.label} is read in chunks.")
        return [*super().columns(source), *(names or named or ())]

    def reading(self, source: Source) -> Reading:
        """A key is read as the labels that it had."""
        known: dict[str, Any] = dict(zip(self._keys.columns or (), self._keys.levels, strict=False))
        texts = {x: own for x, own in known.items() if any(isinstance(y, str) for y in own)}
        codes = known.keys() - texts
        own = Reading() if self._keys.computed else Reading(text=texts, codes=codes, levels=texts)
        return super().reading(source) | own.with_numbers(self.spec.columns())

    def _own(
        self, data: Any, encoded: Encoded, offset: Any, keep: Mask | None, flags: Flags
    ) -> tuple[Floats, _core.Block, Mask | None]:
        design = encoded.design
        if not encoded.is_checked:
            keep = complete_rows(design, self.spec.schema.names, keep, encoded.labels, "drop")
        codes = self._groups_of(data, encoded, keep, flags)
        keep = both(keep, codes >= 0)
        is_regular = self._is_regular[codes]
        wide = design.by_group(np.maximum(codes, 0), len(self._keys))
        eta = _core.linear_predictor(_core.Block(wide, keep=keep & is_regular), self._all)
        others = np.flatnonzero(keep & ~is_regular)
        others = others[np.argsort(codes[others], kind="stable")]
        for rows in np.split(others, np.flatnonzero(np.diff(codes[others])) + 1):
            if len(rows) and (own := self._own_of(int(codes[rows[0]]))) is not None:
                own = own if self._mixture is None else own.mapped(self._mixture)
                part = design.take(rows)
                eta[rows] = _core.linear_predictor(_core.Block(part), own.native())
                for unknown in own.inestimable(part, None, 1), own.undetermined(part, None, 1):
                    if unknown is not None:
                        eta[rows[unknown]] = np.nan
        with np.errstate(invalid="ignore"):  # rows that are not kept may hold anything
            return eta if offset is None else eta + offset, _core.Block(design, keep=keep), keep

    def _groups_of(self, data: Any, encoded: Encoded, keep: Mask | None, flags: Flags) -> Codes:
        keys, by = self._keys, self._by
        if self._groups is not None:
            check_index({"X": data, "groups": by})
        try:
            frame = Frame(data if self.spec.schema.formula else {})
            names = frame.names if self.spec.schema.formula else None
            named = (keys.computed if self._groups is None else ()) or named_keys(by, names, {})
            columns = [key.ids(frame, False) for key in named] or [frame.beside(by, "The key")]
            check_keys(columns, encoded.design.n_rows)
        except FormulaError as error:
            raise DataError(f"{error} It says which group's fit to use.") from None
        if len(columns) != len(keys.levels):
            raise DataError(f"groups= must name {counted(len(keys.levels), 'column')}.")
        codes, is_new = keys.find(columns)
        is_new = both(keep, is_new)
        if self.unseen == "raise" and is_new.any():
            row = int(is_new.argmax())
            key = [show(x.levels[x.codes[row]]) for x in map(factorize, columns)]
            raise DataError(
                f"The group {', '.join(key)} in {describe_row(row, encoded.labels)} was not seen "
                'in training. To predict such rows, pass unseen="nan" or unseen="reference".'
            )
        flag(flags, "unseen" if self.unseen == "nan" else "fallback", is_new)
        return np.where(is_new, 0, codes) if self.unseen == "reference" else codes
