# Writes absorbed.json, from this folder: Rscript absorbed.R
# The panel has singletons, levels with one outcome, and a grouping `a` that is nested in `up`.
library(fixest)
setFixest_notes(FALSE)
set.seed(21)
n <- 400
d <- data.frame(a = sample(45, n, TRUE, prob = (1:45)^1.2), b = sample(12, n, TRUE),
                c = sample(3, n, TRUE), cl = sample(17, n, TRUE), x = round(rnorm(n), 2),
                z = round(rnorm(n, 2), 2), w = round(runif(n, 0.5, 2), 1), o = round(rnorm(n, 0, 0.2), 2))
d$up <- d$a %/% 3
eta <- 0.4 * d$x + rnorm(45, 0, 0.7)[d$a] + rnorm(12, 0, 0.3)[d$b] + d$o
d <- transform(d, normal = round(eta + rnorm(n), 2), count = rpois(n, exp(eta)),
               event = rbinom(n, 1, plogis(eta)), size = round(rgamma(n, 3, 3 / exp(eta)) + 0.01, 2))

families <- list(
  list("normal", "gaussian", "identity"), list("count", "poisson", "log"),
  list("count", "quasipoisson", "log"), list("event", "binomial", "logit"),
  list("event", "binomial", "probit"), list("size", "Gamma", "log"))
terms <- c("x + z | a", "x + z | a + b", "x | a + b^c", "x + z | a + b + c", "x | b[z] + a", "x | a + c[[z]]")
covariances <- list(model = "iid", HC1 = "hetero", cl = ~cl, a = ~a, up = ~up, `a b` = ~a + b, `cl up` = ~cl + up)

cases <- list()
for (f in families) for (k in seq_along(terms)) {
  formula <- paste(f[[1]], "~", terms[k])
  extra <- if (k %% 2 == 0) list(offset = ~o, weights = if (f[[2]] != "binomial") ~w)
  common <- c(list(as.formula(formula), data = d, fixef.tol = 1e-11, fixef.iter = 1e5), extra)
  m <- if (f[[2]] == "gaussian") do.call(feols, common) else suppressWarnings(
    do.call(feglm, c(common, list(family = get(f[[2]])(f[[3]]), glm.tol = 3e-13, glm.iter = 200))))
  cases[[length(cases) + 1]] <- list(
    formula = formula, family = tolower(f[[2]]), link = f[[3]], offset = !is.null(extra$offset),
    weights = !is.null(extra$weights), params = I(unname(coef(m))), nobs = nobs(m),
    df_resid = degrees_freedom(m, "resid", vcov = "iid"),
    errors = lapply(covariances, function(v) I(as.numeric(sqrt(diag(vcov(m, vcov = v, vcov_fix = FALSE)))))))
}
jsonlite::write_json(list(data = as.list(d), cases = cases), "absorbed.json", digits = I(11), auto_unbox = TRUE)
