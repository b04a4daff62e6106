#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/language.hpp"
#include "model/libraries.hpp"
#include "model/project_build.hpp"
#include "model/score_tree.hpp"
#include "model/step.hpp"

namespace judge {

struct Limits {
  Duration time = 1s;  ///< CPU time.
  Bytes memory = 256 * MiB;
  Bytes output = 16 * MiB;
  std::size_t processes = 1;  ///< At once. Threads are not counted.
};

constexpr std::size_t usual_command_processes = 16;

/// A step, and what its result counts for.
struct TestCase {
  std::string name;  ///< `group/name`, unique in the problem. Results are matched to tests by it.
  int group = 0;     ///< An index into Problem::score_tree.
  double points = 0;
  bool sample = false;
  bool hidden = false;
  Step step;
  bool gate = false;  ///< If it fails, the problem scores nothing.
  std::string description;
  std::string hint;  ///< The author's, shown if it fails.
};

struct Stress {
  Command generator;  ///< The arguments still hold `{size}` and `{seed}`.
  std::int64_t smallest = 1;
  std::int64_t largest = 100;

  Command command(std::int64_t size, std::uint64_t seed) const;
};

/// The course's languages, as one problem changes them.
struct OwnLanguages {
  std::vector<Language> table;
  std::string settings;                        ///< The keys that change them, as YAML for a kit.
  std::shared_ptr<const Libraries> libraries;  ///< The problem's and the course's. May be null.
};

/// What a student kit says of the tests that were left out of it, and of what a student needs.
struct Kit {
  std::size_t hidden_tests = 0;
  double hidden_points = 0;
  std::vector<std::string> hand_in;  ///< The files that a student writes, as far as the reference shows them.
  /// Those that a student may need, by id, each with the version of the course's compiler if that is known.
  std::map<std::string, std::string> languages;
  std::vector<std::string> packages;  ///< Debian's, for those languages and for the tests.
};

/// What only a Kattis package says.
struct Package {
  bool is_2025 = false;  ///< Example submissions must follow their folder's rule on every test.
  std::map<std::string, std::string> constants;  ///< By their `{{name}}`.

  bool derives_time_limit = false;
  double time_multiplier = 5;     ///< A derived limit is at least this many times the slowest accepted run.
  Duration time_resolution = 1s;  ///< A derived limit is a multiple of this.

  std::vector<std::string> notes;  ///< What `verify` cannot check.
};

struct Problem {
  std::string id;
  std::string name;
  fs::path folder;
  std::uint64_t seed = 1;

  Limits limits;
  /// In place of `limits.processes`, for a command.
  std::size_t command_processes = usual_command_processes;
  std::string input_file;   ///< Replaces standard input, unless empty.
  std::string output_file;  ///< Replaces standard output, unless empty.

  std::shared_ptr<const Program> reference;  ///< May be null.
  Step default_step;                         ///< For inputs that are not among the tests.
  std::optional<Stress> stress;
  ProvidedFiles provided;
  ProvidedFiles staff_provided;  ///< For hidden tests alone, whose recipes hold them.
  std::vector<std::string> required_files;
  bool needs_language = true;  ///< False if all its tests that run are shell commands.
  /// Where it needs no language, the names that tell a hand-in for it.
  std::vector<std::string> usual_files;
  std::optional<ProjectBuild> project;  ///< Absent where the language's own command builds a submission.
  std::shared_ptr<const OwnLanguages> languages;  ///< Null where the course's apply.

  /// If set, only `verify` runs the validators and the reference on stored tests.
  bool trusts_stored_tests = false;
  bool has_students_answer = false;  ///< Its only test is a student's own, with the answer that they expect.

  std::vector<TestCase> tests;
  ScoreTree score_tree = ScoreTree(1);
  std::optional<double> intended_score;  ///< What `verify` wants the points to add up to.

  bool practice = false;   ///< A student kit may hold the reference and the stress generator.
  std::optional<Kit> kit;  ///< Present if this is such a kit.
  std::optional<Package> package;

  std::vector<std::string> warnings;        ///< What the loader could not honour.
  std::vector<std::string> left_out_cases;  ///< The names of those that are not enabled, for `verify`.

  const Libraries* libraries() const { return languages ? languages->libraries.get() : nullptr; }

  const std::vector<Language>& languages_or(const std::vector<Language>& of_course) const {
    return languages ? languages->table : of_course;
  }

  double max_score() const { return round_score(score_tree.front().max_score); }

  /// Adds a test and its points to its group. One without a group joins "samples" or "tests".
  void add_test(TestCase test);
};

}  // namespace judge
