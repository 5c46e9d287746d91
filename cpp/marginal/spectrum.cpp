#include "marginal/spectrum.hpp"

#include <Eigen/Jacobi>
#include <algorithm>
#include <numeric>
#include <vector>

namespace fleetglm {

// By Jacobi's rotations, which find even the smallest values to full relative accuracy.
Spectrum::Spectrum(const Matrix& symmetric) {
  constexpr int kMostSweeps = 50;
  const Index n = symmetric.rows();
  Matrix a = symmetric, turns = Matrix::Identity(n, n);
  bool turned = true;
  for (int sweep = 0; turned && sweep < kMostSweeps; ++sweep) {
    turned = false;
    for (Index q = 1; q < n; ++q) {
      for (Index p = 0; p < q; ++p) {
        if (!(std::abs(a(p, q)) > kEpsilon * std::sqrt(std::abs(a(p, p) * a(q, q))))) continue;
        Eigen::JacobiRotation<double> rotation;
        rotation.makeJacobi(a, p, q);
        a.applyOnTheLeft(p, q, rotation.adjoint());
        a.applyOnTheRight(p, q, rotation);
        a(p, q) = a(q, p) = 0;
        turns.applyOnTheRight(p, q, rotation);
        turned = true;
      }
    }
  }
  std::vector<Index> order(n);
  std::iota(order.begin(), order.end(), 0);
  if (a.allFinite()) std::ranges::stable_sort(order, {}, [&](Index k) { return a(k, k); });
  values = a.diagonal()(order);
  vectors = turns(Eigen::placeholders::all, order);
}

}  // namespace fleetglm
