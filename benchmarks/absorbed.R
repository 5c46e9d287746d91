# Rscript absorbed.R FILE FORMULA FAMILY CLUSTER THREADS: fixest's best time, estimates and errors.
args <- commandArgs(TRUE)
d <- data.table::fread(args[1], stringsAsFactors = TRUE, data.table = FALSE)
library(fixest)
setFixest_nthreads(as.integer(args[5]))
fit <- function() {
  model <- as.formula(args[2])
  if (args[3] == "gaussian") feols(model, d, cluster = args[4], notes = FALSE)
  else feglm(model, d, family = args[3], cluster = args[4], notes = FALSE)
}
times <- c()
while ((length(times) < 3 || sum(times) < 3) && sum(times) < 6)
  times <- c(times, system.time(m <- fit())[["elapsed"]])
answers <- list(I(as.numeric(coef(m))), I(as.numeric(se(m))))
cat(jsonlite::toJSON(list(seconds = min(times), answers = answers), digits = NA, auto_unbox = TRUE))
