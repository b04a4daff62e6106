#include "report/text/class.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/gradebook.hpp"
#include "report/marks.hpp"
#include "report/text/class_table.hpp"
#include "report/view.hpp"

namespace judge {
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
std::string list_section(const std::string& heading, const Items& items, std::size_t most,
                         const Style& style) {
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
Items judge_error_items(const ClassResult& result) {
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

enum class Heading { Notes, Flags, Held };

Heading heading_of(const Note& note, const StudentResult& student) {
  if (note.level == Note::Level::Info) return Heading::Notes;
  const auto result = std::ranges::find(student.results, note.problem, &Result::problem);
  return result != student.results.end() && result->held ? Heading::Held : Heading::Flags;
}

/// A student's notes that differ only in their problem make one item.
Items note_items(const ClassResult& result, Heading heading) {
  Items items;
  for (const auto& student : result.students) {
    Items texts;
    std::map<std::string, std::string> problems;
    for (const auto& note : student.notes) {
      if (heading_of(note, student) != heading) continue;
      const std::string text = with_remedy(note.message);
      add_once(texts, text);
      if (!note.problem.empty() && result.problems.size() > 1) problems[text] += ", " + note.problem;
    }
    for (const auto& text : texts) {
      items.push_back(fmt::format("{}{}: {}", name_and_id(student), problems[text], text));
    }
  }
  return items;
}

/// One item for each problem, since short programs are often equal by chance.
Items identical_items(const ClassResult& result) {
  Items items;
  for (std::size_t i = 0; i < result.problems.size(); ++i) {
    std::map<std::string_view, Items> by_digest;
    for (const auto& student : result.students) {
      const std::string& digest = student.submissions[i].digest;
      if (!digest.empty()) by_digest[digest].push_back(name_and_id(student));
    }
    std::erase_if(by_digest, [](const auto& group) { return group.second.size() < 2; });
    if (by_digest.empty()) continue;
    const auto size_of = [](const auto& group) { return group.second.size(); };
    std::size_t students = 0;
    for (const auto& group : by_digest) students += size_of(group);
    const std::string sum = by_digest.size() == 1 ? ""
                                                  : fmt::format("{} students in {} groups; the largest is ",
                                                                students, by_digest.size());
    items.push_back(fmt::format("{}: identical hand-ins: {}{}", result.problems[i].id, sum,
                                first_few(std::ranges::max_element(by_digest, {}, size_of)->second)));
  }
  return items;
}

Items ignored_items(const ClassResult& result, bool flagged) {
  Items items;
  for (const auto& entry : result.ignored) {
    if (entry.flagged == flagged && entry.path != expected_verdicts_file) {
      items.push_back(entry.path + ": " + entry.reason.text);
    }
  }
  return items;
}

Items attention_items(const ClassResult& result) {
  Items items = note_items(result, Heading::Flags);
  std::ranges::move(ignored_items(result, true), std::back_inserter(items));
  for (std::size_t i = 0; i < result.problems.size(); ++i) {
    Items close;
    for (const auto& student : result.students) {
      const auto is_narrow_miss = [](const TestResult& test) {
        return test.close && is_failure(test.verdict);
      };
      if (std::ranges::any_of(student.results[i].tests, is_narrow_miss)) {
        close.push_back(name_and_id(student));
      }
    }
    if (close.empty()) continue;
    items.push_back(fmt::format("{}: near the time limit: {}", result.problems[i].id, first_few(close)));
  }
  return items;
}

/// One item for each manual test.
Items unmarked_test_items(const ClassResult& result) {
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

Items change_items(const ClassResult& result) {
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

std::string class_summary(const ClassResult& result) {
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

std::string class_text(const ClassResult& result, const Style& style) {
  return class_table(result, style) + "\n" + wrap(escape_line(class_summary(result)), style.width) +
         list_section(style.bold("Ignored"), ignored_items(result, false), 8, style) +
         list_section(style.bold("Notes"), note_items(result, Heading::Notes), 8, style) +
         list_section(style.bold("Identical work"), identical_items(result), 20, style) +
         list_section(style.bold("Scores that moved"), change_items(result), 50, style) +
         list_section(style.yellow("Needs a look"), attention_items(result), 50, style) +
         list_section(style.yellow("Held for you to decide, so these scores are blank"),
                      note_items(result, Heading::Held), 50, style) +
         list_section(style.yellow("Still to be marked, so these scores are blank"),
                      unmarked_test_items(result), 20, style) +
         list_section(style.red("NOT GRADED: judge errors, so these scores are blank"),
                      judge_error_items(result), 20, style);
}

}  // namespace judge
