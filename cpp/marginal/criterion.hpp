// Laplace's approximation to minus the log of the marginal likelihood, near one pass's point.
//
// The deviance is taken as quadratic, and the log determinant as linear in the coefficients. Both
// the value and the gradient are exact where the mode is that point, and everywhere in a linear
// model.
#pragma once

#include <memory>
#include <optional>

#include "marginal/system.hpp"

namespace fleetglm {

// Minus the saturated log-likelihood, about one value of t = log(dispersion).
struct SaturatedCurve {
  double dispersion = 1;
  double value = 0;
  double slope = 0;
  double curvature = 0;
};

struct WorkingModel {
  Vector centre;
  statistics::RowSums sums;
  Vector score;
  SparseInformation information;
  Vector tilt;  // the gradient of half the log determinant in the coefficients
  SaturatedCurve saturated;
};

// normals * b[slots] >= 0
struct Inequalities {
  std::vector<Index> slots;
  Matrix normals;
};

// Where the criterion is wanted. What is not given is minimised over.
struct Setting {
  Vector parameters;  // of the prior
  std::optional<double> dispersion{};
  std::optional<Vector> fixed{};  // the coefficients that are not integrated out
  const Inequalities* limits = nullptr;
  bool exact = false;  // see Prior::root
};

struct Mode {
  std::shared_ptr<const System> system;  // null if there is no mode
  Vector coefficients;
  Vector unit;  // u, for the penalised slots
  double half_deviance = 0;
  double dispersion = 1;
  double value = kInfinity;
  double distance = 0;  // from the centre, in standard errors

  Vector whitened_score;  // before any fixed coefficient was given
  Vector whitened_tilt;
  Matrix face;  // the whitened normals of the inequalities that hold as equations

  double penalized_half_deviance() const { return half_deviance + unit.squaredNorm() / 2; }
};

class Criterion {
 public:
  Criterion(const Prior& prior, const Roles& roles, const Evaluator& rows, double flat_slots,
            bool plain)
      : prior_(prior), roles_(roles), rows_(rows), flat_slots_(flat_slots), plain_(plain) {}

  Mode mode(const WorkingModel& model, const Setting& setting) const;
  // The same for another score or tilt, with the factorisation that it has.
  Mode mode(const WorkingModel& model, const Setting& setting,
            std::shared_ptr<const System> system) const;

  Vector parameter_gradient(const Setting& setting, const Mode& mode) const;
  double log_dispersion_gradient(const WorkingModel& model, const Mode& mode) const;
  Vector fixed_gradient(const Mode& mode) const;
  // How the log determinant would change, through the mode, if the score changed so.
  double determinant_response(const Mode& mode, const Vector& score_change) const;

 private:
  Vector integrated_tilt(const Mode& mode) const;

  const Prior& prior_;
  const Roles& roles_;
  const Evaluator& rows_;
  double flat_slots_;  // integrated out, with no penalty
  bool plain_;
};

// The projection of `vectors` on what is orthogonal to each column of the `face`.
Matrix along_face(const Matrix& face, Matrix vectors);

}  // namespace fleetglm
