#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

using Json = nlohmann::ordered_json;

/// Strings may hold any bytes until they are written here, with `escape_controls` applied to each.
/// The text is one line unless `indent` is given.
std::string json_text(Json json, int indent = -1);

/// `json_text` with a final newline, as a command prints it.
inline std::string json_document(Json json, int indent = -1) {
  return json_text(std::move(json), indent) + '\n';
}

/// How JSON carries bytes that must come back exactly.
std::string to_base64(std::string_view bytes);

std::optional<std::string> from_base64(std::string_view text);

}  // namespace judge
