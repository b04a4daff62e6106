#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/units.hpp"
#include "model/class_result.hpp"
#include "model/program.hpp"
#include "model/result.hpp"

// What `run`, `grade` and `verify` tell a CI service. Texts are raw here: each format escapes them.

namespace judge {

struct CiPlace {
  fs::path file;  ///< On disk, absolute or from the working folder. Empty if there is none.
  int line = 0;   ///< From 1; 0 if unknown.
  int column = 0;
};

/// A remark on one line of a source file.
struct CiRemark {
  CiPlace place;
  std::string text;
};

enum class CiStatus {
  Passed,
  Warning,  ///< Passed, with something to say.
  Failed,
  Error,  ///< The case could not be judged.
  Skipped,
};

struct CiCase {
  std::string name;
  CiStatus status = CiStatus::Passed;
  std::string message;  ///< One line.
  std::string details;  ///< Preformatted text.
  CiPlace place;
  std::vector<CiRemark> remarks;
  Duration time{};
  bool is_follow_up = false;  ///< An earlier case explains the submission, so this one gets no annotation.

  std::string whole_text() const { return details.empty() ? message : message + "\n\n" + details; }
};

struct CiSuite {
  std::string name;
  std::string summary;  ///< A few words, such as the score; the cases are counted if it is empty.
  std::vector<CiCase> cases;
};

struct CiReport {
  std::string title;
  std::vector<CiSuite> suites;
};

/// A case for each test. It shows all that `result` holds, so conceal hidden tests first.
CiReport ci_report_of(const Result& result, const Program& submission);

/// A suite for each student, and a case for each problem. Conceal hidden tests first.
CiReport ci_report_of(const ClassResult& result);

/// Whether the format is `junit`, `github` or `markdown`.
bool is_ci_format(std::string_view format);

/// What goes to standard output. `github` also adds to the step summary, if the job has one.
std::string publish_ci_report(const CiReport& report, std::string_view format);

}  // namespace judge
