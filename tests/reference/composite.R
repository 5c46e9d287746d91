# Ordinal, zero-inflated, hurdle, beta and dispersion models, each converged tightly.
# Run from this folder, after marginal.R. Writes composite.csv and composite.json.
suppressMessages({library(ordinal); library(pscl); library(glmmTMB); library(betareg)})
set.seed(23)
d <- read.csv("marginal.csv", stringsAsFactors = TRUE)
n <- nrow(d)
level <- rnorm(30, 0, 0.5)[d$g]
eta <- with(d, 0.8 * x + 0.3 * u + 0.4 * (f == "b") + level)
present <- with(d, rbinom(n, 1, plogis(1.5 - 2 * z + 0.5 * (f == "c"))))
precision <- exp(1 + 1.5 * d$z)
new <- data.frame(
  grade = findInterval(eta + rlogis(n), c(-0.5, 0.6, 1.2, 2.5)) + 1,
  visits = present * rnbinom(n, precision, mu = d$t * exp(0.5 + eta)),
  cost = signif(present * rgamma(n, precision, precision / exp(eta)), 5),
  share = pmin(signif(rbeta(n, 2 * precision * plogis(eta - 0.7), 2 * precision * plogis(0.7 - eta)), 5), 0.9999),
  height = signif(rnorm(n, eta, precision^-0.5), 5))
write.csv(new, "composite.csv", row.names = FALSE)
d <- cbind(d, read.csv("composite.csv"))
shown <- seq(1, n, 25)

case <- function(formula, model, params, covariance, m, ...) {
  list(formula = formula, model = model, params = unname(params), llf = logLik(m)[1], aic = AIC(m),
       bse = unname(sqrt(diag(covariance))[seq_along(params)]), ...)
}
cumulative <- function(link, terms = "x + u + f", weights = NULL) {
  d$prior <- if (is.null(weights)) 1 else d$w
  d$ranked <- factor(d$grade)
  m <- clm(as.formula(paste("ranked ~", terms)), data = d, link = link, weights = prior, gradTol = 1e-10)
  if (link == "cauchit") {
    # clm puts the outer thresholds at 1e5, beyond which the Cauchy still has some weight.
    X <- model.matrix(~ x + u + f, d)[, -1]
    loss <- function(b) -sum(log(pcauchy(c(b[1:4], Inf)[d$grade] - X %*% b[-(1:4)]) - pcauchy(c(-Inf, b[1:4])[d$grade] - X %*% b[-(1:4)])))
    m$coefficients <- m$coefficients - vcov(m) %*% numDeriv::grad(loss, coef(m))
    m$coefficients <- drop(m$coefficients)
    m$logLik <- -loss(m$coefficients)
  }
  case(paste("grade ~", terms), c(list(family = "ordinal", link = link), weights = weights), coef(m), vcov(m), m,
       mean = if (terms == "x + u + f") predict(m, d[shown, c("x", "u", "f")])$fit)
}
zeros <- function(option, dist) {
  fit <- if (option == "hurdle") hurdle else zeroinfl
  m <- fit(visits ~ x + u + f + offset(log(t)) | z + f, d, dist = dist, reltol = 1e-15)
  model <- setNames(list(if (dist == "negbin") "negative_binomial" else dist, "~ z + f", "t"), c("family", option, "exposure"))
  # pscl's hurdle is for the chance of a positive count.
  signs <- ifelse(grepl("^zero", names(coef(m))) & option == "hurdle", -1, 1)
  case("visits ~ x + u + f", model, signs * coef(m), vcov(m), m, mean = predict(m)[shown], theta = unname(m$theta),
       chances = predict(m, type = "prob")[shown, 1:4], pearson = residuals(m, "pearson")[shown],
       robust = sqrt(diag(sandwich::sandwich(m))))
}
tmb <- function(formula, family, model, shapes = TRUE) {
  zero <- c(model$zero_inflation, model$hurdle, "~ 0")[1]
  m <- glmmTMB(as.formula(formula), d, family, as.formula(zero), as.formula(c(model$dispersion_formula, "~ 1")[1]))
  best <- m$fit$par
  for (step in 1:3) best <- best - solve(optimHess(best, m$obj$fn, m$obj$gr), as.vector(m$obj$gr(best)))
  own <- names(best) %in% c("beta", "betazi", if (shapes) "betadisp")
  covariance <- solve(optimHess(best, m$obj$fn, m$obj$gr, control = list(ndeps = rep(1e-4, length(best)))))
  case(formula, model, best[own], covariance[own, own], m, mean = predict(m, type = "response")[shown])
}
beta <- function(link) {
  m <- betareg(share ~ x + u + f | z, d, link = link, hessian = TRUE, reltol = 1e-15)
  case("share ~ x + u + f", list(family = "beta", link = link, dispersion_formula = "~ z"), coef(m), vcov(m), m,
       mean = fitted(m)[shown])
}
of <- function(family, ...) list(family = family, ...)
nb <- "negative_binomial"
cases <- c(
  lapply(c("logit", "probit", "cloglog", "loglog", "cauchit"), cumulative),
  list(cumulative("logit", "x + h + offset(u)", "w")),
  unname(Map(zeros, rep(c("zero_inflation", "hurdle"), each = 2), c("poisson", "negbin"))),
  lapply(c("logit", "probit", "loglog"), beta),
  list(tmb("share ~ x + g", beta_family(), of("beta")),
       tmb("cost ~ x + u", ziGamma("log"), of("gamma", link = "log", hurdle = "~ z")),
       tmb("cost ~ 0 + f", ziGamma("log"), of("gamma", link = "log", hurdle = "~ 0 + h", dispersion_formula = "~ z")),
       tmb("height ~ x + f", gaussian(), of("gaussian", dispersion_formula = "~ z + g")),
       tmb("m_gamma ~ u", Gamma("log"), of("gamma", link = "log", dispersion_formula = "~ day")),
       tmb("m_spread ~ u", nbinom2(), of(nb, dispersion_formula = "~ day + f")),
       tmb("m_tweedie ~ u", glmmTMB::tweedie(), of("tweedie", dispersion_formula = "~ day")),
       tmb("visits ~ x + u", nbinom2(), of(nb, zero_inflation = "~ z", dispersion_formula = "~ z")),
       tmb("visits ~ x + u + (1 | g)", nbinom2(), of(nb, zero_inflation = "~ z + f"), FALSE),
       tmb("visits ~ x + (1 | h) + (1 + u | g)", poisson(), of("poisson", zero_inflation = "~ z")),
       tmb("visits ~ x + (1 | g)", truncated_nbinom2(), of(nb, hurdle = "~ z"), FALSE),
       tmb("share ~ x + (1 | g)", beta_family(), of("beta", dispersion_formula = "~ z"))))
m <- clmm(factor(grade) ~ x + u + (1 | g), data = d, control = list(grtol = 1e-8, gradTol = 1e-8))
cases <- c(cases, list(case("grade ~ x + u + (1 | g)", of("ordinal"), coef(m), vcov(m), m)))
cases[[length(cases)]]$bse <- NULL  # clmm's differences are good to about 2%
ratios <- nominal_test(clm(factor(grade) ~ x + u + f, data = d))$LRT[-1]
jsonlite::write_json(list(cases = cases, nominal = ratios), "composite.json", digits = I(10), auto_unbox = TRUE, null = "null")
