// Link traits. Each gives the linear predictor of a mean; the mean of a linear predictor, its
// complement 1 - mean and its two derivatives; and the means that it can reach.
#pragma once

#include <string_view>
#include <variant>

#include "model/special.hpp"

namespace fleetglm::links {

struct Identity {
  static constexpr std::string_view name = "identity";
  static constexpr Interval means = kReals;
  double predictor(double mu) const { return mu; }
  double mean(double eta) const { return eta; }
  double complement(double eta) const { return 1 - eta; }
  double slope(double) const { return 1; }
  double curvature(double) const { return 0; }
};

struct Log {
  static constexpr std::string_view name = "log";
  static constexpr Interval means = kPositive;
  double predictor(double mu) const { return std::log(mu); }
  double mean(double eta) const { return std::exp(eta); }
  double complement(double eta) const { return -std::expm1(eta); }
  double slope(double eta) const { return std::exp(eta); }
  double curvature(double eta) const { return std::exp(eta); }
};

struct Logit {
  static constexpr std::string_view name = "logit";
  static constexpr Interval means = kUnit;
  double predictor(double mu) const { return log_ratio(mu, 1 - mu, 2 * mu - 1); }
  double mean(double eta) const {
    const double odds = std::exp(-std::abs(eta));  // of the rarer outcome, so it cannot overflow
    return (eta < 0 ? odds : 1) / (1 + odds);
  }
  double complement(double eta) const { return mean(-eta); }
  double slope(double eta) const { return mean(eta) * mean(-eta); }
  double curvature(double eta) const { return -slope(eta) * std::tanh(eta / 2); }
};

struct Probit {
  static constexpr std::string_view name = "probit";
  static constexpr Interval means = kUnit;
  double predictor(double mu) const { return normal_quantile(mu); }
  double mean(double eta) const { return normal_probability(eta); }
  double complement(double eta) const { return normal_probability(-eta); }
  double slope(double eta) const { return normal_density(eta); }
  double curvature(double eta) const { return std::isinf(eta) ? 0 : -eta * normal_density(eta); }
};

struct Cloglog {
  static constexpr std::string_view name = "cloglog";
  static constexpr Interval means = kUnit;
  double predictor(double mu) const { return std::log(-std::log1p(-mu)); }
  double mean(double eta) const { return -std::expm1(-std::exp(eta)); }
  double complement(double eta) const { return std::exp(-std::exp(eta)); }
  // Both derivatives underflow long before exp(eta) overflows and makes them NaN.
  double slope(double eta) const { return eta > 700 ? 0 : std::exp(eta - std::exp(eta)); }
  double curvature(double eta) const { return eta > 700 ? 0 : -slope(eta) * std::expm1(eta); }
};

// The mirror image of Cloglog.
struct Loglog {
  static constexpr std::string_view name = "loglog";
  static constexpr Interval means = kUnit;
  double predictor(double mu) const { return -std::log(0 - std::log(mu)); }
  double mean(double eta) const { return Cloglog{}.complement(-eta); }
  double complement(double eta) const { return Cloglog{}.mean(-eta); }
  double slope(double eta) const { return Cloglog{}.slope(-eta); }
  double curvature(double eta) const { return -Cloglog{}.curvature(-eta); }
};

struct Cauchit {
  static constexpr std::string_view name = "cauchit";
  static constexpr Interval means = kUnit;
  double predictor(double mu) const {
    if (mu < 0 || mu > 1) return kNaN;
    if (std::abs(mu - 0.5) < 0.25) return std::tan(kPi * (mu - 0.5));
    return mu < 0.5 ? -1 / std::tan(kPi * mu) : 1 / std::tan(kPi * (1 - mu));
  }
  // 1/2 + atan(eta) / pi would cancel in the lower tail.
  double mean(double eta) const { return std::atan2(1, -eta) / kPi; }
  double complement(double eta) const { return mean(-eta); }
  double slope(double eta) const { return 1 / (kPi * (1 + eta * eta)); }
  double curvature(double eta) const {
    return std::isinf(eta) ? 0 : -2 * eta / (1 + eta * eta) * slope(eta);
  }
};

struct Inverse {
  static constexpr std::string_view name = "inverse";
  static constexpr Interval means = kReals;
  double predictor(double mu) const { return 1 / mu; }
  double mean(double eta) const { return 1 / eta; }
  double complement(double eta) const { return 1 - 1 / eta; }
  double slope(double eta) const { return -1 / (eta * eta); }
  double curvature(double eta) const { return 2 / (eta * eta * eta); }
};

struct InverseSquared {
  static constexpr std::string_view name = "inverse_squared";
  static constexpr Interval means = kPositive;
  double predictor(double mu) const { return 1 / (mu * mu); }
  double mean(double eta) const { return 1 / std::sqrt(eta); }
  double complement(double eta) const { return 1 - mean(eta); }
  double slope(double eta) const { return -0.5 * mean(eta) / eta; }
  double curvature(double eta) const { return 0.75 * mean(eta) / (eta * eta); }
};

struct Sqrt {
  static constexpr std::string_view name = "sqrt";
  static constexpr Interval means = kPositive;
  double predictor(double mu) const { return std::sqrt(mu); }
  double mean(double eta) const { return eta * eta; }
  double complement(double eta) const { return (1 - eta) * (1 + eta); }
  double slope(double eta) const { return 2 * eta; }
  double curvature(double) const { return 2; }
};

// eta = mu^exponent.
struct Power {
  static constexpr std::string_view name = "power";
  static constexpr Interval means = kPositive;
  double exponent;
  double predictor(double mu) const { return std::pow(mu, exponent); }
  double mean(double eta) const { return std::pow(eta, 1 / exponent); }
  double complement(double eta) const { return -std::expm1(std::log(eta) / exponent); }
  double slope(double eta) const { return std::pow(eta, 1 / exponent - 1) / exponent; }
  double curvature(double eta) const {
    return std::pow(eta, 1 / exponent - 2) * (1 - exponent) / square(exponent);
  }
};

// eta = log(mu / (mu + theta)), the negative binomial's natural parameter.
struct NegativeBinomial {
  static constexpr std::string_view name = "negative_binomial";
  static constexpr Interval means = kPositive;
  double theta;
  double predictor(double mu) const { return -std::log1p(theta / mu); }
  double mean(double eta) const { return theta / std::expm1(-eta); }
  double complement(double eta) const { return 1 - mean(eta); }
  double slope(double eta) const { return mean(eta) * (1 + mean(eta) / theta); }
  double curvature(double eta) const { return slope(eta) * (1 + 2 * mean(eta) / theta); }
};

// Listing a trait here registers it.
using Any = std::variant<Identity, Log, Logit, Probit, Cloglog, Loglog, Cauchit, Inverse,
                         InverseSquared, Sqrt, Power, NegativeBinomial>;

}  // namespace fleetglm::links
