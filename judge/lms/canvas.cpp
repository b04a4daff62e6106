// Canvas: the download of submissions, groups, the gradebook's export and import, and the re-upload of
// feedback.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "classroom/gradebook_export.hpp"
#include "intake/problem_names.hpp"
#include "intake/roster_matching.hpp"
#include "report/gradebook.hpp"

namespace judge::canvas {
namespace {

constexpr Wording doubtful_layout{
    "doubtful-layout", "{count} files were taken for one student's, as Canvas names them.",
    "Use --layout folders if each is another student's, or --layout canvas if not."};
constexpr Wording ambiguous_id{
    "ambiguous-id",
    "The file's name can be read in two ways: the id was taken to be {id}, but may be {other}.",
    "If the id is right, accept the score in marks.csv. If not, take the numbers out of the student's name "
    "in the file's."};
constexpr Wording suspected_team{
    "team-members-unknown",
    "The files are named after '{team}', which seems to be a team. Its other members get the mark only "
    "from a roster with a 'team' column."};

/// One way to split `<name>_[LATE_]<user>_<attachment>_<file>`. There can be several, because the name and
/// the file may contain numbers too.
struct CanvasReading {
  std::string_view person;
  std::string_view user;
  std::string_view attachment;  ///< Empty for a text or link hand-in.
  std::string_view file;
  bool late = false;
  bool anonymous = false;
};

bool is_canvas_id(std::string_view token) {
  return is_all_digits(token) && token.size() < 20 && token[0] != '0';
}

std::vector<CanvasReading> canvas_readings(std::string_view name) {
  const auto tokens = split(name, '_');
  const auto from = [&](std::size_t token) { return name.substr(tokens[token].data() - name.data()); };
  std::vector<CanvasReading> readings;
  for (std::size_t at = 1; at + 1 < tokens.size() && !has_text(name, "/"); ++at) {
    const bool anonymous = tokens[at - 1] == "anon" && (at == 1 || (at == 2 && tokens[0] == "LATE"));
    if (!is_canvas_id(tokens[at]) && !(anonymous && tokens[at] != "LATE")) continue;
    const bool marked = tokens[at - 1] == "LATE";
    CanvasReading reading{
        .user = tokens[at], .late = marked || (anonymous && at == 2), .anonymous = anonymous};
    const std::size_t person_end = name.size() - from(marked ? at - 1 : at).size();
    if (!anonymous && person_end > 0) reading.person = name.substr(0, person_end - 1);
    if (is_canvas_id(tokens[at + 1]) && at + 2 < tokens.size()) {
      reading.attachment = tokens[at + 1];
    } else if (from(at + 1) != "text.html" && from(at + 1) != "link.html") {
      continue;
    }
    reading.file = from(reading.attachment.empty() ? at + 1 : at + 2);
    if (marked || anonymous) return {reading};
    readings.push_back(reading);
  }
  // `doe_12_345_text.html` could be an attachment of user 12 or a text entry of user 345. Prefer the first.
  if (readings.size() > 1 && readings.back().attachment.empty()) readings.pop_back();
  return readings;
}

double magnitude(std::string_view id) { return std::log(parse_number<double>(id).value_or(1)); }

/// The ids in one course are of similar size. The ids from unambiguous names therefore help to choose between
/// the readings of an ambiguous name.
class TypicalIds {
 public:
  void learn(const CanvasReading& reading) {
    if (reading.attachment.empty()) return;
    user_ += magnitude(reading.user);
    attachment_ += magnitude(reading.attachment);
    ++count_;
  }

  double distance(const CanvasReading& reading) const {
    // With no known ids to compare with, a number of one or two digits is more likely part of a name.
    if (count_ == 0) return reading.user.size() <= 2 || reading.attachment.size() <= 2 ? 1 : 0;
    return std::abs(magnitude(reading.user) - user_ / count_) +
           std::abs(magnitude(reading.attachment) - attachment_ / count_);
  }

 private:
  double user_ = 0;
  double attachment_ = 0;
  int count_ = 0;
};

/// Feedback answers one attachment, and reaches the student under that file's name. A text file is preferred,
/// and a zip will do.
void offer_for_feedback(const CanvasReading& reading, const IntakeOptions& options, std::string& entry) {
  const std::string file = to_lower(reading.file);
  const bool is_text =
      is_code_file(options.languages, reading.file) || file.ends_with(".txt") || file.ends_with(".md");
  const bool is_better = entry.empty() || (is_text && to_lower(entry).ends_with(".zip"));
  if (reading.attachment.empty() || !(is_text || file.ends_with(".zip")) || !is_better) return;
  // Canvas takes such a name for that of a link, which has no attachment to answer.
  if (split(reading.file, '_').back().starts_with("link")) return;
  // Canvas takes the first two numbers between underscores, so the name must not supply one.
  std::string person = replace_all(reading.person, "_", "");
  if (std::ranges::all_of(person, is_digit) || person == "anon") person.insert(0, "student");
  entry = fmt::format("{}_{}_{}_{}", reading.anonymous ? "anon" : person, reading.user, reading.attachment,
                      reading.file);
}

/// Names such as `cs101_1_20231234_ann.c` fit Canvas's scheme, and would make one student of a whole class.
void flag_lookalikes(Layout& layout) {
  std::set<std::string> people;
  for (const auto& [id, bundle] : layout.bundles) people.insert(bundle.hand_in.name);
  if (people.size() > 1) return;
  for (auto& [id, bundle] : layout.bundles) {
    if (bundle.entries.size() < 2 || bundle.hand_in.address.anonymous) continue;
    bundle.hand_in.open_question = Message(doubtful_layout, {{"count", bundle.entries.size()}});
  }
}

/// Canvas names a team's files after the team, and a student's own with the words of their name, in some
/// order.
bool is_named_after_team(const HandIn& hand_in) {
  const std::string named = team_key(hand_in.download_name);
  std::size_t own_letters = 0;
  for (const auto& word : name_words(fold_name(hand_in.name))) {
    own_letters += has_text(named, word) ? word.size() : 0;
  }
  return 2 * own_letters < named.size();
}

/// A Chinese or Japanese editor may have widened the brackets.
std::string canvas_header(std::string_view cell) {
  return replace_all(replace_all(trim(cell), "（", "("), "）", ")");
}

/// The assignment of a header such as `Lab 3 (991)`, or empty if it is not an assignment's.
std::string_view canvas_title(std::string_view cell) {
  const std::string header = canvas_header(cell);
  const std::size_t bracket = header.rfind('(');
  if (bracket == std::string::npos || !header.ends_with(')')) return "";
  const std::string number = header.substr(bracket + 1, header.size() - bracket - 2);
  if (!parse_number<std::size_t>(number)) return "";
  const std::string_view opened = cell.substr(0, cell.rfind(number));
  return trim(opened.substr(0, start_of_character(opened, opened.size() - 1)));
}

/// The row of `Points Possible`. Its label may be translated, but it is the last row above the students.
const CsvRow& points_row(const Roster& exported) {
  const auto& rows = exported.table.rows;
  const auto labelled =
      std::ranges::find(rows, "pointspossible", [](auto& row) { return name_key(row.cell(0)); });
  if (labelled != rows.end()) return *labelled;
  if (exported.rows.front().index - 1 > exported.table.header) return rows[exported.rows.front().index - 1];
  throw InputError(exported.file, exported.table.header_row().line, 1,
                   "there is no row 'Points Possible' to scale the marks to; export the gradebook again");
}

struct Canvas : Lms {
  Canvas()
      : Lms({.name = "canvas",
             .title = "Canvas",
             .download = Download::OwnNames,
             .detection_order = 50,
             .marks_all_late_work = true,
             .roster_headers = {{RosterColumn::Id, "canvasuserid", "id"},
                                {RosterColumn::Id, "sisuserid", "idnumber"},
                                {RosterColumn::Id, "sisloginid", "loginid"}},
             .roster_summary = "pointspossible",
             .gradebook = Gradebook::Import,
             .takes_feedback_zip = true,
             .has_unlisted_team_members = true}) {}

  std::size_t count_own_entries(const FolderListing& folder) const override {
    return std::ranges::count_if(folder.files, [](auto& file) { return !canvas_readings(file).empty(); });
  }

  /// Returns nothing if different people would get the same id, which shows that the names are not from
  /// Canvas.
  std::optional<Layout> sort(const Container&, std::vector<Entry>& entries,
                             const IntakeOptions& options) const override {
    TypicalIds typical;
    for (const auto& entry : entries) {
      if (const auto readings = canvas_readings(entry.name); readings.size() == 1) typical.learn(readings[0]);
    }
    Layout layout;
    for (const auto& entry : entries) {
      auto readings = canvas_readings(entry.name);
      if (readings.empty()) {
        layout.strays.push_back(entry);
        continue;
      }
      std::ranges::stable_sort(readings, {}, [&](auto& one) { return typical.distance(one); });
      const CanvasReading& reading = readings.front();
      const std::string id(reading.user);
      if (layout.bundles.contains(id) && layout.bundles[id].hand_in.name != reading.person) {
        return std::nullopt;
      }
      layout.give(id, entry, reading.file);
      HandIn& hand_in = layout.bundles[id].hand_in;
      hand_in.name = hand_in.download_name = reading.person;
      hand_in.marked_late |= reading.late;
      hand_in.address.anonymous = reading.anonymous;
      if (readings.size() > 1 && typical.distance(readings[1]) - typical.distance(reading) < 1) {
        hand_in.open_question = Message(ambiguous_id, {{"id", id}, {"other", readings[1].user}});
      } else {
        offer_for_feedback(reading, options, hand_in.address.feedback_entry);
      }
    }
    if (options.layout.empty()) flag_lookalikes(layout);
    return layout;
  }

  void apply_roster(const Roster& roster, ClassIntake& intake) const override {
    RosterMatcher matcher(roster, intake);
    matcher.match_by_id(&RosterRow::main_id);
    // If the main ids are Canvas's, an equal number in another column is another student's.
    if (!matcher.has_matches()) matcher.match_by_any_id();
    if (!matcher.has_matches()) matcher.match_by_name();
    share_team_hand_ins(std::move(matcher).apply(), intake);
  }

  void flag_unknown_teams(ClassIntake& intake) const override {
    if (std::ranges::all_of(intake.hand_ins, &HandIn::present)) return;
    for (auto& hand_in : intake.hand_ins) {
      if (!hand_in.address.team.empty() || !is_named_after_team(hand_in)) continue;
      hand_in.address.team = hand_in.download_name;
      hand_in.notes.push_back(
          {Note::Level::Flag, "", Message(suspected_team, {{"team", hand_in.download_name}})});
    }
  }

  std::string_view column_title(std::string_view header) const override { return canvas_title(header); }

  /// Throws InputError for an anonymous download, or for a column that cannot be filled.
  std::string gradebook_import(const GradebookRequest& request,
                               const std::vector<Roster>& rosters) const override {
    const ClassResult& result = request.result;
    if (std::ranges::any_of(result.students, [](auto& student) { return student.address.anonymous; })) {
      throw InputError(
          "this download is anonymous, and Canvas would read its ids as other users'; post the grades or "
          "turn anonymous grading off, and download it again");
    }
    const auto exported = std::ranges::find_if(rosters, [](const Roster& roster) {
      return column_called(roster.table.header_row(), "id") &&
             std::ranges::any_of(roster.table.header_row().cells, [](const std::string& cell) {
               return !canvas_title(trim(cell)).empty() || name_key(cell) == "sisloginid";
             });
    });
    const bool has_export = exported != rosters.end();
    if (has_export && result.layout != "canvas") require_first(*exported, rosters);
    if (!has_export) {
      request.warn(
          "without Canvas's gradebook export as --roster, marks are not scaled, and replace any that Canvas "
          "holds");
      if (result.layout != "canvas") {
        request.warn("this class is not a Canvas download, so Canvas may not know its ids");
      }
    }
    std::optional<std::size_t> column;
    if (has_export) column = assignment_column(*exported, request, canvas_title);
    std::string heading = request.assignment;
    Maximum maximum;
    if (column) {
      heading = canvas_header(exported->table.header_row().cell(*column));
      maximum = Maximum::read(points_row(*exported).cell(*column), exported->file, points_row(*exported).line,
                              *column);
    }
    // Canvas reads a decimal comma only in a file with semicolons.
    const char separator = maximum.decimal_comma ? ';' : ',';
    std::string text = csv_line({"Student", "ID", "Section", spreadsheet_text(heading)}, separator);
    if (!result.students.empty()) {
      const std::string points = format_score(maximum.points.value_or(result.students.front().max_score));
      text += csv_line(
          {"Points Possible", "", "", maximum.decimal_comma ? replace_all(points, ".", ",") : points},
          separator);
    }
    for (const auto& student : result.students) {
      const std::string& id =
          has_export && result.layout != "canvas" ? student.address.roster_id : student.id;
      const CsvRow* row = has_export ? row_with_id(*exported, id) : nullptr;
      if (has_export && row == nullptr) {
        request.upload.leave_unknown(student);
      } else if (const auto mark = request.upload.mark_for(
                     student, {std::string(column ? row->cell(*column) : "")}, maximum)) {
        text += csv_line(
            {spreadsheet_text(student.name), spreadsheet_text(id), spreadsheet_text(student.section), *mark},
            separator);
      }
    }
    return text;
  }

  std::string_view why_unreachable(const FeedbackFacts&) const override {
    return "Canvas needs a source file or a zip to answer, and skips names like linkedlist.py";
  }

  /// Canvas hands feedback back under the name of the student's own file, so it must open as such a file.
  FeedbackForm feedback_form(std::string_view entry) const override {
    return to_lower(entry).ends_with(".zip") ? FeedbackForm::ZippedPage : FeedbackForm::Text;
  }
};

const LmsRegistration<Canvas> registration;

}  // namespace
}  // namespace judge::canvas
