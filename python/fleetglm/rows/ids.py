"""Each row's cluster, fold or group: a column, an expression or values that are given."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Positions
from fleetglm.base.messages import row_at, show
from fleetglm.data.columns import Labels, factorize
from fleetglm.data.frames import unknown_column
from fleetglm.design.formula.keys import Key
from fleetglm.design.formula.needs import possible_columns
from fleetglm.errors import DataError
from fleetglm.rows.base import Chunk, Rows
from fleetglm.rows.origin import Origin


class Read(NamedTuple):
    """The ids of rows in memory, for those who need them more than once."""

    label: str
    ids: Labels


def read_once(rows: Rows, ways: list[Any]) -> list[Any]:
    if not rows.in_memory:
        return ways
    chunk = rows.whole("")
    return [Read(label_of(way), all_ids(chunk, way, chunk.counted(), "cluster")) for way in ways]


def ways_of(cluster: Any) -> list[Any]:
    """For each way of clustering, a column name or the ids themselves."""
    if isinstance(cluster, str):
        return [cluster]
    if hasattr(cluster, "columns") and not hasattr(cluster, "column_names"):
        ways = [cluster[name] for name in cluster.columns]
    elif isinstance(cluster, np.ndarray) and cluster.ndim == 2:
        ways = list(cluster.T)
    elif isinstance(cluster, list | tuple) and len(cluster) <= 3:
        ways = list(cluster) if all(hasattr(way, "__len__") for way in cluster) else [cluster]
    else:
        ways = [cluster]
    if not 1 <= len(ways) <= 2 or not all(hasattr(way, "__len__") for way in ways):
        raise ValueError(
            "cluster must be a column name, an array with an id for each row, or a list of two "
            "of these."
        )
    return ways


def bound(way: Any, rows: Rows, option: str, namespace: Mapping[str, Any]) -> Any:
    """Text as the column or expression that it names. Anything else is left as it is."""
    if not isinstance(way, str):
        return way
    wanted = possible_columns(way)
    names = rows.column_names(wanted)
    if names is None:
        raise DataError(f'{option}="{way}" names a column: an array model needs its values.')
    if wanted == [way] and way not in names:
        raise DataError(f"{unknown_column(way, names)} It was given as {option}.")
    return Key.of(way, option, names, namespace)


def columns_of(*ways: Any) -> list[str]:
    keys = [way for way in ways if isinstance(way, Key)]
    return list(dict.fromkeys(name for key in keys for name in key.node.columns()))


def label_of(way: Any) -> str:
    return way.label if isinstance(way, Key | Read) else "an array"


def check_readable(rows: Rows, **ways: Any) -> None:
    for option, way in ways.items():
        if not (rows.in_memory or way is None or isinstance(way, Key)):
            raise DataError(f"For data read in chunks, {option} must name a column of it.")


def ids_of(chunk: Chunk, way: Any, members: Positions, option: str = "cluster") -> Labels:
    """Those of the rows that count."""
    ids = all_ids(chunk, way, members, option)
    return ids if len(members) == len(ids.codes) else ids._replace(codes=ids.codes[members])


def all_ids(chunk: Chunk, way: Any, members: Positions, option: str) -> Labels:
    """Those of every row. Only the `members` must have one."""
    if isinstance(way, Read):
        return way.ids
    is_whole = isinstance(chunk.raw, Origin)
    if isinstance(way, Key):
        frame = chunk.frame()
        assert frame is not None
        ids, name, row = factorize(way.ids(frame, is_whole)), way.label, frame.row
    else:
        assert isinstance(chunk.raw, Origin)
        ids, name, row = factorize(chunk.raw.beside(way, option)), option, row_at
    n_rows = chunk.arrays.design.n_rows
    if len(ids.codes) != n_rows:
        raise DataError(
            f"{show(name)} has {len(ids.codes)} ids, but the data has {n_rows} rows. Give one for "
            "each row, those with missing values included."
        )
    if ids.codes.min(initial=0) < 0 and (codes := ids.codes[members]).min(initial=0) < 0:
        raise DataError(
            f"The {option} id {show(name)} is missing in {row(int(members[codes.argmin()]))}. Fill "
            "it in, or leave out that row."
        )
    return ids._replace(codes=ids.codes.astype(np.intp, copy=False))
