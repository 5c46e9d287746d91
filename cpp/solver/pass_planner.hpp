// Decides what each pass of the loop finds beside the score: new information, a cheaper form of it,
// or nothing. It goes by a model of costs and never by a clock, so that results are repeatable.
#pragma once

#include "solver/goal.hpp"
#include "solver/problem.hpp"

namespace fleetglm {

class PassPlanner {
 public:
  // Where the loop stands before it takes a step.
  struct Standing {
    int iterations = 0;
    double last_gain = 0;      // zero before a run's first step
    double drift = kInfinity;  // how far the point has moved since the report's information
    bool has_report = false;
    bool rescaled = false;    // the factorisation's diagonal has had to be mended
    bool struggling = false;  // Cholesky has failed
  };

  explicit PassPlanner(const Problem& problem) : problem_(problem) {}

  // For the pass that begins a run.
  Want first(const Goal& goal, const Guide& guide, bool struggling);
  // For the pass at the end of `step`.
  Want next(const Goal& goal, const Step& step, const Standing& now) const;

  // The pass was made, and the line search kept `length` of the step.
  void note_step(const Step& step, const Standing& before, Want want, double length, bool hit_edge);
  // Information in single precision could not be factorised well enough.
  void distrust_rough() { rough_will_do_ = false; }

 private:
  Want renewal(const Goal& goal, bool struggling) const;

  const Problem& problem_;
  bool shaken_ = false;
  bool rough_will_do_ = true;
  int extra_passes_ = 0;  // beyond the first of each run, since the information was found
};

}  // namespace fleetglm
