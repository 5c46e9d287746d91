#include "model/likelihood.hpp"

#include <array>
#include <optional>
#include <stdexcept>
#include <string>

namespace fleetglm {
namespace {

template <class Any, std::size_t I = 0>
Any find_trait(std::string_view name, double parameter) {
  if constexpr (I == std::variant_size_v<Any>) {
    throw std::invalid_argument("unknown family or link: " + std::string(name));
  } else {
    using Trait = std::variant_alternative_t<I, Any>;
    if (Trait::name != name) return find_trait<Any, I + 1>(name, parameter);
    if constexpr (std::is_empty_v<Trait> || families::Joint<Trait> ||
                  std::is_same_v<Trait, families::Composite>) {
      return Trait{};
    } else {
      return Trait{parameter};
    }
  }
}

// p, where the variance is mu^p.
std::optional<double> variance_power(const Likelihood& likelihood) {
  if (likelihood.is<families::Gaussian>()) return 0;
  if (likelihood.is<families::Poisson>()) return 1;
  if (likelihood.is<families::Gamma>()) return 2;
  if (likelihood.is<families::InverseGaussian>()) return 3;
  if (auto* tweedie = std::get_if<families::Tweedie>(&likelihood.family)) return tweedie->power;
  return std::nullopt;
}

// a, where the link is mu^a, and 0 stands for the logarithm.
std::optional<double> link_power(const Likelihood& likelihood) {
  if (likelihood.uses<links::Identity>()) return 1;
  if (likelihood.uses<links::Sqrt>()) return 0.5;
  if (likelihood.uses<links::Log>()) return 0;
  if (likelihood.uses<links::Inverse>()) return -1;
  if (likelihood.uses<links::InverseSquared>()) return -2;
  if (auto* power = std::get_if<links::Power>(&likelihood.link)) return power->exponent;
  return std::nullopt;
}

families::Multinomial make_multinomial(double classes, bool symmetric) {
  constexpr double kMostClasses = 1 << 30;
  if (!(classes >= 2 && classes <= kMostClasses && classes == std::rint(classes))) {
    throw std::invalid_argument("a multinomial needs a whole number of classes, two or more");
  }
  return {static_cast<Index>(classes), symmetric};
}

int side_of(double eta) { return eta == kInfinity ? 1 : eta == -kInfinity ? -1 : 0; }

}  // namespace

families::Any make_family(std::string_view name, double parameter) {
  if (name == families::NegativeBinomial::name && parameter == kInfinity) {
    return families::Poisson{};
  }
  if (name == families::Multinomial::name || name == families::Multinomial::symmetric_name) {
    return make_multinomial(parameter, name == families::Multinomial::symmetric_name);
  }
  if (const auto composite = families::Composite::named(name, parameter)) return *composite;
  if (name == families::Tweedie::name) {
    if (parameter == 0) return families::Gaussian{};
    if (parameter == 1) return families::Poisson{};
    if (parameter == 2) return families::Gamma{};
    if (parameter == 3) return families::InverseGaussian{};
  }
  return find_trait<families::Any>(name, parameter);
}

links::Any make_link(std::string_view name, double parameter) {
  if (name == links::Power::name) {
    if (parameter == 1) return links::Identity{};
    if (parameter == 0.5) return links::Sqrt{};
    if (parameter == 0) return links::Log{};
    if (parameter == -1) return links::Inverse{};
    if (parameter == -2) return links::InverseSquared{};
  }
  return find_trait<links::Any>(name, parameter);
}

void Likelihood::information_slopes(const Lane& eta, Lane& out) const {
  if (is<families::Poisson>() && uses<links::Log>()) return void(out.setOnes(eta.size()));
  if (is<families::Binomial>() && uses<links::Logit>()) return void(out = 2 / (1 + eta.exp()) - 1);
  tabulate(out, eta.size(), [&](Index i) {
    const auto [mu, complement, slope, curvature] = std::visit(
        [x = eta[i]](const auto& trait) {
          return std::array{trait.mean(x), trait.complement(x), trait.slope(x), trait.curvature(x)};
        },
        link);
    const double variance_growth =
        is<families::Binomial>() ? 1 / mu - 1 / complement
                                 : families::visit_scalar(
                                       [mean = mu](const auto& trait) {
                                         return trait.variance_slope(mean) / trait.variance(mean);
                                       },
                                       family);
    const double value = 2 * curvature / slope - variance_growth * slope;
    return std::isfinite(value) ? value : 0.0;  // where the information has underflowed
  });
}

double Likelihood::predictor(double mu) const {
  return std::visit([mu](const auto& trait) { return trait.predictor(mu); }, link);
}

void Likelihood::predictors_of(const Lane& means, Lane& out) const {
  const auto fill = [&](const auto& trait) {
    tabulate(out, means.size(), [&](Index i) { return trait.predictor(means[i]); });
  };
  std::visit(fill, link);
}

double Likelihood::mean(double eta) const {
  return std::visit([eta](const auto& trait) { return trait.mean(eta); }, link);
}

Interval Likelihood::means() const {
  const auto of = [](const auto& trait) { return trait.means; };
  return std::visit(of, family).intersect(std::visit(of, link));
}

Interval Likelihood::predictors() const {
  const Interval range = means();
  if (!range.bounded()) return kReals;
  const double a = predictor(range.low), b = predictor(range.high);
  return {std::min(a, b), std::max(a, b)};
}

int Likelihood::side_of_zero() const {
  const auto power = variance_power(*this);
  const bool can_be_zero = !power || *power < 2;
  return can_be_zero ? side_of(predictor(0)) : 0;
}

int Likelihood::side_of_one() const { return of_shares() ? side_of(predictor(1)) : 0; }

bool Likelihood::canonical() const {
  if (is<families::Composite>()) return false;
  if (of_shares()) return uses<links::Logit>();
  const auto p = variance_power(*this), a = link_power(*this);
  return p && a && *a == 1 - *p;
}

bool Likelihood::concave() const {
  const auto a = link_power(*this);
  if (of_shares()) return a ? *a >= 0 && *a <= 1 : !uses<links::Cauchit>();
  if (is<families::NegativeBinomial>()) return uses<links::Log>();
  const auto p = variance_power(*this);
  return canonical() || (p && a && *p >= 1 && *a >= 1 - *p && *a <= 2 - *p);
}

bool Likelihood::edge_attainable() const {
  if (!predictors().bounded() || canonical()) return false;
  if (of_shares()) return true;
  // Eta's edge is a mean of zero or of infinity, and the deviance must be finite there.
  const auto p = variance_power(*this);
  const Interval range = means();
  return range.high < kInfinity || (link_power(*this).value_or(0) > 0 ? !p || *p < 2 : p && *p > 2);
}

bool Likelihood::unitless() const {
  return link_power(*this).value_or(0) == 0 && !uses<links::NegativeBinomial>();
}

}  // namespace fleetglm
