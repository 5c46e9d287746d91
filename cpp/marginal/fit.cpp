#include "marginal/fit.hpp"

#include "marginal/fixed_part.hpp"
#include "marginal/report.hpp"

namespace fleetglm {

namespace {

constexpr double kSampleTolerance = 1, kFetchedTolerance = 1e-4;
constexpr double kPassingTolerance = 1e-4;
constexpr int kSamplePasses = 8;

// The state and the roles of one fit, from its fixed part to its report.
class MarginalEstimation {
 public:
  MarginalEstimation(Evaluator& rows, FixedPart fixed, const FitOptions& options,
                     const Structure& structure)
      : options_(options),
        structure_(structure),
        layout_(rows.layout()),
        fixed_(std::move(fixed)),
        prior_(structure.blocks, layout_, fixed_.state.standardization, fixed_.free),
        written_out_(layout_.tail() > 0 && !prior_.penalized()[layout_.head()] &&
                     (!structure.restricted || layout_.block() > 1 || prior_.has_levels() ||
                      fixed_.limits.normals.size() > 0)),
        roles_(fixed_.free, prior_.penalized(), structure.restricted,
               written_out_ ? layout_.slots() : layout_.head()),
        reader_(reader_of(rows)),
        search_(reader_, prior_, roles_, flat_slots(), start()) {}

  MarginalSolution run() {
    for (const Vector& ridge : fixed_.ridges) {
      reader_.ridge = ridge;
      if (&ridge != &fixed_.ridges.back()) maximize(kPassingTolerance);
    }
    bool converged = maximize(options_.tolerance);
    if (search_.mode.system && fixed_.limits.normals.size() > 0) converged &= constrain();
    return report_marginal(search_, prior_, roles_, fixed_, converged);
  }

 private:
  bool maximize(double tolerance) {
    const int most = options_.max_iterations, before = search_.iterations;
    if (search_.iterate(tolerance, options_.plain ? 3 : most)) return true;
    if (search_.iterations - before >= most) return false;
    if (search_.descend(tolerance, most)) return true;
    search_.begin_again();
    return search_.descend(tolerance, most);
  }

  Reader reader_of(Evaluator& rows) const {
    if (written_out_) check_dense_size(layout_.coefficients);
    Reader reader(rows, fixed_.state, structure_.dispersion_source, written_out_);
    reader.plain = options_.plain;
    reader.anchor = fixed_.anchor;
    const bool given = structure_.dispersion_source == Dispersion::given;
    reader.dispersion = given ? structure_.dispersion : fixed_.dispersion;
    if (options_.estimate_theta || structure_.estimate_power)
      reader.shape = Shape::of(fixed_.state.likelihood);
    return reader;
  }

  double flat_slots() const {
    return structure_.restricted ? static_cast<double>((fixed_.free && !prior_.penalized()).count())
                                 : 0;
  }

  // A sample says much about smooths, and next to nothing about each of many levels.
  Vector start() {
    const Vector& plain = fixed_.state.coefficients;
    Evaluator* sample = options_.plain || !fixed_.ridges.empty()
                            ? nullptr
                            : reader_.rows.sample(reader_.likelihood());
    if (!sample || !prior_.has_smooths() || reader_.linear() ||
        reader_.likelihood().predictors().bounded())
      return plain;
    Reader reader = reader_of(*sample);
    // Rows that each stand for many would be followed into their noise.
    if (!reader_.rows.fetches_rows()) {
      reader.source = Dispersion::given;
      reader.dispersion *= static_cast<double>(reader_.rows.size()) / sample->size();
      reader.state.likelihood = reader.likelihood();
      reader.shape.reset();
    }
    Prior prior = prior_;
    Search search(reader, prior, roles_, flat_slots(), plain);
    search.iterate(reader_.rows.fetches_rows() ? kFetchedTolerance : kSampleTolerance,
                   kSamplePasses);
    if (!search.mode.system) return plain;
    if (reader.source != Dispersion::given) reader_.dispersion = reader.dispersion;
    if (reader.finds_shape()) reader_.shape = reader.shape;
    return search.mode.coefficients;
  }

  // The variances follow the inequalities too, unless that does not settle.
  bool constrain() {
    Setting limited = search_.pinned();
    limited.fixed.reset();
    limited.limits = &fixed_.limits;
    Mode bound = search_.criterion.mode(search_.reading->model, limited);
    if (bound.face.size() == 0) return bound.system != nullptr;
    const std::optional<Shape> shape = reader_.shape;
    search_.mode = std::move(bound);
    if (search_.iterate(options_.tolerance, options_.max_iterations, &fixed_.limits)) return true;
    reader_.shape = shape;
    reader_.dispersion = *limited.dispersion;
    return search_.settle(limited, std::sqrt(options_.tolerance) / 10);
  }

  const FitOptions& options_;
  const Structure& structure_;
  const Layout& layout_;
  FixedPart fixed_;
  Prior prior_;
  bool written_out_;
  Roles roles_;
  Reader reader_;
  Search search_;
};

}  // namespace

MarginalSolution fit_marginal(Evaluator& rows, const Likelihood& likelihood,
                              const FitOptions& options, const Structure& structure) {
  if (options.penalty.any() || likelihood.joint() || rows.layout().absorbed)
    throw std::invalid_argument(
        "a marginal likelihood needs one mean, and no other penalty or absorbed effect");
  return fit_marginal_from(rows, fit_fixed_part(rows, likelihood, options, structure), options,
                           structure);
}

MarginalSolution fit_marginal_from(Evaluator& rows, FixedPart fixed, const FitOptions& options,
                                   const Structure& structure) {
  return MarginalEstimation(rows, std::move(fixed), options, structure).run();
}

}  // namespace fleetglm
