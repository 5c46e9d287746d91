#include "marginal/reader.hpp"

#include <numbers>

namespace fleetglm {

namespace {

// Between the points of the stencil, in the shape and in the log of the dispersion.
constexpr double kStep = 1e-3;

}  // namespace

queries::Laplace Reader::query_for(Information inverse, bool density) const {
  queries::Laplace query;
  query.plain = plain;
  if (!linear()) query.inverse = std::move(inverse);
  if (!density) return query;
  if (finds_shape())
    query.shapes = {shape->moved(-kStep).in(state.likelihood),
                    shape->moved(kStep).in(state.likelihood)};
  if (source == Dispersion::likelihood) {
    query.dispersions = {dispersion * std::exp(-kStep), dispersion, dispersion * std::exp(kStep)};
  } else if (source == Dispersion::given && (shape || !constant_)) {
    query.dispersions = {dispersion};
  }
  return query;
}

statistics::Laplace Reader::ask(const Vector& coefficients, queries::Laplace query) {
  ++(query.derivatives ? passes.information : passes.other);
  return rows.ask({likelihood(), state.standardization, coefficients, state.directions},
                  std::move(query));
}

Reading Reader::read(const Vector& coefficients, Wanted wanted) {
  queries::Laplace query = query_for(std::move(wanted.inverse), wanted.density);
  query.derivatives = true;
  // Only the expected information comes with Pearson's statistic.
  query.of_derivatives = {
      {}, likelihood().canonical() ? Curvature::expected : wanted.curvature, !inspection};
  statistics::Laplace found = ask(coefficients, std::move(query));
  statistics::Derivatives& first = found.derivatives;
  if (!inspection) inspection = std::move(first.inspection);
  if (ridge.size() > 0) {
    const Vector pull = ridge.cwiseProduct(coefficients - anchor);
    first.sums.deviance += pull.dot(coefficients - anchor);
    first.score -= pull;
    first.information.add_to_diagonal(ridge);
  }
  if (written_out_) first.information = first.information.written_out();
  Reading out{{coefficients,
               first.sums,
               std::move(first.score),
               {std::move(first.information), rows.layout().dense},
               {},
               {}},
              {}};
  absorb(found, out);
  return out;
}

void Reader::complete(Reading& reading, Information inverse) {
  statistics::Laplace found = ask(reading.model.centre, query_for(std::move(inverse), true));
  absorb(found, reading);
}

void Reader::absorb(statistics::Laplace& found, Reading& reading) {
  WorkingModel& model = reading.model;
  model.tilt = std::move(found.tilt);
  const Matrix minus = -found.saturated;
  const Index row = minus.rows() / 2, column = minus.cols() / 2;
  SaturatedCurve& curve = model.saturated = {dispersion, minus.size() > 0 ? minus(row, column) : 0};
  if (minus.cols() == 3) {
    curve.slope = (minus(row, 2) - minus(row, 0)) / (2 * kStep);
    const double curvature = (minus(row, 2) - 2 * curve.value + minus(row, 0)) / square(kStep);
    // Some families have none, and its rounding would then tell at a distant dispersion.
    if (curvature > 1e-7 * (std::abs(curve.value) + curve.slope)) curve.curvature = curvature;
  } else if (source != Dispersion::given) {
    curve.slope = (inspection->observations - model.sums.separated) / 2;
    curve.value = curve.slope * std::log(2 * std::numbers::pi * dispersion);
  } else if (!shape) {
    if (minus.size() > 0) constant_ = curve;
    curve = constant_.value_or(curve);
  }
  if (found.score_change.size() == 0) return;

  const auto loss = [&](Index i, Index j) {
    const double deviance = i == 1 ? model.sums.deviance : found.deviances[i / 2];
    return minus(i, j) + deviance / (2 * dispersion * std::exp(kStep * (j - column)));
  };
  ShapeSlopes& slopes = reading.shape;
  slopes.slope = (loss(2, column) - loss(0, column) + found.determinant_change / 2) / (2 * kStep);
  slopes.curvature = (loss(2, column) - 2 * loss(1, column) + loss(0, column)) / square(kStep);
  slopes.score = found.score_change / (2 * kStep);
  if (minus.cols() == 3)
    slopes.with_dispersion =
        (loss(2, 2) - loss(2, 0) - loss(0, 2) + loss(0, 0)) / square(2 * kStep);
}

}  // namespace fleetglm
