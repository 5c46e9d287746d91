// The few vector operations that the kernels need, on Eigen's portable packets.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "model/types.hpp"

namespace fleetglm::simd {

template <class P>
inline constexpr int kLanes = sizeof(P) / sizeof(double);

using Packet = Eigen::internal::packet_traits<double>::type;
using FloatPacket = Eigen::internal::packet_traits<float>::type;
inline constexpr int kWidth = Eigen::internal::packet_traits<double>::size;
static_assert(kWidth <= 8, "a block's rows are padded to a multiple of eight");

template <class T>
using LanesOf = typename Eigen::internal::packet_traits<T>::type;
template <class T>
inline constexpr Index kLanesOf = Eigen::internal::packet_traits<T>::size;

// At most four lanes, for running across dense slots, which are padded no further than that.
using Short = Eigen::internal::find_best_packet<double, 4>::type;
inline constexpr int kShortWidth = std::min(kWidth, 4);

// A square of values, one packet to a row.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wignored-attributes"
template <class P>
using Square = Eigen::internal::PacketBlock<P, kLanes<P>>;
using WideSquare = Square<Packet>;
using ShortSquare = Square<Short>;
#pragma GCC diagnostic pop

template <class P = Packet>
inline P broadcast(double x) {
  return Eigen::internal::pset1<P>(x);
}

template <class P = Packet>
inline P load(const double* from) {
  return Eigen::internal::ploadu<P>(from);
}

template <class P = Packet>
inline P load(const float* from) {
#ifdef EIGEN_VECTORIZE_AVX512
  if constexpr (kLanes<P> == 8) return _mm512_cvtps_pd(_mm256_loadu_ps(from));
#endif
#ifdef EIGEN_VECTORIZE_AVX
  if constexpr (kLanes<P> == 4) return _mm256_cvtps_pd(_mm_loadu_ps(from));
#endif
  double wide[kLanes<P>];
  for (int k = 0; k < kLanes<P>; ++k) wide[k] = from[k];
  return load<P>(wide);
}

inline void store(double* to, auto x) { Eigen::internal::pstoreu(to, x); }
inline void store(float* to, Packet x) {
#if defined(EIGEN_VECTORIZE_AVX512)
  _mm256_storeu_ps(to, _mm512_cvtpd_ps(x));
#elif defined(EIGEN_VECTORIZE_AVX)
  _mm_storeu_ps(to, _mm256_cvtpd_ps(x));
#else
  double lanes[kWidth];
  store(lanes, x);
  for (int k = 0; k < kWidth; ++k) to[k] = static_cast<float>(lanes[k]);
#endif
}
inline auto add(auto a, auto b) { return Eigen::internal::padd(a, b); }
inline auto subtract(auto a, auto b) { return Eigen::internal::psub(a, b); }
inline auto multiply(auto a, auto b) { return Eigen::internal::pmul(a, b); }
inline auto multiply_add(auto a, auto b, auto c) { return Eigen::internal::pmadd(a, b, c); }
inline double sum(Packet x) { return Eigen::internal::predux(x); }
inline double largest(Packet x) { return Eigen::internal::predux_max(x); }
inline Packet larger_size(Packet size, Packet x) {
  return Eigen::internal::pmax(size, Eigen::internal::pabs(x));
}
inline void transpose(auto& square) { Eigen::internal::ptranspose(square); }

// The sum of each of kShortWidth packets.
inline Short sums(const Short* packets) {
  ShortSquare square;
  for (int k = 0; k < kShortWidth; ++k) square.packet[k] = packets[k];
  transpose(square);
  Short total = square.packet[0];
  for (int k = 1; k < kShortWidth; ++k) total = add(total, square.packet[k]);
  return total;
}

#ifdef EIGEN_VECTORIZE_AVX512
inline Short sums(const Packet* p) {
  const Packet first = add(_mm512_unpacklo_pd(p[0], p[1]), _mm512_unpackhi_pd(p[0], p[1]));
  const Packet second = add(_mm512_unpacklo_pd(p[2], p[3]), _mm512_unpackhi_pd(p[2], p[3]));
  const auto interleave = [&](long long k) {
    return _mm512_permutex2var_pd(
        first, _mm512_setr_epi64(k, k + 1, k + 8, k + 9, k + 2, k + 3, k + 10, k + 11), second);
  };
  const Packet halves = add(interleave(0), interleave(4));
  return add(_mm512_castpd512_pd256(halves), _mm512_extractf64x4_pd(halves, 1));
}

inline Short sums(const FloatPacket* p) {
  const FloatPacket first = add(_mm512_unpacklo_ps(p[0], p[1]), _mm512_unpackhi_ps(p[0], p[1]));
  const FloatPacket second = add(_mm512_unpacklo_ps(p[2], p[3]), _mm512_unpackhi_ps(p[2], p[3]));
  const FloatPacket quarters =
      add(_mm512_shuffle_ps(first, second, 0x44), _mm512_shuffle_ps(first, second, 0xee));
  const __m256 halves = add(_mm512_castps512_ps256(quarters), _mm512_extractf32x8_ps(quarters, 1));
  return _mm256_cvtps_pd(add(_mm256_castps256_ps128(halves), _mm256_extractf128_ps(halves, 1)));
}
#else
inline Short sums(const FloatPacket* packets) {
  Short wide[kShortWidth];
  for (int k = 0; k < kShortWidth; ++k) {
#ifdef EIGEN_VECTORIZE_AVX
    const FloatPacket x = packets[k];
    wide[k] = _mm256_cvtps_pd(_mm_add_ps(_mm256_castps256_ps128(x), _mm256_extractf128_ps(x, 1)));
#else
    float lanes[2 * kWidth] = {};
    Eigen::internal::pstoreu(lanes, packets[k]);
    wide[k] = add(load(lanes), load(lanes + kWidth));
#endif
  }
  return sums(wide);
}
#endif

// to[k] += the sum of packets[k], for k below `count`, which is a multiple of kShortWidth.
inline void add_sums(double* to, const auto* packets, int count) {
  for (int k = 0; k < count; k += kShortWidth)
    store(to + k, add(load<Short>(to + k), sums(packets + k)));
}

inline constexpr Index kLineBytes = 64;

// For whole cache lines. An ordinary store would first read the line that it overwrites. Call
// finish_copies before another thread looks at them.
inline void copy_past_caches(std::byte* to, const void* from, Index bytes) {
#ifdef EIGEN_VECTORIZE_SSE2
  if (reinterpret_cast<std::uintptr_t>(to) % kLineBytes == 0) {
    for (Index k = 0; k < bytes / Index{sizeof(__m128i)}; ++k) {
      _mm_stream_si128(reinterpret_cast<__m128i*>(to) + k,
                       _mm_loadu_si128(static_cast<const __m128i*>(from) + k));
    }
    return;
  }
#endif
  std::memcpy(to, from, bytes);
}

inline void finish_copies() {
#ifdef EIGEN_VECTORIZE_SSE2
  _mm_sfence();
#endif
}

// For what is needed within about a microsecond.
inline void prefetch_near([[maybe_unused]] std::uintptr_t address) {
#ifdef __GNUC__
  __builtin_prefetch(reinterpret_cast<const void*>(address));
#elif defined(EIGEN_VECTORIZE_SSE2)
  _mm_prefetch(reinterpret_cast<const char*>(address), _MM_HINT_T0);
#endif
}

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address, 0, 2);
#elif defined(EIGEN_VECTORIZE_SSE2)
  _mm_prefetch(static_cast<const char*>(address), _MM_HINT_T1);
#endif
}

}  // namespace fleetglm::simd
