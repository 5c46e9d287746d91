"""Paths on rows that are read in chunks, cut into short legs that advance together.

A leg needs a few more passes to start than it would to carry on, but all share their reads.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from fleetglm.base import plain
from fleetglm.rows.base import Rows

if TYPE_CHECKING:
    from fleetglm.estimation.paths import Plan

_ALPHAS_PER_LEG = 5
Job: TypeAlias = Callable[["Plan"], Any]


def side_by_side(planned: Plan, jobs: Sequence[Job]) -> list[Any]:
    return planned.rows.together([partial(_with_rows, job, planned) for job in jobs])


def in_legs(planned: Plan, jobs: Sequence[Job]) -> list[list[Any]]:
    """For each job, what it gives for each leg of the alphas."""
    count = min(math.ceil(len(planned.alphas) / _ALPHAS_PER_LEG), planned.rows.room // len(jobs))
    if count < 2 or plain.ON or planned.has_cells():
        count = 1
    legs = [planned._replace(alphas=alphas) for alphas in np.array_split(planned.alphas, count)]
    found = planned.rows.together([partial(_with_rows, job, leg) for job in jobs for leg in legs])
    return [found[first : first + count] for first in range(0, len(found), count)]


def _with_rows(job: Job, planned: Plan, rows: Rows) -> Any:
    return job(planned._replace(rows=rows))
