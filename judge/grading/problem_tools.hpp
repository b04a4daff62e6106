#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "grading/engine.hpp"
#include "model/problem.hpp"

namespace judge {

/// A test with its data at hand.
struct TestData {
  const TestCase* test = nullptr;  ///< Null for an input that is not among the problem's tests.
  Blob input;
  Blob answer;
};

/// What a checker, an interactor or a comparison made of an output.
struct Check {
  bool accepted = false;
  std::string message;
  std::optional<double> fraction;  ///< As in TestResult.
  std::optional<double> awarded;
  std::optional<Blob> next_input;     ///< A multi-pass checker asks for another run on this.
  std::vector<SandboxFile> feedback;  ///< What it keeps for that pass.
};

/// Whether the outcome of a program is looked up in the cache and stored there.
enum class Reuse { No, Yes };

/// Runs a problem's own programs, building each on first use. If one does not compile, crashes or hangs,
/// that is a JudgeError that names it. Safe to use from several jobs at once.
class ProblemTools {
 public:
  ProblemTools(Engine& engine, const Problem& problem);
  ~ProblemTools();

  Engine& engine() const { return engine_; }
  const Problem& problem() const { return problem_; }
  const Checking& checking(const TestData& data) const;

  Blob generate(Job& job, const Command& generator, Reuse reuse = Reuse::No);

  /// Nothing if every validator accepts the input; else the complaint.
  std::optional<std::string> why_invalid(Job& job, const std::vector<Command>& validators, const Blob& input,
                                         Reuse reuse = Reuse::No);

  /// The reference's output. An interactive or multi-pass test has none, and gets an empty one.
  Blob solve(Job& job, const TestData& data, Reuse reuse = Reuse::No);

  /// Judges an output by the test's comparison or checker.
  Check check(Job& job, const TestData& data, const Blob& output,
              const std::vector<SandboxFile>& feedback = {});

  /// `role` is what an error calls it: "checker".
  const Executable& executable(Job& job, const Program& program, std::string_view role);

  /// Covers the program's sources, its compiler and its flags.
  const std::string& key_of(const Program& program);

 private:
  struct Prepared;
  Prepared& prepared(const Program& program);

  Engine& engine_;
  const Problem& problem_;
  OnceMap<std::unique_ptr<Prepared>> prepared_;
  OnceMap<Executable> executables_;
};

}  // namespace judge
