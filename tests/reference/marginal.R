# Smooths by mgcv, linear mixed models by lmerTest and other mixed models by glmmTMB.
# Run from this folder. Writes marginal.csv and marginal.json.
suppressMessages({library(mgcv); library(lmerTest); library(glmmTMB)})
set.seed(22)
n <- 600
d <- data.frame(x = runif(n), z = runif(n), u = rnorm(n), day = sample(0:9, n, TRUE),
                g = sprintf("g%02d", sample(30, n, TRUE, (1:30)^0.5)), h = sample(letters[1:8], n, TRUE),
                pair = sprintf("p%03d", rep(1:200, each = 3)), f = sample(c("a", "b", "c"), n, TRUE),
                w = sample(1:4, n, TRUE), t = runif(n, 0.5, 2))
effect <- function(group, sd) rnorm(length(unique(group)), 0, sd)[factor(group)]
slope <- effect(d$g, 0.1)
levels <- effect(d$g, 0.5) + 2 * slope + slope * d$day + effect(d$h, 0.3) + 0.2 * d$u
curves <- with(d, sin(2 * pi * x) + 0.6 * exp(-30 * (z - 0.4)^2) + x * z + (f == "b") * cos(3 * x) + 0.2 * u)
tweedie <- function(mu) mapply(function(k, m) sum(rgamma(k, 2, 2)) * sqrt(m), rpois(n, sqrt(mu)), mu)
for (part in c("s", "m")) {
  eta <- if (part == "s") 0.7 * curves else levels
  d[paste0(part, c("_normal", "_count", "_binary", "_gamma", "_spread", "_tweedie", "_share"))] <- list(
    eta + rnorm(n, 0, 0.5), rpois(n, d$t * exp(eta)), rbinom(n, 1, plogis(eta - 0.3)),
    rgamma(n, 3, 3 / exp(eta)), rnbinom(n, 2.5, mu = 2 * exp(eta)), tweedie(exp(eta)),
    rbinom(n, d$w, plogis(eta)) / d$w)
}
d$clustered <- rbinom(n, 1, plogis(effect(d$pair, 3.5) + d$u - 1))
d$noise <- rnorm(n)
d[] <- lapply(d, function(v) if (is.double(v)) signif(v, 5) else v)
d[c("s_share", "m_share")] <- round(d[c("s_share", "m_share")] * d$w) / d$w
write.csv(d, "marginal.csv", row.names = FALSE, quote = FALSE)
d <- read.csv("marginal.csv", stringsAsFactors = TRUE)
shown <- seq(1, n, 25)

smooth <- function(formula, family = gaussian(), model = list()) {
  d$prior <- if (is.null(model$weights)) 1 else d$w
  m <- gam(as.formula(formula), family, d, weights = prior, method = "REML", control = list(epsilon = 1e-10))
  at <- predict(m, se.fit = TRUE)
  table <- summary(m)$s.table
  list(formula = formula, model = model, eta = at$fit[shown], se = at$se.fit[shown], edf = table[, 1],
       reference_df = table[, 2], statistic = table[, 3], pvalue = table[, 4], intercept = coef(m)[[1]],
       shape = if (is.null(m$family$getTheta)) NA else m$family$getTheta(TRUE))
}
linear <- function(formula, reml = TRUE, model = list()) {
  d$prior <- if (is.null(model$weights)) 1 else d$w
  m <- lmer(as.formula(formula), d, reml, lmerControl("bobyqa", optCtrl = list(rhoend = 1e-10)), weights = prior)
  table <- coef(summary(m))
  effects <- ranef(m)[["g"]]
  spread <- attr(effects, "postVar")
  list(formula = formula, model = model, reml = reml, params = table[, 1], bse = table[, 2], df = table[, 3],
       pvalues = table[, 5], llf = logLik(m)[1], aic = AIC(logLik(m)), dispersion = sigma(m)^2, eta = fitted(m)[shown],
       variances = sort(unlist(lapply(VarCorr(m), diag), use.names = FALSE)), effects = effects[[1]],
       effect_errors = if (is.array(spread)) sqrt(spread[1, 1, ]))
}
mixed <- function(formula, family, model) {
  d$prior <- if (is.null(model$weights)) 1 else d$w
  m <- glmmTMB(as.formula(formula), d, family, weights = prior)
  list(formula = formula, model = model, params = fixef(m)$cond, bse = sqrt(diag(vcov(m)$cond)),
       llf = logLik(m)[1], aic = AIC(m), sigma = sigma(m), eta = predict(m)[shown],
       power = if (family$family == "tweedie") family_params(m)[[1]],
       variances = sort(unlist(lapply(VarCorr(m)$cond, diag), use.names = FALSE)))
}
of <- function(family, ...) list(family = family, ...)
both <- " ~ s(x) + s(z) + f + u"
smooths <- list(
  smooth(paste0("s_normal", both)), smooth('s_normal ~ s(x, bs="cr", k=15) + s(z, bs="ps") + s(u)'),
  smooth('s_normal ~ s(x, bs="cc") + s(noise, bs="cr")'), smooth("s_normal ~ f + s(x, by=f)"),
  smooth("s_normal ~ s(z) + s(x, by=u)"), smooth("s_normal ~ s(x, z)"), smooth("s_normal ~ te(x, z)"),
  smooth('s_normal ~ te(x, z, bs=c("ps", "tp"), k=c(7, 6))'), smooth("s_normal ~ ti(x) + ti(z) + ti(x, z)"),
  smooth('s_normal ~ te(x, z, u, k=c(5, 4, 3), bs=c("cc", "cr", "cr"))'),
  smooth(paste0("s_normal", both), model = list(weights = "w")),
  smooth(paste0("s_count", both, " + offset(log(t))"), poisson(), of("poisson")),
  smooth(paste0("s_count", both), quasipoisson(), of("quasipoisson")),
  smooth(paste0("s_binary", both), binomial(), of("binomial")),
  smooth(paste0("s_binary", both), binomial("cloglog"), of("binomial", link = "cloglog")),
  smooth(paste0("s_share", both), binomial(), of("binomial", weights = "w")),
  smooth(paste0("s_gamma", both), Gamma("log"), of("gamma", link = "log")),
  smooth(paste0("s_spread", both), nb(), of("negative_binomial")),
  smooth(paste0("s_tweedie", both), tw(), of("tweedie")))
linears <- list(
  linear("m_normal ~ u + f + (1 | g)"), linear("m_normal ~ u + day + (1 + day | g)"),
  linear("m_normal ~ u + day + (1 + day | g)", FALSE), linear("m_normal ~ day + (1 + day || g) + (1 | h)"),
  linear("m_normal ~ u + (1 | g) + (1 | h) + (1 | pair)"), linear("m_normal ~ u + (1 | g/f)"),
  linear("m_normal ~ u + (1 + day + u | g) + (1 + u | h)"),
  linear("m_normal ~ u + (1 | g)", model = list(weights = "w")))
mixeds <- list(
  mixed("m_count ~ u + f + offset(log(t)) + (1 | g) + (1 | h)", poisson(), of("poisson")),
  mixed("m_count ~ u + day + (1 + day | g)", poisson(), of("poisson")),
  mixed("m_binary ~ u + (1 | g)", binomial(), of("binomial")),
  mixed("m_binary ~ u + (1 | g)", binomial("probit"), of("binomial", link = "probit")),
  mixed("clustered ~ u + f + (1 | pair)", binomial(), of("binomial")),
  mixed("m_share ~ u + (1 | g) + (1 | h)", binomial(), of("binomial", weights = "w")),
  mixed("m_gamma ~ u + (1 | g) + (1 | h)", Gamma("log"), of("gamma", link = "log")),
  mixed("m_gamma ~ u + (1 | g)", gaussian("log"), of("gaussian", link = "log")),
  mixed("m_spread ~ u + (1 | g) + (1 | h)", nbinom2(), of("negative_binomial")),
  mixed("m_spread ~ u + (1 | pair)", nbinom2(), of("negative_binomial")),
  mixed("m_tweedie ~ u + (1 | g)", glmmTMB::tweedie(), of("tweedie")))
jsonlite::write_json(list(shown = shown - 1, smooths = smooths, linear = linears, mixed = mixeds),
                     "marginal.json", digits = I(8), auto_unbox = TRUE, null = "null", na = "null")
