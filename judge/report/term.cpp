#include "report/term.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "report/gradebook.hpp"
#include "report/json/bytes.hpp"
#include "report/json/results.hpp"
#include "report/text/table.hpp"
#include "report/view.hpp"

namespace judge {
namespace {

/// `30`, not `30.0`.
Json term_number(std::optional<double> number) {
  return number ? Json::parse(fmt::format("{}", *number)) : Json();
}

/// Whether any student has a maximum of their own, so that only percentages can be compared.
bool has_own_maximums(const TermResult& term) {
  return std::ranges::any_of(term.students,
                             [&](const TermStudent& one) { return one.max_score != term.max_score; });
}

std::optional<double> percent_of(const TermStudent& student) {
  if (!student.score || student.max_score <= 0) return std::nullopt;
  return round_score(100 * *student.score / student.max_score);
}

std::string part_text(const TermScore& part) {
  if (part.excused) return "excused";
  const std::string score = part.absent ? "-" : score_or(part.score, "?");
  return part.dropped ? "(" + score + ")" : score;
}

std::string dropped_names(const TermResult& term, const TermStudent& student) {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < term.assignments.size(); ++i) {
    if (student.assignments[i].dropped) names.push_back(term.assignments[i].name);
  }
  return join(names, "; ");
}

Column term_column(const TermResult& term, const std::string& heading, double most, const auto& text_of) {
  Column column{.aligns_right = true};
  column.add(heading);
  for (const auto& student : term.students) column.add(text_of(student));
  column.add(format_score(most));
  return column;
}

}  // namespace

std::string term_text(const TermResult& term, const Style& style) {
  std::vector<Column> columns;
  for (std::size_t i = 0; i < term.assignments.size(); ++i) {
    const auto& [name, weight, max_score] = term.assignments[i];
    const std::string heading = clipped(name, 18) + (weight == 1 ? "" : fmt::format(" x{}", weight));
    columns.push_back(term_column(term, heading, max_score, [i](const TermStudent& student) {
      return part_text(student.assignments[i]);
    }));
  }
  if (std::ranges::any_of(term.students, [](auto& one) { return one.score != one.automatic_score; })) {
    columns.push_back(term_column(term, "Auto", term.max_score,
                                  [](auto& one) { return score_or(one.automatic_score, "?"); }));
    columns.back().cells.back().text.clear();
  }
  columns.push_back(
      term_column(term, "Total", term.max_score, [](auto& one) { return score_or(one.score, "?"); }));
  if (has_own_maximums(term)) {
    columns.back().cells.back().text.clear();
    columns.push_back(term_column(term, "Out of", 0, [](auto& one) { return format_score(one.max_score); }));
    columns.back().cells.back().text.clear();
    columns.push_back(term_column(term, "%", 100, [](auto& one) { return score_or(percent_of(one), "?"); }));
  }
  auto rows = list_of(term.students, [](const TermStudent& one) { return RowLabel{one.id, one.name}; });
  rows.push_back({"Out of", "Out of"});  // An id that equals the name is not shown.
  return table_text(rows, columns, term.assignments.size(), style);
}

std::string term_csv(const TermResult& term) {
  std::vector<std::string> header{"id", "name"};
  for (const auto& assignment : term.assignments) header.push_back(spreadsheet_text(assignment.name));
  header.insert(header.end(), {"score", "max_score", "automatic_score"});
  const bool has_percentages = has_own_maximums(term);
  if (has_percentages) header.insert(header.end(), {"percent", "dropped"});
  std::string text = csv_line(header);
  for (const auto& student : term.students) {
    std::vector<std::string> row{spreadsheet_text(student.id), spreadsheet_text(student.name)};
    for (const auto& part : student.assignments) {
      row.push_back(part.excused ? "excused" : score_or(part.score, ""));
    }
    row.insert(row.end(), {score_or(student.score, ""), format_score(student.max_score),
                           score_or(student.automatic_score, "")});
    if (has_percentages) {
      row.insert(row.end(),
                 {score_or(percent_of(student), ""), spreadsheet_text(dropped_names(term, student))});
    }
    text += csv_line(row);
  }
  return text;
}

std::string term_json(const TermResult& term) {
  const auto assignments = list_of(term.assignments, [](const TermAssignment& one) {
    return Json{
        {"name", one.name}, {"weight", term_number(one.weight)}, {"max_score", term_number(one.max_score)}};
  });
  const auto students = list_of(term.students, [&](const TermStudent& student) {
    Json parts = assignments;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const auto& [score, automatic_score, absent, excused, dropped] = student.assignments[i];
      parts[i].update({{"score", term_number(excused ? std::nullopt : score)},
                       {"automatic_score", term_number(excused ? std::nullopt : automatic_score)},
                       {"absent", absent},
                       {"excused", excused},
                       {"dropped", dropped}});
    }
    return Json{{"id", student.id},
                {"name", student.name},
                {"score", term_number(student.score)},
                {"max_score", term_number(student.max_score)},
                {"percent", term_number(percent_of(student))},
                {"automatic_score", term_number(student.automatic_score)},
                {"assignments", std::move(parts)}};
  });
  return json_document({{"schema", results_schema}, {"assignments", assignments}, {"students", students}}, 2);
}

}  // namespace judge
