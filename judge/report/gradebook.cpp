#include "report/gradebook.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/marks.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

std::string attention_cell(const StudentResult& student) {
  std::vector<std::string> flags;
  if (student.excused) flags.emplace_back("EXCUSED.");
  for (const auto& result : student.results) {
    if (result.verdict != Verdict::JE || is_overruled(student)) continue;
    flags.push_back("NOT GRADED: judge error on " + result.problem + ".");
  }
  for (const auto& result : student.results) {
    if (result.held) flags.push_back("HELD: " + result.problem + " waits for a person.");
  }
  if (waits_for_marks(student)) flags.emplace_back("NOT MARKED: a manual test waits for its mark.");
  std::ranges::move(flags_of(student), std::back_inserter(flags));
  return spreadsheet_text(join(flags, " "));
}

}  // namespace

std::string grades_csv(const ClassResult& result) {
  std::vector<std::string> header{"id", "name", "section"};
  for (const auto& problem : result.problems) {
    header.insert(header.end(), {spreadsheet_text(problem.id), spreadsheet_text(problem.id + " verdict")});
  }
  header.insert(header.end(), {"late", "handed_in", "raw_score", "penalty", "score", "max_score", "flags"});
  const bool has_marks = is_marked_by_people(result);
  if (has_marks) header.insert(header.end(), {"automatic_score", "marks"});
  std::string text = csv_line(header);
  for (const auto& student : result.students) {
    std::vector<std::string> row{spreadsheet_text(student.id), spreadsheet_text(student.name),
                                 spreadsheet_text(student.section)};
    for (const auto& graded : student.results) {
      row.insert(row.end(), {score_or(graded.score, ""), std::string(verdict_code(graded.verdict))});
    }
    row.insert(row.end(), {student.late ? "yes" : "no", spreadsheet_text(student.handed_in),
                           score_or(student.raw_score, ""), score_or(student.penalty, ""),
                           student.excused ? "" : score_or(student.score, ""),
                           format_score(student.max_score), attention_cell(student)});
    if (has_marks) {
      row.insert(row.end(), {score_or(student.automatic_score, ""), spreadsheet_text(marks_text(student))});
    }
    text += csv_line(row);
  }
  return text;
}

std::string spreadsheet_text(std::string_view text) {
  const std::string cell = escape_line(text);
  const bool is_formula = trim(cell).find_first_of("=+-@") == 0;
  return is_formula ? "'" + cell : cell;
}

std::string with_bom_if_needed(const std::string& text) {
  return is_ascii(text) ? text : std::string(utf8_bom) + text;
}

std::string csv_line(const std::vector<std::string>& cells, char separator) {
  const auto written = list_of(cells, [](const std::string& cell) {
    // Any common separator needs quotes, because spreadsheets in other locales split at different ones.
    const bool is_plain = cell.find_first_of(",;\t|\"\r\n") == std::string::npos;
    return is_plain ? cell : '"' + replace_all(cell, "\"", "\"\"") + '"';
  });
  return join(written, std::string_view(&separator, 1)) + "\n";
}

std::optional<ScoreStatistics> score_statistics(const ClassResult& result) {
  const bool is_automatic = std::ranges::any_of(result.students, [](const StudentResult& student) {
    return !student.score && student.automatic_score && !student.excused;
  });
  std::vector<double> scores;
  double sum = 0;
  for (const auto& student : result.students) {
    const auto score = is_automatic ? student.automatic_score : student.score;
    if (score && !student.excused) sum += scores.emplace_back(*score);
  }
  if (scores.empty()) return std::nullopt;
  std::ranges::sort(scores);
  return {{.mean = sum / static_cast<double>(scores.size()),
           .median = (scores[(scores.size() - 1) / 2] + scores[scores.size() / 2]) / 2,
           .is_automatic = is_automatic}};
}

}  // namespace judge
