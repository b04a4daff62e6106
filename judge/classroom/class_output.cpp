#include "classroom/class_output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/ci/report.hpp"
#include "report/gradebook.hpp"
#include "report/json/results.hpp"
#include "report/text/class.hpp"

namespace judge {
namespace {

std::string canvas_gradebook(const ClassResult& result, const std::string& assignment, const Warn& warn) {
  if (result.layout != "canvas") warn("this class is not a Canvas download, so Canvas may not know its ids");
  std::vector<std::string> ids;
  ids.reserve(result.problems.size());
  for (const auto& problem : result.problems) ids.push_back(problem.id);
  return canvas_csv(result, assignment.empty() ? join(ids, " + ") : assignment);
}

std::string moodle_gradebook(const ClassResult& result, const Worksheet& worksheet, const Warn& warn) {
  if (result.layout != "moodle") {
    warn("this class is not a Moodle download; its ids were taken as participants' numbers");
  }
  std::vector<std::string> warnings;
  std::string text = worksheet.filled(result, warnings);
  for (const auto& warning : warnings) warn(warning);
  return text;
}

}  // namespace

ClassOutput::ClassOutput(ClassOutputOptions options, std::string format, bool is_shard, Warn warn)
    : options_(std::move(options)), format_(std::move(format)), warn_(std::move(warn)) {
  if (!options_.worksheet.empty()) {
    worksheet_bytes_ = read_file(options_.worksheet);
    worksheet_.emplace(worksheet_bytes_, display_path(options_.worksheet));
  } else if (format_ == "moodle") {
    throw InputError(
        "--format moodle fills in the assignment's grading worksheet: download it, and add --worksheet FILE");
  }
  if (options_.out.empty()) return;
  const ResultsFolder& folder = folder_.emplace(options_.out, is_shard, options_.sources);
  if (!folder.warning().empty()) warn_(folder.warning());
}

std::optional<Roster> ClassOutput::worksheet_roster(TimesMatter times) const {
  if (!worksheet_) return std::nullopt;
  if (!worksheet_->is_in_english()) return worksheet_->participants();
  return parse_roster(worksheet_bytes_, display_path(options_.worksheet), times);
}

std::string ClassOutput::deliver(ClassResult& result, const Style& style) {
  if (folder_) folder_->store(result);
  if (format_ == "json") return class_json(result);
  if (format_ == "csv") return grades_csv(result);
  if (format_ == "canvas") return canvas_gradebook(result, options_.assignment, warn_);
  if (format_ == "moodle" && worksheet_) return moodle_gradebook(result, *worksheet_, warn_);
  if (is_ci_format(format_)) return publish_ci_report(ci_report_of(result), format_);
  std::string text = class_text(result, style);
  if (folder_) {
    const fs::path file = options_.out / (result.shard ? results_file_name : "report.html");
    text += fmt::format(
        "\n{} {}\n", result.shard ? "For `judge merge`:" : "Class report:", escape_line(display_path(file)));
  }
  return text;
}

void warn_of_open_cases(const ClassResult& result, const Warn& warn) {
  constexpr std::size_t most_named = 20;
  std::size_t unknown = 0;
  auto flags = std::ranges::count(result.ignored, true, &IgnoredEntry::flagged);
  for (const auto& student : result.students) {
    flags += std::ranges::count(student.notes, Note::Kind::Flag, &Note::kind);
    const auto error = std::ranges::find(student.results, Verdict::JE, &Result::verdict);
    if (error == student.results.end() || ++unknown > most_named) continue;
    warn(fmt::format("NOT GRADED: {} has a judge error (JE) on {}: {}", student.id, error->problem,
                     shorten(split(error->message, '\n').front(), 200)));
  }
  if (unknown > 0) warn(fmt::format("judge errors left the score of {} blank", plural(unknown, "student")));
  if (flags > 0) {
    warn(fmt::format("{} on hand-ins to look at; --format text lists them", plural(flags, "flag")));
  }
}

}  // namespace judge
