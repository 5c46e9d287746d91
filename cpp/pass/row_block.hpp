// One block of rows, loaded for a pass: its packed design, responses, weights and predictors.
#pragma once

#include "design/design_block.hpp"
#include "pass/rows.hpp"
#include "statistics/request.hpp"

namespace fleetglm {

// A row's product with a direction is only rounding below these shares: of the row's own terms, so
// that an outlier elsewhere hides nothing, and of what centring took from them.
inline constexpr double kProductRounding = 1e-10;
inline constexpr double kCentringRounding = 8 * kEpsilon;
// One with absorbed effects comes from an iterative solve, and moves its own rows by about 1.
inline constexpr double kSolvedRounding = 1e-8;

// A direction in the space of coefficients, prepared for many blocks.
class Direction {
 public:
  Direction(const Layout& layout, const Standardization& standardization, const double* values);

  bool uses_dense() const { return uses_dense_; }

  // x . d for each row, and exactly 0 where that is only rounding.
  void project(const DesignBlock& x, Lane& out) const;

 private:
  const double* values_;
  std::vector<Index> columns_;  // the dense columns and the factors that it moves
  std::vector<Index> factors_;
  double rounding_ = 0;
  bool uses_dense_ = false;
};

// What a pass does with the dense columns.
enum class DenseUse {
  none,
  products,  // X b, X' r and the diagonal of X'WX alone
  columns,
  squares,  // X'WX too, which then does the looking ahead
};

// What every block of one pass needs.
struct BlockPlan {
  BlockPlan(const Layout& layout, const State& state);

  bool directions_use_dense() const {
    return std::any_of(directions.begin(), directions.end(),
                       [](const Direction& direction) { return direction.uses_dense(); });
  }

  const State& state;
  std::vector<Direction> directions;
  Interval valid;  // for eta
  int side_of_zero = 0;
  int side_of_one = 0;
  DenseUse dense = DenseUse::columns;
  bool zero_weights = false;  // load the rows of weight zero too
  Index rows = kBlockRows;
};

// One thread's scratch space.
class RowBlock {
 public:
  explicit RowBlock(RowSource source) : x(source.rows->design), source_(source) {}

  // Loads the source's entries from `begin`, up to `end` or a block's worth, and returns whether
  // any of them counts. Lanes are padded as `x` is, with rows of weight zero.
  bool load(Index begin, Index end, const BlockPlan& plan);

  // Call it once the source's selection has changed.
  void forget() { whole_.reset(); }

  // Sets eta. Throws NonFiniteError if the design or the offset is to blame for it not being
  // finite.
  void predict(const double* coefficients);
  void predict(const Vector& coefficients) { predict(coefficients.data()); }

  // Sets `limit`.
  void find_limits(const BlockPlan& plan);
  // Gives weight zero to the rows that the plan's directions separate, and returns how many
  // observations those are.
  double drop_separated(const BlockPlan& plan);
  // The infinity towards which each row's fit improves without end, or 0.
  Lane sides(const BlockPlan& plan) const;

  // x' (root root' + diag(diagonal)) x for each row.
  Lane quadratic_forms(const Matrix& root, const Vector& diagonal);

  // values *= weight, even where an idle row's value is not finite.
  void apply_weight(Lane& values) const;

  // Reads another of the rows' columns; ones if it is absent.
  Lane read(Column column) const;
  const Rows& rows() const { return *source_.rows; }
  Index row(Index i) const { return list_.rows[i]; }
  Index size() const { return list_.count; }
  const RowList& list() const { return list_; }

  DesignBlock x;
  Index count = 0;  // before padding
  Lane y, weight, offset, eta;
  Lane blank;             // if not empty, what the design's blank columns would add to eta
  Lane limit;             // the infinity to which the directions send each row, or 0
  bool has_idle = false;  // some row has weight zero

 private:
  bool fetch(Index begin, Index end, const BlockPlan& plan, DenseUse dense);
  void retain(const Lane& positive);
  void look_ahead(Index begin, Index end);

  RowSource source_;
  RowList list_;
  const Standardization* viewed_with_ = nullptr;  // if the dense columns are not packed
  bool weighted_ = false;

  // What it takes to use the last load again, where that was of all the source's rows.
  struct Whole {
    Standardization standardization;
    bool zero_weights;
    Lane weight;
  };
  std::optional<Whole> whole_;
};

}  // namespace fleetglm
