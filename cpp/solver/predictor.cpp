#include "solver/predictor.hpp"

namespace fleetglm {

Predictor Predictor::from_state(const Layout& layout, const State& state) {
  const Standardization unscale{Vector::Zero(layout.dense), state.standardization.scale};
  Vector centre = Vector::Zero(layout.slots());
  centre.head(layout.dense) = state.standardization.centre;
  return {layout.to_positions(unscale.restore(state.coefficients)), layout.to_positions(centre),
          state.directions.cols() > 0 ? layout.to_positions(unscale.restore(state.directions))
                                      : Matrix(layout.coefficients, 0)};
}

State Predictor::to_state(const Layout& layout, const Likelihood& likelihood) const {
  const Index size = layout.coefficients;
  if (coefficients.size() != size || centre.size() != size || directions.rows() != size) {
    throw std::invalid_argument("there must be one coefficient for each column of the design");
  }
  return {likelihood,
          {layout.to_slots(centre).head(layout.dense), Vector::Ones(layout.dense)},
          layout.to_slots(coefficients),
          layout.to_slots(directions)};
}

Predictor Predictor::part(Index which, Index count) const {
  const Index size = coefficients.size() / count, first = which * size;
  if (centre.size() != coefficients.size() || directions.rows() != coefficients.size()) {
    throw std::invalid_argument("there must be one coefficient for each column of the design");
  }
  return {coefficients.segment(first, size), centre.segment(first, size),
          directions.middleRows(first, size)};
}

}  // namespace fleetglm
