#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/program.hpp"
#include "model/result.hpp"

// Every text here may come from a student: whoever shows it makes it inert.

namespace judge {

struct ProblemSummary {
  std::string id;
  std::string name;
  double weight = 1;
  double max_score = 0;  ///< Before the weight.
  std::string digest;    ///< Of its tests, limits and programs.
};

/// Something to know about one student's hand-in.
struct Note {
  enum class Kind {
    Info,  ///< Nothing to do, such as a restored file name.
    Flag,  ///< A person should look, such as at a file that matches no problem.
  };

  Kind kind = Kind::Info;
  std::string problem;  ///< Empty if it is about the whole hand-in.
  std::string text;     ///< A sentence that names no other student, so feedback may show it.
};

/// What a student handed in for one problem. Both fields are empty if that is nothing.
struct Submission {
  std::string digest;  ///< Of the contents alone: equal for byte-identical hand-ins, whatever their names.
  std::vector<SourceFile> files;  ///< As saved; `decode_text` them. Of stored results, only shards keep them.
};

struct StudentResult {
  std::string id;    ///< The folder's name, or the LMS's id. Unique in the class.
  std::string name;  ///< The id if no name is known.
  std::string section;
  std::string feedback_file;  ///< A safe and unique file name, without `.html`.

  bool late = false;
  std::string handed_in;  ///< As `2026-03-01T23:59:00+01:00` in the course's zone; empty if unknown.
  std::optional<std::int64_t> seconds_late;  ///< Absent unless it is late by a known time.

  std::optional<double> raw_score;  ///< Weighted. These three are unknown after a JE.
  std::optional<double> penalty;
  std::optional<double> score;
  double max_score = 0;

  std::vector<Result> results;          ///< One for each of ClassResult::problems, in that order.
  std::vector<Submission> submissions;  ///< Likewise.
  std::vector<Note> notes;
};

inline bool has_judge_error(const StudentResult& student) {
  return std::ranges::count(student.results, Verdict::JE, &Result::verdict) > 0;
}

/// Lies among the hand-ins, for `judge verify`.
constexpr const char* expected_verdicts_file = "expected.yaml";

/// An entry of the download that was not graded.
struct IgnoredEntry {
  std::string path;
  std::string reason;
  bool flagged = false;  ///< It may be somebody's work, and no student's note says so.
};

/// A score that differs from the one in the earlier results.
struct ScoreChange {
  std::string student;  ///< The id.
  std::optional<double> before;
  std::optional<double> after;
  std::vector<std::string> reasons;
};

/// Part `index` of `count`, from 1.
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
  std::string class_digest;    ///< Of a shard: of all hand-ins and the policy, to tell that shards fit.
};

}  // namespace judge
