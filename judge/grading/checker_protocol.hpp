#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compare/compare.hpp"
#include "model/language.hpp"
#include "model/problem.hpp"
#include "sandbox/run.hpp"

// How testlib's and Kattis's checkers and interactors are called, and what their answers mean. Pure.

namespace judge {

/// What a student is shown in place of the expected output and the program's own.
struct ShownTexts {
  std::string subject;  ///< As in Evidence.
  Blob expected;
  Blob output;
  bool shows_end = false;  ///< Of a long output, in place of its start.
};

/// The decision of a checker, an interactor or a comparison about one run.
struct Ruling {
  bool accepted = false;
  Message message;
  std::string staff_note;
  std::optional<Difference> difference;  ///< From a comparison.
  std::optional<double> fraction;        ///< As in TestResult.
  std::optional<double> awarded;
  std::optional<Blob> next_input;     ///< A multi-pass checker asks for another run on this.
  std::vector<SandboxFile> feedback;  ///< What it keeps for that pass.
  std::optional<ShownTexts> shown;
};

/// Whether the ruling neither accepts the run nor gives it a score.
inline bool is_rejection(const Ruling& ruling) {
  return !ruling.accepted && !ruling.fraction && !ruling.awarded;
}

/// Where a testlib interactor leaves what a checker is to judge.
constexpr const char* checked_output_file = "output";

/// Adds the protocol's files and arguments to a request from the checker's command. An interactor has no
/// `output` to be given.
void hand_to_checker(RunRequest& request, const Checker& checker, const Blob& input, const Blob& answer,
                     const std::optional<Blob>& output, const std::vector<SandboxFile>& feedback);

/// Nothing if the checker itself failed. `points` are the test's, and `judged` is the output that it was
/// given.
std::optional<Ruling> read_ruling(const RunResult& run, Protocol protocol, const Language& language,
                                  double points, std::string_view role = "checker",
                                  std::string_view judged = {});

}  // namespace judge
