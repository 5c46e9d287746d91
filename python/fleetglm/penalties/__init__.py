"""Penalties for `GLM.fit`, `GLM.path` and `GLM.cross_validate`.

A penalised fit minimises the deviance over twice the sum of the weights, plus the penalty.
"""

from __future__ import annotations

import copy
import math
from collections.abc import Mapping
from typing import Any, ClassVar, TypeVar

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arguments import check_flag, is_number
from fleetglm.penalties import checks

__all__ = ["ElasticNet", "Firth", "GroupLasso", "Lasso", "Norm", "Penalty", "Quadratic", "Ridge"]

_Self = TypeVar("_Self", bound="Penalty")


class Penalty:
    """What all penalties share. They cannot be changed, and all but `Firth` take these options.

    Args:
        alpha: The strength. Leave it out for a path.
        standardize: Penalise each coefficient times its column's weighted standard deviation.
            Coefficients are still reported on the scale of the data.
        weights: Factors of the penalty, used as given: `{term or coefficient: factor}`, or one
            for each coefficient but the intercept. The default is 1, and 0 leaves a term free.
    """

    _name: ClassVar[str]
    _own: ClassVar[tuple[str, ...]] = ()  # the arguments that not every penalty has

    alpha: float | None
    standardize: bool
    _weights: dict[str, float] | NDArray[np.float64] | None

    def __init__(
        self, alpha: float | None = None, *, standardize: bool = False, weights: Any = None
    ) -> None:
        if type(self) is Penalty:
            raise TypeError("Penalty is only the base class. Choose one such as Ridge or Lasso.")
        check_flag("standardize", standardize)
        vars(self).update(
            alpha=None if alpha is None else checks.non_negative("alpha", alpha),
            standardize=bool(standardize),
            _weights=checks.factors(weights),
        )

    @property
    def weights(self) -> Any:
        """A copy of the factors that were given, or None."""
        return copy.copy(self._weights)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A penalty cannot be changed. Make a new one.")

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Penalty) or type(other) is not type(self):
            return NotImplemented
        theirs = other._arguments()
        return all(
            np.array_equal(value, theirs[name])
            if isinstance(value, np.ndarray)
            else not isinstance(theirs[name], np.ndarray) and value == theirs[name]
            for name, value in self._arguments().items()
        )

    def __hash__(self) -> int:
        return hash((type(self), self.alpha, self.standardize))

    def __repr__(self) -> str:
        shown = (
            f"{name}={_brief(value)}"
            for name, value in self._arguments().items()
            if value is not None and value is not False
        )
        return f"{type(self).__name__}({', '.join(shown)})"

    def _label(self) -> str:
        """Short enough for the head of a summary."""
        numbers = (f"{k}={v:.4g}" for k, v in self._arguments().items() if isinstance(v, float))
        extras = ["standardized"] * self.standardize + ["weighted"] * (self._weights is not None)
        return ", ".join([f"{type(self).__name__}({', '.join(numbers)})", *extras])

    def _arguments(self) -> dict[str, Any]:
        """What the constructor takes to make this penalty again."""
        own = {name: getattr(self, name) for name in self._own}
        return {
            "alpha": self.alpha,
            **own,
            "standardize": self.standardize,
            "weights": self._weights,
        }

    def _at(self: _Self, alpha: float | None) -> _Self:
        other = copy.copy(self)
        vars(other)["alpha"] = alpha
        return other

    @property
    def _selects(self) -> bool:
        """Whether the penalty has a corner, so that coefficients can be exactly zero."""
        return True


class Ridge(Penalty):
    """alpha times half the sum of the squared coefficients. The options are `Penalty`'s."""

    _name = "ridge"

    @property
    def _selects(self) -> bool:
        return False


class Lasso(Penalty):
    """alpha times the sum of the absolute coefficients. The options are `Penalty`'s."""

    _name = "lasso"


class ElasticNet(Penalty):
    """`l1_ratio` of a lasso, and the rest of a ridge. The other options are `Penalty`'s."""

    _name = "elastic_net"
    _own = ("l1_ratio",)
    l1_ratio: float

    def __init__(
        self,
        alpha: float | None = None,
        l1_ratio: float = 0.5,
        *,
        standardize: bool = False,
        weights: Any = None,
    ) -> None:
        super().__init__(alpha, standardize=standardize, weights=weights)
        if not (is_number(l1_ratio) and 0 <= l1_ratio <= 1):
            raise ValueError(f"l1_ratio must be from 0 (ridge) to 1 (lasso), not {l1_ratio!r}.")
        vars(self)["l1_ratio"] = float(l1_ratio)

    @property
    def _selects(self) -> bool:
        return self.l1_ratio > 0


class GroupLasso(Penalty):
    """alpha times the weighted sum of the groups' Euclidean norms: a group is in or out as one.

    Each term is a group. A group's weight is the square root of its size, unless `weights` names
    the group or its term. The other options are `Penalty`'s.

    Args:
        groups: `{label: [terms or coefficients]}`, which leaves the others grouped by term, or a
            label for each coefficient but the intercept.
    """

    _name = "group_lasso"
    _own = ("groups",)
    _groups: dict[str, tuple[str, ...]] | NDArray[np.str_] | None

    def __init__(
        self,
        alpha: float | None = None,
        *,
        groups: Any = None,
        standardize: bool = False,
        weights: Any = None,
    ) -> None:
        super().__init__(alpha, standardize=standardize, weights=weights)
        vars(self)["_groups"] = checks.grouping(groups)

    @property
    def groups(self) -> Any:
        """A copy of the groups that were given, or None."""
        return copy.copy(self._groups)


class Norm(Penalty):
    """alpha times the p-norm of the coefficients, for p from 1 to infinity.

    The norm is not raised to a power, so p = 2 is not `Ridge`. The other options are `Penalty`'s.
    """

    _name = "norm"
    _own = ("p",)
    p: float

    def __init__(
        self,
        alpha: float | None = None,
        p: float = 2.0,
        *,
        standardize: bool = False,
        weights: Any = None,
    ) -> None:
        super().__init__(alpha, standardize=standardize, weights=weights)
        if not (is_number(p) and 1 <= p <= math.inf):
            raise ValueError(f"p must be at least 1 (math.inf is allowed), not {p!r}.")
        vars(self)["p"] = float(p)


class Quadratic(Penalty):
    """alpha times b' matrix b / 2, as for smoothing. The other options are `Penalty`'s.

    Args:
        matrix: Symmetric and positive semi-definite. It covers all the coefficients, or all but
            the intercept, or those that label it if it is a pandas DataFrame.
        names: The coefficients that an unlabelled matrix covers, if only some.
    """

    _name = "quadratic"
    _own = ("matrix", "names")
    _matrix: NDArray[np.float64]
    names: tuple[str, ...] | None

    def __init__(
        self,
        matrix: Any,
        *,
        alpha: float | None = 1.0,
        names: Any = None,
        standardize: bool = False,
        weights: Any = None,
    ) -> None:
        super().__init__(alpha, standardize=standardize, weights=weights)
        values, labels = checks.quadratic_form(matrix, names)
        vars(self).update(_matrix=values, names=labels)

    @property
    def matrix(self) -> NDArray[np.float64]:
        """A copy of the matrix."""
        return self._matrix.copy()

    @property
    def _selects(self) -> bool:
        return False


class Firth(Penalty):
    """The Jeffreys prior, which gives finite estimates under separation. It has no options."""

    _name = "firth"

    def __init__(self) -> None:
        super().__init__()

    def _arguments(self) -> dict[str, Any]:
        return {}

    @property
    def _selects(self) -> bool:
        return False


def _brief(value: object) -> str:
    if isinstance(value, np.ndarray):
        return f"<{' x '.join(map(str, value.shape))} values>"
    if isinstance(value, Mapping | tuple) and len(value) > 4:
        return f"<{len(value)} entries>"
    return repr(value)
