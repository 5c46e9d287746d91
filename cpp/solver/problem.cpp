#include "solver/problem.hpp"

#include <utility>

#include "effects/memory.hpp"
#include "solver/factorization.hpp"

namespace fleetglm {

Standardization safe_standardization(Evaluator& rows, const Likelihood& likelihood) {
  constexpr double kSuspectScale = 1e30;
  const Layout& layout = rows.layout();
  Standardization found = rows.standardization();
  const Mask suspect = found.scale.array() > kSuspectScale;
  if (!suspect.any()) return found;
  found.scale = suspect.select(1, found.scale);
  const State state{likelihood.for_inspection(), found, Vector::Zero(layout.slots()), {}};
  const Vector reach = layout.spread_over_slots(
      rows.ask(state, queries::Derivatives{{}, Curvature::none, true}).inspection.reach);
  for (Index j = 0; j < suspect.size(); ++j) {
    if (suspect[j] && std::isnormal(reach[j]))
      found.scale[j] = std::ldexp(1.0, -std::ilogb(reach[j]));
  }
  return found;
}

Problem::Problem(Evaluator& evaluator, State initial, Mask free_slots, bool sampled)
    : rows(evaluator), state(std::move(initial)), free(std::move(free_slots)), sampled_(sampled) {
  if (layout().absorbed) effects = std::make_shared<EffectMemory>();
}

void Problem::remember(statistics::Derivatives& first) {
  inspected_ = true;
  inspection_ = std::move(first.inspection);
  reach_ = layout().spread_over_slots(inspection_->reach);
}

void Problem::borrow_inspection(const Problem& sample) {
  // A penalty and a sample's ridge take their strength from it.
  if (inspected_ || sampled_ || penalty.any() || sample.has_rare_column_) return;
  borrowed_ = true;
  inspection_ = sample.inspection_;
  reach_ = sample.reach_;
}

// Worth a fraction of a row, but several rows for a column that only a few sampled rows touch.
void Problem::choose_ridge(const Point& first) {
  constexpr double kUsualRows = 0.05, kRowsIfRare = 8, kRare = 30;
  const Vector diagonal = first.diagonal.size() > 0 ? first.diagonal : first.information.diagonal();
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
  if (matrix_free() && want.matrix()) want.detail = Detail::diagonal;
  Point point =
      firth() ? evaluate_with_jeffreys(coefficients, want) : evaluate_rows(coefficients, want);
  if (!penalty.shrinks() || loss.target || !point.valid()) return point;
  add_penalty(point, penalty_strength());
  // A proximal step adds the ridge by itself, so that a path can keep one information matrix.
  add_penalty_curvature(point, !proximal());
  return point;
}

Point Problem::evaluate_for_report(const Vector& coefficients, Detail detail) {
  Point point = evaluate_rows(coefficients, {Curvature::expected, detail});
  add_penalty_curvature(point, true);
  return point;
}

void Problem::add_penalty(Point& point, double strength) const {
  const Vector gradient = penalty.smooth_gradient(point.coefficients);
  point.objective +=
      strength * (gradient.dot(point.coefficients) / 2 + penalty.corner_value(point.coefficients));
  point.score -= strength * free.select(gradient, 0);
}

void Problem::add_penalty_curvature(Point& point, bool with_ridge) const {
  const double strength = penalty_strength();
  if (penalty.l2.size() > 0 && with_ridge) {
    if (point.diagonal.size() > 0) point.diagonal += strength * penalty.l2;
    point.information.add_to_diagonal(penalty.l2, strength);
  }
  if (penalty.quadratic.size() == 0) return;
  if (point.diagonal.size() > 0) point.diagonal += strength * penalty.quadratic.diagonal();
  if (point.information.empty()) return;
  point.information = point.information.written_out();
  point.information.corner() += strength * penalty.quadratic;
}

void Problem::reprice(Point& point, double old_alpha) const {
  add_penalty(point, (penalty.alpha - old_alpha) * inspection().weight);
}

// One pass finds the information, and a second its determinant's derivatives.
Point Problem::evaluate_with_jeffreys(const Vector& coefficients, Want want) {
  Point bare = evaluate_rows(coefficients, {Curvature::expected});
  if (!bare.valid()) return bare;
  auto information = factorize_if_sound(*this, bare.information, free);
  if (!information) information = factorize_from_rows(*this, {}, bare.information, free);
  if (!information->complete()) return {};
  Covariance covariance = information->covariance(rows);
  Point point = evaluate_rows(
      coefficients, {Curvature::expected, want.matrix() ? Detail::exact : Detail::diagonal},
      {penalty.firth, std::move(covariance.root), std::move(covariance.diagonal)});
  point.diagonal.resize(0);
  point.objective -= penalty.firth * information->log_determinant() / 2;
  return point;
}

Point Problem::evaluate_rows(const Vector& coefficients, Want want, Jeffreys jeffreys) {
  state.coefficients = coefficients;
  if (sampled_ && ridge_.size() == 0 && want.curvature == Curvature::none) {
    want = {Curvature::expected, Detail::diagonal};  // for choose_ridge
  }
  const bool inspect = !inspected_ && !std::exchange(borrowed_, false);
  statistics::Derivatives found = ask(
      state, queries::Derivatives{loss, want.curvature, inspect, want.detail, std::move(jeffreys)});
  if (inspect) remember(found);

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
    point.information.add_to_diagonal(ridge_);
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
