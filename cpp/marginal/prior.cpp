#include "marginal/prior.hpp"

#include <algorithm>

#include "marginal/spectrum.hpp"

namespace fleetglm {

namespace {

// A parameter of 1 gives a credibility of about a half, and these give 1e-12 and 1e-6.
constexpr double kLeastParameter = 1e-6, kNegligibleParameter = 1e-3;

double deviation(double parameter, bool exact) {
  if (exact) return std::abs(parameter) < kLeastParameter ? 0 : std::sinh(parameter);
  return std::sinh(std::copysign(std::max(std::abs(parameter), kLeastParameter), parameter));
}

Vector deviations(const Vector& parameters, bool exact = false) {
  return parameters.unaryExpr([exact](double x) { return deviation(x, exact); });
}

// Calls visit(k, i, j) for the k-th parameter of a symmetric matrix.
template <class Visit>
void for_triangle(Index size, Visit visit) {
  for (Index j = 0, k = 0; j < size; ++j) {
    for (Index i = 0; i <= j; ++i) visit(k++, i, j);
  }
}

Spectrum spectrum_of(const double* parameters, Index size) {
  Matrix matrix(size, size);
  for_triangle(size,
               [&](Index k, Index i, Index j) { matrix(i, j) = matrix(j, i) = parameters[k]; });
  return Spectrum(matrix);
}

// Each penalty's part in each coefficient's precision.
Matrix precisions(const Matrix& weights, const Vector& deviations) {
  return Matrix::NullaryExpr(weights.rows(), weights.cols(), [&](Index j, Index k) {
    return weights(j, k) > 0 ? weights(j, k) / square(deviations[k]) : 0;
  });
}

}  // namespace

void PriorRoot::apply(Eigen::Ref<Matrix> rows, bool transposed) const {
  rows.array().colwise() *= scale.head(rows.rows()).array();
  for (const Run& run : runs) {
    if (run.firsts[0] >= rows.rows()) continue;
    const Index size = run.root.rows();
    const Matrix factor = transposed ? run.root : run.root.transpose();
    Matrix effects(run.levels, size);
    for (Index c = 0; c < rows.cols(); ++c) {
      const auto own = [&](Index a) { return rows.col(c).segment(run.firsts[a], run.levels); };
      for (Index a = 0; a < size; ++a) effects.col(a) = own(a);
      for (Index a = 0; a < size; ++a) own(a) = effects.lazyProduct(factor.col(a));
    }
  }
}

Prior::Prior(const std::vector<PenaltyBlock>& blocks, const Layout& layout,
             const Standardization& standardization, const Mask& free)
    : free_(free), penalized_(Mask::Constant(layout.slots(), false)) {
  std::vector<Index> slot_of(layout.coefficients);
  for (Index slot = 0; slot < layout.slots(); ++slot) {
    if (layout.positions[slot] >= 0) slot_of[layout.positions[slot]] = slot;
  }
  const auto require = [](bool holds) {
    if (!holds) throw std::invalid_argument("a penalty block does not suit the design");
  };
  for (Index b = 0; b < std::ssize(blocks); ++b) {
    const PenaltyBlock& block = blocks[b];
    std::vector<Index> slots;
    for (const Index position : block.positions) {
      require(position >= 0 && position < layout.coefficients);
      slots.push_back(slot_of[position]);
    }
    const Index size = std::ssize(slots);
    require(size > 0);
    if (block.levels > 0) {
      for (const Index first : slots) {
        require(first + block.levels <= layout.slots() && free.segment(first, block.levels).all());
        penalized_.segment(first, block.levels).setConstant(true);
      }
      runs_.push_back({b, parameters_, slots, block.levels, Matrix::Identity(size, size)});
      parameters_ += size * (size + 1) / 2;
      continue;
    }
    Matrix weights = block.weights;
    require(weights.rows() == size && std::ranges::max(slots) < layout.dense);
    for (Index j = 0; j < size; ++j) {
      weights.row(j) *= square(standardization.scale[slots[j]]) * free[slots[j]];
      penalized_[slots[j]] = (weights.row(j).array() > 0).any();
    }
    smooths_.push_back({b, parameters_, slots, weights, Vector::Ones(weights.cols())});
    parameters_ += weights.cols();
  }
}

Vector Prior::calibrate(const Information& information) {
  start_.setZero(parameters_);
  for (Smooth& smooth : smooths_) {
    for (Index k = 0; k < smooth.weights.cols(); ++k) {
      std::vector<double> ratios;
      for (Index j = 0; j < smooth.weights.rows(); ++j) {
        const double own = information.diagonal(smooth.slots[j]), weight = smooth.weights(j, k);
        if (weight > 0 && own > 0) ratios.push_back(own / weight);
      }
      if (ratios.empty()) continue;
      std::ranges::sort(ratios);
      smooth.units[k] = 1 / std::sqrt(ratios.back());
      start_[smooth.first + k] = std::asinh(std::sqrt(ratios.back() / ratios[ratios.size() / 2]));
    }
  }
  for (Levels& run : runs_) {
    Matrix typical = Matrix::Zero(run.size(), run.size());
    for_triangle(run.size(), [&](Index k, Index i, Index j) {
      for (Index level = 0; level < run.levels; ++level)
        typical(j, i) += information(run.firsts[i] + level, run.firsts[j] + level) / run.levels;
      typical(i, j) = typical(j, i);
      start_[run.first + k] = i == j;
    });
    const Vector lengths =
        typical.diagonal().unaryExpr([](double x) { return x > 0 ? 1 / std::sqrt(x) : 1; });
    const Spectrum spectrum(lengths.asDiagonal() * typical * lengths.asDiagonal());
    // A combination of the effects that moves no row is left with no variance.
    const auto inverse_root = [](double x) { return x > 1e-13 ? 1 / std::sqrt(x) : 0; };
    run.whitening = lengths.asDiagonal() * spectrum.with(spectrum.values.unaryExpr(inverse_root));
  }
  return start_;
}

PriorRoot Prior::root(const Vector& parameters, bool exact) const {
  PriorRoot out{free_.cast<double>(), {}};
  for (const Smooth& smooth : smooths_) {
    const Vector own = deviations(parameters.segment(smooth.first, smooth.units.size()), exact);
    const Vector total = precisions(smooth.weights, own.cwiseProduct(smooth.units)).rowwise().sum();
    for (Index j = 0; j < total.size(); ++j) {
      if (total[j] > 0) out.scale[smooth.slots[j]] = 1 / std::sqrt(total[j]);
    }
  }
  for (const Levels& run : runs_) {
    const Spectrum own = spectrum_of(&parameters[run.first], run.size());
    out.runs.push_back({run.firsts, run.levels,
                        run.whitening.lazyProduct(own.with(deviations(own.values, exact)))});
  }
  return out;
}

Vector Prior::gradient(const Vector& parameters, const PriorSlopes& slopes) const {
  Vector out = Vector::Zero(parameters_);
  const auto rate = [](double deviation) { return std::hypot(1, deviation); };  // cosh, from sinh
  for (const Smooth& smooth : smooths_) {
    const Vector own = deviations(parameters.segment(smooth.first, smooth.units.size()));
    const Matrix parts = precisions(smooth.weights, own.cwiseProduct(smooth.units));
    auto found = out.segment(smooth.first, own.size());
    for (Index j = 0; j < parts.rows(); ++j) {
      const double total = parts.row(j).sum();
      if (total > 0) found += slopes.diagonal[smooth.slots[j]] / total * parts.row(j).transpose();
    }
    found.array() *= own.unaryExpr(rate).array() / own.array();
  }
  for (Index r = 0; r < std::ssize(runs_); ++r) {
    const Levels& run = runs_[r];
    const Spectrum own = spectrum_of(&parameters[run.first], run.size());
    const Vector s = deviations(own.values);
    // In its eigenvectors' coordinates, a matrix function's derivative is a divided difference.
    Matrix turned =
        own.vectors.transpose().lazyProduct(slopes.runs[r]).eval().lazyProduct(own.vectors);
    for_triangle(run.size(), [&](Index, Index i, Index j) {
      const double gap = own.values[j] - own.values[i];
      const double change = gap > 1e-4 ? (s[j] - s[i]) / gap : rate((s[i] + s[j]) / 2);
      turned(j, i) = turned(i, j) *= change * (1 / s[i] + 1 / s[j]) / 2;
    });
    const Matrix found =
        own.vectors.lazyProduct(turned).eval().lazyProduct(own.vectors.transpose());
    for_triangle(run.size(), [&](Index k, Index i, Index j) {
      out[run.first + k] = (i == j ? 1 : 2) * found(i, j);
    });
  }
  return out;
}

Vector Prior::tidied(const Vector& parameters, double revival) const {
  const auto tidy = [revival](double value, double start) {
    return std::abs(value) < kNegligibleParameter ? revival * start : std::abs(value);
  };
  Vector out = parameters.binaryExpr(start_, tidy);
  for (const Levels& run : runs_) {
    const Spectrum own = spectrum_of(&parameters[run.first], run.size());
    const Matrix matrix = own.with(own.values.unaryExpr([&](double x) { return tidy(x, 1); }));
    for_triangle(run.size(), [&](Index k, Index i, Index j) { out[run.first + k] = matrix(i, j); });
  }
  return out;
}

std::vector<Matrix> Prior::strengths(const Vector& parameters) const {
  std::vector<Matrix> out(smooths_.size() + runs_.size());
  for (const Smooth& smooth : smooths_) {
    const Vector own = deviations(parameters.segment(smooth.first, smooth.units.size()), true);
    out[smooth.block] = own.cwiseProduct(smooth.units).array().square().inverse();
  }
  for (const Levels& run : runs_) {
    const Spectrum own = spectrum_of(&parameters[run.first], run.size());
    const Vector s = deviations(own.values, true);
    const Matrix root = run.whitening.lazyProduct(own.vectors) * s.asDiagonal();
    out[run.block] = root.rightCols((s.array() != 0).count());
  }
  return out;
}

}  // namespace fleetglm
