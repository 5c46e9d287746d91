// The IRLS loop: Newton's method with a line search, which reuses an old factorisation for as long
// as passes for the score alone are the cheaper way to the solution.
#pragma once

#include "solver/pass_planner.hpp"
#include "solver/quadratic_model.hpp"
#include "solver/secants.hpp"

namespace fleetglm {

// All but the first three ask the caller to look at the problem, and then to run again.
enum class Stop {
  converged,
  out_of_iterations,
  stalled,
  singular,   // the information could not be factorised by the means allowed
  diverging,  // the steps are not shrinking, as happens under separation
  blocked,    // the steps keep leaving the linear predictor's range
};

// What may follow when Cholesky fails.
enum class Fallback { none, qr, drop_columns };

inline constexpr double kLeastCurving = 0.05, kMostCurving = 0.5;

// Holds no global state, so any number can run side by side.
class Irls {
 public:
  Irls(Problem& problem, Goal goal) : problem_(problem), planner_(problem) { aim(goal); }

  // Sets the goal, and a new allowance of iterations.
  void aim(Goal goal);

  // Moves to `coefficients`, and returns whether they are valid. Call it again after changing the
  // problem.
  bool begin(Vector coefficients, Guide guide = {});

  // In place of begin, after a converged run and a change of the penalty's alpha.
  void resume(double old_alpha);

  Stop run();

  // Finds the goal's information at the present point, unless run() has converged.
  void conclude();

  // For steps that were taken before it began.
  void count_iterations(int count) { iterations_ += count; }

  const Goal& goal() const { return goal_; }
  const Point& point() const { return at_; }
  // That of the last step, before its line search; or empty.
  const Vector& last_change() const { return last_.change; }
  int iterations() const { return iterations_; }
  const SharedFactorization& stepping() const { return stepping_; }
  // Of the goal's information, and Pearson's statistic with it.
  const SharedFactorization& reported() const { return reported_; }
  double pearson() const { return *pearson_; }

  // Whether the last step was long, and yet gained next to nothing.
  bool runs_off() const { return last_.size > 1e-3 && last_.gain < 1e-9 * std::abs(at_.objective); }

  // The size of a move of the linear predictor that matters at the present point.
  double unit() const;

  Fallback fallback = Fallback::none;
  // A Newton step of size s leaves about curving * s^2. The first is a guess for a run's first
  // step, and the second is what such a step was seen to leave.
  double expected_curving = kMostCurving;
  std::optional<double> seen_curving;

 private:
  bool constant_information() const { return goal_.constant_information(problem_.likelihood()); }

  Step propose() const;
  void rehearse(Step& step);
  double first_length(const Step& step) const;
  bool take(Step& step);
  void finish(const Step& step);

  bool absorb_information();
  void keep_unfactorized();
  Vector dual_diagonal(const Vector& own) const;
  SharedFactorization try_to_factorize(Curvature curvature);
  bool steers_without_rows();
  bool factorize();
  void adopt(SharedFactorization found, bool altered);
  void rescale();
  bool try_better_curvature();
  void evaluate_again(Curvature curvature);

  double typical_term() const;
  double predictor_rounding() const;
  double objective_rounding() const;
  void measure(Step& step) const;
  double expected_rate(const Step& step) const;
  bool is_rounding(const Step& step) const;
  bool keeps_going(const Step& step) const;
  bool within_ridge_bound() const;
  bool finishes(const Step& step) const;
  PassPlanner::Standing standing() const;

  Problem& problem_;
  PassPlanner planner_;
  Goal goal_;
  Point at_;
  SharedFactorization stepping_;
  SharedFactorization reported_;
  std::optional<QuadraticModel> model_;  // for proximal steps
  Point evaluated_;  // the last point, before the final step moved it; only for proximal steps
  Vector anchor_;    // where `stepping_` was found
  Secants secants_;
  Vector rescaling_;  // corrects `stepping_` where its diagonal has proved far off; or empty
  std::optional<Vector> means_;  // of the columns, for L-BFGS
  Step last_;
  std::optional<double> pearson_;
  double drift_ = kInfinity;  // how far the point has moved since `reported_` was found
  double guide_rate_ = 1;
  int age_ = 0;             // steps since `stepping_` was found; a guide starts at 1
  bool exact_ = false;      // `stepping_` is of the objective's own second derivative
  bool rough_ = false;      // and has single precision
  bool near_edge_ = false;  // the last step met it
  int edges_hit_ = 0;
  int iterations_ = 0;
  int last_iteration_ = 0;
  int next_divergence_check_ = 0;
};

}  // namespace fleetglm
