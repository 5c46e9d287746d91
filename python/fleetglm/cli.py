"""The `fleetglm` command."""

from __future__ import annotations

import argparse
import dataclasses
import inspect
import io
import json
import math
import os
import re
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

import fleetglm
from fleetglm import families, links, penalties
from fleetglm.base.arguments import look_up
from fleetglm.data.atomic import check_writable, local_name, refuse_overwriting
from fleetglm.data.sources import Scan, input_files, scan
from fleetglm.design.schema import UNSEEN
from fleetglm.errors import DataError, FormulaError
from fleetglm.fitted import scalars
from fleetglm.prediction.spec import ROLES

__all__ = ["main"]

_FAILED, _MISUSED, _INTERRUPTED, _PIPE_CLOSED = 1, 2, 130, 141
_SCAN_OPTIONS = tuple(inspect.signature(scan).parameters)[1:]
_MODEL_OPTIONS = (*ROLES, "missing", "all_levels")
_COVARIANCE = ("cov", "cluster", "strata", "fpc", "lags", "order")
_FIT_OPTIONS = (*_COVARIANCE, "dispersion", "aliased", "start", "tol", "max_iter", "threads")
_PREDICT_OPTIONS = ("scale", "unseen", "offset", "exposure", "keep", "status", "output")
_SCALES = ("response", "link", "label")
_KEYWORDS = (*_SCAN_OPTIONS, *_MODEL_OPTIONS, *_FIT_OPTIONS, "family", "link", "unseen", "keep")
# Advice such as `sep=";"`, `na_values=["T"] to scan` or `start=`, but not a formula's `link=x`.
_ADVICE = re.compile(
    rf'(?<![\w"-])({"|".join(_KEYWORDS)})=(?:\[?("[^"]*"|\d+)\]?|(?=[\s.,)]))(?: to scan)?'
    r"|(?<![\w\"])(na_values|max_iter)\b"
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the command with these arguments, or the process's, and returns its exit status."""
    try:
        options = _parser().parse_args(arguments)
        with warnings.catch_warnings():
            warnings.simplefilter("default", UserWarning)
            warnings.showwarning = _show_warning
            options.run(options)
    except SystemExit as stop:
        return int(stop.code or 0)
    except KeyboardInterrupt:
        _say("interrupted")
        return _INTERRUPTED
    except BrokenPipeError:
        _say("error: The output was closed before all of it was written.")
        return _PIPE_CLOSED
    except MemoryError:
        _say("error: Out of memory. Try a model with fewer coefficients.")
        return _FAILED
    except (ValueError, OSError, NotImplementedError) as error:
        _say(f"error: {_as_flags(str(error))}")
        return _FAILED
    except Exception as error:
        _say(f"error: An unexpected {type(error).__name__}: {error}. Please report this.")
        return _FAILED
    return 0


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        # An abbreviation that works today would break when an option is added.
        super().__init__(allow_abbrev=False, **settings)

    def error(self, message: str) -> NoReturn:
        _say(f"error: {message}. See {self.prog} --help.")
        raise SystemExit(_MISUSED)


def _parser() -> _Parser:
    parser = _Parser(prog="fleetglm", description="Generalised linear models on files of any size.")
    parser.add_argument("--version", action="version", version=f"fleetglm {fleetglm.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    _add_fit(commands.add_parser("fit", help="fit a model and print its summary"))
    _add_predict(commands.add_parser("predict", help="score files with a saved model"))
    return parser


def _add_fit(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_fit)
    _add_data(parser)
    parser.add_argument("formula", metavar="FORMULA", help='in quotes, such as "y ~ x + C(group)"')
    add = parser.add_argument_group("model").add_argument
    add("--family", default="gaussian", help=f"{', '.join(families._BY_NAME)}; default gaussian")
    add("--theta", type=float, help="the negative binomial's; estimated if left out")
    add("--power", type=float, help="the Tweedie family's; estimated if left out")
    add("--base", type=_number_or_name, metavar="CLASS", help="the multinomial's reference class")
    add("--link", help=f"{', '.join(links._BY_NAME)}, power:EXPONENT, negative_binomial:THETA")
    add("--weights", metavar="COLUMN", help="prior weights; for the binomial, trials")
    add("--freq-weights", metavar="COLUMN", help="how many times each row is repeated")
    add("--sampling-weights", metavar="COLUMN", help="a survey's, for design-based errors")
    add("--offset", metavar="COLUMN", help="added to the linear predictor")
    add("--exposure", metavar="COLUMN", help="its log is added to the linear predictor")
    add("--subset", metavar="CONDITION", help='the rows to fit, such as "age >= 18"')
    add("--missing", choices=("drop", "raise"), help="rows that miss a value; default drop")
    add("--all-levels", action="store_true", help="give a factor's first level a coefficient too")
    add = parser.add_argument_group("penalty").add_argument
    add("--alpha", type=float, help="the strength of a lasso, or of an elastic net")
    add("--l1-ratio", type=float, metavar="R", help="1 (the default) is the lasso, and 0 is ridge")
    add("--standardize", action="store_true", help="penalise as if each column had variance 1")
    add("--firth", action="store_true", help="Firth's penalty, for finite estimates in separation")
    add = parser.add_argument_group("estimation").add_argument
    add("--cov", help="model (the default), or for robust errors HC0 to HC3, CR2, CR3 or HAC")
    add("--cluster", metavar="COLUMN", action="append", help="cluster-robust standard errors")
    add("--strata", metavar="COLUMN", help="a survey's strata, in which clusters are nested")
    add("--fpc", type=_number_or_name, metavar="COLUMN", help="population size or sampled fraction")
    add("--lags", type=int, metavar="N", help="for HAC; default 4 (n / 100)^(2/9)")
    add("--order", metavar="COLUMN", help="for HAC, each row's time; default the order of the rows")
    add("--dispersion", type=_number_or_name, help="a known number, pearson or deviance")
    add("--aliased", choices=("drop", "min_norm", "raise"), help="collinear columns; default drop")
    add("--start", type=numbers, metavar="B0,B1,...", help="starting coefficients")
    add("--tol", type=float, help="the step in the linear predictor at which to stop")
    add("--max-iter", type=int, metavar="N", help="the most iterations to take")
    add("--threads", type=int, metavar="N", help="results do not depend on it")
    add = parser.add_argument_group("output").add_argument
    add("--save", metavar="MODEL", help="write the model to this JSON file")
    add("--json", action="store_true", help="print JSON in place of the summary")
    add("--no-progress", action="store_true", help="show no progress bar on a terminal")


def _add_predict(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_predict)
    parser.add_argument("model", metavar="MODEL", help="a file from fit --save or Fit.save")
    _add_data(parser)
    add = parser.add_argument_group("prediction").add_argument
    add("-o", "--output", metavar="OUT", required=True, help="a .parquet, .csv or .tsv file")
    add("--keep", metavar="COLUMN", action="append", default=[], help="copy it to OUT; repeatable")
    add("--status", action="store_true", help="write each row's status: ok, or why it is not")
    add("--interval", action="store_true", help="write mean, se, lower and upper")
    add("--level", type=float, help="implies --interval; default 0.95")
    add("--scale", choices=_SCALES, default="response", help="label is a multinomial's class")
    add("--unseen", choices=UNSEEN, default="raise", help="for a new level")
    for name in ("--offset", "--exposure"):
        add(name, type=_number_or_name, metavar="COLUMN", help="or a number; default the model's")


def _add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", metavar="DATA", nargs="+", help="files, folders or globs")
    add = parser.add_argument_group("CSV, where a file does not speak for itself").add_argument
    add("--sep", metavar="CHAR", help=r"between cells; \t is a tab")
    add("--decimal", metavar="CHAR", help="the decimal mark")
    add("--thousands", metavar="CHAR", help='between groups of digits; "" for none')
    add("--encoding", help="such as utf-8 or cp1252")
    add(
        "--na-values", metavar="TEXT", action="append", help="a cell that means missing; repeatable"
    )
    add(
        "--no-default-na",
        dest="keep_default_na",
        action="store_false",
        help="NA, null and the like are levels",
    )
    add("--sheet", metavar="NAME", help="of an Excel workbook")
    add("--date-format", metavar="FORMAT", help="as for strptime, such as %%d/%%m/%%Y")


def numbers(text: str) -> list[float]:
    return [float(part) for part in text.split(",")]


def _number_or_name(text: str) -> float | str:
    with suppress(ValueError):
        return float(text)
    return text


def _given(options: argparse.Namespace, names: Sequence[str]) -> dict[str, Any]:
    """The library's own defaults stand for the rest."""
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def _data(options: argparse.Namespace) -> Scan:
    return scan(options.data, **_given(options, _SCAN_OPTIONS))


def _fit(options: argparse.Namespace) -> None:
    from fleetglm.design.formula.syntax import parse

    if "~" not in options.formula:
        raise FormulaError(
            f'"{options.formula}" is not a formula. Give one after the data, in quotes: "y ~ x".'
        )
    parse(options.formula)
    family, link, penalty = _family(options), _link(options.link), _penalty(options)
    data = _data(options)
    if options.save is not None:
        check_writable(local_name(options.save))
        refuse_overwriting(local_name(options.save), input_files(data))
    settings = _given(options, _FIT_OPTIONS)
    if len(settings.get("cluster", ())) == 1:
        settings["cluster"] = options.cluster[0]
    if options.no_progress:
        settings["progress"] = False
    stated = {"family": family, "link": link, **_given(options, _MODEL_OPTIONS)}
    fit = _model(options.formula, data, stated).fit(penalty=penalty, **settings)
    report = _as_json(fit) if options.json else str(fit.summary())
    if options.save is not None:
        fit.save(options.save)
    _print(report)


def _model(_formula: str, _source: Scan, _stated: dict[str, Any]) -> fleetglm.GLM:
    """A formula sees its caller's variables, so these have names that no column is likely to."""
    return fleetglm.GLM(_formula, _source, **_stated)


def _family(options: argparse.Namespace) -> families.Family:
    kind: Any = look_up("family", options.family, families._BY_NAME, families._ELSEWHERE)
    owners = {
        "theta": families.NegativeBinomial,
        "power": families.Tweedie,
        "base": families.Multinomial,
    }
    given = _given(options, tuple(owners))
    for name in given:
        if kind is not owners[name]:
            raise FormulaError(f"--{name} needs --family {owners[name].name}, not {kind.name}.")
    family: families.Family = kind(**given)
    return family


def _penalty(options: argparse.Namespace) -> penalties.Penalty | None:
    if options.alpha is None:
        if options.l1_ratio is not None or options.standardize:
            raise FormulaError(
                "--l1-ratio and --standardize need a strength, such as --alpha 0.01."
            )
        return penalties.Firth() if options.firth else None
    if options.firth:
        raise FormulaError("--firth and --alpha are two penalties. Choose one.")
    if options.l1_ratio in (None, 0, 1):
        kind = penalties.Ridge if options.l1_ratio == 0 else penalties.Lasso
        return kind(options.alpha, standardize=options.standardize)
    return penalties.ElasticNet(options.alpha, options.l1_ratio, standardize=options.standardize)


def _link(text: str | None) -> links.Link | str | None:
    name, _, parameter = (text or "").lower().partition(":")
    for kind in (links.Power, links.NegativeBinomial):
        if name == kind.name:
            value = _number_or_name(parameter)
            if isinstance(value, str):
                raise FormulaError(f"This link needs a number, as in --link {name}:0.5.")
            return kind(value)
    return text


def _predict(options: argparse.Namespace) -> None:
    refuse_overwriting(local_name(options.output), [local_name(options.model)])
    saved = fleetglm.load(options.model)
    model = saved.fit() if isinstance(saved, fleetglm.SufficientStats) else saved
    settings = _given(options, _PREDICT_OPTIONS)
    if not options.interval and options.level is None:
        model.predict(_data(options), **settings)
    elif isinstance(model, fleetglm.Fit):
        model.predict_interval(_data(options), **settings, **_given(options, ["level"]))
    else:
        raise FormulaError(f"{options.model} holds local fits, which give no --interval.")


def _as_json(fit: fleetglm.Fit) -> str:
    table = fit.table()
    has_likelihood = "llf" in scalars.all_of(fit._fitted)
    facts = (
        *("nobs", "n_dropped", "df_model", "df_resid", "deviance", "null_deviance"),
        *("pearson_chi2", "dispersion", "converged", "n_iter", "on_boundary"),
        *("aliased", "separated"),
        *(("classes", "base") if fit.family.name == "multinomial" else ()),
    )
    columns = {
        "params": "estimate",
        "bse": "se",
        "tvalues": "statistic",
        "pvalues": "pvalue",
        "lower": "lower",
        "upper": "upper",
    }
    report = {
        "formula": fit._spec.schema.formula,
        "family": {"name": fit.family.name, **dataclasses.asdict(fit.family)},
        "link": {"name": fit.link.name, **dataclasses.asdict(fit.link)},
        "penalty": None if fit.penalty is None else repr(fit.penalty),
        **{name: getattr(fit, name) for name in facts},
        **{name: getattr(fit, name) if has_likelihood else None for name in ("llf", "aic", "bic")},
        **{name: table[column].to_dict() for name, column in columns.items()},
    }
    return json.dumps(_finite(report), indent=2, allow_nan=False)


def _finite(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _print(text: str) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        print(f"{text}\n", end="", flush=True)
    except OSError as error:
        # Python flushes again as it exits, and would report the failure a second time.
        with suppress(OSError), open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        raise DataError(f"Cannot write the output: {error.strerror}.") from error


def _say(message: str) -> None:
    with suppress(OSError):
        print(f"fleetglm: {message}", file=sys.stderr, flush=True)


def _show_warning(message: Warning | str, *_: Any, **__: Any) -> None:
    _say(f"warning: {_as_flags(str(message))}")


def _as_flags(message: str) -> str:
    """The library's advice, with its keywords spelt as this command's options."""

    def flag(advice: re.Match[str]) -> str:
        name = (advice[1] or advice[3]).replace("_", "-")
        return f"--{name} {advice[2] or ''}".rstrip()

    return _ADVICE.sub(flag, message).replace("status=True", "--status")
