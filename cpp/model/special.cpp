#include "model/special.hpp"

namespace fleetglm {
namespace {

// From here on, the asymptotic series below are good to rounding.
constexpr double kAsymptotic = 16;

}  // namespace

double stirling_gap(double x) {
  if (x == 0 || x == 1) return -x;
  // tgamma, because lgamma writes a global and so is not thread safe.
  if (x < kAsymptotic) return x * std::log(x) - x - std::log(std::tgamma(x + 1));
  const double z = 1 / (x * x);
  const double correction =
      (1. / 12 - z * (1. / 360 - z * (1. / 1260 - z * (1. / 1680 - z / 1188)))) / x;
  return -kLogRootTwoPi - 0.5 * std::log(x) - correction;
}

double digamma_gap(double x) {
  double shifted = x, sum = 0;
  for (; shifted < kAsymptotic; shifted += 1) sum -= 1 / shifted;
  if (shifted != x) sum += std::log(shifted / x);
  const double z = 1 / (shifted * shifted);
  return sum - 0.5 / shifted -
         z * (1. / 12 - z * (1. / 120 - z * (1. / 252 - z * (1. / 240 - z / 132))));
}

double trigamma_gap(double x) {
  double shifted = x, sum = 0;
  for (; shifted < kAsymptotic; shifted += 1) sum += 1 / (shifted * shifted);
  if (shifted != x) sum += 1 / shifted - 1 / x;
  const double z = 1 / (shifted * shifted);
  return sum + 0.5 * z +
         z / shifted * (1. / 6 - z * (1. / 30 - z * (1. / 42 - z * (1. / 30 - z * 5 / 66))));
}

double far_mills_ratio(double x) {
  double fraction = x;
  for (int k = 12; k > 0; --k) fraction = x + k / fraction;
  return 1 / fraction;
}

double normal_quantile(double p) {
  if (!(p > 0 && p < 1)) return p == 0 ? -kInfinity : p == 1 ? kInfinity : kNaN;
  if (p > 0.5) return -normal_quantile(1 - p);
  if (p == 0.5) return 0;
  // Newton's method on log Phi, which is concave, so it closes in from below.
  const double log_p = std::log(p);
  double x = -std::sqrt(-2 * log_p);
  for (int iteration = 0; iteration < 50; ++iteration) {
    const double ratio = x < -30 ? far_mills_ratio(-x) : normal_probability(x) / normal_density(x);
    const double step = (log_p - std::log(ratio) + 0.5 * x * x + kLogRootTwoPi) * ratio;
    x += step;
    if (std::abs(step) < 1e-10) break;
  }
  // Near the median, erf keeps the relative accuracy that the logarithm loses.
  if (p > 0.25) x += (p - 0.5 - 0.5 * std::erf(x / std::numbers::sqrt2)) / normal_density(x);
  return x;
}

}  // namespace fleetglm
