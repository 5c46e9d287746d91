"""`predict`, which a fit and a product of fits share."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias, TypedDict, Unpack, overload

from numpy.typing import NDArray

from fleetglm.base.arguments import check_choice, check_flag
from fleetglm.design.schema import UNSEEN, Unseen
from fleetglm.prediction.scorer import Scorer

if TYPE_CHECKING:
    import pandas as pd

_Scale: TypeAlias = Literal[
    "response",
    "link",
    "label",
    "cumulative",
    "mean",
    "conditional",
    "zero",
    "dispersion",
    "probabilities",
]
File: TypeAlias = str | os.PathLike[str]
Keep: TypeAlias = str | Sequence[str]


class _Scoring(TypedDict, total=False):
    scale: _Scale
    unseen: Unseen
    offset: Any
    exposure: Any
    random: bool


class Predicting:
    __slots__ = ()

    @overload
    def predict(self, data: Any = None, **options: Unpack[_Scoring]) -> NDArray[Any]: ...
    @overload
    def predict(
        self,
        data: Any,
        *,
        output: File,
        keep: Keep | None = None,
        status: bool = False,
        **options: Unpack[_Scoring],
    ) -> None: ...
    @overload
    def predict(
        self, data: Any, *, keep: Keep, status: bool = False, **options: Unpack[_Scoring]
    ) -> pd.DataFrame: ...
    @overload
    def predict(
        self, data: Any, *, status: Literal[True], **options: Unpack[_Scoring]
    ) -> pd.DataFrame: ...
    def predict(
        self,
        data: Any = None,
        *,
        scale: _Scale = "response",
        unseen: Unseen = "raise",
        offset: Any = None,
        exposure: Any = None,
        random: bool = True,
        keep: Keep | None = None,
        status: bool = False,
        output: File | None = None,
    ) -> NDArray[Any] | pd.DataFrame | None:
        """One prediction for each row, or for a multinomial one for each of `classes`.

        One warning counts the new rows that are left blank (NaN), given a fallback, or given the
        limit of a separated fit.

        Args:
            data: New rows, in the form the model was given, or one row as a dict or a Series, or a
                list of records. The default is the fitted rows.
            scale: "response" for the mean, "link" for the linear predictor, or for a multinomial
                "label" for the likeliest class.
            unseen: For a level that the fit never saw, "raise" DataError, give "nan", or score it
                as the "reference" level or at the exposure-weighted "average" of the levels.
            offset: In place of the model's: a column name, an expression, an array or one number.
                If the model was given an array, this is required.
            exposure: Likewise, however the model's was written.
            random: Whether to add the random effects. Those of a new level are zero anyway.
            keep: Columns of the data. The result is then a frame of these and `prediction`.
            status: Give a frame that also has each row's `status`: "ok", or why it is not.
            output: A file to write the predictions to, chunk by chunk.
        """
        check_flag("random", random)
        model = self if random else self._population(data is None)
        if data is None:
            refuse_for_fitted_rows(unseen, offset, exposure, keep, status or None, output)
            return model._of_fitted_rows(scale)
        from fleetglm.prediction.scoring import score

        scorer = model._scorer(unseen, offset, exposure)
        return score(scorer, data, scale, None, output, keep, status)

    def _scorer(self, unseen: Unseen, offset: Any, exposure: Any) -> Scorer:
        raise NotImplementedError

    def _population(self, own_rows: bool) -> Self:
        """Without any random effects."""
        return self

    def _of_fitted_rows(self, scale: str) -> NDArray[Any]:
        raise NotImplementedError


def refuse_for_fitted_rows(unseen: Unseen, *options: object) -> None:
    check_choice("unseen", unseen, UNSEEN)
    names = ("offset", "exposure", "keep", "status", "output")
    for name, given in zip(names, options, strict=False):
        if given is not None:
            raise ValueError(f"{name}= belongs to new rows: pass the data too.")
