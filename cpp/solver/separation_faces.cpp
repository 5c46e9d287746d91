// Identification::separating_cone: every way in which the fit could have run off.
#include "solver/identification.hpp"

namespace fleetglm {
namespace {

// In ConicHull's units: about a second, for the solver and for each pass.
constexpr double kMostFaceWork = 2e9;
constexpr int kMostFacePasses = 12;
constexpr Index kLeastFacesPerPass = 2048;
constexpr Index kFacesPerDimension = 16;
constexpr std::size_t kFirstBatch = 32;

// Gathers the faces that matter, from samples of the rows that those so far leave open.
class FaceSearch {
 public:
  FaceSearch(Problem& problem, SeparatingCone cone) : problem_(problem), cone_(std::move(cone)) {}

  // Only a cone that leaves no row of the fit open is returned.
  SeparatingCone run() {
    const Index count = kLeastFacesPerPass + kFacesPerDimension * cone_.dimensions;
    for (int pass = 0; pass < kMostFacePasses; ++pass) {
      const auto missing = problem_.ask(problem_.state, queries::MissingFaces{cone_, count});
      if (missing.spoilt) break;
      if (missing.faces.empty()) return cone_.faces.empty() ? SeparatingCone{} : std::move(cone_);
      if (!absorb(missing.faces)) break;
      // A full sample stands for all the separated rows, which the next pass must test.
      if (pass == 0 && std::ssize(missing.faces) == count &&
          mean_work(missing.faces) * missing.rows > kMostFaceWork) {
        break;
      }
    }
    return {};
  }

 private:
  using Sample = std::vector<statistics::MissingFaces::Face>;

  // In batches that grow with the faces, so that most rows are tested against only a few.
  bool absorb(const Sample& sample) {
    for (auto next = sample.begin(); next != sample.end();) {
      const ConicHull hull(cone_.faces, cone_.dimensions);
      const std::size_t full = 2 * cone_.faces.size() + kFirstBatch;
      for (; next != sample.end() && cone_.faces.size() < full; ++next) {
        problem_.rows.check_interrupt();
        const ConicHull::Place place = hull.locate(next->normal, work_);
        if (place == ConicHull::Place::too_costly || work_ > kMostFaceWork) return false;
        if (place == ConicHull::Place::outside) cone_.faces.push_back(next->normal);
      }
      cone_.faces = ConicHull(cone_.faces, cone_.dimensions).essential(work_, kMostFaceWork);
    }
    return work_ <= kMostFaceWork;
  }

  double mean_work(const Sample& sample) const {
    const ConicHull hull(cone_.faces, cone_.dimensions);
    const Index count = std::min(std::ssize(sample), kLeastFacesPerPass / 8);
    double work = 0;
    for (Index k = 0; k < count; ++k) hull.locate(sample[k].normal, work);
    return work / count;
  }

  Problem& problem_;
  SeparatingCone cone_;
  double work_ = 0;
};

}  // namespace

// The basis is scaled so that no row has a coordinate far above one.
SeparatingCone Identification::separating_span() const {
  const Index slots = candidates_.size();
  SeparatingCone cone{0, std::vector<SparseVector>(slots), {}};
  Mask separated = pure_ && !aliased_;
  for (const Index slot : undetermined_.empty) separated[slot] = true;
  const auto scale_for = [](double move) { return std::isnormal(move) ? 1 / move : 1; };
  for (Index slot = 0; slot < slots; ++slot) {
    if (separated[slot])
      cone.basis[slot].push_back({cone.dimensions++, scale_for(problem_.reach(slot))});
  }
  const auto add = [&](const Vector& vector) {
    const double scale = scale_for(problem_.largest_move(vector));
    for (Index slot = 0; slot < slots; ++slot) {
      if (vector[slot] != 0) cone.basis[slot].push_back({cone.dimensions, scale * vector[slot]});
    }
    ++cone.dimensions;
  };
  for (Index c = 0; c < undetermined_.vectors.cols(); ++c) {
    add(undetermined_.vectors.col(c));
    separated = separated || undetermined_.uncentred.col(c).array() != 0;
  }
  // Which of two aliased columns runs off depends on their order, and the limits must not.
  for (Index c = 0; c < aliasing_vectors_.cols(); ++c) {
    if (exact_vectors_[c] && (separated && aliasing_vectors_.col(c).array() != 0).any()) {
      add(centred_aliasing_vectors_.col(c));
    }
  }
  return cone;
}

SeparatingCone Identification::separating_cone() {
  if (problem_.effects) return {};
  if (problem_.state.directions.cols() == 0) return {};
  SeparatingCone span = separating_span();
  // Then a row has at most one coordinate, and each coordinate has a face.
  const bool settled = span.dimensions <= 1 ||
                       (levels_stand_alone() && span.dimensions == (pure_ && !aliased_).count());
  return settled ? SeparatingCone{} : FaceSearch(problem_, std::move(span)).run();
}

}  // namespace fleetglm
