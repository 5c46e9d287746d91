// Separation where effects are absorbed, and its directions are too many to have a basis.
#pragma once

#include "solver/problem.hpp"

namespace fleetglm {

// A direction next to `step` that harms no row and fits some perfectly, or else nothing.
//
// Under separation, Newton's steps become such a direction. So the rows that the step does not
// clearly help are pinned, and it is projected on the moves that leave those alone, until it harms
// none: the rectifier of Correia, Guimarães and Zylkin, from a start that is all but the answer.
Vector separating_part(Problem& problem, Vector step);

}  // namespace fleetglm
