#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "stress/stress.hpp"

// What the reports on one submission and on a class have in common.

namespace judge {

/// `312 inputs up to size 26`.
std::string coverage_words(const Coverage& coverage);

void add_coverage(nlohmann::ordered_json& json, const Coverage& coverage);

/// Adds the bytes with control characters escaped and, if that changed them, also in Base64 under
/// `<key>_base64`.
void add_bytes(nlohmann::ordered_json& json, const std::string& key, std::string_view bytes);

/// Writes `.in` and `.ans`, named after the input's content so that no other test is replaced. Returns the
/// first.
fs::path write_stress_test(const fs::path& folder, const Problem& problem, const TestData& data);

}  // namespace judge
