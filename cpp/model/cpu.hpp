// Which instruction sets this processor and its operating system can run.
#pragma once

namespace fleetglm {

// The build for it uses these four extensions of x86-64-v3, and none of the others.
inline bool runs_x86_64_v3() {
#if defined(__x86_64__) && defined(__GNUC__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
         __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

// And these four of x86-64-v4, which is AVX-512.
inline bool runs_x86_64_v4() {
#if defined(__x86_64__) && defined(__GNUC__)
  return runs_x86_64_v3() && __builtin_cpu_supports("avx512f") &&
         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
         __builtin_cpu_supports("avx512bw");
#else
  return false;
#endif
}

// The highest level of x86-64 that has a build and runs here, or 0.
inline int x86_64_level() { return runs_x86_64_v4() ? 4 : runs_x86_64_v3() ? 3 : 0; }

}  // namespace fleetglm
