"""Checks of the arguments that are not data."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.messages import nearest
from fleetglm.data.values import as_numeric
from fleetglm.errors import DataError, FormulaError

if TYPE_CHECKING:
    from fleetglm.penalties import Penalty
    from fleetglm.penalties.checks import Bounds
    from fleetglm.prediction.spec import Spec

T = TypeVar("T")

_LARGEST_COUNT = 2**31 - 1
_SEPARATORS = str.maketrans("", "", "_-. ")


class FitOptions(NamedTuple):
    """The options of `GLM.fit`, checked. A multinomial's `start` is left as it was given."""

    penalty: Penalty | None = None
    bounds: Bounds | None = None
    cov: str = "model"
    cluster: Any = None
    dispersion: float | str | None = None
    aliased: str = "drop"
    solver: Literal["auto", "newton", "lbfgs"] = "auto"
    start: Any = None
    tol: float = 1e-8
    max_iter: int = 100
    threads: int = 0
    progress: bool | None = None
    defaulted: tuple[str, ...] = ("tol", "max_iter")  # which a method may set to suit itself


def fit_options(spec: Spec, *, for_path: bool = False, **given: Any) -> FitOptions:
    """Checks the options `given`. None stands for the default, where that is not a word."""
    words = ("cov", "aliased", "solver")
    found = {name: value for name, value in given.items() if value is not None or name in words}
    if found.get("cov", "model") != "model" or "cluster" in found:
        from fleetglm.inference.robust import check_options

        check_options(found.get("cov", "model"), found.get("cluster"))
    if isinstance(found.get("dispersion"), str):
        check_choice("dispersion, unless a number,", found["dispersion"], ("pearson", "deviance"))
    elif "dispersion" in found:
        found["dispersion"] = positive_number("dispersion", found["dispersion"])
    check_choice("aliased", found.get("aliased", "drop"), ("drop", "min_norm", "raise"))
    check_choice("solver", found.get("solver", "auto"), ("auto", "newton", "lbfgs"))
    if "tol" in found:
        found["tol"] = positive_number("tol", found["tol"])
    for name in ("max_iter", "threads"):
        if name in found:
            found[name] = positive_count(name, found[name])
    if "start" in found and not spec.family._multinomial:
        found["start"] = coefficient_vector("start", found["start"], spec.schema.names)
    if "progress" in found:
        check_flag("progress", found["progress"])
    defaulted = tuple(name for name in ("tol", "max_iter") if name not in found)
    options = FitOptions(**found, defaulted=defaulted)
    if for_path or "penalty" in found or "bounds" in found:
        from fleetglm.estimation.options import with_checked_penalty

        return with_checked_penalty(options, for_path)
    return options


def is_number(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def quoted(words: Collection[str]) -> str:
    return ", ".join(f'"{word}"' for word in words)


def check_choice(option: str, value: object, choices: Sequence[str]) -> None:
    if not (isinstance(value, str) and value in choices):
        hint = nearest(value, choices) if isinstance(value, str) else ""
        raise ValueError(f"{option} must be one of {quoted(choices)}, not {value!r}.{hint}")


def check_known(method: str, given: Collection[str], known: Sequence[str]) -> None:
    for name in given:
        if name not in known:
            raise TypeError(
                f"{method}() has no option {name!r}.{nearest(name, known)} Of fit's options, it "
                f"takes {', '.join(known)}."
            )


def check_flag(option: str, value: object) -> None:
    if not isinstance(value, (bool, np.bool_)):
        raise ValueError(f"{option} must be True or False, not {value!r}.")


def positive_number(option: str, value: Any) -> float:
    if (type(value) is float or is_number(value)) and 0 < value < math.inf:
        return float(value)
    raise ValueError(f"{option} must be a positive, finite number, not {value!r}.")


def positive_count(option: str, value: Any) -> int:
    if type(value) is int and 0 < value <= _LARGEST_COUNT:
        return value
    if isinstance(value, Integral) and not isinstance(value, bool) and int(value) > 0:
        return min(int(value), _LARGEST_COUNT)
    raise ValueError(f"{option} must be a positive whole number, not {value!r}.")


def check_level(level: float) -> None:
    if not (is_number(level) and 0 < level < 1):
        raise ValueError(f"level must lie between 0 and 1, as 0.95 does, not {level!r}.")


def look_up(kind: str, name: str, known: Mapping[str, T], elsewhere: Mapping[str, str]) -> T:
    """The entry for `name`, whatever its letter case and separators.

    `elsewhere` maps what other software says to our name, for the suggestion only.
    """
    squeezed = name.lower().translate(_SEPARATORS)
    for candidate, entry in known.items():
        if candidate.translate(_SEPARATORS) == squeezed:
            return entry
    hint = nearest(elsewhere.get(squeezed, name), known)
    raise FormulaError(f'Unknown {kind} "{name}".{hint} The choices are {quoted(known)}.')


def coefficient_vector(option: str, values: Any, names: Sequence[str]) -> NDArray[np.float64]:
    """One finite number per coefficient, from a sequence, or by name from a dict or Series."""
    labels = list(values.keys()) if hasattr(values, "keys") else []
    if isinstance(values, Mapping) or any(isinstance(label, str) for label in labels):
        values = _in_order(option, dict(values.items()), names)
    vector = np.array(as_numeric(values, option), dtype=np.float64)
    if len(vector) != len(names):
        order = f', beginning with "{names[0]}"' if names else ""
        raise DataError(
            f"{option} has {len(vector)} values, but the model has {len(names)} "
            f"coefficients{order}. Give one for each of model.names."
        )
    finite = np.isfinite(vector)
    if not finite.all():
        position = int(finite.argmin())
        raise DataError(
            f'{option} is {vector[position]} for "{names[position]}". Give a finite number: 0 '
            "leaves an aliased column out."
        )
    return vector


def _in_order(option: str, by_name: dict[Any, Any], names: Sequence[str]) -> list[Any]:
    known = set(names)
    for name in by_name:
        if name not in known:
            hint = nearest(str(name), names)
            raise DataError(f'{option} names "{name}", which is not a coefficient.{hint}')
    for name in names:
        if name not in by_name:
            raise DataError(f'{option} has no value for "{name}". Give one for each coefficient.')
    return [by_name[name] for name in names]
