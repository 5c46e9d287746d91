# R's answers for examples/. Run from this folder: Rscript examples.R
suppressMessages({
  library(MASS)
  library(nnet)
  library(glmnet)
})

# The examples read factors as text, whose levels are sorted by code point.
sorted <- function(data) {
  data[] <- lapply(data, function(x) {
    if (is.factor(x)) factor(x, sort(levels(x), method = "radix"), ordered = FALSE) else x
  })
  data
}
tight <- glm.control(epsilon = 1e-14, maxit = 200)
# R takes its errors from the step before the last, so restart it from its own solution.
exact <- function(formula, data, family = gaussian()) {
  data <- sorted(data)
  fit <- glm(formula, family, data, control = tight)
  do.call(glm, list(formula, family, data, start = coef(fit), control = tight))
}
facts <- function(fit, ...) {
  errors <- coef(summary(fit, ...))[, 2]
  list(params = unname(coef(fit)), bse = unname(errors), deviance = deviance(fit))
}
one <- function(...) facts(exact(...))
tests <- function(table) {
  table <- table[-1, ]
  list(pvalue = I(table[[grep("^Pr", names(table))]]))
}
log_gamma <- Gamma("log")
menarche_formula <- cbind(Menarche, Total - Menarche) ~ Age
days <- Days ~ Eth + Sex + Age + Lrn
cells <- as.data.frame(HairEyeColor)

one_car <- predict(lm(dist ~ speed, cars), data.frame(speed = 21), interval = "prediction")
survival <- exact(time ~ ag + log(wbc), leuk, log_gamma)
yarn <- exact(breaks ~ wool * tension, warpbreaks)
parallel <- exact(Gas ~ Insul + Temp, whiteside)
crossing <- exact(Gas ~ Insul * Temp, whiteside)
pairwise <- exact(Freq ~ (Hair + Eye + Sex)^2, cells, poisson())

tenants <- sorted(housing)
tenants$Sat <- relevel(tenants$Sat, "Low")
satisfaction <- multinom(Sat ~ Infl + Type + Cont, tenants, weights = Freq, reltol = 1e-16,
                         maxit = 1000, trace = FALSE, Hess = TRUE)

# glmnet divides a Gaussian y by its standard deviation, which rescales a ridge penalty.
net <- function(alpha, lambda) {
  fit <- glmnet(as.matrix(mtcars[-1]), mtcars$mpg, alpha = alpha, lambda = lambda, thresh = 1e-22)
  list(params = as.vector(coef(fit)))
}
spread <- sqrt(mean((mtcars$mpg - mean(mtcars$mpg))^2))

chicks <- as.data.frame(ChickWeight)
by_diet <- lapply(split(chicks, chicks$Diet), function(part) one(weight ~ Time, part, log_gamma))
stacked <- function(name) unname(t(sapply(by_diet, `[[`, name)))
chicks$shared <- predict(exact(weight ~ Time, chicks, log_gamma))

answers <- list(
  linear_regression = list(
    fit = one(dist ~ speed, cars),
    one_car = list(lower = one_car[, "lwr"], upper = one_car[, "upr"])
  ),
  dose_response = list(
    logit = one(menarche_formula, menarche, binomial()),
    probit = one(menarche_formula, menarche, binomial("probit"))
  ),
  poisson_counts = list(fit = one(
    incidents ~ type + factor(year) + factor(period) + offset(log(service)),
    subset(ships, service > 0), poisson()
  )),
  gamma_times = list(fit = facts(survival), exponential = facts(survival, dispersion = 1)),
  anova = list(fit = facts(yarn), table = tests(anova(yarn, test = "F"))),
  ancova = list(crossing = facts(crossing), table = tests(anova(parallel, crossing, test = "F"))),
  loglinear = list(
    independent = one(Freq ~ Hair + Eye + Sex, cells, poisson()),
    pairwise = facts(pairwise),
    table = tests(drop1(pairwise, test = "Chisq"))
  ),
  multinomial = list(fit = list(
    params = unname(t(coef(satisfaction))),
    bse = unname(t(summary(satisfaction)$standard.errors)),
    llf = as.numeric(logLik(satisfaction))
  )),
  overdispersion = list(
    quasi = one(days, quine, quasipoisson()),
    negative = facts(glm.nb(days, sorted(quine), control = glm.control(1e-12, 200)))
  ),
  log_link = list(
    linked = one(Ozone ~ Temp + Wind, airquality, log_gamma),
    logged = one(log(Ozone) ~ Temp + Wind, airquality)
  ),
  ridge_and_lasso = list(ridge = net(0, 0.5 * spread), lasso = net(1, 0.5)),
  sufficient_statistics = list(
    fit = one(Claims ~ District + Group + Age + offset(log(Holders)), Insurance, poisson())
  ),
  local_and_staged = list(
    local = list(params = stacked("params"), bse = stacked("bse")),
    staged = one(weight ~ Diet - 1 + offset(shared), chicks, log_gamma)
  )
)
jsonlite::write_json(answers, "examples.json", digits = I(12), auto_unbox = TRUE)
