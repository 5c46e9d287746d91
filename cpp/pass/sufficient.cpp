#include "pass/sufficient.hpp"

#include <tuple>
#include <unordered_map>
#include <utility>

#include "pass/row_block.hpp"

namespace fleetglm::sufficient {
namespace {

// A sum of squares below this share of the terms that cancelled in it is rounding.
constexpr double kWideRounding = 1e-28;

// A double-double number, with about 32 digits.
struct Wide {
  double high = 0;
  double low = 0;
};

inline Wide normalized(double large, double small) {
  const double sum = large + small;
  return {sum, small - (sum - large)};
}

inline Wide operator+(Wide a, Wide b) {
  const double sum = a.high + b.high, part = sum - a.high;
  return normalized(sum, (a.high - (sum - part)) + (b.high - part) + (a.low + b.low));
}

inline Wide operator*(Wide a, double b) {
  const double product = a.high * b;
  return {product, std::fma(a.high, b, -product) + a.low * b};
}

inline Wide operator*(Wide a, Wide b) {
  const Wide product = a * b.high;
  return normalized(product.high, product.low + a.high * b.low);
}

inline Wide operator-(Wide a, Wide b) { return a + Wide{-b.high, -b.low}; }
inline void operator+=(Wide& a, Wide b) { a = a + b; }

Wide reciprocal(Wide a) {
  const double guess = 1 / a.high;
  return Wide{guess} + (Wide{1} - a * guess) * guess;
}

struct WideMatrix {
  WideMatrix(Index rows, Index columns) : width(columns), values(rows * columns) {}
  Wide* operator[](Index row) { return values.data() + row * width; }

  Index width;
  std::vector<Wide> values;
};

template <class Visit>
void visit_blocks(const Rows& rows, const InterruptCheck& check, Visit visit) {
  const Layout& layout = rows.design.layout();
  const State state{{}, Standardization::none(layout), {}, {}};
  const BlockPlan plan(layout, state);
  RowBlock block({&rows});
  for (Index at = 0; at < rows.design.rows(); at += kBlockRows) {
    if (check && at % (16 * kBlockRows) == 0) check();
    if (block.load(at, rows.design.rows(), plan)) visit(std::as_const(block));
  }
}

double unit_deviance(const families::Any& family, double y, double mu) {
  if (y == mu) return 0;
  return families::visit_scalar([=](const auto& trait) { return trait.unit_deviance(y, mu); },
                                family);
}

// The sum of (high + low) * x over a padded block, in independent strands that vectorise.
Wide wide_dot(const Lane& high, const Lane& low, const double* x) {
  constexpr Index kStrands = DesignBlock::kRowMultiple;
  double highs[kStrands] = {}, lows[kStrands] = {};
  for (Index i = 0; i < high.size(); i += kStrands) {
    for_lanes(kStrands, [&](Index k) {
      const Wide sum = Wide{highs[k], lows[k]} + Wide{high[i + k], low[i + k]} * x[i + k];
      highs[k] = sum.high;
      lows[k] = sum.low;
    });
  }
  Wide total;
  for (Index k = 0; k < kStrands; ++k) total += {highs[k], lows[k]};
  return total;
}

class CrossProducts {
 public:
  explicit CrossProducts(const Layout& layout)
      : layout_(layout), width_(layout.dense + 1), sums_(layout.slots() + 1, width_ + 1) {}

  void add(const RowBlock& block) {
    const Lane response = block.y - block.offset;
    if (!(block.x.all_finite() && response.allFinite())) throw NonFiniteError();
    std::vector<const double*> columns(width_, response.data());
    for (Index j = 0; j < layout_.dense; ++j) columns[j] = block.x.column(j);
    Lane high(block.size()), low(block.size());
    for (Index j = 0; j < width_; ++j) {
      for_lanes(block.size(), [&](Index i) {
        const Wide weighted = Wide{block.weight[i]} * columns[j][i];
        high[i] = weighted.high;
        low[i] = weighted.low;
      });
      for (Index k = j; k < width_; ++k) sums_[slot_of(j)][k] += wide_dot(high, low, columns[k]);
    }
    for (Index t = 0; t < layout_.factor_count(); ++t) add_factor(block, t, columns);
  }

  Entries entries() {
    Entries out;
    const auto put = [&](Index a, Index b, Wide value) {
      if (value.high == 0 || position(a) < 0 || position(b) < 0) return;
      out.push_back({position(a), position(b), value.high, value.low});
    };
    for (Index slot = 0; slot <= layout_.slots(); ++slot) {
      for (Index k = 0; k < width_; ++k) put(slot, slot_of(k), sums_[slot][k]);
      put(slot, slot, sums_[slot][width_]);
    }
    for (const auto& [key, value] : crossed_) put(key >> 32, key & 0xffffffff, value);
    return combine(std::move(out));
  }

 private:
  // The response comes after the dense columns, and after every slot and coefficient.
  Index slot_of(Index column) const { return column < layout_.dense ? column : layout_.slots(); }
  Index position(Index slot) const {
    return slot < layout_.slots() ? layout_.positions[slot] : layout_.coefficients;
  }

  void add_factor(const RowBlock& block, Index t, const std::vector<const double*>& columns) {
    const DesignBlock& x = block.x;
    for (Index i = 0; i < block.count; ++i) {
      const std::int64_t slot = x.slots(t)[i];
      const Wide weighted = Wide{block.weight[i]} * x.multiplier(t)[i];
      for (Index k = 0; k < width_; ++k) sums_[slot][k] += weighted * columns[k][i];
      sums_[slot][width_] += weighted * x.multiplier(t)[i];
      for (Index u = 0; u < t; ++u) {
        crossed_[slot << 32 | x.slots(u)[i]] += weighted * x.multiplier(u)[i];
      }
    }
  }

  const Layout& layout_;
  Index width_;
  WideMatrix sums_;  // by slot: with each dense column, the response, and a level with itself
  std::unordered_map<std::int64_t, Wide> crossed_;  // levels of two factors that occur together
};

// Cholesky's method, with the levels first. `sums_` is laid out as Root::head is.
class Elimination {
 public:
  Elimination(const Entries& symmetric, Index head, Index levels)
      : head_(head), levels_(levels), sums_(levels + head, head), diagonal_(levels) {
    for (const Entry& entry : symmetric) {
      const auto [i, j] = std::minmax(entry.row, entry.column);
      if (i < 0 || j >= head + levels || (i >= head && i != j)) {
        throw std::invalid_argument("the cross products do not suit the design");
      }
      Wide& sum = j < head ? triangle(i)[j] : i < head ? sums_[j - head][i] : diagonal_[j - head];
      sum += {entry.high, entry.low};
    }
    norms_ = Vector::NullaryExpr(head, [this](Index j) { return std::sqrt(triangle(j)[j].high); });
    out_ = {Vector::Zero(levels), Matrix::Zero(levels + head, head), Vector::Zero(head)};
  }

  // A constant column is left as it is, to be found aliased with the intercept.
  void centre(Index j) {
    const Wide weight = triangle(0)[0], sum = triangle(0)[j];
    const Wide mean = sum * reciprocal(weight);
    if ((triangle(j)[j] - sum * mean).high <= kWideRounding * square(2 * norms_[j])) return;
    const double shift = out_.shift[j] = mean.high;
    triangle(j)[j] += (sum + sum - weight * shift) * -shift;
    for (Index k = 0; k < head_; ++k) {
      if (k != j) triangle(std::min(j, k))[std::max(j, k)] += triangle(0)[k] * -shift;
    }
    for (Index l = 0; l < levels_; ++l) sums_[l][j] += sums_[l][0] * -shift;
  }

  Root run(const InterruptCheck& check) {
    for (Index row = 0; row < levels_ + head_; ++row) {
      if (check && row % 64 == 0) check();
      const Index j = row - levels_;
      if (j < 0 && diagonal_[row].high > 0) {
        out_.levels[row] = eliminate(row, diagonal_[row], 0);
      } else if (j >= 0 && triangle(j)[j].high > rounding(j)) {
        out_.head(row, j) = eliminate(row, triangle(j)[j], j + 1);
      }
    }
    return std::move(out_);
  }

 private:
  Wide* triangle(Index j) { return sums_[levels_ + j]; }

  // How much of column j's pivot may be rounding, given the earlier columns that cancel it.
  double rounding(Index j) const {
    const auto r = out_.head.bottomRows(head_);
    Vector rest = r.col(j).head(j);
    double size = norms_[j];
    for (Index k = j - 1; k >= 0; --k) {
      if (rest[k] == 0) continue;
      const double share = rest[k] / r(k, k);
      size += std::abs(share) * norms_[k];
      rest.head(k) -= share * r.col(k).head(k);
    }
    return kWideRounding * square(size);
  }

  // Writes the row from column `first` on, takes it out of the rest, and returns its diagonal.
  double eliminate(Index row, Wide pivot, Index first) {
    const Wide* values = sums_[row];
    const Wide inverse = reciprocal(pivot);
    const double length = std::sqrt(pivot.high);
    std::vector<Index> used;
    for (Index j = first; j < head_; ++j) {
      if (values[j].high != 0) used.push_back(j);
    }
    for (auto j = used.begin(); j != used.end(); ++j) {
      out_.head(row, *j) = values[*j].high / length;
      const Wide share = values[*j] * inverse;
      Wide* target = triangle(*j);
      for (auto k = j; k != used.end(); ++k) target[*k] = target[*k] - share * values[*k];
    }
    return length;
  }

  Index head_;
  Index levels_;
  WideMatrix sums_;
  std::vector<Wide> diagonal_;
  Vector norms_;  // before centring
  Root out_;
};

bool comes_before(const Entry& a, const Entry& b) {
  return std::tie(a.row, a.column) < std::tie(b.row, b.column);
}

}  // namespace

Totals totals(const Rows& rows, const families::Any& family) {
  Totals out;
  visit_blocks(rows, {}, [&](const RowBlock& block) {
    const Lane precision = block.read(rows.precisions(family));
    Lane saturated;
    families::visit_scalar(
        [&](const auto& trait) {
          tabulate(saturated, block.size(), [&](Index i) {
            return trait.saturated(block.y[i], 1 / precision[i]) / precision[i];
          });
        },
        family);
    block.apply_weight(saturated);
    out.saturated += saturated.sum();
    out.observations += block.read(rows.frequencies).head(block.count).sum();
    out.weight += block.weight.sum();
  });
  return out;
}

void Cell::merge(const Cell& other, const families::Any& family) {
  if (other.weight == 0) return;
  const double total = weight + other.weight, gap = other.mean - mean;
  // From the heavier side, so that equal means stay exact and no digit of the step is lost.
  const double pooled = weight >= other.weight ? mean + gap * (other.weight / total)
                                               : other.mean - gap * (weight / total);
  if (weight > 0) {
    squares += gap * gap * weight * (other.weight / total);
    deviance += weight * unit_deviance(family, mean, pooled) +
                other.weight * unit_deviance(family, other.mean, pooled);
  }
  squares += other.squares;
  deviance += other.deviance;
  observations += other.observations;
  weight = total;
  mean = pooled;
}

std::vector<Cell> sum_cells(const Rows& rows, Column cell_of, Index count,
                            const families::Any& family, double power) {
  const auto visit_rows = [&](auto visit) {
    visit_blocks(rows, {}, [&](const RowBlock& block) {
      const Lane cell = block.read(cell_of), frequency = block.read(rows.frequencies);
      if (!(cell >= 0 && cell < static_cast<double>(count)).all()) throw NonFiniteError();
      Lane y = block.y, weight = block.weight;
      if (rows.offset) {
        y *= (-block.offset).exp();
        weight *= ((2 - power) * block.offset).exp();
      }
      for (Index i = 0; i < block.count; ++i) {
        visit(static_cast<Index>(cell[i]), y[i], weight[i], frequency[i]);
      }
    });
  };
  std::vector<Cell> cells(count);
  std::vector<Wide> weights(count), responses(count);
  visit_rows([&](Index c, double y, double weight, double frequency) {
    cells[c].observations += frequency;
    weights[c] += {weight};
    responses[c] += Wide{weight} * y;
  });
  for (Index c = 0; c < count; ++c) {
    cells[c].weight = weights[c].high;
    if (cells[c].observations > 0) cells[c].mean = (responses[c] * reciprocal(weights[c])).high;
  }
  visit_rows([&](Index c, double y, double weight, double) {
    cells[c].squares += weight * square(y - cells[c].mean);
    cells[c].deviance += weight * unit_deviance(family, y, cells[c].mean);
  });
  return cells;
}

Entries cross_products(const Rows& rows, const InterruptCheck& check) {
  CrossProducts sums(rows.design.layout());
  visit_blocks(rows, check, [&](const RowBlock& block) { sums.add(block); });
  return sums.entries();
}

Entries combine(Entries entries) {
  for (Entry& entry : entries) {
    if (entry.row > entry.column) std::swap(entry.row, entry.column);
  }
  std::stable_sort(entries.begin(), entries.end(), comes_before);
  Entries out;
  for (const Entry& entry : entries) {
    if (out.empty() || comes_before(out.back(), entry)) out.push_back({entry.row, entry.column});
    const Wide sum = Wide{out.back().high, out.back().low} + Wide{entry.high, entry.low};
    out.back().high = sum.high;
    out.back().low = sum.low;
  }
  return out;
}

Entries transform(const Entries& symmetric, const Entries& t) {
  std::unordered_map<Index, Entries> rows_of_t;
  for (const Entry& entry : t) rows_of_t[entry.row].push_back(entry);
  std::unordered_map<std::int64_t, Wide> sums;
  for (const Entry& entry : symmetric) {
    const Entries &left = rows_of_t[entry.row], &right = rows_of_t[entry.column];
    for (const Entry& a : left) {
      for (const Entry& b : right) {
        // An entry off the diagonal stands for its mirror image too.
        if (entry.row == entry.column && a.column > b.column) continue;
        const double times = entry.row != entry.column && a.column == b.column ? 2 : 1;
        const auto [i, j] = std::minmax(a.column, b.column);
        sums[std::int64_t{i} << 32 | j] += Wide{entry.high, entry.low} * a.high * (times * b.high);
      }
    }
  }
  Entries out;
  for (const auto& [key, sum] : sums)
    out.push_back({key >> 32, key & 0xffffffff, sum.high, sum.low});
  return combine(std::move(out));
}

Root root(const Entries& symmetric, Index head, Index levels, const Mask& centred,
          const InterruptCheck& check) {
  if (centred.size() != head || levels < 0) {
    throw std::invalid_argument("the cross products do not suit the design");
  }
  if ((head + levels) * head > Index{1} << 27) {
    throw TooLargeError("its cross products would take more than 2048 MiB");
  }
  Elimination elimination(symmetric, head, levels);
  for (Index j = 1; j < head; ++j) {
    if (centred[j]) elimination.centre(j);
  }
  return elimination.run(check);
}

}  // namespace fleetglm::sufficient
