// The directions, within a subspace, along which no row's fit gets worse. They form a cone, with
// a face for each row. Only the rows that turn out to matter are ever fetched.
#pragma once

#include "solver/problem.hpp"

namespace fleetglm {

class Cone {
 public:
  struct Ray {
    Vector weights;       // of the basis; empty if the projection is zero
    Vector direction;     // by slot
    bool proved = false;  // a pass found that it harms no row
    double helped = 0;    // the rows that it separates
  };

  // Rows that `state`'s directions separate already are ignored.
  Cone(Problem& problem, State state, Matrix basis)
      : problem_(problem), state_(std::move(state)), basis_(std::move(basis)) {}

  // In the basis. It has a positive product with every direction that separates some row.
  Vector sum_of_rows();

  // The point of the cone nearest to `target`, both in the basis.
  Ray project(const Vector& target);

 private:
  bool add_faces(const statistics::HarmedRows& harmed, const Vector& weights);

  Problem& problem_;
  State state_;
  Matrix basis_;
  std::vector<Vector> faces_;  // unit normals
};

}  // namespace fleetglm
