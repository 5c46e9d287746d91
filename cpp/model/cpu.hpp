// Which instruction sets this processor and its operating system can run.
#pragma once

#if defined(_MSC_VER) && defined(_M_X64)
#include <immintrin.h>
#include <intrin.h>
#endif

namespace fleetglm {

// The highest level of x86-64 that has a build and runs here, or 0. Only the extensions that the
// build may use are asked for.
inline int x86_64_level() {
#if defined(_MSC_VER) && defined(_M_X64)
  const auto has = [](unsigned long long found, auto... bits) {
    return (((found >> bits) & 1) && ...);
  };
  constexpr int kEax = 0, kEbx = 1, kEcx = 2;
  int limits[4], basic[4], extended[4];
  __cpuidex(limits, 0, 0);
  if (limits[kEax] < 7) return 0;
  __cpuidex(basic, 1, 0);
  __cpuidex(extended, 7, 0);
  if (!has(basic[kEcx], 12, 27, 28)) return 0;  // FMA, OSXSAVE (or _xgetbv would fault) and AVX
  // The registers that the operating system saves.
  const unsigned long long saved = _xgetbv(0);
  const bool v3 = has(saved, 1, 2) && has(extended[kEbx], 3, 5, 8);  // BMI, AVX2 and BMI2
  // AVX-512 F, DQ, CD, BW and VL.
  const bool v4 = has(saved, 5, 6, 7) && has(extended[kEbx], 16, 17, 28, 30, 31);
#elif defined(__x86_64__)
  const bool v3 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
                  __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
  const bool v4 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
                  __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw");
#else
  const bool v3 = false, v4 = false;
#endif
  return !v3 ? 0 : v4 ? 4 : 3;
}

}  // namespace fleetglm
