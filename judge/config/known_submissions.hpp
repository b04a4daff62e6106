#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/course.hpp"
#include "model/problem.hpp"
#include "model/verdict.hpp"

namespace judge {

struct ScoreRange {
  double least = 0;
  double most = 0;
};

/// What a submission must do. Each part that is given must hold.
struct ExpectedResult {
  std::string tests;               ///< A pattern for the tests or groups that it is about; empty for all.
  std::optional<Verdict> verdict;  ///< Of the whole submission.
  std::vector<Verdict> permitted;  ///< Every test has one of these,
  std::vector<Verdict> required;   ///< and some test has one of these.
  std::optional<ScoreRange> score;
};

struct KnownSubmission {
  std::string name;
  fs::path path;
  std::optional<Program> program;  ///< Absent if nothing was handed in.
  std::string why_skipped;         ///< Empty if the submission can be run.
  std::vector<ExpectedResult> expectations;
  bool runs_every_test = false;  ///< Tests that cannot change the score run too.
  bool sets_time_limit = false;  ///< A derived time limit must let this submission pass.
};

struct KnownSubmissions {
  std::vector<KnownSubmission> submissions;
  std::vector<std::string> warnings;
};

/// Makes one submission of a student's files and folders.
using ReadSubmission = std::function<Program(const std::vector<fs::path>&)>;

/// Reads this problem's entries in `submissions/expected.yaml`, which lies beside the folder of problems.
KnownSubmissions read_expected(const Problem& problem, const Course& course, const ReadSubmission& read);

/// The example submissions in a Kattis package's `submissions/` folder.
KnownSubmissions read_examples(const Problem& problem, const Course& course);

/// Whether a pattern with `*` and `{a,b}` matches a path, or a folder above it.
bool pattern_covers(const std::string& pattern, const std::string& path);

}  // namespace judge
