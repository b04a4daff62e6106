#include "cli/stress_output.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/json/bytes.hpp"

namespace judge {

std::string coverage_words(const Coverage& coverage) {
  if (!coverage.largest_size) return plural(coverage.tried, "stored test");
  return fmt::format("{} up to size {}", plural(coverage.tried, "input"), *coverage.largest_size);
}

void add_coverage(nlohmann::ordered_json& json, const Coverage& coverage) {
  json["tried"] = coverage.tried;
  if (coverage.largest_size) json["largest_size"] = *coverage.largest_size;
}

void add_bytes(nlohmann::ordered_json& json, const std::string& key, std::string_view bytes) {
  const std::string text = escape_controls(bytes);
  json[key] = text;
  if (text != bytes) json[key + "_base64"] = to_base64(bytes);
}

fs::path write_stress_test(const fs::path& folder, const Problem& problem, const TestData& data) {
  const std::string stem = fmt::format("{}-{}", problem.id, data.input.digest().substr(0, 8));
  write_file(folder / (stem + ".in"), data.input.view());
  if (!is_dialogue(*problem.checking)) write_file(folder / (stem + ".ans"), data.answer.view());
  return folder / (stem + ".in");
}

}  // namespace judge
