#include "marginal/search.hpp"

#include "solver/dense_algebra.hpp"

namespace fleetglm {

namespace {

constexpr int kMostHalvings = 30, kMostInnerSteps = 100, kMostWorkingSteps = 300;
constexpr int kMostWaryPasses = 4;
constexpr double kLongestShapeStep = 2.3;
constexpr double kNearMode = 1;  // standard errors, for each coefficient
// In standard errors: a mode that is this near gives the criterion's gradient to rounding.
constexpr double kSettled = 1e-6;

}  // namespace

// Goes part of the way if the last reading's quadratic model proves a poor guide.
bool Search::read_towards(Vector target, Curvature curvature, const Information& inverse) {
  for (int halvings = 0; halvings < kMostHalvings; ++halvings) {
    auto found = std::make_unique<Reading>(reader.read(target, {curvature, inverse}));
    bool trusted = found->valid();
    if (trusted && reading && !reader.finds_shape()) {
      const WorkingModel& last = reading->model;
      const Vector move = target - last.centre;
      const double bend = move.dot(last.information.times(move));
      const double excess =
          (found->model.sums.deviance - last.sums.deviance) / 2 + last.score.dot(move);
      trusted = excess < std::abs(bend) + reader.dispersion + 1e-9 * std::abs(last.sums.deviance);
    }
    if (trusted) {
      mode = {};
      reading = std::move(found);
      return true;
    }
    if (!reading) break;
    target = (target + reading->model.centre) / 2;
  }
  return false;
}

// Takes Newton's step, lets the working model follow it, and returns its size in standard errors.
double Search::step_shape() {
  WorkingModel& model = reading->model;
  const ShapeSlopes& own = reading->shape;
  Setting here = setting;
  here.dispersion = reader.dispersion;
  const Mode at = criterion.mode(model, here);
  if (!at.system) return kInfinity;
  // Further from the mode, the slope is not yet the criterion's.
  if (at.distance > kNearMode * std::sqrt(static_cast<double>(roles_.order.size())))
    return at.distance;
  double slope = own.slope + criterion.determinant_response(at, own.score) -
                 own.score.dot(at.coefficients - model.centre) / reader.dispersion;
  double curvature = own.curvature;
  if (reader.source == Dispersion::likelihood) {
    const double bend =
        at.penalized_half_deviance() / reader.dispersion + model.saturated.curvature;
    slope -= own.with_dispersion * criterion.log_dispersion_gradient(model, at) / bend;
    curvature -= square(own.with_dispersion) / bend;
  }
  // Towards the Poisson, the criterion is quadratic in 1 / theta and not in its logarithm.
  double step = slope > 0 && !reader.shape->is_power
                    ? std::log1p(-slope / std::max(curvature - slope, slope))
                    : -slope / std::abs(curvature);
  const double longest = std::abs(slope) < 1 ? kLongestShapeStep : 1;
  step = std::clamp(step, -longest, longest);
  if (reader.shape->is_power) step = std::clamp(step, -0.5, 0.5);
  const Shape moved = reader.shape->moved(step).settled(slope, curvature);
  if (moved.is_power) step = moved.x - reader.shape->x;
  reader.shape = moved;
  if (moved.at_end()) return 1;
  model.score += step * own.score;
  model.saturated.slope += step * own.with_dispersion;
  return std::sqrt(std::abs(step * slope));
}

bool Search::minimize_working_model(double tolerance, double revival) {
  const auto slope_at = [&](const Vector& parameters) -> Slope {
    setting.parameters = parameters;
    const Mode at = criterion.mode(reading->model, setting);
    if (!at.system) return {};
    return {at.value, criterion.parameter_gradient(setting, at)};
  };
  Vector x = prior_.tidied(setting.parameters, revival);
  const bool converged = minimizer_.run(slope_at, x, x.size(), tolerance, kMostWorkingSteps);
  setting.parameters = x;
  mode = criterion.mode(reading->model, setting);
  return converged;
}

bool Search::iterate(double tolerance, int most_passes, const Inequalities* limits) {
  const double enough = std::sqrt(tolerance);
  setting = {setting.parameters, {}, {}, limits};
  double last = kInfinity;
  const bool concave = reader.concave();
  bool wary = !concave && !mode.system;
  for (int pass = 0, slow = 0; pass < most_passes && slow < 3; ++pass) {
    const bool tilted = mode.system && !reader.linear();
    if (mode.system) next_ = mode.coefficients;
    // Far from the mode, negative weights would draw the variances to where the determinant is 0.
    wary = wary && pass < kMostWaryPasses && last > 1;
    setting.dispersion.reset();
    if (wary || reader.source == Dispersion::given) setting.dispersion = reader.dispersion;
    const Curvature curvature = wary ? Curvature::cautious : Curvature::observed;
    if (!read_towards(next_, curvature, tilted ? mode.system->inverse() : Information()))
      return false;
    ++iterations;
    if (setting.parameters.size() != prior_.parameters())
      setting.parameters = prior_.calibrate(reading->model.information.whole);
    const double shape_step = reader.finds_shape() && pass > 0 ? step_shape() : 0;

    const double loose = reader.linear() ? 0 : std::min(1e-2, 1e-6 * square(last));
    const double accuracy = std::max(1e-4 * tolerance, loose);
    const Vector before = setting.parameters;
    const bool found = minimize_working_model(accuracy, pass < 3 ? 1 : 0.02);
    const double furthest = 3 * (concave || wary ? last : std::min(last, 10.0)) + 3;
    if (!mode.system || (mode.distance > furthest && !reader.linear()) || !(found || concave)) {
      setting.parameters = before;
      mode = {};
      return false;
    }
    const double dispersion_step = std::abs(std::log(mode.dispersion / reader.dispersion));
    reader.dispersion = mode.dispersion;

    // The step is taken, but the information is not found again, so it must be short too.
    const double size = std::max(mode.distance, shape_step),
                 left = size * std::min(1.0, size / last);
    const double rows = reader.inspection->observations;
    const bool near =
        size < enough || (pass > 1 && left < 10 * enough && size < enough * std::sqrt(rows) / 5);
    if (found && near && !wary && dispersion_step < enough && (tilted || reader.linear()) &&
        accuracy <= square(10 * enough))
      return true;
    slow += pass > 1 && !wary && size > (size < 1 ? 0.5 : 0.9) * last;
    last = size;
  }
  return false;
}

Vector Search::fixed_part(const Vector& coefficients) const {
  return Vector::NullaryExpr(
      roles_.fixed, [&](Index k) { return coefficients[roles_.order.end()[k - roles_.fixed]]; });
}

Setting Search::pinned() const {
  return {setting.parameters, mode.dispersion, fixed_part(mode.coefficients)};
}

bool Search::settle(const Setting& wanted, double tolerance) {
  setting = wanted;
  Mode from = criterion.mode(reading->model, wanted);
  if (!from.system) {
    const Reading safe = reader.read(reading->model.centre, {Curvature::cautious, {}, false});
    from = criterion.mode(safe.model, wanted);
  }
  if (!from.system) return false;
  // Each trial lies between the last point, which at first has no effects, and the proposed one.
  Vector valid = from.coefficients - from.system->root().times(from.unit), valid_unit = 0 * valid;
  double to_beat = kInfinity;
  for (int step = 0, halvings = 0; step < kMostInnerSteps && halvings < kMostHalvings; ++step) {
    auto found = std::make_unique<Reading>(reader.read(from.coefficients, {.density = false}));
    const double reached = found->model.sums.deviance / 2 + from.unit.squaredNorm() / 2;
    const double slack = 1e-12 * std::abs(reached) + (wanted.fixed ? 0 : reader.dispersion);
    if (!found->valid() || !(reached <= to_beat + slack)) {
      from.coefficients = (from.coefficients + valid) / 2;
      from.unit = (from.unit + valid_unit) / 2;
      ++halvings;
      continue;
    }
    to_beat = reached, valid = from.coefficients, valid_unit = from.unit;
    if (!wanted.fixed) found->model.tilt = reading->model.tilt;
    from = criterion.mode(found->model, wanted);
    if (from.system && from.distance < tolerance) {
      mode = {};
      reading = std::move(found);
      reader.complete(*reading, reader.linear() ? Information() : from.system->inverse());
      mode = criterion.mode(reading->model, wanted, from.system);
      return mode.system != nullptr;
    }
    if (from.system) continue;
    *found = reader.read(valid, {Curvature::cautious, {}, false});
    from = criterion.mode(found->model, wanted);
    if (!from.system) break;
  }
  return false;
}

// The criterion as a function of all the parameters that are not integrated out.
class Search::Outer {
 public:
  explicit Outer(Search& search)
      : search_(search),
        reader_(search.reader),
        origin_(search.pinned()),
        shape_(reader_.finds_shape() ? reader_.shape : std::nullopt),
        factor_(search.mode.system->fixed_factor() / std::sqrt(search.mode.dispersion)) {}

  Index limited() const {
    return origin_.parameters.size() + finds_dispersion() + shape_.has_value();
  }

  Vector start() const {
    Vector x = Vector::Zero(limited() + factor_.rows());
    x.head(origin_.parameters.size()) = origin_.parameters;
    return x;
  }

  Slope operator()(const Vector& x) const {
    const Index count = origin_.parameters.size();
    Setting at = origin_;
    at.parameters = x.head(count);
    if (finds_dispersion()) *at.dispersion *= std::exp(x[count]);
    reader_.dispersion = *at.dispersion;
    if (shape_) reader_.shape = shape_->moved(x[limited() - 1]);
    if (shape_ && reader_.shape->at_end()) return {};
    Vector move = x.tail(factor_.rows());
    solve_triangle(factor_, move);
    *at.fixed += move;
    if (!search_.settle(at, kSettled)) return {};

    const Criterion& criterion = search_.criterion;
    const Mode& mode = search_.mode;
    const Reading& reading = *search_.reading;
    Slope out{mode.value, Vector(x.size())};
    out.gradient.head(count) = criterion.parameter_gradient(at, mode);
    if (finds_dispersion())
      out.gradient[count] = criterion.log_dispersion_gradient(reading.model, mode);
    if (shape_) {
      out.gradient[limited() - 1] =
          reading.shape.slope + criterion.determinant_response(mode, reading.shape.score) -
          reading.shape.score.dot(mode.coefficients - reading.model.centre) / mode.dispersion;
    }
    Vector fixed = criterion.fixed_gradient(mode);
    solve_transposed_triangle(factor_, fixed);
    out.gradient.tail(fixed.size()) = fixed;
    return out;
  }

 private:
  bool finds_dispersion() const { return reader_.source != Dispersion::given; }

  Search& search_;
  Reader& reader_;
  Setting origin_;
  std::optional<Shape> shape_;
  Matrix factor_;
};

void Search::begin_again() {
  reader.dispersion = first_dispersion_, reader.shape = first_shape_;
  mode = {};
  reading = std::make_unique<Reading>(reader.read(start_, {Curvature::cautious}));
  setting.parameters = prior_.calibrate(reading->model.information.whole) / 5;
}

bool Search::descend(double tolerance, int most_steps) {
  if (!reading) return false;
  setting.parameters = prior_.tidied(setting.parameters, 0.1);
  setting.dispersion = reader.dispersion;
  setting.limits = nullptr;
  // It starts where the rows were last read, which is known to be valid.
  const Vector centre = reading->model.centre;
  mode = {};
  *reading = reader.read(centre, {Curvature::cautious});
  setting.fixed = fixed_part(centre);
  mode = criterion.mode(reading->model, setting);
  if (!mode.system) return false;
  const Outer outer(*this);
  Vector x = outer.start();
  const auto counted = [&](const Vector& at) { return ++iterations, outer(at); };
  const bool converged = Minimizer().run(counted, x, outer.limited(), 1e-3 * tolerance, most_steps);
  const Slope last = outer(x);
  if (!last.valid()) return mode = {}, false;
  if (!reader.finds_shape()) return converged;
  const Shape found = *reader.shape;
  reader.shape = found.settled(last.gradient[outer.limited() - 1], reading->shape.curvature);
  if (found.is_power && std::abs(found.x) > Shape::kPowerLimit - 0.05)
    reader.shape = Shape{true, std::copysign(Shape::kPowerLimit, found.x)};
  return reader.shape->at_end() ? descend(tolerance, most_steps) : converged;
}

Matrix Search::hessian() {
  const Outer outer(*this);
  const Vector x = outer.start();
  const Slope at = outer(x);
  return at.valid() ? hessian_of(outer, x, &at) : Matrix();
}

}  // namespace fleetglm
