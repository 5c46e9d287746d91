// Runs the IRLS loop to the maximum of the likelihood, wherever that lies: inside the parameter
// space, on its edge, or at infinity.
#pragma once

#include "solver/identification.hpp"
#include "solver/irls.hpp"

namespace fleetglm {

// No coefficients that were tried give every row a valid mean.
struct NoValidStartError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

class Maximizer {
 public:
  Maximizer(Problem& problem, Goal goal);

  // Settles what can be seen of aliasing and separation before any step, and returns `start` to
  // suit.
  Vector prepare(Vector start);

  // After that. `start` has the values of the slots that are not free, and of all of them if
  // `use_start`.
  void maximize(Vector start, bool use_start);

  // In its place, where the solution has been found by other means, as has `information` near it.
  void confirm(Vector solution, SharedFactorization information);

  // After a change of the likelihood's parameter.
  void maximize_again();

  // After a change of the penalty's alpha.
  void follow_alpha(double old_alpha);

  bool out_of_iterations() const { return out_of_iterations_; }
  bool converged() const { return converged_; }
  bool on_boundary() const { return on_boundary_; }
  Irls& irls() { return irls_; }
  const Irls& irls() const { return irls_; }
  Identification& identification() { return identification_; }

 private:
  void climb_from(Vector coefficients);
  void climb();
  Stop run_until_settled();
  bool follow_barrier();
  void try_other_modes();

  Problem& problem_;
  Goal goal_;
  Irls irls_;
  Identification identification_;
  bool converged_ = false;
  bool out_of_iterations_ = false;
  bool raced_ = false;
  bool resumable_ = false;
  bool on_boundary_ = false;
};

}  // namespace fleetglm
