# Writes multinomial_inference.json, from this folder: Rscript multinomial_inference.R
# A multinomial is a Poisson model with a level for each row, which glm's tools can work on.
library(nnet)
library(sandwich)
d <- as.data.frame(jsonlite::read_json("multinomial.json", simplifyVector = TRUE)$data)
d$unit <- (seq_len(nrow(d)) - 1) %% 15
fit <- function(formula) multinom(formula, d, weights = w, reltol = 1e-16, abstol = 0,
                                  maxit = 5000, trace = FALSE, Hess = TRUE)
m <- fit(y ~ x + z + g)
X <- model.matrix(~ x + z + g, d)
n <- nrow(d)

long <- data.frame(row = factor(rep(1:n, 3)), w = d$w, unit = d$unit,
                   count = as.numeric(d$y == rep(c("a", "b", "c"), each = n)))
own <- paste0("v", 1:10)
long[own] <- as.data.frame(rbind(0, diag(2)) %x% X)
twin <- glm(reformulate(c("0", "row", own), "count"), poisson, long, weights = w,
            control = list(epsilon = 1e-14, maxit = 100))
errors <- function(cluster) sqrt(diag(vcovCL(twin, cluster, type = "HC0", cadjust = FALSE)))[own]
limit <- function(name, side) {
  rise <- function(value) {
    long$fixed <- value * long[[name]]
    held <- glm(reformulate(c("0", "row", setdiff(own, name), "offset(fixed)"), "count"), poisson,
                long, weights = w, control = list(epsilon = 1e-13, maxit = 100))
    deviance(held) - deviance(twin) - qchisq(0.95, 1)
  }
  uniroot(rise, coef(twin)[[name]] + c(0, 3 * side), tol = 1e-10)$root
}

beta <- unname(coef(twin)[own])
V <- vcov(twin)[own, own]
probabilities <- function(b, X) proportions(exp(cbind(0, X %*% matrix(b, 5))), 1)
by_delta <- function(f) {
  J <- sapply(1:10, function(j) (f(beta + 1e-4 * (1:10 == j)) - f(beta - 1e-4 * (1:10 == j))) / 2e-4)
  list(estimate = c(f(beta)), se = sqrt(rowSums((J %*% V) * J)))
}
moved <- function(j, values) { X[, j] <- values; X }
difference <- function(to, from, step) by_delta(function(b)
  apply(probabilities(b, to) - probabilities(b, from), 2, weighted.mean, w = d$w) / step)
as_level <- function(v, w) moved(4:5, rep(c(v, w), each = n))

result <- list(
  hc0 = errors(long$row), clustered = errors(long$unit),
  profile = rbind(sapply(c(-1, 1), limit, name = "v2"), sapply(c(-1, 1), limit, name = "v8")),
  anova = -diff(sapply(c(y ~ 1, y ~ x, y ~ x + z, y ~ x + z + g), function(f) deviance(fit(f)))),
  drop1 = sapply(c(y ~ z + g, y ~ x + g, y ~ x + z), function(f) deviance(fit(f))) - deviance(m),
  means = by_delta(function(b) c(probabilities(b, X[1:3, ]))),
  logits = by_delta(function(b) c(qlogis(probabilities(b, X[1:3, ])))),
  slope = difference(moved(2, d$x + 1e-4), moved(2, d$x - 1e-4), 2e-4),
  level = difference(as_level(1, 0), as_level(0, 0), 1)
)
jsonlite::write_json(result, "multinomial_inference.json", digits = I(10), auto_unbox = TRUE)
