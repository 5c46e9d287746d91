"""The absorbed and random terms of a saved formula."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, get_args

import numpy as np

from fleetglm.data.columns import Kind
from fleetglm.design.formula.groupings import Alphabet, Grouping
from fleetglm.design.formula.level_terms import ByLevel, GroupKey
from fleetglm.design.formula.syntax import LevelKind
from fleetglm.storage import expressions as e
from fleetglm.storage import fields as f

_ENTRIES = ("name", "kind", "keys", "terms", "intercept")
_KEY_ENTRIES = ("label", "expression", "kind", "labels", "levels")


def term_out(term: ByLevel) -> dict[str, Any]:
    each = zip(term.keys, term.grouping.alphabets, term.grouping.cells, strict=True)
    keys = [
        {"label": key.label, "expression": e.node_out(key.node), "kind": alphabet.kind}
        | {"labels": alphabet.labels}
        | ({"levels": cells} if len(term.keys) > 1 else {})
        for key, alphabet, cells in each
    ]
    products = list(map(list, term.products))
    return dict(zip(_ENTRIES, (term.name, term.kind, keys, products, term.intercept), strict=True))


def term_in(saved: object) -> ByLevel:
    own = f.known_entries(saved, _ENTRIES, "model.formula.by_level")
    keys = [f.known_entries(x, _KEY_ENTRIES, "model.formula.by_level.keys") for x in own["keys"]]
    alphabets = tuple(map(_alphabet, keys))
    cells = [x.get("levels", np.arange(len(y))) for x, y in zip(keys, alphabets, strict=True)]
    if not (keys and _are_levels(alphabets, cells)):
        raise ValueError("a term whose levels are distinct and in order")
    return ByLevel(
        f.text(own["name"]),
        f.one_of(get_args(LevelKind))(own["kind"]),
        tuple(GroupKey(f.text(x["label"]), e.node_in(x["expression"])) for x in keys),
        Grouping(alphabets, tuple(x.astype(np.int32) for x in cells)),
        f.list_of(f.list_of(f.whole(), tuple), tuple)(own["terms"]),
        f.flag(own["intercept"]),
    )


def _alphabet(saved: Mapping[str, Any]) -> Alphabet:
    labels = saved["labels"]
    if _is_whole(labels):
        is_valid = (labels[1:] > labels[:-1]).all()
    else:
        labels = f.list_of(f.label, tuple)(labels)
        is_valid = len(set(labels)) == len(labels)
    if not (is_valid and len(labels)):
        raise ValueError("a term whose labels are distinct")
    return Alphabet(labels, f.one_of(get_args(Kind))(saved["kind"]))


def _is_whole(values: object) -> bool:
    return isinstance(values, np.ndarray) and values.dtype == np.int64 and values.ndim == 1


def _are_levels(alphabets: tuple[Alphabet, ...], cells: list[Any]) -> bool:
    if not all(_is_whole(x) and 0 < len(x) == len(cells[0]) for x in cells):
        return False
    order = np.zeros(len(cells[0]) - 1, np.int64)
    for alphabet, own in zip(alphabets, cells, strict=True):
        if own.min() < 0 or own.max() >= len(alphabet):
            return False
        order = np.where(order != 0, order, np.diff(own))
    return bool((order > 0).all()) and (len(cells) > 1 or len(cells[0]) == len(alphabets[0]))
