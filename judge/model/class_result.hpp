#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/mark_edit.hpp"
#include "model/policy.hpp"
#include "model/program.hpp"
#include "model/result.hpp"

// Any text here may come from a student, so code that shows it must escape it first.

namespace judge {

/// A `manual` test: a part of a problem that a person marks.
struct ManualItem {
  std::string name;  ///< The test's name, which is the `item` of marks.csv.
  double max_score = 0;
  std::string description;  ///< What to look for; may be empty.
};

/// The start of a test's data, for the class report. Each part is empty if the test has none.
struct TestPreview {
  std::string name;
  Excerpt input;
  Excerpt expected;
  std::string arguments;  ///< This and `asked` are as in Evidence.
  std::vector<Asked> asked;
};

struct ProblemSummary {
  std::string id;
  std::string name;
  double weight = 1;
  double max_score = 0;               ///< Before the weight.
  std::string digest;                 ///< Changes when its tests, limits or programs do.
  std::vector<ManualItem> manual;     ///< The items' points are part of `max_score`.
  std::vector<TestPreview> previews;  ///< A hidden test has one only with `--reveal`.
};

/// Points or a comment that a person gave, as docs/reference/marks.md describes them. A student has at most
/// one mark with points for each problem and item, and any number of comments.
struct Mark {
  std::string problem;  ///< The id; empty for the whole hand-in.
  /// A ManualItem's name, one of the items below, a rubric entry, or empty for a comment alone.
  std::string item;
  std::optional<double> points;
  std::string comment;
  /// Which version was marked: a copy of Submission::work or, with no problem, of StudentResult::work.
  std::string work;
  bool stale = false;  ///< The work has changed since. The mark still counts, and the student is flagged.
  /// The item is a rubric entry, such as `Style/names`, and the points and the comment are the entry's.
  bool from_rubric = false;
  std::string file;
  int line = 0;
  bool pinned = false;  ///< The submission has that file and line, and has not changed since.
  std::string marker;   ///< Only for staff.
};

constexpr const char* override_item = "override";  ///< Replaces a problem's score, or the final score.
constexpr const char* adjust_item = "adjust";      ///< Adds to it, or takes from it.
constexpr const char* accept_item = "accept";      ///< A held score stands as the judge found it.
constexpr const char* excused_item = "excused";    ///< The assignment does not count in the student's term.

/// A file of a hand-in that is for people to read, such as an essay.
struct Attachment {
  SourceFile file;  ///< Only a shard stores the content in its results.
  /// Where `--out` holds a copy, relative to report.html. It is a path, so a link must percent-encode it.
  std::string path;
};

/// What a student handed in for one problem. Both fields are empty if they handed in nothing.
struct Submission {
  /// Covers only the files' contents, so it is equal for byte-identical hand-ins with different file names.
  std::string digest;
  /// The bytes as the student saved them; read them with `decode_text`. Only a shard stores them in its
  /// results.
  std::vector<SourceFile> files;
  /// A short digest of what a marker sees: these files and the student's attachments. It is never empty.
  std::string work;
};

/// What is needed to return a mark and feedback to the right student.
struct ReturnAddress {
  std::string roster_id;       ///< The first id of the student's row in the roster; empty if no row matched.
  std::string team;            ///< Set if the hand-in is a team's.
  std::string feedback_entry;  ///< The name in feedback.zip by which the LMS finds the student, or empty.
  bool anonymous = false;      ///< The download's id hides the student, so no gradebook knows it.
};

struct StudentResult {
  std::string id;    ///< The folder's name, or the LMS's id. Unique in the class.
  std::string name;  ///< The id if no name is known.
  std::string section;
  std::string feedback_file;  ///< A safe and unique file name, without `.html`.

  bool late = false;
  std::string handed_in;  ///< As `2026-03-01T23:59:00+01:00` in the course's zone; empty if unknown.
  std::optional<std::int64_t> seconds_late;  ///< Absent unless it is late by a known time.
  std::string deadline;   ///< The student's own, with any extension; written like `handed_in`.
  std::string late_rule;  ///< The rule that was applied, as a sentence; empty if there was none.
  std::optional<Deduction> late_deduction;  ///< For all periods together. Kept so that marks can come later.
  std::optional<Deduction> late_most;

  /// The weighted sum. It, the penalty and the score are absent after a JE, while a score is held, and
  /// while a manual test is unmarked.
  std::optional<double> raw_score;
  std::optional<double> penalty;
  std::optional<double> score;
  double max_score = 0;
  /// The score that the tests alone give, after its late penalty. Absent after a JE, while a score is held,
  /// and in a class that has neither manual tests nor marks.
  std::optional<double> automatic_score;
  std::optional<double> automatic_raw_score;  ///< The same before the penalty.
  bool excused = false;                       ///< By a mark, or in the LMS's export.

  std::vector<Result> results;          ///< One for each of ClassResult::problems, in that order.
  std::vector<Submission> submissions;  ///< One for each problem, in the same order.
  std::vector<Note> notes;
  std::vector<Mark> marks;  ///< In the order in which they were first given.
  /// The problems whose score is held until a person settles their marks; an empty id is the final score.
  std::vector<std::string> unsettled_marks;
  std::vector<Attachment> attachments;
  std::string work;  ///< Like Submission::work, for the whole hand-in.

  bool absent = false;  ///< Known only from the roster or the worksheet.
  ReturnAddress address;
  std::string email;  ///< If the download or a roster gives one. It lasts where an id does not.
};

inline bool has_judge_error(const StudentResult& student) {
  return std::ranges::count(student.results, Verdict::JE, &Result::verdict) > 0;
}

/// The file in the hand-ins' folder from which `judge verify` reads the expected verdicts.
constexpr const char* expected_verdicts_file = "expected.yaml";

/// An entry of the download that was not graded.
struct IgnoredEntry {
  std::string path;
  Message reason;
  bool flagged = false;  ///< The entry may be somebody's work, but no student has a note about it.
  std::string student;   ///< The id of the student whose hand-in holds it, if any. It is not stored.
};

/// A score that differs from the one in the earlier results.
struct ScoreChange {
  std::string student;  ///< The id.
  std::optional<double> before;
  std::optional<double> after;
  std::vector<Message> reasons;
};

/// Part `index` of `count`, counted from 1.
struct Shard {
  std::size_t index = 1;
  std::size_t count = 1;
};

struct ClassResult {
  std::string layout;      ///< Of the download: `folders`, `git` or an LMS's name.
  std::string deadline;    ///< Written like StudentResult::handed_in; empty if there is none.
  std::string assignment;  ///< The name in course.yaml; empty if the course has none.
  std::optional<double> assignment_weight;  ///< What it counts for in the term.
  bool released = false;                    ///< Feedback may show the data of hidden tests.
  std::vector<ProblemSummary> problems;
  std::vector<StudentResult> students;
  std::vector<IgnoredEntry> ignored;
  std::vector<ScoreChange> changes;
  std::vector<Mark> rubric;            ///< The entries that markers have defined.
  std::vector<MarkEdit> mark_history;  ///< For the class report. marks.log stores it, and the results do not.

  std::optional<Shard> shard;  ///< Absent for a whole class.
  /// Set in a shard. It covers all hand-ins and the policy, so that `merge` can tell that shards belong
  /// together.
  std::string class_digest;
};

}  // namespace judge
