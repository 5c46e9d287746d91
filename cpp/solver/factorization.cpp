#include "solver/factorization.hpp"

#include "solver/absorbed_factorization.hpp"
#include "solver/schur_factorization.hpp"

namespace fleetglm {
namespace {

class DiagonalFactorization final : public Factorization {
 public:
  DiagonalFactorization(Vector diagonal, const Mask& among)
      : diagonal_(std::move(diagonal)),
        inverses_((among && diagonal_.array() > 0).select(diagonal_.array().rsqrt(), 0)) {
    inverses_ = inverses_.cwiseAbs2();
  }

  Vector solve(const Vector& score) const override { return score.cwiseProduct(inverses_); }
  double log_determinant() const override {
    return (inverses_.array() > 0).select(diagonal_.array(), 1).log().sum();
  }
  Covariance covariance(const Evaluator&) const override {
    return {Matrix(inverses_.size(), 0), inverses_};
  }
  const Vector& diagonal() const override { return diagonal_; }
  double weakest() const override { return 1; }
  double rounding() const override { return 8 * kEpsilon; }
  // It only steers, and a slot with no weight simply stays where it is.
  std::vector<Index> left_out() const override { return {}; }

 private:
  Vector diagonal_;
  Vector inverses_;  // zero for a slot that is not in it
};

SharedFactorization shared(std::optional<SchurFactorization>&& found) {
  return found ? std::make_shared<const SchurFactorization>(std::move(*found)) : nullptr;
}

}  // namespace

SharedFactorization factorize_if_sound(const Problem& problem, const Information& information,
                                       const Mask& among, const Point* at) {
  if (problem.effects) return AbsorbedFactorization::by_cholesky(problem, information, among, at);
  return shared(SchurFactorization::by_cholesky(problem, information, among));
}

SharedFactorization factorize_if_positive(const Problem& problem, const Information& information,
                                          const Mask& among) {
  return shared(SchurFactorization::if_positive(problem, information, among));
}

SharedFactorization factorize_with_damping(const Problem& problem, Information information,
                                           const Mask& among, double most_damping) {
  if (problem.effects) return nullptr;
  return shared(
      SchurFactorization::by_damped_cholesky(problem, std::move(information), among, most_damping));
}

SharedFactorization factorize_from_rows(Problem& problem, queries::Triangle weights,
                                        const Information& information, const Mask& among) {
  if (problem.effects) {
    return AbsorbedFactorization::by_qr(problem, problem.state, std::move(weights), information,
                                        among);
  }
  return shared(
      SchurFactorization::by_qr(problem, problem.state, std::move(weights), information, among));
}

SharedFactorization factorize_diagonal(Vector diagonal, const Mask& among) {
  return std::make_shared<const DiagonalFactorization>(std::move(diagonal), among);
}

}  // namespace fleetglm
