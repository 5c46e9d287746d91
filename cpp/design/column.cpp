#include "design/column.hpp"

namespace fleetglm {

namespace {

// Before AVX-512 only 32-bit integers convert on vector units, and 64-bit ones nearly always fit.
bool read_narrow(const std::int64_t* __restrict values, Index count, double* __restrict out,
                 double scale, double shift) {
  std::uint64_t beyond = 0;
  for (Index i = 0; i < count; ++i) {
    beyond |= static_cast<std::uint64_t>(values[i]) + (std::uint64_t{1} << 31);
    out[i] = static_cast<std::int32_t>(values[i]) * scale + shift;
  }
  return beyond >> 32 == 0;
}

}  // namespace

void Column::read(const RowList& list, double* out, double scale, double shift) const {
  if (element == Element::int64 && stride == sizeof(std::int64_t) && list.consecutive &&
      read_narrow(address<std::int64_t>(list.rows[0]), list.count, out, scale, shift)) {
    return;
  }
  read(list, out, [=](auto value) { return static_cast<double>(value) * scale + shift; });
}

void Column::read_codes(const RowList& list, std::int32_t* out, Index levels, Index first) const {
  const auto start = static_cast<std::uint32_t>(first);
  read(list, out, [start](auto code) {
    if constexpr (sizeof(code) > sizeof(std::int32_t) || std::is_floating_point_v<decltype(code)>) {
      if (!(code >= 0 && code < 1 << 30)) code = -1;
    }
    return static_cast<std::int32_t>(start + static_cast<std::int32_t>(code));
  });
  std::uint32_t largest = 0;  // a negative code wraps round to a huge one
  const Index count = list.count;
  for (Index i = 0; i < count; ++i) largest = std::max(largest, out[i] - start);
  if (count > 0 && largest >= levels) throw NonFiniteError();
}

}  // namespace fleetglm
