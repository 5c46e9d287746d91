"""Copies of a function's chunks, and the checksum that is taken with them."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from fleetglm.data.chunks import tables
from fleetglm.data.chunks.copies import Copier
from fleetglm.data.columns import CORE_DTYPES, Labels

NAMES = ["a", "b", "c"]
LAYOUTS = {
    "columns": np.ascontiguousarray,
    "rows": np.asfortranarray,
    "backwards": lambda x: x[:, ::-1].copy()[:, ::-1],
    "off a cache line": lambda x: np.pad(x, ((0, 0), (1, 0)))[:, 1:],
}


def table_of(values):
    return dict(zip(NAMES, values, strict=True))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("dtype", sorted(CORE_DTYPES, key=str), ids=str)
def test_a_copy_is_exact_and_its_checksum_depends_on_the_values_alone(dtype, layout):
    rng, copier = np.random.default_rng(0), Copier(NAMES)
    for n_rows in (1, 63, 64, 65, 1000, 128, 0):
        values = rng.integers(-9, 100, (3, n_rows)).astype(dtype)
        given = LAYOUTS[layout](values.copy())
        copy, checksum = copier.copy(table_of(given))
        given[:] = 0
        assert_array_equal(np.array(list(copy.values())), values, strict=True)
        by_row = [tables.checksum(table_of(row[:, None]), NAMES) for row in values.T.astype(float)]
        assert tables.same_checksum(checksum, sum(by_row))


def test_the_last_bit_of_any_value_changes_the_checksum():
    values = np.random.default_rng(1).normal(size=(3, 150))
    found = {Copier(NAMES).copy(table_of(values))[1]}
    for place in np.ndindex(values.shape):
        changed = values.copy()
        changed[place] = np.nextafter(values[place], 9)
        found.add(Copier(NAMES).copy(table_of(changed))[1])
    assert len(found) == values.size + 1


def test_labels_and_columns_that_are_not_checked_are_copied_too():
    codes, other = np.array([1, 0, -1], np.int8), np.arange(3.0)
    copy, _ = Copier(["g"]).copy({"other": other, "g": Labels(codes, ("u", "v"), "text")})
    codes[:], other[:] = 0, 0
    assert list(copy) == ["other", "g"]
    assert (copy["g"].codes.tolist(), copy["other"].tolist()) == ([1, 0, -1], [0, 1, 2])


def test_a_copy_is_written_over_only_once_no_view_of_it_is_left():
    copier = Copier(["x"])

    def copy_of(value):
        return copier.copy({"x": np.full(500, value)})[0]["x"]

    view = copy_of(1.0)[100:][::2].view(np.int64)
    later = [copy_of(2.0) for _ in range(3)]
    assert_array_equal(view.view(float), 1)
    address = later.pop().ctypes.data
    assert copy_of(3.0).ctypes.data == address
    assert_array_equal(later, 2)
