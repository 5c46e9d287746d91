"""What a path needs to know of a model, for one linear predictor and for one in each class."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from fleetglm import _core
from fleetglm.base.arguments import FitOptions
from fleetglm.errors import FormulaError
from fleetglm.estimation import symmetric
from fleetglm.estimation.penalty import core_arguments
from fleetglm.estimation.problem import native_family
from fleetglm.fitted.estimate import Floats
from fleetglm.multinomial import fit as fit_classes
from fleetglm.multinomial import stacked
from fleetglm.multinomial.classes import classes_of, without_absent
from fleetglm.multinomial.deferred import core_model
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import RowArrays, Rows

if TYPE_CHECKING:
    from fleetglm.api.model import GLM


class Target:
    """A model with one linear predictor."""

    def __init__(self, spec: Spec) -> None:
        self.spec = spec

    def names(self) -> Sequence[str]:
        return self.spec.schema.names

    def native(self) -> tuple[_core.Family, _core.Link]:
        return native_family(self.spec.family)[0], self.spec.link._native()

    def arguments(self, options: FitOptions) -> tuple[dict[str, Any], dict[str, Any]]:
        """Those of `_core.Penalty`, and the others that `_core.Options` needs."""
        others = {"estimate_theta": native_family(self.spec.family)[1]}
        return core_arguments(options.penalty, options.bounds, self.spec), others

    @staticmethod
    def block(arrays: RowArrays) -> _core.Block:
        return _core.Block(*arrays)

    def reported(self, solution: _core.Solution) -> _core.Solution:
        return solution

    def fit(self, model: GLM, rows: Rows, options: FitOptions, near: Floats | None) -> Any:
        return model._fit_given(self.spec, options._replace(start=near))


class ClassesTarget(Target):
    """A multinomial, penalised over all its classes and reported as contrasts with the base."""

    def names(self) -> Sequence[str]:
        return stacked.labels(self.spec)

    def native(self) -> tuple[_core.Family, _core.Link]:
        return core_model()

    def arguments(self, options: FitOptions) -> tuple[dict[str, Any], dict[str, Any]]:
        arguments = core_arguments(options.penalty, options.bounds, self.spec)
        count = len(classes_of(self.spec))
        if arguments.keys() - {"l1", "l2", "standardize"} or options.dispersion is not None:
            raise FormulaError(
                "A multinomial takes Ridge, Lasso or ElasticNet, and no bounds or dispersion."
            )
        shrunk = {kind: arguments[kind] for kind in ("l1", "l2") if kind in arguments}
        held = np.zeros((count, len(self.spec.schema.names)), dtype=bool)
        held[-1] = ~np.any(list(shrunk.values()), axis=0)  # only differences are determined
        tiled = {kind: np.tile(weights, count) for kind, weights in shrunk.items()}
        return arguments | tiled, {"held": held.ravel()}

    @staticmethod
    def block(arrays: RowArrays) -> _core.Block:
        return symmetric._block(arrays)

    def reported(self, solution: _core.Solution) -> _core.Solution:
        return symmetric._as_contrasts(solution, len(self.spec.schema.names), False)

    def fit(self, model: GLM, rows: Rows, options: FitOptions, near: Floats | None) -> Any:
        return fit_classes(self.spec, rows, options)


def target_of(spec: Spec, rows: Rows) -> tuple[Target, Rows]:
    if not spec.family._multinomial:
        return Target(spec), rows
    spec, rows = without_absent(spec, rows)
    return ClassesTarget(spec), rows
