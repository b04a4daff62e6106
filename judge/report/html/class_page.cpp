#include "report/html/class_page.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <unordered_map>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/assets.hpp"
#include "report/gradebook.hpp"
#include "report/html/page.hpp"
#include "report/html/result.hpp"
#include "report/html/sources.hpp"
#include "report/json/page_marks.hpp"
#include "report/mistakes.hpp"
#include "report/view.hpp"

namespace judge {
namespace class_report {
namespace {

using nlohmann::json;

/// Listing every test of every student would make the file huge. The feedback pages do list them.
constexpr std::size_t most_tests_in_detail = 12;

/// Numbers texts from 0, so that a text which many students share is stored once.
class TextTable {
 public:
  std::size_t number(std::string text) {
    return numbers_.try_emplace(std::move(text), numbers_.size()).first->second;
  }

  json texts() const {
    json list(numbers_.size(), nullptr);
    for (const auto& [text, index] : numbers_) list[index] = text;
    return list;
  }

 private:
  std::unordered_map<std::string, std::size_t> numbers_;
};

json score(std::optional<double> points) { return points ? json(round_score(*points)) : json(); }

json note_data(const Note& note) {
  return {{"text", escape_controls(note.message.text)},
          {"remedy", escape_controls(note.message.remedy)},
          {"kind", escape_line(note.message.kind)},
          {"flag", note.level == Note::Level::Flag},
          {"problem", escape_line(note.problem)}};
}

json mistake_data(const std::optional<Mistake>& mistake) {
  if (!mistake) return nullptr;
  return {{"id", mistake->id},
          {"title", escape_line(mistake->title)},
          {"isUnexplainedCrash", mistake->is_unexplained_crash}};
}

class ClassWriter {
 public:
  json student(const StudentResult& graded) {
    json entry{{"id", escape_line(graded.id)},
               {"name", escape_line(graded.name.empty() ? graded.id : graded.name)},
               {"section", escape_line(graded.section)},
               {"feedback", escape_line(graded.feedback_file)},
               {"held", waits_for_decision(graded)},
               {"late", graded.late},
               {"handedIn", escape_line(hand_in_text(graded))},
               {"raw", score(graded.raw_score)},
               {"penalty", score(graded.penalty)},
               {"score", score(graded.score)},
               {"automatic", score(graded.automatic_score)},
               {"max", score(graded.max_score)},
               {"version", escape_line(graded.work)},
               {"attachments", json::array()},
               {"notes", list_of(graded.notes, note_data)},
               {"work", json::array()}};
    for (const auto& [file, path] : graded.attachments) {
      entry["attachments"].push_back({{"name", escape_line(file.name)}, {"path", escape_line(path)}});
    }
    for (std::size_t index = 0; index < graded.results.size(); ++index) {
      entry["work"].push_back(work(graded.results[index], submission_of(graded, index), graded.notes));
    }
    return entry;
  }

  json test(const TestResult& example, const ProblemSummary& problem) {
    const auto preview = std::ranges::find(problem.previews, example.name, &TestPreview::name);
    return {{"name", escape_line(example.name)},
            {"hidden", example.hidden},
            {"manual", example.manual},
            {"description", escape_controls(example.description)},
            {"preview",
             preview == problem.previews.end() ? json() : json(fragments_.number(preview_html(*preview)))}};
  }

  json fragments() const { return fragments_.texts(); }
  json texts() const { return texts_.texts(); }

 private:
  json work(const Result& result, const Submission& submission, const std::vector<Note>& notes) {
    std::string verdicts;
    json close = json::array();
    json messages = json::object();
    for (const auto& test : result.tests) {
      if (is_failure(test.verdict)) {
        messages[std::to_string(verdicts.size())] = texts_.number(escape_controls(full_message(test)));
      }
      verdicts += static_cast<char>('0' + static_cast<int>(test.verdict));
      if (test.close) {
        close.push_back(fmt::format("{}: {} in {}", escape_line(test.name), verdict_code(test.verdict),
                                    format_duration(test.cpu)));
      }
    }
    return {{"verdict", verdict_code(result.verdict)},
            {"score", score(result.score)},
            {"held", result.held},
            {"automatic", score(result.automatic_score)},
            {"version", escape_line(submission.work)},
            {"message", escape_controls(full_message(result))},
            {"messages", std::move(messages)},
            {"tests", was_tested(result) ? verdicts : ""},
            {"close", std::move(close)},
            {"mistake", mistake_data(mistake_of(result, submission, notes))},
            {"content", submission.digest.empty() ? json() : json(contents_.number(submission.digest))},
            {"groups", fragments_.number(groups_html(result))},
            {"failures", fragments_.number(failures_html(result, ResultAudience::Staff))},
            {"compiler", fragments_.number(compiler_html(result))},
            {"table", fragments_.number(tests_html(result, most_tests_in_detail))},
            {"sources", fragments_.number(sources_html(submission.files, result.findings))}};
  }

  TextTable contents_;
  TextTable fragments_;
  TextTable texts_;
};

json problem(const ClassResult& result, std::size_t index, ClassWriter& writer) {
  const ProblemSummary& summary = result.problems[index];
  json tests = json::array();
  const auto tested = std::ranges::find_if(
      result.students, [&](const StudentResult& student) { return was_tested(student.results.at(index)); });
  if (tested != result.students.end()) {
    for (const auto& test : tested->results[index].tests) tests.push_back(writer.test(test, summary));
  }
  json rubric = json::array();
  for (const auto& item : summary.manual) {
    rubric.push_back({{"name", escape_line(item.name)},
                      {"max", score(item.max_score)},
                      {"description", escape_controls(item.description)}});
  }
  return {{"id", escape_line(summary.id)},
          {"name", escape_line(summary.name.empty() ? summary.id : summary.name)},
          {"weight", summary.weight},
          {"max", score(summary.max_score)},
          {"tests", std::move(tests)},
          {"rubric", std::move(rubric)}};
}

void put_in_reading_order(json& data, const std::vector<std::size_t>& order) {
  const auto reorder = [&](json& list) {
    json ordered = json::array();
    for (const std::size_t index : order) ordered.push_back(std::move(list[index]));
    list = std::move(ordered);
  };
  reorder(data["problems"]);
  for (json& student : data["students"]) reorder(student["work"]);
}

/// The JSON from which the page's script draws. assets/class/data.js describes the fields.
json whole_class(const ClassResult& result) {
  const auto scores = score_statistics(result);
  json data{{"deadline", escape_line(readable_time(result.deadline))},
            {"assignment", escape_line(result.assignment)},
            {"isAutomatic", scores && scores->is_automatic},
            {"mean", scores ? score(scores->mean) : json()},
            {"median", scores ? score(scores->median) : json()},
            {"shard", result.shard ? fmt::format("{} of {}", result.shard->index, result.shard->count) : ""}};
  for (const char* list : {"verdicts", "problems", "students", "ignored", "changes"}) {
    data[list] = json::array();
  }
  for (int number = 0; number <= static_cast<int>(Verdict::MISSING); ++number) {
    const auto verdict = static_cast<Verdict>(number);
    data["verdicts"].push_back({{"code", verdict_code(verdict)}, {"words", verdict_words(verdict)}});
  }
  data["verdicts"].push_back({{"code", "HELD"}, {"words", held_words}});
  ClassWriter writer;
  for (std::size_t index = 0; index < result.problems.size(); ++index) {
    data["problems"].push_back(problem(result, index, writer));
  }
  for (const auto& student : result.students) data["students"].push_back(writer.student(student));
  data["fragments"] = writer.fragments();
  data["texts"] = writer.texts();
  for (const auto& entry : result.ignored) {
    data["ignored"].push_back({{"path", escape_line(entry.path)},
                               {"reason", escape_controls(entry.reason.text)},
                               {"flagged", entry.flagged}});
  }
  for (const auto& change : result.changes) {
    data["changes"].push_back(
        {{"student", escape_line(change.student)},
         {"before", score(change.before)},
         {"after", score(change.after)},
         {"reason", escape_controls(join(list_of(change.reasons, &Message::text), "; "))}});
  }
  add_marks_to_page(data, result);
  put_in_reading_order(data, problems_in_reading_order(result));
  return data;
}

/// A single-file page cannot import modules, so they are joined, each after those that it imports.
std::string joined_module(std::string_view name, std::set<std::string_view>& seen) {
  if (!seen.insert(name).second) return "";
  std::string imported;
  std::string own;
  for (const auto line : split_lines(report_asset(fmt::format("class/{}", name)))) {
    if (line.starts_with("import ")) {
      imported += joined_module(split(line, '"').at(1).substr(std::string_view("./").size()), seen);
    } else {
      own.append(line) += '\n';
    }
  }
  return imported + own;
}

std::string script() {
  std::set<std::string_view> seen;
  return joined_module("main.js", seen);
}

std::string styles() {
  std::string joined;
  for (const char* name : {"class", "charts", "roster", "panel", "marking", "print"}) {
    joined += report_asset(fmt::format("class/{}.css", name));
  }
  return joined;
}

}  // namespace
}  // namespace class_report

std::string class_page(const ClassResult& result) {
  // Inside a script element, a browser gives meaning only to `</` and `<!`.
  const std::string data =
      replace_all(replace_all(class_report::whole_class(result).dump(), "</", "<\\/"), "<!", "\\u003c!");
  const std::string body = fmt::format("{}<script type=\"application/json\" id=\"data\">{}</script>\n",
                                       report_asset("class/body.html"), data);
  return html_document("Class report", class_report::styles(), body, class_report::script());
}

}  // namespace judge
