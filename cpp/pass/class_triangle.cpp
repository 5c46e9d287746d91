// The information is the sum over classes k of p_k (e_k - p)(e_k - p)', each a row of the triangle.
//
// A row has only one level of the largest factor, and so few of its columns. Unless the query is
// plain, those are eliminated first, level by level, which leaves the rest of the triangle small.
// The columns are put back in their order at the end.
#include "pass/class_triangle.hpp"

#include "model/triangular.hpp"

namespace fleetglm {
namespace {

// The top rows of the triangle for one level: its column for each predictor, and then the head's.
struct LevelTriangles {
  Index predictors = 0;
  Matrix levels;  // a column for each such row, those of one level together
  statistics::Triangle head;

  // Rotates the row into its level's, which leaves it only a part in the head.
  void eliminate(Index level, Eigen::Ref<Vector> row) {
    for (Index a = 0; a < predictors; ++a) {
      if (row[a] == 0) continue;
      double* top = &levels(0, level * predictors + a);
      const double length = std::hypot(top[a], row[a]), c = top[a] / length, s = row[a] / length;
      for (Index j = a; j < row.size(); ++j) {
        const double upper = top[j];
        top[j] = c * upper + s * row[j];
        row[j] = c * row[j] - s * upper;
      }
    }
  }

  void merge(const LevelTriangles& other) {
    Matrix rows = other.levels;
    for (Index k = 0; k < rows.cols(); ++k) eliminate(k / predictors, rows.col(k));
    Matrix left = rows.bottomRows(head.r.cols()).transpose();
    head.absorb(left);
    head.merge(other.head);
  }
};

// Column j of `r` is its column places[j] in an order in which it is triangular.
void restore_triangle(Matrix& r, const std::vector<Index>& places) {
  r = r(Eigen::placeholders::all, places).eval();
  for (Index j = 0; j < r.cols(); ++j) {
    for (Index i = r.rows() - 1; i > j; --i) {
      if (r(i, j) != 0) rotate_away(r, i, j);
    }
  }
}

class ClassTriangle {
 public:
  ClassTriangle(const ClassPlan& plan, const queries::Triangle& query)
      : plan_(plan),
        query_(query),
        layout_(plan.layout),
        slots_(layout_.slots()),
        tail_(layout_.tail_factors == 1 && !query.plain ? layout_.tail() : 0),
        own_(tail_ > 0 ? plan.predictors : 0),
        wanted_(Mask::Zero(plan.predictors * slots_)) {
    for (const Index slot : query.slots) {
      wanted_[slot] = true;
      if (!in_tail(slot)) head_.push_back(slot);
    }
  }

  statistics::Triangle run(Sweep& sweep) const {
    const Index width = std::ssize(head_);
    SweepCost cost = SweepCost::of_reading(layout_);
    cost.per_row = plan_.classes * (cost.per_row + width * (width / 2.0 + own_));
    cost.per_merge = square(width) * (width + own_ * tail_) / 2;
    cost.part_bytes = 8.0 * (own_ + width) * (width + own_ * tail_);
    const LevelTriangles empty{
        own_, Matrix::Zero(own_ + width, own_ * tail_), {Matrix::Zero(width, width)}};
    return join(sweep.reduce(plan_.blocks, cost, empty,
                             [&](RowBlock& block, LevelTriangles& out) { add(block, out); }));
  }

 private:
  bool in_tail(Index slot) const { return slot % slots_ >= slots_ - tail_; }

  void add(RowBlock& block, LevelTriangles& out) const {
    const ClassRows rows = weighted_rows(block, plan_, query_.loss, query_.curvature);
    const Index first_level = slots_ - tail_, width = std::ssize(head_);
    Matrix x = Matrix::Zero(block.size(), first_level), stacked(block.size(), width);
    for (Index i = 0; i < block.count; ++i) {
      block.x.for_row(i, [&](Index slot, double value) {
        if (slot < first_level) x(i, slot) = value;
      });
    }
    std::vector<Lane> factors(plan_.predictors);
    Vector row(own_ + width);
    for (Index k = 0; k < plan_.classes; ++k) {
      const Lane root = (block.weight * rows.probability[k]).sqrt();
      for (Index a = 0; a < plan_.predictors; ++a)
        factors[a] = root * (a == k ? rows.complement[a] : Lane(-rows.probability[a]));
      for (Index j = 0; j < width; ++j)
        stacked.col(j) = factors[head_[j] / slots_] * x.col(head_[j] % slots_).array();
      for (Index i = 0, t = layout_.factor_count() - 1; own_ > 0 && i < block.count; ++i) {
        const Index slot = block.x.slots(t)[i];
        for (Index a = 0; a < own_; ++a)
          row[a] = wanted_[a * slots_ + slot] ? factors[a][i] * block.x.multiplier(t)[i] : 0;
        row.tail(width) = stacked.row(i);
        out.eliminate(slot - first_level, row);
        stacked.row(i) = row.tail(width);
      }
      out.head.absorb(stacked);
    }
  }

  // In the order of the query, but for the head's columns, which come last and have to be moved.
  statistics::Triangle join(const LevelTriangles& found) const {
    const Index size = std::ssize(query_.slots), width = std::ssize(head_);
    std::vector<Index> places, place_of(wanted_.size(), -1);
    Index of_levels = 0, of_head = size - width;
    for (const Index slot : query_.slots)
      places.push_back(place_of[slot] = in_tail(slot) ? of_levels++ : of_head++);
    Matrix r = Matrix::Zero(size, size);
    r.bottomRightCorner(width, width) = found.head.r;
    for (const Index slot : query_.slots) {
      if (!in_tail(slot)) continue;
      const Index own = slot % slots_, a = slot / slots_;
      const auto top = found.levels.col((own - (slots_ - tail_)) * own_ + a);
      r.row(place_of[slot]).tail(width) = top.tail(width);
      for (Index b = a; b < own_; ++b) {
        if (wanted_[b * slots_ + own]) r(place_of[slot], place_of[b * slots_ + own]) = top[b];
      }
    }
    restore_triangle(r, places);
    return {std::move(r)};
  }

  const ClassPlan& plan_;
  const queries::Triangle& query_;
  const Layout& layout_;
  const Index slots_;
  const Index tail_;
  const Index own_;  // the columns of one level
  Mask wanted_;
  std::vector<Index> head_;
};

}  // namespace

statistics::Triangle class_triangle(Sweep& sweep, const ClassPlan& plan,
                                    const queries::Triangle& query) {
  return ClassTriangle(plan, query).run(sweep);
}

}  // namespace fleetglm
