#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/comparison.hpp"
#include "model/package.hpp"
#include "model/program.hpp"

namespace judge {

struct Limits {
  Duration time = 1s;  ///< CPU time.
  Bytes memory = 256 * MiB;
  Bytes output = 16 * MiB;
};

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

/// How a test's output is judged. Tests share one where they can.
struct OutputRules {
  Comparison comparison;  ///< Used when there is no checker and no interactor.
  std::optional<Checker> checker;
  std::optional<Checker> interactor;  ///< With a checker too, that one judges the file that this one wrote.
  int most_passes = 1;                ///< Above 1, a Kattis checker may ask for another run.
};

/// Whether an interactor, or a checker between passes, takes the place of an expected output.
inline bool is_dialogue(const OutputRules& checking) {
  return checking.interactor || checking.most_passes > 1;
}

/// Covers every field. `identify` says what counts of a checker's or an interactor's program.
std::string checking_digest(const OutputRules& checking,
                            const std::function<std::string(const Program&)>& identify);

/// Text given inline, or a file that is read when the test is needed.
using StoredData = std::variant<Blob, fs::path>;

struct TestCase {
  std::string name;  ///< `group/name`, unique in the problem.
  int group = -1;    ///< Index into Problem::groups; -1 for none.
  double points = 0;
  bool sample = false;
  bool hidden = false;

  StoredData input;
  std::optional<Command> generator;    ///< Replaces `input`; `{seed}` is already filled in.
  std::optional<StoredData> answer;    ///< Absent where the reference supplies it.
  std::vector<SourceFile> files;       ///< Put in the submission's working folder.
  std::vector<std::string> arguments;  ///< Given to the submission.

  std::shared_ptr<const OutputRules> checking;
  std::vector<Command> validators;  ///< Each reads the input; exit 0 or 42 means valid.
};

enum class Scoring { Each, All };

struct Group {
  std::string name;
  double points = 0;
  Scoring scoring = Scoring::Each;
};

struct Stress {
  Command generator;  ///< Its arguments still hold `{size}` and `{seed}`.
  std::int64_t smallest = 1;
  std::int64_t largest = 100;

  Command command(std::int64_t size, std::uint64_t seed) const;
};

/// What a student kit says of the tests that were left out of it.
struct Kit {
  std::size_t hidden_tests = 0;
  double hidden_points = 0;
};

struct Problem {
  std::string id;
  std::string name;
  fs::path folder;
  std::uint64_t seed = 1;
  Limits limits;
  std::string input_file;   ///< Replaces standard input, unless empty.
  std::string output_file;  ///< Replaces standard output, unless empty.

  std::shared_ptr<const Program> reference;     ///< May be null.
  std::shared_ptr<const OutputRules> checking;  ///< For inputs that are not among the tests.
  std::vector<Command> validators;              ///< Likewise.
  std::optional<Stress> stress;

  /// Files that replace or join a submission's own, by language id; those under "" are for every language.
  std::map<std::string, std::vector<SourceFile>> provided;

  /// Whether stored tests are taken on trust, and only `verify` runs validators and the reference on them.
  bool trusts_stored_tests = false;

  std::vector<Group> groups;
  std::vector<TestCase> tests;
  double max_score = 100;
  std::optional<double> intended_score;  ///< What `verify` wants the points to add up to.

  bool practice = false;   ///< A student kit may hold the reference and the stress generator.
  std::optional<Kit> kit;  ///< Present if this is such a kit.

  std::optional<Package> package;  ///< Present for a Kattis package, whose score tree then gives the score.

  std::vector<std::string> warnings;  ///< What the loader could not honour.
};

}  // namespace judge
