// Special functions, in forms that keep their relative accuracy where the usual ones cancel.
#pragma once

#include <numbers>

#include "model/types.hpp"

namespace fleetglm {

inline constexpr double kPi = std::numbers::pi;
inline constexpr double kLogRootTwoPi = 0.91893853320467274178;

// Below this, exp(u) - 1 - u is summed as a series.
inline constexpr double kSeriesLimit = 0.03;

// (exp(u) - 1 - u) / u^2 for |u| < kSeriesLimit.
inline double exp_series(double u) {
  return 1. / 2 + u * (1. / 6 + u * (1. / 24 + u * (1. / 120 +
                                                    u * (1. / 720 + u * (1. / 5040 + u / 40320)))));
}

// y (exp(u) - 1 - u), given `scaled` = y exp(u). Every deviance is built from this.
inline double exp_remainder(double u, double y, double scaled) {
  const double series = y * u * u * exp_series(u);
  const double direct = scaled - y - y * u;
  return std::abs(u) < kSeriesLimit ? series : direct;
}

inline double exp_remainder(double u) {
  return u == kInfinity ? u : exp_remainder(u, 1, std::exp(u));
}

// log(1 + x) for 0 <= x <= 1, as the series of 2 atanh. With no special cases it vectorises, and
// is twice as fast as a general logarithm.
inline double log1p_of_fraction(double x) {
  const bool halved = x > 0.4142;
  const double s = (x - (halved ? 1 : 0)) / (x + (halved ? 3 : 2)), z = s * s, zz = z * z;
  const double even = 2. / 3 + zz * (2. / 7 + zz * (2. / 11 + zz * (2. / 15 + zz * (2. / 19))));
  const double odd = 2. / 5 + zz * (2. / 9 + zz * (2. / 13 + zz * (2. / 17 + zz * (2. / 21))));
  return s * (2 + z * (even + z * odd)) + (halved ? std::numbers::ln2 : 0);
}

// log(a / b) for positive a and b, given also a - b.
inline double log_ratio(double a, double b, double difference) {
  return std::abs(difference) < 0.5 * b ? std::log1p(difference / b) : std::log(a) - std::log(b);
}

// y log(y / mu) - y + mu, for y >= 0, given also mu - y.
inline double poisson_divergence(double y, double mu, double difference) {
  return y == 0 ? mu : exp_remainder(log_ratio(mu, y, difference), y, mu);
}

// x log x - x - log x!: the Poisson log density at its own mean, for real x >= 0.
double stirling_gap(double x);

// digamma(x) - log(x), and its derivative.
double digamma_gap(double x);
double trigamma_gap(double x);

inline double normal_density(double x) { return std::exp(-0.5 * x * x - kLogRootTwoPi); }
inline double normal_probability(double x) { return 0.5 * std::erfc(-x / std::numbers::sqrt2); }
double normal_quantile(double p);

// The normal's upper tail over its density, for x >= 30, where both are about to underflow.
double far_mills_ratio(double x);

}  // namespace fleetglm
