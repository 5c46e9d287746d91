"""Saved models: versioned JSON that holds no rows and no code."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from fleetglm.base.messages import show
from fleetglm.storage import chains, document

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit

__all__ = ["load", "save_fit"]


def save_fit(fit: Fit, path: document.Path) -> None:
    """Writes the whole file, or leaves what was there."""
    document.write(path, "fit", chains.to_content(fit))


def load(path: document.Path) -> Any:
    """The fit, local fits or `SufficientStats` that `save` wrote to `path`.

    Nothing in the file is run as code. One that is truncated, changed, foreign or from a newer
    release raises DataError.
    """
    name = document.local_name(path)
    kind, content = document.read(name)
    if kind not in _READERS:
        raise document.newer(name, f"the kind {show(kind)}")
    try:
        return _READERS[kind](content)
    except document.NewerError as error:
        raise document.newer(name, str(error)) from None
    except ValueError as error:
        raise document.damaged(name, str(error)) from error
    except (LookupError, TypeError, AttributeError, ArithmeticError, RecursionError) as error:
        raise document.damaged(name, f"its content is not valid ({error!r})") from error


def _sufficient_stats(content: dict[str, Any]) -> Any:
    from fleetglm.estimation.sufficient import from_document

    return from_document(content)


def _local(content: dict[str, Any]) -> Any:
    from fleetglm.storage.groups import from_document

    return from_document(content)


def _multinomial(content: dict[str, Any]) -> Any:
    from fleetglm.multinomial import from_document

    return from_document(content)


_READERS: dict[str, Callable[[dict[str, Any]], Any]] = {
    "fit": chains.from_content,
    "local_fits": _local,
    "multinomial": _multinomial,
    "sufficient_stats": _sufficient_stats,
}
