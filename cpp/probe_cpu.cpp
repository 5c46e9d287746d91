// Tells CMake what the machine that compiles can run.
#include "model/cpu.hpp"

int main() { return fleetglm::x86_64_level(); }
