// The solver's front door: options in, a solution out. Both are in the caller's order.
#pragma once

#include <map>

#include "solver/predictor.hpp"
#include "solver/problem.hpp"

namespace fleetglm {

enum class Solver { newton, lbfgs, columns, automatic };  // for `columns`, see column_descent.hpp

struct FitOptions {
  bool estimate_theta = false;  // the family is then a negative binomial, whatever its theta
  std::optional<Vector> start;
  std::optional<Mask> held;  // at `start`, or at zero
  double tolerance = 1e-8;
  int max_iterations = 100;
  Penalty penalty{};
  Solver solver = Solver::newton;
  // Turns off all that only saves time, which CONTRIBUTING.md lists. The answer is the same to
  // within the tolerance.
  bool plain = false;
  // The caller can do without errors for now, and will fit again from the solution for them.
  bool may_defer = false;
};

struct SeparatedLevel {
  Index factor;  // in the caller's list
  Index code;
  int sign;
};

// python/fleetglm/_core.pyi describes each field.
struct Solution {
  Predictor predictor;
  Vector params;
  Vector unit_errors;
  Matrix root;
  Vector diagonal;
  Matrix level_root;  // see Covariance
  Vector effect_probe;
  Vector components;
  std::vector<Index> aliased;
  Matrix null_space;
  std::vector<bool> null_exact;
  std::map<Index, int> separated;
  std::vector<SeparatedLevel> separated_levels;
  double separated_observations = 0;
  std::vector<Index> at_bound;
  Index rank = 0;
  double freedom = 0;
  double observations = 0;
  double weight_sum = 0;
  double deviance = 0;
  double pearson = 0;
  double theta = kNaN;
  double theta_error = kNaN;
  bool converged = false;
  bool needs_iterations = false;
  bool on_boundary = false;
  bool used_lbfgs = false;
  bool deferred = false;
  bool undetermined = false;
  int iterations = 0;
  PassCounts passes;
  Index cells = 0;
  std::uint64_t fingerprint = 0;
};

// Throws TooLargeError, NoValidStartError, and whatever the evaluator throws. A fit that does not
// converge is returned, and says so. Re-entrant.
Solution fit(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options = {});

// Equals Solution::fingerprint while the rows that count are unchanged.
std::uint64_t fingerprint(Evaluator& rows, const Likelihood& likelihood = {});

struct DerivativesAt {
  double deviance = 0;
  Vector score;
  Matrix information;
};

DerivativesAt derivatives(Evaluator& rows, const Likelihood& likelihood, const Vector& params,
                          Curvature curvature);

}  // namespace fleetglm
