#include "toolchain/linking.hpp"

#include <dlfcn.h>

#include "base/text.hpp"
#include "toolchain/source_text.hpp"

namespace judge {
namespace {

const std::vector<std::string>& fastest_linker() {
  static const auto flags = []() -> std::vector<std::string> {
    // In order of the CPU time that a small static program takes, which is what counts with all cores busy.
    if (fs::exists("/usr/bin/ld.lld")) return {"-fuse-ld=lld", "-Wl,--threads=1"};
    // Unlike -fuse-ld=mold, this works before GCC 12 too.
    if (fs::exists("/usr/libexec/mold/ld")) return {"-B/usr/libexec/mold", "-Wl,--no-fork"};
    if (fs::exists("/usr/bin/ld.gold")) return {"-fuse-ld=gold"};
    return {};
  }();
  return flags;
}

}  // namespace

bool may_redefine_library(std::string_view source) {
  const auto tokens = code_tokens(source);
  int depth = 0;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    if (tokens[at] == "{") ++depth;
    if (tokens[at] == "}" && depth > 0) --depth;
    if (depth > 0 || tokens[at + 1] != "(" || tokens[at] == "main") continue;
    if (::dlsym(RTLD_DEFAULT, std::string(tokens[at]).c_str()) != nullptr) return true;
  }
  return false;
}

std::vector<std::string> fast_link_flags(const BuildPlan& plan, const Installation& installation) {
  const std::string own_flags = join(plan.flags, " ");
  if (has_text(own_flags, "-fsanitize") || has_text(own_flags, "-fuse-ld")) return {};
  std::vector<std::string> flags;
  if (installation.tool_folder == "/usr/bin") flags = fastest_linker();
  flags.insert(flags.end(), {"-s", "-Wl,--build-id=none"});
  const auto needs_shared_library = [](const SandboxFile& file) {
    return may_redefine_library(file.content.view());
  };
  if (std::none_of(plan.files.begin(), plan.files.end(), needs_shared_library)) flags.emplace_back("-static");
  return flags;
}

}  // namespace judge
