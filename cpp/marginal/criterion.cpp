#include "marginal/criterion.hpp"

#include <numbers>

#include "model/projection.hpp"

namespace fleetglm {

namespace {

// Moves whitened coefficients to the nearest that meet the limits, and returns the face they lie
// on. `origin` is what they are measured from.
Matrix project(const System& system, const Inequalities& limits, const Vector& origin, Index slots,
               Vector& whitened) {
  Matrix images(whitened.size(), std::ssize(limits.slots));
  for (Index k = 0; k < images.cols(); ++k)
    images.col(k) = system.whiten(Vector::Unit(slots, limits.slots[k]));
  std::vector<Index> moved;
  for (Index i = 0; i < images.rows(); ++i) {
    if (!images.row(i).isZero(0)) moved.push_back(i);
  }
  const Matrix compact = images(moved, Eigen::placeholders::all);
  std::vector<Vector> normals;
  for (Index k = 0; k < limits.normals.rows(); ++k) {
    const Vector normal = compact.lazyProduct(Vector(limits.normals.row(k).transpose()));
    if (normal.norm() > 0) normals.push_back(normal.normalized());
  }
  const Vector target = (origin + whitened)(moved), found = project_on_cone(target, normals);
  const Vector shift = found - target;
  if (shift.norm() <= kConeRounding * target.norm()) return {};
  whitened(moved) += shift;
  std::erase_if(normals,
                [&](const Vector& normal) { return normal.dot(found) > 1e-11 * target.norm(); });
  Matrix face = Matrix::Zero(whitened.size(), std::ssize(normals));
  for (Index k = 0; k < face.cols(); ++k) face.col(k)(moved) = normals[k];
  return face;
}

// The root of -f / phi + slope + curvature (phi / phi0 - 1) - flat / 2.
double best_dispersion(double f, const SaturatedCurve& curve, double flat_slots) {
  const double rising = std::max(curve.curvature, 0.0),
               level = curve.slope - rising - flat_slots / 2;
  return 2 * f / (level + std::sqrt(square(level) + 4 * f * rising / curve.dispersion));
}

}  // namespace

Matrix along_face(const Matrix& face, Matrix vectors) {
  Matrix left = face;
  for (Index k = 0; k < left.cols(); ++k) left.col(k).stableNormalize();
  Index longest = 0;
  while (left.cols() > 0 && left.colwise().norm().maxCoeff(&longest) > 1e-7) {
    const Vector axis = left.col(longest).normalized();
    for (Matrix* columns : {&left, &vectors}) {
      for (auto column : columns->colwise()) column -= column.dot(axis) * axis;
    }
  }
  return vectors;
}

Mode Criterion::mode(const WorkingModel& model, const Setting& setting) const {
  return mode(
      model, setting,
      std::make_shared<System>(model.information, roles_,
                               prior_.root(setting.parameters, setting.exact), rows_, plain_));
}

Mode Criterion::mode(const WorkingModel& model, const Setting& setting,
                     std::shared_ptr<const System> system) const {
  Mode out;
  if (!system->sound()) return out;
  const Index fixed = roles_.fixed;
  const SaturatedCurve& curve = model.saturated;
  // Slots with no penalty take a step, so that each pass mends the last one's rounding.
  Vector base = roles_.penalized.select(0, model.centre);
  for (Index k = 0; setting.fixed && k < fixed; ++k)
    base[roles_.order.end()[k - fixed]] = (*setting.fixed)[k];
  out.whitened_score = system->whiten(model.score + model.information.times(model.centre - base));
  out.whitened_tilt = system->whiten(model.tilt);
  const double tilt_weight = setting.dispersion.value_or(curve.dispersion);
  Vector whitened = out.whitened_score;
  whitened.tail(fixed) -= tilt_weight * out.whitened_tilt.tail(fixed);
  if (setting.fixed) whitened.tail(fixed).setZero();
  if (setting.limits) {
    const Vector movable = (system->root().scale.array() != 0).select(base, 0);
    const Vector origin = system->whiten(model.information.times(movable));
    out.face = project(*system, *setting.limits, origin, base.size(), whitened);
  }
  const Vector unit = system->unwhiten(whitened);
  out.coefficients = base + system->root().times(unit);
  out.unit = roles_.penalized.select(unit, 0);

  const Vector move = out.coefficients - model.centre;
  const double bend = move.dot(model.information.times(move));
  const double size = model.information.whole.diagonal().dot(out.coefficients.cwiseAbs2());
  out.half_deviance = model.sums.deviance / 2 - model.score.dot(move) + bend / 2;
  // Rounding, in the difference and in the predictors, bounds how well a perfect fit can be known.
  const double least = 1e-15 * (model.sums.deviance + std::abs(bend)) + 1e-24 * size + 1e-300;
  const double f = std::max(out.penalized_half_deviance() + tilt_weight * model.tilt.dot(move),
                            setting.dispersion ? -kInfinity : least);
  out.dispersion =
      setting.dispersion ? *setting.dispersion : best_dispersion(f, curve, flat_slots_);
  const double t = std::log(out.dispersion / curve.dispersion);
  out.value = f / out.dispersion + system->log_determinant() / 2 + curve.value + curve.slope * t +
              std::max(curve.curvature, 0.0) * (std::expm1(t) - t) -
              flat_slots_ / 2 * std::log(2 * std::numbers::pi * out.dispersion);
  out.whitened_tilt *= tilt_weight / out.dispersion;
  out.distance = std::abs(bend) < 1e-27 * size ? 0 : std::sqrt(std::abs(bend) / out.dispersion);
  if (std::isfinite(out.value)) out.system = std::move(system);
  return out;
}

Vector Criterion::integrated_tilt(const Mode& mode) const {
  Vector tilt = mode.whitened_tilt;
  tilt.tail(roles_.fixed).setZero();
  return along_face(mode.face, tilt);
}

Vector Criterion::parameter_gradient(const Setting& setting, const Mode& mode) const {
  const Vector& u = mode.unit;
  const Vector v = mode.system->unwhiten(integrated_tilt(mode)) - u / (2 * mode.dispersion);
  PriorSlopes slopes = mode.system->determinant_slopes();
  slopes.diagonal += 2 * u.cwiseProduct(v).head(slopes.diagonal.size());
  for (Index r = 0; r < std::ssize(slopes.runs); ++r) {
    const PriorRoot::Run& run = mode.system->root().runs[r];
    const Matrix half =
        Matrix::NullaryExpr(run.root.rows(), run.root.rows(), [&](Index a, Index b) {
          return u.segment(run.firsts[a], run.levels).dot(v.segment(run.firsts[b], run.levels));
        });
    slopes.runs[r] += half + half.transpose();
  }
  return prior_.gradient(setting.parameters, slopes);
}

double Criterion::log_dispersion_gradient(const WorkingModel& model, const Mode& mode) const {
  const SaturatedCurve& curve = model.saturated;
  return curve.slope + std::max(curve.curvature, 0.0) * (mode.dispersion / curve.dispersion - 1) -
         flat_slots_ / 2 - mode.penalized_half_deviance() / mode.dispersion;
}

Vector Criterion::fixed_gradient(const Mode& mode) const {
  const Vector whitened =
      (mode.whitened_tilt - mode.whitened_score / mode.dispersion).tail(roles_.fixed);
  return mode.system->fixed_factor().transpose().lazyProduct(whitened);
}

double Criterion::determinant_response(const Mode& mode, const Vector& score_change) const {
  return integrated_tilt(mode).dot(mode.system->whiten(score_change));
}

}  // namespace fleetglm
