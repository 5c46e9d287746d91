// Tweedie::saturated. Rescaling y rescales the dispersion, so all that is needed is the density at
// y = mean = 1, for a dispersion xi.
#include "model/families.hpp"

namespace fleetglm::families {
namespace {

// Terms this far below the largest, in their logarithm, add nothing.
constexpr double kNegligible = 40;

// For a power below 2: a Poisson number j of gamma amounts. The terms rise and fall once, and where
// that takes many of them, every so many give the same sum.
double log_compound_density(double power, double xi) {
  const double rate = 1 / (xi * (2 - power)), shape = (2 - power) / (power - 1);
  const auto log_term = [&](double j) {
    return stirling_gap(j) + stirling_gap(j * shape) + std::log(j * shape) -
           (1 + shape) * poisson_divergence(j, rate, rate - j);
  };
  const double stride = std::max(1.0, std::floor(std::sqrt(rate / (1 + shape)) / 2));
  double middle = std::max(1.0, std::floor(rate));
  if (log_term(middle + 1) > log_term(middle)) middle += 1;
  const double top = log_term(middle);
  double sum = 1;
  for (const double step : {stride, -stride}) {
    for (double j = middle + step; j >= 1; j += step) {
      const double relative = log_term(j) - top;
      if (!(relative > -kNegligible)) break;
      sum += std::exp(relative);
    }
  }
  return top + std::log(sum * stride);
}

// log(sin(x) / x), given the sine.
double log_sinc(double x, double sine) {
  const double z = x * x;
  return x < 0.05 ? -z * (1. / 6 + z * (1. / 180 + z * (1. / 2835 + z / 37800)))
                  : std::log(sine / x);
}

// For a power above 2: a tilted positive stable law, by Zolotarev's integral over (0, pi). With
// u = pi tanh(s) the integrand is smooth and dies at both ends, where trapezoids converge fast.
double log_stable_density(double power, double xi) {
  const double a = (power - 2) / (power - 1), c = 1 / (xi * (power - 1) * (power - 2));
  const auto integrand = [&](double s, double& decay) {
    const double u = kPi * std::tanh(s), rest = 2 * kPi / (1 + std::exp(2 * s));
    const double whole = log_sinc(u, std::sin(std::min(u, rest)));
    const double log_height = (power - 2) * (log_sinc(a * u, std::sin(a * u)) - whole) +
                              log_sinc((1 - a) * u, std::sin((1 - a) * u)) - whole;
    decay = c * std::expm1(log_height);
    return std::exp(log_height - decay) / square(std::cosh(s));
  };
  const double step = std::min(0.4 / std::sqrt(c * a * kPi * kPi), 0.08 / (power - 1));
  double sum = 0.5, decay = 0;
  for (double k = 1; decay < 2 * kNegligible && k * step < 300; ++k) {
    const double term = integrand(k * step, decay);
    if (term > 0) sum += term;
  }
  return std::log((power - 2) * c * sum * step);
}

}  // namespace

double Tweedie::saturated(double y, double phi) const {
  if (y == 0) return power < 2 ? 0 : -kInfinity;
  const double xi = phi * std::pow(y, power - 2);
  if (!(xi > 0 && xi < kInfinity)) return kNaN;
  // Here the saddlepoint approximation is exact to rounding.
  if (xi < 1e-15) return -kLogRootTwoPi - 0.5 * std::log(xi) - std::log(y);
  return (power < 2 ? log_compound_density(power, xi) : log_stable_density(power, xi)) -
         std::log(y);
}

}  // namespace fleetglm::families
