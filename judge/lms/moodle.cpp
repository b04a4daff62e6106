// Moodle: the download of all submissions, teams, the grading worksheet, and the upload of feedback files.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/gradebook_export.hpp"
#include "intake/problem_names.hpp"
#include "intake/roster_matching.hpp"
#include "report/gradebook.hpp"
#include "report/marks.hpp"
#include "report/view.hpp"

namespace judge::moodle {
namespace {

constexpr Wording draft{"draft",
                        "Moodle holds this work as a draft, which was never submitted. If drafts do not "
                        "count, override its score in marks.csv."};
constexpr Wording extension_unreadable{
    "extension-unreadable", "Moodle shows an extension whose date cannot be read. Add it to course.yaml."};
constexpr Wording team_members_unknown{
    "team-members-unknown",
    "This is a team's hand-in, and its members are not known. They are read from the Group column of "
    "--worksheet."};

/// Starts the id of a team's hand-in while its members are not known.
constexpr std::string_view team_id_prefix = "team:";

/// `<Full Name>_<participant>_assignsubmission_<plugin>`, then `/`, `_/` or `_`, and the file.
/// A team's has the group's name and number instead, and the default team's has no number.
struct MoodleName {
  std::string_view person;
  std::string_view participant;
  std::string_view file;
};

std::optional<MoodleName> read_moodle_name(std::string_view name) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::size_t marker_at = split_top(name).first.find(marker);
  if (marker_at == std::string_view::npos) return std::nullopt;
  const std::string_view head = name.substr(0, marker_at);
  const std::size_t number_at = head.rfind('_') + 1;
  const std::string_view participant = number_at == 0 ? "" : head.substr(number_at);
  if (head.empty() || head.ends_with('_') || !std::ranges::all_of(participant, is_digit)) {
    return std::nullopt;
  }

  std::string_view file = name.substr(marker_at + marker.size());
  file.remove_prefix(std::min(file.find_first_of("_/"), file.size()));
  if (file.starts_with('_')) file.remove_prefix(1);
  if (file.starts_with('/')) file.remove_prefix(1);
  return MoodleName{head.substr(0, number_at - 1), participant, file};
}

/// The entry of a feedback upload that Moodle gives to this participant.
std::string moodle_feedback_entry(std::string_view name, std::string_view participant) {
  // Moodle takes the second part between underscores, in any folder of the path, as the participant.
  std::string plain(name);
  std::ranges::replace_if(
      plain, [](char c) { return contains(std::string_view("_/\\."), c); }, ' ');
  return fmt::format("{}_{}_assignsubmission_file/feedback.html",
                     trim(plain).empty() ? "Participant" : trim(plain), participant);
}

/// The first member of the only team that the folder can be named after, or null.
const RosterRow* first_member(const Roster& worksheet, const std::string& folder) {
  std::map<std::string, const RosterRow*> teams;
  for (const auto& row : worksheet.rows) {
    if (!row.team.empty() && team_key(row.team) == team_key(folder)) teams.emplace(row.team, &row);
  }
  if (teams.contains(folder)) return teams[folder];
  return teams.size() == 1 ? teams.begin()->second : nullptr;
}

/// Before version 4.1, Moodle gave each member a copy, named `<Group>-<Full Name>_<participant>`.
bool is_own_copy(const Roster& worksheet, const HandIn& hand_in) {
  const auto row = std::ranges::find(worksheet.rows, hand_in.id, &RosterRow::participant);
  return row != worksheet.rows.end() && !row->name.empty() &&
         contains(std::array{team_key(row->team + row->name), team_key(row->name)}, team_key(hand_in.name));
}

/// Moodle names a team's folder after the group, with the group's number, which may equal a participant's.
/// This gives each such hand-in the id of one member instead, and a feedback entry only if no version of
/// Moodle would show that to another team.
void give_teams_to_members(const Roster& worksheet, ClassIntake& intake) {
  const auto is_in_a_team = [](const RosterRow& row) {
    return !row.participant.empty() && !row.team.empty();
  };
  if (std::ranges::none_of(worksheet.rows, is_in_a_team)) return;
  // Two groups may have one name, and then the worksheet cannot tell their members apart.
  std::multiset<const RosterRow*> claimed;
  for (const auto& hand_in : intake.hand_ins) claimed.insert(first_member(worksheet, hand_in.download_name));
  for (auto& hand_in : intake.hand_ins) {
    if (!hand_in.present || !hand_in.address.roster_id.empty()) continue;
    const RosterRow* member = first_member(worksheet, hand_in.download_name);
    if (member == nullptr && is_own_copy(worksheet, hand_in)) continue;
    const bool is_known = member != nullptr && claimed.count(member) == 1;
    // Some versions of Moodle read the number of a team's feedback folder as a participant's.
    const auto namesake = std::ranges::find(worksheet.rows, hand_in.id, &RosterRow::participant);
    const bool is_default_team = hand_in.id.starts_with(team_id_prefix);
    const bool is_safe =
        is_known && !is_default_team && (namesake == worksheet.rows.end() || namesake->team == member->team);
    hand_in.address.feedback_entry = is_safe ? moodle_feedback_entry(hand_in.download_name, hand_in.id) : "";
    if (is_known) {
      hand_in.id = member->participant;
    } else if (!is_default_team) {
      hand_in.id.insert(0, team_id_prefix);
    }
  }
}

/// The number in `Participant 12`, in any language; empty if the text is not of that kind.
std::string_view participant_number(std::string_view identifier) {
  const std::size_t start = identifier.find_first_of("0123456789");
  if (start == 0 || start == std::string_view::npos) return "";
  const std::string_view number = identifier.substr(start);
  return std::ranges::all_of(number, is_digit) ? number : "";
}

/// Takes a draft or an extension from the `Status` of a worksheet.
void read_moodle_status(std::string_view status, TimesMatter times, RosterRow& row) {
  const std::string lower = to_lower(status);
  const auto is_said = [&](std::string_view word) { return has_text(lower, word); };
  if (std::ranges::any_of(split_words("draft entwurf brouillon borrador bozza concept rascunho 草稿"),
                          is_said)) {
    row.notes.push_back({Note::Level::Flag, "", draft});
  }
  // The only colon in a status, in any language, comes before the date of an extension.
  const std::size_t colon = std::min(status.find(':'), status.find("："));
  if (colon == std::string_view::npos || !has_text(status.substr(colon), "20")) return;
  const std::string_view date = status.substr(colon, status.find(" -", colon) - colon);
  if (const auto due = parse_written_time(date.substr(1))) {
    row.due = due;
  } else if (times == TimesMatter::Yes) {
    row.notes.push_back({Note::Level::Flag, "", extension_unreadable});
  }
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

/// Moodle's offline grading worksheet, in any language.
class GradingWorksheet : public Worksheet {
 public:
  /// Throws an InputError that names `file`.
  GradingWorksheet(std::string bytes, std::string_view file)
      : bytes_(std::move(bytes)), file_(file), table_(parse_csv(bytes_, file, rate_worksheet_header)) {
    constexpr std::string_view advice = "in Moodle, choose 'Download grading worksheet'";
    if (table_.header_score == 0) {
      throw InputError(file, 1, 1,
                       fmt::format("no row starts with an identifier such as 'Participant 12'; {}", advice));
    }
    for (std::size_t row = table_.header + 1; row < table_.rows.size(); ++row) {
      if (!participant_in(table_.rows[row], header()).empty()) participant_rows_.push_back(row);
    }
    maximum_column_ = find_maximum_column();
    auto grade = column_called(header(), "grade bewertung note calificación valutazione cijfer nota 成绩");
    if (!grade && maximum_column_) grade = *maximum_column_ - 1;
    if (!grade) {
      throw InputError(file, header().line, 1, fmt::format("there is no 'Grade' column; {}", advice));
    }
    grade_column_ = *grade;
    if (!is_in_english() && maximum_column_ != grade_column_ + 1) {
      // What follows the grade is its maximum or its scale, even where that is not a number.
      const bool is_filled = !cells_in(grade_column_ + 1).front().empty();
      maximum_column_ = is_filled ? std::optional(grade_column_ + 1) : std::nullopt;
    }
    comment_column_ = find_comment_column();
  }

  Roster roster(const ClassIntake& intake, TimesMatter times) const override {
    if (is_in_english()) return parse_roster(bytes_, file_, times);
    const auto team_column = find_team_column(list_of(intake.hand_ins, &HandIn::download_name));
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

  /// Teams that were graded without the worksheet bear their groups' numbers.
  void check(const ClassResult& result) const override {
    const auto column = find_team_column(list_of(result.students, &StudentResult::name));
    if (!column || result.layout != "moodle") return;
    const auto teams = list_of(cells_in(*column), team_key);
    for (const auto& student : result.students) {
      if (!student.address.roster_id.empty() || student.id.starts_with(team_id_prefix)) continue;
      if (!contains(teams, team_key(student.name))) continue;
      throw InputError(
          fmt::format("{} is a team in {}, but was graded as a student; give --worksheet to every shard too",
                      student.name, file_));
    }
  }

  std::string filled(const GradebookRequest& request) const override {
    if (request.result.layout != "moodle") {
      request.warn("this class is not a Moodle download; its ids were taken as participants' numbers");
    }
    std::map<std::string_view, const StudentResult*> students;
    for (const auto& student : request.result.students) students[student.id] = &student;
    std::vector<CsvRow> rows = table_.rows;
    for (const std::size_t index : participant_rows_) {
      const auto student = students.extract(participant_in(rows[index], header()));
      if (!student.empty()) fill_row(rows[index], *student.mapped(), request.upload);
    }
    for (const auto& [id, student] : students) request.upload.leave_unknown(*student);
    std::string text;
    for (std::size_t i = table_.header; i < rows.size(); ++i) {
      text += csv_line(rows[i].cells, table_.separator);
    }
    return text;
  }

  /// Throws InputError unless marks can be written: the assignment must have points, not a scale.
  void check_maximum() const {
    for (const std::size_t index : participant_rows_) maximum_in(table_.rows[index]);
  }

 private:
  const CsvRow& header() const { return table_.header_row(); }
  bool is_in_english() const { return column_called(header(), "identifier").has_value(); }

  /// The column's cell for each participant.
  std::vector<std::string_view> cells_in(std::size_t column) const {
    return list_of(participant_rows_, [&](std::size_t row) { return table_.rows[row].cell(column); });
  }

  std::string_view cell_under(const CsvRow& row, std::string_view keys) const {
    const auto column = column_called(header(), keys);
    return column ? row.cell(*column) : "";
  }

  /// Headers are translated, so this looks for the last column that has the same number in every row.
  std::optional<std::size_t> find_maximum_column() const {
    if (is_in_english()) return column_called(header(), "maximumgrade scale");
    for (std::size_t column = header().cells.size() - 1; column >= 2; --column) {
      const auto cells = cells_in(column);
      if (read_points(cells[0]) > 0 && std::ranges::count(cells, cells[0]) == std::ssize(cells)) {
        return column;
      }
    }
    return std::nullopt;
  }

  /// If the assignment allows comments, they are in the last column. If not, that column holds a date or `-`
  /// in every row.
  std::optional<std::size_t> find_comment_column() const {
    if (is_in_english()) return column_called(header(), "feedbackcomments");
    const std::size_t last = header().cells.size() - 1;
    const bool holds_comments = has_text(to_lower(header().cell(last)), "feedback") ||
                                (contains(cells_in(last), "") && !contains(cells_in(last), "-"));
    return holds_comments && last > maximum_column_.value_or(grade_column_) ? std::optional(last)
                                                                            : std::nullopt;
  }

  /// Headers are translated, so this looks for a column that has the names in the download, other than the
  /// participants' own.
  std::optional<std::size_t> find_team_column(const std::vector<std::string>& download_names) const {
    if (is_in_english()) return column_called(header(), "group");
    std::set<std::string> names;
    for (const auto& name : download_names) names.insert(team_key(name));
    names.erase("");
    for (const auto name : cells_in(1)) names.erase(team_key(name));
    const auto is_named = [&](std::string_view cell) { return names.contains(team_key(cell)); };
    for (std::size_t column = 2; column < grade_column_; ++column) {
      if (std::ranges::any_of(cells_in(column), is_named)) return column;
    }
    return std::nullopt;
  }

  Maximum maximum_in(const CsvRow& row) const {
    if (!maximum_column_) return {};
    const std::string_view text = row.cell(*maximum_column_);
    if (name_key(header().cell(*maximum_column_)) == "scale" || has_text(text, "\n")) {
      throw InputError(
          file_, row.line, static_cast<int>(*maximum_column_) + 1,
          "the assignment is graded on a scale, and Moodle takes only its labels; set the grade's "
          "type to Point, and download the worksheet again");
    }
    Maximum maximum = Maximum::read(text, file_, row.line, *maximum_column_);
    maximum.is_strict = true;
    return maximum;
  }

  void fill_row(CsvRow& row, const StudentResult& student, Upload& upload) const {
    row.cells.resize(std::max(row.cells.size(), header().cells.size()));
    const std::string status = to_lower(cell_under(row, status_headers));
    const HeldMark held{
        .mark = std::string(row.cell(grade_column_)),
        .comment = std::string(comment_column_ ? row.cell(*comment_column_) : ""),
        .none_handed_in = status.starts_with("no submission") && !has_text(status, "extension"),
        .locked = to_lower(cell_under(row, "gradecanbechanged")) == "no"};
    const auto mark = upload.mark_for(student, held, maximum_in(row));
    if (!mark) return;
    row.cells[grade_column_] = *mark;
    const std::string comment = comment_for(student);
    if (comment_column_ && upload.takes_comment(student, held, comment)) {
      row.cells[*comment_column_] = comment;
    }
  }

  std::string bytes_;
  std::string file_;
  CsvTable table_;
  std::vector<std::size_t> participant_rows_;
  std::size_t grade_column_ = 0;
  std::optional<std::size_t> maximum_column_;
  std::optional<std::size_t> comment_column_;
};

struct Moodle : Lms {
  Moodle()
      : Lms({.name = "moodle",
             .title = "Moodle",
             .download = Download::OwnNames,
             .detection_order = 20,
             .renumbers_students = true,
             .roster_headers = {{RosterColumn::Time, "lastmodifiedsubmission", "datesubmitted"}},
             .gradebook = Gradebook::Worksheet,
             .takes_feedback_zip = true}) {}

  std::size_t count_own_entries(const FolderListing& folder) const override {
    return folder.count([](auto& entry) { return read_moodle_name(entry).has_value(); });
  }

  std::optional<Layout> sort(const Container&, std::vector<Entry>& entries,
                             const IntakeOptions&) const override {
    Layout layout;
    bool has_default_team = false;
    for (const auto& entry : entries) {
      if (const auto parsed = read_moodle_name(entry.name)) {
        const bool is_default_team = parsed->participant.empty();
        const std::string id = is_default_team ? fmt::format("{}{}", team_id_prefix, parsed->person)
                                               : std::string(parsed->participant);
        has_default_team |= is_default_team;
        layout.give(id, entry, parsed->file);
        layout.bundles[id].hand_in.name = layout.bundles[id].hand_in.download_name = parsed->person;
      } else {
        layout.strays.push_back(entry);
      }
    }
    for (auto& [id, bundle] : layout.bundles) {
      // With a default team, all numbers are groups', and only the worksheet knows the members.
      if (!has_default_team) {
        bundle.hand_in.address.feedback_entry = moodle_feedback_entry(bundle.hand_in.name, id);
      }
    }
    return layout;
  }

  void read_roster_row(const RosterCells& cells, RosterRow& row) const override {
    if (to_lower(cells.id_header) != "identifier") return;
    row.participant = participant_number(row.main_id());
    if (row.participant.empty()) return;
    row.ids.front() = row.participant;
    row.due = cells.due();
    read_moodle_status(cells.status, cells.times, row);
  }

  void apply_roster(const Roster& roster, ClassIntake& intake) const override {
    give_teams_to_members(roster, intake);
    // A participant's number is no student id, so neither may be taken for the other.
    RosterMatcher matcher(roster, intake);
    matcher.match_by_id(&RosterRow::participant);
    if (!matcher.has_matches()) matcher.match_by_name();
    const auto rows = std::move(matcher).apply([](const RosterRow& row) {
      return (row.participant.empty() ? roster_id_prefix : "") + row.main_id();
    });
    share_team_hand_ins(rows, intake);
    // Where teams hand in, Moodle may read a participant's number as a group's.
    const bool has_teams = std::ranges::any_of(intake.hand_ins, [](const HandIn& hand_in) {
      return !hand_in.address.team.empty() || hand_in.id.starts_with(team_id_prefix);
    });
    for (std::size_t i = 0; i < rows.size() && !has_teams; ++i) {
      if (rows[i] == nullptr || rows[i]->participant.empty()) continue;
      intake.hand_ins[i].address.feedback_entry = moodle_feedback_entry(rows[i]->name, rows[i]->participant);
    }
  }

  void flag_unknown_teams(ClassIntake& intake) const override {
    for (auto& hand_in : intake.hand_ins) {
      if (!hand_in.id.starts_with(team_id_prefix)) continue;
      hand_in.notes.push_back({Note::Level::Flag, "", team_members_unknown});
    }
  }

  std::unique_ptr<Worksheet> read_worksheet(const fs::path& file, bool is_to_fill) const override {
    auto worksheet = std::make_unique<GradingWorksheet>(read_file(file), display_path(file));
    if (is_to_fill) worksheet->check_maximum();
    return worksheet;
  }

  /// Moodle reads the number in an entry as a participant's or, where students hand in as teams, perhaps as a
  /// group's. Only the worksheet or a roster tells which kind of assignment it is.
  bool is_safe_to_return(const ReturnAddress& address, const FeedbackFacts& facts) const override {
    if (!facts.has_teams) return facts.has_worksheet || !address.roster_id.empty();
    return !address.team.empty() &&
           team_key(split(address.feedback_entry, '_').front()) == team_key(address.team);
  }

  std::string_view why_unreachable(const FeedbackFacts& facts) const override {
    if (facts.has_teams) return "Moodle might show their pages to another team";
    return facts.has_worksheet ? "" : "they may be teams unless you add --worksheet";
  }

  std::string feedback_advice(std::string_view zip) const override {
    return fmt::format("upload the worksheet before {}: afterwards Moodle would skip its rows", zip);
  }
};

const LmsRegistration<Moodle> registration;

}  // namespace
}  // namespace judge::moodle
