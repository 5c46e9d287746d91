// A long step needs few digits, and with many coefficients QR's pass would cost many such steps. So
// until the steps are short, a singular information matrix is only damped.
#include "solver/irls.hpp"

namespace fleetglm {
namespace {

constexpr Index kLeastColumnsToSpareQr = 100;

}  // namespace

bool Irls::steers_without_rows() {
  if (fallback != Fallback::qr || problem_.plain || !(last_.move > 1) || problem_.firth() ||
      problem_.free.head(problem_.layout().head()).count() < kLeastColumnsToSpareQr) {
    return false;
  }
  SharedFactorization found = factorize_with_damping(problem_, at_.information, problem_.free);
  if (!found || !found->complete()) return false;
  at_.information = {};
  stepping_.reset();
  adopt(std::move(found), true);
  return true;
}

}  // namespace fleetglm
