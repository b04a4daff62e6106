#include "config/native/points.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "config/native/test_list.hpp"

namespace judge {
namespace {

constexpr double negligible_points = 1e-9;

/// Stretches the weights among the points, so that all the points grow by `more`, unless that leaves the
/// weights less than `least`.
void scale_weights(std::vector<DraftTest>& drafts, double more, double least) {
  double weights = 0;
  for (const auto& draft : drafts) weights += draft.is_weight ? draft.test.points : 0;
  const bool scales = weights > 0 && weights + more >= least && std::abs(more) > negligible_points;
  for (auto& draft : drafts) {
    if (std::exchange(draft.is_weight, false) && scales) draft.test.points *= (weights + more) / weights;
  }
}

double points_of(const std::vector<DraftTest>& drafts) {
  double sum = 0;
  for (const auto& draft : drafts) sum += draft.test.points;
  return sum;
}

}  // namespace

void share_points(std::vector<DraftTest>& drafts, double total, const Yaml& where, bool with_gates) {
  double left = total;
  std::vector<DraftTest*> waiting;
  for (auto& draft : drafts) {
    left -= draft.test.points;
    if (!draft.has_points && !draft.test.sample && (with_gates || !draft.test.gate)) {
      waiting.push_back(&draft);
    }
  }
  scale_weights(drafts, waiting.empty() ? left : 0, where.is_list() ? negligible_points : 0);
  if (waiting.empty()) return;
  if (left < negligible_points && left != total) {
    (where.is_list() ? waiting.front()->entry : where)
        .fail(fmt::format(
            "the given points leave nothing of {} for {} without points; lower them, or give each "
            "test points ('points: 0' is allowed)",
            format_score(total), plural(waiting.size(), "test")));
  }
  for (DraftTest* draft : waiting) {
    draft->test.points = left / static_cast<double>(waiting.size());
    draft->has_points = true;
  }
}

void apply_points(const Yaml& entry, std::vector<DraftTest>& drafts) {
  const auto given = entry.find("points");
  if (!given) return;
  const double points = given->number(0, most_points);
  const auto is_gate = [](const DraftTest& draft) { return draft.test.gate || draft.test.sample; };
  share_points(drafts, points, *given, std::ranges::all_of(drafts, is_gate));
  if (std::abs(points_of(drafts) - points) < 0.005) return;
  const bool only_samples = std::ranges::all_of(drafts, &TestCase::sample, &DraftTest::test);
  given->fail(only_samples ? "samples carry no points; remove 'points' or 'sample'"
                           : fmt::format("the points of this group's tests add up to {}, not {}",
                                         format_score(points_of(drafts)), format_score(points)));
}

}  // namespace judge
