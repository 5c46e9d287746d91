#include "statistics/evaluator.hpp"

#include <string>

namespace fleetglm {
namespace {

void check_entries(Index entries, Index coefficients) {
  constexpr Index kMostEntries = Index{1} << 28;
  if (entries <= kMostEntries) return;
  throw TooLargeError("the information matrix of " + std::to_string(coefficients) +
                      " coefficients would take " + std::to_string((entries >> 17) + 1) +
                      " MiB, and the limit is 2048 MiB");
}

}  // namespace

void check_information_size(const Layout& layout) {
  check_entries(layout.head() * layout.slots(), layout.coefficients);
}

void check_dense_size(Index coefficients) {
  check_entries(coefficients * coefficients, coefficients);
}

}  // namespace fleetglm
