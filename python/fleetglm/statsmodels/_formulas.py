"""A formula's matrices, with the response and the order of columns that statsmodels gives."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fleetglm.data.frames import Frame
from fleetglm.design.formula import FormulaSchema, learn
from fleetglm.design.formula.expressions import parse_expression
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.terms import expand
from fleetglm.design.formula.trees import spell
from fleetglm.design.schema import Encoded
from fleetglm.errors import DataError, FormulaError
from fleetglm.families import Family
from fleetglm.statsmodels import _patsy


class Terms(NamedTuple):
    """`order` has the schema's position for each of statsmodels' columns."""

    schema: FormulaSchema
    order: list[int]
    names: list[str]

    def matrix(self, data: Any) -> pd.DataFrame:
        """A row for each of the data's, NaN where it misses a value."""
        if isinstance(data, pd.Series):
            named = data.name is not None and self.schema.columns == (str(data.name),)
            data = data.to_frame() if named else pd.DataFrame([data.to_dict()])
        elif isinstance(data, Mapping):
            data = {name: [x] if np.isscalar(x) else x for name, x in data.items()}
        try:
            return self.frame(self.schema.encode(data, side={}))
        except DataError as error:  # without the advice to pass an option that `predict` lacks
            raise DataError(str(error).partition(" To predict such rows")[0]) from None

    def positions(self) -> dict[str, list[int]]:
        """Of each term's columns in exog, in their order there."""
        places = {j: place for place, j in enumerate(self.order)}
        spans = _patsy.term_columns(self.schema).items()
        found = {name: [places[j] for j in span] for name, span in spans if span}
        return dict(sorted(found.items(), key=lambda entry: entry[1]))

    def frame(self, encoded: Encoded) -> pd.DataFrame:
        matrix = encoded.design.to_dense(np.arange(encoded.design.n_rows))
        _patsy.recode(self.schema, matrix)
        matrix = matrix[:, self.order]
        if encoded.keep is not None:
            matrix[~encoded.keep] = np.nan
        names = [self.names[j] for j in self.order]
        return pd.DataFrame(matrix, index=encoded.labels, columns=names, copy=False)


def matrices(
    formula: str, data: Any, family: Family, missing: str, namespace: Mapping[str, Any]
) -> tuple[Terms, pd.DataFrame, pd.DataFrame]:
    """The terms, endog and exog."""
    left, tilde, right = formula.partition("~")
    if not (tilde and left.strip()):
        raise FormulaError(f'The formula "{formula}" has no response. Write it as "y ~ x".')
    pair = _summands(left)
    schema, encoded = learn(
        f"cbind({', '.join(pair)}) ~{right}" if pair else formula,
        Frame(data),
        side={},
        family=family,
        missing="drop" if missing == "drop" else "raise",
        all_levels=False,
        namespace=namespace,
        with_twins=False,  # to patsy, g and C(g) are two factors
    )
    if schema.levelled:
        raise FormulaError('A statsmodels formula has no "|". Use fleetglm.GLM for such effects.')
    if schema.offsets:
        raise FormulaError("A statsmodels formula has no offset(). Pass offset= instead.")
    if (whole := _patsy.with_whole_bases(schema)) is not schema:
        schema, encoded = whole, encoded._replace(design=whole.encode(data, side={}).design)
    terms = Terms(schema, _column_order(schema), _patsy.names(schema, data))
    exog, response = terms.frame(encoded), encoded.response
    assert response is not None
    names = pair or [variable.label for variable in schema.responses]
    outcomes = family._learn(schema.seen_response(response.dtype == bool))._outcomes
    if outcomes:  # an indicator for each label, so that the first is the success
        names = [f"{schema.response_name}[{label}]" for label in outcomes]
        response = np.column_stack([response == 0, response == 1])
    return terms, pd.DataFrame(response, index=exog.index, columns=names), exog


def _summands(left: str) -> list[str]:
    """The two sides of "successes + failures", and otherwise nothing."""
    try:
        tree = parse_expression(left)
    except FormulaError:
        return []
    is_pair = tree.kind == "operator" and tree.text == "+"
    return list(map(spell, tree.args)) if is_pair else []


def _column_order(schema: FormulaSchema) -> list[int]:
    """Terms of factors alone come first. The rest are grouped by their numbers, as written."""
    expansion = expand(schema.formula, schema.columns, in_rounds=True)
    written = [{expansion.atoms[k].label for k in term} for term in expansion.written]
    spans = [span for name, span in schema.groups.items() if name != "Intercept"]
    entries = []
    for product, span in zip(filter(None, schema.products), spans, strict=True):
        variables = [schema.variables[k] for k in product]
        labels = {variable.label for variable in variables}
        numbers = frozenset(x.label for x in variables if not isinstance(x, Factor))
        place = written.index(labels) if labels in written else len(written)
        entries.append((place, numbers, len(product), span))
    entries.sort(key=lambda entry: entry[0])
    groups = list(dict.fromkeys([frozenset(), *(entry[1] for entry in entries)]))
    entries.sort(key=lambda entry: (groups.index(entry[1]), entry[2]))
    return [*range(schema.intercept), *(j for entry in entries for j in entry[3])]
