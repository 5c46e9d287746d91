#include "design/column.hpp"

namespace fleetglm {

void Column::read(const RowList& list, double* out, double scale, double shift) const {
  read(list, out, [=](auto value) { return static_cast<double>(value) * scale + shift; });
}

void Column::read_codes(const RowList& list, std::int32_t* out, Index levels, Index first) const {
  read(list, out, [](auto code) {
    if constexpr (sizeof(code) > sizeof(std::int32_t) || std::is_floating_point_v<decltype(code)>) {
      return code >= 0 && code < 1 << 30 ? static_cast<std::int32_t>(code) : -1;
    } else {
      return static_cast<std::int32_t>(code);
    }
  });
  std::uint32_t largest = 0;  // a negative code wraps round to a huge one
  const Index count = list.count;
  for (Index i = 0; i < count; ++i) largest = std::max(largest, static_cast<std::uint32_t>(out[i]));
  if (count > 0 && largest >= levels) throw NonFiniteError();
  for (Index i = 0; i < count; ++i) out[i] += static_cast<std::int32_t>(first);
}

}  // namespace fleetglm
