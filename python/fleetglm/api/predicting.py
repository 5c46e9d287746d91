"""`predict`, which a fit and a product of fits share."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, Unpack, overload

from numpy.typing import NDArray

from fleetglm.base.arguments import check_choice
from fleetglm.design.schema import UNSEEN, Unseen
from fleetglm.prediction.scorer import Scorer

if TYPE_CHECKING:
    import pandas as pd

_Scale: TypeAlias = Literal["response", "link", "label"]
File: TypeAlias = str | os.PathLike[str]
Keep: TypeAlias = str | Sequence[str]


class _Scoring(TypedDict, total=False):
    scale: _Scale
    unseen: Unseen
    offset: Any
    exposure: Any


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
            keep: Columns of the data. The result is then a frame of these and `prediction`.
            status: Give a frame that also has each row's `status`: "ok", or why it is not.
            output: A file to write the predictions to, chunk by chunk.
        """
        if data is None:
            refuse_for_fitted_rows(unseen, offset, exposure, keep, status or None, output)
            return self._of_fitted_rows(scale)
        from fleetglm.prediction.scoring import score

        scorer = self._scorer(unseen, offset, exposure)
        return score(scorer, data, scale, None, output, keep, status)

    def _scorer(self, unseen: Unseen, offset: Any, exposure: Any) -> Scorer:
        raise NotImplementedError

    def _of_fitted_rows(self, scale: str) -> NDArray[Any]:
        raise NotImplementedError


def refuse_for_fitted_rows(unseen: Unseen, *options: object) -> None:
    check_choice("unseen", unseen, UNSEEN)
    names = ("offset", "exposure", "keep", "status", "output")
    for name, given in zip(names, options, strict=False):
        if given is not None:
            raise ValueError(f"{name}= belongs to new rows: pass the data too.")
