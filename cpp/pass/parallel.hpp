// All the library's use of OpenMP. Without it, everything runs on the calling thread.
#pragma once

#include <functional>

#include "model/types.hpp"

namespace fleetglm {

bool has_openmp();

// A child would wait for ever on its parent's pool of threads, which another library may have
// started. After this call, the pool ends before each fork.
void make_fork_safe();

// OpenMP's current limit for this thread, capped by the cgroup's CPU quota.
int default_threads();

// `requested`, or the default if that is not positive.
int resolve_threads(int requested);

// Calls task(index, thread) for each index below `count`, in no fixed order, with `thread` below
// `threads`. If tasks throw, one of their exceptions is thrown here when all have ended.
void parallel_for(Index count, int threads, const std::function<void(Index, int)>& task);

}  // namespace fleetglm
