// The few vector operations that the kernels need, on Eigen's portable packets.
#pragma once

#include <cstddef>

#include "model/types.hpp"

namespace fleetglm::simd {

using Packet = Eigen::internal::packet_traits<double>::type;
inline constexpr int kWidth = Eigen::internal::packet_traits<double>::size;
static_assert(kWidth <= 4, "the kernels' tiles and Layout's padding assume at most four lanes");

// A square of values, one packet to a row.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wignored-attributes"
using Square = Eigen::internal::PacketBlock<Packet, kWidth>;
#pragma GCC diagnostic pop

inline Packet broadcast(double x) { return Eigen::internal::pset1<Packet>(x); }
inline Packet load(const double* from) { return Eigen::internal::ploadu<Packet>(from); }
inline void store(double* to, Packet x) { Eigen::internal::pstoreu(to, x); }
inline Packet add(Packet a, Packet b) { return Eigen::internal::padd(a, b); }
inline Packet subtract(Packet a, Packet b) { return Eigen::internal::psub(a, b); }
inline Packet multiply(Packet a, Packet b) { return Eigen::internal::pmul(a, b); }
inline Packet multiply_add(Packet a, Packet b, Packet c) { return Eigen::internal::pmadd(a, b, c); }
inline double sum(Packet x) { return Eigen::internal::predux(x); }
inline double largest(Packet x) { return Eigen::internal::predux_max(x); }
inline Packet larger_size(Packet size, Packet x) {
  return Eigen::internal::pmax(size, Eigen::internal::pabs(x));
}
inline void transpose(Square& square) { Eigen::internal::ptranspose(square); }

// The sum of each of kWidth packets.
inline Packet sums(const Packet* packets) {
  Square square;
  for (int k = 0; k < kWidth; ++k) square.packet[k] = packets[k];
  transpose(square);
  Packet total = square.packet[0];
  for (int k = 1; k < kWidth; ++k) total = add(total, square.packet[k]);
  return total;
}

inline Packet load(const float* from) {
#ifdef EIGEN_VECTORIZE_AVX
  return _mm256_cvtps_pd(_mm_loadu_ps(from));
#else
  double wide[kWidth];
  for (int k = 0; k < kWidth; ++k) wide[k] = from[k];
  return load(wide);
#endif
}

// A packet of doubles with the same sum.
inline Packet widen(Packet x) { return x; }
inline Packet widen(Eigen::internal::packet_traits<float>::type x) {
#ifdef EIGEN_VECTORIZE_AVX
  return _mm256_cvtps_pd(_mm_add_ps(_mm256_castps256_ps128(x), _mm256_extractf128_ps(x, 1)));
#else
  float lanes[2 * kWidth] = {};
  Eigen::internal::pstoreu(lanes, x);
  return add(load(lanes), load(lanes + kWidth));
#endif
}

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
  __builtin_prefetch(address, 0, 2);
#endif
}

}  // namespace fleetglm::simd
