// A family's own parameter, on a scale that has no ends: log(1 / theta), or the logit of the
// Tweedie power less 1.
#pragma once

#include <algorithm>

#include "model/likelihood.hpp"

namespace fleetglm {

struct Shape {
  static constexpr double kPowerLimit = 4.59511985013459;  // of 1.01 and 1.99

  // That of the likelihood, or near the Poisson's.
  static Shape of(const Likelihood& likelihood) {
    if (const auto* tweedie = std::get_if<families::Tweedie>(&likelihood.family))
      return {true, std::log((tweedie->power - 1) / (2 - tweedie->power))};
    const auto* counts = std::get_if<families::NegativeBinomial>(&likelihood.family);
    return {false, -std::log(counts ? counts->theta : 100)};
  }

  double value() const { return is_power ? 1 + 1 / (1 + std::exp(-x)) : std::exp(-x); }
  // The size of the value's derivative.
  double rate() const { return is_power ? (value() - 1) * (2 - value()) : value(); }
  Shape moved(double step) const { return {is_power, x + step}; }
  Likelihood in(const Likelihood& likelihood) const {
    const auto name = is_power ? families::Tweedie::name : families::NegativeBinomial::name;
    return {make_family(name, value()), likelihood.link};
  }

  // The end that a search has come to, given the curvature there; or itself.
  Shape settled(double slope, double curvature) const {
    if (is_power) return {true, std::clamp(x, -kPowerLimit, kPowerLimit)};
    const bool vanishes = slope > -1e-7 && std::abs(slope) < 1e-4 && std::abs(curvature) < 1e-4;
    return {false, vanishes ? -kInfinity : x};
  }
  bool at_end() const { return is_power ? std::abs(x) >= kPowerLimit : std::isinf(x); }

  bool is_power = false;
  double x = 0;
};

}  // namespace fleetglm
