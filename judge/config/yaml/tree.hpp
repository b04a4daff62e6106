#pragma once

#include <memory>
#include <string>
#include <vector>

namespace judge {

struct YamlNode {
  enum class Kind { Empty, Text, List, Map };

  Kind kind = Kind::Empty;
  int line = 1;
  int column = 1;
  bool spells_null = false;  ///< The text is `null` or `~`, without quotes.
  std::string text;
  std::vector<std::shared_ptr<const YamlNode>> children;  ///< In a map, keys and values alternate.
  std::size_t expanded_size = 1;                          ///< Roughly its bytes with every alias written out.
};

/// Parses one document of UTF-8, and refuses mistakes that yaml-cpp accepts, such as repeated keys.
/// Throws InputError.
std::shared_ptr<const YamlNode> parse_yaml_tree(std::string text, const std::string& file);

}  // namespace judge
