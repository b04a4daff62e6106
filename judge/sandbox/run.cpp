#include "sandbox/run.hpp"

namespace judge {

SandboxFile link_in_box(const std::string& name, const fs::path& target) {
  const fs::path folder = (fs::path("work") / name).parent_path();
  return {.name = name, .content = target.lexically_relative(folder).string(), .is_link = true};
}

const Blob* RunResult::file(std::string_view name) const {
  for (const auto& collected : files) {
    if (collected.name == name) return &collected.content;
  }
  return nullptr;
}

}  // namespace judge
