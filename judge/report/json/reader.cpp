#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <cmath>
#include <nlohmann/json.hpp>

#include "report/json/bytes.hpp"
#include "report/json/names.hpp"
#include "report/json/results.hpp"

namespace judge {
namespace json_in {
namespace {

using Json = nlohmann::ordered_json;

constexpr int deepest_nesting = 16;

/// Thrown with the cause alone; `parse_class_json` adds the file.
struct Malformed : std::runtime_error {
  using std::runtime_error::runtime_error;
};

std::string text(const Json& json, const char* key) { return json.value(key, std::string()); }

std::optional<double> number(const Json& json, const char* key) {
  const auto found = json.find(key);
  if (found == json.end() || found->is_null()) return std::nullopt;
  const auto value = found->get<double>();
  if (std::abs(value) > 1e15) throw Malformed(fmt::format("`{}` is out of range", key));
  return value;
}

/// A size, a position or a time. It is `least` if the field is absent.
double amount(const Json& json, const char* key, double least = 0, double most = 1e15) {
  const double value = number(json, key).value_or(least);
  if (value < least || value > most) throw Malformed(fmt::format("`{}` is out of range", key));
  return value;
}

std::int64_t whole(const Json& json, const char* key, double least = 0) {
  return std::llround(amount(json, key, least));
}

template <class Read>
auto list(const Json& json, const char* key, const Read& read) {
  std::vector<decltype(read(json))> items;
  const auto found = json.find(key);
  if (found == json.end()) return items;
  items.reserve(found->size());
  for (const auto& item : found->get_ref<const Json::array_t&>()) items.push_back(read(item));
  return items;
}

std::string bytes(const Json& json) {
  if (!json.contains("base64")) return text(json, "text");
  auto decoded = from_base64(text(json, "base64"));
  if (!decoded) throw Malformed("a `base64` field is damaged");
  return std::move(*decoded);
}

Verdict verdict(const Json& json) {
  const auto parsed = parse_verdict(text(json, "verdict"));
  if (!parsed) throw Malformed("a verdict is missing or unknown");
  return *parsed;
}

Duration duration(const Json& json, const char* key) {
  return Duration(std::llround(amount(json, key, 0, 1e9) * 1000));
}

Excerpt excerpt(const Json& json) {
  Excerpt part;
  part.text = bytes(json);
  part.first_line = whole(json, "first_line", 1);
  part.first_column = whole(json, "first_column", 1);
  part.whole_size = whole(json, "whole_size");
  part.cut_at_end = json.value("cut_at_end", false);
  if (json.contains("mark")) part.mark = std::min<std::size_t>(whole(json, "mark"), part.text.size());
  return part;
}

/// Splits `message`, which `full_message` joined. The first release wrote no separate fields, so its staff
/// note is found by the words before it, and its hint stays a part of the message.
void read_message(const Json& json, auto& judged) {
  std::string& message = judged.message = text(json, "message");
  judged.hint = text(json, "hint");
  judged.staff_note = text(json, "staff_note");
  const std::string added = full_message(" ", judged.hint, judged.staff_note).substr(1);
  if (message == full_message("", judged.hint, judged.staff_note)) message.clear();
  if (message.ends_with(added)) message.resize(message.size() - added.size());
  constexpr std::string_view marker = "\nFor staff: ";
  if (const auto at = message.find(marker); at != std::string::npos && judged.staff_note.empty()) {
    judged.staff_note = message.substr(at + marker.size());
    message.resize(at);
  }
}

/// The first release did not write a test's group. It named a test `group/name`, where the group's name may
/// hold slashes, and put the other tests on the lines `samples` and `tests`.
std::string group_by_name(const Result& result, const TestResult& test) {
  std::string found;
  for (const auto& line : result.groups) {
    if (test.name.starts_with(line.name + '/') && line.name.size() > found.size()) found = line.name;
  }
  if (!found.empty()) return found;
  const auto has_line = [&](const char* name) {
    return std::ranges::count(result.groups, name, &GroupResult::name) > 0;
  };
  const bool looks_like_sample = !test.hidden && test.name.starts_with("sample");
  return has_line("samples") && (looks_like_sample || !has_line("tests")) ? "samples" : "tests";
}

TestResult test(const Json& json) {
  TestResult result;
  result.name = text(json, "name");
  result.group = text(json, "group");
  result.verdict = verdict(json);
  result.hidden = json.at("hidden");
  result.close = json.value("close", false);
  result.cpu = duration(json, "cpu_ms");
  result.wall = duration(json, "wall_ms");
  result.memory = whole(json, "memory_kib") * KiB;
  result.fraction = number(json, "fraction");
  result.awarded = number(json, "awarded");
  read_message(json, result);
  const auto cause = std::find(cause_names.begin(), cause_names.end(), text(json, "cause"));
  if (cause != cause_names.end()) result.cause = static_cast<Cause>(cause - cause_names.begin());
  result.output_digest = text(json, "output_digest");
  if (const auto found = json.find("evidence"); found != json.end()) {
    result.evidence =
        std::make_shared<Evidence>(Evidence{excerpt(found->at("input")), excerpt(found->at("expected")),
                                            excerpt(found->at("output")), text(*found, "stderr")});
  }
  return result;
}

GroupResult group(const Json& json) {
  return {text(json, "name"), verdict(json), number(json, "score"), number(json, "max_score").value_or(0)};
}

Finding finding(const Json& json) {
  return {text(json, "text"),
          text(json, "test"),
          text(json, "file"),
          static_cast<int>(amount(json, "line", 0, INT_MAX)),
          static_cast<int>(amount(json, "column", 0, INT_MAX)),
          text(json, "source_line")};
}

Result judged(const Json& json) {
  Result result;
  result.problem = text(json, "problem");
  result.language = text(json, "language");
  result.isolation = text(json, "isolation");
  result.verdict = verdict(json);
  result.score = number(json, "score");
  result.max_score = number(json, "max_score").value_or(0);
  read_message(json, result);
  result.compiler_output = text(json, "compiler_output");
  result.findings = list(json, "findings", finding);
  result.groups = list(json, "groups", group);
  result.tests = list(json, "tests", test);
  for (auto& one : result.tests) {
    if (one.group.empty()) one.group = group_by_name(result, one);
  }
  return result;
}

Submission submission(const Json& json) {
  const auto file = [](const Json& entry) { return SourceFile{text(entry, "name"), bytes(entry), {}}; };
  return {text(json, "source_digest"), list(json, "files", file)};
}

Note note(const Json& json) {
  return {json.value("flag", false) ? Note::Kind::Flag : Note::Kind::Info, text(json, "problem"),
          text(json, "text")};
}

StudentResult student(const Json& json) {
  StudentResult graded;
  graded.id = json.at("id");
  graded.name = text(json, "name");
  graded.section = text(json, "section");
  graded.feedback_file = text(json, "feedback_file");
  graded.late = json.value("late", false);
  graded.handed_in = text(json, "handed_in");
  if (json.contains("seconds_late")) graded.seconds_late = whole(json, "seconds_late");
  graded.raw_score = number(json, "raw_score");
  graded.penalty = number(json, "penalty");
  graded.score = number(json, "score");
  graded.max_score = number(json, "max_score").value_or(0);
  graded.notes = list(json, "notes", note);
  graded.results = list(json, "results", judged);
  graded.submissions = list(json, "results", submission);
  return graded;
}

ProblemSummary problem(const Json& json) {
  return {text(json, "id"), text(json, "name"), number(json, "weight").value_or(1),
          number(json, "max_score").value_or(0), text(json, "digest")};
}

IgnoredEntry ignored(const Json& json) {
  return {text(json, "path"), text(json, "reason"), json.value("flag", false)};
}

ScoreChange change(const Json& json) {
  return {text(json, "student"), number(json, "before"), number(json, "after"),
          list(json, "reasons", [](const Json& reason) { return reason.get<std::string>(); })};
}

/// Converts each student as soon as it is parsed, to keep memory use low. Returns the rest of the file.
Json parse_streaming(std::string_view source, std::string_view file, std::vector<StudentResult>& students) {
  using Event = Json::parse_event_t;
  std::string key;
  return Json::parse(source, [&](int depth, Event event, Json& parsed) {
    if (depth > deepest_nesting) throw Malformed("it is nested too deeply");
    if (depth == 1 && event == Event::key) key = parsed;
    if (depth == 1 && event == Event::object_start) key.clear();  // Neither field of interest is an object.
    if (depth == 1 && event == Event::value && key == "schema" && parsed.get<double>() > results_schema) {
      throw NewerSchemaError(fmt::format("{} has schema {}, and this judge reads {}: use a newer judge", file,
                                         parsed.dump(), results_schema));
    }
    if (depth != 2 || event != Event::object_end || key != "students") return true;
    students.push_back(student(parsed));
    return false;
  });
}

ClassResult whole_class(std::string_view source, std::string_view file) {
  ClassResult result;
  const Json json = parse_streaming(source, file, result.students);
  if (!json.contains("schema") || !json.contains("students")) {
    throw Malformed("it lacks `schema` or `students`");
  }
  // Every student has been taken out of the list by now, so what is left in it is damage.
  if (json.at("students") != Json::array()) throw Malformed("`students` is not a list of students");
  result.layout = text(json, "layout");
  result.deadline = text(json, "deadline");
  result.problems = list(json, "problems", problem);
  result.ignored = list(json, "ignored", ignored);
  result.changes = list(json, "changes", change);
  if (const auto found = json.find("shard"); found != json.end()) {
    const std::int64_t index = whole(*found, "index");
    const std::int64_t count = whole(*found, "count");
    if (index < 1 || index > count) throw Malformed("its shard number is out of range");
    result.shard = Shard{static_cast<std::size_t>(index), static_cast<std::size_t>(count)};
    result.class_digest = text(*found, "class_digest");
  }
  for (const auto& graded : result.students) {
    if (graded.results.size() != result.problems.size()) {
      throw Malformed("a student lacks a problem's result");
    }
  }
  return result;
}

}  // namespace
}  // namespace json_in

ClassResult parse_class_json(std::string_view text, std::string_view file) {
  const auto refusal = [&](std::string_view cause) {
    return InputError(fmt::format("{} does not hold a class's results: {}", file, cause));
  };
  try {
    return json_in::whole_class(text, file);
  } catch (const json_in::Json::parse_error& error) {
    throw refusal(fmt::format("it is cut short or is not JSON (at byte {})", error.byte));
  } catch (const json_in::Json::exception& error) {
    const std::string_view cause = error.what();
    throw refusal(cause.substr(cause.find(' ') + 1));
  } catch (const json_in::Malformed& error) {
    throw refusal(error.what());
  }
}

}  // namespace judge
