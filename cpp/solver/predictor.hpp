// A fitted model in the caller's order of coefficients, so that it can score any design with the
// same columns.
#pragma once

#include "statistics/request.hpp"

namespace fleetglm {

// eta = offset + (x - centre) . coefficients, unless a direction applies; see State.
struct Predictor {
  Vector coefficients;
  Vector centre;
  Matrix directions;  // a column for each
  Matrix edges{};     // they tell which limits are open; see edges.hpp

  static Predictor from_state(const Layout& layout, const State& state);
  // Throws std::invalid_argument unless it suits the layout.
  State to_state(const Layout& layout, const Likelihood& likelihood) const;
  // The model of one of `count` linear predictors, without edges.
  Predictor part(Index which, Index count) const;

  template <class Archive>
  void fields(Archive& archive) {
    archive(coefficients, centre, directions, edges);
  }
};

}  // namespace fleetglm
