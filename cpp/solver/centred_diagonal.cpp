#include "solver/centred_diagonal.hpp"

namespace fleetglm {
namespace {

// The means are under the prior weights, so they account for only about their square.
constexpr double kLeastShareKept = 0.05;

class Uncentred final : public Factorization {
 public:
  Uncentred(SharedFactorization centred, Vector means)
      : centred_(std::move(centred)), means_(std::move(means)) {}

  Vector solve(const Vector& score) const override {
    Vector step = centred_->solve(score - score[0] * means_);
    step[0] -= means_.dot(step);
    return step;
  }
  double log_determinant() const override { return centred_->log_determinant(); }
  Covariance covariance(const Evaluator&) const override {
    throw std::logic_error("this factorisation only steers");
  }
  const Vector& diagonal() const override { return centred_->diagonal(); }
  double weakest() const override { return centred_->weakest(); }
  double rounding() const override { return centred_->rounding(); }
  std::vector<Index> left_out() const override { return {}; }

 private:
  SharedFactorization centred_;
  Vector means_;
};

}  // namespace

Vector column_means(Problem& problem) {
  if (!problem.layout().intercept || !problem.free[0]) return {};
  Loss moments;
  moments.moments = true;
  const Vector sums = problem.ask(problem.state, queries::Derivatives{moments}).score;
  Vector means = problem.free.select(sums / sums[0], 0);
  means[0] = 0;
  return means;
}

Vector centred_diagonal(const Vector& diagonal, const Vector& means) {
  return (diagonal - diagonal[0] * means.cwiseAbs2()).cwiseMax(kLeastShareKept * diagonal);
}

SharedFactorization uncentred(SharedFactorization of_centred, Vector means) {
  return std::make_shared<const Uncentred>(std::move(of_centred), std::move(means));
}

}  // namespace fleetglm
