// A number with its first and second derivatives in N variables.
#pragma once

#include <array>

#include "model/special.hpp"

namespace fleetglm {

// Where the second derivative in the variables a <= b lies.
constexpr Index pair_index(Index a, Index b) { return b * (b + 1) / 2 + a; }

template <Index N>
struct Jet {
  static constexpr Index kPairs = N * (N + 1) / 2;

  static Jet variable(double at, Index which) {
    Jet out{at};
    out.first[which] = 1;
    return out;
  }

  // f(this), given f and its derivatives at the value.
  Jet chain(double f, double slope, double curvature) const {
    Jet out = *this * slope;
    out.value = f;
    out.add_outer(*this, *this, curvature / 2);
    return out;
  }

  void add_outer(const Jet& x, const Jet& z, double factor) {
    for (Index b = 0; b < N; ++b) {
      for (Index a = 0; a <= b; ++a)
        second[pair_index(a, b)] += factor * (x.first[a] * z.first[b] + x.first[b] * z.first[a]);
    }
  }

  friend Jet operator*(Jet x, double c) {
    x.value *= c;
    for (double& entry : x.first) entry *= c;
    for (double& entry : x.second) entry *= c;
    return x;
  }
  friend Jet operator+(Jet x, const Jet& z) {
    x.value += z.value;
    for (Index a = 0; a < N; ++a) x.first[a] += z.first[a];
    for (Index k = 0; k < kPairs; ++k) x.second[k] += z.second[k];
    return x;
  }
  friend Jet operator*(const Jet& x, const Jet& z) {
    Jet out = x * z.value + z * x.value;
    out.value = x.value * z.value;
    out.add_outer(x, z, 1);
    return out;
  }
  friend Jet operator+(Jet x, double c) { return x.value += c, x; }
  friend Jet operator-(const Jet& x) { return x * -1.0; }
  friend Jet operator-(const Jet& x, const Jet& z) { return x + -z; }
  friend Jet operator-(const Jet& x, double c) { return x + -c; }
  friend Jet operator/(const Jet& x, const Jet& z) {
    const double r = 1 / z.value;
    return x * z.chain(r, -r * r, 2 * r * r * r);
  }

  friend Jet exp(const Jet& x) {
    const double e = std::exp(x.value);
    return x.chain(e, e, e);
  }
  friend Jet log(const Jet& x) {
    return x.chain(std::log(x.value), 1 / x.value, -1 / square(x.value));
  }
  // log(1 + exp(x))
  friend Jet softplus(const Jet& x) {
    const double odds = std::exp(-std::abs(x.value)), share = 1 / (1 + odds);
    return x.chain(std::max(x.value, 0.0) + log1p_of_fraction(odds),
                   x.value < 0 ? odds * share : share, odds * share * share);
  }
  // log(exp(x) + exp(z))
  friend Jet log_sum(const Jet& x, const Jet& z) {
    return x.value > z.value ? x + softplus(z - x) : z + softplus(x - z);
  }
  // log(1 - exp(x))
  friend Jet log_complement(const Jet& x) {
    const double rest = -std::expm1(x.value), odds = (1 - rest) / rest;
    return x.chain(std::log(rest), -odds, -odds / rest);
  }
  // log(gamma(x)) - x log(x) + x, which stays small.
  friend Jet log_gamma_gap(const Jet& x) {
    return x.chain(-stirling_gap(x.value) - std::log(x.value), digamma_gap(x.value),
                   trigamma_gap(x.value));
  }

  double value = 0;
  std::array<double, N> first{};
  std::array<double, kPairs> second{};
};

}  // namespace fleetglm
