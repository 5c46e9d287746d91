#include "marginal/report.hpp"

#include "marginal/spectrum.hpp"
#include "solver/dense_algebra.hpp"
#include "solver/estimation.hpp"
#include "solver/sparing_zeros.hpp"

namespace fleetglm {

namespace {

constexpr double kFlat = 1e-4;  // a curvature of the criterion that leaves a parameter open

// R, where R R' is the inverse in the directions that are not flat.
Matrix inverse_root(const Matrix& hessian) {
  const Spectrum spectrum(hessian);
  const Index kept = (spectrum.values.array() > kFlat).count();
  return spectrum.vectors.rightCols(kept) *
         spectrum.values.tail(kept).cwiseSqrt().cwiseInverse().asDiagonal();
}

Matrix product(const Matrix& a, const Matrix& b, const Reader& reader) {
  Matrix out(a.rows(), b.cols());
  sparing_zeros::transposed_product(a.transpose(), b, out, reader.rows, reader.plain);
  return out;
}

class Report {
 public:
  Report(Search& search, const Prior& prior, const Roles& roles, const FixedPart& fixed)
      : search_(search),
        reader_(search.reader),
        prior_(prior),
        roles_(roles),
        fixed_(fixed),
        layout_(reader_.rows.layout()),
        scales_(fixed.state.standardization) {}

  MarginalSolution run(bool converged) {
    out_.solution = fixed_.found;
    Solution& solution = out_.solution;
    setting_ = search_.setting;
    setting_.parameters = prior_.tidied(setting_.parameters);
    setting_.exact = true;
    if (!search_.mode.system) throw NoModeError();
    mode_ = search_.criterion.mode(search_.reading->model, setting_);
    if (!mode_.system) throw NoModeError();
    solution.converged = converged;
    solution.iterations = search_.iterations;
    report_estimates();
    if (reader_.linear() && prior_.has_levels()) report_covariance_slopes();
    report_errors();
    solution.needs_iterations = !converged;
    solution.passes.information += reader_.passes.information;
    solution.passes.other += reader_.passes.other;
    return std::move(out_);
  }

 private:
  // What the ridge adds to the deviance.
  double pull() const {
    if (reader_.ridge.size() == 0) return 0;
    return reader_.ridge.dot((mode_.coefficients - reader_.anchor).cwiseAbs2());
  }

  void report_estimates() {
    Solution& solution = out_.solution;
    State state = fixed_.state;
    state.coefficients = mode_.coefficients;
    Matrix edges = std::move(solution.predictor.edges);
    solution.predictor = Predictor::from_state(layout_, state);
    solution.predictor.edges = std::move(edges);
    const Vector params = layout_.to_positions(scales_.restore(mode_.coefficients));
    solution.params = solution.params.array().isFinite().select(params, solution.params);
    solution.rank += prior_.penalized().count();
    solution.deviance = 2 * mode_.half_deviance;
    if (reader_.likelihood().canonical()) solution.deviance = std::max(solution.deviance, 0.0);
    solution.pearson = reader_.linear() ? solution.deviance : search_.reading->model.sums.pearson;
    solution.observations = reader_.inspection->observations;
    solution.weight_sum = reader_.inspection->weight;
    solution.fingerprint = reader_.inspection->fingerprint;
    solution.on_boundary = reader_.shape && reader_.shape->at_end();
    solution.theta = solution.theta_error = kNaN;

    out_.log_likelihood = -mode_.value + pull() / 2;
    for (Index j = 0; roles_.fixed == 0 && j < layout_.dense; ++j) {
      if (fixed_.free[j] && !roles_.penalized[j]) out_.log_likelihood += std::log(scales_.scale[j]);
    }
    out_.dispersion = mode_.dispersion;
    out_.strengths = prior_.strengths(setting_.parameters);
    out_.conditional_columns = roles_.head_penalized;
    out_.constrained = mode_.face.size() > 0;
    if (reader_.shape) out_.shape = reader_.shape->value();
    if (!reader_.finds_shape()) return;
    const ShapeSlopes& own = search_.reading->shape;
    const double bend = mode_.penalized_half_deviance() / mode_.dispersion +
                        search_.reading->model.saturated.curvature;
    out_.shape_error =
        reader_.shape->rate() / std::sqrt(own.curvature - square(own.with_dispersion) / bend);
  }

  // For Satterthwaite's degrees of freedom: how the covariance changes along each of the
  // independent errors of the variances.
  void report_covariance_slopes() {
    const Criterion& criterion = search_.criterion;
    const WorkingModel& model = search_.reading->model;
    const Index count = prior_.parameters();
    const bool finds_dispersion = reader_.source != Dispersion::given;
    const auto setting_at = [&](const Vector& x) {
      return Setting{x.head(count), mode_.dispersion * (finds_dispersion ? std::exp(x[count]) : 1)};
    };
    const auto slope_at = [&](const Vector& x) -> Slope {
      const Mode at = criterion.mode(model, setting_at(x));
      if (!at.system) return {};
      Slope slope{at.value, Vector(x.size())};
      slope.gradient.head(count) = criterion.parameter_gradient(setting_at(x), at);
      if (finds_dispersion) slope.gradient[count] = criterion.log_dispersion_gradient(model, at);
      return slope;
    };
    Vector x = Vector::Zero(count + finds_dispersion);
    x.head(count) = setting_.parameters;
    const Index size = first_level_position();
    const auto covariance_at = [&](const Vector& point) -> Matrix {
      const Mode at = criterion.mode(model, setting_at(point));
      if (!at.system) return Matrix::Constant(size, size, kNaN);
      Matrix head = at.system->head_root(), root = Matrix::Zero(size, head.cols());
      at.system->root().apply(head);
      for (Index slot = 0; slot < head.rows(); ++slot) {
        const Index position = layout_.positions[slot];
        if (position >= 0 && position < size)
          root.row(position) = head.row(slot) * (slot < layout_.dense ? scales_.scale[slot] : 1);
      }
      return at.dispersion / mode_.dispersion * product(root, root.transpose(), reader_);
    };
    const Matrix errors = inverse_root(hessian_of(slope_at, x));
    for (const auto error : errors.colwise()) {
      const double step = 1e-4 / error.norm();
      out_.covariance_slopes.push_back(
          (covariance_at(x + step * error) - covariance_at(x - step * error)) / (2 * step));
    }
  }

  Index first_level_position() const {
    Index first = layout_.coefficients;
    for (const PriorRoot::Run& run : mode_.system->root().runs) {
      for (const Index slot : run.firsts) first = std::min(first, layout_.positions[slot]);
    }
    return first;
  }

  void report_errors() {
    // Where the fixed coefficients maximise the criterion, their covariance is from its Hessian.
    const bool by_hessian =
        roles_.fixed > 0 && ((prior_.has_levels() && !reader_.linear()) || mode_.system->damped());
    std::unique_ptr<Reading> expected;
    std::shared_ptr<const System> system = mode_.system;
    Matrix face = mode_.face;
    if (!reader_.likelihood().canonical()) {
      expected = std::make_unique<Reading>(
          reader_.read(mode_.coefficients, {Curvature::expected, {}, false}));
      out_.solution.deviance = expected->model.sums.deviance - pull();
      out_.solution.pearson = expected->model.sums.pearson;
    }
    const bool by_expected = expected && reader_.ridge.size() == 0 &&
                             (prior_.has_smooths() || !prior_.has_levels()) && !by_hessian;
    if (by_expected) {
      system = std::make_shared<System>(expected->model.information, roles_, system->root(),
                                        reader_.rows, reader_.plain);
      if (!system->sound()) throw NoModeError();
      for (auto normal : face.colwise()) normal = system->whiten(normal_of(normal));
    }
    const Information& information =
        (by_expected ? expected : search_.reading)->model.information.whole;
    Covariance covariance = system->covariance();
    const Index columns = covariance.root.cols();
    if (face.size() > 0) face = face.bottomRows(columns).eval();
    report_freedom(*system, face);
    if (prior_.has_smooths()) report_gram(information);
    if (by_hessian) {
      const Matrix widening = fixed_widening();
      covariance.root.rightCols(roles_.fixed) =
          product(covariance.root.rightCols(roles_.fixed), widening, reader_);
      if (face.size() > 0)
        face.bottomRows(roles_.fixed) =
            product(widening.transpose(), face.bottomRows(roles_.fixed), reader_);
    }
    const Vector unbound = covariance.root.rowwise().norm();
    if (face.size() > 0)
      covariance.root = along_face(face, covariance.root.transpose()).transpose();
    std::vector<Index> pinned;
    for (const Index slot : fixed_.limits.slots) {
      if (face.size() > 0 && covariance.root.row(slot).norm() < 1e-6 * unbound[slot])
        pinned.push_back(slot);
    }
    Solution& solution = out_.solution;
    report_covariance(layout_, scales_, std::move(covariance), solution);
    for (const Index slot : pinned) {
      const Index position = layout_.positions[slot];
      if (!roles_.penalized[slot]) solution.at_bound.push_back(position);
    }
    std::ranges::sort(solution.at_bound);
    for (const Index position : solution.at_bound) solution.unit_errors[position] = kNaN;
    solution.unit_errors = solution.params.array().isFinite().select(solution.unit_errors, kNaN);
  }

  // The gradient in b whose whitened form, in the mode's system, is this.
  Vector normal_of(const Vector& whitened) const {
    const Vector unit = mode_.system->unwhiten(whitened);
    const Vector& scale = mode_.system->root().scale;
    Vector out = search_.reading->model.information.times(mode_.system->root().times(unit));
    for (const Index slot : fixed_.limits.slots) {
      if (roles_.penalized[slot] && scale[slot] > 0) out[slot] += unit[slot] / scale[slot];
    }
    Vector kept = Vector::Zero(out.size());
    kept(fixed_.limits.slots) = out(fixed_.limits.slots);
    return kept;
  }

  // A root of the whitened fixed coefficients' covariance.
  Matrix fixed_widening() {
    search_.mode = std::move(mode_);
    search_.setting = setting_;
    const Matrix hessian = search_.hessian();
    const Matrix root = hessian.size() > 0 ? inverse_root(hessian) : Matrix(roles_.fixed, 0);
    const Matrix own = root.bottomRows(roles_.fixed);
    Matrix factor = product(own, own.transpose(), reader_);
    if (!cholesky_in_place(factor, reader_.rows)) {
      out_.solution.converged = false;
      return Matrix::Identity(roles_.fixed, roles_.fixed);
    }
    if (reader_.finds_shape())
      out_.shape_error = reader_.shape->rate() * root.row(root.rows() - roles_.fixed - 1).norm();
    return Matrix(factor.triangularView<Eigen::Upper>()).transpose();
  }

  // The diagonals of F = covariance * information and, for the dense columns, of 2 F - F F. The
  // levels of a random term share theirs evenly.
  void report_freedom(const System& system, const Matrix& face) {
    Matrix root = system.head_root();
    Vector freedom = fixed_.free.cast<double>();
    if (face.size() > 0) {
      const Matrix factor =
          invert_triangle(root(roles_.order, Eigen::placeholders::all), reader_.rows);
      const Matrix along = along_face(face, root.transpose()).transpose();
      for (Index k = 0; k < factor.cols(); ++k) {
        const Index slot = roles_.order[k];
        freedom[slot] -= (root.row(slot) - along.row(slot)).dot(factor.col(k));
      }
      root = along;
    }
    Vector test_freedom = freedom;
    for (Index slot = 0; slot < layout_.dense; ++slot) {
      if (!roles_.penalized[slot]) continue;
      Vector whitened = Vector::Zero(mode_.whitened_score.size());
      whitened.tail(root.cols()) = root.row(slot);
      freedom[slot] -= root.row(slot).squaredNorm();
      test_freedom[slot] -= roles_.penalized.select(system.unwhiten(whitened), 0).squaredNorm();
    }
    const std::vector<PriorRoot::Run>& runs = system.root().runs;
    const PriorSlopes shares = runs.empty() ? PriorSlopes{} : system.determinant_slopes(true);
    for (Index r = 0; r < std::ssize(runs); ++r) {
      for (Index a = 0; a < runs[r].root.rows(); ++a)
        freedom.segment(runs[r].firsts[a], runs[r].levels)
            .setConstant(shares.runs[r](a, a) / runs[r].levels);
    }
    out_.freedom = layout_.to_positions(freedom);
    out_.test_freedom = layout_.to_positions(test_freedom);
    out_.solution.freedom =
        freedom.sum() + static_cast<double>(out_.solution.rank - fixed_.free.count());
  }

  void report_gram(const Information& information) {
    const Index dense = layout_.dense;
    Matrix gram =
        Matrix::NullaryExpr(dense, dense, [&](Index i, Index j) { return information(i, j); });
    for (int side = 0; side < 2; ++side) {
      for (Index j = dense - 1; j >= 0; --j)
        gram.col(j) = gram.col(j) / scales_.scale[j] + scales_.centre[j] * gram.col(0);
      gram.transposeInPlace();
    }
    out_.gram = std::move(gram);
    out_.gram_positions.assign(layout_.positions.begin(), layout_.positions.begin() + dense);
  }

  Search& search_;
  Reader& reader_;
  const Prior& prior_;
  const Roles& roles_;
  const FixedPart& fixed_;
  const Layout& layout_;
  const Standardization& scales_;
  Setting setting_;
  Mode mode_;
  MarginalSolution out_;
};

}  // namespace

MarginalSolution report_marginal(Search& search, const Prior& prior, const Roles& roles,
                                 const FixedPart& fixed, bool converged) {
  return Report(search, prior, roles, fixed).run(converged);
}

}  // namespace fleetglm
