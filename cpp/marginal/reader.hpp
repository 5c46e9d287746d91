// Makes working models from the rows.
#pragma once

#include "marginal/criterion.hpp"
#include "marginal/shape.hpp"

namespace fleetglm {

// Where the dispersion comes from.
enum class Dispersion {
  given,
  likelihood,
  quasi,  // as if the deviance's residuals were Gaussian
};

// The criterion's derivatives in the shape, at fixed coefficients.
struct ShapeSlopes {
  double slope = 0;
  double curvature = 0;
  double with_dispersion = 0;  // the mixed derivative, in its logarithm
  Vector score;                // the derivative of the score
};

struct Reading {
  WorkingModel model;
  ShapeSlopes shape;
  bool valid() const { return std::isfinite(model.sums.deviance) && model.score.allFinite(); }
};

class Reader {
 public:
  // `state` has the likelihood, the standardisation and the directions. The information is
  // `written_out` if the tail must be treated as the head is.
  Reader(Evaluator& evaluator, State initial, Dispersion from, bool written_out)
      : rows(evaluator), state(std::move(initial)), source(from), written_out_(written_out) {}

  struct Wanted {
    Curvature curvature = Curvature::observed;
    Information inverse{};  // for the tilt, which is otherwise zero
    bool density = true;
  };
  Reading read(const Vector& coefficients, Wanted wanted);
  // Adds the tilt and what the density gives to a reading that was made without them.
  void complete(Reading& reading, Information inverse);

  bool linear() const { return state.likelihood.linear(); }
  bool concave() const {
    return !state.likelihood.is<families::Composite>() && likelihood().concave();
  }
  bool finds_shape() const { return shape && !shape->at_end(); }
  Likelihood likelihood() const { return shape ? shape->in(state.likelihood) : state.likelihood; }

  Evaluator& rows;
  State state;
  Dispersion source;
  Vector ridge, anchor;  // see FixedPart
  bool plain = false;    // see FitOptions
  double dispersion = 1;
  std::optional<Shape> shape;  // if it is estimated
  std::optional<statistics::Inspection> inspection;
  PassCounts passes;

 private:
  queries::Laplace query_for(Information inverse, bool density) const;
  statistics::Laplace ask(const Vector& coefficients, queries::Laplace query);
  void absorb(statistics::Laplace& found, Reading& reading);

  bool written_out_;
  std::optional<SaturatedCurve> constant_;  // where no parameter changes it
};

}  // namespace fleetglm
