#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "base/text.hpp"
#include "grading/checking.hpp"
#include "grading/grade.hpp"
#include "support/fake_runner.hpp"

// A made-up language, for grading without a process. The tests are named a, b, c and so on, and each has its
// name as input and answer. A program passes them all, except as its source says: `wrong:b`, `crash:b`, or
// `refuse:FLAG`, which does not compile with that flag.

namespace judge {

class ToyOutput : public Aspect {
 public:
  std::string identity() const override { return "toy"; }
  std::optional<Blob> observe(const Problem& /*problem*/, const RunResult& run) const override {
    return run.output;
  }
  std::optional<Ruling> rule(const StepContext& context, const Blob& answer,
                             const std::optional<Blob>& observed) const override {
    return check_output(context, answer, observed.value_or(Blob()));
  }
  void pack(const Blob& /*answer*/, KitEntry& /*entry*/) const override {}
};

/// Each letter is a test worth 10 points. All are in one group.
inline Problem toy_problem(std::string_view letters, bool all_or_nothing = false) {
  Problem problem{.id = "toy"};
  problem.score_tree.push_back({.name = "group", .parent = 0});
  for (const char letter : letters) {
    const std::string name(1, letter);
    problem.add_test(
        {.name = name,
         .group = 1,
         .points = 10,
         .step = {.run = {.input = Blob(name)}, .expect = {{std::make_shared<ToyOutput>(), Blob(name)}}}});
  }
  if (all_or_nothing) {
    problem.score_tree[1].passes = ScoreNode::Passes::IfAllPass;
    problem.score_tree[1].stops_at_failure = true;
  }
  return problem;
}

struct ToyRun {
  std::string program;  ///< The flags that it was built with, and then its source.
  std::string test;     ///< Empty for the compiler.
  Permissions permissions;
};

/// Grades toy programs through one cache, and notes what the runners were asked during the last grading.
class ToyClass {
 public:
  /// May change what a run did, wait, or throw.
  std::function<void(const ToyRun&, RunResult&)> interfere = [](const ToyRun&, RunResult&) {};
  std::vector<ToyRun> builds;
  std::vector<ToyRun> runs;

  Graded grade(const Problem& problem, const std::vector<std::string>& sources, int jobs,
               const GradeOptions& options = {}) {
    builds.clear();
    runs.clear();
    std::vector<Program> programs;
    std::vector<Task> tasks;
    programs.reserve(sources.size());
    tasks.reserve(sources.size());
    for (const auto& source : sources) {
      programs.push_back({.label = std::to_string(programs.size()), .files = {{"main.toy", source}}});
      tasks.push_back({&problem, &programs.back()});
    }
    const Language toy{.id = "toy",
                       .extensions = {".toy"},
                       .tool = "/bin/sh",
                       .flags = {"-plain"},
                       .compile = {"{tool}", "{flags}"},
                       .run = {"{binary}"}};
    Engine engine({.languages = {toy}}, fake_engine_options(jobs, [this](const RunRequest& request) {
                    return request.program ? execute(request) : compile(request);
                  }));
    return judge::grade(engine, tasks, options);
  }

  /// In the order in which they started.
  std::string tests_run() const {
    std::string names;
    for (const auto& run : runs) names += run.test;
    return names;
  }

 private:
  RunResult compile(const RunRequest& request) {
    const std::string& flag = request.arguments.back();
    const ToyRun build{flag + " " + request.files.front().content.str(), "", request.permissions};
    RunResult result;
    result.exit_code = has_text(build.program, "refuse:" + flag) ? 1 : 0;
    result.files = {{"binary", build.program}};
    return noted(builds, build, std::move(result));
  }

  RunResult execute(const RunRequest& request) {
    const ToyRun run{request.program->files.front().content.str(), request.input.str(), request.permissions};
    RunResult result;
    result.output = has_text(run.program, "wrong:" + run.test) ? "wrong" : run.test;
    result.exit_code = has_text(run.program, "crash:" + run.test) ? 1 : 0;
    return noted(runs, run, std::move(result));
  }

  RunResult noted(std::vector<ToyRun>& log, const ToyRun& run, RunResult result) {
    {
      const std::lock_guard lock(mutex_);
      log.push_back(run);
    }
    interfere(run, result);
    return result;
  }

  TemporaryCache cache_;
  std::mutex mutex_;
};

/// As `AC WA SKIP = 10`, with `?` for an unknown score.
inline std::string toy_marks(const Result& result) {
  std::string text;
  for (const auto& test : result.tests) text += fmt::format("{} ", verdict_code(test.verdict));
  return text + "= " + (result.score ? fmt::format("{:g}", *result.score) : "?");
}

}  // namespace judge
