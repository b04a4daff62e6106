#include "sandbox/run.hpp"

namespace judge {

const Blob* RunResult::file(std::string_view name) const {
  for (const auto& collected : files) {
    if (collected.name == name) return &collected.content;
  }
  return nullptr;
}

}  // namespace judge
