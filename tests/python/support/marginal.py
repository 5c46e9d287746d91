"""The data and R's answers for smooths and random effects, from reference/marginal.R."""

import json
from pathlib import Path

import pandas as pd
import pytest

REFERENCE = Path(__file__).parents[2] / "reference"
R = json.loads((REFERENCE / "marginal.json").read_text())
DATA = pd.read_csv(REFERENCE / "marginal.csv")
SHOWN = DATA.iloc[R["shown"]]


def each_case(kind):
    return pytest.mark.parametrize("case", R[kind], ids=lambda case: case["formula"])


COMPOSITE = json.loads((REFERENCE / "composite.json").read_text())
MORE = DATA.join(pd.read_csv(REFERENCE / "composite.csv"))
