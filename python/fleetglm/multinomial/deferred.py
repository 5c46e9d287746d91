"""The results of a multinomial that take another pass over the rows."""

from __future__ import annotations

import operator
from functools import partial

import numpy as np

from fleetglm import _core
from fleetglm.families import Binomial
from fleetglm.fitted.estimate import Floats
from fleetglm.fitted.scalars import Deferred
from fleetglm.links import Logit
from fleetglm.multinomial.classes import class_weights
from fleetglm.rows.memory import Chunk


def core_model() -> tuple[_core.Family, _core.Link]:
    """What the core wants to be told beside a block that has classes."""
    return Binomial()._native(), Logit()._native()


class ClassDeferred(Deferred):
    """It pickles as a plain `Deferred` that has both scalars."""

    __slots__ = ()

    def _share_a_pass(self) -> None:
        at, rows = self._estimate.predictor(), self.rows()
        llf, saturated, *weights = rows.fold(partial(_sums, at, self.threads), operator.add)
        counts = np.array(weights)
        shares = counts / counts.sum() if self._spec.schema.intercept else 1 / len(counts)
        null = _sum_x_log_y(counts, shares).sum()
        self._scalars |= {
            "llf": float(llf),
            "balance": 1.0,
            "null_deviance": max(float(2 * (saturated - null)), 0.0),
        }

    def _log_likelihood(self) -> float:
        self._share_a_pass()
        return self._scalars["llf"]


def _sums(at: _core.Predictor, threads: int, chunk: Chunk) -> Floats:
    """The log-likelihood, the sum of count x log(share of its row), and each class's weight."""
    arrays, saturated = chunk.arrays, 0.0
    if arrays.trials is not None:
        assert arrays.response is not None
        weights = arrays.total_weights()
        counted = weights > 0
        shares = arrays.response[counted] / arrays.trials[counted, np.newaxis]
        saturated = float(weights[counted] @ _sum_x_log_y(shares, shares))
    llf = _core.log_likelihood(chunk.block, *core_model(), at, 1.0, threads)
    return np.array([llf, saturated, *class_weights(chunk)])


def _sum_x_log_y(x: Floats, y: Floats | float) -> Floats:
    return np.asarray((x * np.log(np.where(x > 0, y, 1.0))).sum(axis=-1))
