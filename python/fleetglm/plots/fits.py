"""The plots of one fit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from fleetglm.base.arguments import check_choice, check_level
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.plots import residuals, rootogram, scores, smooths
from fleetglm.plots.canvas import pyplot
from fleetglm.plots.coefficients import coefficients
from fleetglm.plots.effects import Effect
from fleetglm.plots.observed import observe

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


# Not a seed that people use: data simulated from the same one would show a false pattern.
_SEED = 738_204_591


class FitPlots:
    """What `Fit.plot` gives. A plot of one panel draws on `ax`, or a new figure, and returns it.

    A residual's `kind` is one of `Fit.residuals`. The default is "quantile", randomised from
    `seed`, or "deviance" where the model has no quantile residuals.

    `data` is a table of new rows with their responses, in place of the fitted rows. With it go
    `offset`, `exposure` and `unseen`, as in `Fit.predict`, `weights`, and an array model's `y`.
    """

    __slots__ = ("_fit",)

    def __init__(self, fit: Fitted) -> None:
        require(fit, "plot")
        self._fit = fit

    def diagnostics(self, *, kind: str | None = None, seed: Any = _SEED) -> Figure:
        """`residuals`, `qq`, `scale_location`, and `leverage` or, failing that, `calibration`."""
        found = residuals.residuals_of(self._fit, kind, seed)
        figure: Figure = pyplot().figure(figsize=(10, 7.5), layout="constrained")
        first, second, third, fourth = figure.subplots(2, 2).flat
        residuals.against_fitted(found, first)
        residuals.normal_quantiles(found, second)
        residuals.spread(found, third)
        try:
            self.leverage(ax=fourth)
        except ValueError:  # there is no leverage under a penalty, or at a bound
            self.calibration(ax=fourth)
        return figure

    def residuals(
        self, *, kind: str | None = None, seed: Any = _SEED, ax: Axes | None = None
    ) -> Axes:
        """Residuals against the linear predictor, with their running mean."""
        return residuals.against_fitted(residuals.residuals_of(self._fit, kind, seed), ax)

    def qq(self, *, kind: str | None = None, seed: Any = _SEED, ax: Axes | None = None) -> Axes:
        """Ordered residuals against the quantiles of the normal distribution."""
        return residuals.normal_quantiles(residuals.residuals_of(self._fit, kind, seed), ax)

    def scale_location(
        self, *, kind: str | None = None, seed: Any = _SEED, ax: Axes | None = None
    ) -> Axes:
        """The root of each residual's size against the linear predictor."""
        return residuals.spread(residuals.residuals_of(self._fit, kind, seed), ax)

    def leverage(self, *, ax: Axes | None = None) -> Axes:
        """Standardised residuals against leverage. Names the rows of most Cook's distance."""
        return residuals.leverage(self._fit, ax)

    def coefficients(
        self,
        terms: str | Sequence[str] | None = None,
        *,
        level: float = 0.95,
        exponentiate: bool = False,
        sort: bool = False,
        ax: Axes | None = None,
    ) -> Axes:
        """Estimates and intervals of some terms or coefficients, or of all but the intercept."""
        return coefficients(self._fit, terms, level, exponentiate, sort, ax)

    def effect(
        self,
        variable: str,
        data: Any = None,
        *,
        at: Mapping[str, Any] | None = None,
        level: float = 0.95,
        by: str | None = None,
        scale: Literal["response", "link", "relativity"] = "response",
        bars: bool = True,
        ax: Axes | None = None,
        **given: Any,
    ) -> Axes:
        """The mean as one column varies, with its confidence band, over the partial residuals.

        Other columns stand at the values in `at`, or else at their median or commonest level.
        `by` gives a curve for each level of another, and `bars` shows the exposure underneath.
        """
        check_choice("scale", scale, ("response", "link", "relativity"))
        check_level(level)
        seen = observe(self._fit, data, **given)
        return Effect(self._fit, seen, at, scale, level).draw(variable, by, bars, ax)

    def smooth(
        self, name: str | None = None, *, level: float = 0.95, ax: Axes | None = None
    ) -> Axes:
        """A smooth on the scale of the link, with its band. One of two variables is a map.

        Args:
            name: Its label in `fit.smooths`, or its column. The only smooth needs none.
            level: That of the band. A map is dotted where the interval holds zero.
        """
        return smooths.smooth(self._fit, name, level, ax)

    def rootogram(self, *, up_to: int = 30, ax: Axes | None = None) -> Axes:
        """The frequency of each count up to `up_to`, hung from the one that the model expects.

        A bar that ends below zero is a count that occurs more often than it should.
        """
        return rootogram.rootogram(self._fit, up_to, ax)

    def calibration(
        self,
        data: Any = None,
        *,
        groups: int = 10,
        level: float = 0.95,
        ax: Axes | None = None,
        **given: Any,
    ) -> Axes:
        """Observed against predicted means, in `groups` of equal exposure or weight."""
        return scores.calibration(self._fit, observe(self._fit, data, **given), groups, level, ax)

    def lift(
        self, data: Any = None, *, groups: int = 10, ax: Axes | None = None, **given: Any
    ) -> Axes:
        """Observed and predicted means of those groups, from the lowest prediction up."""
        return scores.lift(self._fit, observe(self._fit, data, **given), groups, ax)
