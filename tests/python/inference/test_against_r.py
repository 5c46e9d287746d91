import numpy as np
import pytest
from scipy import stats

import fleetglm as fg

from .cases import DATA, MODELS, R, close, fitted

each_case = pytest.mark.parametrize("case", MODELS)


@each_case
def test_robust_covariances(case):
    expected = R["fits"][case]
    for cov, errors in expected["se"].items():
        close(fitted(case, cov=cov).bse.dropna(), errors)
    close(fitted(case, cluster="firm").bse.dropna(), expected["one_way"])
    close(fitted(case, cluster="firm", cov="HC0").bse.dropna(), expected["one_way_hc0"])
    fit = fitted(case, cluster=["firm", "year"])
    known = fit.params.notna()
    close(fit.cov_params().loc[known, known], expected["two_way"])
    assert "HC1, clustered by firm (" in str(fit.summary())


@each_case
def test_deviance_tables(case):
    fit, expected = fitted(case), R["fits"][case]
    close(fit.anova()[["df", "deviance", "pvalue"]], expected["anova"])
    close(fit.drop1()[["df", "deviance", "pvalue"]], expected["drop1"])
    assert list(fit.drop1().index) == expected["dropped"]


@each_case
def test_profile_limits(case):
    close(fitted(case).conf_int(method="profile").dropna(), R["fits"][case]["profile"])


@each_case
@pytest.mark.parametrize("cov", ["model", "HC3"])
def test_influence(case, cov):
    table = fitted(case, cov=cov).influence()
    assert table.loc[[4, 16]].isna().all(axis=None)
    close(table.dropna().head(8), R["fits"][case]["influence"])


def test_nested_fits():
    small = fg.GLM("amount ~ z", DATA.dropna(), **MODELS["gamma"][1]).fit()
    table = fg.anova(small, fitted("gamma"))
    close(table.iloc[1][["df", "deviance", "statistic", "pvalue"]], R["compare_gamma"])
    close(fg.anova(fitted("gamma"), small).pvalue.iloc[1], R["compare_gamma"][-1])
    small = fg.GLM("count ~ z", DATA, family="negative_binomial").fit()
    table = fg.anova(small, fitted("negative_binomial"))
    close(table.iloc[1][["df", "deviance", "pvalue"]], R["compare_negative_binomial"])


def test_quality():
    logit = fg.GLM("b ~ x + g", DATA, family="binomial").fit()
    close(logit.goodness_of_fit(groups=5).iloc[0, :2], [R["hosmer_lemeshow"], 3])
    llf, null = R["logit_likelihoods"]
    cox_snell = 1 - np.exp(2 * (null - llf) / 48)
    close([logit.pseudo_r2(), logit.pseudo_r2("mcfadden")], [1 - llf / null] * 2)
    close(logit.pseudo_r2("cox_snell"), cox_snell)
    close(logit.pseudo_r2("nagelkerke"), cox_snell / (1 - np.exp(2 * null / 48)))
    close(fitted("negative_binomial").pseudo_r2("mcfadden"), R["mcfadden_negative_binomial"])
    close(fitted("gaussian").pseudo_r2("cox_snell"), fitted("gaussian").pseudo_r2())
    fit = fitted("poisson")
    close(fit.overdispersion_test().statistic, [fit.pearson_chi2, R["cameron_trivedi"]])
    close(fit.goodness_of_fit().pvalue, stats.chi2.sf([fit.deviance, fit.pearson_chi2], 41))
    with pytest.raises(fg.DataError, match="only 0 and 1"):
        logit.overdispersion_test()
    with pytest.raises(ValueError, match="known dispersion"):
        fitted("gamma").goodness_of_fit()


def test_quantile_residuals_and_gaussian_prediction():
    close(fitted("gamma").residuals("quantile").dropna().head(8), R["quantile_gamma"])
    fit = fg.GLM("amount ~ x", DATA, family="inverse_gaussian", link="log").fit()
    close(fit.residuals("quantile").head(8), R["quantile_inverse_gaussian"])
    table = fitted("gaussian").predict_interval(DATA.head(3), kind="prediction")
    close(table[["mean", "lower", "upper"]], R["prediction_gaussian"])
