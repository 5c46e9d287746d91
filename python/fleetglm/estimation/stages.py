"""Models fitted in stages, each to what the one before it left.

A chain's exposure always belongs to its last stage, which is how it is counted once.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.design.schema import Unseen
from fleetglm.errors import DataError, FormulaError
from fleetglm.fitted import per_row
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.scorer import Scorer, in_earlier_stage
from fleetglm.prediction.spec import Predictor
from fleetglm.rows.memory import MemoryRows
from fleetglm.rows.origin import TableOrigin
from fleetglm.rows.statement import Statement

_BY_HAND = 'pass offset=earlier.predict(..., scale="link"), and no exposure that it includes'


def after(earlier: Fitted, statement: Statement, data: Any, y: Any = None) -> Statement:
    """Checks that a stage can follow `earlier`, which it was given as its offset.

    It gets the earlier exposure unless it has its own. An array model passes X and its `y`.
    """
    _check_kinds(earlier, statement)
    side = {role: given for role, given in statement.side.items() if role != "offset"}
    sources, own = earlier.spec.sources, _same_rows(earlier, data, y)
    # In its own table, a level that the stage never saw lies on rows that it dropped.
    unseen: Unseen = "nan" if own and "subset" not in sources else "raise"
    scorer = Scorer(earlier.predictor.as_stage(), unseen)
    if not statement.formula:
        _check_same_columns(earlier, scorer, data, own)
    for role in (role for role in ("offset", "exposure") if role in sources and role not in side):
        if sources[role] is None:
            side[role] = _recovered(earlier, role, scorer, data, own)
        elif role == "exposure":
            side[role] = getattr(earlier.spec.schema, "side", {}).get(role, sources[role])
    return statement._replace(side=side, earlier=scorer)


def _check_kinds(earlier: Fitted, statement: Statement) -> None:
    earlier.family._check_model(earlier.link, True)
    for family in (x for x in (earlier.family, statement.family) if x._is_composite):
        raise FormulaError(
            f"The {family._label()} family cannot be fitted in stages. Instead, {_BY_HAND}."
        )
    if earlier.link._simplest() != statement.link._simplest():
        raise FormulaError(
            f"The earlier stage has the {earlier.link._label()} link and this one the "
            f"{statement.link._label()} link, so their linear predictors cannot be added. Pass "
            "link=earlier.link."
        )
    if bool(statement.formula) != bool(earlier.spec.schema.formula):
        raise FormulaError(
            "Stages read the same data, so they must all be formula models or all array models. "
            f"Otherwise {_BY_HAND}."
        )


def _check_same_columns(earlier: Fitted, scorer: Scorer, X: Any, rows: MemoryRows | None) -> None:
    """Unnamed columns of the right number could be other variables, which the same y betrays."""
    advice = f"Every stage of an array model reads the same X. For other columns, {_BY_HAND}."
    try:
        alone = Predictor(scorer.spec._replace(earlier=None), earlier.coefficients)
        eta = Scorer(alone).linear(X).eta
    except DataError as error:
        raise DataError(f"{in_earlier_stage(error)} {advice}") from None
    if rows is not None:
        offset = rows.arrays.offset
        own = per_row.predictions(earlier, "link") - (0 if offset is None else offset)
        both = np.isfinite(own) & np.isfinite(eta)
        if not np.allclose(own[both], eta[both], rtol=1e-6, atol=1e-6 * np.std(own[both])):
            raise DataError(f"The earlier stage was fitted to this y, but to another X. {advice}")


def _same_rows(earlier: Fitted, data: Any, y: Any) -> MemoryRows | None:
    """The earlier stage's rows, if it still has them and they are those of the new stage."""
    rows = earlier.sealed and earlier.sealed.rows
    if not isinstance(rows, MemoryRows):
        return None
    if y is None:
        return rows if isinstance(rows.origin, TableOrigin) and rows.origin.data is data else None
    response, y = rows.arrays.response, np.asarray(y)
    assert response is not None
    same = y.dtype.kind in "fiub" and np.array_equal(response, y, equal_nan=True)
    return rows if same else None


def _recovered(
    earlier: Fitted, role: str, scorer: Scorer, data: Any, rows: MemoryRows | None
) -> Floats:
    """The offset or exposure that the earlier stage was given as an array."""
    if rows is None:
        way_out = "Pass exposure=" if role == "exposure" else "Give it as a column instead"
        raise DataError(
            f"The earlier stage was given an array as its {role}, whose values for these rows "
            f"are not known. {way_out}, or {_BY_HAND}."
        )
    rows.origin.frame()  # which objects if the table is no longer as it was
    logs = rows.arrays.log_exposure if "exposure" in earlier.spec.sources else None
    if role == "exposure":
        assert logs is not None
        return np.asarray(np.exp(logs))
    without = scorer.linear(data).eta
    with np.errstate(invalid="ignore"):
        share: Floats = (
            per_row.predictions(earlier, "link") - without - (0 if logs is None else logs)
        )
    share[np.isinf(without)] = 0  # so that these rows are refused, and none is dropped
    return share
