#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct YamlNode {
  enum class Kind { Empty, Text, List, Map };

  Kind kind = Kind::Empty;
  int line = 1;
  int column = 1;
  bool spells_null = false;
  std::string text;
  std::vector<std::shared_ptr<const YamlNode>> children;  ///< In a map, keys and values take turns.
  std::size_t weight = 1;                                 ///< About its size with every alias written out.
};

/// Parses one document of UTF-8, refusing what yaml-cpp would let through. Throws InputError.
std::shared_ptr<const YamlNode> parse_yaml_tree(std::string text, const std::string& file);

}  // namespace judge
