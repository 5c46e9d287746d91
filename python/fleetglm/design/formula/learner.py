"""Learns a schema from the data: from one table, or from summaries of chunks that add up.

    stage = Learner(formula, column_names, ...)
    while isinstance(stage, Learner):
        stage = stage.finish(sum(stage.observe(chunk) for chunk in chunks))

One round is enough unless a transform that depends on the data sits inside another expression.
"""

from __future__ import annotations

import copy
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal

import numpy as np

from fleetglm.base.arrays import Mask
from fleetglm.base.messages import show, warn
from fleetglm.data.column_types import ColumnType
from fleetglm.data.columns import Labels
from fleetglm.data.frames import Frame
from fleetglm.data.values import dates_error
from fleetglm.design.formula import limits
from fleetglm.design.formula.binding import Variable
from fleetglm.design.formula.factors import Factor, SeenLevels
from fleetglm.design.formula.findings import Finding, Part, after_learning, summaries
from fleetglm.design.formula.group_codes import learnt_levels, seen_groups
from fleetglm.design.formula.groupings import SeenGroups
from fleetglm.design.formula.level_terms import ByLevel
from fleetglm.design.formula.linear import Numeric
from fleetglm.design.formula.outline import Outline, offset_terms, outline
from fleetglm.design.formula.rows import Rows, selected
from fleetglm.design.formula.schema import FormulaSchema, across_rows_message
from fleetglm.design.formula.syntax import parse
from fleetglm.design.formula.terms import Twins
from fleetglm.design.formula.uses import Uses
from fleetglm.design.formula.values import Values, needs_order
from fleetglm.design.schema import Encoded
from fleetglm.errors import DataError, DataWarning, FormulaError
from fleetglm.families import Family

_NEVER_PREDICTED = ("weights", "freq_weights", "sampling_weights", "subset")


class Learner:
    """One round of learning. It keeps no table and no namespace, and can be pickled.

    `side` has the weights, offset, exposure and subset, by role. The `family` says whether
    the response may be labels.
    """

    def __init__(
        self,
        formula: str,
        columns: Collection[str],
        *,
        side: Mapping[str, Any],
        family: Family,
        missing: Literal["drop", "raise"] = "drop",
        all_levels: bool = False,
        namespace: Mapping[str, Any] | None = None,
    ) -> None:
        if missing not in ("drop", "raise"):
            raise ValueError(f'missing must be "drop" or "raise", not {show(missing)}.')
        self._begin(
            outline(formula, columns, side, namespace or {}, family._formulas),
            family,
            missing,
            all_levels,
        )

    @classmethod
    def of(
        cls, stated: Outline, family: Family, missing: str = "drop", all_levels: bool = False
    ) -> Learner:
        learner = cls.__new__(cls)
        learner._begin(stated, family, missing, all_levels)
        return learner

    def _begin(self, stated: Outline, family: Family, missing: str, all_levels: bool) -> None:
        self.outline = stated
        self._labels = family._takes_labels and stated.predictors.start == 1
        self._classes_in, self._family = family._classes_in, family
        self._missing, self._all_levels = missing, all_levels
        self._types: Mapping[str, ColumnType] = {}
        every = (*stated.variables, *stated.beside.values())
        self.columns = tuple(dict.fromkeys(name for x in every for name in x.node.columns()))
        self.uses = Uses.of((x.node, x.options is not None) for x in every)
        # The labels of the expressions that have no value until all the data has been seen.
        self.data_dependent = tuple(x.label for x in every if not x.node.is_learnt())

    def observe(self, data: Any, *, first_row: int | None = None) -> Part:
        """`first_row` numbers the chunk's rows in messages."""
        return self.observe_frame(Frame(data, first_row))[0]

    def observe_frame(self, frame: Frame) -> tuple[Part, Mask | None]:
        """What a chunk shows, and its rows that count."""
        values = self.values(frame)
        try:
            rows = self.rows(values)
            return self.observe_chunk(rows), rows.counted
        except FormulaError:
            # A chunk may not declare the level that a column is compared with.
            types = self._types_in(values)
            ordered = frozenset(
                name for name, x in types.items() if needs_order(name, x, self.uses)
            )
            if self._types or not ordered:
                raise
            return Part(frame.n_rows, types=types, unsettled=ordered), np.zeros(frame.n_rows, bool)

    def observe_chunk(self, rows: Rows) -> Part:
        part = self.observe_rows(rows, exact=False)
        if part.across_rows:
            raise FormulaError(across_rows_message(part.across_rows[0]))
        return part

    def values(self, frame: Frame, types: Mapping[str, ColumnType] | None = None) -> Values:
        return Values(frame, self._types if types is None else types, self.uses)

    def rows(self, values: Values, with_bases: bool = False) -> Rows:
        """The options choose the rows, so any statistic in them is first learnt from all."""
        if self._unlearnt_options():
            return Rows(values, (), {})
        stated = self.outline
        rows = Rows(values, stated.variables, stated.side, self._missing, with_bases)
        offsets = stated.offsets
        if (offsets or "offset" in stated.side) and "exposure" not in stated.side:
            logged = [x.logged for x in offset_terms(offsets, stated.side) if x.logged]
            rows.exposure = logged[0] if len(logged) == 1 and logged[0].node.is_learnt() else None
        return rows

    def _unlearnt_options(self) -> dict[int, Variable]:
        """By place, which for these counts back from -1."""
        beside = enumerate(self.outline.beside.values(), start=1) if self.data_dependent else ()
        return {-place: x for place, x in beside if not x.node.is_learnt()}

    def observe_rows(self, rows: Rows, exact: bool) -> Part:
        findings: dict[tuple[int, str], Finding] | None = None
        across_rows: tuple[str, ...] = ()
        if rows.n_kept and (rows.counted is None or rows.counted.any()):
            findings = {
                (place, x.label): self._finding(place, x, rows, exact)
                for place, x in self._unlearnt_options().items()
                or enumerate(self.outline.variables)
            }
            if self.outline.levelled and not self._unlearnt_options():
                findings |= self._groups(rows)
        if rows.n_rows and self.uses.computed and not self._unlearnt_options():
            across_rows = self._across_rows(rows, exact)
        types = self._types_in(rows.values)
        return Part(
            *(rows.n_rows, rows.n_dropped, rows.gaps, findings, across_rows, types),
            uncovered=rows.uncovered,
            n_kept=rows.n_kept,
        )

    def _groups(self, rows: Rows) -> dict[tuple[int, str], Finding]:
        """Their places follow those of the variables."""
        stated, found = self.outline, dict[tuple[int, str], Finding]()
        for place, term in enumerate(stated.levelled, len(stated.variables)):
            keys = [stated.keys[k] for k in term.keys]
            if all(key.node.is_learnt() for key in keys):
                found[place, term.name] = seen_groups(keys, rows)
        return found

    def _types_in(self, values: Values) -> dict[str, ColumnType]:
        return {name: found for name in self.columns if (found := values.type_of(name))}

    def _across_rows(self, rows: Rows, is_whole: bool) -> tuple[str, ...]:
        beside = self.outline.beside
        options = [x for role, x in beside.items() if not (is_whole and role in _NEVER_PREDICTED)]
        return tuple(
            label
            for label, node, _ in (*self.outline.variables, *options)
            if node.kind != "column"
            and node.is_learnt()
            and not rows.values.is_row_wise(label, node)
        )

    def _finding(self, place: int, variable: Variable, rows: Rows, exact: bool) -> Finding:
        label, node, options = variable
        if not node.is_learnt():
            return summaries(label, node, rows, exact)
        if place >= len(self.outline.variables) - self.outline.n_keys:
            return ()
        is_predictor = place in self.outline.predictors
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
        elif self._classes_in and not is_factor:
            self._classes_in(label, selected(rows.numbers(label, node), rows.counted))
            return SeenLevels.of(variable, rows.labels(label, node)._replace(kind="number"), rows)
        if is_factor and place == 0 and self._family._needs_order:
            is_listed = options is not None and options.levels is not None
            is_ordered = kind == "declared" and (
                node.kind != "column" or rows.frame.is_ordered(node.name)
            )
            self._family._check_order(
                label, rows.labels(label, node).levels, is_listed or is_ordered
            )
        if is_factor:
            return SeenLevels.of(variable, rows.labels(label, node), rows)
        shape = rows.numbers(label, node).shape[1:]
        if shape and not is_predictor:
            raise FormulaError(f"{label} has several columns, but this model needs one there.")
        return shape

    def unsettled(self, part: Part) -> list[str]:
        """The columns whose chunks must be read again, now that their type is known."""
        return [
            name
            for name in part.unsettled
            if part.types[name].kind == "date" or needs_order(name, part.types[name], self.uses)
        ]

    def finish(self, part: Part) -> FormulaSchema | Learner:
        """The schema, or the learner for a further round over the same data."""
        if self.unsettled(part):
            return self._following(self.outline, part)
        if part.findings is None:
            raise _no_rows(part, "subset" in self.outline.side)
        variables, side = list(self.outline.variables), dict(self.outline.side)
        roles = list(self.outline.beside)
        is_last = True
        for (place, label), found in part.findings.items():
            if isinstance(found, list):
                own = variables[place] if place >= 0 else side[roles[-1 - place]]
                own = own._replace(node=after_learning(label, own.node, found))
                if place < 0:
                    side[roles[-1 - place]] = own
                else:
                    variables[place] = own
                # A basis knows its own shape. Anything else must be computed to show what it is,
                # and may leave rows out, whose levels then do not count.
                is_basis = own.options is None and own.node.kind == "basis"
                is_last &= is_basis and place in self.outline.predictors
                is_last &= own.node.is_learnt() and own.node.surely_row_wise()
        if not is_last:
            return self._following(
                self.outline._replace(variables=tuple(variables), side=side), part
            )
        concluded = [
            concluded_variable(variables[place], found)
            for (place, _), found in part.findings.items()
            if place < len(variables) - self.outline.n_keys
        ]
        return self._schema(concluded, part)

    def _levelled(self, part: Part) -> tuple[ByLevel, ...]:
        stated = self.outline
        seen = (x for x in (part.findings or {}).values() if isinstance(x, SeenGroups))
        return tuple(
            learnt_levels(term, [stated.keys[k] for k in term.keys], groups)
            for term, groups in zip(stated.levelled, seen, strict=True)
        )

    def _following(self, stated: Outline, part: Part) -> Learner:
        following = copy.copy(self)
        following.outline, following._types = stated, part.types
        return following

    def twins(self, part: Part) -> Twins:
        """Those of the outline's that proved to be factors."""
        first, findings = self.outline.predictors.start, part.findings or {}
        factors = {place - first for (place, _), x in findings.items() if isinstance(x, SeenLevels)}
        return tuple(pair for pair in self.outline.twins if pair[0] in factors)

    def _schema(self, variables: list[Any], part: Part) -> FormulaSchema:
        stated = self.outline
        start, stop = stated.predictors.start, stated.predictors.stop
        twins, is_composite = self.twins(part) if stated.twins else (), self._family._is_composite
        for twin, first in twins:
            label = variables[start + twin].label
            variables[start + twin] = replace(variables[start + first], label=label)
        schema = FormulaSchema(
            stated.formula,
            stated.response_name,
            tuple(variables[:start]),
            tuple(variables[start:stop]),
            tuple(variables[stop:]),
            stated.products,
            is_composite
            or (stated.intercept and not any(term.spans_intercept for term in stated.levelled)),
            self._all_levels,
            part.across_rows,
            {role: x for role, x in stated.beside.items() if x.node.kind != "column"},
            part.types,
            twins,
            self._levelled(part) if stated.levelled else (),
            *((stated.owners, stated.intercepts) if is_composite else ((), None)),
        )
        _warn_of_doubts(schema, part)
        return schema


def _warn_of_doubts(schema: FormulaSchema, part: Part) -> None:
    for label in part.across_rows:
        warn(across_rows_message(label), DataWarning)
    for label, (count, example) in part.uncovered.items():
        warn(
            f"{label} has no value in {count:,} row(s) that miss none of its inputs, first where "
            f"{example}. They are left out. Make it cover them, or leave them out with subset=.",
            DataWarning,
        )
    for label, levels in schema.factors.items():
        if len(levels) == 1 and not schema.all_levels:
            warn(
                f"{label} has only the level {show(levels[0])} in the rows that are used, so "
                "it can have no effect. Leave it out of the formula.",
                DataWarning,
            )


def concluded_variable(variable: Variable, found: Finding) -> Numeric | Factor:
    if isinstance(found, SeenLevels):
        return found.finish(variable)
    label, node, _ = variable
    if node.kind == "basis":
        return Numeric(label, node, node.value.suffixes, node.value.spans_intercept)
    assert not isinstance(found, SeenGroups)
    if found:
        limits.check(found[0], limits.BASIS_COLUMNS, label, "columns", "Use fewer.")
    return Numeric(label, node, range(found[0]) if found else None)


def _no_rows(part: Part, has_subset: bool) -> DataError:
    if not part.n_rows:
        return DataError("The data has no rows.")
    if has_subset and not (part.n_kept or part.n_dropped):
        return DataError("No rows are left: the subset holds none, or none with any weight.")
    if part.n_kept or not part.n_dropped:
        return DataError("No rows are left: the weight of every usable row is zero.")
    worst = ", ".join(f"{show(name)} in {count:,}" for name, count in part.gaps.most_common(5))
    return DataError(
        f"No rows are left: each of the {part.n_dropped:,} has a missing value ({worst}). Fill "
        "them in, or leave such a column out of the model."
    )


@lru_cache(maxsize=64)
def _recent(*statement: object) -> list[Learner]:
    """A place for the learner of a model that is stated again, as in a bootstrap."""
    return []


def learn(
    formula: str,
    frame: Frame,
    *,
    side: Mapping[str, Any],
    family: Family,
    missing: Literal["drop", "raise"],
    all_levels: bool,
    namespace: Mapping[str, Any],
    with_twins: bool = True,
) -> tuple[FormulaSchema, Encoded]:
    """The schema of a table in memory, and that table encoded. Nothing is computed twice."""
    parse(formula)
    texts = tuple(side.items()) if all(isinstance(x, str) for x in side.values()) else None
    recent = _recent(
        formula,
        tuple(frame.names),
        texts,
        family._label(),
        *family._formulas.items(),
        missing,
        all_levels,
        with_twins,
    )
    if recent and recent[0].outline.holds_for(namespace):
        learner = recent[0]
    else:
        stated = outline(formula, frame.names, side, namespace, family._formulas)
        stated = stated if with_twins else stated._replace(twins=())
        learner = Learner.of(stated, family, missing, all_levels)
        if texts is not None and stated.holds_for(namespace):
            recent[:] = [learner]
    values = learner.values(frame)
    stage: FormulaSchema | Learner = learner
    while isinstance(stage, Learner):
        learner = stage
        rows = learner.rows(values)
        stage = learner.finish(learner.observe_rows(rows, exact=True))
    if any(x.node.kind == "basis" for x in (*stage.responses, *stage.variables, *stage.offsets)):
        rows = stage.rows(values, learner.outline.side, True, missing)
    return stage, stage.encode_rows(rows, response=True, unseen="raise", training=True)
