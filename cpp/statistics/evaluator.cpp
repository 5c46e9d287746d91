#include "statistics/evaluator.hpp"

#include <string>

namespace fleetglm {
namespace {

constexpr Index kMostEntries = Index{1} << 28;

}  // namespace

std::vector<Statistics> Evaluator::evaluate_all(const std::vector<Request>& requests) {
  std::vector<Statistics> answers;
  for (const Request& request : requests) answers.push_back(evaluate(request.state, request.query));
  return answers;
}

void check_entries(Index entries, Index coefficients) {
  if (entries <= kMostEntries) return;
  throw TooLargeError("the information matrix of " + std::to_string(coefficients) +
                      " coefficients would take " + std::to_string((entries >> 17) + 1) +
                      " MiB, and the limit is 2048 MiB");
}

bool information_fits(const Layout& layout) {
  return layout.head() * layout.slots() <= kMostEntries;
}

void check_information_size(const Layout& layout) {
  check_entries(layout.head() * layout.slots(), layout.coefficients);
}

void check_dense_size(Index coefficients) {
  check_entries(coefficients * coefficients, coefficients);
}

}  // namespace fleetglm
