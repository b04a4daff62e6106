#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "grading/checker_protocol.hpp"
#include "grading/problem_programs.hpp"
#include "model/result.hpp"

namespace judge {

/// A step with its input and answers at hand.
struct TestData {
  const TestCase* test = nullptr;  ///< Null for an input that is not among the problem's tests.
  Blob input;
  std::vector<Blob> answers;  ///< One for each of the step's expectations.

  /// The first, which for an ordinary test is the expected output.
  Blob answer() const { return answers.empty() ? Blob() : answers.front(); }

  const Step& step(const Problem& problem) const {
    return test != nullptr ? test->step : problem.default_step;
  }
};

/// What an aspect needs in order to judge one run.
struct StepContext {
  ProblemPrograms& programs;
  Job& job;
  TestData data;
  std::vector<SandboxFile> feedback;      ///< What a multi-pass checker kept from the pass before.
  const Language* language = nullptr;     ///< Of the program whose run is being judged.
  const RunResult* shared_run = nullptr;  ///< That another test has made; see `RunMethod::serves_many_tests`.

  const Problem& problem() const { return programs.problem(); }
  const Step& step() const { return data.step(problem()); }
};

class JointTest;
struct KitEntry;

/// What a test checks about a run, such as its output. Each is one file of `kinds/`. The core does
/// the rest for all alike: it asks the reference for missing answers, checks stated ones against it, caches
/// results, and keeps hidden answers out of kits.
class Aspect {
 public:
  virtual ~Aspect() = default;

  /// The kind and all its settings, as text for fingerprints.
  virtual std::string identity() const = 0;

  /// Adds what it needs to a request for a submission or the reference, such as files to bring back.
  virtual void adjust(const Problem& /*problem*/, RunRequest& /*request*/) const {}

  /// Puts a checking tool around the program, and raises the limits to allow for it.
  virtual void instrument(const Language& /*language*/, RunRequest& /*request*/,
                          Duration& /*time_limit*/) const {}

  /// The Debian packages of such tools.
  virtual std::vector<std::string> packages() const { return {}; }

  /// The programs of the machine that it starts, besides a language's own.
  virtual std::vector<std::string> programs() const { return {}; }

  /// Null unless the step is first run together with others. Only a step's first aspect is asked.
  virtual const JointTest* joint() const { return nullptr; }

  /// Whether the aspect judges the exit code. A code other than 0 is then no crash.
  virtual bool judges_exit_code() const { return false; }

  /// What a run did in this respect; nothing if it left no such thing. The reference's is the answer.
  virtual std::optional<Blob> observe(const Problem& problem, const RunResult& run) const = 0;

  /// The part of what the reference did that every submission must match.
  virtual Blob as_answer(const StepContext& /*context*/, const Blob& observed) const { return observed; }

  /// Compares what a run did with the answer. Nothing if the aspect has no objection.
  virtual std::optional<Ruling> rule(const StepContext& context, const Blob& answer,
                                     const std::optional<Blob>& observed) const = 0;

  /// Checks a submission that has passed the step once more, in a build and a run of the aspect's own, and
  /// may turn the result into a failure.
  virtual void check_again(const StepContext& /*context*/, const Program& /*submission*/,
                           TestResult& /*passed*/) const {}

  /// Judges a step that runs nothing, in place of `observe` and `rule`. The core fills in the test's name.
  virtual TestResult inspect(const Problem& /*problem*/, const Program& /*submission*/,
                             const Language& /*language*/) const {
    return {.verdict = Verdict::AC};
  }

  /// What it asks of the program, for the terminal, the report and the feedback.
  virtual std::vector<Asked> asked(const Blob& /*answer*/) const { return {}; }

  /// Writes its keys and its answer into a kit.
  virtual void pack(const Blob& answer, KitEntry& entry) const = 0;
};

/// The programs of the machine that a problem's tests start, each with the first aspect that starts it.
inline std::map<std::string, const Aspect*> programs_of_tests(const Problem& problem) {
  std::map<std::string, const Aspect*> programs;
  for (const TestCase& test : problem.tests) {
    for (const Expectation& one : test.step.expect) {
      for (const std::string& name : one.aspect->programs()) programs.emplace(name, one.aspect.get());
    }
  }
  return programs;
}

/// An aspect of the submission's sources, for a step that runs nothing.
class SourceAspect : public Aspect {
 public:
  TestResult inspect(const Problem& problem, const Program& submission,
                     const Language& language) const override = 0;

  std::optional<Blob> observe(const Problem&, const RunResult&) const final { return std::nullopt; }

  std::optional<Ruling> rule(const StepContext&, const Blob&, const std::optional<Blob>&) const final {
    return std::nullopt;
  }
};

}  // namespace judge
