#include "solver/dependence.hpp"

#include "solver/absorbed_factorization.hpp"
#include "solver/schur_factorization.hpp"

namespace fleetglm {
namespace {

// Over the weakest singular value, a combination's length bounds how far, in standard errors, it
// moves the fit when it trades one coefficient for others.
constexpr double kHarmlessMove = 1e-4;

// Of each combination, as a share of its largest term.
Vector leftovers(const SchurFactorization& factorization, const Matrix& vectors) {
  const Vector lengths = factorization.diagonal().cwiseSqrt();
  const Vector terms = (lengths.asDiagonal() * vectors).cwiseAbs().colwise().maxCoeff();
  return (terms.array() > 0).select(factorization.lengths_of(vectors).cwiseQuotient(terms), 0);
}

// Brings null vectors to the form in which each ends at a coefficient of its own. The solver
// eliminates the largest factor first, so the columns that it found dependent need not be those.
class Echelon {
 public:
  Echelon(const Problem& problem, const SchurFactorization& factorization, Matrix vectors)
      : layout_(problem.layout()),
        standardization_(problem.state.standardization),
        vectors_(std::move(vectors)),
        lengths_(factorization.diagonal().cwiseSqrt()),
        noise_(std::clamp(1e3 * kEpsilon / factorization.weakest(), 1e-10, 1e-4)) {
    lengths_ = (lengths_.array() > 0).select(lengths_, lengths_.maxCoeff() + 1);
  }

  void reduce(Dependence& out) {
    std::vector<Index> slot_at(layout_.coefficients);
    for (Index slot = 0; slot < layout_.slots(); ++slot) {
      if (layout_.positions[slot] >= 0) slot_at[layout_.positions[slot]] = slot;
    }
    const Index count = vectors_.cols();
    for (Index c = 0; c < count; ++c) clean(c);
    Index done = 0;
    for (auto slot = slot_at.rbegin(); slot != slot_at.rend() && done < count; ++slot) {
      Index best = 0;
      if (vectors_.row(*slot).tail(count - done).cwiseAbs().maxCoeff(&best) == 0) continue;
      vectors_.col(done).swap(vectors_.col(done + best));
      eliminate(*slot, done++);
      out.pivots.push_back(*slot);
    }
    vectors_.conservativeResize(Eigen::NoChange, done);
    for (Index c = 0; c < done; ++c) vectors_.col(c) /= vectors_(out.pivots[c], c);
    out.uncentred = standardization_.restore(vectors_);
    for (Index c = 0; layout_.intercept && c < done; ++c) {
      if (intercept_is_rounding(out.uncentred(0, c), c)) out.uncentred(0, c) = 0;
    }
    out.vectors = std::move(vectors_);
  }

 private:
  // Scales a vector so that its largest term is 1, and zeroes the terms that are only rounding.
  void clean(Index c) {
    auto v = vectors_.col(c);
    v /= v.cwiseAbs().cwiseProduct(lengths_).maxCoeff();
    v = (v.array().abs() * lengths_.array() > noise_).select(v, 0);
  }

  void eliminate(Index slot, Index pivot) {
    for (Index c = 0; c < vectors_.cols(); ++c) {
      if (c == pivot || vectors_(slot, c) == 0) continue;
      vectors_.col(c) -= vectors_(slot, c) / vectors_(slot, pivot) * vectors_.col(pivot);
      vectors_(slot, c) = 0;
      clean(c);
    }
  }

  bool intercept_is_rounding(double intercept, Index c) const {
    const Vector shifts = standardization_.centre.cwiseProduct(standardization_.scale);
    const double centring = shifts.cwiseAbs().dot(vectors_.col(c).head(layout_.dense).cwiseAbs());
    const double terms = vectors_.col(c).cwiseAbs().cwiseProduct(lengths_).maxCoeff() / lengths_[0];
    return std::abs(intercept) <= noise_ * (terms + 1e-2 * centring);
  }

  const Layout& layout_;
  const Standardization& standardization_;
  Matrix vectors_;
  Vector lengths_;
  double noise_;
};

// Effects come first, so a column that they absorb is the dependent one.
Dependence dependence_beside_effects(Problem& problem, const State& state,
                                     const Information& information, const Mask& among) {
  auto found = AbsorbedFactorization::by_cholesky(problem, information, among);
  if (!found) {
    found = AbsorbedFactorization::by_qr(problem, state, {{}, Curvature::prior, {}, {}},
                                         information, among, true);
  }
  const HeadFactor& head = found->head();
  const Matrix vectors = found->null_vectors();
  return {head.empty,
          head.dependent,
          vectors,
          state.standardization.restore(vectors),
          std::vector<bool>(vectors.cols(), true),
          head.weakest};
}

}  // namespace

void Dependence::remove_from(Mask& slots) const {
  for (const Index slot : empty) slots[slot] = false;
  for (const Index slot : pivots) slots[slot] = false;
}

void Dependence::absorb(Vector& coefficients) const {
  for (const Index slot : empty) coefficients[slot] = 0;
  for (Index c = 0; c < vectors.cols(); ++c) {
    const double amount = coefficients[pivots[c]];
    coefficients -= amount * vectors.col(c);
  }
}

Dependence find_dependence(Problem& problem, const State& state, const Mask& among,
                           double near_limit) {
  Loss loss;
  loss.near_limit = near_limit;
  const Information information =
      problem.ask(state, queries::Derivatives{loss, Curvature::prior}).information;
  if (problem.effects) return dependence_beside_effects(problem, state, information, among);
  auto factorization = SchurFactorization::by_cholesky(problem, information, among);
  if (!factorization) {
    factorization = SchurFactorization::by_qr(problem, state, {loss, Curvature::prior, {}, {}},
                                              information, among, true);
  }
  Dependence out;
  out.empty = factorization->head().empty;
  out.vectors = out.uncentred = Matrix(problem.layout().slots(), 0);
  out.weakest = factorization->weakest();
  if (factorization->head().dependent.empty()) return out;

  Matrix found = factorization->null_vectors();
  const double harmless = kHarmlessMove * out.weakest;
  Vector left = leftovers(*factorization, found);
  bool tidy = !factorization->head().pivoted;
  if (tidy) {
    // Where there is no gap below the weakest singular value, small entries are not rounding.
    Echelon(problem, *factorization, found).reduce(out);
    const Vector after = leftovers(*factorization, out.vectors);
    tidy = out.vectors.cols() == found.cols() &&
           after.maxCoeff() <= std::max({harmless, 10 * left.maxCoeff(), 100 * kEpsilon});
    if (tidy) left = after;
  }
  if (!tidy) {
    out.pivots = factorization->head().dependent;
    out.uncentred = problem.state.standardization.restore(found);
    out.vectors = std::move(found);
  }
  for (const double share : left) out.exact.push_back(share <= harmless);
  return out;
}

}  // namespace fleetglm
