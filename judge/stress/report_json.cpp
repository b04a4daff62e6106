#include <nlohmann/json.hpp>

#include "base/unicode.hpp"
#include "report/json/bytes.hpp"
#include "report/json/results.hpp"
#include "stress/report.hpp"

namespace judge {
namespace {

void add_coverage(nlohmann::ordered_json& json, const Coverage& coverage) {
  json["tried"] = coverage.tried;
  if (coverage.largest_size) json["largest_size"] = *coverage.largest_size;
}

/// Adds the text with control characters escaped and, if that changed it, the exact bytes as `<key>_base64`.
void add_bytes(nlohmann::ordered_json& json, const std::string& key, std::string_view bytes) {
  const std::string text = escape_controls(bytes);
  json[key] = text;
  if (text != bytes) json[key + "_base64"] = to_base64(bytes);
}

nlohmann::ordered_json json_head(const Problem& problem, bool found, Verdict verdict,
                                 std::string_view message) {
  return {{"schema", results_schema},
          {"found", found},
          {"verdict", verdict_code(verdict)},
          {"problem", escape_controls(problem.id)},
          {"message", escape_controls(message)}};
}

nlohmann::ordered_json problem_json(const ClassStress& outcome) {
  using Json = nlohmann::ordered_json;
  Json json{{"problem", escape_controls(outcome.problem->id)},
            {"submissions", outcome.handed_in},
            {"full_marks", outcome.full_marks}};
  add_coverage(json, outcome.coverage);
  for (const char* key : {"wrong", "tests", "errors"}) json[key] = Json::array();
  for (const HandIn* hand_in : outcome.wrong) {
    json["wrong"].push_back({{"id", escape_controls(hand_in->id)}, {"name", escape_controls(hand_in->name)}});
  }
  for (const ExposingTest& test : outcome.tests) {
    Json& entry = json["tests"].emplace_back(Json::object());
    add_bytes(entry, "input", test.data.input.view());
    add_bytes(entry, "expected", test.data.answer().view());
    if (!test.file.empty()) entry["file"] = escape_controls(test.file.string());
    for (const auto& [hand_in, verdict] : test.students) {
      entry["exposes"].push_back({{"id", escape_controls(hand_in->id)}, {"verdict", verdict_code(verdict)}});
    }
  }
  for (const auto& error : outcome.errors) json["errors"].push_back(escape_controls(error));
  return json;
}

}  // namespace

std::string submission_stress_json(const SubmissionStress& outcome, const std::string& repeat) {
  if (const auto& result = outcome.compile_error) {
    auto json = json_head(*outcome.problem, false, Verdict::CE, result->message);
    json["compiler_output"] = escape_controls(result->compiler_output);
    return json.dump(2) + "\n";
  }
  const auto& found = outcome.found;
  if (!found) {
    auto json = json_head(*outcome.problem, false, Verdict::AC, "");
    add_coverage(json, outcome.coverage);
    return json.dump(2) + "\n";
  }
  const Failure& failure = found->failure;
  auto json = json_head(*outcome.problem, true, failure.run.result.verdict, full_message(failure.run.result));
  add_bytes(json, "input", failure.data.input.view());
  add_bytes(json, "expected", failure.data.answer().view());
  add_bytes(json, "output", failure.run.output.prefix(failure.data.answer().size() + MiB).view());
  json["stderr"] = escape_controls(failure.run.run.errors);
  json["findings"] = nlohmann::ordered_json::array();
  for (const Finding& finding : outcome.findings) {
    auto& entry =
        json["findings"].emplace_back(nlohmann::ordered_json{{"text", escape_controls(finding.text)}});
    if (!finding.file.empty()) entry["file"] = escape_controls(finding.file);
    if (finding.line > 0) entry["line"] = finding.line;
  }
  add_coverage(json, outcome.coverage);
  json["shrinking"] = {
      {"validator", outcome.has_validator}, {"steps", found->steps}, {"finished", found->finished}};
  json["repeat"] = repeat;
  if (!outcome.saved_input.empty()) json["file"] = escape_controls(outcome.saved_input.string());
  return json.dump(2) + "\n";
}

std::string class_stress_json(const std::vector<ClassStress>& outcomes) {
  nlohmann::ordered_json json{{"schema", results_schema}, {"found", false}};
  for (const ClassStress& outcome : outcomes) {
    if (!outcome.tests.empty()) json["found"] = true;
    json["problems"].push_back(problem_json(outcome));
  }
  return json.dump(2) + "\n";
}

std::string stress_error_json(const Problem& problem, std::string_view message) {
  return json_head(problem, false, Verdict::JE, message).dump(2) + "\n";
}

}  // namespace judge
