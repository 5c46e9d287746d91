// Tweedie::saturated. Rescaling y rescales the dispersion, so all that is needed is the density at
// y = mean = 1, for a dispersion xi.
#include <array>

#include "model/families.hpp"

namespace fleetglm::families {
namespace {

// Terms this far below the largest, in their logarithm, add nothing.
constexpr double kNegligible = 40;

// The part of the j-th term below that the dispersion does not change.
double term_gaps(double j, double shape) {
  return stirling_gap(j) + stirling_gap(j * shape) + std::log(j * shape);
}

// The first terms at a rate of 1, which are most of the cost and the same for every row.
struct FirstTerms {
  static constexpr Index kCount = 64;

  // A pass uses one power, or three for a derivative in it.
  static FirstTerms& of(double wanted) {
    thread_local std::array<FirstTerms, 3> kept;
    thread_local std::size_t oldest = 0;
    for (FirstTerms& own : kept) {
      if (own.shape == wanted) return own;
    }
    return kept[oldest++ % kept.size()] = {wanted};
  }

  double at(Index j) {
    for (; filled < j; ++filled) {
      const double next = static_cast<double>(filled + 1);
      values[filled] = term_gaps(next, shape) - (1 + shape) * next * (std::log(next) - 1);
    }
    return values[j - 1];
  }

  double shape = 0;
  Index filled = 0;
  std::array<double, kCount> values{};
};

// For a power below 2: a Poisson number j of gamma amounts. The terms rise and fall once, and where
// that takes many of them, every so many give the same sum.
double log_compound_density(double power, double xi) {
  const double rate = 1 / (xi * (2 - power)), shape = (2 - power) / (power - 1);
  FirstTerms& first = FirstTerms::of(shape);
  const double log_rate = std::log(rate);
  const auto log_term = [&](double j) {
    // Further on, or with a large shape, the difference would lose digits.
    if (j <= FirstTerms::kCount && j * shape < 4 * FirstTerms::kCount)
      return first.at(static_cast<Index>(j)) + (1 + shape) * (j * log_rate - rate);
    return term_gaps(j, shape) - (1 + shape) * poisson_divergence(j, rate, rate - j);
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
