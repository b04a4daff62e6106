#include "classroom/marks_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "config/yaml/yaml.hpp"
#include "report/marks.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

/// Spreadsheets change a first letter to a capital, drop a number's leading zeros, and add `.0` to it.
std::string spreadsheet_form(std::string_view name) {
  name = without_decimals(name);
  while (name.size() > 1 && name.starts_with('0') && std::ranges::all_of(name, is_digit)) {
    name.remove_prefix(1);
  }
  return to_lower(name);
}

/// The only known name that a spreadsheet could have turned into this one, or else the name itself.
std::string known_spelling(const std::string& name, const auto& known) {
  if (name.empty() || contains(known, name)) return name;
  const std::string form = spreadsheet_form(name);
  if (std::ranges::count(known, form, spreadsheet_form) != 1) return name;
  return *std::ranges::find(known, form, spreadsheet_form);
}

}  // namespace

MarksChecker::MarksChecker(const ClassResult& whole_class, const MarkLog& log)
    : class_(whole_class), ids_(list_of(whole_class.students, &StudentResult::id)) {
  for (const auto& cell : log.cells()) {
    if (cell.student.empty()) entries_.emplace(cell.problem, cell.item);
    marked_ids_.insert(cell.student);
  }
}

void MarksChecker::learn_entries(const MarksFile& file) {
  for (const auto& row : file.rows) {
    if (!row.cell.student.empty()) continue;
    if (const MarkCell cell = corrected(row.cell); is_entry(cell)) entries_.emplace(cell.problem, cell.item);
  }
}

const ManualItem* MarksChecker::manual_test(const std::string& problem, const std::string& item) const {
  const auto found = std::ranges::find(class_.problems, problem, &ProblemSummary::id);
  return found == class_.problems.end() ? nullptr : find_named(found->manual, item);
}

/// With an empty `problem`, this and the next two list the names in all problems.
std::vector<std::string> MarksChecker::manual_names(const std::string& problem) const {
  std::vector<std::string> names;
  for (const auto& one : class_.problems) {
    if (!problem.empty() && one.id != problem) continue;
    for (const auto& item : one.manual) names.push_back(item.name);
  }
  return names;
}

std::vector<std::string> MarksChecker::item_names(const std::string& problem) const {
  auto names = manual_names(problem);
  names.insert(names.begin(), {override_item, adjust_item, accept_item, excused_item});
  return names;
}

std::vector<std::string> MarksChecker::entry_names(const std::string& problem) const {
  std::vector<std::string> names;
  for (const auto& [own_problem, item] : entries_) {
    if (problem.empty() || own_problem.empty() || own_problem == problem) names.push_back(item);
  }
  return names;
}

bool MarksChecker::is_entry(const MarkCell& cell) const {
  return has_text(cell.item, "/") && !contains(manual_names(cell.problem), cell.item);
}

bool MarksChecker::applies_by_itself(const MarkCell& cell) const {
  // A blank row for an unknown item is passed over, unless it is a misspelling of one of these two.
  const std::vector<std::string> items{accept_item, excused_item};
  return contains(items, cell.item) || is_entry(cell) ||
         (!contains(item_names(cell.problem), cell.item) && closest_word(cell.item, items));
}

MarkCell MarksChecker::corrected(MarkCell cell) const {
  cell.student = known_spelling(cell.student, ids_);
  if (!contains(ids_, cell.student)) cell.student = known_spelling(cell.student, marked_ids_);
  cell.problem = known_spelling(cell.problem, list_of(class_.problems, &ProblemSummary::id));
  cell.item = known_spelling(cell.item, item_names(cell.problem));
  std::string test = cell.item;
  if (is_entry(cell)) {
    test = known_spelling(item_above(cell.item), item_names(cell.problem));
    cell.item = known_spelling(test + cell.item.substr(cell.item.rfind('/')), entry_names(cell.problem));
  }
  if (!cell.problem.empty()) return cell;
  std::set<std::string> owners;
  for (const auto& problem : class_.problems) {
    if (find_named(problem.manual, test) != nullptr) owners.insert(problem.id);
  }
  for (const auto& [problem, item] : entries_) {
    if (item == cell.item && !cell.student.empty()) owners.insert(problem);
  }
  if (owners.size() == 1) cell.problem = *owners.begin();
  return cell;
}

std::vector<MarkEdit> MarksChecker::cells_of(const MarksFile& file) const {
  std::vector<MarkEdit> cells;
  std::map<MarkCell, int> first_lines;
  for (const auto& row : file.rows) {
    const MarkCell cell = corrected(row.cell);
    const bool defines = cell.student.empty() && is_entry(cell);
    const bool is_comments_edit = !row.edit.empty() && !cell.comment_id.empty();
    const bool sets_item =
        row.points || (!is_comments_edit && (!row.edit.empty() || applies_by_itself(cell)));
    if (!sets_item && !is_comments_edit && row.comment.empty()) continue;
    if (cell.student.empty() && !defines) file.fail(row.line, "this row names no student");
    if (row.is_typed() && !sets_item && (cell.item == override_item || cell.item == adjust_item)) {
      file.fail(row.line, fmt::format("'{}' needs points; a comment alone has no item", cell.item));
    }
    const auto add = [&](MarkCell place, MarkValue value, bool is_the_edit) {
      const auto [first, is_new] = first_lines.emplace(place, row.line);
      if (!is_new && value.comment.empty() && !value.points && value.is_set) return;
      if (!is_new && (value.comment.empty() || !place.comment_id.empty())) {
        file.fail(row.line,
                  fmt::format("a second value for {}{}; the first is on line {}", in_quotes(cell.item),
                              defines ? "" : " of " + cell.student, first->second));
      }
      cells.push_back({.cell = std::move(place),
                       .value = std::move(value),
                       .work = row.work,
                       .id = is_the_edit ? row.edit : "",
                       .replaces = is_the_edit ? row.replaces : std::vector<std::string>(),
                       .marker = row.marker,
                       .source = file.source,
                       .save = file.save,
                       .row = row.line});
    };
    if (sets_item) {
      MarkCell place{cell.student, cell.problem, cell.item};
      if (is_entry(cell) && !defines) place = {cell.student, cell.problem, cell.item, cell.file, cell.line};
      const bool is_set = row.points || (!row.removes && applies_by_itself(cell));
      add(place, {is_set, defines && is_set ? row.points.value_or(0) : row.points}, !is_comments_edit);
    }
    if (is_comments_edit || !row.comment.empty()) {
      MarkCell place = defines ? MarkCell{"", cell.problem, cell.item, "", 0, entry_text_id} : cell;
      if (!defines && !is_comments_edit) place.comment_id.clear();
      add(place, {!row.comment.empty(), std::nullopt, row.comment}, is_comments_edit);
    }
  }
  return cells;
}

std::string MarksChecker::misfit(const MarkCell& cell, const MarkValue& value) const {
  const auto problems = list_of(class_.problems, &ProblemSummary::id);
  if (!cell.problem.empty() && !contains(problems, cell.problem)) {
    return fmt::format("{} is not among the graded problems; {}", in_quotes(cell.problem),
                       suggestion(cell.problem, problems));
  }
  if (cell.item.empty()) {
    return value.points ? "points need an item; " + suggestion("", item_names(cell.problem)) : "";
  }
  if (std::string cause = misfit_item(cell); !cause.empty()) return cause;
  return value.points ? misfit_points(cell, *value.points) : "";
}

std::string MarksChecker::misfit_item(const MarkCell& cell) const {
  auto items = item_names(cell.problem);
  const std::string item = is_entry(cell) ? item_above(cell.item) : cell.item;
  if (!contains(items, item)) {
    return fmt::format("unknown item {}; {}", in_quotes(cell.item), suggestion(item, items));
  }
  const bool is_manual = contains(manual_names(cell.problem), item);
  if (is_manual && cell.problem.empty()) {
    return fmt::format("several problems have {}; name the problem", in_quotes(item));
  }
  if (item == excused_item && !cell.problem.empty()) {
    return "'excused' is for the whole assignment; leave the problem empty";
  }
  if (!is_entry(cell)) return "";
  if (!is_manual && item != adjust_item) {
    return "a rubric entry stands under a manual test, or under 'adjust'";
  }
  if (entries_.contains({cell.problem, cell.item}) || entries_.contains({"", cell.item})) return "";
  if (contains(entry_names(cell.problem), cell.item)) {
    return fmt::format("several problems have {}; name the problem", in_quotes(cell.item));
  }
  const auto likely = closest_word(cell.item, entry_names(cell.problem));
  return fmt::format(
      "unknown rubric entry {}; {}", in_quotes(cell.item),
      likely ? "did you mean " + in_quotes(*likely) + "?" : "define it in a row without a student");
}

std::string MarksChecker::misfit_points(const MarkCell& cell, double points) const {
  if (applies_by_itself(cell) && !cell.student.empty()) {
    return fmt::format(
        "{} takes no points{}", in_quotes(cell.item),
        is_entry(cell) ? " here; the row without a student gives them" : "; 'override' sets a score");
  }
  if (points < 0 && cell.item != adjust_item && !is_entry(cell)) {
    return fmt::format("{} cannot be negative; the item 'adjust' takes points away", in_quotes(cell.item));
  }
  double most = 0;
  for (const auto& problem : class_.problems) {
    if (cell.problem.empty()) most = round_score(most + problem.weight * problem.max_score);
    if (cell.problem == problem.id) most = problem.max_score;
  }
  const ManualItem* test = manual_test(cell.problem, is_entry(cell) ? item_above(cell.item) : cell.item);
  if (test != nullptr) most = test->max_score;
  if (std::abs(points) <= most) return "";
  return fmt::format("{} points for {} are more than the maximum of {}", format_score(points),
                     in_quotes(cell.item), format_score(most));
}

const StudentResult* MarksChecker::similar_student(const std::string& id) const {
  auto words = ids_;
  for (const auto& student : class_.students) words.push_back(student.name);
  const auto likely = closest_word(id, words);
  return likely ? &class_.students[(std::ranges::find(words, *likely) - words.begin()) % ids_.size()]
                : nullptr;
}

std::string MarksChecker::advice_on_id(const std::string& id) const {
  const StudentResult* likely = similar_student(id);
  if (likely == nullptr) return "use the ids of grades.csv";
  return fmt::format("did you mean {}{}?", in_quotes(likely->id),
                     likely->name == likely->id ? "" : " (" + likely->name + ")");
}

std::string MarksChecker::mistyped_id(const std::string& id) const {
  // Numbered ids all resemble each other, so their likeness proves nothing.
  const bool may_be_real = id.empty() || marked_ids_.contains(id) || contains(ids_, id) ||
                           std::ranges::any_of(id, is_digit) || similar_student(id) == nullptr;
  return may_be_real ? "" : fmt::format("no student has the id {}; {}", in_quotes(id), advice_on_id(id));
}

}  // namespace judge
