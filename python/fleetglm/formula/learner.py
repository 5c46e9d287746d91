"""Learns a schema from the data: from one table, or from summaries of chunks that add up.

    stage = Learner(formula, column_names, ...)
    while isinstance(stage, Learner):
        stage = stage.finish(sum(stage.observe(chunk) for chunk in chunks))

One round is enough unless a transform that depends on the data sits inside another expression.
"""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from fleetglm.data.columns import Labels
from fleetglm.data.frames import Frame, unknown_column
from fleetglm.data.messages import show, warn
from fleetglm.data.values import dates_error
from fleetglm.errors import DataError, DataWarning, FormulaError
from fleetglm.formula import limits
from fleetglm.formula.binding import Binder, Variable, blaming, wrapper_of
from fleetglm.formula.factors import Factor, SeenLevels, mixed_types
from fleetglm.formula.layout import Numeric
from fleetglm.formula.nodes import learnt, plan_of, variables_of
from fleetglm.formula.rows import Rows
from fleetglm.formula.schema import Encoded, Schema, across_rows_message
from fleetglm.formula.syntax import parse
from fleetglm.formula.terms import expand

# What a chunk shows of one variable: its levels, the shape of a row of its numbers, or a summary
# for each of its transforms that is ready to learn.
_Finding = SeenLevels | tuple[int, ...] | list[Any]


@dataclass(frozen=True, eq=False)
class Part:
    """What some rows show, without the rows. Add parts in the order of their chunks."""

    n_rows: int = 0
    n_dropped: int = 0
    gaps: Counter[str] = field(default_factory=Counter)
    findings: dict[tuple[int, str], _Finding] | None = None  # None if no row counts
    across_rows: tuple[str, ...] = ()

    def __add__(self, later: Part) -> Part:
        findings = later.findings if self.findings is None else self.findings
        if self.findings is not None and later.findings is not None:
            findings = {
                key: _merged(found, later.findings[key], key[1])
                for key, found in self.findings.items()
            }
        return Part(
            self.n_rows + later.n_rows,
            self.n_dropped + later.n_dropped,
            self.gaps + later.gaps,
            findings,
            tuple(dict.fromkeys(self.across_rows + later.across_rows)),
        )

    def __radd__(self, start: int) -> Part:
        return self if start == 0 else NotImplemented


def _merged(first: _Finding, later: _Finding, label: str) -> _Finding:
    if isinstance(first, SeenLevels) and isinstance(later, SeenLevels):
        return first.merge(later, label)
    if isinstance(first, list) and isinstance(later, list):
        return [a.merge(b) for a, b in zip(first, later, strict=True)]
    if first != later:
        raise mixed_types(label)
    return first


class Learner:
    """One round of learning. It keeps no table and no namespace, and can be pickled.

    `columns` are those it reads. `data_dependent` are the labels of the expressions that have
    no value until all the data has been seen.
    """

    def __init__(
        self,
        formula: str,
        columns: Collection[str],
        *,
        side: Mapping[str, Any],
        labels: bool,
        missing: Literal["drop", "raise"] = "drop",
        all_levels: bool = False,
        namespace: Mapping[str, Any] | None = None,
    ) -> None:
        if missing not in ("drop", "raise"):
            raise ValueError(f'missing must be "drop" or "raise", not {show(missing)}.')
        syntax = parse(formula)
        binder = Binder(columns, {} if namespace is None else namespace)
        self._formula, self._response_name = formula, syntax.response.label
        self._side, self._missing, self._all_levels = dict(side), missing, all_levels
        named = [given for given in side.values() if isinstance(given, str)]
        for role, given in side.items():
            if isinstance(given, str) and given not in columns:
                raise FormulaError(f"{role}={show(given)}: {unknown_column(given, columns)}")
        several = wrapper_of(syntax.response) == "cbind"
        bind_response = binder.arguments if several else lambda atom: [binder.variable(atom)]
        responses = bind_response(syntax.response)
        self._labels = labels and not several

        others: tuple[str, ...] = ()
        if "." in syntax.steps:
            in_offsets = [x for x in syntax.atoms()[1:] if wrapper_of(x) == "offset"]
            taken = [*responses, *(x for atom in in_offsets for x in binder.arguments(atom))]
            spoken_for = {*named, *(name for x in taken for name in x.node.columns())}
            others = tuple(name for name in columns if name not in spoken_for)
        expansion = expand(formula, others)
        for atom in expansion.removed:
            if wrapper_of(atom) == "offset":
                raise FormulaError(f"{atom.label} cannot be subtracted. Write offset(-x).")
            binder.variable(atom)
        self._intercept = expansion.intercept

        predictors: list[Variable] = []
        offsets: list[Variable] = []
        places: dict[int, int] = {}
        for old, atom in enumerate(expansion.atoms):
            if wrapper_of(atom) == "offset":
                if any(old in term and len(term) > 1 for term in expansion.terms):
                    raise FormulaError(f"{atom.label} cannot be part of an interaction.")
                offsets += binder.arguments(atom)
            elif atom.label == self._response_name:
                raise FormulaError(f"The response {show(atom.label)} is also a term. Remove it.")
            else:
                places[old] = len(predictors)
                predictors.append(binder.variable(atom))
        self._products = expansion.terms
        if offsets:
            kept = (term for term in expansion.terms if term[0] in places)
            self._products = tuple(tuple(places[old] for old in term) for term in kept)

        variables = [*responses, *predictors, *offsets]
        self._variables: list[Variable | Numeric | Factor] = list(variables)
        self._predictors = range(len(responses), len(responses) + len(predictors))
        self._across_rows: tuple[str, ...] = ()
        self._read = tuple(dict.fromkeys(name for x in variables for name in x.node.columns()))
        self.columns = tuple(dict.fromkeys([*self._read, *named]))
        self.data_dependent = tuple(x.label for x in variables if not x.node.is_learnt())
        for message in expansion.warnings:
            warn(message, DataWarning)

    def observe(self, data: Any, *, first_row: int | None = None) -> Part:
        """`first_row` numbers the chunk's rows in messages."""
        return self.observe_chunk(self.rows(Frame(data, first_row)))

    def observe_chunk(self, rows: Rows) -> Part:
        part = self.observe_rows(rows, exact=False)
        if part.across_rows:
            raise FormulaError(across_rows_message(part.across_rows[0]))
        return part

    def rows(self, frame: Frame) -> Rows:
        return Rows(frame, self._read, self._side, self._missing)

    def observe_rows(self, rows: Rows, exact: bool) -> Part:
        gaps = Counter({name: int(np.count_nonzero(mask)) for name, mask in rows.gaps.items()})
        findings: dict[tuple[int, str], _Finding] | None = None
        across_rows = []
        if rows.n_kept and (rows.counted is None or rows.counted.any()):
            findings = {}
            for place, variable in enumerate(self._variables):
                if isinstance(variable, Variable):
                    if variable.node.is_learnt():
                        found = self._typed(place, variable, rows)
                        if not rows.is_row_wise(variable.label, variable.node):
                            across_rows.append(variable.label)
                    else:
                        found = _summaries(variable, rows, exact)
                    findings[place, variable.label] = found
        return Part(rows.n_rows, rows.n_rows - rows.n_kept, gaps, findings, tuple(across_rows))

    def _typed(self, place: int, variable: Variable, rows: Rows) -> _Finding:
        label, node, options = variable
        is_predictor = place in self._predictors
        if is_predictor and options is None and node.kind == "basis":
            return ()
        column = rows.value(label, node)
        kind = column.kind if isinstance(column, Labels) else "bool" * (column.dtype == bool)
        if kind == "date" and options is None:
            raise dates_error(label)
        is_factor = options is not None or kind in ("text", "declared", "category")
        if is_predictor:
            is_factor = is_factor or kind == "bool"
        elif not (place == 0 and self._labels):
            if options is not None:
                raise FormulaError(f"{label} is a factor, but this model needs numbers there.")
            is_factor = False
        if is_factor:
            return SeenLevels.of(variable, rows.labels(label, node), rows)
        shape = rows.numbers(label, node).shape[1:]
        if shape and not is_predictor:
            raise FormulaError(f"{label} has several columns, but this model needs one there.")
        return shape

    def finish(self, part: Part) -> Schema | Learner:
        """The schema, or the learner for a further round over the same data."""
        if part.findings is None:
            raise _no_rows(part)
        following = copy.copy(self)
        following._across_rows += part.across_rows
        variables = following._variables = list(self._variables)
        for (place, _), found in part.findings.items():
            variable = variables[place]
            assert isinstance(variable, Variable)
            variables[place] = _concluded(variable, found, place in self._predictors)
        if any(isinstance(variable, Variable) for variable in variables):
            return following
        return following._schema(variables)

    def _schema(self, variables: list[Any]) -> Schema:
        start, stop = self._predictors.start, self._predictors.stop
        schema = Schema(
            self._formula,
            self._response_name,
            tuple(variables[:start]),
            tuple(variables[start:stop]),
            tuple(variables[stop:]),
            self._products,
            self._intercept,
            self._all_levels,
            self._across_rows,
        )
        for label in self._across_rows:
            warn(across_rows_message(label), DataWarning)
        for label, levels in schema.factors.items():
            if len(levels) == 1 and not self._all_levels:
                warn(
                    f"{label} has only the level {show(levels[0])} in the rows that are used, so "
                    "it can have no effect. Leave it out of the formula.",
                    DataWarning,
                )
        return schema


def _summaries(variable: Variable, rows: Rows, exact: bool) -> list[Any]:
    summaries = []
    for transform in variable.node.ready_transforms():
        columns = [rows.counted_numbers(variable.label, x) for x in variables_of(transform)]
        values = columns[0] if len(columns) == 1 else np.column_stack(columns)
        with blaming(variable.label), np.errstate(all="ignore"):
            summarise = plan_of(transform).summarise
            assert summarise is not None
            summaries.append(summarise(values, rows.frequencies, exact))
    return summaries


def _concluded(
    variable: Variable, found: _Finding, is_predictor: bool
) -> Variable | Numeric | Factor:
    if isinstance(found, SeenLevels):
        return found.finish(variable)
    label, node, options = variable
    if isinstance(found, list):
        with blaming(label), np.errstate(all="ignore"):
            node = learnt(node, iter(found))
            if node.kind == "constant":
                raise ValueError("it is one number, and not a value for each row")
        # A basis knows its own shape. Anything else has to be computed to show what it is.
        if not (
            is_predictor and options is None and node.kind == "basis" and node.surely_row_wise()
        ):
            return Variable(label, node, options)
        if not node.is_learnt():
            return Variable(label, node, options)
    if node.kind == "basis":
        return Numeric(label, node, node.value.suffixes, node.value.spans_intercept)
    if found:
        limits.check(found[0], limits.BASIS_COLUMNS, label, "columns", "Use fewer.")
    return Numeric(label, node, range(found[0]) if found else None)


def _no_rows(part: Part) -> DataError:
    if not part.n_rows:
        return DataError("The data has no rows.")
    if part.n_dropped < part.n_rows:
        return DataError("No rows are left: the weight of every usable row is zero.")
    worst = ", ".join(f"{show(name)} in {count:,}" for name, count in part.gaps.most_common(5))
    return DataError(
        f"No rows are left: each of the {part.n_rows:,} has a missing value ({worst}). Fill them "
        "in, or leave such a column out of the model."
    )


def learn(
    formula: str,
    data: Any,
    *,
    side: Mapping[str, Any],
    labels: bool,
    missing: Literal["drop", "raise"],
    all_levels: bool,
    namespace: Mapping[str, Any],
) -> tuple[Schema, Encoded]:
    """The schema of a table in memory, and that table encoded. Nothing is read twice."""
    parse(formula)
    frame = Frame(data)
    learner = Learner(
        formula,
        frame.names,
        side=side,
        labels=labels,
        missing=missing,
        all_levels=all_levels,
        namespace=namespace,
    )
    rows = learner.rows(frame)
    stage: Schema | Learner = learner
    while isinstance(stage, Learner):
        stage = stage.finish(stage.observe_rows(rows, exact=True))
    return stage, stage.encode_rows(rows, response=True, unseen="raise", training=True)
