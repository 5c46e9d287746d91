#include "pass/parallel.hpp"

#include <exception>
#include <fstream>
#include <string>

#ifdef _OPENMP
#include <omp.h>
// LLVM's runtime sees to forks itself, and holds a lock meanwhile that pausing it would wait for.
#if !defined(_WIN32) && !defined(KMP_VERSION_MAJOR)
#include <pthread.h>
#define FLEETGLM_PAUSE_TO_FORK
#endif
#endif

namespace fleetglm {

#ifdef _OPENMP

namespace {

constexpr int kMostThreads = 1024;

int cpus_of(const std::string& group) {
  double quota = 0, period = 0;  // "max" or -1 for no quota, which leaves the ratio not positive
  std::ifstream("/sys/fs/cgroup" + group + "/cpu.max") >> quota >> period;
  if (quota == 0) {
    std::ifstream("/sys/fs/cgroup/cpu" + group + "/cpu.cfs_quota_us") >> quota;
    std::ifstream("/sys/fs/cgroup/cpu" + group + "/cpu.cfs_period_us") >> period;
  }
  return quota > 0 && period > 0 ? static_cast<int>(std::ceil(quota / period)) : kMostThreads;
}

// The least quota of this process's group and of those above it.
int cgroup_cpus() {
  int cpus = cpus_of("");
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::size_t path = line.find(":/");
    if (path == line.npos || !(line.starts_with("0::") || line.find("cpu,") < path)) continue;
    for (line.erase(0, path + 1); !line.empty(); line.erase(line.rfind('/')))
      cpus = std::min(cpus, cpus_of(line));
  }
  return cpus;
}

}  // namespace

void make_fork_safe() {
#ifdef FLEETGLM_PAUSE_TO_FORK
  [[maybe_unused]] static const int once =
      pthread_atfork([] { omp_pause_resource_all(omp_pause_hard); }, nullptr, nullptr);
#endif
}

bool has_openmp() { return true; }

int default_threads() {
  static const int quota = cgroup_cpus();
  return std::min(omp_get_max_threads(), quota);
}

int resolve_threads(int requested) {
  return requested > 0 ? std::min(requested, kMostThreads) : default_threads();
}

#else

void make_fork_safe() {}
bool has_openmp() { return false; }
int default_threads() { return 1; }
int resolve_threads(int) { return 1; }

#endif

void parallel_for(Index count, [[maybe_unused]] int threads,
                  const std::function<void(Index, int)>& task) {
#ifdef _OPENMP
  if (count > 1 && threads > 1) {
    std::exception_ptr failure;
#pragma omp parallel for schedule(dynamic) num_threads(threads)
    for (Index index = 0; index < count; ++index) {
      try {
        task(index, omp_get_thread_num());
      } catch (...) {
#pragma omp critical(fleetglm_failure)
        failure = std::current_exception();
      }
    }
    if (failure) std::rethrow_exception(failure);
    return;
  }
#endif
  for (Index index = 0; index < count; ++index) task(index, 0);
}

}  // namespace fleetglm
