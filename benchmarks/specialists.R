# Rscript specialists.R PEER FILE FORMULA FAMILY THREADS: the peer's best time, and its answers.
args <- commandArgs(TRUE)
d <- data.table::fread(args[2], stringsAsFactors = TRUE, data.table = FALSE)
model <- as.formula(args[3])
threads <- as.integer(args[5])
fit <- switch(args[1],
  bam = function() {
    m <- mgcv::bam(model, args[4], d, discrete = TRUE, nthreads = threads)
    list(deviance = deviance(m), edf = sum(m$edf))
  },
  glmmTMB = function() {
    m <- glmmTMB::glmmTMB(model, d, args[4], control = glmmTMB::glmmTMBControl(parallel = threads))
    list(llf = logLik(m)[1], params = unname(glmmTMB::fixef(m)$cond), bse = unname(sqrt(diag(vcov(m)$cond))))
  })
invisible(loadNamespace(if (args[1] == "bam") "mgcv" else args[1]))
times <- c()
while ((length(times) < 3 || sum(times) < 3) && sum(times) < 6)
  times <- c(times, system.time(answers <- fit())[["elapsed"]])
cat(jsonlite::toJSON(list(seconds = min(times), answers = answers), digits = NA, auto_unbox = TRUE))
