#include "grading/scoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "grading/skip_rule.hpp"
#include "grading/wording.hpp"

namespace judge {
namespace {

using CheckerScore = ScoreNode::CheckerScore;

PartScore score_test(const ScoreNode& node, const TestCase& test, const TestResult& result) {
  const bool passed = result.verdict == Verdict::AC;
  const double full = node.accept_score.value_or(test.points);
  if (node.checker_score == CheckerScore::Share && result.awarded && test.points > 0) {
    return {result.verdict, std::min(*result.awarded / test.points, 1.0) * full};
  }
  if (node.checker_score >= CheckerScore::Points && result.awarded) return {result.verdict, *result.awarded};
  if (node.checker_score != CheckerScore::Ignored && result.fraction) {
    return {result.verdict, *result.fraction * full};
  }
  return {result.verdict, passed ? full : node.reject_score};
}

PartScore combine_parts(const ScoreNode& node, const std::vector<PartScore>& parts) {
  const auto failed = std::ranges::find_if_not(parts, &PartScore::passed);
  const bool passes =
      node.passes == ScoreNode::Passes::Always || failed == parts.end() ||
      (node.passes == ScoreNode::Passes::IfAnyPasses && std::ranges::any_of(parts, &PartScore::passed));
  return {passes ? Verdict::AC : failed->verdict,
          aggregate_scores(node.aggregate, list_of(parts, &PartScore::score))};
}

/// The unrounded score of every group.
class TreeScorer {
 public:
  TreeScorer(const Problem& problem, const std::vector<TestResult>& results, const AskGrader& ask)
      : problem_(problem), tree_(problem.score_tree), results_(results), ask_(ask) {
    for (std::size_t test = 0; test < results.size(); ++test) {
      Part part{test, false};
      // A subgroup takes its place among its parent's parts with its first test.
      for (int group = problem.tests[test].group; group >= 0; group = tree_[group].parent) {
        parts_[group].push_back(part);
        if (parts_[group].size() > 1) break;
        part = {static_cast<std::size_t>(group), true};
      }
    }
    score_group(0);
  }

  double score_of(int group) const { return scores_[group].score; }

 private:
  struct Part {
    std::size_t index;
    bool is_group;
  };

  void score_group(std::size_t group) {
    const ScoreNode& node = tree_[group];
    if (!std::ranges::all_of(node.prerequisites, [this](int other) { return scores_[other].passed(); })) {
      return;
    }
    std::vector<PartScore> parts;
    for (const auto [index, is_group] : parts_[group]) {
      if (is_group) score_group(index);
      if (is_group ? !tree_[index].counts : problem_.tests[index].sample && !node.counts_samples) continue;
      const PartScore part =
          is_group ? scores_[index] : score_test(node, problem_.tests[index], results_[index]);
      parts.push_back(part);
      if (!part.passed() && node.stops_at_failure) break;
    }
    if (node.grader && !ask_) return;
    const PartScore whole = node.grader ? ask_(*node.grader, parts) : combine_parts(node, parts);
    scores_[group] = {whole.verdict, whole.passed() ? node.fixed_score.value_or(whole.score) : 0};
  }

  const Problem& problem_;
  const ScoreTree& tree_;
  const std::vector<TestResult>& results_;
  const AskGrader& ask_;
  std::vector<std::vector<Part>> parts_{tree_.size()};
  std::vector<PartScore> scores_{tree_.size()};
};

/// What is wrong with the score that a checker gave; empty if nothing is. A score that is too high is not
/// cut down, because that would hide a checker that counts on another scale.
std::string checker_score_fault(const ScoreNode& node, const TestCase& test, const TestResult& result) {
  constexpr double printing_error = 0.005;
  if (node.checker_score == CheckerScore::Required && result.verdict == Verdict::AC && !result.awarded) {
    return "the checker wrote no score.txt, which a group without a maximum needs";
  }
  const double most =
      node.checker_score == CheckerScore::Share && test.points > 0 ? test.points : node.most_for_test;
  if (!result.awarded || *result.awarded <= most + printing_error) return "";
  return fmt::format("the checker gave {} points, but the test is worth {}", *result.awarded,
                     format_score(most));
}

/// One result for each of the problem's tests, found by name.
std::vector<TestResult> in_test_order(const Problem& problem, std::vector<TestResult> ran) {
  std::unordered_map<std::string, TestResult*> by_name;
  for (auto& result : ran) by_name[result.name] = &result;
  SkipRule rule(problem);
  std::vector<TestResult> results(problem.tests.size());
  for (std::size_t index = 0; index < results.size(); ++index) {
    const TestCase& test = problem.tests[index];
    const ScoreNode& node = problem.score_tree[test.group];
    TestResult& result = results[index];
    if (by_name.contains(test.name) && !rule.skips(index)) result = std::move(*by_name[test.name]);
    result.name = test.name;
    result.manual = test.step.manual;
    result.group = result.manual ? test.name : node.name;
    result.hidden = test.hidden;
    result.gate = test.gate;
    result.description = test.description;
    const bool has_run = result.verdict != Verdict::JE && result.verdict != Verdict::CE;
    if (!test.hint.empty() && is_failure(result.verdict) && has_run) result.hint = test.hint;
    rule.record(index, result.verdict);
    if (const auto fault = checker_score_fault(node, test, result); !fault.empty()) {
      result.verdict = Verdict::JE;
      set_cause(result, cause::judge_error(fmt::format("test {}: {}", test.name, fault)));
    }
  }
  return results;
}

std::optional<double> known_score(Verdict verdict, double score) {
  return verdict == Verdict::JE ? std::nullopt : std::optional(round_score(score));
}

/// The points of the manual tests in a group.
double manual_points(const Problem& problem, int group) {
  double points = 0;
  for (const auto& test : problem.tests) {
    if (test.step.manual && is_inside(problem.score_tree, test.group, group)) points += test.points;
  }
  return points;
}

/// A line for each group that has tests of its own, in the order of their first tests. A manual test has a
/// line to itself.
std::vector<GroupResult> group_lines(const Problem& problem, const Result& result, const TreeScorer& scorer) {
  std::vector<GroupResult> lines;
  std::unordered_map<int, std::size_t> line_of;
  for (std::size_t index = 0; index < result.tests.size(); ++index) {
    const TestCase& test = problem.tests[index];
    if (test.step.manual) {
      lines.push_back({.name = test.name, .max_score = round_score(test.points), .manual = true});
      continue;
    }
    const int group = test.group;
    const ScoreNode& node = problem.score_tree[group];
    if (line_of.try_emplace(group, lines.size()).second) {
      const double most = node.counts ? node.max_score - manual_points(problem, group) : 0;
      lines.push_back({.name = node.name, .max_score = round_score(most)});
    }
    GroupResult& line = lines[line_of[group]];
    line.verdict = combined_verdict(line.verdict, result.tests[index].verdict);
    line.score = known_score(line.verdict, node.counts ? scorer.score_of(group) : 0);
  }
  return lines;
}

}  // namespace

void score_result(const Problem& problem, Result& result, const AskGrader& ask) {
  result.problem = problem.id;
  result.tests = in_test_order(problem, std::move(result.tests));
  const TreeScorer scorer(problem, result.tests, ask);
  result.groups = group_lines(problem, result, scorer);
  // A kit may hold no test at all, and a problem only manual ones. Then there is nothing to fail.
  result.verdict = std::ranges::all_of(result.tests, &TestResult::manual) ? Verdict::AC : Verdict::SKIP;
  for (const auto& test : result.tests) result.verdict = combined_verdict(result.verdict, test.verdict);
  result.max_score = problem.max_score();
  result.manual_points = round_score(manual_points(problem, 0));
  result.score = known_score(result.verdict, scorer.score_of(0));
  if (failed_gate(result) != nullptr) {
    result.score = known_score(result.verdict, 0);
    for (auto& line : result.groups) {
      if (line.score) line.score = 0;
    }
  }
  const auto fault = std::ranges::find(result.tests, Verdict::JE, &TestResult::verdict);
  const TestResult* telling = fault != result.tests.end() ? &*fault : first_visible_failure(result);
  result.causes = telling != nullptr ? telling->causes : std::vector<Message>();
  result.message = telling != nullptr ? telling->message : "";
  result.hint = telling != nullptr ? telling->hint : "";
  result.staff_note = telling != nullptr ? telling->staff_note : "";
}

std::vector<double> scores_if_all_pass(const Problem& problem, const AskGrader& ask) {
  const std::vector<TestResult> results(problem.tests.size(), {.verdict = Verdict::AC});
  const TreeScorer scorer(problem, results, ask);
  std::vector<double> scores(problem.score_tree.size());
  for (int group = 0; group < std::ssize(scores); ++group) scores[group] = scorer.score_of(group);
  return scores;
}

bool is_marked_by_people_alone(const Problem& problem) {
  return !problem.tests.empty() &&
         std::ranges::all_of(problem.tests, [](const TestCase& test) { return test.step.manual; });
}

Result unjudged_result(const Problem& problem, Verdict verdict, Message cause) {
  Result result;
  score_result(problem, result);
  result.verdict = verdict;
  set_cause(result, std::move(cause));
  result.score = known_score(verdict, 0);
  for (auto& group : result.groups) {
    if (!group.manual) group.score = result.score;
  }
  return result;
}

}  // namespace judge
