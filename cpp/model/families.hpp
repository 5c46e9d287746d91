// Family traits in exponential-dispersion form: the density is exp((y t - b(t)) / phi + c(y, phi)).
// Each gives the natural parameter t of a mean, the cumulant b, the mean b', the variance b'' and
// its slope (both in terms of the mean), the unit deviance, and the log density where the mean
// equals y. The log density anywhere else is that, less the unit deviance over 2 phi.
#pragma once

#include <stdexcept>
#include <string>

#include "model/composites.hpp"
#include "model/links.hpp"
#include "model/multinomial.hpp"

namespace fleetglm::families {

struct Gaussian {
  static constexpr std::string_view name = "gaussian";
  static constexpr Interval means = kReals;
  double natural(double mu) const { return mu; }
  double cumulant(double t) const { return t * t / 2; }
  double mean(double t) const { return t; }
  double variance(double) const { return 1; }
  double variance_slope(double) const { return 0; }
  double unit_deviance(double y, double mu) const { return square(y - mu); }
  double saturated(double, double phi) const { return -kLogRootTwoPi - 0.5 * std::log(phi); }
};

// y is a proportion of 1 / phi trials.
struct Binomial {
  static constexpr std::string_view name = "binomial";
  static constexpr Interval means = kUnit;
  double natural(double mu) const { return links::Logit{}.predictor(mu); }
  double cumulant(double t) const { return std::max(t, 0.0) + std::log1p(std::exp(-std::abs(t))); }
  double mean(double t) const { return links::Logit{}.mean(t); }
  double variance(double mu) const { return mu * (1 - mu); }
  double variance_slope(double mu) const { return 1 - 2 * mu; }
  double unit_deviance(double y, double mu) const {
    return 2 * (poisson_divergence(y, mu, mu - y) + poisson_divergence(1 - y, 1 - mu, y - mu));
  }
  double saturated(double y, double phi) const {
    if (y == 0 || y == 1) return 0;
    return stirling_gap(y / phi) + stirling_gap((1 - y) / phi) - stirling_gap(1 / phi);
  }
};

struct Poisson {
  static constexpr std::string_view name = "poisson";
  static constexpr Interval means = kPositive;
  double natural(double mu) const { return std::log(mu); }
  double cumulant(double t) const { return std::exp(t); }
  double mean(double t) const { return std::exp(t); }
  double variance(double mu) const { return mu; }
  double variance_slope(double) const { return 1; }
  double unit_deviance(double y, double mu) const { return 2 * poisson_divergence(y, mu, mu - y); }
  double saturated(double y, double phi) const { return stirling_gap(y / phi); }
};

struct Gamma {
  static constexpr std::string_view name = "gamma";
  static constexpr Interval means = kPositive;
  double natural(double mu) const { return -1 / mu; }
  double cumulant(double t) const { return -std::log(-t); }
  double mean(double t) const { return -1 / t; }
  double variance(double mu) const { return mu * mu; }
  double variance_slope(double mu) const { return 2 * mu; }
  double unit_deviance(double y, double mu) const {
    return 2 * exp_remainder(log_ratio(y, mu, y - mu), 1, y / mu);
  }
  double saturated(double y, double phi) const { return stirling_gap(1 / phi) - std::log(phi * y); }
};

struct InverseGaussian {
  static constexpr std::string_view name = "inverse_gaussian";
  static constexpr Interval means = kPositive;
  double natural(double mu) const { return -0.5 / (mu * mu); }
  double cumulant(double t) const { return -std::sqrt(-2 * t); }
  double mean(double t) const { return 1 / std::sqrt(-2 * t); }
  double variance(double mu) const { return mu * mu * mu; }
  double variance_slope(double mu) const { return 3 * mu * mu; }
  double unit_deviance(double y, double mu) const { return square((y - mu) / mu) / y; }
  double saturated(double y, double phi) const {
    return -kLogRootTwoPi - 0.5 * std::log(phi) - 1.5 * std::log(y);
  }
};

struct NegativeBinomial {
  static constexpr std::string_view name = "negative_binomial";
  static constexpr Interval means = kPositive;
  double theta;
  double natural(double mu) const { return -std::log1p(theta / mu); }
  double cumulant(double t) const {
    return -theta * (t < -1 ? std::log1p(-std::exp(t)) : std::log(-std::expm1(t)));
  }
  double mean(double t) const { return theta / std::expm1(-t); }
  double variance(double mu) const { return mu * (1 + mu / theta); }
  double variance_slope(double mu) const { return 1 + 2 * mu / theta; }
  // The binomial's deviance, for y successes and theta failures.
  double unit_deviance(double y, double mu) const {
    const double share = (y + theta) / (mu + theta), gap = (mu - y) * theta / (mu + theta);
    return 2 * (poisson_divergence(y, mu * share, gap) +
                poisson_divergence(theta, theta * share, -gap));
  }
  double saturated(double y, double phi) const {
    if (y == 0) return 0;
    return stirling_gap(y / phi) + stirling_gap(theta / phi) - stirling_gap((y + theta) / phi) -
           std::log1p(y / theta);
  }
};

// The variance is mu^power, for a power above 1 other than 2.
struct Tweedie {
  static constexpr std::string_view name = "tweedie";
  static constexpr Interval means = kPositive;
  double power;
  double natural(double mu) const { return std::pow(mu, 1 - power) / (1 - power); }
  double cumulant(double t) const { return std::pow(mean(t), 2 - power) / (2 - power); }
  double mean(double t) const { return std::pow((1 - power) * t, 1 / (1 - power)); }
  double variance(double mu) const { return std::pow(mu, power); }
  double variance_slope(double mu) const { return power * std::pow(mu, power - 1); }
  double unit_deviance(double y, double mu) const {
    const double a = 1 - power, b = 2 - power;
    if (y == 0) return b > 0 ? 2 * std::pow(mu, b) / b : kNaN;
    const double u = log_ratio(mu, y, mu - y);
    return 2 * std::pow(y, b) * (exp_remainder(b * u) / b - exp_remainder(a * u) / a);
  }
  double saturated(double y, double phi) const;
};

// Listing a trait here registers it.
using Any = std::variant<Gaussian, Binomial, Poisson, Gamma, InverseGaussian, NegativeBinomial,
                         Tweedie, Multinomial, Composite>;

// A family whose rows have several linear predictors, and a mean for each of several outcomes.
template <class Family>
concept Joint = requires(Family family) { family.predictors(); };

inline bool is_joint(const Any& family) {
  return std::visit([]<class Family>(const Family&) { return Joint<Family>; }, family);
}

inline Index predictor_count(const Any& family) {
  return std::visit(
      []<class Family>(const Family& trait) -> Index {
        if constexpr (Joint<Family>) return trait.predictors();
        return 1;
      },
      family);
}

inline Index outcome_count(const Any& family) {
  return std::visit(
      []<class Family>(const Family& trait) -> Index {
        if constexpr (Joint<Family>) return trait.outcomes();
        return 1;
      },
      family);
}

// As std::visit, for what only a family with one mean can do. Throws std::invalid_argument for a
// joint one.
template <class Visitor>
auto visit_scalar(Visitor visitor, const Any& family) {
  using Result = std::invoke_result_t<Visitor, Gaussian>;
  return std::visit(
      [&]<class Family>(const Family& trait) -> Result {
        if constexpr (Joint<Family> || std::is_same_v<Family, Composite>) {
          throw std::invalid_argument("this needs a family with one mean, not the " +
                                      std::string(Family::name));
        } else {
          return visitor(trait);
        }
      },
      family);
}

template <class Family>
double log_density(const Family& family, double y, double mu, double phi) {
  return family.saturated(y, phi) - family.unit_deviance(y, mu) / (2 * phi);
}

}  // namespace fleetglm::families
