#include "model/cpu.hpp"

int main() { return fleetglm::runs_x86_64_v3() ? 0 : 1; }
