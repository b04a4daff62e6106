#include "base/unicode.hpp"
#include "report/json/bytes.hpp"
#include "report/json/results.hpp"
#include "stress/report.hpp"

namespace judge {
namespace {

void add_coverage(Json& json, const Coverage& coverage) {
  json["tried"] = coverage.tried;
  if (coverage.largest_size) json["largest_size"] = *coverage.largest_size;
}

/// Adds the text with control characters escaped and, if that changed it, the exact bytes as `<key>_base64`.
void add_bytes(Json& json, const std::string& key, std::string_view bytes) {
  json[key] = bytes;
  if (escape_controls(bytes) != bytes) json[key + "_base64"] = to_base64(bytes);
}

Json json_head(const Problem& problem, bool found, Verdict verdict, std::string_view message) {
  return {{"schema", results_schema},
          {"found", found},
          {"verdict", verdict_code(verdict)},
          {"problem", problem.id},
          {"message", message}};
}

Json problem_json(const ClassStress& outcome) {
  Json json{{"problem", outcome.problem->id},
            {"submissions", outcome.handed_in},
            {"full_marks", outcome.full_marks}};
  add_coverage(json, outcome.coverage);
  for (const char* key : {"wrong", "tests"}) json[key] = Json::array();
  for (const HandIn* hand_in : outcome.wrong) {
    json["wrong"].push_back({{"id", hand_in->id}, {"name", hand_in->name}});
  }
  for (const ExposingTest& test : outcome.tests) {
    Json& entry = json["tests"].emplace_back(Json::object());
    add_bytes(entry, "input", test.data.input.view());
    add_bytes(entry, "expected", test.data.answer().view());
    if (!test.file.empty()) entry["file"] = test.file.string();
    for (const auto& [hand_in, verdict] : test.students) {
      entry["exposes"].push_back({{"id", hand_in->id}, {"verdict", verdict_code(verdict)}});
    }
  }
  json["errors"] = outcome.errors;
  return json;
}

}  // namespace

std::string submission_stress_json(const SubmissionStress& outcome, const std::string& repeat) {
  if (const auto& result = outcome.compile_error) {
    auto json = json_head(*outcome.problem, false, Verdict::CE, result->message);
    json["compiler_output"] = result->compiler_output;
    return json_document(json, 2);
  }
  const auto& found = outcome.found;
  if (!found) {
    auto json = json_head(*outcome.problem, false, Verdict::AC, "");
    add_coverage(json, outcome.coverage);
    return json_document(json, 2);
  }
  const Failure& failure = found->failure;
  auto json = json_head(*outcome.problem, true, failure.run.result.verdict, full_message(failure.run.result));
  add_bytes(json, "input", failure.data.input.view());
  add_bytes(json, "expected", failure.data.answer().view());
  add_bytes(json, "output", failure.run.output.prefix(failure.data.answer().size() + MiB).view());
  json["stderr"] = failure.run.run.errors;
  json["findings"] = Json::array();
  for (const Finding& finding : outcome.findings) {
    auto& entry =
        json["findings"].emplace_back(Json{{"text", finding.message.text}, {"kind", finding.message.kind}});
    for (const auto& [name, text] : finding.message.values) entry["values"][name] = text;
    if (!finding.file.empty()) entry["file"] = finding.file;
    if (finding.line > 0) entry["line"] = finding.line;
  }
  add_coverage(json, outcome.coverage);
  json["shrinking"] = {
      {"validator", outcome.has_validator}, {"steps", found->steps}, {"finished", found->finished}};
  json["repeat"] = repeat;
  if (!outcome.saved_input.empty()) json["file"] = outcome.saved_input.string();
  return json_document(json, 2);
}

std::string class_stress_json(const std::vector<ClassStress>& outcomes) {
  Json json{{"schema", results_schema}, {"found", false}};
  for (const ClassStress& outcome : outcomes) {
    if (!outcome.tests.empty()) json["found"] = true;
    json["problems"].push_back(problem_json(outcome));
  }
  return json_document(json, 2);
}

std::string stress_error_json(const Problem& problem, std::string_view message) {
  return json_document(json_head(problem, false, Verdict::JE, message), 2);
}

}  // namespace judge
