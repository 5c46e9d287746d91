#include "solver/absorbed_factorization.hpp"

#include "effects/gradients.hpp"
#include "solver/dense_algebra.hpp"

namespace fleetglm {
namespace {

// Relative errors of a solve. Newton's method mends a step's, unless one step is all it takes.
constexpr double kShareForStart = 1e-2;
constexpr double kShareForSteps = 1e-3;
constexpr double kShareForOneStep = 1e-8;
constexpr double kShareForErrors = 1e-9;
constexpr double kShareForRank = 1e-13;
// The effects of a column that they absorb leave more of it than plain rounding would.
constexpr double kAbsorbedRankTolerance = 1e-9;
// In a null vector, as shares of its largest term.
constexpr double kNullRounding = 1e-8;

}  // namespace

AbsorbedFactorization::AbsorbedFactorization(const Problem& problem, const Information& information,
                                             const Mask& among,
                                             std::shared_ptr<const EffectSystem> system)
    : memory_(problem.effects), system_(std::move(system)), head_(problem, information, among) {
  columns_ = head_.slots;
  corner_ = head_.corner(information);
  cross_ = information.cross()(columns_, Eigen::placeholders::all).transpose();
  for (Index k = 0; k < cross_.cols(); ++k) graph().transform_score(cross_.col(k));
  means_ = memory_->means(Eigen::placeholders::all, columns_);
  probe_ = memory_->probe;
}

AbsorbedFactorization::Shared AbsorbedFactorization::by_cholesky(const Problem& problem,
                                                                 const Information& information,
                                                                 const Mask& among, const Point* at,
                                                                 double share) {
  auto system = problem.effects->system_for(problem.layout(), information.couplings, problem.rows);
  if (!system) return nullptr;
  const auto out = std::make_shared<AbsorbedFactorization>(problem, information, among, system);
  if (share == 0) share = problem.linear() ? kShareForOneStep : kShareForSteps;
  out->share_ = share;
  if (at) out->first_score_ = at->score, out->summed_ = at->sums.deviance;
  // Each column's error is small beside what is left of it, but a combination may have less left.
  for (bool first = true;; first = false) {
    Matrix complement = out->fit_columns(share, false, first && at ? &at->score : nullptr);
    if (!out->head_.run_cholesky(std::move(complement), problem.rows) ||
        !out->head_.is_sound(problem, information)) {
      return nullptr;
    }
    if (share <= 10 * out->share_ * out->weakest()) return out;
    share = out->share_ * out->weakest();
  }
}

AbsorbedFactorization::Shared AbsorbedFactorization::by_qr(Problem& problem, const State& state,
                                                           queries::Triangle weights,
                                                           const Information& information,
                                                           const Mask& among, bool choose) {
  auto system = problem.effects->system_for(problem.layout(), information.couplings, problem.rows);
  if (!system) return nullptr;
  const auto out = std::make_shared<AbsorbedFactorization>(problem, information, among, system);
  out->share_ = kShareForOneStep;
  out->fit_columns(kShareForRank, false);
  out->is_exact_ = true;
  Matrix means = out->means_;
  for (Index k = 0; k < means.cols(); ++k) out->graph().restore_coefficients(means.col(k));
  weights.slots = out->columns_;
  weights.level_means = means.transpose();
  out->head_.adopt_triangle(problem, information, problem.ask(state, std::move(weights)).r,
                            choose ? kAbsorbedRankTolerance : problem.least_pivot, choose);
  // From here on the columns that are kept come first.
  std::vector<Index> order;
  for (const auto* slots : {&out->head_.slots, &out->head_.dependent}) {
    for (const Index slot : *slots)
      order.push_back(std::ranges::find(out->columns_, slot) - out->columns_.begin());
  }
  out->means_ = out->means_(Eigen::placeholders::all, order).eval();
  return out;
}

SharedFactorization factorize_loosely(const Problem& problem, const Point& at) {
  return AbsorbedFactorization::by_cholesky(problem, at.information, problem.free, &at,
                                            kShareForStart);
}

void AbsorbedFactorization::run(const std::vector<Job>& jobs) const {
  const Index size = graph().size();
  Fours b(kSideBySide, size), x(kSideBySide, size);
  for (Index first = 0; first < std::ssize(jobs); first += kSideBySide) {
    const Index count = std::min(kSideBySide, std::ssize(jobs) - first);
    Accuracy accuracy{.most_iterations = memory_->most_iterations};
    b.setZero(), x.setZero();
    for (Index lane = 0; lane < count; ++lane) {
      const Job& job = jobs[first + lane];
      if (job.b) b.row(lane) = Eigen::Map<const Eigen::ArrayXd>(job.b, size);
      x.row(lane) = Eigen::Map<const Eigen::ArrayXd>(job.x, size);
      accuracy.share[lane] = job.share;
      accuracy.total[lane] = job.total;
      accuracy.summed[lane] = job.summed;
    }
    const SolvedEffects solved =
        solve_effects(*system_, memory_->preconditioner_for(system_), b, x, accuracy);
    gave_up_ = gave_up_ || !solved.reached;
    for (Index lane = 0; lane < count; ++lane) {
      const Job& job = jobs[first + lane];
      Eigen::Map<Eigen::ArrayXd>(job.x, size) = x.row(lane);
      if (job.residual)
        Eigen::Map<Eigen::ArrayXd>(job.residual, graph().rest()) = solved.residual.row(lane);
    }
  }
}

AbsorbedFactorization::Job AbsorbedFactorization::job_for(const Vector& score, double* x,
                                                          double share) const {
  const double own = score.head(graph().rest())
                         .array()
                         .square()
                         .matrix()
                         .dot(system_->inverse_diagonal().matrix());
  return {score.data(), x, share, 0, summed_ + own};
}

// Returns the Schur complement, in the form whose error is the square of the solves'.
Matrix AbsorbedFactorization::fit_columns(double share, bool with_probe,
                                          const Vector* score) const {
  const Index count = is_exact_ ? 0 : cross_.cols(), rest = graph().rest();
  Matrix residuals(rest, count);
  std::vector<Job> jobs;
  for (Index k = 0; k < count; ++k) {
    jobs.push_back({cross_.col(k).data(), means_.col(k).data(), share, corner_(k, k), corner_(k, k),
                    residuals.col(k).data()});
  }
  Vector pull;
  if (score) {
    pull = score->tail(graph().size());
    graph().transform_score(pull);
    first_effects_.setZero(pull.size());
    jobs.push_back(job_for(pull, first_effects_.data(), share));
  }
  // Its limit does not depend on the weights, so it rides along wherever a lane is free.
  if (with_probe || std::ssize(jobs) % kSideBySide != 0) {
    const double weight = system_->weights().sum();
    jobs.push_back(
        {nullptr, probe_.data(), with_probe ? kShareForErrors / 10 : kInfinity, weight, weight});
  }
  run(jobs);
  if (memory_->graph.get() == &graph()) {
    if (count > 0) memory_->means(Eigen::placeholders::all, columns_) = means_;
    memory_->probe = probe_;
  }
  if (count == 0) return {};
  Matrix explained(count, count), missed(count, count);
  transposed_product(cross_, means_, explained, system_->threads());
  transposed_product(means_.topRows(rest), residuals, missed, system_->threads());
  return (corner_ - explained - missed).triangularView<Eigen::Upper>();
}

void AbsorbedFactorization::refine() const {
  if (std::exchange(is_refined_, true)) return;
  Matrix complement = fit_columns(kShareForErrors, true);
  if (!is_exact_ && !head_.run_cholesky(std::move(complement), system_->threads())) gave_up_ = true;
}

Vector AbsorbedFactorization::solve(const Vector& score) const {
  const Index size = head_.size();
  Vector step = Vector::Zero(score.size()), pull = score.tail(graph().size());
  auto tail = step.tail(pull.size());
  graph().transform_score(pull);
  if (first_score_.size() > 0 && score == first_score_) {
    tail = first_effects_;
  } else {
    // After the step that it was made for, any other only mends that one.
    run({job_for(pull, tail.data(), first_score_.size() > 0 ? kShareForSteps : share_)});
  }
  Vector head = score(head_.slots) - means_.leftCols(size).transpose() * pull;
  solve_with_factor(head_.r, head);
  tail.noalias() -= means_.leftCols(size) * head;
  graph().restore_coefficients(tail);
  step(head_.slots) = head;
  return step;
}

Matrix AbsorbedFactorization::solve_tail(Matrix scores) const {
  Matrix effects = Matrix::Zero(scores.rows(), scores.cols());
  std::vector<Job> jobs;
  for (Index k = 0; k < scores.cols(); ++k) {
    graph().transform_score(scores.col(k));
    jobs.push_back(job_for(scores.col(k), effects.col(k).data(), kShareForErrors));
    jobs.back().b = scores.col(k).data();
  }
  run(jobs);
  for (Index k = 0; k < scores.cols(); ++k) graph().restore_coefficients(effects.col(k));
  return effects;
}

double AbsorbedFactorization::log_determinant() const {
  throw std::invalid_argument("absorbed effects have no determinant");
}

Covariance AbsorbedFactorization::covariance(const Evaluator& rows) const {
  refine();
  const Index size = head_.size(), slots = diagonal().size();
  const Matrix inverse = invert_triangle(head_.r, rows);
  Covariance out{Matrix::Zero(slots, size), Vector::Zero(slots)};
  out.root(head_.slots, Eigen::placeholders::all) = inverse;
  auto tail = out.root.bottomRows(graph().size());
  transposed_product(means_.leftCols(size).transpose(), -inverse, tail, rows);
  for (Index k = 0; k < size; ++k) graph().restore_coefficients(tail.col(k));
  return out;
}

Vector AbsorbedFactorization::null_probe() const {
  refine();
  Vector probe = probe_;
  graph().restore_coefficients(probe);
  return probe;
}

Matrix AbsorbedFactorization::null_vectors() const {
  const Index size = head_.size(), effects = graph().size();
  const Eigen::ArrayXd lengths = diagonal().cwiseSqrt();
  Matrix vectors = Matrix::Zero(lengths.size(), head_.dependent.size());
  for (Index c = 0; c < vectors.cols(); ++c) {
    auto v = vectors.col(c);
    Vector amounts = head_.combination_for(c);
    const Eigen::ArrayXd terms = amounts.array().abs() * lengths(head_.slots);
    amounts = (terms > kNullRounding * lengths[head_.dependent[c]]).select(amounts, 0);
    v[head_.dependent[c]] = 1;
    v(head_.slots) = -amounts;
    Vector tail = means_.leftCols(size) * amounts - means_.col(size + c);
    tail =
        (tail.array().abs() > kAbsorbedRankTolerance * tail.cwiseAbs().maxCoeff()).select(tail, 0);
    graph().restore_coefficients(tail);
    v.tail(effects) = tail;
  }
  return vectors;
}

}  // namespace fleetglm
