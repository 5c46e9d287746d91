#include "solver/problem.hpp"

namespace fleetglm {

Vector diagonal_of(const Matrix& information) {
  return Vector::NullaryExpr(information.cols(), [&](Index slot) {
    return information(std::min(slot, information.rows() - 1), slot);
  });
}

void Problem::remember(statistics::Derivatives& first) {
  inspection_ = std::move(first.inspection);
  const Layout& shape = layout();
  reach_.setZero(shape.slots());
  reach_.head(shape.dense) = inspection_->reach.head(shape.dense);
  for (Index t = 0; t < shape.factor_count(); ++t) {
    const Layout::Factor& factor = shape.factors[t];
    reach_.segment(factor.first, factor.levels).setConstant(inspection_->reach[shape.dense + t]);
  }
}

// Worth a fraction of a row, but several rows for a column that only a few sampled rows touch.
void Problem::choose_ridge(const Point& first) {
  constexpr double kUsualRows = 0.05, kRowsIfRare = 8, kRare = 30;
  const Vector diagonal =
      first.diagonal.size() > 0 ? first.diagonal : diagonal_of(first.information);
  const double weight_of_row = first.sums.expected_weight / rows.size();
  ridge_ = Vector::NullaryExpr(free.size(), [&](Index slot) {
    if (!free[slot] || (slot == 0 && layout().intercept)) return 0.0;
    const double one_row = weight_of_row * (reach_[slot] > 0 ? square(reach_[slot]) : 1);
    const bool rare = diagonal[slot] < kRare * one_row;
    has_rare_column_ = has_rare_column_ || rare;
    return one_row * (rare && likelihood().unitless() ? kRowsIfRare : kUsualRows);
  });
}

Point Problem::evaluate(const Vector& coefficients, Want want) {
  state.coefficients = coefficients;
  if (sampled_ && ridge_.size() == 0 && want.curvature == Curvature::none) {
    want = {Curvature::expected, Detail::diagonal};  // for choose_ridge
  }
  statistics::Derivatives found =
      ask(state, queries::Derivatives{loss, want.curvature, !inspection_, want.detail});
  if (!inspection_) remember(found);

  Point point{coefficients,
              found.sums.deviance / 2 + found.sums.barrier,
              std::move(found.score),
              std::move(found.information),
              std::move(found.diagonal),
              want.curvature,
              found.rough,
              found.sums};
  point.score = free.select(point.score, 0);
  if (!std::isfinite(point.objective) || !point.score.allFinite()) {
    point.objective = kInfinity;
  } else if (sampled_ && !loss.target) {
    if (ridge_.size() == 0) choose_ridge(point);
    point.objective += ridge_.dot(coefficients.cwiseAbs2()) / 2;
    point.score -= ridge_.cwiseProduct(coefficients);
    if (want.detail == Detail::diagonal) point.diagonal += ridge_;
    for (Index slot = 0; slot < point.information.cols(); ++slot) {
      diagonal_entry(point.information, slot) += ridge_[slot];
    }
  }
  return point;
}

const statistics::Survey& Problem::survey() {
  if (!survey_) {
    survey_ =
        ask({state.likelihood, state.standardization, state.coefficients, {}}, queries::Survey{});
  }
  return *survey_;
}

double Problem::largest_move(const Vector& change) const {
  return change.size() == 0 ? 0 : change.cwiseAbs().cwiseProduct(reach_).maxCoeff();
}

double Problem::slack(const Point& at) const {
  const Interval valid = likelihood().predictors();
  return std::min(at.sums.predictors.low - valid.low, valid.high - at.sums.predictors.high);
}

}  // namespace fleetglm
