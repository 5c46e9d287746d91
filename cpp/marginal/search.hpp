// The search for the variances, the dispersion and the shape that maximise the marginal likelihood.
#pragma once

#include "marginal/minimize.hpp"
#include "marginal/reader.hpp"

namespace fleetglm {

class Search {
 public:
  Search(Reader& source, Prior& prior, const Roles& roles, double flat_slots, Vector start)
      : reader(source),
        criterion(prior, roles, reader.rows, flat_slots, reader.plain),
        prior_(prior),
        roles_(roles),
        start_(std::move(start)),
        next_(start_),
        first_dispersion_(source.dispersion),
        first_shape_(source.shape) {}

  // Minimises each pass's working model in turn. That takes the fewest passes, but nothing proves
  // that it settles, so it gives up unless the steps shrink. Returns whether it converged.
  bool iterate(double tolerance, int most_passes, const Inequalities* limits = nullptr);
  // Newton's method on the criterion itself, with the mode found afresh at each trial.
  bool descend(double tolerance, int most_steps);
  // Goes back to the start, with small variances: there the criterion is sure to exist.
  void begin_again();
  // Finds the mode at these parameters alone, from the present one.
  bool settle(const Setting& wanted, double tolerance);

  // The criterion's Hessian in the prior's parameters, then the log of the dispersion and the
  // shape where those are estimated, and last the whitened fixed coefficients. Moves the mode a
  // little.
  Matrix hessian();
  // The setting of the present mode, with the dispersion and the fixed coefficients given.
  Setting pinned() const;

  Reader& reader;
  const Criterion criterion;
  Setting setting;  // its parameters are empty until the first pass
  // The mode's system refers to the reading, which so must stay where it is.
  std::unique_ptr<Reading> reading;
  Mode mode;
  int iterations = 0;

 private:
  class Outer;
  bool read_towards(Vector target, Curvature curvature, const Information& inverse);
  Vector fixed_part(const Vector& coefficients) const;
  double step_shape();
  bool minimize_working_model(double tolerance, double revival);

  Prior& prior_;
  const Roles& roles_;
  Vector start_, next_;
  double first_dispersion_;
  std::optional<Shape> first_shape_;
  Minimizer minimizer_;
};

}  // namespace fleetglm
