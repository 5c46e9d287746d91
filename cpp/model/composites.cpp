#include "model/composites.hpp"

#include "model/families.hpp"

#if defined(__GNUC__)
#define FLEETGLM_FLATTEN [[gnu::flatten]]
#else
#define FLEETGLM_FLATTEN
#endif

namespace fleetglm {

namespace composites {

Jet<3> Tweedie::loss(const Row<3>& row) const {
  const Jet<3> log_mean = row.log_mean(), excess = exp(-softplus(-row.eta[2])), rest = -excess + 1;
  const Jet<3> precision = exp(-row.eta[1]) * row.precision;
  Jet<3> misfit = exp(rest * log_mean) / rest;
  if (row.y == 0) return misfit * precision;
  misfit = misfit + (exp(-excess * log_mean) * row.y - exp(rest * std::log(row.y)) / rest) / excess;

  // The series has no derivatives of its own, and central differences have about eight digits.
  constexpr double kStep = 3e-4;
  const auto at = [&](double i, double j) {
    const families::Tweedie family{1 + 1 / (1 + std::exp(-row.eta[2].value - j * kStep))};
    return family.saturated(row.y, std::exp(i * kStep) / precision.value);
  };
  Jet<3> saturated{at(0, 0)};
  double bends = 0;
  for (const Index k : {1, 2}) {
    const double above = at(k == 1, k == 2), below = at(-(k == 1), -(k == 2));
    saturated.first[k] = (above - below) / (2 * kStep);
    bends += saturated.second[pair_index(k, k)] =
        (above + below - 2 * saturated.value) / square(kStep);
  }
  saturated.second[pair_index(1, 2)] =
      ((at(1, 1) + at(-1, -1) - 2 * saturated.value) / square(kStep) - bends) / 2;
  return misfit * precision - saturated;
}

// Jets are three times as quick in registers.
template <class Trait>
FLEETGLM_FLATTEN void fill_terms(const Trait& own, const links::Any& link, const Lane& y,
                                 const Lane& precision, const Predictors& eta, Terms& out) {
  constexpr Index count = Trait::predictors;
  for (Index i = 0; i < y.size(); ++i) {
    Row<count> row{y[i], precision[i], link, {}};
    for (Index k = 0; k < count; ++k) row.eta[k] = Jet<count>::variable(eta[k][i], k);
    const Jet<count> found = own.loss(row);
    out.loss[i] = found.value;
    for (Index k = 0; k < count; ++k) out.score[k][i] = -found.first[k];
    for (Index k = 0; k < found.kPairs; ++k) out.information[k][i] = found.second[k];
  }
}

template <class Trait>
constexpr bool kIsHurdle = false;
template <class Law>
constexpr bool kIsHurdle<Hurdle<Law>> = true;

}  // namespace composites

namespace families {

std::optional<Composite> Composite::named(std::string_view wanted, double parameter) {
  namespace c = composites;
  const std::pair<std::string_view, c::Any> known[] = {
      {c::Ordinal::name, c::Ordinal{parameter}},
      {"dispersed_gaussian", c::Plain<c::Gaussian>{}},
      {"dispersed_gamma", c::Plain<c::Gamma>{}},
      {"dispersed_beta", c::Plain<c::Beta>{}},
      {"dispersed_negative_binomial", c::Plain<c::NegativeBinomial>{}},
      {"dispersed_tweedie", c::Tweedie{}},
      {"inflated_poisson", c::Inflated<c::Poisson>{}},
      {"inflated_negative_binomial", c::Inflated<c::NegativeBinomial>{}},
      {"hurdle_poisson", c::Hurdle<c::Poisson>{}},
      {"hurdle_negative_binomial", c::Hurdle<c::NegativeBinomial>{}},
      {"hurdle_gamma", c::Hurdle<c::Gamma>{}}};
  for (const auto& [own, trait] : known) {
    if (own == wanted) return Composite{trait};
  }
  return std::nullopt;
}

bool Composite::is_hurdle() const {
  return std::visit([]<class Trait>(const Trait&) { return composites::kIsHurdle<Trait>; }, trait);
}

void Composite::row_terms(const links::Any& link, const Lane& y, const Lane& precision,
                          const composites::Predictors& eta, composites::Terms& out) const {
  const Index n = y.size();
  out.loss.resize(n);
  for (Lane& lane : out.score) lane.resize(n);
  for (Lane& lane : out.information) lane.resize(n);
  std::visit([&](const auto& own) { composites::fill_terms(own, link, y, precision, eta, out); },
             trait);
}

}  // namespace families

}  // namespace fleetglm
