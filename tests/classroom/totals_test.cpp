#include "classroom/totals.hpp"

#include <doctest/doctest.h>

namespace judge {
namespace {

/// A student with 15 for style, whose one automatic test is a gate with this verdict.
std::optional<double> marked_score(Verdict verdict, std::optional<double> automatic,
                                   std::vector<Mark> marks = {}) {
  Result result{.problem = "sum", .verdict = verdict, .score = automatic};
  result.groups.push_back({.name = "Style", .max_score = 20, .manual = true});
  result.tests.push_back({.name = "1", .verdict = verdict});
  result.tests.back().gate = true;
  marks.push_back({"sum", "Style", 15});
  StudentResult student{.results = {result}, .submissions = {{"digest"}}, .marks = marks};
  const std::vector<ProblemSummary> problems{{.id = "sum", .max_score = 100}};
  total_scores(problems, student);
  const auto first = student.score;
  total_scores(problems, student);
  CHECK(student.score == first);
  return first;
}

}  // namespace

TEST_CASE("a failed gate voids a manual test's points, but not an override") {
  CHECK(marked_score(Verdict::AC, 80) == 95);
  CHECK(marked_score(Verdict::WA, 0) == 0);
  CHECK(marked_score(Verdict::WA, 0, {{"sum", override_item, 60}}) == 60);
}

TEST_CASE("a held score is blank until it is accepted or overridden") {
  const auto held = [](std::vector<Mark> marks) {
    const Result result{.problem = "sum", .verdict = Verdict::WA, .held = true, .automatic_score = 40};
    StudentResult student{.results = {result}, .submissions = {{"digest"}}, .marks = std::move(marks)};
    for (int round = 0; round < 2; ++round) total_scores({{.id = "sum", .max_score = 100}}, student);
    CHECK(student.automatic_score.has_value() == student.score.has_value());
    return student.score;
  };
  CHECK(!held({}));
  CHECK(!held({{"sum", adjust_item, 5}}));
  CHECK(!held({{.problem = "sum", .item = accept_item, .stale = true}}));
  CHECK(held({{"sum", accept_item}}) == 40);
  CHECK(held({{"", accept_item}, {"sum", adjust_item, 5}}) == 45);
  CHECK(held({{"sum", override_item, 90}}) == 90);
}

TEST_CASE("rubric entries come on top of a manual test's points, within its range") {
  const auto entry = [](const char* item, double points) {
    return Mark{.problem = "sum", .item = item, .points = points, .from_rubric = true};
  };
  CHECK(marked_score(Verdict::AC, 80, {entry("Style/names", -2), entry("adjust/late", -1)}) == 92);
  CHECK(marked_score(Verdict::AC, 80, {entry("Style/names", -16)}) == 80);
  CHECK(marked_score(Verdict::AC, 80, {entry("Style/neat", 6)}) == 100);
}

TEST_CASE("after a judge error, only an override gives a score") {
  CHECK(!marked_score(Verdict::JE, {}));
  CHECK(!marked_score(Verdict::JE, {}, {{"sum", adjust_item, 5}}));
  CHECK(marked_score(Verdict::JE, {}, {{"sum", override_item, 60}}) == 60);
  CHECK(marked_score(Verdict::JE, {}, {{"", override_item, 70}}) == 70);
}

}  // namespace judge
