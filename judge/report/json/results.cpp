#include "report/json/results.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "report/json/bytes.hpp"
#include "report/json/names.hpp"

namespace judge {
namespace json_out {
namespace {

using Json = nlohmann::ordered_json;

/// `30`, not `30.0`.
Json number(std::optional<double> value) {
  if (!value) return nullptr;
  const bool whole = std::trunc(*value) == *value && std::abs(*value) < 1e15;
  return whole ? Json(static_cast<std::int64_t>(*value)) : Json(*value);
}

/// An empty object with room for `fields`. Without the room, adding a field may copy all the others.
Json object(std::size_t fields) {
  Json json = Json::object();
  json.get_ref<Json::object_t&>().reserve(fields);
  return json;
}

void add_text(Json& json, const char* key, std::string_view text) {
  if (!text.empty()) json[key] = escape_controls(text);
}

/// `message` includes the other two, because scripts written for the first release read only that field.
void add_message(Json& json, const auto& judged) {
  json["message"] = escape_controls(full_message(judged));
  add_text(json, "hint", judged.hint);
  add_text(json, "staff_note", judged.staff_note);
}

template <class Item, class Write>
Json list(const std::vector<Item>& items, const Write& write) {
  Json json = Json::array();
  for (const auto& item : items) json.push_back(write(item));
  return json;
}

Json excerpt(const Excerpt& part) {
  const std::string text = escape_controls(part.text);
  Json json{{"text", text},
            {"first_line", part.first_line},
            {"first_column", part.first_column},
            {"whole_size", part.whole_size},
            {"cut_at_end", part.cut_at_end}};
  if (part.mark) json["mark"] = *part.mark;
  if (text != part.text) json["base64"] = to_base64(part.text);
  return json;
}

Json test(const TestResult& result) {
  Json json = object(16);
  json["name"] = escape_controls(result.name);
  add_text(json, "group", result.group);
  json["verdict"] = verdict_code(result.verdict);
  json["hidden"] = result.hidden;
  json["cpu_ms"] = milliseconds(result.cpu);
  json["wall_ms"] = milliseconds(result.wall);
  json["memory_kib"] = result.memory / KiB;
  add_message(json, result);
  if (result.close) json["close"] = true;
  if (result.fraction) json["fraction"] = number(result.fraction);
  if (result.awarded) json["awarded"] = number(result.awarded);
  add_text(json, "cause", cause_names.at(static_cast<std::size_t>(result.cause)));
  add_text(json, "output_digest", result.output_digest);
  if (const auto& evidence = result.evidence) {
    json["evidence"] = {{"input", excerpt(evidence->input)},
                        {"expected", excerpt(evidence->expected)},
                        {"output", excerpt(evidence->output)},
                        {"stderr", escape_controls(evidence->errors)}};
  }
  return json;
}

Json group(const GroupResult& result) {
  return {{"name", escape_controls(result.name)},
          {"verdict", verdict_code(result.verdict)},
          {"score", number(result.score)},
          {"max_score", number(result.max_score)}};
}

Json finding(const Finding& found) {
  Json json{{"text", escape_controls(found.text)}};
  add_text(json, "test", found.test);
  add_text(json, "file", found.file);
  if (found.line > 0) json["line"] = found.line;
  if (found.column > 0) json["column"] = found.column;
  add_text(json, "source_line", found.source_line);
  return json;
}

Json judged(const Result& result) {
  Json json = object(16);
  json["schema"] = results_schema;
  json["problem"] = escape_controls(result.problem);
  json["language"] = escape_controls(result.language);
  json["isolation"] = escape_controls(result.isolation);
  json["verdict"] = verdict_code(result.verdict);
  json["score"] = number(result.score);
  json["max_score"] = number(result.max_score);
  add_message(json, result);
  json["compiler_output"] = escape_controls(result.compiler_output);
  json["findings"] = list(result.findings, finding);
  json["groups"] = list(result.groups, group);
  json["tests"] = list(result.tests, test);
  return json;
}

Json note(const Note& noted) {
  Json json{{"flag", noted.kind == Note::Kind::Flag}, {"text", escape_controls(noted.text)}};
  add_text(json, "problem", noted.problem);
  return json;
}

Json student(const StudentResult& graded, bool with_sources) {
  Json json = object(13);
  json["id"] = escape_controls(graded.id);
  json["name"] = escape_controls(graded.name);
  add_text(json, "section", graded.section);
  json["late"] = graded.late;
  add_text(json, "handed_in", graded.handed_in);
  if (graded.seconds_late) json["seconds_late"] = *graded.seconds_late;
  json["raw_score"] = number(graded.raw_score);
  json["penalty"] = number(graded.penalty);
  json["score"] = number(graded.score);
  json["max_score"] = number(graded.max_score);
  json["feedback_file"] = escape_controls(graded.feedback_file);
  json["notes"] = list(graded.notes, note);
  Json& results = json["results"] = list(graded.results, judged);
  for (std::size_t i = 0; i < graded.submissions.size(); ++i) {
    add_text(results[i], "source_digest", graded.submissions[i].digest);
    results[i]["files"] = list(graded.submissions[i].files, [&](const SourceFile& file) {
      Json entry{{"name", escape_controls(file.name)}};
      if (with_sources) entry["base64"] = to_base64(file.content.view());
      return entry;
    });
  }
  return json;
}

Json problem(const ProblemSummary& summary) {
  return {{"id", escape_controls(summary.id)},
          {"name", escape_controls(summary.name)},
          {"weight", number(summary.weight)},
          {"max_score", number(summary.max_score)},
          {"digest", escape_controls(summary.digest)}};
}

Json ignored(const IgnoredEntry& entry) {
  return {{"path", escape_controls(entry.path)},
          {"reason", escape_controls(entry.reason)},
          {"flag", entry.flagged}};
}

Json change(const ScoreChange& moved) {
  return {{"student", escape_controls(moved.student)},
          {"before", number(moved.before)},
          {"after", number(moved.after)},
          {"reasons", list(moved.reasons, escape_controls)}};
}

/// Appends a list to the outermost object, one item a line. Writing item by item keeps memory use low.
template <class Item, class Write>
void append_lines(std::string& text, std::string_view key, const std::vector<Item>& items,
                  const Write& write) {
  text.append(",\n\"").append(key).append("\":[");
  for (const auto& item : items) text.append(&item == items.data() ? "\n" : ",\n").append(write(item).dump());
  text += "]";
}

}  // namespace
}  // namespace json_out

std::string result_json(const Result& result) { return json_out::judged(result).dump(2) + "\n"; }

std::string class_json(const ClassResult& result) {
  json_out::Json head{{"schema", results_schema}, {"layout", escape_controls(result.layout)}};
  json_out::add_text(head, "deadline", result.deadline);
  if (const auto& shard = result.shard) {
    head["shard"] = {{"index", shard->index},
                     {"count", shard->count},
                     {"class_digest", escape_controls(result.class_digest)}};
  }
  std::string text = head.dump();
  text.pop_back();
  json_out::append_lines(text, "problems", result.problems, json_out::problem);
  json_out::append_lines(text, "students", result.students, [&](const StudentResult& student) {
    return json_out::student(student, result.shard.has_value());
  });
  json_out::append_lines(text, "ignored", result.ignored, json_out::ignored);
  json_out::append_lines(text, "changes", result.changes, json_out::change);
  text += "}\n";
  return text;
}

}  // namespace judge
