"""A spare level for each factor, to score the levels that a fit never saw.

Its coefficients are mixtures of the fitted ones, so it has errors and limits as any level does.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial, reduce
from typing import Any

import numpy as np
from scipy import sparse

from fleetglm.base.arrays import Floats
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.layout import Layout
from fleetglm.design.formula.linear import Block
from fleetglm.design.schema import Shares


def with_spare_level(factor: Factor, shares: Floats) -> Factor:
    coding = factor.coding
    if coding is not None:
        coding = coding._replace(table=np.vstack([coding.table, shares @ coding.table]))
    spare: Any = (None,)
    slots = np.append(factor.slots, np.int32(len(factor.levels)))
    levels, alphabet = factor.levels + spare, factor.alphabet + spare
    return replace(factor, levels=levels, alphabet=alphabet, slots=slots, coding=coding)


def mixture(wider: Layout, shares: Shares) -> Any:
    """The sparse matrix that gives a layout's coefficients from those without its spare levels."""

    def of_member(variable: Any, reduced: bool, width: int) -> Any:
        has_spare = isinstance(variable, Factor) and variable.alphabet[-1] is None
        if not has_spare or (reduced and variable.coding is not None):
            return sparse.eye_array(width)
        return _with_mean(np.delete(shares[variable.label], [variable.base] * reduced))

    def of_blocks(intercept: bool, blocks: Iterable[Block]) -> list[Any]:
        each = ([of_member(*member[1:4]) for member in reversed(x.members)] for x in blocks)
        products = (reduce(partial(sparse.kron, format="coo"), members) for members in each)
        return [sparse.eye_array(int(intercept)), *products]

    found = of_blocks(wider.intercept, wider.blocks)
    for smooth in wider.smooth_terms:
        curves = (
            of_member(smooth.by, False, len(smooth.smooths)) if smooth.by else sparse.eye_array(1)
        )
        found.append(
            sparse.kron(curves, sparse.eye_array(len(smooth.smooths[0].positions)), format="coo")
        )
    for term in wider.level_terms:
        columns = of_blocks(term.stated.intercept, (x for y in term.slopes for x in y.blocks))
        levels = sparse.eye_array(term.n_levels)
        if term.stated.has_spare:
            levels = _with_mean(shares[term.share_label])
        found.append(sparse.kron(sparse.block_diag(columns), levels, format="coo"))
    return sparse.csr_array(sparse.block_diag(found))


def _with_mean(shares: Floats) -> Any:
    """The identity, and then a row of these shares."""
    size = len(shares)
    rows = np.append(np.arange(size), np.full(size, size))
    entries = np.append(np.ones(size), shares), (rows, np.tile(np.arange(size), 2))
    return sparse.coo_array(entries, shape=(size + 1, size))
