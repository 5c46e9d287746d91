#include "composite/fit.hpp"

#include "composite/ascent.hpp"
#include "marginal/report.hpp"
#include "solver/dense_algebra.hpp"
#include "solver/estimation.hpp"
#include "solver/maximizer.hpp"

namespace fleetglm {

namespace {

constexpr double kRidge = 1e-10, kRidgeShare = 1e-15;  // the second, of the column's sum of squares
constexpr double kSampledRows = 0.1;                   // that a sample's ridge is worth
constexpr double kRidgeRows[] = {1, 3e-2, 1e-3, 3e-5, 1e-6, 1e-7};  // in turn, with penalties
constexpr double kLongestMove = 6;  // of a predictor that has no unit
constexpr double kAliased = 1e-11;  // of a column's sum of squares
// At a limit, an error is this many times that among rows of weight 1, and moves a row this far.
constexpr double kLimitRatio = 300, kLimitError = 100, kLimitMove = 4;

class CompositeEstimation {
 public:
  CompositeEstimation(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options,
                      const Structure& structure, const CompositeOptions& own,
                      const std::vector<Index>& owners)
      : rows_(rows),
        layout_(rows.layout()),
        options_(options),
        structure_(structure),
        owners_(owners),
        origins_(own.origins) {
    const Index size = layout_.coefficients;
    if (own.starts.rows() != size || own.starts.cols() == 0 || origins_.rows() != size ||
        std::ssize(owners) != size || std::ranges::max(owners) >= origins_.cols() ||
        std::ranges::min(owners) < 0)
      throw std::invalid_argument("the starts and origins do not suit the design");
    fixed_.state = {likelihood, safe_standardization(rows, {}), {}, {}};
    const Mask held = options.held.value_or(Mask::Constant(size, false));
    fixed_.free = layout_.present() && layout_.checked_slots(held.cast<double>()).array() == 0;
    choose_centres(held);
    for (const auto start : own.starts.colwise()) starts_.push_back(standardized(start));
    fixed_.state.coefficients = starts_[0];
    fixed_.limits = limits_by_slot(structure.limits, layout_, fixed_.state);
    const Mask penalized = penalized_positions(structure, size);
    std::vector<Index> by_position(size);
    for (Index slot = 0; slot < layout_.slots(); ++slot) {
      if (layout_.positions[slot] >= 0) by_position[layout_.positions[slot]] = slot;
    }
    // An intercept is never the one to be aliased.
    for (const bool is_origin : {true, false}) {
      for (Index j = 0; j < size; ++j) {
        if (!held[j] && !penalized[j] && origins_.row(j).any() == is_origin)
          slots_.push_back(by_position[j]);
      }
    }
  }

  MarginalSolution run() {
    inspect();
    weigh_unit();
    fixed_.found.rank = std::ssize(slots_);
    fixed_.found.params = Vector::Zero(layout_.coefficients);
    MarginalSolution out;
    if (structure_.blocks.empty() && structure_.limits.slots.empty()) {
      out.solution = plain_solution(climb());
    } else {
      out = best_marginal();
    }
    finish(out.solution);
    return out;
  }

 private:
  Standardization& scales() { return fixed_.state.standardization; }
  Index owner(Index slot) const { return owners_[layout_.positions[slot]]; }

  // A column can be centred if its predictor has a free intercept, and it is not that.
  void choose_centres(const Mask& held) {
    for (Index slot = 0; slot < layout_.dense; ++slot) {
      const auto origin = origins_.col(owner(slot)).array() != 0;
      if (origins_.row(layout_.positions[slot]).any() || !origin.any() || (origin && held).any())
        scales().centre[slot] = 0;
    }
  }

  // From coefficients of the centred columns, or columns of them, to those of the caller's; or
  // back.
  Matrix moved(Matrix values, double sign) {
    Matrix shifts = Matrix::Zero(origins_.cols(), values.cols());
    for (Index slot = 0; slot < layout_.dense; ++slot)
      shifts.row(owner(slot)) += sign * scales().centre[slot] * values.row(layout_.positions[slot]);
    return values - origins_.lazyProduct(shifts);
  }

  Vector standardized(const Vector& params) {
    Vector out = layout_.to_slots(moved(params, -1));
    out.head(layout_.dense).array() /= scales().scale.array();
    return out;
  }

  // Finds the aliased columns, and the scales on which steps and errors are judged.
  void inspect() {
    const statistics::Derivatives even =
        rows_.ask(fixed_.state, queries::Derivatives{{}, Curvature::prior, true});
    ++fixed_.found.passes.other;
    inspection_ = even.inspection;
    reach_ = layout_.spread_over_slots(inspection_.reach);
    squares_ = even.information.diagonal();
    const Problem problem = problem_on(rows_);
    const SharedFactorization found = factorize_if_sound(problem, even.information, problem.free);
    if (!found || !found->complete()) return find_aliased(even.information);
    const Covariance covariance = found->covariance(rows_);
    even_errors_ = (covariance.root.rowwise().squaredNorm() + covariance.diagonal).cwiseSqrt();
  }

  // From left to right, and so with every level written out.
  void find_aliased(const Information& even) {
    const Index size = std::ssize(slots_);
    check_dense_size(size);
    const Matrix products = Matrix::NullaryExpr(
        size, size, [&](Index i, Index j) { return even(slots_[i], slots_[j]); });
    Matrix factor = Matrix::Zero(products.rows(), products.rows());
    std::vector<Index> kept, places;
    for (Index j = 0; j < products.rows(); ++j) {
      const Index count = std::ssize(kept);
      Vector column = products(places, j);
      solve_transposed_triangle(factor, column);
      const double pivot = products(j, j) - column.squaredNorm();
      if (pivot > kAliased * products(j, j)) {
        factor.col(count).head(count) = column;
        factor(count, count) = std::sqrt(pivot);
        kept.push_back(slots_[j]), places.push_back(j);
        continue;
      }
      solve_triangle(factor, column);
      Vector null = Vector::Unit(layout_.slots(), slots_[j]);
      null(kept) = -(column.array().abs() > 1e-9).select(column, 0);
      null.head(layout_.dense).array() *= scales().scale.array();
      null_vectors_.emplace(layout_.positions[slots_[j]], moved(layout_.to_positions(null), 1));
      fixed_.free[slots_[j]] = false;
      for (Vector& start : starts_) start[slots_[j]] = 0;
    }
    slots_ = kept;
    even_errors_.setZero(layout_.slots());
    even_errors_(slots_) =
        invert_triangle(factor.topLeftCorner(std::ssize(kept), std::ssize(kept)), rows_)
            .rowwise()
            .norm();
  }

  bool has_unit(Index slot) const {
    return owner(slot) == 0 && !fixed_.state.likelihood.unitless();
  }

  Problem problem_on(Evaluator& rows) const {
    Mask free = Mask::Zero(layout_.slots());
    free(slots_).setConstant(true);
    Problem out(rows, fixed_.state, std::move(free));
    out.state.coefficients = starts_[0];
    out.plain = options_.plain;
    return out;
  }

  Ascent ascent_on(Evaluator& rows, double sampled_rows) {
    const Vector zeros = Vector::Zero(layout_.slots());
    Ascent out{problem_on(rows), zeros, zeros, squares_};
    for (const Index slot : slots_) {
      const double weight = has_unit(slot) ? unit_weight_ : 1;
      out.damping[slot] *= weight;
      out.ridge[slot] = weight * (kRidge * square(reach_[slot]) * !has_unit(slot) +
                                  kRidgeShare * squares_[slot] + kSampledRows * sampled_rows);
      if (!has_unit(slot)) out.leash[slot] = reach_[slot] / kLongestMove;
    }
    return out;
  }

  // The information of a typical row, where the mean's predictor has the response's units.
  void weigh_unit() {
    const auto first = std::ranges::find_if(slots_, [&](Index slot) { return has_unit(slot); });
    if (first == slots_.end()) return;
    State at = fixed_.state;
    at.coefficients = starts_[0];
    const double weight = std::abs(rows_.ask(at, queries::Derivatives{{}, Curvature::observed})
                                       .information.diagonal(*first)) /
                          squares_[*first];
    ++fixed_.found.passes.other;
    if (std::isnormal(weight)) unit_weight_ = weight;
  }

  // Where the starts lead on the sample, or on all the rows, under a ridge that keeps them from
  // any limit. Those that meet go on as one.
  std::vector<Vector> peaks_on(Evaluator& rows) {
    const double stands_for =
        rows_.fetches_rows() ? 1 : static_cast<double>(rows_.size()) / rows.size();
    Ascent rough = ascent_on(rows, stands_for);
    std::vector<Vector> peaks;
    for (const Vector& start : starts_) {
      const Ascent::Point at = rough.climb(start, 1e-3 * stands_for, options_.max_iterations);
      const auto is_near = [&](const Vector& other) {
        return at.squared_length(rough.problem.free.select(other - at.coefficients, 0)) <
               stands_for;
      };
      if (std::isfinite(at.objective) && std::ranges::none_of(peaks, is_near))
        peaks.push_back(at.coefficients);
    }
    return peaks;
  }

  Evaluator* sample() { return options_.plain || options_.start ? nullptr : rows_.sample({}); }

  // The limits of the fixed part alone need not be those of the whole model, so it is no start.
  MarginalSolution best_marginal() {
    fixed_.anchor = starts_[0];
    for (const double rows : kRidgeRows) fixed_.ridges.push_back(ascent_on(rows_, rows).ridge);
    // A mean with a unit has no limit to go to, and would only be biased.
    for (const Index slot : slots_) fixed_.ridges.back()[slot] *= !has_unit(slot);
    std::optional<MarginalSolution> best;
    for (const Vector& peak : peaks_on(sample() ? *sample() : rows_)) {
      fixed_.state.coefficients = peak;
      MarginalSolution found = fit_marginal_from(rows_, fixed_, options_, structure_);
      if (!best || found.log_likelihood > best->log_likelihood + 1e-6) best = std::move(found);
    }
    if (!best) throw NoValidStartError("no start gives every row a density");
    return std::move(*best);
  }

  Ascent::Point climb() {
    const std::vector<Vector> starts = sample() ? peaks_on(*sample()) : starts_;
    Ascent ascent = ascent_on(rows_, 0);
    const double tolerance = options_.tolerance / 100;
    Ascent::Point best;
    const auto try_from = [&](const std::vector<Vector>& each) {
      for (const Vector& start : each) {
        Ascent::Point at = ascent.climb(start, tolerance, options_.max_iterations);
        const double margin = at.converged == best.converged ? 1e-7 : at.converged ? -1e-4 : 1e-4;
        if (at.loss < best.loss - margin && std::isfinite(at.objective)) best = std::move(at);
      }
    };
    try_from(starts);
    if (!std::isfinite(best.objective)) try_from(starts_);
    if (!std::isfinite(best.objective))
      throw NoValidStartError("no start gives every row a density");
    fixed_.found.passes.information += ascent.passes;
    fixed_.state.coefficients = best.coefficients;
    return best;
  }

  Solution plain_solution(const Ascent::Point& best) {
    Solution out = fixed_.found;
    out.predictor = Predictor::from_state(layout_, fixed_.state);
    const Problem problem = problem_on(rows_);
    const SharedFactorization sound =
        factorize_if_positive(problem, best.information, problem.free);
    const Vector zeros = Vector::Zero(layout_.slots());
    report_covariance(
        layout_, scales(),
        sound ? sound->covariance(rows_) : Covariance{problem.free.select(kNaN, zeros), zeros},
        out);
    out.freedom = static_cast<double>(out.rank);
    out.deviance = 2 * best.loss;
    out.converged = best.converged && sound;
    out.iterations = best.iterations;
    out.needs_iterations = !out.converged && best.iterations == options_.max_iterations;
    return out;
  }

  void finish(Solution& out) {
    const Vector centred = out.predictor.coefficients, start = layout_.to_positions(starts_[0]);
    for (const Index slot : slots_) {
      const Index j = layout_.positions[slot];
      const double scale = slot < layout_.dense ? scales().scale[slot] : 1,
                   error = std::sqrt(out.root.row(j).squaredNorm() + out.diagonal[j]) / scale;
      if (has_unit(slot) ||
          !(error > kLimitRatio * even_errors_[slot] && error * reach_[slot] > kLimitError))
        continue;
      const double move = (centred[j] / scale - start[j]) * reach_[slot];
      out.separated[j] = std::abs(move) < kLimitMove ? 0 : move > 0 ? 1 : -1;
    }
    out.params = out.predictor.coefficients = moved(centred, 1);
    out.predictor.centre.setZero();
    out.root = moved(std::move(out.root), 1);
    out.unit_errors = out.root.rowwise().squaredNorm() + out.diagonal;
    if (out.level_root.size() > 0) out.unit_errors += out.level_root.rowwise().squaredNorm();
    out.unit_errors = out.unit_errors.cwiseSqrt();
    for (const auto& [j, sign] : out.separated) out.params[j] = sign == 0 ? kNaN : sign * kInfinity;
    out.null_space.resize(layout_.coefficients, std::ssize(null_vectors_));
    for (const auto& [j, null] : null_vectors_) {
      out.null_space.col(std::ssize(out.aliased)) = null;
      out.aliased.push_back(j);
      out.null_exact.push_back(true);
      out.params[j] = kNaN;
    }
    out.unit_errors = out.params.array().isFinite().select(out.unit_errors, kNaN);
    for (const Index j : out.at_bound) out.unit_errors[j] = kNaN;
    out.pearson = kNaN;
    out.observations = inspection_.observations;
    out.weight_sum = inspection_.weight;
  }

  Evaluator& rows_;
  const Layout& layout_;
  const FitOptions& options_;
  const Structure& structure_;
  const std::vector<Index>& owners_;
  const Matrix& origins_;
  FixedPart fixed_;
  std::vector<Vector> starts_;
  std::vector<Index> slots_;  // free, and with no penalty
  std::map<Index, Vector> null_vectors_;
  statistics::Inspection inspection_;
  Vector reach_, squares_, even_errors_;
  double unit_weight_ = 1;
};

}  // namespace

MarginalSolution fit_composite(Evaluator& rows, const Likelihood& likelihood,
                               const FitOptions& options, const Structure& structure,
                               const CompositeOptions& own, const std::vector<Index>& owners) {
  if (!likelihood.is<families::Composite>() || options.penalty.any() || rows.layout().absorbed ||
      structure.restricted)
    throw std::invalid_argument(
        "this needs a composite family, with no penalty, absorbed effect or REML");
  return CompositeEstimation(rows, likelihood, options, structure, own, owners).run();
}

}  // namespace fleetglm
