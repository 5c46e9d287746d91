// A non-owning view of one column of numbers, of any stride and element type.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>

#include "model/types.hpp"

namespace fleetglm {

enum class Element { float64, float32, int64, int32, int16, int8, uint8 };

// Calls f with a zero of the element's type.
template <class F>
decltype(auto) with_element(Element element, F&& f) {
  switch (element) {
    case Element::float64:
      return f(double{});
    case Element::float32:
      return f(float{});
    case Element::int64:
      return f(std::int64_t{});
    case Element::int32:
      return f(std::int32_t{});
    case Element::int16:
      return f(std::int16_t{});
    case Element::int8:
      return f(std::int8_t{});
    default:
      return f(std::uint8_t{});
  }
}

inline Index element_bytes(Element element) {
  return with_element(element, [](auto zero) { return Index{sizeof(zero)}; });
}

// The rows of one block, in order.
struct RowList {
  Index count = 0;
  bool consecutive = false;
  Index rows[kBlockRows];
};

struct Column {
  const std::byte* data = nullptr;
  Index stride = 0;  // in bytes
  Element element = Element::float64;

  static Column of(const double* values) {
    return {reinterpret_cast<const std::byte*>(values), sizeof(double), Element::float64};
  }

  explicit operator bool() const { return data != nullptr; }

  template <class T>
  const T* address(Index row) const {
    return reinterpret_cast<const T*>(data + row * stride);
  }

  double operator[](Index row) const {
    return with_element(
        element, [&](auto zero) { return static_cast<double>(*address<decltype(zero)>(row)); });
  }

  // Writes convert(value) for each listed row.
  template <class Out, class Convert>
  void read(const RowList& list, Out* __restrict out, Convert convert) const {
    const Index count = list.count;
    with_element(element, [&](auto zero) {
      using T = decltype(zero);
      if (list.consecutive && stride == sizeof(T)) {
        const T* __restrict values = address<T>(list.rows[0]);
        for (Index i = 0; i < count; ++i) out[i] = convert(values[i]);
      } else {
        for (Index i = 0; i < count; ++i) out[i] = convert(*address<T>(list.rows[i]));
      }
    });
  }

  // Writes value * scale + shift for each listed row.
  void read(const RowList& list, double* out, double scale = 1, double shift = 0) const;

  // Writes first + code for each listed row. Throws NonFiniteError unless 0 <= code < levels.
  void read_codes(const RowList& list, std::int32_t* out, Index levels, Index first) const;
};

// A row that counts holds NaN, an infinity or a code that is out of range.
struct NonFiniteError : std::runtime_error {
  NonFiniteError() : std::runtime_error("a row holds a missing or infinite value") {}
};

}  // namespace fleetglm
