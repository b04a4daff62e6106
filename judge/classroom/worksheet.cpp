#include "classroom/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "intake/layout.hpp"
#include "intake/problem_names.hpp"
#include "intake/teams.hpp"
#include "report/gradebook.hpp"
#include "report/marks.hpp"
#include "report/view.hpp"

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

constexpr std::string_view status_headers = "status statut estado stato 状态";

/// Moodle shows the comment as HTML, so what staff wrote is escaped.
std::string comment_for(const StudentResult& student) {
  std::vector<std::string> parts;
  parts.reserve(student.results.size() + 1);
  for (const auto& result : student.results) {
    parts.push_back(fmt::format("{}: {}, {} of {}.", result.problem, verdict_words(result.verdict),
                                score_or(result.score, "unknown"), format_score(result.max_score)));
  }
  if (student.penalty > 0) {
    parts.push_back(fmt::format("Late penalty: {}.", format_score(student.penalty.value_or(0))));
  }
  if (!student.marks.empty()) parts.push_back(marks_text(student));
  if (student.automatic_score && student.automatic_score != student.score) {
    parts.push_back(fmt::format("(The tests alone gave {}.)", format_score(*student.automatic_score)));
  }
  return spreadsheet_text(replace_all(replace_all(join(parts, " "), "&", "&amp;"), "<", "&lt;"));
}

}  // namespace

Worksheet::Worksheet(std::string_view bytes, std::string_view file)
    : file_(file), table_(parse_csv(bytes, file, rate_worksheet_header)) {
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
  if (!is_in_english() && maximum_column_ != grade_column_ + 1) {
    // What follows the grade is its maximum or its scale, even where that is not a number.
    const bool is_filled = !table_.rows[participant_rows_.front()].cell(grade_column_ + 1).empty();
    maximum_column_ = is_filled ? std::optional(grade_column_ + 1) : std::nullopt;
  }
  comment_column_ = find_comment_column();
}

/// Headers are translated, so this looks for the last column that has the same number in every row.
std::optional<std::size_t> Worksheet::find_maximum_column() const {
  const CsvRow& header = table_.rows[table_.header];
  if (is_in_english()) return column_called(header, "maximumgrade scale");
  const CsvRow& first = table_.rows[participant_rows_.front()];
  for (std::size_t column = header.cells.size() - 1; column >= 2; --column) {
    const auto agrees = [&](std::size_t row) { return table_.rows[row].cell(column) == first.cell(column); };
    if (read_points(first.cell(column)) > 0 && std::ranges::all_of(participant_rows_, agrees)) return column;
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

std::string_view Worksheet::cell_under(const CsvRow& row, std::string_view keys) const {
  const auto column = column_called(header(), keys);
  return column ? row.cell(*column) : "";
}

/// Headers are translated, so this looks for a column that has the names in the download, other than the
/// participants' own.
std::optional<std::size_t> Worksheet::find_team_column(const std::vector<std::string>& download_names) const {
  if (is_in_english()) return column_called(header(), "group");
  std::set<std::string> names;
  for (const auto& name : download_names) names.insert(team_key(name));
  names.erase("");
  for (const std::size_t row : participant_rows_) names.erase(team_key(table_.rows[row].cell(1)));
  for (std::size_t column = 2; column < grade_column_; ++column) {
    const auto is_named = [&](std::size_t row) {
      return names.contains(team_key(table_.rows[row].cell(column)));
    };
    if (std::ranges::any_of(participant_rows_, is_named)) return column;
  }
  return std::nullopt;
}

Roster Worksheet::participants(const std::vector<std::string>& download_names, TimesMatter times) const {
  const auto team_column = find_team_column(download_names);
  Roster roster{.file = file_, .table = table_};
  for (const std::size_t index : participant_rows_) {
    const CsvRow& row = table_.rows[index];
    const std::string number(participant_number(row.cell(0)));
    RosterRow participant{
        .ids = {number}, .participant = number, .name = std::string(row.cell(1)), .index = index};
    if (team_column) participant.team = row.cell(*team_column);
    read_moodle_status(cell_under(row, status_headers), times, participant);
    roster.rows.push_back(std::move(participant));
  }
  return roster;
}

void Worksheet::check_teams(const ClassResult& result) const {
  const auto column = find_team_column(list_of(result.students, &StudentResult::name));
  if (!column || result.layout != "moodle") return;
  for (const auto& student : result.students) {
    if (!student.address.roster_id.empty() || student.id.starts_with(team_id_prefix)) continue;
    const auto is_team = [&](std::size_t row) {
      return team_key(table_.rows[row].cell(*column)) == team_key(student.name);
    };
    if (std::ranges::none_of(participant_rows_, is_team)) continue;
    throw InputError(
        fmt::format("{} is a team in {}, but was graded as a student; give --worksheet to every shard too",
                    student.name, file_));
  }
}

Maximum Worksheet::maximum_in(const CsvRow& row) const {
  if (!maximum_column_) return {};
  const std::string_view text = row.cell(*maximum_column_);
  if (name_key(header().cell(*maximum_column_)) == "scale" || has_text(text, "\n")) {
    throw InputError(file_, row.line, static_cast<int>(*maximum_column_) + 1,
                     "the assignment is graded on a scale, and Moodle takes only its labels; set the grade's "
                     "type to Point, and download the worksheet again");
  }
  Maximum maximum = Maximum::read(text, file_, row.line, *maximum_column_);
  maximum.is_strict = true;
  return maximum;
}

void Worksheet::check_maximum() const {
  for (const std::size_t index : participant_rows_) maximum_in(table_.rows[index]);
}

void Worksheet::fill_row(CsvRow& row, const StudentResult& student, Upload& upload) const {
  row.cells.resize(std::max(row.cells.size(), header().cells.size()));
  const std::string status = to_lower(cell_under(row, status_headers));
  const HeldMark held{.mark = std::string(row.cell(grade_column_)),
                      .comment = std::string(comment_column_ ? row.cell(*comment_column_) : ""),
                      .none_handed_in = status.starts_with("no submission") && !has_text(status, "extension"),
                      .locked = to_lower(cell_under(row, "gradecanbechanged")) == "no"};
  const auto mark = upload.mark_for(student, held, maximum_in(row));
  if (!mark) return;
  row.cells[grade_column_] = *mark;
  const std::string comment = comment_for(student);
  if (comment_column_ && upload.takes_comment(student, held, comment)) row.cells[*comment_column_] = comment;
}

std::string Worksheet::filled(const ClassResult& result, Upload& upload) const {
  std::map<std::string_view, const StudentResult*> students;
  for (const auto& student : result.students) students[student.id] = &student;
  std::vector<CsvRow> rows = table_.rows;
  for (const std::size_t index : participant_rows_) {
    const auto student = students.extract(participant_in(rows[index], header()));
    if (!student.empty()) fill_row(rows[index], *student.mapped(), upload);
  }
  for (const auto& [id, student] : students) upload.leave_unknown(*student, "worksheet");
  std::string text;
  for (std::size_t i = table_.header; i < rows.size(); ++i) text += csv_line(rows[i].cells, table_.separator);
  return text;
}

}  // namespace judge
