// Where some columns are plainly dependent and the rest well conditioned, Cholesky finds the
// combinations that seem to vanish, and one light pass for their lengths does what QR's would.
#include "solver/dense_algebra.hpp"
#include "solver/schur_factorization.hpp"

namespace fleetglm {
namespace {

// With fewer, QR costs little more than any pass.
constexpr Index kLeastColumnsForLengths = 48;
// Of its diagonal: far above a pivot's rounding, and far below one that is sound.
constexpr double kSuspectPivot = 1e-11;

}  // namespace

bool HeadFactor::run_cholesky_with_suspects(Matrix complement, const Evaluator& rows) {
  r = std::move(complement);
  if (!cholesky_in_place(r, rows, kSuspectPivot * diagonal(slots))) return false;
  std::vector<Index> kept, skipped;
  for (Index j = 0; j < size(); ++j) (r(j, j) > 0 ? kept : skipped).push_back(j);
  if (skipped.empty()) return false;
  std::vector<Index> order = kept;
  order.insert(order.end(), skipped.begin(), skipped.end());
  r = r(order, Eigen::placeholders::all).eval();
  split(kept, skipped);
  weakest = 1;
  estimate_weakest();
  return true;
}

std::optional<SchurFactorization> SchurFactorization::by_lengths(
    Problem& problem, const State& state, const queries::Triangle& weights,
    const Information& information, const Mask& among, double tolerance) {
  // Only prior weights are certain to be those of the information, with no penalty or damping.
  if (problem.plain || problem.rows.fetches_rows() || weights.curvature != Curvature::prior)
    return std::nullopt;
  SchurFactorization out(problem, information, among);
  HeadFactor& head = out.head_;
  if (head.size() < kLeastColumnsForLengths || !out.tail_.weak.empty() ||
      !head.run_cholesky_with_suspects(out.complement(problem, information), problem.rows) ||
      !head.is_sound(problem, information)) {
    return std::nullopt;
  }
  out.follow_head(information);
  const statistics::Lengths found =
      problem.ask(state, queries::Lengths{weights.loss, weights.curvature, out.null_vectors()});
  const Eigen::ArrayXd lengths = found.squares.cwiseSqrt();
  if (!(lengths <= tolerance * uncentred_norms(problem, information, head.dependent).array()).all())
    return std::nullopt;

  // One step of refinement gives the combinations the digits that Cholesky lost, which the search
  // for separation needs.
  for (Index c = 0; c < found.products.cols(); ++c) {
    const Vector error = out.solve(found.products.col(c))(head.slots);
    for (Index k = 0; k < error.size(); ++k)
      head.dependent_r.col(c).head(k + 1) += error[k] * head.r.col(k).head(k + 1);
  }
  head.dependent_r.bottomRows(lengths.size()).diagonal() = lengths;
  return out;
}

}  // namespace fleetglm
