# Writes inference.json: run `Rscript inference.R` in this folder.
library(MASS)
library(sandwich)
set.seed(8)
n <- 48
d <- data.frame(
  x = round(rnorm(n), 2), z = round(runif(n, 1, 3), 2), g = sample(c("a", "b", "c"), n, TRUE),
  w = sample(1:4, n, TRUE), e = round(runif(n, 0.5, 2), 2),
  firm = sample(letters[1:16], n, TRUE), year = sample(2001:2012, n, TRUE)
)
eta <- 0.4 * d$x + 0.3 * (d$g == "b")
d$count <- rnbinom(n, mu = 4 * d$e * exp(eta), size = 3)
d$amount <- round(rgamma(n, 4, 4 / exp(1 + eta)), 3)
d$s <- rbinom(n, 6 + d$w, plogis(eta))
d$f <- 6 + d$w - d$s
d$b <- rbinom(n, 1, plogis(2 * eta))
d$twice <- 2 * d$x
d$z[c(5, 17)] <- NA
tight <- glm.control(epsilon = 1e-14, maxit = 200)

settle <- function(m) {
  for (i in 1:6) m <- update(m, start = ifelse(is.na(coef(m)), 0, coef(m)))
  m
}

profile_limits <- function(m) {
  known <- !is.na(coef(m))
  X <- model.matrix(m)[, known]
  b <- coef(m)[known]
  s <- summary(m)
  offset <- if (is.null(m$offset)) 0 else m$offset
  t(sapply(seq_along(b), function(j) {
    excess <- function(value) {
      refit <- glm.fit(X[, -j], m$y, m$prior.weights, offset = offset + value * X[, j],
                       etastart = m$linear.predictors, family = family(m), control = tight)
      (refit$deviance - m$deviance) / s$dispersion - qchisq(0.95, 1)
    }
    sapply(c(-3, 3) * s$coefficients[j, 2],
           function(reach) uniroot(excess, sort(b[j] + c(0, reach)), tol = 1e-12)$root)
  }))
}

describe <- function(m) {
  test <- if (summary(m)$dispersion == 1) "Chisq" else "F"
  used <- d[rownames(model.frame(m)), ]
  added <- suppressWarnings(anova(m, test = test))[-1, ]
  dropped <- drop1(m, test = test)[-1, ]
  errors <- function(v) sqrt(diag(v))
  clustered <- vcovCL(m, used$firm, type = "HC1")
  fewer <- length(unique(used$firm)) - 1
  known <- !is.na(coef(m))
  owner <- attr(model.matrix(m), "assign")[known]
  robust_f <- function(L) {
    gap <- L %*% coef(m)[known]
    f <- c(t(gap) %*% solve(L %*% clustered %*% t(L), gap)) / nrow(L)
    c(f, pf(f, nrow(L), fewer, lower.tail = FALSE))
  }
  by_term <- function(L, terms) t(sapply(terms, function(k) robust_f(L[owner == k, , drop = FALSE])))
  list(
    se = sapply(paste0("HC", 0:3), function(type) errors(vcovHC(m, type)), simplify = FALSE),
    one_way = errors(clustered),
    clustered_pvalues = lmtest::coeftest(m, clustered, df = fewer)[, 4],
    clustered_limits = na.omit(lmtest::coefci(m, vcov. = clustered, df = fewer)),
    clustered_alone = by_term(diag(sum(known)), unique(owner)[-1]),
    clustered_in_turn = by_term(qr.R(m$qr)[seq_len(m$rank), seq_len(m$rank)], unique(owner)[-1]),
    one_way_hc0 = errors(vcovCL(m, used$firm, type = "HC0")),
    two_way = vcovCL(m, used[c("firm", "year")], type = "HC1"),
    anova = cbind(added$Df, added$Deviance, added[[ncol(added)]]),
    drop1 = cbind(dropped$Df, dropped$Deviance - m$deviance, dropped[[ncol(dropped)]]),
    dropped = I(rownames(dropped)),
    profile = profile_limits(m),
    influence = head(cbind(hatvalues(m), cooks.distance(m), rstandard(m),
                           rstandard(m, type = "pearson")), 8)
  )
}

compare <- function(small, large, test) unlist(anova(small, large, test = test)[2, -(1:2)])

fits <- list(
  poisson = settle(glm(count ~ x + z + g + offset(log(e)), poisson, d, control = tight)),
  quasipoisson = settle(glm(count ~ z + x * g, quasipoisson, d, w, control = tight)),
  binomial = settle(glm(cbind(s, f) ~ x + z + g, binomial("probit"), d, control = tight)),
  gamma = settle(glm(amount ~ x + z + g, Gamma("log"), d, w, control = tight)),
  gaussian = glm(amount ~ x + z + g, gaussian, d, w, control = tight),
  aliased = settle(glm(count ~ x + twice + z + g, poisson, d, control = list(epsilon = 1e-10))),
  negative_binomial = glm.nb(count ~ x + z + g, d, control = glm.control(1e-12, 200))
)
complete <- na.omit(d)
small_nb <- glm.nb(count ~ z, d, control = glm.control(1e-12, 200))
logit <- settle(glm(b ~ x + g, binomial, d, control = tight))
bins <- cut(fitted(logit), quantile(fitted(logit), 0:5 / 5), include.lowest = TRUE)
observed <- rowsum(cbind(d$b, 1 - d$b), bins)
expected <- rowsum(cbind(fitted(logit), 1 - fitted(logit)), bins)
mu <- fitted(fits$poisson)
excess <- ((complete$count - mu)^2 - complete$count) / mu
inverse <- settle(glm(amount ~ x, inverse.gaussian("log"), d, control = tight))

jsonlite::write_json(list(
  data = d,
  fits = lapply(fits, describe),
  compare_gamma = compare(settle(glm(amount ~ z, Gamma("log"), d, w, control = tight)),
                          fits$gamma, "F"),
  compare_negative_binomial = unlist(anova(small_nb, fits$negative_binomial)[2, 6:8]),
  compare_poisson = local({
    gain <- function(m) 2 * c(logLik(fits$negative_binomial) - logLik(glm(m, poisson, complete)))
    tail <- function(x, df) pchisq(x, df, lower.tail = FALSE)
    same <- gain(count ~ x + z + g)
    less <- gain(count ~ x + z)
    rbind(c(1, same, tail(same, 1) / 2), c(3, less, (tail(less, 2) + tail(less, 3)) / 2))
  }),
  mcfadden_negative_binomial = 1 - c(logLik(fits$negative_binomial) /
                                       logLik(glm.nb(count ~ 1, complete))),
  logit_likelihoods = c(logLik(logit), logLik(glm(b ~ 1, binomial, d))),
  hosmer_lemeshow = sum((observed - expected)^2 / expected),
  cameron_trivedi = t.test(excess)$statistic,
  quantile_gamma = head(statmod::qresiduals(fits$gamma), 8),
  quantile_inverse_gaussian = head(with(d, qnorm(statmod::pinvgauss(
    amount, fitted(inverse), dispersion = summary(inverse)$dispersion))), 8),
  prediction_gaussian = predict(lm(amount ~ x + z + g, d, weights = w), d[1:3, ],
                                interval = "prediction", weights = d$w[1:3])
), "inference.json", digits = I(11), dataframe = "columns", na = "null", auto_unbox = TRUE)
