#pragma once

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/comparison.hpp"
#include "base/permissions.hpp"
#include "model/language.hpp"
#include "model/program.hpp"

namespace judge {

/// One of the problem's own programs, with its arguments.
struct Command {
  std::shared_ptr<const Program> program;
  std::vector<std::string> arguments;
};

enum class Protocol { Testlib, Kattis };

/// A program that judges an output or, as an interactor, talks with the submission.
struct Checker {
  Command command;
  Protocol protocol = Protocol::Testlib;
};

/// How an output is judged. Tests share one where they can.
struct OutputRules {
  Comparison comparison;  ///< Used when there is no checker and no interactor.
  std::optional<Checker> checker;
  std::optional<Checker> interactor;  ///< If there is a checker too, it judges the file that this writes.
  int most_passes = 1;                ///< Above 1, a Kattis checker may ask for another run.
};

/// Whether a program of the problem answers the submission, so that no single output is the right one.
inline bool is_interactive(const OutputRules& rules) { return rules.interactor || rules.most_passes > 1; }

/// A file whose bytes are used as they are.
struct ExactFile {
  fs::path path;
};

/// Text given inline, or a file that is read when the test is needed. A plain path is that of a text file,
/// which is cleaned of what editors add.
using StoredData = std::variant<Blob, fs::path, ExactFile>;

/// Null unless the data lies in a file.
inline const fs::path* file_of(const StoredData& data) {
  const auto* exact = std::get_if<ExactFile>(&data);
  return exact != nullptr ? &exact->path : std::get_if<fs::path>(&data);
}

/// Files that replace or join a submission's own, by language id. Those under "" are for every language.
using ProvidedFiles = std::map<std::string, std::vector<SourceFile>>;

/// The provided files that a program in this language gets.
inline std::vector<SourceFile> provided_in(const ProvidedFiles& provided, const Language& language) {
  std::vector<SourceFile> all;
  for (const auto& [id, files] : provided) {
    if (id.empty() || id == language.id) all.insert(all.end(), files.begin(), files.end());
  }
  return all;
}

class Driver;

/// How a build differs from the plain one.
struct Recipe {
  ProvidedFiles files;                   ///< Besides the problem's.
  std::vector<std::string> flags;        ///< After the language's own.
  bool debuggable = false;               ///< C and C++ are built without optimisation, and with line numbers.
  std::shared_ptr<const Driver> driver;  ///< Null where the submission starts by itself.
  /// The build holds hidden tests or staff's files, which the compiler's messages may quote.
  bool is_secret = false;
  /// For a shell command: all the hand-in's files, which only the problem's `build` compiles.
  bool whole_tree = false;
};

/// What a run is given.
struct Invocation {
  StoredData input;
  bool has_input = true;             ///< False if the test names none, so that a kit holds no file for it.
  std::optional<Command> generator;  ///< Replaces `input`; `{seed}` is already filled in.
  std::vector<Command> validators;   ///< Each reads the input; exit 0 or 42 means valid.
  std::vector<SourceFile> files;     ///< Put in the working folder.
  std::vector<std::string> arguments;
};

/// One aspect of a run that is judged, such as its output. See grading/aspect.hpp.
class Aspect;

/// How a program is run, as at a terminal. See grading/run_method.hpp.
class RunMethod;

/// One thing that a run must get right.
struct Expectation {
  std::shared_ptr<const Aspect> aspect;
  std::optional<StoredData> answer;  ///< Absent where the reference supplies it.
  /// The text files in an answer of several files that are not UTF-8, and so need the stated encoding.
  std::vector<fs::path> encoded_files;
};

/// Which of the problem's files a step is made of, so that a run is given no answer and nothing hidden.
struct StepFiles {
  std::vector<fs::path> inputs;  ///< Also those that hold its arguments.
  std::vector<fs::path> answers;
  /// The extra files that it names itself. The others only came along in a folder.
  std::vector<fs::path> named;
  std::vector<SourceFile> withheld;  ///< The files of such a folder that the run does not get.
};

/// What a test runs and what it expects. It says nothing of points.
struct Step {
  std::shared_ptr<const Recipe> build;  ///< Null for the plain build. Steps that share one share its build.
  Invocation run;
  Permissions permissions;
  std::shared_ptr<const OutputRules> rules = std::make_shared<OutputRules>();
  std::vector<Expectation> expect;  ///< Judged in this order, until one fails.
  bool runs = true;     ///< If not, it needs no build and no reference, and its aspects inspect the sources.
  bool manual = false;  ///< A person gives its points, whatever the rest of the score tree does.
  StepFiles made_of;
  /// Null for a plain run, or a talk with the interactor of `rules`. The first aspect has its settings.
  std::shared_ptr<const RunMethod> method;
};

inline bool runs_a_command(const Step& step) { return step.build && step.build->whole_tree; }

inline bool states_an_answer(const Step& step) {
  return std::ranges::any_of(step.expect, [](const Expectation& one) { return one.answer.has_value(); });
}

inline bool states_all_answers(const Step& step) {
  return std::ranges::all_of(step.expect, [](const Expectation& one) { return one.answer.has_value(); });
}

}  // namespace judge
