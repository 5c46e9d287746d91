"""The result of fitting a multinomial."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Literal, NoReturn, get_args

import numpy as np

from fleetglm.api.fit import Fit
from fleetglm.base.arguments import check_choice, positive_count
from fleetglm.base.messages import nearest
from fleetglm.errors import FormulaError
from fleetglm.fitted import wald
from fleetglm.multinomial import prediction, stacked
from fleetglm.multinomial.classes import classes_of, core_order
from fleetglm.prediction.predictor import NewDesign, Unseen
from fleetglm.rows.memory import MemoryRows

if TYPE_CHECKING:
    import pandas as pd

    from fleetglm.inference.hypotheses import WaldTest
    from fleetglm.report.summary import Summary


class MultinomialFit(Fit):
    """A fitted multinomial. Its coefficients are log odds against the `base` class.

    `params`, `bse`, `tvalues` and `pvalues` have a column for each class but the base. Where each
    coefficient has a row to itself, they come class by class and are labelled "class:name".
    """

    __slots__ = ()

    @property
    def classes(self) -> list[Any]:
        """The classes in level order, which is that of the columns of `predict`."""
        return list(classes_of(self._spec))

    @property
    def base(self) -> Any:
        """The class that the others are compared with."""
        return self.classes[core_order(self._spec)[-1]]

    @property
    def params(self) -> Any:
        """The coefficients: NaN if aliased, and infinite (NaN for an open sign) if separated."""
        return stacked.by_class(self._spec, self._estimate.params.copy())

    @property
    def bse(self) -> Any:
        """Standard errors."""
        return stacked.by_class(self._spec, self._covariance.errors())

    @property
    def tvalues(self) -> Any:
        """Each coefficient over its standard error."""
        return stacked.by_class(self._spec, self._statistics())

    @property
    def pvalues(self) -> Any:
        """Two-sided, from the normal distribution."""
        return stacked.by_class(self._spec, wald.pvalues(self._estimate, self._statistics()))

    @property
    def df_model(self) -> float:
        """The number of free coefficients, less the intercepts."""
        return self._estimate.edf - self._spec.schema.intercept * (len(self.classes) - 1)

    @property
    def df_resid(self) -> float:
        """`nobs` times the number of classes but the base, less the free coefficients."""
        return self._estimate.df_resid + self.nobs * (len(self.classes) - 2)

    @property
    def aliased(self) -> list[str]:
        """The columns that are linear combinations of earlier ones."""
        names = self.names
        return [names[j] for j in sorted({j % len(names) for j in self._estimate.aliased})]

    @property
    def separated(self) -> dict[str, int]:
        """By "class:name", the coefficients with no finite estimate: +1, -1, or 0 if open."""
        return self._stacked().separated

    def cov_params(self) -> Any:
        """The covariance matrix of all the coefficients, class by class."""
        return stacked.by_label(self._spec, self._stacked().cov_params())

    def conf_int(
        self,
        *,
        level: float = 0.95,
        method: Literal["wald", "profile"] = "wald",
        names: str | Sequence[str] | None = None,
    ) -> Any:
        """Wald limits, `lower` and `upper`, for all coefficients or those of `names`."""
        check_choice("method, for a multinomial,", method, ("wald",))
        labels = stacked.labels(self._spec)
        rows = list(range(len(labels))) if names is None else self._positions(names)
        limits = self._stacked().conf_int(level=level)[rows]
        return stacked.by_label(self._spec, limits, ["lower", "upper"], [labels[j] for j in rows])

    def table(self, *, exponentiate: bool = False, level: float = 0.95) -> pd.DataFrame:
        """A row per coefficient, as in `Fit.table`. `exponentiate` gives relative risk ratios."""
        return self._stacked().table(exponentiate=exponentiate, level=level)

    def summary(self, *, max_rows: int | None = 200) -> Summary:
        """A report that prints as text, and shows as HTML in a notebook."""
        from fleetglm.multinomial.summary import summarise

        return summarise(self, None if max_rows is None else positive_count("max_rows", max_rows))

    def wald_test(self, hypothesis: Any, *, value: Any = None) -> WaldTest:
        """One joint test.

        Args:
            hypothesis: A term or a column, which is tested in every class; a "class:name"; a list
                of these; or a matrix with a column for each row of `table`.
            value: What a matrix times the coefficients is held to be. The default is zero.
        """
        several = isinstance(hypothesis, list | tuple) and len(hypothesis) > 0
        if isinstance(hypothesis, str) or (several and isinstance(hypothesis[0], str)):
            aliased = () if self._estimate.min_norm else self._estimate.aliased
            positions = list(dict.fromkeys(self._positions(hypothesis)))
            positions = [j for j in positions if j not in aliased] or positions
            hypothesis = np.zeros((len(positions), len(self._estimate.params)))
            hypothesis[range(len(positions)), positions] = 1
        return self._stacked().wald_test(hypothesis, value=value)

    def predict(
        self,
        data: Any = None,
        *,
        scale: Literal["response", "link", "label"] = "response",
        unseen: Unseen = "raise",
        offset: Any = None,
        exposure: Any = None,
        output: str | os.PathLike[str] | None = None,
    ) -> Any:
        """A row for each row, and a column for each of `classes`; NaN where a value is missing.

        Args:
            data: New rows, in the form the model was given. The default is the fitted rows.
            scale: "response" for probabilities, "link" for log odds against the base, or "label"
                for a vector of the likeliest classes, with None where a value is missing.
            unseen: For a level that the fit never saw, "raise" DataError, give "nan", or score it
                as the "reference" level.
            offset: Refused, as a multinomial has none.
            exposure: Likewise.
            output: A file to write the predictions to, chunk by chunk.
        """
        check_choice("scale", scale, prediction.SCALES)
        check_choice("unseen", unseen, get_args(Unseen))
        if offset is not None or exposure is not None:
            raise FormulaError("A multinomial model takes no offset or exposure.")
        spec, estimate, threads = self._spec, self._estimate, self._deferred.threads
        if data is None:
            if output is not None:
                raise ValueError("output= belongs to new rows: pass the data too.")
            arrays = self._rows_in_memory().arrays
            own = NewDesign(arrays.design, None, arrays.keep, self._deferred.index)
            return prediction.of_design(spec, estimate._replace(aliased=[]), own, scale, threads)[0]
        from fleetglm.data.sources import as_source

        source = None if isinstance(data, np.ndarray) else as_source(data)
        if source is None:
            chunks = iter([prediction.of_table(spec, estimate, data, scale, unseen, threads)])
        else:
            chunks = prediction.of_source(spec, estimate, source, scale, unseen, threads)
        if output is not None:
            return prediction.write(spec, chunks, data, output)
        return next(chunks) if source is None else np.concatenate(list(chunks))

    @property
    def fittedvalues(self) -> Any:
        """The probability of each class in each input row, NaN where it was dropped."""
        return self._by_row(self.predict())

    def residuals(self, kind: str = "response", *, seed: Any = None) -> Any:
        """Each class's observed share of each row, less its probability: the only `kind`."""
        check_choice("kind, for a multinomial,", kind, ("response",))
        arrays, order = self._rows_in_memory().arrays, core_order(self._spec)
        assert arrays.response is not None
        if arrays.trials is None:
            shares = arrays.response[:, np.newaxis] == np.arange(len(order))
        else:
            with np.errstate(all="ignore"):  # a row with no counts has no shares
                shares = arrays.response / arrays.trials[:, np.newaxis]
        return self._by_row(shares[:, np.argsort(order)] - self.predict())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the fit, without its data, to a file that `fleetglm.load` reads."""
        from fleetglm.multinomial.storage import save

        save(self, path)

    def __reduce__(self) -> tuple[Any, ...]:
        return MultinomialFit, (self._spec, self._estimate, self._covariance, self._deferred)

    def _stacked(self) -> Fit:
        """The same coefficients as one vector, for what needs no rows."""
        spec = stacked.stacked_spec(self._spec)
        return Fit(spec, self._estimate, self._covariance, self._deferred)

    def _positions(self, wanted: str | Sequence[str]) -> list[int]:
        names, labels = self.names, stacked.labels(self._spec)
        known: dict[str, Sequence[int]] = {name: [j] for j, name in enumerate(names)}
        known |= getattr(self._spec.schema, "terms", {})
        found = []
        for name in [wanted] if isinstance(wanted, str) else wanted:
            if name in known:
                found += [k + j for k in range(0, len(labels), len(names)) for j in known[name]]
            elif name in labels:
                found.append(labels.index(name))
            else:
                hint = nearest(name, [*known, *labels])
                raise FormulaError(f'"{name}" is not a term, a column or a "class:name".{hint}')
        return found

    def _rows_in_memory(self) -> MemoryRows:
        rows = self._deferred.rows()
        rows.per_row(id, ())  # which refuses chunked rows, and says what to do
        assert isinstance(rows, MemoryRows)
        return rows

    def _by_row(self, values: Any) -> Any:
        if self._spec.formula is None:
            return values
        import pandas as pd

        index = self._deferred.index
        return pd.DataFrame(values, None if index is None else index.copy(), self.classes)


def _refusal(name: str) -> Any:
    def refuse(self: MultinomialFit, *arguments: Any, **options: Any) -> NoReturn:
        """Not available for a multinomial."""
        raise FormulaError(
            f"{name} is not available for a multinomial fit. To test a term, use wald_test; to "
            'study one class, fit it against the others with family="binomial".'
        )

    return refuse


# Every method of `Fit` that is not redefined above takes a row to have one mean.
for _name, _member in vars(Fit).items():
    if callable(_member) and not _name.startswith("_") and _name not in vars(MultinomialFit):
        setattr(MultinomialFit, _name, _refusal(_name))
MultinomialFit.plot = property(_refusal("plot"))  # type: ignore[assignment,method-assign]
