"""A model as SQL."""

from __future__ import annotations

from typing import Any

from fleetglm.design.schema import Unseen
from fleetglm.prediction.scorer import Scorer


class Sql:
    __slots__ = ()

    def _scorer(self, unseen: Unseen, offset: Any, exposure: Any) -> Scorer:
        raise NotImplementedError
