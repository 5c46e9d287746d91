#include "design/packing.hpp"

#include "design/simd.hpp"

namespace fleetglm {
namespace {

constexpr Index kRunRows = 8;
// Reading is asked for about this many bytes before it is needed.
constexpr Index kBytesAhead = 1 << 13;

// Turns rows into columns, a square at a time. The last square overlaps the one before it rather
// than reading past the row.
template <class T, class P>
void pack_row_major(const DenseColumns& part, const RowList& list, PackingTarget to) {
  constexpr int kLanes = simd::kLanes<P>;
  const Index count = part.count, rows = list.count, row_bytes = part.first.stride;
  const Index ahead = round_up(kBytesAhead / (count * sizeof(T)) + 1, kRunRows);
  for (Index i = 0; i < rows; i += kRunRows) {
    const T* row[kRunRows];
    for (Index k = 0; k < kRunRows; ++k) row[k] = part.first.address<T>(list.rows[i + k]);
    // Later rows are taken to lie in runs. Where they do not, the processor overlaps their reads.
    const Index listed = std::min(i + ahead, rows - kRunRows);
    const std::uintptr_t later = reinterpret_cast<std::uintptr_t>(part.first.data) +
                                 (list.rows[listed] + i + ahead - listed) * row_bytes;
    for (Index next = 0; next < count; next += kLanes) {
      const Index j = std::min(next, count - kLanes);
      for (Index k = 0; k < kLanes * Index{sizeof(T)} / 8; ++k) {
        simd::prefetch_near(later + next * kRunRows * sizeof(T) + 64 * k);
      }
      const P factor = simd::load<P>(to.scale + j);
      const P shift =
          simd::multiply(Eigen::internal::pnegate(simd::load<P>(to.centre + j)), factor);
      for (Index first = 0; first < kRunRows; first += kLanes) {
        simd::Square<P> square;
        for (int k = 0; k < kLanes; ++k) {
          square.packet[k] = simd::multiply_add(simd::load<P>(row[first + k] + j), factor, shift);
        }
        simd::transpose(square);
        for (int k = 0; k < kLanes; ++k) {
          simd::store(to.out + (j + k) * to.stride + i + first, square.packet[k]);
        }
      }
    }
  }
}

template <class T>
void pack_by_squares(const DenseColumns& part, const RowList& list, PackingTarget to) {
  part.count >= simd::kWidth ? pack_row_major<T, simd::Packet>(part, list, to)
                             : pack_row_major<T, simd::Short>(part, list, to);
}

// Which eights of a list's rows are neighbours. Most are, in a sample or under a mask.
struct Runs {
  explicit Runs(const RowList& list) {
    for (Index i = 0; i < list.count; i += kRunRows) {
      Index apart = 0;
      for (Index k = 1; k < kRunRows && !list.consecutive; ++k)
        apart |= list.rows[i + k] - list.rows[i] - k;
      whole[i / kRunRows] = apart == 0;
    }
  }

  bool whole[kBlockRows / kRunRows];
};

// The column that is packed a few after the present one; past the last, in the next block.
class LaterColumn {
 public:
  LaterColumn(const std::vector<DenseColumns>& parts, Index count, Index rows)
      : parts_(parts), rows_(rows) {
    advance(std::min((kBytesAhead - 1) / (rows * 8) + 1, 4 * count));
  }

  void advance(Index columns) {
    for (column_ += columns; column_ >= parts_[part_].count;) {
      column_ -= parts_[part_].count;
      if (++part_ < parts_.size()) continue;
      part_ = 0;
      first_row_ += rows_;
    }
  }

  Index stride() const { return parts_[part_].first.stride; }
  std::uintptr_t origin() const {
    return reinterpret_cast<std::uintptr_t>(parts_[part_].column(column_).data) +
           first_row_ * stride();
  }

 private:
  const std::vector<DenseColumns>& parts_;
  Index rows_;
  std::size_t part_ = 0;
  Index column_ = 0;
  Index first_row_ = 0;
};

template <class T>
void pack_contiguous(const T* values, const RowList& list, const Runs& runs, PackingTarget to,
                     const LaterColumn& later) {
  const double scale = *to.scale, shift = -*to.centre * scale;
  const simd::Packet factor = simd::broadcast(scale), offset = simd::broadcast(shift);
  const std::uintptr_t origin = later.origin();
  const Index rows = list.count, later_stride = later.stride();
  for (Index i = 0; i < rows; i += kRunRows) {
    const Index* row = list.rows + i;
    if (runs.whole[i / kRunRows]) [[likely]] {
      simd::prefetch_near(origin + *row * later_stride);
      for (Index k = 0; k < kRunRows; k += simd::kWidth) {
        simd::store(to.out + i + k,
                    simd::multiply_add(simd::load(values + *row + k), factor, offset));
      }
    } else {
      for (Index k = 0; k < kRunRows; ++k) to.out[i + k] = values[row[k]] * scale + shift;
    }
  }
}

}  // namespace

Index pack_columns(const std::vector<DenseColumns>& parts, const RowList& list,
                   PackingTarget target) {
  Index count = 0;
  for (const DenseColumns& part : parts) count += part.count;
  if (count == 0) return 0;
  const Runs runs(list);
  LaterColumn later(parts, count, list.count);
  Index done = 0;
  for (const DenseColumns& part : parts) {
    const Element element = part.first.element;
    const bool doubles = element == Element::float64, floats = element == Element::float32;
    if (part.row_major() && part.count >= simd::kShortWidth && (doubles || floats)) {
      (doubles ? pack_by_squares<double> : pack_by_squares<float>)(part, list, target.from(done));
      later.advance(part.count);
      done += part.count;
      continue;
    }
    for (Index j = 0; j < part.count; ++j, later.advance(1)) {
      const Column column = part.column(j);
      const PackingTarget to = target.from(done++);
      if (doubles && column.stride == sizeof(double)) {
        pack_contiguous(column.address<double>(0), list, runs, to, later);
      } else if (floats && column.stride == sizeof(float)) {
        pack_contiguous(column.address<float>(0), list, runs, to, later);
      } else {
        column.read(list, to.out, *to.scale, -*to.centre * *to.scale);
      }
    }
  }
  return done;
}

}  // namespace fleetglm
