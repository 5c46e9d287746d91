// One model on one evaluator, from its options to its solution.
#pragma once

#include "solver/fit.hpp"
#include "solver/theta.hpp"

namespace fleetglm {

class Estimation {
 public:
  // The penalty's weights must be final: any standardisation is already in them.
  Estimation(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options);

  void solve();
  // Goes on from the last solution, and from what was learnt of the information there.
  void solve_again(double alpha);

  // As Solution::params, but with finite values in place of infinities and NaN.
  Vector finite_params() const;
  Predictor predictor();
  const Problem& problem() const { return problem_; }
  const Likelihood& likelihood() const { return problem_.likelihood(); }
  bool converged() const { return maximizer_.converged() && theta_.converged; }

  Irls& irls() { return maximizer_.irls(); }
  bool out_of_iterations() const { return maximizer_.out_of_iterations(); }
  int iterations() const { return maximizer_.irls().iterations(); }

  // With `estimates_only`, the covariance and the deviance are left out, which may save a pass.
  Solution report(bool estimates_only = false);

 private:
  void report_penalized(Solution& out);
  void report_effects(Solution& out);

  const FitOptions& options_;
  Problem problem_;
  Index estimated_;
  Maximizer maximizer_;
  ThetaEstimate theta_{kNaN};
};

// Sets the solution's covariance and errors, in the caller's order and units.
void report_covariance(const Layout& layout, const Standardization& standardization,
                       Covariance covariance, Solution& out);

}  // namespace fleetglm
