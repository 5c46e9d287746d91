#include "marginal/system.hpp"

#include "solver/dense_algebra.hpp"
#include "solver/sparing_zeros.hpp"

namespace fleetglm {

namespace {

constexpr double kLeastSharedWork = 2e5;
constexpr double kFirstDamping = 1e-4, kLastDamping = 1e4;
constexpr Index kTasks = 8;
constexpr double kLeastPivot = 1e-14;  // as a share of its diagonal entry

// Calls work(task, tasks) for each task. No two may write to one place.
template <class Work>
void share(const SparseInformation& information, const Evaluator& rows, Work work) {
  const double entries = static_cast<double>(information.values.size());
  if (square(entries) < kLeastSharedWork * information.levels()) return work(0, 1);
  rows.share_out(kTasks, [&](Index task) { work(task, kTasks); });
  rows.check_interrupt();
}

// root * matrix * root', or the same with the transposed root, for a symmetric matrix.
void apply_on_both_sides(const PriorRoot& root, Matrix& matrix, bool transposed) {
  root.apply(matrix, transposed);
  matrix.transposeInPlace();
  root.apply(matrix, transposed);
}

// The tail's part of a vector, times the cross products that `values` stand for; and the reverse.
Vector to_head(const SparseInformation& lists, const Matrix& values, const double* tail) {
  Vector out = Vector::Zero(lists.whole.head());
  for (Index c = 0; c < values.cols(); ++c) {
    for (Index level = 0; level < lists.levels(); ++level, ++tail) {
      for (Index k = lists.starts[level]; k < lists.starts[level + 1]; ++k)
        out[lists.slots[k]] += values(k, c) * *tail;
    }
  }
  return out;
}

Vector to_tail(const SparseInformation& lists, const Matrix& values, const double* head) {
  Vector out(lists.whole.tail());
  for (Index c = 0; c < values.cols(); ++c) {
    for (Index level = 0; level < lists.levels(); ++level) {
      double sum = 0;
      for (Index k = lists.starts[level]; k < lists.starts[level + 1]; ++k)
        sum += values(k, c) * head[lists.slots[k]];
      out[c * lists.levels() + level] = sum;
    }
  }
  return out;
}

}  // namespace

SparseInformation::SparseInformation(Information matrix, Index dense_slots)
    : whole(std::move(matrix)), blocks(LevelBlocks::of(whole)), dense(dense_slots), starts{0} {
  const Index head = whole.head(), size = blocks.size();
  const auto column = [&](Index level, Index c) {
    return whole.column(head + c * levels() + level);
  };
  for (Index level = 0; level < levels(); ++level) {
    for (Index slot = 0; slot < head; ++slot) {
      bool meets = slot < dense;
      for (Index c = 0; c < size; ++c) meets |= column(level, c)[slot] != 0;
      if (meets) slots.push_back(static_cast<std::int32_t>(slot));
    }
    starts.push_back(std::ssize(slots));
  }
  values.resize(std::ssize(slots), size);
  for (Index c = 0; c < size; ++c) {
    for (Index level = 0; level < levels(); ++level) {
      for (Index k = starts[level]; k < starts[level + 1]; ++k)
        values(k, c) = column(level, c)[slots[k]];
    }
  }
}

Vector SparseInformation::times(const Vector& x) const {
  const Index head = whole.head();
  Vector out(x.size());
  out.head(head) = to_head(*this, values, x.data() + head);
  for (Index j = 0; j < head; ++j) {
    const auto above = whole.with_head(j).head(j);
    out[j] += above.dot(x.head(j)) + whole.diagonal(j) * x[j];
    out.head(j) += above * x[j];
  }
  out.tail(whole.tail()) = to_tail(*this, values, x.data()) + blocks * Vector(x.tail(whole.tail()));
  return out;
}

Roles::Roles(const Mask& free, const Mask& is_penalized, bool integrates_all, Index head)
    : penalized(is_penalized) {
  for (const bool wanted : {true, false}) {
    head_penalized = std::ssize(order);
    for (Index slot = 0; slot < head; ++slot) {
      if (free[slot] && penalized[slot] == wanted) order.push_back(slot);
    }
  }
  fixed = integrates_all ? 0 : std::ssize(order) - head_penalized;
}

System::System(const SparseInformation& information, const Roles& roles, PriorRoot root,
               const Evaluator& rows, bool plain)
    : information_(information), roles_(roles), rows_(rows), plain_(plain), root_(std::move(root)) {
  Matrix corner = information.whole.corner();
  if (!eliminate_tail(corner)) return;
  corner.triangularView<Eigen::StrictlyLower>() = corner.transpose();
  apply_on_both_sides(root_, corner, true);
  factor_ = corner(roles.order, roles.order);
  factor_.diagonal().head(roles.head_penalized).array() += 1;
  const Matrix matrix = roles.fixed > 0 ? factor_ : Matrix();
  const Vector diagonal = factor_.diagonal();
  for (double damping = kFirstDamping;; damping *= 10) {
    sound_ = cholesky_in_place(factor_, rows) &&
             (factor_.diagonal().array().square() > kLeastPivot * diagonal.array()).all();
    if (sound_ || roles.fixed == 0 || damping > kLastDamping) return;
    damped_ = true;
    factor_ = matrix;
    factor_.diagonal().tail(roles.fixed) += damping * diagonal.tail(roles.fixed).cwiseAbs();
  }
}

bool System::eliminate_tail(Matrix& corner) {
  const SparseInformation& lists = information_;
  const Index levels = lists.levels(), size = lists.blocks.size();
  LevelBlocks prior(levels, size);
  for (Index a = 0; a < size; ++a) prior(a, a) = root_.scale.segment(head() + a * levels, levels);
  for (const PriorRoot::Run& run : root_.runs) {
    if (run.firsts[0] < head()) continue;
    const auto member = [&](Index a) { return (run.firsts[a] - head()) / levels; };
    for (Index a = 0; a < run.root.rows(); ++a) {
      for (Index b = 0; b < run.root.rows(); ++b)
        prior(member(a), member(b)).head(run.levels) = run.root(a, b);
    }
  }
  LevelBlocks own = prior.transposed() * lists.blocks * prior;
  for (Index a = 0; a < size; ++a) {
    const Index first = head() + a * levels;
    own(a, a) +=
        (roles_.penalized.segment(first, levels) || root_.scale.segment(first, levels).array() == 0)
            .cast<double>();
  }
  unit_ = own.inverse_root();
  if (!unit_.sum().allFinite()) return false;
  scaled_ = prior * unit_;

  reduced_.setZero(lists.values.rows(), size);
  for (Index c = 0; c < size; ++c) {
    for (Index a = 0; a < size; ++a) {
      for (Index level = 0; level < levels; ++level) {
        const Index first = lists.starts[level], count = lists.starts[level + 1] - first;
        reduced_.col(c).segment(first, count) +=
            scaled_(a, c)[level] * lists.values.col(a).segment(first, count);
      }
    }
  }
  // Each task owns some columns, so the sums are the same for any number of threads.
  share(lists, rows_, [&](Index task, Index tasks) {
    for (Index level = 0; level < levels; ++level) {
      const Index first = lists.starts[level], count = lists.starts[level + 1] - first;
      const std::int32_t* slots = lists.slots.data() + first;
      for (Index k = 0; k < count; ++k) {
        if ((slots[k] & (tasks - 1)) != task) continue;
        double* column = corner.col(slots[k]).data();
        const Index dense = std::min(lists.dense, k + 1);
        for (Index c = 0; c < size; ++c) {
          const double* values = &reduced_(first, c);
          const double value = values[k];
          for_lanes(dense, [&](Index j) { column[j] -= value * values[j]; });
          for (Index j = dense; j <= k; ++j) column[slots[j]] -= value * values[j];
        }
      }
    }
  });
  return true;
}

double System::log_determinant() const {
  double sum = factor_.diagonal().head(factor_.rows() - roles_.fixed).array().log().sum();
  for (Index a = 0; a < unit_.size(); ++a) sum -= unit_(a, a).log().sum();
  return 2 * sum;
}

Matrix System::fixed_factor() const {
  return factor_.bottomRightCorner(roles_.fixed, roles_.fixed).triangularView<Eigen::Upper>();
}

Vector System::whiten(const Vector& gradient) const {
  Vector out(tail() + factor_.rows());
  out.head(tail()) = scaled_.transposed() * Vector(gradient.tail(tail()));
  const Vector left = gradient.head(head()) - to_head(information_, reduced_, out.data());
  Vector ordered = root_.times(left, true)(roles_.order);
  solve_transposed_triangle(factor_, ordered);
  out.tail(factor_.rows()) = ordered;
  return out;
}

Vector System::unwhiten(Vector whitened) const {
  Vector ordered = whitened.tail(factor_.rows());
  solve_triangle(factor_, ordered);
  Vector out = Vector::Zero(head() + tail());
  out(roles_.order) = ordered;
  const Vector moved = root_.times(out.head(head()));
  out.tail(tail()) =
      unit_ * Vector(whitened.head(tail()) - to_tail(information_, reduced_, moved.data()));
  return out;
}

Matrix System::head_root() const {
  Matrix out = Matrix::Zero(head(), factor_.cols());
  out(roles_.order, Eigen::placeholders::all) = invert_triangle(factor_, rows_);
  return out;
}

Matrix System::head_inverse(bool whole) const {
  Matrix out = Matrix::Zero(head(), head());
  sparing_zeros::subtract_outer_product(
      head_root().leftCols(factor_.cols() - (whole ? 0 : roles_.fixed)), out, rows_, plain_);
  out.triangularView<Eigen::StrictlyLower>() = out.transpose();
  return -out;
}

// The inverse's blocks for the whitened tail. Fills `out` but for those blocks, if it is given.
LevelBlocks System::spread_to_tail(Matrix inverse, Information* out) const {
  const SparseInformation& lists = information_;
  const Index levels = lists.levels(), size = unit_.size();
  apply_on_both_sides(root_, inverse, false);
  if (out) out->corner() = inverse;
  LevelBlocks blocks = LevelBlocks::repeated(Matrix::Identity(size, size), levels);
  share(lists, rows_, [&](Index task, Index tasks) {
    for (Index level = levels * task / tasks; level < levels * (task + 1) / tasks; ++level) {
      const Index first = lists.starts[level], count = lists.starts[level + 1] - first;
      const std::int32_t* slots = lists.slots.data() + first;
      for (Index k = 0; k < count; ++k) {
        if (inverse(slots[k], slots[k]) == 0) continue;
        const double* column = inverse.col(slots[k]).data();
        for (Index c = 0; c < size; ++c) {
          const double* values = &reduced_(first, c);
          double sums[4] = {Vector::Map(column, lists.dense).dot(Vector::Map(values, lists.dense))};
          Index j = lists.dense;
          for (; j + 4 <= count; j += 4) {
            for (Index s = 0; s < 4; ++s) sums[s] += column[slots[j + s]] * values[j + s];
          }
          for (; j < count; ++j) sums[0] += column[slots[j]] * values[j];
          const double product = (sums[0] + sums[1]) + (sums[2] + sums[3]);
          for (Index a = 0; a < size; ++a) {
            blocks(a, c)[level] += reduced_(first + k, a) * product;
            if (out)
              out->column(head() + a * levels + level)[slots[k]] -= product * scaled_(a, c)[level];
          }
        }
      }
    }
  });
  return blocks;
}

PriorSlopes System::determinant_slopes(bool whole) const {
  const Matrix inverse = head_inverse(whole);
  PriorSlopes out{1 - inverse.diagonal().array(), {}};
  LevelBlocks of_tail;
  if (!root_.runs.empty()) of_tail = unit_ * spread_to_tail(inverse, nullptr) * unit_.transposed();
  for (const PriorRoot::Run& run : root_.runs) {
    const auto slope = [&](Index a, Index b) {
      const Index i = run.firsts[a], j = run.firsts[b], n = run.levels;
      if (i < head()) return ((a == b) - inverse.block(i, j, n, n).diagonal().array()).sum();
      const Index stride = of_tail.levels();
      return ((a == b) - of_tail((i - head()) / stride, (j - head()) / stride).head(n)).sum();
    };
    out.runs.push_back(Matrix::NullaryExpr(run.root.rows(), run.root.rows(), slope));
  }
  return out;
}

Information System::inverse() const {
  const Index size = unit_.size(), levels = unit_.levels();
  Information out(head(), head() + tail(), size);
  const LevelBlocks blocks =
      scaled_ * spread_to_tail(head_inverse(false), &out) * scaled_.transposed();
  for (Index b = 0; b < size; ++b) {
    for (Index level = 0; level < levels; ++level) {
      const Index slot = head() + b * levels + level;
      out.diagonal(slot) = blocks(b, b)[level];
      for (Index a = 0; a < b; ++a) out.between_runs(a, b)[level] = blocks(a, b)[level];
    }
  }
  return out;
}

Covariance System::covariance() const {
  const Index size = unit_.size(), levels = unit_.levels(), slots = head() + tail();
  Covariance out{Matrix(slots, factor_.cols()), Vector::Zero(slots)};
  out.root.topRows(head()) = head_root();
  root_.apply(out.root.topRows(head()));
  share(information_, rows_, [&](Index task, Index tasks) {
    for (Index c = task; c < out.root.cols(); c += tasks)
      out.root.col(c).tail(tail()) =
          -(scaled_ * to_tail(information_, reduced_, out.root.col(c).data()));
  });
  if (size == 1) {
    out.diagonal.tail(tail()) = scaled_(0, 0).square();
    return out;
  }
  out.level_root.setZero(slots, size);
  for (Index a = 0; a < size; ++a) {
    for (Index c = 0; c < size; ++c)
      out.level_root.col(c).segment(head() + a * levels, levels) = scaled_(a, c);
  }
  return out;
}

}  // namespace fleetglm
