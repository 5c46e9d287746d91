#include "design/pieces.hpp"

namespace fleetglm {

namespace {

constexpr double kMostSums = 1 << 21;
constexpr Index kPowers = 4;
using Four = Eigen::Array4d;

// Calls f(width), as a constant where it is a usual one.
template <class F>
void with_width(Index width, F f) {
  if (width == 1) return f(std::integral_constant<Index, 1>());
  if (width == 4) return f(std::integral_constant<Index, 4>());
  if (width == 16) return f(std::integral_constant<Index, 16>());
  f(width);
}

// The columns' coefficients of each product of powers, in each cell.
Matrix table_of(const SplineColumns& spline, const double* scale, Index cells, Index width) {
  Matrix out(cells * width, spline.width());
  for (Index j = 0; j < out.cols(); ++j) {
    for (Index cell = 0; cell < cells; ++cell) {
      double* values = &out(cell * width, j);
      Index column = spline.skipped + j, rest = cell, filled = 1;
      values[0] = scale[j];
      for (auto margin = spline.margins.rbegin(); margin != spline.margins.rend(); ++margin) {
        const Index functions = margin->table.rows(), pieces = margin->breaks.size() + 1;
        for (Index power = kPowers - 1; power >= 0; --power) {
          const double factor =
              margin->table(column % functions, kPowers * (rest % pieces) + power);
          for (Index k = 0; k < filled; ++k) values[power * filled + k] = values[k] * factor;
        }
        column /= functions, rest /= pieces, filled *= kPowers;
      }
      values[0] -= spline.means[j] * scale[j];
    }
  }
  return out;
}

Matrix times(const Matrix& table, const Matrix& values, bool transposed) {
  if (table.size() == 0) return values;
  return transposed ? Matrix(table.transpose() * values) : Matrix(table * values);
}

}  // namespace

std::vector<Pieces::Part> Pieces::parts_of(const Design& design) {
  const Layout& layout = design.layout();
  std::vector<Part> parts;
  for (const Layout::Factor& factor : layout.factors)
    parts.push_back({factor.first, factor.levels, factor.levels});
  Index slot = design.stored_columns();
  parts.push_back({0, slot, 1, slot <= 1 ? 1 : round_up(slot, kPowers)});
  for (const SplineColumns& spline : design.splines()) {
    Part part{std::exchange(slot, slot + spline.width()), spline.width()};
    for (const SplineMargin& margin : spline.margins)
      part.cells *= margin.breaks.size() + 1, part.width *= kPowers;
    parts.push_back(part);
  }
  return parts;
}

bool Pieces::worthwhile(const Design& design, Index rows) {
  const Layout& layout = design.layout();
  if (design.splines().empty() || layout.sparse > 0 || layout.absorbed || layout.block() > 1)
    return false;
  double size = 0, sums = 0, width = 0;
  for (const Part& part : parts_of(design)) {
    sums += static_cast<double>(part.size()) * (size + part.width);
    size += part.size(), width += part.width;
  }
  const double dense = layout.dense, per_row = square(width) / 3 + 10 * width;
  const double by_columns = square(dense) / 8 + dense * (8 + 2 * layout.factor_count());
  return sums < kMostSums && rows * (by_columns - per_row) > sums * (20 + dense / 2);
}

Pieces::Pieces(const Design& design, const Standardization& standardization)
    : design_(design), parts_(parts_of(design)) {
  const Index first_spline = design.layout().factor_count() + 1;
  for (Index b = 0; b < std::ssize(parts_); ++b) {
    Part& part = parts_[b];
    if (b >= first_spline) {
      part.table = table_of(design.splines()[b - first_spline],
                            &standardization.scale[part.first_slot], part.cells, part.width);
    } else if (part.size() != part.slots) {
      part.table = Matrix::Identity(part.size(), part.slots);
    }
    part.start = std::exchange(vector_size_, vector_size_ + part.size());
    part.values = std::exchange(row_values_, row_values_ + part.width);
    for (Index a = 0; a <= b; ++a) {
      pairs_.push_back({a, b, matrix_size_});
      matrix_size_ += round_up(part.size() * (a == b ? part.width : parts_[a].size()), 8);
      cycles_ += 4 + 0.4 * static_cast<double>(part.width * parts_[a].width);
    }
  }
}

void Pieces::load(const DesignBlock& x, const RowList& list, Rows& out) const {
  const Index n = out.count = list.count, factors = design_.layout().factor_count();
  out.cells.assign(parts_.size() * kBlockRows, 0);
  out.values.resize(row_values_ * kBlockRows);
  for (Index a = 0; a < std::ssize(parts_); ++a) {
    const Part& part = parts_[a];
    std::int32_t* cells = &out.cells[a * kBlockRows];
    double* values = &out.values[part.values * kBlockRows];
    if (a < factors) {
      for (Index i = 0; i < n; ++i)
        cells[i] = static_cast<std::int32_t>(x.slots(a)[i] - part.first_slot);
      std::copy_n(x.multiplier(a), n, values);
      continue;
    }
    if (a == factors) {
      for (Index j = 0; j < part.width; ++j) {
        for (Index i = 0; i < n; ++i)
          values[i * part.width + j] = j < part.slots ? x.column(j)[i] : 0;
      }
      continue;
    }
    const SplineColumns& spline = design_.splines()[a - factors - 1];
    Lane by = Lane::Ones(n), t(n);
    if (spline.multiplier) spline.multiplier.read(list, by.data());
    Index filled = 1, stride = 1, pieces[kBlockRows];
    for (auto margin = spline.margins.rbegin(); margin != spline.margins.rend(); ++margin) {
      margin->locate(list, pieces, t);
      for (Index i = 0; i < n; ++i) {
        cells[i] += static_cast<std::int32_t>(stride * pieces[i]);
        double* own = values + i * part.width;
        if (filled == 1) own[0] = by[i];
        for (Index k = filled; k < kPowers * filled; ++k) own[k] = own[k - filled] * t[i];
      }
      filled *= kPowers, stride *= margin->breaks.size() + 1;
    }
  }
}

Lane Pieces::spline_product(const Rows& rows, const Vector& coefficients) const {
  Lane out = Lane::Zero(rows.count);
  for (Index a = design_.layout().factor_count() + 1; a < std::ssize(parts_); ++a) {
    const Part& part = parts_[a];
    const double* values = &rows.values[part.values * kBlockRows];
    for (Index i = 0; i < rows.count; ++i, values += part.width) {
      const double* own = &coefficients[part.start + rows.cells[a * kBlockRows + i] * part.width];
      Four sum = Four::Map(own) * Four::Map(values);
      for (Index k = 4; k < part.width; k += 4) sum += Four::Map(own + k) * Four::Map(values + k);
      out[i] += sum.sum();
    }
  }
  return out;
}

void Pieces::add_transposed_product(const Rows& rows, const Lane& r, Vector& sums) const {
  for (Index a = 0; a < std::ssize(parts_); ++a) {
    const double* values = &rows.values[parts_[a].values * kBlockRows];
    double* start = &sums[parts_[a].start];
    with_width(parts_[a].width, [&](auto width) {
      for (Index i = 0; i < rows.count; ++i) {
        double* own = start + rows.cells[a * kBlockRows + i] * width;
        if (width == 1) *own += r[i] * values[i];
        for (Index k = 0; k + 4 <= width; k += 4)
          Four::Map(own + k) += r[i] * Four::Map(values + i * width + k);
      }
    });
  }
}

// Calls visit(row, where its sums lie, a's values, their count, b's values, their count).
template <class Visit>
void Pieces::for_pair(const Rows& rows, const Pair& pair, Visit visit) const {
  const Part &a = parts_[pair.a], &b = parts_[pair.b];
  const std::int32_t *of_a = &rows.cells[pair.a * kBlockRows],
                     *of_b = &rows.cells[pair.b * kBlockRows];
  const double *x = &rows.values[a.values * kBlockRows], *z = &rows.values[b.values * kBlockRows];
  const Index stride = pair.a == pair.b ? 0 : b.cells, n = rows.count, start = pair.start;
  with_width(a.width, [&](auto down) {
    with_width(b.width, [&](auto across) {
      for (Index i = 0; i < n; ++i)
        visit(i, start + (of_a[i] * stride + of_b[i]) * down * across, x + i * down, down,
              z + i * across, across);
    });
  });
}

void Pieces::add_products(const Rows& rows, const Lane& w, Vector& sums) const {
  double* const all = sums.data();
  const double* const weights = w.data();
  for (const Pair& pair : pairs_) {
    for_pair(rows, pair,
             [=](Index i, Index at, const double* x, auto down, const double* z, auto across) {
               if (across == 1) all[at] += weights[i] * *x * *z;
               for (Index k = 0; k + 4 <= across; k += 4) {
                 const Four weighted = weights[i] * Four::Map(z + k);
                 for (Index j = 0; j < down; ++j)
                   Four::Map(all + at + j * across + k) += x[j] * weighted;
               }
             });
  }
}

Lane Pieces::quadratic_forms(const Rows& rows, const Vector& matrix) const {
  Eigen::Array<double, 4, kBlockRows> partial;
  partial.setZero();
  double* const totals = partial.data();
  const double* const all = matrix.data();
  Lane out = Lane::Zero(rows.count);
  double* const single = out.data();
  for (const Pair& pair : pairs_) {
    for_pair(rows, pair,
             [=](Index i, Index at, const double* x, auto down, const double* z, auto across) {
               if (across == 1) single[i] += all[at] * *x * *z;
               for (Index k = 0; k + 4 <= across; k += 4) {
                 Four sum = x[0] * Four::Map(all + at + k);
                 for (Index j = 1; j < down; ++j)
                   sum += x[j] * Four::Map(all + at + j * across + k);
                 Four::Map(totals + 4 * i) += sum * Four::Map(z + k);
               }
             });
  }
  return out + partial.leftCols(rows.count).colwise().sum().transpose();
}

Vector Pieces::from_coefficients(const Vector& coefficients) const {
  Vector out = Vector::Zero(vector_size_);
  for (const Part& part : parts_) {
    if (part.slots > 0)
      out.segment(part.start, part.size()) =
          times(part.table, coefficients.segment(part.first_slot, part.slots), false);
  }
  return out;
}

Vector Pieces::to_score(const Vector& sums) const {
  Vector out = Vector::Zero(design_.layout().slots());
  for (const Part& part : parts_) {
    if (part.slots > 0)
      out.segment(part.first_slot, part.slots) =
          times(part.table, sums.segment(part.start, part.size()), true);
  }
  return out;
}

// For two different parts, calls visit(where a sum lies, its place in a's vector, and in b's).
template <class Visit>
void Pieces::for_entries(const Pair& pair, Visit visit) const {
  const Part &a = parts_[pair.a], &b = parts_[pair.b];
  Index at = pair.start;
  for (Index first = 0; first < a.size(); first += a.width) {
    for (Index second = 0; second < b.size(); second += b.width) {
      for (Index j = 0; j < a.width; ++j) {
        for (Index k = 0; k < b.width; ++k) visit(at++, first + j, second + k);
      }
    }
  }
}

Vector Pieces::from_covariance(const Information& covariance) const {
  Vector out = Vector::Zero(matrix_size_);
  for (const Pair& pair : pairs_) {
    const Part &a = parts_[pair.a], &b = parts_[pair.b];
    if (a.slots == 0 || b.slots == 0) continue;
    if (pair.a == pair.b && a.width == 1) {
      for (Index k = 0; k < a.slots; ++k)
        out[pair.start + k] = covariance.diagonal(a.first_slot + k);
      continue;
    }
    const Matrix block = Matrix::NullaryExpr(b.slots, a.slots, [&](Index k, Index j) {
      return covariance(a.first_slot + j, b.first_slot + k);
    });
    const Matrix half = times(b.table, block, false).transpose();
    if (pair.a != pair.b) {
      const Matrix whole = times(a.table, half, false);
      for_entries(pair, [&](Index at, Index j, Index k) { out[at] = 2 * whole(j, k); });
      continue;
    }
    for (Index first = 0; first < a.size(); first += a.width) {
      const Matrix own = a.table.size() > 0 ? Matrix(a.table.middleRows(first, a.width)) : Matrix();
      Matrix::Map(&out[pair.start + first * a.width], a.width, a.width) =
          times(own, half.middleCols(first, a.width), false);
    }
  }
  return out;
}

Information Pieces::to_information(const Vector& sums) const {
  Information out(design_.layout());
  for (const Pair& pair : pairs_) {
    const Part &a = parts_[pair.a], &b = parts_[pair.b];
    if (a.slots == 0 || b.slots == 0) continue;
    if (pair.a == pair.b && a.width == 1) {
      for (Index k = 0; k < a.slots; ++k) out.diagonal(a.first_slot + k) = sums[pair.start + k];
      continue;
    }
    Matrix half(a.slots, b.size());
    if (pair.a != pair.b) {
      Matrix whole(a.size(), b.size());
      for_entries(pair, [&](Index at, Index j, Index k) { whole(j, k) = sums[at]; });
      half = times(a.table, whole, true);
    }
    for (Index first = 0; pair.a == pair.b && first < a.size(); first += a.width) {
      const Matrix own = a.table.size() > 0 ? Matrix(a.table.middleRows(first, a.width)) : Matrix();
      half.middleCols(first, a.width) =
          times(own, Matrix::Map(&sums[pair.start + first * a.width], a.width, a.width), true);
    }
    const Matrix block = times(b.table, half.transpose(), true);
    for (Index j = 0; j < a.slots; ++j) {
      for (Index k = 0; k < b.slots; ++k) {
        const auto [low, high] = std::minmax({a.first_slot + j, b.first_slot + k});
        out.column(high)[low] = block(k, j);
      }
    }
  }
  return out;
}

}  // namespace fleetglm
