#include "solver/penalty.hpp"

#include <stdexcept>
#include <utility>

namespace fleetglm {
namespace {

void require(bool condition, const char* message) {
  if (!condition) throw std::invalid_argument(message);
}

Vector in_slots(const Layout& layout, const Vector& values) {
  require(values.size() == 0 || values.size() == layout.coefficients,
          "a penalty needs one value for each coefficient");
  return values.size() == 0 ? values : layout.to_slots(values);
}

}  // namespace

double norm_of(const Vector& x, double p) {
  const double largest = x.size() == 0 ? 0 : x.cwiseAbs().maxCoeff();
  if (largest == 0 || std::isinf(p)) return largest;
  if (p == 2) return x.norm();
  double sum = 0;
  for (const double value : x) sum += std::pow(std::abs(value) / largest, p);
  return largest * std::pow(sum, 1 / p);
}

void Penalty::rescale(const Vector& factors) {
  if (l1.size() > 0) l1.array() *= factors.array();
  if (l2.size() > 0) l2.array() *= factors.array().square();
  if (norm.size() > 0) norm.array() *= factors.array();
  if (quadratic.size() > 0) quadratic = factors.asDiagonal() * quadratic * factors.asDiagonal();
}

SlotPenalty::SlotPenalty(const Penalty& penalty, const Layout& layout,
                         const Standardization& standardization) {
  require(penalty.p > 1 && penalty.lower.size() == penalty.upper.size(), "a malformed penalty");
  alpha = penalty.alpha;
  p = penalty.p;
  firth = penalty.firth;
  if (alpha > 0) {
    l1 = in_slots(layout, penalty.l1);
    l2 = in_slots(layout, penalty.l2);
    norm = in_slots(layout, penalty.norm);
    groups = in_slots(layout, penalty.groups);
  }
  if (alpha > 0 && penalty.quadratic.size() > 0) {
    require(penalty.quadratic.rows() == layout.coefficients &&
                penalty.quadratic.cols() == layout.coefficients,
            "a quadratic penalty needs a row and a column for each coefficient");
    quadratic = layout.to_slots(Matrix(layout.to_slots(penalty.quadratic).transpose()));
  }
  Vector scales = Vector::Ones(layout.slots());
  scales.head(layout.dense) = standardization.scale;
  rescale(scales);
  if (penalty.bounded()) {
    lower = in_slots(layout, penalty.lower).cwiseQuotient(scales);
    upper = in_slots(layout, penalty.upper).cwiseQuotient(scales);
  }

  shrunk = Mask::Zero(layout.slots());
  for (const Vector* weights : {&l1, &l2, &norm}) {
    if (weights->size() > 0) shrunk = shrunk || weights->array() > 0;
  }
  if (quadratic.size() > 0) shrunk = shrunk || quadratic.diagonal().array() > 0;
  for (Index slot = 0; slot < norm.size(); ++slot) {
    if (!(norm[slot] > 0)) continue;
    const double group = groups.size() > 0 ? groups[slot] : 0;
    require(group >= 0 && group < layout.coefficients, "a penalty's group is out of range");
    members.resize(std::max(members.size(), static_cast<std::size_t>(group) + 1));
    members[static_cast<std::size_t>(group)].push_back(slot);
  }
  // A group of one is a lasso term.
  for (auto& group : members) {
    if (group.size() != 1) continue;
    if (l1.size() == 0) l1.setZero(layout.slots());
    l1[group[0]] += std::exchange(norm[group[0]], 0);
    group.clear();
  }
  std::erase_if(members, [](const auto& group) { return group.empty(); });
  require(members.size() < 2 || p == 2, "several groups need the Euclidean norm");
  for (const auto& group : members) {
    for (const Index slot : group) {
      require(members.size() == 1 || !bounded() ||
                  (lower[slot] == -kInfinity && upper[slot] == kInfinity),
              "bounds cannot apply inside a group of the group lasso");
    }
  }
}

double SlotPenalty::corner_value(const Vector& b) const {
  double value = l1.size() > 0 ? l1.dot(b.cwiseAbs()) : 0;
  for (const auto& group : members) value += norm_of(norm(group).cwiseProduct(b(group)), p);
  return value;
}

double SlotPenalty::corner_rise(const Vector& b, const Vector& change) const {
  double rise = 0;
  for (Index j = 0; j < l1.size(); ++j) {
    const double after = b[j] + change[j];
    rise += l1[j] * (after * b[j] > 0 ? (b[j] > 0 ? change[j] : -change[j])
                                      : std::abs(after) - std::abs(b[j]));
  }
  for (const auto& group : members) {
    const Vector from = norm(group).cwiseProduct(b(group)),
                 by = norm(group).cwiseProduct(change(group));
    const double before = norm_of(from, p), after = norm_of(from + by, p);
    if (std::isinf(p) || std::abs(after - before) >= 1e-4 * before) {
      rise += after - before;
      continue;
    }
    double growth = 0;  // of the norm's p-th power, as a share of it
    for (Index k = 0; k < from.size(); ++k) {
      const double share = std::pow(std::abs(from[k]) / before, p);
      growth += std::abs(by[k]) < std::abs(from[k]) / p
                    ? share * std::expm1(p * std::log1p(by[k] / from[k]))
                    : std::pow(std::abs(from[k] + by[k]) / before, p) - share;
    }
    rise += before * std::expm1(std::log1p(growth) / p);
  }
  return rise;
}

Vector SlotPenalty::smooth_gradient(const Vector& b) const {
  Vector gradient = l2.size() > 0 ? Vector(l2.cwiseProduct(b)) : Vector::Zero(b.size());
  if (quadratic.size() > 0) gradient.noalias() += quadratic * b;
  return gradient;
}

void SlotPenalty::clamp(Vector& b) const {
  if (bounded()) b = b.cwiseMax(lower).cwiseMin(upper);
}

Vector SlotPenalty::thresholds(const Vector& score) const {
  Vector pull = score;
  // A limit at zero holds a coefficient there whatever pushes against it.
  if (bounded()) {
    pull = ((pull.array() < 0 && lower.array() == 0) || (pull.array() > 0 && upper.array() == 0))
               .select(0, pull);
  }
  Vector out = Vector::Zero(score.size());
  if (l1.size() > 0) out = (l1.array() > 0).select(pull.cwiseAbs().cwiseQuotient(l1), 0);
  for (const auto& group : members) {
    out(group).setConstant(norm_of(pull(group).cwiseQuotient(norm(group)), dual_exponent(p)));
  }
  return out;
}

}  // namespace fleetglm
