#include "pass/digest.hpp"

#include <atomic>
#include <cstring>

#include "design/simd.hpp"
#include "pass/parallel.hpp"
#include "pass/rows.hpp"

namespace fleetglm {
namespace {

// Each word is scrambled with its place and the results are added, so any order of reading will do.
constexpr std::uint64_t kPlaceStep = 0x9e3779b97f4a7c15u;
constexpr Index kWordsPerTask = 1 << 17;
constexpr Index kWordsPerStretch = 64;
constexpr Index kBytesAhead = 2048;

template <class Word>
std::uint64_t word_at(const std::byte* address) {
  Word word;
  std::memcpy(&word, address, sizeof(Word));
  return word;
}

// Of `count` words, whose keys start at `key` and go up by `step`.
template <class Word>
std::uint64_t digest_run(const std::byte* data, Index stride, Index count, std::uint64_t key,
                         std::uint64_t step) {
  constexpr Index kBytes = sizeof(Word);
  std::uint64_t total = 0;
  Index done = 0;
  if (stride == kBytes && count >= kWordsPerStretch) {
    std::uint64_t sums[kWordsPerStretch] = {}, offsets[kWordsPerStretch];
    for (Index i = 0; i < kWordsPerStretch; ++i) offsets[i] = i * step;
    for (; done + kWordsPerStretch <= count; done += kWordsPerStretch) {
      const std::byte* words = data + done * kBytes;
      for (Index at = 0; at < kWordsPerStretch * kBytes; at += simd::kLineBytes) {
        simd::prefetch_near(reinterpret_cast<std::uintptr_t>(words) + kBytesAhead + at);
      }
      const std::uint64_t first = key + done * step;
      for_lanes(kWordsPerStretch, [&](Index i) {
        sums[i] += scramble(word_at<Word>(words + i * kBytes) + first + offsets[i]);
      });
    }
    for (const std::uint64_t sum : sums) total += sum;
  }
  for (; done < count; ++done) {
    total += scramble(word_at<Word>(data + done * stride) + key + done * step);
  }
  return total;
}

// The sum of part(begin, end) over stretches that cover `count` items.
template <class Part>
std::uint64_t sum_of_parts(Index count, Index per_task, int threads, Part part) {
  if (count <= 2 * per_task) return part(0, count);
  std::atomic<std::uint64_t> total = 0;
  parallel_for((count + per_task - 1) / per_task, resolve_threads(threads), [&](Index task, int) {
    total += part(task * per_task, std::min((task + 1) * per_task, count));
  });
  return total;
}

template <class Word>
std::uint64_t digest_long_run(const std::byte* data, Index stride, Index count, std::uint64_t key,
                              std::uint64_t step, int threads) {
  return sum_of_parts(count, kWordsPerTask, threads, [&](Index begin, Index end) {
    return digest_run<Word>(data + begin * stride, stride, end - begin, key + begin * step, step);
  });
}

// Narrow values are taken several to a word.
template <class Value>
std::uint64_t digest_vector(const RawArray& array, int threads) {
  constexpr Index kBytes = sizeof(Value), kPerWord = 8 / kBytes;
  const auto gathered = [&](Index begin, Index end) {
    std::uint64_t total = 0;
    for (Index word = begin; word < end; ++word) {
      std::byte bytes[8] = {};
      for (Index k = 0; k < std::min(kPerWord, array.rows - word * kPerWord); ++k) {
        std::memcpy(bytes + k * kBytes, array.data + (word * kPerWord + k) * array.row_stride,
                    kBytes);
      }
      total += scramble(word_at<std::uint64_t>(bytes) + (word + 1) * kPlaceStep);
    }
    return total;
  };
  const Index whole = array.rows / kPerWord, words = (array.rows + kPerWord - 1) / kPerWord;
  if (array.row_stride != kBytes) return sum_of_parts(words, kWordsPerTask, threads, gathered);
  return digest_long_run<std::uint64_t>(array.data, 8, whole, kPlaceStep, kPlaceStep, threads) +
         gathered(whole, words);
}

template <class Value>
std::uint64_t digest_values(const RawArray& array, int threads) {
  if (array.columns == 1) return digest_vector<Value>(array, threads);
  struct Axis {
    Index count, stride;
    std::uint64_t step;
  };
  Axis inner{array.columns, array.column_stride, kPlaceStep};
  Axis outer{array.rows, array.row_stride, array.columns * kPlaceStep};
  if (outer.stride == inner.count * inner.stride) {
    return digest_long_run<Value>(array.data, inner.stride, outer.count * inner.count, kPlaceStep,
                                  kPlaceStep, threads);
  }
  if (std::abs(outer.stride) < std::abs(inner.stride)) std::swap(inner, outer);
  const Index pieces = (inner.count + kWordsPerTask - 1) / kWordsPerTask;
  const Index per_task = std::max<Index>(1, kWordsPerTask / inner.count);
  return sum_of_parts(outer.count * pieces, per_task, threads, [&](Index begin, Index end) {
    std::uint64_t total = 0;
    for (Index piece = begin; piece < end; ++piece) {
      const Index line = piece / pieces, first = piece % pieces * kWordsPerTask;
      total += digest_run<Value>(array.data + line * outer.stride + first * inner.stride,
                                 inner.stride, std::min(kWordsPerTask, inner.count - first),
                                 kPlaceStep + line * outer.step + first * inner.step, inner.step);
    }
    return total;
  });
}

}  // namespace

std::uint64_t digest(const RawArray& array, int threads) {
  std::uint64_t hash = scramble(scramble(scramble(array.value_bytes) + array.rows) + array.columns);
  if (array.rows == 0 || array.columns == 0) return hash;
  if (array.value_bytes == 1) return hash + digest_values<std::uint8_t>(array, threads);
  if (array.value_bytes == 2) return hash + digest_values<std::uint16_t>(array, threads);
  if (array.value_bytes == 4) return hash + digest_values<std::uint32_t>(array, threads);
  for (RawArray part = array; part.data < array.data + array.value_bytes; part.data += 8) {
    hash = scramble(hash) + digest_values<std::uint64_t>(part, threads);
  }
  return hash;
}

}  // namespace fleetglm
