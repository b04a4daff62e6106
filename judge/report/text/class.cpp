#include "report/text/class.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/marks.hpp"
#include "report/statistics.hpp"
#include "report/text/class_table.hpp"
#include "report/view.hpp"

namespace judge {
namespace class_lists {
namespace {

using Items = std::vector<std::string>;

std::string first_few(Items names) {
  constexpr std::size_t most_named = 4;
  if (names.size() <= most_named) return join(names, ", ");
  const std::size_t more = names.size() - most_named;
  names.resize(most_named);
  return fmt::format("{} and {} more", join(names, ", "), more);
}

/// At most `most` items are shown; JSON and the class report have them all.
std::string section(const std::string& heading, const Items& items, std::size_t most, const Style& style) {
  if (items.empty()) return "";
  std::string text = "\n" + heading + "\n";
  for (std::size_t i = 0; i < std::min(items.size(), most); ++i) {
    text += wrap(escape_line(items[i]), style.width, "    ").replace(0, 4, "  - ");
  }
  if (items.size() > most) {
    text += style.dim(fmt::format("  and {} more: see --format json, or the report of --out",
                                  items.size() - most)) +
            "\n";
  }
  return text;
}

/// One item for each cause, however many students it touches.
Items judge_errors(const ClassResult& result) {
  std::map<std::string, Items> students_by_cause;
  for (const auto& student : result.students) {
    for (const auto& graded : student.results) {
      if (graded.verdict != Verdict::JE || is_overruled(student)) continue;
      const std::string cause = replace_all(shorten(full_message(graded), 600), "\n", " ");
      students_by_cause[fmt::format("{}: {}", graded.problem, cause)].push_back(name_and_id(student));
    }
  }
  Items items;
  for (const auto& [cause, students] : students_by_cause) {
    items.push_back(fmt::format("{} [{}]", cause, first_few(students)));
  }
  return items;
}

Items notes(const ClassResult& result, Note::Level kind) {
  Items items;
  for (const auto& student : result.students) {
    for (const auto& note : student.notes) {
      if (note.level != kind) continue;
      const bool names_problem = !note.problem.empty() && result.problems.size() > 1;
      items.push_back(fmt::format("{}{}: {}", name_and_id(student), names_problem ? ", " + note.problem : "",
                                  note.message.text));
    }
  }
  return items;
}

Items ignored(const ClassResult& result, bool flagged) {
  Items items;
  for (const auto& entry : result.ignored) {
    if (entry.flagged == flagged && entry.path != expected_verdicts_file) {
      items.push_back(entry.path + ": " + entry.reason.text);
    }
  }
  return items;
}

Items needing_a_look(const ClassResult& result) {
  Items items = notes(result, Note::Level::Flag);
  std::ranges::move(ignored(result, true), std::back_inserter(items));
  for (std::size_t i = 0; i < result.problems.size(); ++i) {
    Items close;
    std::map<std::string_view, Items> by_digest;
    for (const auto& student : result.students) {
      if (std::ranges::any_of(student.results[i].tests, &TestResult::close)) {
        close.push_back(name_and_id(student));
      }
      if (!student.submissions[i].digest.empty()) {
        by_digest[student.submissions[i].digest].push_back(name_and_id(student));
      }
    }
    const std::string& id = result.problems[i].id;
    if (!close.empty()) items.push_back(fmt::format("{}: near the time limit: {}", id, first_few(close)));
    for (const auto& [digest, students] : by_digest) {
      if (students.size() > 1) {
        items.push_back(fmt::format("{}: identical hand-ins: {}", id, first_few(students)));
      }
    }
  }
  return items;
}

/// One item for each manual test.
Items unmarked(const ClassResult& result) {
  std::map<std::string, Items> students_by_item;
  for (const auto& student : result.students) {
    for (std::size_t i = 0; i < result.problems.size(); ++i) {
      for (const GroupResult* item : unmarked_items(student, i)) {
        students_by_item[result.problems[i].id + ", " + item->name].push_back(name_and_id(student));
      }
    }
  }
  return list_of(students_by_item, [](const auto& one) { return one.first + ": " + first_few(one.second); });
}

Items changes(const ClassResult& result) {
  std::map<std::string_view, std::string> names;
  for (const auto& student : result.students) names[student.id] = name_and_id(student);
  Items items;
  for (const auto& change : result.changes) {
    items.push_back(fmt::format("{}: {} -> {} ({})",
                                names.contains(change.student) ? names[change.student] : change.student,
                                score_or(change.before, "none"), score_or(change.after, "none"),
                                join(list_of(change.reasons, &Message::text), "; ")));
  }
  return items;
}

std::string summary(const ClassResult& result) {
  std::string text = plural(result.students.size(), "student");
  if (result.layout != "folders") text += fmt::format(" ({} layout)", result.layout);
  if (result.shard) text += fmt::format(" in shard {}/{}", result.shard->index, result.shard->count);
  const auto scores = score_statistics(result);
  if (!scores) return text;
  return fmt::format("{}: {}mean {}, median {}, out of {}", text, scores->is_automatic ? "automatic " : "",
                     format_score(scores->mean), format_score(scores->median),
                     format_score(result.students.front().max_score));
}

}  // namespace
}  // namespace class_lists

std::string class_text(const ClassResult& result, const Style& style) {
  namespace lists = class_lists;
  return class_table(result, style) + "\n" + wrap(escape_line(lists::summary(result)), style.width) +
         lists::section(style.bold("Ignored"), lists::ignored(result, false), 8, style) +
         lists::section(style.bold("Notes"), lists::notes(result, Note::Level::Info), 8, style) +
         lists::section(style.bold("Scores that moved"), lists::changes(result), 50, style) +
         lists::section(style.yellow("Needs a look"), lists::needing_a_look(result), 50, style) +
         lists::section(style.yellow("Still to be marked, so these scores are blank"),
                        lists::unmarked(result), 20, style) +
         lists::section(style.red("NOT GRADED: judge errors, so these scores are blank"),
                        lists::judge_errors(result), 20, style);
}

}  // namespace judge
