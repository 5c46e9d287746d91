// The absorbed levels that say nothing of the other coefficients: those with one row, and those
// whose rows are all fitted best at the same infinity. Removing their rows can make more.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/types.hpp"

namespace fleetglm {

// What is known of a row, as bits.
inline constexpr std::uint8_t kSeeksLow = 1, kSeeksHigh = 2, kRepeated = 4;

enum class Fate : std::uint8_t { kept, singleton, all_low, all_high, emptied };

struct Removal {
  std::vector<std::vector<Fate>> fates;  // for each grouping, of each level
  std::vector<Fate> rows;                // that of the level which removed each; empty if none did
};

// Each grouping has a code for each row, below its number of `levels`.
Removal find_removable_levels(const std::vector<std::span<const std::int32_t>>& codes,
                              const std::vector<Index>& levels,
                              std::span<const std::uint8_t> marks);

}  // namespace fleetglm
