#pragma once

#include <map>
#include <optional>
#include <string>

#include "base/files.hpp"

namespace judge {

/// Whether the name ends in `.ans` or `.out`, in any letter case.
bool is_answer_file(const fs::path& path);

/// Finds the answer that lies beside an input. Letter case does not matter, as on the systems that much test
/// data comes from.
class AnswerFiles {
 public:
  std::optional<fs::path> beside(const fs::path& input);

 private:
  /// For each folder, its answer files by their names in lower case.
  std::map<fs::path, std::multimap<std::string, fs::path>> folders_;
};

}  // namespace judge
