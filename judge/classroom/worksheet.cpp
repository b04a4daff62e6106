#include "classroom/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "intake/problem_names.hpp"
#include "report/gradebook.hpp"

namespace judge {
namespace {

std::optional<std::size_t> column_called(const CsvRow& header, std::string_view keys) {
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    if (contains(split_words(keys), name_key(header.cell(i)))) return i;
  }
  return std::nullopt;
}

/// The row's participant number, or empty if it has none. Moodle puts the identifier in the first column.
std::string_view participant_in(const CsvRow& row, const CsvRow& header) {
  return participant_number(row.cell(column_called(header, "identifier").value_or(0)));
}

/// Rates how likely a row is to be the header, which has several cells and lies above the first participant.
int rate_worksheet_header(const CsvTable& table, std::size_t row) {
  const CsvRow& header = table.rows[row];
  const auto is_participant = [&](const CsvRow& other) { return !participant_in(other, header).empty(); };
  const auto filled =
      std::ranges::count_if(header.cells, [](const std::string& cell) { return !cell.empty(); });
  if (filled < 2 || is_participant(header)) return 0;
  return std::any_of(table.rows.begin() + row + 1, table.rows.end(), is_participant)
             ? static_cast<int>(filled)
             : 0;
}

std::optional<double> local_number(std::string_view text) {
  return parse_number<double>(replace_all(text, ",", "."));
}

/// Moodle shows the comment as HTML, so it must not contain text from a student or from a program.
std::string comment_for(const StudentResult& student) {
  if (!student.score) return "Not graded yet.";
  std::vector<std::string> parts;
  parts.reserve(student.results.size() + 1);
  for (const auto& result : student.results) {
    parts.push_back(fmt::format("{}: {}, {} of {}.", result.problem, verdict_words(result.verdict),
                                format_score(result.score.value_or(0)), format_score(result.max_score)));
  }
  if (student.penalty > 0) {
    parts.push_back(fmt::format("Late penalty: {}.", format_score(student.penalty.value_or(0))));
  }
  return spreadsheet_text(join(parts, " "));
}

}  // namespace

Worksheet::Worksheet(std::string_view bytes, std::string_view file)
    : table_(parse_csv(bytes, file, rate_worksheet_header)) {
  constexpr std::string_view advice = "in Moodle, choose 'Download grading worksheet'";
  if (table_.header_score == 0) {
    throw InputError(file, 1, 1,
                     fmt::format("no row starts with an identifier such as 'Participant 12'; {}", advice));
  }
  const CsvRow& header = table_.rows[table_.header];
  for (std::size_t row = table_.header + 1; row < table_.rows.size(); ++row) {
    if (!participant_in(table_.rows[row], header).empty()) participant_rows_.push_back(row);
  }
  maximum_column_ = find_maximum_column();
  auto grade = column_called(header, "grade bewertung note calificación valutazione cijfer nota 成绩");
  if (!grade && maximum_column_) grade = *maximum_column_ - 1;
  if (!grade) throw InputError(file, header.line, 1, fmt::format("there is no 'Grade' column; {}", advice));
  grade_column_ = *grade;
  if (maximum_column_ == grade) maximum_column_.reset();
  comment_column_ = find_comment_column();
}

/// Headers are translated, so this looks for the last column that has the same number in every row.
std::optional<std::size_t> Worksheet::find_maximum_column() const {
  const CsvRow& header = table_.rows[table_.header];
  if (is_in_english()) return column_called(header, "maximumgrade");
  const CsvRow& first = table_.rows[participant_rows_.front()];
  for (std::size_t column = header.cells.size() - 1; column >= 2; --column) {
    const auto agrees = [&](std::size_t row) { return table_.rows[row].cell(column) == first.cell(column); };
    if (local_number(first.cell(column)) > 0 && std::ranges::all_of(participant_rows_, agrees)) return column;
  }
  return std::nullopt;
}

/// If the assignment allows comments, they are in the last column. If not, that column holds a date or `-` in
/// every row.
std::optional<std::size_t> Worksheet::find_comment_column() const {
  const CsvRow& header = table_.rows[table_.header];
  if (is_in_english()) return column_called(header, "feedbackcomments");
  const std::size_t last = header.cells.size() - 1;
  const auto holds = [&](std::string_view text) {
    return std::ranges::any_of(participant_rows_,
                               [&](std::size_t row) { return table_.rows[row].cell(last) == text; });
  };
  const bool is_named = has_text(to_lower(header.cell(last)), "feedback");
  if (last <= maximum_column_.value_or(grade_column_) || !(is_named || (holds("") && !holds("-")))) {
    return std::nullopt;
  }
  return last;
}

bool Worksheet::is_in_english() const {
  return column_called(table_.rows[table_.header], "identifier").has_value();
}

Roster Worksheet::participants() const {
  Roster roster;
  for (const std::size_t index : participant_rows_) {
    const CsvRow& row = table_.rows[index];
    const std::string number(participant_number(row.cell(0)));
    roster.rows.push_back({{number}, number, std::string(row.cell(1))});
  }
  return roster;
}

std::string_view Worksheet::maximum_in(const CsvRow& row) const {
  return maximum_column_ ? row.cell(*maximum_column_) : "";
}

void Worksheet::fill_row(CsvRow& row, const StudentResult& student) const {
  row.cells.resize(std::max(row.cells.size(), table_.rows[table_.header].cells.size()));
  const std::string maximum(maximum_in(row));
  const double scale =
      student.max_score > 0 ? local_number(maximum).value_or(student.max_score) / student.max_score : 1;
  const std::string grade = student.score ? format_score(*student.score * scale) : "";
  row.cells[grade_column_] = has_text(maximum, ",") ? replace_all(grade, ".", ",") : grade;
  if (comment_column_) row.cells[*comment_column_] = comment_for(student);
}

std::string Worksheet::filled(const ClassResult& result, std::vector<std::string>& warnings) const {
  std::map<std::string_view, const StudentResult*> students;
  for (const auto& student : result.students) students[student.id] = &student;
  std::vector<CsvRow> rows = table_.rows;
  for (const std::size_t index : participant_rows_) {
    const auto student = students.extract(participant_in(rows[index], rows[table_.header]));
    if (!student.empty()) fill_row(rows[index], *student.mapped());
  }
  for (const auto& [id, student] : students) {
    if (std::ranges::all_of(student->results,
                            [](const Result& one) { return one.verdict == Verdict::MISSING; })) {
      continue;
    }
    warnings.push_back(
        fmt::format("{} ({}) is not in the worksheet, so that grade is not either", student->name, id));
  }
  const auto maximum = local_number(maximum_in(rows[participant_rows_.front()]));
  if (maximum && !result.students.empty() && *maximum != result.students.front().max_score) {
    warnings.push_back(fmt::format("scores out of {} were scaled to the worksheet's maximum of {}",
                                   format_score(result.students.front().max_score), format_score(*maximum)));
  }
  std::string text;
  for (std::size_t i = table_.header; i < rows.size(); ++i) text += csv_line(rows[i].cells, table_.separator);
  return text;
}

}  // namespace judge
