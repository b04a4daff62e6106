#include "grading/custom_grader.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/run_failure.hpp"
#include "grading/scoring.hpp"
#include "grading/wording.hpp"
#include "model/fingerprint.hpp"

namespace judge {
namespace {

/// A Kattis grader knows only four verdicts.
const char* kattis_code(Verdict verdict) {
  if (verdict == Verdict::AC) return "AC";
  if (verdict == Verdict::TLE) return "TLE";
  return verdict == Verdict::RE || verdict == Verdict::MLE ? "RTE" : "WA";
}

PartScore read_grade(const Program& grader, std::string_view output) {
  const auto words = split_words(output);
  const auto score = words.size() == 2 ? parse_number<double>(words[1]) : std::nullopt;
  if (score && std::isfinite(*score)) {
    for (const Verdict verdict : {Verdict::AC, Verdict::WA, Verdict::TLE, Verdict::RE}) {
      if (words[0] == kattis_code(verdict)) return {verdict, *score};
    }
  }
  throw ToolFailure("grader", grader,
                    fmt::format("printed '{}', not one of AC, WA, TLE and RTE and then a score",
                                escape_line(shorten(trim(output), 100))));
}

AskGrader graders_of(ProblemPrograms& programs, Job& job) {
  return [&programs, &job](const Command& grader, const std::vector<PartScore>& parts) {
    std::string input;
    for (const auto& part : parts) input += fmt::format("{} {}\n", kattis_code(part.verdict), part.score);
    const auto key = [&] { return Fingerprint()("grade", grader.arguments, input).digest(); };
    const Blob output = programs.remembered(*grader.program, Reuse::Yes, key, [&] {
      RunRequest request = programs.request_for(job, grader, "grader");
      request.input = input;
      const RunResult run = job.tools.run(request);
      if (run.succeeded()) return run.output;
      throw ToolFailure("grader", *grader.program, describe_tool_failure(run, request.limits));
    });
    return read_grade(*grader.program, output.view());
  };
}

}  // namespace

void score_with_graders(ProblemPrograms& programs, Job& job, Result& result) {
  try {
    score_result(programs.problem(), result, graders_of(programs, job));
  } catch (const JudgeError& error) {
    result = unjudged_result(programs.problem(), Verdict::JE, cause::judge_error(error.what()));
  }
}

bool graders_set_maxima(const Problem& problem) {
  const auto has_grader = [](const ScoreNode& node) { return node.grader && !node.fixed_score; };
  const auto has_fixed_points = [](const ScoreNode& node) {
    return node.checker_score == ScoreNode::CheckerScore::Ignored;
  };
  return std::ranges::any_of(problem.score_tree, has_grader) &&
         std::ranges::all_of(problem.score_tree, has_fixed_points);
}

void ask_graders_for_maxima(Engine& engine, Problem& problem) {
  ProblemPrograms programs(engine, problem);
  const auto maxima = scores_if_all_pass(problem, graders_of(programs, engine.first_job()));
  ScoreTree& tree = problem.score_tree;
  for (auto& test : problem.tests) {
    if (test.points > 0) test.points *= maxima[test.group] / tree[test.group].max_score;
  }
  for (std::size_t index = 0; index < tree.size(); ++index) tree[index].max_score = maxima[index];
}

}  // namespace judge
