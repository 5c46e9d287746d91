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

Point Problem::evaluate(const Vector& coefficients, Curvature curvature) {
  state.coefficients = coefficients;
  statistics::Derivatives found = ask(state, queries::Derivatives{loss, curvature, !inspection_});
  if (!inspection_) remember(found);

  Point point{coefficients,
              found.sums.deviance / 2 + found.sums.barrier,
              std::move(found.score),
              std::move(found.information),
              curvature,
              found.sums};
  point.score = free.select(point.score, 0);
  if (!std::isfinite(point.objective) || !point.score.allFinite()) {
    point.objective = kInfinity;
  } else if (steadied() && !loss.target) {
    if (ridge_.size() == 0) {
      ridge_ = (reach_.array() > 0).select(reach_.array().square(), 1.0) * free.cast<double>() *
               (steadying_rows_ * point.sums.expected_weight / rows.size());
      if (layout().intercept) ridge_[0] = 0;
    }
    point.objective += ridge_.dot(coefficients.cwiseAbs2()) / 2;
    point.score -= ridge_.cwiseProduct(coefficients);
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
