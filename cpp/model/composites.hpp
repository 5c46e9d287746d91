// Families whose rows have several linear predictors, each with columns of its own.
//
// A trait gives minus the log density of one observation, and jets find its derivatives. The first
// predictor is the mean's, under the model's link. A row's weight is its precision where the trait
// says so, and otherwise repeats it.
#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "model/jet.hpp"
#include "model/links.hpp"

namespace fleetglm::composites {

inline constexpr Index kMostPredictors = 3;

template <Index N>
struct Row {
  double y, precision;
  const links::Any& link;
  std::array<Jet<N>, N> eta;

  // The link's inverse at x, or 1 less that.
  template <Index M>
  Jet<M> inverse_link(const Jet<M>& x, bool complement = false) const {
    return std::visit(
        [&](const auto& own) {
          const double at = x.value, sign = complement ? -1 : 1;
          return x.chain(complement ? own.complement(at) : own.mean(at), sign * own.slope(at),
                         sign * own.curvature(at));
        },
        link);
  }
  Jet<N> mean() const { return inverse_link(eta[0]); }
  Jet<N> log_mean() const {
    return std::holds_alternative<links::Log>(link) ? eta[0] : log(mean());
  }
};

// P(y <= k) = F(threshold k - eta). The further predictors are the thresholds above and below the
// row's class, which is numbered from 0.
struct Ordinal {
  static constexpr std::string_view name = "ordinal";
  static constexpr Index predictors = 3;
  static constexpr bool has_precision = false;
  double classes = 2;

  // It depends on two differences alone, and a jet in those is half the size.
  Jet<3> loss(const Row<3>& row) const {
    const auto gap = [&](Index k) {
      return Jet<2>::variable(row.eta[k + 1].value - row.eta[0].value, k);
    };
    const Jet<2> own = of_gaps(row, gap(0), gap(1));
    const auto [upper, lower] = own.first;
    const auto [uu, ul, ll] = own.second;
    return {own.value,
            {-upper - lower, upper, lower},
            {uu + 2 * ul + ll, -uu - ul, uu, -ul - ll, ul, ll}};
  }

  Jet<2> of_gaps(const Row<3>& row, const Jet<2>& upper, const Jet<2>& lower) const {
    const bool first = row.y == 0, last = row.y == classes - 1;
    if (std::holds_alternative<links::Logit>(row.link)) {
      if (first || last) return softplus(first ? -upper : lower);
      return softplus(-upper) + softplus(lower) - log_complement(lower - upper);
    }
    if (first || last) return -log(row.inverse_link(first ? upper : lower, last));
    if (lower.value > 0) return -log(row.inverse_link(lower, true) - row.inverse_link(upper, true));
    return -log(row.inverse_link(upper) - row.inverse_link(lower));
  }
};

// Each of these gives the log density at y, with its dispersion in the last predictor.

struct Poisson {
  static constexpr Index predictors = 1;
  static constexpr bool has_precision = false;
  template <Index N>
  static Jet<N> log_density(const Row<N>& row, double y) {
    const Jet<N> log_mean = row.log_mean();
    if (y == 0) return -exp(log_mean);
    return (log_mean - std::log(y) + 1) * y - exp(log_mean) + stirling_gap(y);
  }
};

// Its dispersion is log(theta).
struct NegativeBinomial {
  static constexpr Index predictors = 2;
  static constexpr bool has_precision = false;
  template <Index N>
  static Jet<N> log_density(const Row<N>& row, double y) {
    const Jet<N> log_mean = row.log_mean(), &log_theta = row.eta[N - 1], theta = exp(log_theta);
    const Jet<N> out = -(theta + y) * softplus(log_mean - log_theta);
    if (y == 0) return out;
    const Jet<N> rising = (theta + y) * softplus(-log_theta + std::log(y)) +
                          log_gamma_gap(theta + y) - log_gamma_gap(theta);
    return out + rising + (log_mean - std::log(y)) * y + stirling_gap(y);
  }
};

// Its dispersion is the log of the shape.
struct Gamma {
  static constexpr Index predictors = 2;
  static constexpr bool has_precision = true;
  template <Index N>
  static Jet<N> log_density(const Row<N>& row, double y) {
    const Jet<N> shape = exp(row.eta[N - 1]) * row.precision, u = -row.log_mean() + std::log(y);
    const Jet<N> misfit = u.chain(exp_remainder(u.value), std::expm1(u.value), std::exp(u.value));
    return -shape * misfit - log_gamma_gap(shape) - std::log(y);
  }
};

// Its dispersion is the log of the standard deviation.
struct Gaussian {
  static constexpr Index predictors = 2;
  static constexpr bool has_precision = true;
  template <Index N>
  static Jet<N> log_density(const Row<N>& row, double y) {
    const Jet<N> z = (row.mean() - y) * exp(-row.eta[N - 1]);
    return z * z * (-row.precision / 2) - row.eta[N - 1] +
           (std::log(row.precision) / 2 - kLogRootTwoPi);
  }
};

// Its dispersion is the log of the precision, which is the sum of the two shapes.
struct Beta {
  static constexpr Index predictors = 2;
  static constexpr bool has_precision = true;
  template <Index N>
  static Jet<N> log_density(const Row<N>& row, double y) {
    const Jet<N> total = exp(row.eta[N - 1]) * row.precision;
    const auto side = [&](const Jet<N>& share, double log_y) {
      return total * share * (-log(share) + log_y) - log_gamma_gap(total * share) - log_y;
    };
    return side(row.mean(), std::log(y)) +
           side(row.inverse_link(row.eta[0], true), std::log1p(-y)) + log_gamma_gap(total);
  }
};

template <class Law>
struct Plain {
  static constexpr Index predictors = Law::predictors;
  static constexpr bool has_precision = Law::has_precision;
  Jet<predictors> loss(const Row<predictors>& row) const { return -Law::log_density(row, row.y); }
};

// The second predictor is the log odds of a zero that the law has no part in.
template <class Law>
struct Inflated {
  static constexpr Index predictors = Law::predictors + 1;
  static constexpr bool has_precision = Law::has_precision;
  Jet<predictors> loss(const Row<predictors>& row) const {
    const auto own = Law::log_density(row, row.y);
    return softplus(row.eta[1]) - (row.y > 0 ? own : log_sum(row.eta[1], own));
  }
};

// The second predictor is the log odds of a zero, and the law is cut off from zero.
template <class Law>
struct Hurdle {
  static constexpr Index predictors = Law::predictors + 1;
  static constexpr bool has_precision = Law::has_precision;
  Jet<predictors> loss(const Row<predictors>& row) const {
    if (row.y == 0) return softplus(-row.eta[1]);
    const auto out = softplus(row.eta[1]) - Law::log_density(row, row.y);
    return has_precision ? out : out + log_complement(Law::log_density(row, 0));
  }
};

// The further predictors are the log of the dispersion, and the logit of the power less 1.
struct Tweedie {
  static constexpr Index predictors = 3;
  static constexpr bool has_precision = true;
  Jet<3> loss(const Row<3>& row) const;
};

// Listing a trait here, and naming it in composites.cpp, registers it.
using Any =
    std::variant<Ordinal, Plain<Gaussian>, Plain<Gamma>, Plain<Beta>, Plain<NegativeBinomial>,
                 Tweedie, Inflated<Poisson>, Inflated<NegativeBinomial>, Hurdle<Poisson>,
                 Hurdle<NegativeBinomial>, Hurdle<Gamma>>;

// For rows of weight 1. Derivatives are in the predictors.
struct Terms {
  Lane loss;
  std::array<Lane, kMostPredictors> score;
  std::array<Lane, Jet<kMostPredictors>::kPairs> information;  // observed; see pair_index
};
using Predictors = std::array<Lane, kMostPredictors>;

}  // namespace fleetglm::composites

namespace fleetglm::families {

struct Composite {
  static constexpr std::string_view name = "composite";
  static constexpr Interval means = kReals;
  composites::Any trait;

  // Null for a name that is not one of theirs.
  static std::optional<Composite> named(std::string_view wanted, double parameter);

  Index count() const {
    return std::visit([](const auto& own) { return own.predictors; }, trait);
  }
  bool has_precision() const {
    return std::visit([](const auto& own) { return own.has_precision; }, trait);
  }
  bool is_ordinal() const { return std::holds_alternative<composites::Ordinal>(trait); }
  // Only a positive response says anything of the mean.
  bool is_hurdle() const;

  // The loss is not finite where the predictors give no distribution.
  void row_terms(const links::Any& link, const Lane& y, const Lane& precision,
                 const composites::Predictors& eta, composites::Terms& out) const;
};

}  // namespace fleetglm::families
