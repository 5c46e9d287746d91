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

}  // namespace fleetglm
