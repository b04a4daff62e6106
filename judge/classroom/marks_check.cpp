#include "classroom/marks_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/text.hpp"
#include "config/yaml/yaml.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

/// Spreadsheets change a first letter to a capital, and drop a number's leading zeros.
std::string spreadsheet_form(std::string_view name) {
  while (name.size() > 1 && name.starts_with('0') && std::ranges::all_of(name, is_digit)) {
    name.remove_prefix(1);
  }
  return to_lower(name);
}

/// The name itself if it is known, or else the only known one that a spreadsheet could have turned into it.
std::optional<std::string> known_name(const std::string& name, const std::vector<std::string>& known) {
  if (contains(known, name)) return name;
  const std::string form = spreadsheet_form(name);
  if (std::ranges::count(known, form, spreadsheet_form) != 1) return std::nullopt;
  return *std::ranges::find(known, form, spreadsheet_form);
}

class MarksChecker {
 public:
  explicit MarksChecker(const ClassResult& whole_class)
      : class_(whole_class), ids_(list_of(whole_class.students, &StudentResult::id)) {}

  /// Also corrects the spelling of the row's names.
  void check(MarkRow& row) const {
    check_student(row);
    check_problem(row);
    check_item(row);
    check_points(row);
  }

 private:
  void check_student(MarkRow& row) const {
    if (row.student.empty()) row.fail("this row names no student");
    if (const auto id = known_name(row.student, ids_)) {
      row.student = *id;
      return;
    }
    auto words = ids_;
    for (const auto& student : class_.students) words.push_back(student.name);
    std::string advice = "use the ids of grades.csv";
    if (const auto likely = closest_word(row.student, words)) {
      const auto& student =
          class_.students[(std::ranges::find(words, *likely) - words.begin()) % ids_.size()];
      advice = fmt::format("did you mean {}{}?", in_quotes(student.id),
                           student.name == student.id ? "" : " (" + student.name + ")");
    }
    row.fail(fmt::format("no student has the id {}; {}", in_quotes(row.student), advice));
  }

  void check_problem(MarkRow& row) const {
    if (row.mark.problem.empty()) return;
    const auto ids = list_of(class_.problems, &ProblemSummary::id);
    const auto id = known_name(row.mark.problem, ids);
    if (!id) {
      row.fail(fmt::format("{} is not among the graded problems; {}", in_quotes(row.mark.problem),
                           suggestion(row.mark.problem, ids)));
    }
    row.mark.problem = *id;
  }

  void check_item(MarkRow& row) const {
    Mark& mark = row.mark;
    std::vector<std::string> items{override_item, adjust_item, accept_item};
    for (const auto& problem : class_.problems) {
      if (!mark.problem.empty() && problem.id != mark.problem) continue;
      for (const auto& item : problem.manual) items.push_back(item.name);
    }
    if (mark.item.empty()) {
      if (mark.points) row.fail("points need an item; " + suggestion("", items));
      return;
    }
    const auto item = known_name(mark.item, items);
    if (!item) {
      row.fail(fmt::format("unknown item {}; {}", in_quotes(mark.item), suggestion(mark.item, items)));
    }
    mark.item = *item;
    if (mark.item == accept_item) {
      if (mark.points) row.fail("'accept' takes no points; 'override' sets a score");
    } else if (mark.item == override_item || mark.item == adjust_item) {
      if (!mark.points) row.fail(fmt::format("'{}' needs points; a comment alone has no item", mark.item));
    } else if (mark.problem.empty()) {
      if (std::ranges::count(items, mark.item) > 1) {
        row.fail(fmt::format("several problems have {}; name the problem", in_quotes(mark.item)));
      }
      mark.problem = std::ranges::find_if(class_.problems, [&](const ProblemSummary& problem) {
                       return find_named(problem.manual, mark.item) != nullptr;
                     })->id;
    }
  }

  double most_points_for(const Mark& mark) const {
    double total = 0;
    for (const auto& problem : class_.problems) {
      total += problem.weight * problem.max_score;
      if (problem.id != mark.problem) continue;
      const ManualItem* item = find_named(problem.manual, mark.item);
      return item != nullptr ? item->max_score : problem.max_score;
    }
    return round_score(total);
  }

  void check_points(const MarkRow& row) const {
    const Mark& mark = row.mark;
    if (!mark.points) return;
    if (*mark.points < 0 && mark.item != adjust_item) {
      row.fail(
          fmt::format("{} cannot be negative; the item 'adjust' takes points away", in_quotes(mark.item)));
    }
    if (const double most = most_points_for(mark); std::abs(*mark.points) > most) {
      row.fail(fmt::format("{} points for {} are more than the maximum of {}", format_score(*mark.points),
                           in_quotes(mark.item), format_score(most)));
    }
  }

  const ClassResult& class_;
  std::vector<std::string> ids_;
};

void require_agreement(const MarkRow& first, const MarkRow& second) {
  const Mark& mark = second.mark;
  const std::string cell = fmt::format("{} of {}{}", in_quotes(mark.item), second.student,
                                       mark.problem.empty() ? "" : " on " + mark.problem);
  if (first.file == second.file) {
    second.fail(fmt::format("a second value for {}; the first is on line {}", cell, first.line));
  }
  if (first.mark.points != mark.points) {
    second.fail(fmt::format("the files disagree on {}: {} here, but {} in {}", cell,
                            score_or(mark.points, ""), score_or(first.mark.points, ""), first.place()));
  }
}

}  // namespace

MarksByStudent check_marks(std::vector<MarkRow> rows, const ClassResult& whole_class) {
  const MarksChecker checker(whole_class);
  std::map<std::tuple<std::string, std::string, std::string>, const MarkRow*> given;
  MarksByStudent marks;
  for (auto& row : rows) {
    checker.check(row);
    Mark mark = row.mark;
    if (mark.points) {
      const MarkRow* before = std::exchange(given[{row.student, mark.problem, mark.item}], &row);
      if (before != nullptr) {
        require_agreement(*before, row);
        mark.points.reset();
        if (mark.item == override_item || mark.item == adjust_item) mark.item.clear();
      }
    }
    auto& own = marks[row.student];
    const auto says_the_same = [&](const Mark& other) {
      return other.problem == mark.problem && other.item == row.mark.item && other.comment == mark.comment;
    };
    const bool says_something = !mark.comment.empty() || mark.item == accept_item;
    if (mark.points || (says_something && std::ranges::none_of(own, says_the_same))) {
      own.push_back(std::move(mark));
    }
  }
  return marks;
}

}  // namespace judge
