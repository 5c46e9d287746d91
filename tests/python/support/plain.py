"""Fitting with and without the shortcuts, and seeing which were taken."""

from contextlib import contextmanager
from unittest import mock

from fleetglm import _core


def plainly():
    return mock.patch("fleetglm.base.plain.ON", True)


@contextmanager
def solutions():
    """Those that the core gives meanwhile."""
    found, solve = [], _core.fit

    def record(*arguments, **options):
        found.append(solve(*arguments, **options))
        return found[-1]

    with mock.patch.object(_core, "fit", record):
        yield found
