"""A model as SQL."""

from __future__ import annotations

from typing import Any, Literal

from fleetglm.base.arguments import check_choice
from fleetglm.design.schema import Unseen
from fleetglm.fitted.needs import require_of_model
from fleetglm.prediction.scorer import Scorer


class Sql:
    __slots__ = ()

    def _scorer(self, unseen: Unseen, offset: Any, exposure: Any) -> Scorer:
        raise NotImplementedError

    def to_sql(
        self,
        dialect: str = "duckdb",
        *,
        scale: Literal["response", "link", "label"] = "response",
        unseen: Literal["nan", "reference", "average"] = "nan",
        offset: float | str | None = None,
        exposure: float | str | None = None,
        outcome: Any = None,
    ) -> str:
        """One SQL expression over the input columns, which gives what `predict` does.

        It is NULL where `predict` gives NaN or refuses a row's value.

        Args:
            dialect: "duckdb", "postgres", "sqlite", "bigquery" or "spark".
            scale: "response" for the mean, "link" for the linear predictor, or for a multinomial
                "label" for the likeliest class.
            unseen: For a level that the fit never saw, give NULL ("nan"), or score it as the
                "reference" level or at the exposure-weighted "average" of the levels.
            offset: In place of the model's: a column name, an expression as in a formula, or one
                number. If the model was given an array, this is required.
            exposure: Likewise, however the model's was written.
            outcome: For a multinomial, the class whose probability or log odds is wanted.
        """
        try:
            import sqlglot  # noqa: F401
        except ImportError as error:
            raise ImportError(
                'to_sql needs sqlglot. Install it with: pip install "fleetglm[sql]"'
            ) from error
        from fleetglm.storage.sql.dialects import dialect_named
        from fleetglm.storage.sql.scoring import prediction
        from fleetglm.storage.sql.writing import written

        chosen = dialect_named(dialect)
        check_choice("unseen", unseen, ("nan", "reference", "average"))
        predictor = self._scorer(unseen, offset, exposure).predictor
        for stage in predictor.spec.stages():
            require_of_model(stage, None, "to_sql()")
        return written(prediction(predictor, scale, outcome, unseen, offset, exposure), chosen)
