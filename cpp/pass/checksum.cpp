#include "pass/checksum.hpp"

#include <cstring>

#include "design/simd.hpp"
#include "pass/rows.hpp"

namespace fleetglm {
namespace {

// A few cache lines of each column in turn keep more reads in flight than one long column does.
constexpr Index kCheckedRows = 64;

// Returns how many values it took: none, unless they fill whole cache lines side by side.
template <class T>
Index fold_lines(const CheckedColumn& column, Index first, Index count, std::uint64_t* hashes) {
  if (count < kCheckedRows || column.values.stride != sizeof(T)) return 0;
  constexpr Index kBytes = kCheckedRows * sizeof(T);
  const T* values = column.values.address<T>(first);
  for (Index at = 0; at < kBytes; at += simd::kLineBytes) {
    simd::prefetch_near(reinterpret_cast<std::uintptr_t>(values) + kBytes + at);
  }
  for_lanes(kCheckedRows,
            [&](Index i) { hashes[i] = folded(hashes[i], static_cast<double>(values[i])); });
  if (column.copy) simd::copy_past_caches(column.copy + first * sizeof(T), values, kBytes);
  return kCheckedRows;
}

template <class T>
void fold_values(const CheckedColumn& column, Index first, Index count, std::uint64_t* hashes) {
  for (Index i = fold_lines<T>(column, first, count, hashes); i < count; ++i) {
    const T value = *column.values.address<T>(first + i);
    hashes[i] = folded(hashes[i], static_cast<double>(value));
    if (column.copy) std::memcpy(column.copy + (first + i) * sizeof(T), &value, sizeof(T));
  }
}

}  // namespace

std::uint64_t checksum_rows(const std::vector<CheckedColumn>& columns, Index rows) {
  std::uint64_t total = 0, hashes[kCheckedRows];
  for (Index first = 0; first < rows; first += kCheckedRows) {
    const Index count = std::min(kCheckedRows, rows - first);
    std::fill_n(hashes, kCheckedRows, 1);
    for (const CheckedColumn& column : columns) {
      with_element(column.values.element,
                   [&](auto zero) { fold_values<decltype(zero)>(column, first, count, hashes); });
    }
    for (Index i = 0; i < count; ++i) total += scramble(hashes[i]);
  }
  simd::finish_copies();
  return total;
}

}  // namespace fleetglm
