// Fetches the next block's memory a few cache lines at a time, from inside the kernels that work
// on the current one. Without it, reading and arithmetic take turns instead of overlapping.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "design/simd.hpp"

namespace fleetglm {

class Lookahead {
 public:
  struct Span {
    const std::byte* begin;
    Index bytes;
  };

  // Small enough to copy into a kernel's registers, and back when it ends.
  class Cursor {
   public:
    template <int Lines>
    void advance() {
      if (left_ <= 0) [[unlikely]] {
        if (upcoming_ == end_) return;
        address_ = reinterpret_cast<std::uintptr_t>(upcoming_->begin);
        left_ = (upcoming_++)->bytes;
      }
      for (int k = 0; k < Lines; ++k) {
        simd::prefetch(reinterpret_cast<const void*>(address_ + k * simd::kLineBytes));
      }
      address_ += Lines * simd::kLineBytes;
      left_ -= Lines * simd::kLineBytes;
    }

   private:
    friend class Lookahead;
    std::uintptr_t address_ = 0;  // an integer, because it may run past the array
    Index left_ = 0;
    const Span* upcoming_ = nullptr;
    const Span* end_ = nullptr;
  };

  void clear() {
    spans_.clear();
    cursor = {};
  }

  void add(Span span) {
    spans_.push_back(span);
    cursor.upcoming_ = spans_.data();
    cursor.end_ = spans_.data() + spans_.size();
  }

  // Requests that come faster than memory can answer are dropped. So when a long kernel is to
  // follow, the short ones leave the fetching to it.
  void hold() { held_ = std::exchange(cursor, {}); }
  void release() { cursor = held_; }

  Cursor cursor;

 private:
  std::vector<Span> spans_;
  Cursor held_;
};

// Spreads the fetching evenly over a kernel's steps: `lines` cache lines in every so many `steps`,
// but at most one in each.
class PacedCursor {
 public:
  PacedCursor(Lookahead::Cursor start, Index lines, Index steps)
      : cursor(start),
        pace_(static_cast<unsigned>(std::min<Index>(kWhole * lines / steps + 1, kWhole))) {}

  void step() {
    if ((credit_ += pace_) < kWhole) return;
    credit_ -= kWhole;
    cursor.advance<1>();
  }

  Lookahead::Cursor cursor;

 private:
  static constexpr unsigned kWhole = 256;
  unsigned pace_;
  unsigned credit_ = 0;
};

}  // namespace fleetglm
