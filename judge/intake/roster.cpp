#include "intake/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "intake/csv.hpp"
#include "intake/lms.hpp"
#include "intake/problem_names.hpp"

namespace judge {
namespace {

/// Headers as `name_key` writes them. Among id columns, the first listed here gives the main id.
const std::vector<std::pair<RosterColumn, std::string_view>> headers_by_kind{
    {RosterColumn::Id,
     "identifier id studentid userid sid studentnumber studentno idnumber matrikelnummer 学号 學號 "
     "username user login loginid netid githubusername github folder email emailaddress mail"},
    {RosterColumn::Name, "name fullname studentname student displayname 姓名 nombre"},
    {RosterColumn::FirstName, "firstname givenname first forename vorname prénom"},
    {RosterColumn::LastName, "lastname surname familyname last nachname nom"},
    {RosterColumn::Section, "section sections group class 班级"},
    {RosterColumn::Time,
     "handedin submitted submittedat submissiontime submissiondate datesubmitted timestamp time 提交时间"},
    {RosterColumn::Late, "late"},
    {RosterColumn::Status, "status"},
    {RosterColumn::UserId, "userid"},
    {RosterColumn::Team, "team teamname groupname group"},
    {RosterColumn::Due, "duedate"},
};

/// The common headers of a column, with those of each LMS in their places.
std::vector<std::string_view> ranked_headers(RosterColumn column, std::string_view common) {
  auto keys = split_words(common);
  for (const Lms* lms : known_lmss()) {
    for (const auto& header : lms->roster_headers) {
      if (header.column != column) continue;
      const auto above = std::ranges::find(keys, header.after);
      keys.insert(above == keys.end() ? above : above + 1, header.key);
    }
  }
  return keys;
}

using Columns = std::map<RosterColumn, std::vector<std::size_t>>;

Columns columns_of(const CsvRow& header) {
  std::vector<std::string> keys;
  for (std::size_t i = 0; i < header.cells.size(); ++i) {
    std::string text(header.cell(i));
    for (const char* wide_punctuation : {"\u00a0", "\u3000", "（", "）"}) {
      text = replace_all(text, wide_punctuation, " ");
    }
    keys.push_back(name_key(text));
  }
  Columns columns;
  for (const auto& [kind, words] : headers_by_kind) {
    for (const auto word : ranked_headers(kind, words)) {
      const auto found = std::ranges::find(keys, word);
      if (found != keys.end()) columns[kind].push_back(found - keys.begin());
    }
  }
  return columns;
}

int rate_roster_header(const CsvTable& table, std::size_t row) {
  const Columns columns = columns_of(table.rows[row]);
  const bool names_students = columns.contains(RosterColumn::Id) || columns.contains(RosterColumn::Name) ||
                              columns.contains(RosterColumn::LastName);
  return names_students ? static_cast<int>(columns.size()) + (columns.contains(RosterColumn::Id) ? 1 : 0) : 0;
}

/// Undoes what spreadsheets do to a number that should have been text: `="007"`, `'007` and `4211.0`.
/// An export may guard its ids against that with a `#`.
std::string plain_id(std::string_view id) {
  if (id.starts_with("=\"") && id.ends_with('"') && id.size() > 2) id = id.substr(2, id.size() - 3);
  if (id.starts_with('\'') || id.starts_with('#')) id.remove_prefix(1);
  const std::size_t digits = id.find_first_not_of("0123456789");
  const bool zero_decimals =
      digits != 0 && digits < id.size() && contains(std::array{".0", ".00", ",0", ",00"}, id.substr(digits));
  return std::string(zero_decimals ? id.substr(0, digits) : id);
}

/// Whether the row is not a student, such as a total at the end.
bool is_summary_row(const CsvRow& row) {
  std::size_t first = 0;
  while (first < row.cells.size() && row.cell(first).empty()) ++first;
  const std::string key = name_key(row.cell(first));
  if (key.empty()) return row.cells.size() == 1;
  return lists_word("total average 合计", key) ||
         std::ranges::count(known_lmss(), key, &Lms::roster_summary) > 0;
}

/// `2 days late` says so, and `Not late` does not.
bool status_says_late(std::string_view status) {
  const auto words = name_words(status);
  const auto late = std::ranges::find(words, "late");
  return late != words.end() && (late == words.begin() || !lists_word("not no", *(late - 1)));
}

class RosterReader {
 public:
  RosterReader(const CsvTable& table, std::string_view file, TimesMatter times)
      : table_(table),
        file_(file),
        times_(times),
        columns_(columns_of(table.header_row())),
        order_(date_order()) {}

  Roster read() {
    for (std::size_t i = table_.header + 1; i < table_.rows.size(); ++i) {
      if (table_.rows[i].cells != table_.header_row().cells) add(table_.rows[i]);
    }
    if (roster_.rows.empty()) throw InputError(fmt::format("{} lists no student", file_));
    return std::move(roster_);
  }

 private:
  std::string_view cell(const CsvRow& row, RosterColumn kind) const {
    return columns_.contains(kind) ? row.cell(columns_.at(kind).front()) : "";
  }

  [[noreturn]] void fail(const CsvRow& row, RosterColumn kind, const std::string& message) const {
    const std::size_t column = columns_.contains(kind) ? columns_.at(kind).front() : 0;
    throw InputError(file_, row.line, static_cast<int>(column) + 1, escape_line(message));
  }

  /// One unambiguous date, such as 13/04/2026, decides the order of day and month for the whole column.
  DateOrder date_order() const {
    const auto some_row_needs = [&](DateOrder order, DateOrder other) {
      return std::ranges::any_of(table_.rows, [&](const CsvRow& row) {
        return parse_written_time(cell(row, RosterColumn::Time), order) &&
               !parse_written_time(cell(row, RosterColumn::Time), other);
      });
    };
    const bool day_first = some_row_needs(DateOrder::DayFirst, DateOrder::MonthFirst);
    const bool month_first = some_row_needs(DateOrder::MonthFirst, DateOrder::DayFirst);
    if (day_first == month_first) return DateOrder::Unknown;
    return day_first ? DateOrder::DayFirst : DateOrder::MonthFirst;
  }

  std::optional<WrittenTime> time_of(const CsvRow& row, RosterColumn kind) const {
    const std::string_view text = cell(row, kind);
    const auto time = parse_written_time(text, order_);
    if (!time && times_ == TimesMatter::Yes && std::ranges::any_of(text, is_digit)) {
      fail(row, kind, fmt::format("'{}' is not a clear date and time; write it as 2026-03-01 23:59", text));
    }
    return time;
  }

  bool is_marked_late(const CsvRow& row) const {
    const std::string mark = to_lower(cell(row, RosterColumn::Late));
    if (lists_word("yes y true 1 x late ja wahr oui vrai 是", mark)) return true;
    if (!mark.empty() && !lists_word("no n false 0 - n/a nein falsch non faux 否", mark)) {
      fail(row, RosterColumn::Late,
           fmt::format("'{}' does not say whether the hand-in was late; write yes or no", mark));
    }
    return mark.empty() && status_says_late(cell(row, RosterColumn::Status));
  }

  std::string name_of(const CsvRow& row) const {
    const std::string_view first = cell(row, RosterColumn::FirstName);
    const std::string_view name = cell(row, RosterColumn::Name);
    const std::string_view last =
        columns_.contains(RosterColumn::LastName) ? cell(row, RosterColumn::LastName) : name;
    if (!name.empty() &&
        (first.empty() ||
         has_text(fmt::format(" {} ", replace_all(name, ",", " ")), fmt::format(" {} ", first)) ||
         name.ends_with(first))) {
      return std::string(name);
    }
    return std::string(trim(fmt::format("{} {}", first, last)));
  }

  std::vector<std::string> ids_of(const CsvRow& row, const std::string& name) const {
    if (!columns_.contains(RosterColumn::Id)) {
      return name.empty() ? std::vector<std::string>() : std::vector{name};
    }
    std::vector<std::string> ids;
    for (const std::size_t column : columns_.at(RosterColumn::Id)) {
      const std::string id = plain_id(row.cell(column));
      if (!id.empty() && is_digit(id.front()) && has_text(to_lower(id), "e+")) {
        fail(row, RosterColumn::Id,
             fmt::format("a spreadsheet has rounded the id '{}'; format the column as text and save it again",
                         id));
      }
      if (!id.empty()) ids.push_back(id);
    }
    return ids;
  }

  void add(const CsvRow& row) {
    RosterRow student{.name = name_of(row), .section = std::string(cell(row, RosterColumn::Section))};
    if (is_summary_row(row)) return;
    student.ids = ids_of(row, student.name);
    if (student.ids.empty()) {
      if (!student.name.empty()) {
        roster_.warnings.push_back(
            fmt::format("{}:{}: {} has no id, and is left out", file_, row.line, student.name));
      }
      return;
    }
    student.index = &row - table_.rows.data();
    student.user_id = plain_id(cell(row, RosterColumn::UserId));
    student.team = cell(row, RosterColumn::Team);
    student.time = time_of(row, RosterColumn::Time);
    student.marked_late = is_marked_late(row);
    student.marked_punctual = !student.marked_late &&
                              !contains(std::array{"", "-", "n/a"}, to_lower(cell(row, RosterColumn::Late)));
    const RosterCells cells{cell(table_.header_row(), RosterColumn::Id), cell(row, RosterColumn::Status),
                            [&] { return time_of(row, RosterColumn::Due); }, times_};
    for (const Lms* lms : known_lmss()) lms->read_roster_row(cells, student);
    const auto [earlier, is_new] = seen_.emplace(student.ids.front(), &row);
    if (is_new) {
      roster_.rows.push_back(std::move(student));
    } else if (earlier->second->cells != row.cells) {
      fail(row, RosterColumn::Id,
           fmt::format("the id '{}' is on line {} too; keep one row", earlier->first, earlier->second->line));
    }
  }

  const CsvTable& table_;
  std::string_view file_;
  TimesMatter times_;
  Columns columns_;
  DateOrder order_;
  Roster roster_;
  std::map<std::string, const CsvRow*> seen_;
};

}  // namespace

Roster parse_roster(std::string_view bytes, std::string_view file, TimesMatter times) {
  CsvTable table = parse_csv(bytes, file, rate_roster_header);
  if (table.header_score == 0) {
    throw InputError(file, 1, 1, "no row names the columns; start the roster with one such as 'id,name'");
  }
  Roster roster = RosterReader(table, file, times).read();
  roster.file = file;
  roster.table = std::move(table);
  return roster;
}

}  // namespace judge
