#include "statistics/statistics.hpp"

#include <stdexcept>

namespace fleetglm {
namespace {

void require_same_request(bool same) {
  if (!same) throw std::invalid_argument("these statistics answer different requests");
}

template <class Array>
void require_same_shape(const Array& a, const Array& b) {
  require_same_request(a.rows() == b.rows() && a.cols() == b.cols());
}

}  // namespace

namespace statistics {

void Survey::merge(const Survey& other) {
  require_same_request(levels.size() == other.levels.size());
  weight += other.weight;
  response += other.response;
  absolute_response += other.absolute_response;
  offset += other.offset;
  offsets.merge(other.offsets);
  std::transform(levels.begin(), levels.end(), other.levels.begin(), levels.begin(),
                 [](std::uint8_t a, std::uint8_t b) -> std::uint8_t { return a | b; });
}

void Inspection::merge(const Inspection& other) {
  require_same_shape(reach, other.reach);
  observations += other.observations;
  weight += other.weight;
  largest_offset = std::max(largest_offset, other.largest_offset);
  fingerprint += other.fingerprint;
  reach = reach.cwiseMax(other.reach);
}

void RowSums::merge(const RowSums& other) {
  deviance += other.deviance;
  barrier += other.barrier;
  pearson += other.pearson;
  expected_weight += other.expected_weight;
  separated += other.separated;
  predictors.merge(other.predictors);
}

void Derivatives::merge(const Derivatives& other) {
  require_same_shape(score, other.score);
  require_same_shape(diagonal, other.diagonal);
  information += other.information;
  sums.merge(other.sums);
  inspection.merge(other.inspection);
  score += other.score;
  diagonal += other.diagonal;
}

void Cells::merge(const Cells& other) {
  require_same_request(rule == other.rule && centre == other.centre);
  table.merge(other.table);
  inspection.merge(other.inspection);
  deviance += other.deviance;
}

void Laplace::merge(const Laplace& other) {
  require_same_shape(tilt, other.tilt);
  require_same_shape(saturated, other.saturated);
  require_same_shape(score_change, other.score_change);
  derivatives.merge(other.derivatives);
  tilt += other.tilt;
  saturated += other.saturated;
  deviances += other.deviances;
  determinant_change += other.determinant_change;
  score_change += other.score_change;
}

// Householder reflections that each touch one row of r and all the new rows.
void Triangle::absorb(Eigen::Ref<Matrix> rows) {
  for (Index j = 0; j < r.cols(); ++j) {
    auto v = rows.col(j);
    const double below = v.squaredNorm();
    if (below < std::numeric_limits<double>::min()) continue;
    const double pivot = -std::copysign(std::sqrt(square(r(j, j)) + below), r(j, j));
    const double lead = r(j, j) - pivot, tau = -lead / pivot;
    v /= lead;
    r(j, j) = pivot;
    for (Index k = j + 1; k < r.cols(); ++k) {
      const double projection = tau * (r(j, k) + v.dot(rows.col(k)));
      r(j, k) -= projection;
      rows.col(k) -= projection * v;
    }
  }
}

void Triangle::merge(const Triangle& other) {
  require_same_shape(r, other.r);
  Matrix rows = other.r;
  absorb(rows);
}

bool HarmedRows::would_keep(double harm) const {
  return static_cast<Index>(rows.size()) < limit || (limit > 0 && harm > rows.back().harm);
}

void HarmedRows::keep(SignedRow row) {
  if (!would_keep(row.harm)) return;
  const auto place = std::find_if(rows.begin(), rows.end(),
                                  [&](const SignedRow& kept) { return kept.harm <= row.harm; });
  for (auto tie = place; tie != rows.end() && tie->harm == row.harm; ++tie) {
    if (tie->values == row.values && tie->slots == row.slots) return;
  }
  rows.insert(place, std::move(row));
  if (static_cast<Index>(rows.size()) > limit) rows.pop_back();
}

void HarmedRows::merge(const HarmedRows& other) {
  require_same_shape(total, other.total);
  for (const SignedRow& row : other.rows) keep(row);
  helped += other.helped;
  total += other.total;
}

void MissingFaces::keep(Face face) {
  faces.push_back(std::move(face));
  if (std::ssize(faces) > 2 * limit) trim();
}

void MissingFaces::merge(const MissingFaces& other) {
  for (const Face& face : other.faces) {
    if (would_keep(face.hash)) faces.push_back(face);
  }
  trim();
  rows += other.rows;
  spoilt = spoilt || other.spoilt;
}

void MissingFaces::trim() {
  std::sort(faces.begin(), faces.end());
  faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
  if (std::ssize(faces) <= limit) return;
  highest_hash = faces[limit].hash;
  faces.resize(limit);
}

}  // namespace statistics

void merge(Statistics& total, const Statistics& later) {
  require_same_request(total.index() == later.index());
  std::visit([&]<class Kind>(Kind& sum) { sum.merge(std::get<Kind>(later)); }, total);
}

}  // namespace fleetglm
