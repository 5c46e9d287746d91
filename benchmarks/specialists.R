# Rscript specialists.R PEER FILE FORMULA FAMILY THREADS: the peer's best time, and its answers.
args <- commandArgs(TRUE)
d <- data.table::fread(args[2], stringsAsFactors = TRUE, data.table = FALSE)
parts <- strsplit(args[3], " ~ ")[[1]]
model <- as.formula(paste(parts[1], "~", parts[2]))
zeros <- as.formula(paste("~", c(parts, 0)[3]))
threads <- as.integer(args[5])
fit <- switch(args[1],
  bam = function() {
    m <- mgcv::bam(model, args[4], d, discrete = TRUE, nthreads = threads)
    list(deviance = deviance(m), edf = sum(m$edf))
  },
  glmmTMB = function() {
    m <- glmmTMB::glmmTMB(model, d, args[4], zeros, control = glmmTMB::glmmTMBControl(parallel = threads))
    params <- unlist(glmmTMB::fixef(m)[c("cond", "zi")], use.names = FALSE)
    list(llf = logLik(m)[1], params = params, bse = unname(sqrt(diag(vcov(m, full = TRUE))))[seq_along(params)])
  },
  ordinal = function() list(llf = logLik(ordinal::clm(update(model, factor(.) ~ .), data = d))[1]),
  pscl = function() {
    list(llf = logLik(pscl::zeroinfl(as.formula(paste(parts[1], "~", parts[2], "|", parts[3])), d))[1])
  })
invisible(loadNamespace(if (args[1] == "bam") "mgcv" else args[1]))
times <- c()
while ((length(times) < 3 || sum(times) < 3) && sum(times) < 6)
  times <- c(times, system.time(answers <- fit())[["elapsed"]])
cat(jsonlite::toJSON(list(seconds = min(times), answers = answers), digits = NA, auto_unbox = TRUE))
