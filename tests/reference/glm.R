# R's answers for test_r_parity.py. Run from this folder: Rscript glm.R > glm.json
#
# Each data set gains two columns made from the row number, which the tests make in the same way:
# `w`, weights of 1 to 3, and `o`, an offset within `offset_size` of zero.
suppressMessages(library(MASS))

control <- glm.control(epsilon = 1e-14, maxit = 500)
shown_rows <- c(1, 17, 50)

custom_link <- function(name, linkfun, linkinv, mu.eta, valideta = function(eta) TRUE) {
  structure(list(linkfun = linkfun, linkinv = linkinv, mu.eta = mu.eta, valideta = valideta,
                 name = name), class = "link-glm")
}

r_link <- function(name, theta) {
  switch(name,
    inverse_squared = make.link("1/mu^2"),
    cube_root = power(1 / 3),
    loglog = custom_link(name, function(mu) -log(-log(mu)), function(eta) exp(-exp(-eta)),
                         function(eta) exp(-eta - exp(-eta))),
    negative_binomial = custom_link(name, function(mu) log(mu / (mu + theta)),
                                    function(eta) theta / expm1(-eta),
                                    function(eta) theta * exp(-eta) / expm1(-eta)^2,
                                    function(eta) all(eta < 0)),
    make.link(name))
}

r_family <- function(name, link, parameter) {
  link <- r_link(link, parameter)
  family <- switch(name,
    gamma = Gamma(),
    inverse_gaussian = inverse.gaussian(),
    negative_binomial = negative.binomial(parameter),
    tweedie = statmod::tweedie(var.power = parameter, link.power = 0),
    get(name)())
  parts <- c("linkfun", "linkinv", "mu.eta", "valideta")
  family[parts] <- link[parts]
  family
}

# R stops early and takes its errors from the step before: restart until nothing moves.
settle <- function(refit, start) {
  for (round in 1:500) {
    fit <- suppressWarnings(refit(start))
    if (max(abs(coef(fit) - start) / sqrt(diag(vcov(fit)))) < 1e-12 && round > 2) {
      stopifnot(!fit$boundary)
      return(fit)
    }
    start <- coef(fit)
  }
  stop("no convergence")
}

one_case <- function(model, link, weighted, offset) {
  data <- getExportedValue(model$package, model$data)
  row <- seq_len(nrow(data)) - 1
  estimate_theta <- model$family == "negative_binomial" && is.null(model$parameter)
  family <- r_family(model$family, link, if (estimate_theta) 1 else model$parameter)
  formula <- as.formula(model$formula, env = environment())
  y <- model.response(model.frame(formula, data))
  centre <- family$linkfun(if (is.matrix(y)) sum(y[, 1]) / sum(y) else mean(y))
  offset_size <- if (offset) signif(0.05 * abs(centre), 2) else 0
  data$w <- if (weighted) 1 + row %% 3 else 1
  data$o <- offset_size * (row %% 5 - 2) / 2
  start <- c(centre, rep(0, ncol(model.matrix(formula, data)) - 1))

  fit <- settle(function(start) {
    glm(formula, family, data, weights = w, offset = o, start = start, control = control)
  }, start)
  if (estimate_theta) {
    fit <- settle(function(start) {
      eval(bquote(glm.nb(.(update(formula, ~ . + offset(o))), data, weights = w, start = start,
                         control = control, link = .(link))))
    }, coef(fit))
  }

  dispersion <- if (model$family == "negative_binomial") 1
  report <- summary(fit, dispersion = dispersion)
  on_link <- predict(fit, data[shown_rows, ], se.fit = TRUE, dispersion = dispersion)
  on_mean <- predict(fit, data[shown_rows, ], "response", se.fit = TRUE, dispersion = dispersion)
  uses_t <- colnames(report$coefficients)[3] == "t value"
  reach <- (if (uses_t) qt(0.975, fit$df.residual) else qnorm(0.975)) * on_link$se.fit
  ends <- cbind(family$linkinv(on_link$fit - reach), family$linkinv(on_link$fit + reach))
  kinds <- c("response", "pearson", "deviance", "working")
  has_likelihood <- !is.na(fit$aic)
  llf <- logLik(fit)
  # R's own takes these families' prior weights as frequencies.
  precisions <- fit$prior.weights * nobs(fit) / fit$deviance
  if (model$family == "gamma")
    llf[] <- sum(dgamma(fit$y, precisions, precisions / fitted(fit), log = TRUE))
  if (model$family == "inverse_gaussian")
    llf[] <- sum(statmod::dinvgauss(fit$y, fitted(fit), shape = precisions, log = TRUE))
  c(model[names(model) != "links"], Filter(Negate(is.null), list(
    link = link, weighted = weighted, offset_size = offset_size, names = names(coef(fit)),
    params = coef(fit), bse = report$coefficients[, 2], pvalues = report$coefficients[, 4],
    dispersion = report$dispersion, theta = fit$theta, deviance = fit$deviance,
    null_deviance = fit$null.deviance, df_resid = fit$df.residual,
    pearson_chi2 = sum(residuals(fit, "pearson")^2),
    llf = if (has_likelihood) c(llf), aic = if (has_likelihood) AIC(llf),
    bic = if (has_likelihood) BIC(llf), rows = shown_rows - 1, eta = on_link$fit,
    mean = on_mean$fit, se = on_mean$se.fit, lower = apply(ends, 1, min),
    upper = apply(ends, 1, max),
    residuals = sapply(kinds, function(kind) residuals(fit, kind)[shown_rows], simplify = FALSE)
  )))
}

model <- function(family, package, data, formula, links, ...) {
  list(family = family, package = package, data = data, formula = formula, links = links, ...)
}
positive <- c("identity", "log", "inverse", "inverse_squared", "sqrt", "cube_root")
unit <- c("logit", "probit", "cloglog", "loglog", "cauchit")
counts <- c("log", "identity", "sqrt")
deaths <- "cbind(Deaths, N - Deaths) ~ Species + Exposure + Temp"
models <- list(
  model("gaussian", "MASS", "cats", "Hwt ~ Bwt * Sex", positive),
  model("gamma", "MASS", "cats", "Hwt ~ log(Bwt) + Sex", positive),
  model("inverse_gaussian", "MASS", "cats", "Hwt ~ Bwt + Sex", positive),
  model("binomial", "MASS", "birthwt", "low ~ age + lwt + smoke", c(unit, "log")),
  model("binomial", "MASS", "snails", deaths, unit),
  model("quasibinomial", "MASS", "birthwt", "low ~ age + lwt + smoke", c("log", "cauchit")),
  model("quasibinomial", "MASS", "snails", deaths, unit[1:3]),
  model("poisson", "datasets", "warpbreaks", "breaks ~ wool * tension", c(counts, "cube_root")),
  model("quasipoisson", "datasets", "warpbreaks", "breaks ~ wool + tension", counts),
  model("negative_binomial", "MASS", "quine", "Days ~ Eth + Age", c(counts, "negative_binomial"),
        parameter = 1.5),
  model("negative_binomial", "MASS", "quine", "Days ~ Eth + Age", counts),
  model("tweedie", "MASS", "quine", "Days ~ Eth + Age", c(counts, "inverse"), parameter = 1.5),
  model("tweedie", "MASS", "cats", "Hwt ~ Bwt + Sex", "log", parameter = 2.5)
)

lines <- character()
for (m in models) for (link in m$links) for (weighted in c(FALSE, TRUE)) {
  for (offset in c(FALSE, TRUE)) {
    # glm.nb takes no start for its null model, and finds no valid one here.
    if (m$family == "negative_binomial" && is.null(m$parameter) && link == "identity" && offset) next
    case <- one_case(m, link, weighted, offset)
    lines <- c(lines, jsonlite::toJSON(case, auto_unbox = TRUE, digits = I(9)))
  }
}
cat("[\n", paste(lines, collapse = ",\n"), "\n]\n", sep = "")
