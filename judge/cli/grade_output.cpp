#include "cli/grade_output.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/console.hpp"
#include "report/ci/report.hpp"
#include "report/gradebook.hpp"
#include "report/json/results.hpp"
#include "report/text/class.hpp"

namespace judge {
namespace {

std::string canvas_gradebook(const ClassResult& result, const std::string& assignment) {
  if (result.layout != "canvas") warn("this class is not a Canvas download, so Canvas may not know its ids");
  std::vector<std::string> ids;
  ids.reserve(result.problems.size());
  for (const auto& problem : result.problems) ids.push_back(problem.id);
  return canvas_csv(result, assignment.empty() ? join(ids, " + ") : assignment);
}

std::string moodle_gradebook(const ClassResult& result, const Worksheet& worksheet) {
  if (result.layout != "moodle") {
    warn("this class is not a Moodle download; its ids were taken as participants' numbers");
  }
  std::vector<std::string> warnings;
  std::string text = worksheet.filled(result, warnings);
  for (const auto& warning : warnings) warn(warning);
  return text;
}

/// A gradebook is seldom read before it is uploaded, so cases that staff must check go to standard error too.
void warn_of_open_cases(const ClassResult& result) {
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

}  // namespace

std::vector<std::string> class_formats() {
  return {"json", "csv", "canvas", "moodle", "junit", "github", "markdown"};
}

void add_class_output_options(CLI::App& command, ClassOutputOptions& options) {
  auto* out =
      command
          .add_option("--out", options.out, "Write results.json, grades.csv, report.html and feedback/ here")
          ->type_name("DIR");
  command.add_flag("--sources", options.sources, "Also write sources/PROBLEM/STUDENT/, for JPlag or Dolos")
      ->needs(out);
  command.add_option("--worksheet", options.worksheet, "Moodle's grading worksheet, for --format moodle")
      ->type_name("CSV");
  command.add_option("--assignment", options.assignment, "The gradebook's column, for --format canvas")
      ->type_name("NAME");
}

ClassOutput::ClassOutput(ClassOutputOptions options, std::string format, bool is_shard)
    : options_(std::move(options)), format_(std::move(format)) {
  if (!options_.worksheet.empty()) {
    worksheet_bytes_ = read_file(options_.worksheet);
    worksheet_.emplace(worksheet_bytes_, display_path(options_.worksheet));
  } else if (format_ == "moodle") {
    throw InputError(
        "--format moodle fills in the assignment's grading worksheet: download it, and add --worksheet FILE");
  }
  if (options_.out.empty()) return;
  const ResultsFolder& folder = folder_.emplace(options_.out, is_shard, options_.sources);
  if (!folder.warning().empty()) warn(folder.warning());
}

std::optional<Roster> ClassOutput::worksheet_roster(TimesMatter times) const {
  if (!worksheet_) return std::nullopt;
  if (!worksheet_->is_in_english()) return worksheet_->participants();
  return parse_roster(worksheet_bytes_, display_path(options_.worksheet), times);
}

std::string ClassOutput::formatted(const ClassResult& result) const {
  if (format_ == "json") return class_json(result);
  if (format_ == "csv") return grades_csv(result);
  if (format_ == "canvas") return canvas_gradebook(result, options_.assignment);
  if (format_ == "moodle" && worksheet_) return moodle_gradebook(result, *worksheet_);
  if (is_ci_format(format_)) return publish_ci_report(ci_report_of(result), format_);
  std::string text = class_text(result, stdout_style());
  if (folder_) {
    const fs::path file = options_.out / (result.shard ? results_file_name : "report.html");
    text += fmt::format(
        "\n{} {}\n", result.shard ? "For `judge merge`:" : "Class report:", escape_line(display_path(file)));
  }
  return text;
}

int ClassOutput::deliver(ClassResult result) {
  if (folder_) folder_->store(result);
  print(formatted(result), format_);
  if (format_ != "text") warn_of_open_cases(result);
  return std::ranges::any_of(result.students, has_judge_error) ? exit_code::judge_error : exit_code::success;
}

}  // namespace judge
