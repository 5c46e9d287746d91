// The factorisation where effects are absorbed. Conjugate gradients find the effects that fit each
// column of the head, and what they leave of those columns is R'R. Steps need few digits of that,
// so the rest are found only for the covariance.
#pragma once

#include "effects/memory.hpp"
#include "solver/factorization.hpp"
#include "solver/head_factor.hpp"

namespace fleetglm {

// The effects are always in it, and are determined only up to moves that change no row.
class AbsorbedFactorization final : public Factorization {
 public:
  using Shared = std::shared_ptr<const AbsorbedFactorization>;

  // As factorize_if_sound and factorize_from_rows. Null if some row's weight is negative.
  static Shared by_cholesky(const Problem& problem, const Information& information,
                            const Mask& among, const Point* at = nullptr, double share = 0);
  static Shared by_qr(Problem& problem, const State& state, queries::Triangle weights,
                      const Information& information, const Mask& among, bool choose = false);

  AbsorbedFactorization(const Problem& problem, const Information& information, const Mask& among,
                        std::shared_ptr<const EffectSystem> system);

  Vector solve(const Vector& score) const override;
  double log_determinant() const override;
  Covariance covariance(const Evaluator& rows) const override;
  const Vector& diagonal() const override { return head_.diagonal; }
  double weakest() const override { return head_.weakest; }
  double rounding() const override { return share_ + head_.rounding(); }
  std::vector<Index> left_out() const override { return head_.left_out(); }
  bool gave_up() const override { return gave_up_; }

  const HeadFactor& head() const { return head_; }
  const LevelGraph& graph() const { return system_->graph(); }
  // For each dependent slot, a combination of columns that vanishes.
  Matrix null_vectors() const;
  // Effects at random among those that change no row.
  Vector null_probe() const;
  // For each column of the tail's scores, effects that would give it.
  Matrix solve_tail(Matrix scores) const;

 private:
  // One right-hand side, in the graph's coordinates. The rest is as in Accuracy.
  struct Job {
    const double* b;  // null for zero
    double* x;
    double share, total, summed;
    double* residual = nullptr;
  };

  void run(const std::vector<Job>& jobs) const;
  Job job_for(const Vector& score, double* x, double share) const;
  Matrix fit_columns(double share, bool with_probe, const Vector* score = nullptr) const;
  void refine() const;

  std::shared_ptr<EffectMemory> memory_;
  std::shared_ptr<const EffectSystem> system_;
  std::vector<Index> columns_;  // the head's slots, the dependent ones included
  Matrix corner_;
  Matrix cross_;       // with a column for each of `columns_`, in the graph's coordinates
  double share_ = 0;   // the relative error that a step may have
  double summed_ = 0;  // the energy of the rows' scores
  Vector first_score_;

  mutable HeadFactor head_;
  mutable Matrix means_;  // as `cross_`
  mutable Vector probe_;
  mutable Vector first_effects_;
  mutable bool is_exact_ = false;  // `head_` is from the rows, and needs no refining
  mutable bool is_refined_ = false;
  mutable bool gave_up_ = false;
};

// Enough for a first step. Null unless the head's columns are sound.
SharedFactorization factorize_loosely(const Problem& problem, const Point& at);

}  // namespace fleetglm
