// A penalty that selects is fitted on a working set of the columns, and then every other column's
// score is checked.
#pragma once

#include "solver/by_cells.hpp"
#include "solver/irls.hpp"

namespace fleetglm {

// With no more columns than this, leaving some out gains nothing.
inline constexpr Index kFewColumns = 100;

// Whether there are so many columns that only those likely to be chosen should enter the
// information. The solver must be chosen, and the weights final.
bool worth_screening(const Evaluator& rows, const FitOptions& options);
Solution fit_by_screening(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options);

// For each coefficient, the least alpha at which the score would leave it at zero.
class Thresholds {
 public:
  Thresholds(Evaluator& rows, const FitOptions& options);

  // Any that are certain to be below `alpha` may be estimates, as may those of chosen coefficients.
  Vector at(const Predictor& predictor, const Likelihood& likelihood, double weight, double alpha);
  // Those whose coefficient can be set to zero.
  Mask selectable() const;

 private:
  Evaluator& rows_;
  SlotPenalty penalty_;
  bool plain_;
};

class Screening {
 public:
  // Fits the model that chooses nothing.
  Screening(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options);

  // The last alpha, which at first is the least that chooses nothing.
  double alpha() const { return alpha_; }
  // The last solution, with finite values, and how many of them are not zero.
  const Vector& start() const { return *options_.start; }
  Index chosen() const { return (start().array() != 0).count(); }

  // Whether solve() would reach `alpha` with no fits on the way.
  bool is_near(double alpha) const;
  // Per unit of weight, at the fit that chooses nothing: the information and Pearson's statistic.
  std::pair<double, double> null_moments(const FewestRows& fewest);

  Solution solve(double alpha, bool estimates_only);

 private:
  Solution step_to(double alpha, bool estimates_only);
  double look_ahead(double alpha);
  Solution solve_on(const Mask& working, const FitOptions& options, bool estimates_only);
  bool add_strongest(double least, Mask& working) const;

  Evaluator& rows_;
  Likelihood likelihood_;
  FitOptions options_;
  Thresholds thresholds_;
  Mask selectable_;
  Vector pulls_;  // the thresholds at the last solution
  double alpha_ = 0;
  double curving_ = kMostCurving;
  Vector earlier_params_;
  Vector earlier_shares_;  // of alpha, for each threshold
  double earlier_alpha_ = kNaN;
};

}  // namespace fleetglm
