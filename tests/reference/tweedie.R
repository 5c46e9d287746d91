# Writes tweedie.json: run `Rscript tweedie.R` in this folder.
library(mgcv)
set.seed(7)
n <- 150
d <- data.frame(
  x = round(rnorm(n), 2), g = sample(c("a", "b", "c"), n, TRUE),
  w = sample(1:3, n, TRUE), e = round(runif(n, 0.5, 2), 2)
)
d$y <- round(rTweedie(d$e * exp(0.5 + 0.4 * d$x + 0.3 * (d$g == "b")), p = 1.4, phi = 2), 4)

grid <- expand.grid(
  y = c(0, 0.01, 1, 30), mu = c(0.3, 8), power = c(1.05, 1.5, 1.95), dispersion = c(0.05, 1, 20)
)
grid$value <- mapply(
  function(y, mu, p, phi) ldTweedie(y, mu, p = p, phi = phi)[1, 1],
  grid$y, grid$mu, grid$power, grid$dispersion
)

profile <- function(p, w) {
  fit <- glm(y ~ x + g + offset(log(e)), statmod::tweedie(p, 0), cbind(d, k = w), weights = k,
             control = glm.control(epsilon = 1e-14, maxit = 200))
  at <- function(t) {
    sum(mapply(function(y, mu, k) ldTweedie(y, mu, p = p, phi = exp(t) / k)[1, 1], d$y, fitted(fit), w))
  }
  optimize(at, c(-2, 3), maximum = TRUE, tol = 1e-9)$objective
}
case <- function(w) {
  best <- optimize(profile, c(1.1, 1.9), w = w, maximum = TRUE, tol = 1e-8)
  drop <- function(p) 2 * (best$objective - profile(p, w)) - qchisq(0.95, 1)
  ends <- sapply(c(1.1, 1.9), function(end) uniroot(drop, sort(c(end, best$maximum)), tol = 1e-9)$root)
  list(power = best$maximum, llf = best$objective, interval = ends, llf_at_1.6 = profile(1.6, w))
}
# tw() takes prior weights as frequencies.
by_mgcv <- function(w) {
  tw <- gam(y ~ x + g + offset(log(e)), tw(), cbind(d, k = w), weights = k, method = "ML")
  list(power = tw$family$getTheta(TRUE), params = unname(coef(tw)))
}
jsonlite::write_json(
  list(data = d, density = grid, plain = case(rep(1, n)), weighted = case(d$w),
       mgcv = list(plain = by_mgcv(rep(1, n)), repeated = by_mgcv(d$w))),
  "tweedie.json", dataframe = "columns", digits = NA, auto_unbox = TRUE
)
