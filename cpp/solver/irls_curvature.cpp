// How the loop turns what a pass found of the information into something that it can step with.
#include <utility>

#include "solver/centred_diagonal.hpp"
#include "solver/irls.hpp"

namespace fleetglm {
namespace {

// A factorisation's diagonal is mended where it is off by this factor.
constexpr double kMisjudged = 1.3;
constexpr double kWeakestForRough = 3e-3;
// A column's curvature over its penalty's, past which the penalty is slow to act on it.
constexpr double kFaintRidge = 10;
// A drift of exactly zero means that the loop has finished.
constexpr double kNoDriftYet = std::numeric_limits<double>::min();

// Newton's step for a level far from its own mean overshoots by orders of magnitude, and one line
// search cannot suit thousands of levels. So such a step grows only as its logarithm.
double damped(double curvature, double pull) {
  if (pull <= curvature || curvature < 0) return curvature;
  return pull / (1 + std::log(std::min(pull / curvature, 1e4)));
}

bool damp_levels(const Problem& problem, Point& at) {
  if (!problem.likelihood().unitless() || problem.loss.target || problem.effects) return false;
  bool changed = false;
  for (const Layout::Factor& factor : problem.layout().factors) {
    if (!factor.indicator) continue;
    for (Index slot = factor.first; slot < factor.first + factor.levels; ++slot) {
      double& curvature = at.information.diagonal(slot);
      const double raised = damped(curvature, std::abs(at.score[slot]));
      changed = changed || raised != curvature;
      curvature = raised;
    }
  }
  return changed;
}

}  // namespace

bool Irls::absorb_information() {
  const bool matrix = !at_.information.empty();
  if (!matrix && at_.diagonal.size() == 0) return true;
  if (problem_.proximal() || problem_.matrix_free()) {
    keep_unfactorized();
  } else if (matrix) {
    return factorize();
  } else {
    rescale();
  }
  return true;
}

// Proximal steps read the matrix itself, and L-BFGS has only its diagonal.
void Irls::keep_unfactorized() {
  if (!at_.information.empty()) {
    exact_ = !damp_levels(problem_, at_) && at_.curvature == problem_.newton();
    at_.diagonal = at_.information.diagonal();
    model_.emplace(std::exchange(at_.information, {}));
  }
  if (problem_.by_columns) exact_ = at_.curvature == problem_.newton();
  Vector diagonal = std::exchange(at_.diagonal, {});
  reported_ = stepping_ = factorize_diagonal(diagonal, problem_.free);
  if (problem_.gradient_only) {
    if (!means_) means_ = problem_.plain ? Vector() : column_means(problem_);
    if (means_->size() > 0) diagonal = centred_diagonal(diagonal, *means_);
    stepping_ = factorize_diagonal(dual_diagonal(diagonal), problem_.free);
    if (means_->size() > 0) stepping_ = uncentred(std::move(stepping_), *means_);
  }
  rough_ = at_.rough;
  drift_ = kNoDriftYet;
  age_ = 0;
}

// With more columns than rows, a ridge's solution is a combination of the rows, and only the
// penalty pulls back a step that leaves their span. Steps scaled by the penalty alone never leave
// it: they are those of the dual problem, whose difficulty does not grow as the penalty fades.
// Where that is no gain, the diagonal stays its `own`.
Vector Irls::dual_diagonal(const Vector& own) const {
  if (problem_.penalty.l2.size() == 0 || problem_.loss.target) return own;
  const Eigen::ArrayXd ridge = problem_.penalty_strength() * problem_.penalty.l2, diagonal = own;
  const Mask shrunk = problem_.free && ridge > 0;
  const double rows = std::min<double>(problem_.inspection().observations, problem_.rows.size());
  if ((shrunk && diagonal > kFaintRidge * ridge).count() < rows) return own;
  return shrunk.select(shrunk.select(diagonal / ridge, 0).sum() / rows * ridge, diagonal);
}

SharedFactorization Irls::try_to_factorize(Curvature curvature) {
  const Mask& free = problem_.free;
  auto found = factorize_if_sound(problem_, at_.information, free, &at_);
  if (found || fallback == Fallback::none) return found;
  // QR cannot take negative weights. A step needs few digits, so Cholesky will do even so.
  if (curvature == Curvature::observed && !problem_.likelihood().concave()) {
    return factorize_with_damping(problem_, at_.information, free, 0);
  }
  // Nor can it take a penalty, which has no rows.
  if (problem_.penalty.shrinks() && !problem_.loss.target) {
    found = factorize_with_damping(problem_, at_.information, free);
    if (found) return found;
    if (at_.information.head() != problem_.layout().head()) {
      return factorize_diagonal(at_.information.diagonal(), free);
    }
  }
  problem_.state.coefficients = at_.coefficients;
  return factorize_from_rows(problem_, {problem_.loss, curvature, {}, {}}, at_.information, free);
}

// Tries the observed information, then Fisher's, then cautious weights.
bool Irls::factorize() {
  const Curvature curvature = at_.curvature;
  const Likelihood& likelihood = problem_.likelihood();
  const bool final = curvature == Curvature::expected && constant_information();
  const bool altered = !final && damp_levels(problem_, at_);
  if (steers_without_rows()) return true;
  SharedFactorization found = try_to_factorize(curvature);
  const bool whole = found && found->complete();
  if (at_.rough && !(whole && found->weakest() > kWeakestForRough)) {
    planner_.distrust_rough();
    evaluate_again(curvature);
    return factorize();
  }
  if (!whole) {
    const bool weights_to_blame =
        curvature == Curvature::observed && (fallback != Fallback::none || !likelihood.concave());
    if (!weights_to_blame && fallback != Fallback::drop_columns) return false;
    if (curvature != Curvature::cautious && !problem_.firth()) {
      // Next to an edge, Fisher's weights are far from the true ones.
      const bool fisher = curvature == Curvature::observed && !likelihood.predictors().bounded();
      evaluate_again(fisher ? Curvature::expected : Curvature::cautious);
      return factorize();
    }
  }
  at_.information = {};
  adopt(std::move(found), altered);
  return true;
}

void Irls::adopt(SharedFactorization found, bool altered) {
  const Curvature curvature = at_.curvature;
  const bool suits_report =
      goal_.report == Curvature::expected
          ? curvature == Curvature::expected && !at_.rough
          : curvature != Curvature::cautious || goal_.report == Curvature::none;
  if (suits_report && !altered) {
    reported_ = found;
    pearson_.reset();
    drift_ = kNoDriftYet;
  }
  rough_ = at_.rough;
  // Fisher's information is only for the report, where the observed one has been doing well.
  const bool fisher_only = curvature == Curvature::expected && problem_.newton() != curvature;
  if (stepping_ && fisher_only && !constant_information()) return;
  stepping_ = std::move(found);
  anchor_ = at_.coefficients;
  // Firth's curvature is never exact, so what the steps have taught still holds.
  if (!problem_.firth()) secants_.clear();
  rescaling_.resize(0);
  age_ = 0;
  exact_ = !altered && !problem_.firth() && curvature == problem_.newton();
}

// A sample misjudges the curvature of a rare level or indicator, which also changes fast as its
// coefficient moves. Such a column has little to do with the others, so its diagonal mends it.
void Irls::rescale() {
  const Vector before = std::exchange(rescaling_, Vector::Ones(at_.diagonal.size()));
  const bool unitless = problem_.likelihood().unitless(), again = before.size() > 0;
  for (Index slot = 0; slot < rescaling_.size(); ++slot) {
    if (!problem_.free[slot]) continue;
    const double pull = unitless ? std::abs(at_.score[slot]) * problem_.reach(slot) : 0;
    const double now = at_.diagonal[slot], old = stepping_->diagonal()[slot];
    const bool off =
        (again && before[slot] != 1) || now > kMisjudged * old || old > kMisjudged * now;
    if (off && now > 0 && old > 0) rescaling_[slot] = std::sqrt(old / damped(now, pull));
  }
  if (again && !((before.array() / rescaling_.array() - 1).abs() < 0.03).all()) secants_.clear();
  if (rescaling_.isOnes(0)) rescaling_.resize(0);
  at_.diagonal.resize(0);
}

bool Irls::try_better_curvature() {
  if (age_ == 0 && (at_.curvature == Curvature::cautious || problem_.firth())) return false;
  secants_.clear();
  evaluate_again(age_ > 0 ? problem_.newton() : Curvature::cautious);
  return true;
}

void Irls::evaluate_again(Curvature curvature) {
  stepping_.reset();
  at_.information = {};
  at_ = problem_.evaluate(at_.coefficients, {curvature});
}

void Irls::conclude() {
  if (drift_ == 0) return;
  fallback = Fallback::drop_columns;
  evaluate_again(Curvature::expected);
  reported_ = try_to_factorize(Curvature::expected);
  pearson_ = at_.sums.pearson;
}

}  // namespace fleetglm
