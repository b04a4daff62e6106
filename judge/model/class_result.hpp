#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/program.hpp"
#include "model/result.hpp"

// Any text here may come from a student, so code that shows it must escape it first.

namespace judge {

struct ProblemSummary {
  std::string id;
  std::string name;
  double weight = 1;
  double max_score = 0;  ///< Before the weight.
  std::string digest;    ///< Changes when its tests, limits or programs do.
};

/// What a student handed in for one problem. Both fields are empty if they handed in nothing.
struct Submission {
  /// Covers only the files' contents, so it is equal for byte-identical hand-ins with different file names.
  std::string digest;
  /// The bytes as the student saved them; read them with `decode_text`. Only a shard stores them in its
  /// results.
  std::vector<SourceFile> files;
};

struct StudentResult {
  std::string id;    ///< The folder's name, or the LMS's id. Unique in the class.
  std::string name;  ///< The id if no name is known.
  std::string section;
  std::string feedback_file;  ///< A safe and unique file name, without `.html`.

  bool late = false;
  std::string handed_in;  ///< As `2026-03-01T23:59:00+01:00` in the course's zone; empty if unknown.
  std::optional<std::int64_t> seconds_late;  ///< Absent unless it is late by a known time.

  /// The weighted sum. It, the penalty and the score are absent after a JE.
  std::optional<double> raw_score;
  std::optional<double> penalty;
  std::optional<double> score;
  double max_score = 0;

  std::vector<Result> results;          ///< One for each of ClassResult::problems, in that order.
  std::vector<Submission> submissions;  ///< One for each problem, in the same order.
  std::vector<Note> notes;
};

inline bool has_judge_error(const StudentResult& student) {
  return std::ranges::count(student.results, Verdict::JE, &Result::verdict) > 0;
}

/// The file in the hand-ins' folder from which `judge verify` reads the expected verdicts.
constexpr const char* expected_verdicts_file = "expected.yaml";

/// An entry of the download that was not graded.
struct IgnoredEntry {
  std::string path;
  std::string reason;
  bool flagged = false;  ///< It may be somebody's work, but no student has a note about it.
};

/// A score that differs from the one in the earlier results.
struct ScoreChange {
  std::string student;  ///< The id.
  std::optional<double> before;
  std::optional<double> after;
  std::vector<std::string> reasons;
};

/// Part `index` of `count`, counted from 1.
struct Shard {
  std::size_t index = 1;
  std::size_t count = 1;
};

struct ClassResult {
  std::string layout;    ///< `folders`, `git`, `canvas`, `moodle`, `blackboard` or `gradescope`.
  std::string deadline;  ///< Written like StudentResult::handed_in; empty if there is none.
  std::vector<ProblemSummary> problems;
  std::vector<StudentResult> students;
  std::vector<IgnoredEntry> ignored;
  std::vector<ScoreChange> changes;

  std::optional<Shard> shard;  ///< Absent for a whole class.
  /// Set in a shard. It covers all hand-ins and the policy, so that `merge` can tell that shards belong
  /// together.
  std::string class_digest;
};

}  // namespace judge
