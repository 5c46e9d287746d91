// Fits cells in place of their rows, where those collapse with no loss.
#pragma once

#include "solver/fit.hpp"

namespace fleetglm {

// Empty unless that is likely to save time. It reads no more than a sample.
std::optional<Request> request_for_cells(Evaluator& rows, const Likelihood& likelihood,
                                         const FitOptions& options);

// The cells, found in one pass, or else the rows themselves.
class FewestRows {
 public:
  FewestRows(Evaluator& rows, const Likelihood& likelihood, const FitOptions& options);

  Evaluator& operator*() const { return collapsed_ ? collapsed_->cells() : rows_; }

  CollapsedRows::Scatter scatter(const State& state) const {
    return collapsed_ ? collapsed_->scatter(state) : CollapsedRows::Scatter{};
  }

  // Turns a fit to these into the fit to the rows.
  Solution restore(Solution found, bool estimates_only = false) const;

 private:
  Evaluator& rows_;
  const Likelihood& likelihood_;
  std::unique_ptr<CollapsedRows> collapsed_;
};

}  // namespace fleetglm
