#include "solver/tail_factor.hpp"

#include "solver/head_factor.hpp"

namespace fleetglm {

TailFactor::TailFactor(const Information& information, const Mask& among)
    : block_(information.block()),
      levels_(information.tail() / block_),
      inverse_roots_(Vector::Zero(information.tail())),
      lower_(Matrix::Zero(information.tail(), block_ - 1)) {
  for (Index member = 0, own = 0; member < block_; ++member) {
    for (Index level = 0; level < levels_; ++level, ++own) {
      const Index slot = information.head() + own;
      if (!among[slot]) continue;
      const double diagonal = information.diagonal(slot);
      double pivot = diagonal;
      for (Index j = 0; j < member; ++j) {
        const Index other = j * levels_ + level;
        const double shared = lower_.row(own).head(j).dot(lower_.row(other).head(j));
        lower_(own, j) =
            (information.between_runs(j, member)[level] - shared) * inverse_roots_[other];
        pivot -= square(lower_(own, j));
      }
      if (diagonal > 0 && (member == 0 || pivot > square(kWeakestForCholesky) * diagonal)) {
        inverse_roots_[own] = 1 / std::sqrt(pivot);
        if (member > 0) weakest = std::min(weakest, std::sqrt(pivot / diagonal));
      } else {
        (diagonal > 0 ? weak : empty).push_back(slot);
        lower_.row(own).setZero();
      }
    }
  }
}

void TailFactor::whiten(Rows rows) const {
  for (Index member = 0; member < block_; ++member) {
    for (Index j = 0; j < member; ++j)
      run(rows, member) -= run(rows, j) * lower(member, j).asDiagonal();
    run(rows, member) = run(rows, member) * inverse_roots(member).asDiagonal();
  }
}

void TailFactor::unwhiten(Rows rows) const {
  for (Index member = block_; member-- > 0;) {
    run(rows, member) = run(rows, member) * inverse_roots(member).asDiagonal();
    for (Index j = 0; j < member; ++j)
      run(rows, j) -= run(rows, member) * lower(member, j).asDiagonal();
  }
}

void TailFactor::times_root(Rows rows) const {
  for (Index member = 0; member < block_; ++member) {
    for (Index j = 0; j < member; ++j)
      run(rows, j) += run(rows, member) * lower(member, j).asDiagonal();
    const auto inverses = inverse_roots(member);
    const Vector roots = (inverses.array() > 0).select(inverses.cwiseInverse(), 0);
    run(rows, member) = run(rows, member) * roots.asDiagonal();
  }
}

double TailFactor::log_determinant() const {
  return -2 * (inverse_roots_.array() > 0).select(inverse_roots_.array(), 1).log().sum();
}

Vector TailFactor::inverse_diagonal() const {
  Vector out = Vector::Zero(size());
  out.head(levels_) = inverse_roots(0).cwiseAbs2();
  return out;
}

Matrix TailFactor::level_roots() const {
  Matrix out = Matrix::Zero(block_ - 1, size());
  for (Index member = 1; member < block_; ++member)
    out.row(member - 1).segment(member * levels_, levels_).setOnes();
  if (block_ > 1) unwhiten(out);
  return out;
}

}  // namespace fleetglm
