#include "classroom/class_output.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "classroom/excused.hpp"
#include "classroom/feedback_zip.hpp"
#include "report/ci/report.hpp"
#include "report/gradebook.hpp"
#include "report/json/results.hpp"
#include "report/marks.hpp"
#include "report/text/class.hpp"

namespace judge {
namespace {

constexpr const char* gradebook_log_name = "gradebook.log";

std::string column_name(const ClassResult& result, const std::string& given) {
  if (!given.empty()) return given;
  return result.assignment.empty() ? join(list_of(result.problems, &ProblemSummary::id), " + ")
                                   : result.assignment;
}

}  // namespace

ClassOutput::ClassOutput(ClassOutputOptions options, std::string format, bool is_shard, Warn warn)
    : options_(std::move(options)),
      format_(std::move(format)),
      warn_(std::move(warn)),
      marking_(options_.marks, options_.out, warn_) {
  const Lms* reader = worksheet_lms(format_);
  if (reader != nullptr && !options_.worksheet.empty()) {
    worksheet_ = reader->read_worksheet(options_.worksheet, reader->name == format_);
  } else if (reader != nullptr && reader->name == format_) {
    throw InputError(fmt::format(
        "--format {} fills in the assignment's grading worksheet: download it, and add --worksheet FILE",
        format_));
  }
  roster_bytes_ = list_of(options_.rosters, read_file);
  if (!options_.out.empty()) folder_.emplace(options_.out, is_shard, options_.sources, warn_);
}

std::vector<Roster> ClassOutput::rosters(TimesMatter times) const {
  std::vector<Roster> rosters;
  rosters.reserve(roster_bytes_.size() + 1);
  for (std::size_t i = 0; i < roster_bytes_.size(); ++i) {
    rosters.push_back(parse_roster(roster_bytes_[i], display_path(options_.rosters[i]), times));
  }
  return rosters;
}

void ClassOutput::identify_students(ClassIntake& intake, TimesMatter times) const {
  std::vector<Roster> all = rosters(times);
  if (worksheet_) {
    // In a download of the worksheet's own LMS, only the worksheet knows the ids, so it comes first.
    const bool is_first = intake.layout == worksheet_lms(format_)->name;
    all.insert(is_first ? all.begin() : all.end(), worksheet_->roster(intake, times));
  }
  for (const auto& roster : all) std::ranges::for_each(roster.warnings, warn_);
  apply_rosters(all, intake);
}

void ClassOutput::check(const ClassResult& roll) {
  marking_.check(roll, folder_ ? folder_->earlier_results_of(roll) : nullptr);
}

void ClassOutput::deliver(ClassResult& result, const Style& style, const Warn& inform,
                          const TextSink& print) {
  const std::string column = column_name(result, options_.assignment);
  const std::vector<Roster> exports = rosters(TimesMatter::No);
  if (!contains(options_.replace, "excused") && !contains(options_.replace, "all")) {
    excuse_by_exports(exports, column, result);
  }
  marking_.apply(result, folder_ ? folder_->earlier_results_of(result) : nullptr);
  // The gradebook may be refused, so it is made before anything is written.
  if (worksheet_) worksheet_->check(result);
  const Lms& target = lms_named(format_);
  const bool is_for_lms = target.gradebook != Lms::Gradebook::None;
  const bool fills_worksheet = target.gradebook == Lms::Gradebook::Worksheet;
  Upload upload(options_.replace, folder_ ? options_.out / gradebook_log_name : fs::path(),
                fills_worksheet ? format_ : format_ + " " + column, fills_worksheet ? "worksheet" : "export");
  const GradebookRequest request{result, column, upload, warn_};
  const std::string marks = fills_worksheet ? worksheet_->filled(request)
                            : is_for_lms    ? target.gradebook_import(request, exports)
                                            : "";
  bool has_zip = false;
  if (folder_) {
    const Descriptor lock = folder_->lock();
    // The report forgets an edit once it shows it, so the log must be written first.
    marking_.store(result);
    folder_->store(result);
    has_zip = !result.shard && write_feedback_zip(options_.out, result, worksheet_ != nullptr, warn_);
    if (is_for_lms) upload.save_log();
  }
  const std::string advice = lms_named(result.layout).feedback_advice(feedback_zip_name);
  if (has_zip && !advice.empty()) inform(advice);
  if (is_for_lms) {
    std::ranges::for_each(upload.summary(), inform);
    print(marks);
  } else if (format_ == "json") {
    class_json(result)(print);
  } else {
    print(formatted(result, style, has_zip));
  }
}

std::string ClassOutput::formatted(const ClassResult& result, const Style& style, bool has_zip) const {
  if (format_ == "csv") return grades_csv(result);
  if (is_ci_format(format_)) return publish_ci_report(ci_report_of(result), format_);
  std::string text = class_text(result, style);
  if (!folder_) return text;
  const auto path_of = [&](const char* name) {
    return escape_line(display_path(options_.out / name)) + "\n";
  };
  if (result.shard) return text + "\nFor `judge merge`: " + path_of(results_file_name);
  text += "\nClass report: " + path_of("report.html");
  if (std::ranges::any_of(result.students, waits_for_marks)) {
    text += "Still to mark: " + path_of(unmarked_file_name);
  }
  if (has_zip) text += "For the LMS: " + path_of(feedback_zip_name);
  return text;
}

void warn_of_open_cases(const ClassResult& result, const Warn& warn) {
  constexpr std::size_t most_named = 20;
  std::size_t unknown = 0;
  auto flags = std::ranges::count(result.ignored, true, &IgnoredEntry::flagged);
  for (const auto& student : result.students) {
    flags += std::ranges::count(student.notes, Note::Level::Flag, &Note::level);
    const auto error = std::ranges::find(student.results, Verdict::JE, &Result::verdict);
    if (error == student.results.end() || is_overruled(student) || ++unknown > most_named) continue;
    warn(fmt::format("NOT GRADED: {} has a judge error (JE) on {}: {}", student.id, error->problem,
                     shorten(split(error->message, '\n').front(), 200)));
  }
  if (unknown > 0) warn(fmt::format("judge errors left the score of {} blank", plural(unknown, "student")));
  const auto held = std::ranges::count_if(result.students, [](const StudentResult& student) {
    return std::ranges::any_of(student.results, &Result::held) || !student.unsettled_marks.empty();
  });
  if (held > 0) {
    warn(fmt::format("the score of {} is held for a person, so it is blank", plural(held, "student")));
  }
  if (const auto waiting = waiting_text(result); !waiting.empty()) warn(waiting);
  if (flags > 0) {
    warn(fmt::format("{} on hand-ins to look at; --format text lists them", plural(flags, "flag")));
  }
}

}  // namespace judge
