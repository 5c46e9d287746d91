// The rows of a sweep as ResidentRows.
#pragma once

#include "pass/sweep.hpp"

namespace fleetglm {

// Null unless the rows make one block and some of them count. The state must outlive it.
std::unique_ptr<ResidentRows> load_resident_block(Sweep& sweep, const State& state);

}  // namespace fleetglm
