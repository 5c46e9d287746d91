import numpy as np
import pandas as pd

from fleetglm import families
from fleetglm.data.frames import Frame
from fleetglm.design.formula import Learner, learn


def _family(labels):
    return families.Binomial() if labels else families.Gaussian()


def build(formula, data, *, labels=False, missing="drop", all_levels=False, namespace=None, **side):
    options = {"family": _family(labels), "missing": missing, "all_levels": all_levels}
    options["with_twins"] = side.pop("with_twins", True)
    return learn(formula, Frame(data), side=side, namespace=namespace or {}, **options)


def dense(encoded):
    """The kept rows of the model matrix. Checks that each coefficient has exactly one owner."""
    design = encoded.design
    rows = np.arange(design.n_rows) if encoded.keep is None else np.flatnonzero(encoded.keep)
    columns = [(0, np.ones(len(rows)))] if design.intercept else []
    for first, values in design.dense:
        block = values[rows] if values.ndim == 2 else values[rows, None]
        columns += enumerate(block.T, first)
    for codes, positions, multiplier, *_ in design.coded:
        assert positions.dtype == np.int32 and codes.dtype.kind == "i"
        assert ((codes[rows] >= 0) & (codes[rows] < len(positions))).all()
        scale = 1.0 if multiplier is None else multiplier[rows]
        columns += [(p, (codes[rows] == c) * scale) for c, p in enumerate(positions) if p >= 0]
    for first, codes, table, multiplier in design.contrasted:
        scale = 1.0 if multiplier is None else multiplier[rows]
        columns += enumerate(table[codes[rows]].T * scale, first)
    columns.sort(key=lambda pair: pair[0])
    assert [position for position, _ in columns] == list(range(design.n_coefficients))
    return np.column_stack([values for _, values in columns]).astype(float)


def matrix(formula, data, **options):
    schema, encoded = build(formula, data, **options)
    return pd.DataFrame(dense(encoded), columns=list(schema.names))


def from_chunks(formula, chunks, *, labels=False, **side):
    stage = Learner(formula, list(chunks[0]), side=side, family=_family(labels))
    while isinstance(stage, Learner):
        stage = stage.finish(sum(stage.observe(chunk) for chunk in chunks))
    return stage


def sample(n=120, seed=0):
    rng = np.random.default_rng(seed)
    return pd.DataFrame(
        {
            "y": rng.poisson(3, n) + 1.0,
            "x": rng.uniform(1, 5, n),
            "z": rng.normal(size=n),
            "g": rng.choice(list("cab"), n),
            "h": rng.choice(list("uv"), n),
            "k": rng.choice([30, 4, 100, 7], n),
        }
    )
