// A family with a link: what each row adds to the deviance and its derivatives.
#pragma once

#include "model/families.hpp"

namespace fleetglm {

// These give a simpler trait where the parameter makes it one, such as Log for the power 0.
// They throw std::invalid_argument for an unknown name.
families::Any make_family(std::string_view name, double parameter = 0);
links::Any make_link(std::string_view name, double parameter = 0);

// For rows of weight 1 at dispersion 1. Derivatives are in the linear predictor.
struct RowTerms {
  Lane deviance;
  Lane score;
  Lane expected;  // Fisher's information
  Lane observed;  // the negative second derivative; not filled for a canonical pair
};

// A plain value: trivially copyable, and safe to share between threads.
struct Likelihood {
  families::Any family;
  links::Any link;

  template <class Family>
  bool is() const {
    return std::holds_alternative<Family>(family);
  }
  template <class Link>
  bool uses() const {
    return std::holds_alternative<Link>(link);
  }

  // A joint family has a copy of the design's coefficients for each of its linear predictors.
  bool joint() const { return families::is_joint(family); }
  Index predictor_count() const { return families::predictor_count(family); }
  // The cheapest likelihood with the same coefficients, for a pass that only inspects the rows.
  Likelihood for_inspection() const { return joint() ? *this : Likelihood{}; }
  // The responses are shares of trials, so that a fit can be perfect at either end.
  bool of_shares() const { return is<families::Binomial>() || is<families::Multinomial>(); }

  // The terms mean nothing for a row outside predictors().
  void row_terms(const Lane& y, const Lane& eta, RowTerms& out) const;

  // Only the score and the observed information, which spares the commonest pairs a logarithm.
  void newton_terms(const Lane& y, const Lane& eta, Lane& score, Lane& observed) const;

  // The derivative in eta of the expected information's logarithm.
  void information_slopes(const Lane& eta, Lane& out) const;

  double predictor(double mu) const;
  void predictors_of(const Lane& means, Lane& out) const;
  double mean(double eta) const;

  // The means that both traits allow, and the linear predictors that give them.
  Interval means() const;
  Interval predictors() const;

  // The infinity (+1 or -1) towards which eta fits a response of 0, or of 1, ever better; else 0.
  int side_of_zero() const;
  int side_of_one() const;
  bool can_separate() const { return side_of_zero() != 0 || side_of_one() != 0; }

  // The observed and expected information are equal.
  bool canonical() const;
  // The deviance is quadratic.
  bool linear() const { return is<families::Gaussian>() && uses<links::Identity>(); }
  // The expected information does not depend on the coefficients.
  bool constant_information() const {
    return linear() || (is<families::Gamma>() && uses<links::Log>());
  }
  // The log-likelihood is concave, and so has one mode.
  bool concave() const;
  // The maximum can lie on an edge of predictors().
  bool edge_attainable() const;
  // Eta is a pure number, such as a log odds. Otherwise it carries the response's units.
  bool unitless() const;
};

}  // namespace fleetglm
