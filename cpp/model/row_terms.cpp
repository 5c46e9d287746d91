// Likelihood::row_terms. Any pair works through its traits, each dispatched once per block. The
// pairs in common use are fused, to run on vector units and to stay exact where the mean rounds
// to an end of its range.
#include "model/likelihood.hpp"

namespace fleetglm {
namespace {

// log(q), given also q - 1. Eigen vectorises log but not log1p.
void log_near_one(const Lane& q, const Lane& excess, Lane& out) {
  out = q.log();
  tabulate(out, q.size(), [&](Index i) {
    const double repaired = out[i] + (excess[i] - (q[i] - 1)) / q[i];
    return std::abs(excess[i]) < 0.5 ? repaired : out[i];
  });
}

// Counts are mostly small, and looking their logarithms up is several times as fast.
bool log_of_small_counts(const Lane& y, Lane& out) {
  static const Lane logs = Lane::LinSpaced(kBlockRows, 0, kBlockRows - 1).max(1.0).log();
  const Index n = y.size();
  if (n == 0 || y[0] != std::rint(y[0])) return false;
  const auto nearest = y.max(0.0).min(kBlockRows - 1.0).rint();
  if ((y - nearest).abs().sum() != 0) return false;
  std::int32_t counts[kBlockRows];
  for_lanes(n, [&](Index i) { counts[i] = static_cast<std::int32_t>(y[i]); });
  tabulate(out, n, [&](Index i) { return logs[counts[i]]; });
  return true;
}

// log(y), with 0 in place of log(0).
void log_of_positive(const Lane& y, Lane& out) {
  if (log_of_small_counts(y, out)) return;
  tabulate(out, y.size(), [&](Index i) { return y[i] > 0 ? y[i] : 1.0; });
  out = out.log();
}

// One outcome of a binomial trial: its log probability, and the size of that logarithm's slope.
struct Outcome {
  Lane log_probability;
  Lane hazard;
};

// A binomial link in log space, where neither tail rounds to zero.
struct Tails {
  Outcome success;
  Outcome failure;
  Lane bend;  // the link's curvature over its slope
};

// For a link that is symmetric about eta = 0.
void assign_sides(const Lane& eta, const Outcome& rare, const Outcome& common, Tails& out) {
  const auto choose = [&](Lane& to, const Lane& below, const Lane& above) {
    tabulate(to, eta.size(), [&](Index i) {
      const double a = below[i], b = above[i];
      return eta[i] < 0 ? a : b;
    });
  };
  choose(out.success.log_probability, rare.log_probability, common.log_probability);
  choose(out.failure.log_probability, common.log_probability, rare.log_probability);
  choose(out.success.hazard, rare.hazard, common.hazard);
  choose(out.failure.hazard, common.hazard, rare.hazard);
}

template <class Link>
void find_tails(const Link& link, const Lane& eta, Tails& out) {
  const Index n = eta.size();
  Lane mean, complement, slope;
  tabulate(mean, n, [&](Index i) { return link.mean(eta[i]); });
  tabulate(complement, n, [&](Index i) { return link.complement(eta[i]); });
  tabulate(slope, n, [&](Index i) { return link.slope(eta[i]); });
  tabulate(out.bend, n, [&](Index i) { return link.curvature(eta[i]) / slope[i]; });
  log_near_one(mean, -complement, out.success.log_probability);
  log_near_one(complement, -mean, out.failure.log_probability);
  out.success.hazard = slope / mean;
  out.failure.hazard = slope / complement;
}

void find_tails(links::Logit, const Lane& eta, Tails& out) {
  const Index n = eta.size();
  const Lane odds = (-eta.abs()).exp();  // of the rarer outcome
  for (Outcome* outcome : {&out.success, &out.failure}) {
    outcome->log_probability.resize(n);
    outcome->hazard.resize(n);
  }
  for_lanes(n, [&](Index i) {
    const double x = eta[i], common = 1 / (1 + odds[i]), rare = odds[i] * common;
    const double log_total = log1p_of_fraction(odds[i]);
    out.success.log_probability[i] = (x < 0 ? x : 0) - log_total;
    out.failure.log_probability[i] = (x < 0 ? 0 : -x) - log_total;
    out.success.hazard[i] = x < 0 ? common : rare;
    out.failure.hazard[i] = x < 0 ? rare : common;
  });
}

void find_tails(links::Probit, const Lane& eta, Tails& out) {
  const Index n = eta.size();
  const Lane log_density = -0.5 * eta.square() - kLogRootTwoPi;
  const Lane density = log_density.exp();
  Lane mills;
  tabulate(mills, n, [&](Index i) {
    const double x = std::abs(eta[i]);
    return x < 30 ? normal_probability(-x) / density[i] : far_mills_ratio(x);
  });
  const Lane tail = mills * density;
  const Outcome rare{mills.log() + log_density, mills.inverse()};
  Outcome common{{}, density / (1 - tail)};
  log_near_one(1 - tail, -tail, common.log_probability);
  assign_sides(eta, rare, common, out);
  out.bend = -eta;
}

// `event` has probability 1 - exp(-exp(eta)), and `survival` the rest.
void find_extreme_value_tails(const Lane& eta, Outcome& event, Outcome& survival, Lane& bend) {
  const Index n = eta.size();
  const Lane rate = eta.min(300.0).exp();  // capped so that its square stays finite
  const Lane surviving = (-rate).exp();
  Lane per_rate, argument, logarithm;  // per_rate is the event's probability over the rate
  tabulate(per_rate, n, [&](Index i) {
    const double series = 1 - rate[i] * exp_series(-rate[i]), direct = (1 - surviving[i]) / rate[i];
    return rate[i] < kSeriesLimit ? series : direct;
  });
  tabulate(argument, n, [&](Index i) {
    const double low = per_rate[i], high = 1 - surviving[i];
    return eta[i] < 0 ? low : high;
  });
  Lane excess;
  tabulate(excess, n, [&](Index i) {
    const double low = per_rate[i] - 1, high = -surviving[i];
    return eta[i] < 0 ? low : high;
  });
  log_near_one(argument, excess, logarithm);
  event.log_probability = logarithm + eta.min(0.0);
  event.hazard = surviving / per_rate;
  survival.log_probability = -rate;
  survival.hazard = rate;
  bend = 1 - rate;
}

void find_tails(links::Cloglog, const Lane& eta, Tails& out) {
  find_extreme_value_tails(eta, out.success, out.failure, out.bend);
}

void find_tails(links::Loglog, const Lane& eta, Tails& out) {
  find_extreme_value_tails(-eta, out.failure, out.success, out.bend);
  out.bend = -out.bend;
}

void find_tails(links::Log, const Lane& eta, Tails& out) {
  const Index n = eta.size();
  const Lane mean = eta.exp();
  Lane complement;
  tabulate(complement, n, [&](Index i) {
    const double series = -eta[i] * (1 + eta[i] * exp_series(eta[i])), direct = 1 - mean[i];
    return eta[i] > -kSeriesLimit ? series : direct;
  });
  out.success.log_probability = eta;
  out.success.hazard.setOnes(n);
  log_near_one(complement, -mean, out.failure.log_probability);
  out.failure.hazard = mean / complement;
  out.bend.setOnes(n);
}

// share log(share / p) - share + p, which stays exact with very many trials.
Lane outcome_divergence(const Lane& share, const Outcome& outcome) {
  const Lane p = outcome.log_probability.exp();
  Lane out;
  log_of_positive(share, out);
  tabulate(out, share.size(), [&](Index i) {
    const double whole = p[i];
    const double part = exp_remainder(outcome.log_probability[i] - out[i], share[i], whole);
    return share[i] > 0 ? part : whole;
  });
  return out;
}

void binomial_terms(const links::Any& link, const Lane& y, const Lane& eta, RowTerms& out) {
  Tails tails;
  std::visit([&](const auto& trait) { find_tails(trait, eta, tails); }, link);
  const Outcome &success = tails.success, &failure = tails.failure;
  out.score = y * success.hazard - (1 - y) * failure.hazard;
  out.expected = success.hazard * failure.hazard;
  if (!std::holds_alternative<links::Logit>(link)) {
    out.observed = y * success.hazard * (success.hazard - tails.bend) +
                   (1 - y) * failure.hazard * (failure.hazard + tails.bend);
  }
  out.deviance = -2 * (y * success.log_probability + (1 - y) * failure.log_probability);
  if ((y * (1 - y)).sum() == 0) return;
  const Lane grouped = 2 * (outcome_divergence(y, success) + outcome_divergence(1 - y, failure));
  tabulate(out.deviance, y.size(), [&](Index i) {
    const double binary = out.deviance[i], proportion = grouped[i];
    return y[i] * (1 - y[i]) == 0 ? binary : proportion;
  });
}

void log_link_terms(families::Poisson, const Lane& y, const Lane& eta, RowTerms& out) {
  const Lane& mean = out.expected = eta.exp();
  out.score = y - mean;
  Lane log_y;
  log_of_positive(y, log_y);
  tabulate(out.deviance, y.size(), [&](Index i) {
    const double mu = mean[i], positive = exp_remainder(eta[i] - log_y[i], y[i], mu);
    return 2 * (y[i] > 0 ? positive : mu);
  });
}

void log_link_terms(families::Gamma, const Lane& y, const Lane& eta, RowTerms& out) {
  const Lane u = y.log() - eta;
  const Lane& ratio = out.observed = u.exp();
  out.score = ratio - 1;
  out.expected.setOnes(y.size());
  tabulate(out.deviance, y.size(), [&](Index i) { return 2 * exp_remainder(u[i], 1, ratio[i]); });
}

void log_link_terms(families::Tweedie family, const Lane& y, const Lane& eta, RowTerms& out) {
  const Index n = y.size();
  const double a = 1 - family.power, b = 2 - family.power, over_a = 1 / a, over_b = 1 / b;
  Lane log_y, pull = (a * eta).exp();  // y mu^(1 - power)
  log_of_positive(y, log_y);
  tabulate(pull, n, [&](Index i) {
    const double product = y[i] * pull[i];
    return y[i] > 0 ? product : 0.0;
  });
  const Lane& push = out.expected = (b * eta).exp();
  const Lane level = (b * log_y).exp();
  out.score = pull - push;
  out.observed = b * push - a * pull;
  tabulate(out.deviance, n, [&](Index i) {
    const double u = eta[i] - log_y[i], zero = push[i] * over_b;
    const double positive = exp_remainder(b * u, level[i], push[i]) * over_b -
                            exp_remainder(a * u, level[i], pull[i]) * over_a;
    return 2 * (y[i] > 0 ? positive : zero);
  });
}

void log_link_terms(families::InverseGaussian, const Lane& y, const Lane& eta, RowTerms& out) {
  log_link_terms(families::Tweedie{3}, y, eta, out);
}

void log_link_terms(families::NegativeBinomial family, const Lane& y, const Lane& eta,
                    RowTerms& out) {
  const double theta = family.theta;
  const Lane mean = eta.exp();
  const Lane damping = (theta + mean).inverse(), share = (y + theta) * damping;
  const Lane excess = (y - mean) * damping;
  out.score = theta * excess;
  out.expected = theta * mean * damping;
  out.observed = out.expected * share;
  Lane log_share, log_y;
  log_near_one(share, excess, log_share);
  log_of_positive(y, log_y);
  tabulate(out.deviance, y.size(), [&](Index i) {
    const double fitted = mean[i] * share[i];
    const double positive = exp_remainder(eta[i] + log_share[i] - log_y[i], y[i], fitted);
    return 2 *
           ((y[i] > 0 ? positive : fitted) + exp_remainder(log_share[i], theta, theta * share[i]));
  });
}

void unit_deviances(const auto& family, const Lane& y, const Lane& mean, Lane& out) {
  tabulate(out, y.size(), [&](Index i) { return family.unit_deviance(y[i], mean[i]); });
}

// The trait's formula, with the logarithms of a whole block at once.
void unit_deviances(families::Gamma, const Lane& y, const Lane& mean, Lane& out) {
  const Lane ratio = y / mean;
  Lane u;
  log_near_one(ratio, (y - mean) / mean, u);
  tabulate(out, y.size(), [&](Index i) { return 2 * exp_remainder(u[i], 1, ratio[i]); });
}

void unfused_terms(const Likelihood& likelihood, const Lane& y, const Lane& eta, RowTerms& out) {
  const Index n = y.size();
  Lane mean, slope, curvature, variance, variance_slope;
  std::visit(
      [&](const auto& link) {
        tabulate(mean, n, [&](Index i) { return link.mean(eta[i]); });
        tabulate(slope, n, [&](Index i) { return link.slope(eta[i]); });
        tabulate(curvature, n, [&](Index i) { return link.curvature(eta[i]); });
      },
      likelihood.link);
  families::visit_scalar(
      [&](const auto& family) {
        tabulate(variance, n, [&](Index i) { return family.variance(mean[i]); });
        tabulate(variance_slope, n, [&](Index i) { return family.variance_slope(mean[i]); });
        unit_deviances(family, y, mean, out.deviance);
      },
      likelihood.family);
  const Lane gain = slope / variance, residual = y - mean;
  out.score = residual * gain;
  out.expected = slope * gain;
  out.observed = out.expected - residual * (curvature / variance - gain * gain * variance_slope);
}

}  // namespace

void Likelihood::row_terms(const Lane& y, const Lane& eta, RowTerms& out) const {
  if (is<families::Binomial>()) return binomial_terms(link, y, eta, out);
  if (linear()) {
    out.score = y - eta;
    out.deviance = out.score.square();
    out.expected.setOnes(y.size());
    return;
  }
  families::visit_scalar(
      [&](const auto& trait) {
        if constexpr (requires { log_link_terms(trait, y, eta, out); }) {
          if (uses<links::Log>()) return log_link_terms(trait, y, eta, out);
        }
        unfused_terms(*this, y, eta, out);
      },
      family);
}

void Likelihood::newton_terms(const Lane& y, const Lane& eta, Lane& score, Lane& observed) const {
  if (is<families::Poisson>() && uses<links::Log>()) {
    observed = eta.exp();
    score = y - observed;
  } else if (is<families::Gamma>() && uses<links::Log>()) {
    observed = y * (-eta).exp();
    score = observed - 1;
  } else if (is<families::Binomial>() && uses<links::Logit>()) {
    const Lane odds = (-eta.abs()).exp();
    score.resize(y.size());
    tabulate(observed, y.size(), [&](Index i) {
      const double common = 1 / (1 + odds[i]), rare = odds[i] * common;
      const double below = y[i] - rare, above = y[i] - 1 + rare;
      score[i] = eta[i] < 0 ? below : above;
      return rare * common;
    });
  } else {
    RowTerms terms;
    row_terms(y, eta, terms);
    score = terms.score;
    observed = canonical() ? terms.expected : terms.observed;
  }
}

}  // namespace fleetglm
