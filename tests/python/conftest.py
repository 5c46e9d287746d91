from pathlib import Path

import pytest

pytest.register_assert_rewrite("support")

SHARED = Path(__file__).resolve().parents[3] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder beside the checkout whose `data/` and `nist/` are not ours to distribute."""
    if not SHARED.is_dir():
        pytest.skip(f"needs the third-party data sets in {SHARED}")
    return SHARED
