#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "grading/checker_protocol.hpp"
#include "grading/engine.hpp"
#include "model/problem.hpp"

namespace judge {

/// A test with its data at hand.
struct TestData {
  const TestCase* test = nullptr;  ///< Null for an input that is not among the problem's tests.
  Blob input;
  Blob answer;
};

/// One of a problem's programs failed. The whole message may quote a test's data; the summary does not.
class ToolFailure : public JudgeError {
 public:
  ToolFailure(std::string summary, const std::string& message)
      : JudgeError(message), summary_(std::move(summary)) {}
  ToolFailure(std::string_view role, const Program& program, const std::string& how);

  const std::string& summary() const { return summary_; }

 private:
  std::string summary_;
};

/// The message of a JE on that test. Of a hidden one, the details are a staff note.
std::string describe_fault(const std::exception& error, const TestCase& test);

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
  const OutputRules& checking(const TestData& data) const;

  Blob generate(Job& job, const Command& generator, Reuse reuse = Reuse::No);

  /// Nothing if every validator accepts the input; else the complaint.
  std::optional<std::string> why_invalid(Job& job, const std::vector<Command>& validators, const Blob& input,
                                         Reuse reuse = Reuse::No);

  /// The reference's output. An interactive or multi-pass test has none, and gets an empty one.
  Blob solve(Job& job, const TestData& data, Reuse reuse = Reuse::No);

  /// Judges an output by the test's comparison or checker.
  Ruling check(Job& job, const TestData& data, const Blob& output,
               const std::vector<SandboxFile>& feedback = {});

  /// `role` is what an error calls it: "checker".
  const Executable& executable(Job& job, const Program& program, std::string_view role);

  /// Builds a program that the cache lacks, so that it is ready when needed. A failure shows then.
  void build_ahead(Job& job, const Program& program);

  /// With the files that the problem provides, as it is judged. Throws JudgeError.
  Build build_submission(Job& job, const Program& submission) const;

  /// A request that runs one of the problem's programs, under limits far above a submission's.
  RunRequest request_for(Job& job, const Command& command, std::string_view role);

  /// Adds a test's input, files and arguments to a request that runs a solution.
  void give_test(RunRequest& request, const TestData& data) const;

  /// What a checker's or an interactor's finished run says.
  Ruling read_verdict(Job& job, const Checker& checker, std::string_view role, const RunRequest& request,
                      const RunResult& run, const TestData& data);

  /// Covers all that a solution is given of a test.
  std::string key_of_input(const TestData& data) const;

  /// Whether the reference's output passes as the given answer does; else what differs. Through the cache.
  std::optional<std::string> why_reference_disagrees(Job& job, const TestData& data);

  /// Covers all that decides how an output is judged, except the test's data.
  const std::string& key_of(const OutputRules& checking);

  /// Covers the program's sources, its compiler and its flags.
  const std::string& key_of(const Program& program);

 private:
  struct Prepared;
  Prepared& prepared(const Program& program);
  const Build& build(Job& job, const Program& program);
  Blob remembered(const Program& program, Reuse reuse, const std::function<std::string()>& key,
                  const std::function<Blob()>& make);

  Engine& engine_;
  const Problem& problem_;
  OnceMap<Prepared, const Program*> prepared_;
  OnceMap<Build, const Program*> builds_;
  OnceMap<std::string, const OutputRules*> checking_keys_;
};

}  // namespace judge
