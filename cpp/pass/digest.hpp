// Tells whether an array still holds the same values in the same places.
#pragma once

#include <cstddef>
#include <cstdint>

#include "model/types.hpp"

namespace fleetglm {

// A matrix of values of any type, which need not be aligned. Strides are in bytes.
struct RawArray {
  const std::byte* data = nullptr;
  Index value_bytes = 8;  // 1, 2, 4 or a multiple of 8
  Index rows = 0;
  Index row_stride = 0;
  Index columns = 1;
  Index column_stride = 0;
};

// A hash of the shape, and of each value's bytes with its place. It depends neither on the strides
// nor on the threads.
std::uint64_t digest(const RawArray& array, int threads = 0);

}  // namespace fleetglm
