// How rows in memory answer each kind of query.
#pragma once

#include "pass/sweep.hpp"

namespace fleetglm {

statistics::Survey answer(Sweep&, const State&, const queries::Survey&);
statistics::Derivatives answer(Sweep&, const State&, const queries::Derivatives&);
statistics::Triangle answer(Sweep&, const State&, const queries::Triangle&);
statistics::Lengths answer(Sweep&, const State&, const queries::Lengths&);
statistics::HarmedRows answer(Sweep&, const State&, const queries::HarmedRows&);
statistics::LogLikelihood answer(Sweep&, const State&, const queries::LogLikelihood&);
statistics::Theta answer(Sweep&, const State&, const queries::Theta&);
statistics::Laplace answer(Sweep&, const State&, const queries::Laplace&);
statistics::Cells answer(Sweep&, const State&, const queries::Cells&);
statistics::Room answer(Sweep&, const State&, const queries::Room&);

// With more entries than this for the largest factor, a segment keeps its rows instead of sums of
// its own, and threads that each own some levels add them straight to the total.
inline constexpr Index kMostCopiedEntries = 1 << 16;

// Whether single precision is allowed, and would be quicker.
bool is_rough(const Layout& layout, const queries::Derivatives& query);
void add_dense_information(DesignBlock& x, const Lane& weight, bool rough, Information& out);

// The cycles that the information adds to each row, where it may be rough.
double information_cycles(const Layout& layout);

}  // namespace fleetglm
