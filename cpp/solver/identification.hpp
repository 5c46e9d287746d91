// Which coefficients the rows determine. The others are aliased, or run off to infinity.
//
// Separation is proved by a direction that harms no row and fits some perfectly. Those rows then
// leave the fit, and the coefficients that the remaining rows do not determine are the separated
// ones. Every other estimate is that of the remaining rows, which is its limit.
#pragma once

#include <map>

#include "solver/dependence.hpp"

namespace fleetglm {

// A level whose rows are all fitted best at the same infinity.
struct PureLevel {
  Index factor = 0;  // in the layout
  Index slot = 0;
  int sign = 0;
};

// Keeps the problem's `free` slots and its state's directions up to date. The methods that take
// coefficients rewrite them to suit.
class Identification {
 public:
  explicit Identification(Problem& problem);

  // Finds the levels that are empty or pure, from their responses alone.
  void screen_levels(Vector& coefficients);

  // Whether any two coefficients could be aliased.
  bool has_choices() const { return candidates_.count() > 1; }

  // Finds all the dependent columns, unless that is already done. Returns whether it was not.
  bool identify(Vector& coefficients);

  // Looks for more separation, near the given fit and the step that led to it. Returns whether
  // it found any.
  bool find_separation(Vector& coefficients, const Vector& step);

  // The same for the quickest case alone; see complete_separation.hpp.
  bool find_complete_separation(Vector& coefficients);

  const Mask& aliased() const { return aliased_; }
  // For the caller's columns, by slot; empty columns have no vector.
  const Matrix& aliasing_vectors() const { return aliasing_vectors_; }
  const std::vector<bool>& exact_vectors() const { return exact_vectors_; }
  const std::vector<PureLevel>& pure_levels() const { return pure_levels_; }

  // For each separated slot: +1 or -1 if every separating direction agrees, else 0.
  std::map<Index, int> signs();
  // With absorbed effects: a vector v such that a row x has an open limit unless x . v = 0.
  Vector probe_for_limits(const std::map<Index, int>& signs) const;

  // Empty where no row's limit can be open, and where finding it would take more than seconds.
  SeparatingCone separating_cone();

 private:
  SeparatingCone separating_span() const;
  bool add_pure_levels(const statistics::Survey& survey);
  void add_direction(const Vector& direction, bool of_levels);
  void update_free(Vector& coefficients);
  Mask undecided() const { return candidates_ && !aliased_ && !pure_; }
  State with_directions(Matrix directions) const;
  Matrix level_directions() const;
  std::map<Index, int> signs_beside_effects();
  void sign_pure_levels(std::map<Index, int>& signs);
  void sign_by_cone(std::map<Index, int>& signs, bool with_levels);
  bool pure_in_several_factors() const;
  bool levels_stand_alone() const;

  Problem& problem_;
  const Mask restrained_;  // free, but kept finite and unique by a penalty or by limits
  const Mask candidates_;
  Mask aliased_;
  Mask pure_;
  Matrix aliasing_vectors_;
  Matrix centred_aliasing_vectors_;
  std::vector<bool> exact_vectors_;
  std::vector<PureLevel> pure_levels_;
  std::vector<Index> level_direction_columns_;
  Dependence undetermined_;  // on the rows that are not separated
  bool aliasing_known_ = false;
  bool identified_ = false;
  double near_limit_;
};

// Columns of slots: the null vectors, then a unit vector for each of the `empty` slots.
Matrix with_unit_vectors(const Matrix& vectors, const std::vector<Index>& empty);

}  // namespace fleetglm
