#include "toolchain/linking.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <array>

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

using Tokens = std::vector<std::string_view>;

/// Given a function or a global variable called `strlen`, a static library would use that as its own.
bool may_redefine_library(const Tokens& tokens) {
  int depth = 0;
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    if (token == "(" || (token == "{" && (at == 0 || tokens[at - 1] != "extern"))) ++depth;
    if ((token == ")" || token == "}") && depth > 0) --depth;
    if (depth > 0 || token == "main" || !has_text("(;,=[{", tokens[at + 1])) continue;
    if (::dlsym(RTLD_DEFAULT, std::string(token).c_str()) != nullptr) return true;
  }
  return false;
}

/// Many builds of libstdc++, conda's among them, reach threads by weak symbols that a static link leaves out.
bool may_use_threads(const Tokens& tokens) {
  constexpr std::array signs{"thread", "mutex", "future", "async", "call_once", "condition_variable"};
  return std::ranges::any_of(tokens, [&](std::string_view token) {
    return std::ranges::any_of(signs, [&](const char* sign) { return has_text(token, sign); });
  });
}

}  // namespace

bool may_link_statically(std::string_view source) {
  const Tokens tokens = code_tokens(source);
  return !may_redefine_library(tokens) && !may_use_threads(tokens);
}

std::vector<std::string> fast_link_flags(const BuildPlan& plan, const Installation& installation) {
  const std::string own_flags = join(plan.flags, " ");
  if (has_text(own_flags, "-fsanitize") || has_text(own_flags, "-fuse-ld")) return {};
  const bool is_system_compiler = installation.tool_folder == "/usr/bin";
  std::vector<std::string> flags = is_system_compiler ? fastest_linker() : std::vector<std::string>();
  flags.insert(flags.end(), {"-s", "-Wl,--build-id=none"});
  const auto allows_static = [](const SandboxFile& file) { return may_link_statically(file.content.view()); };
  if (std::ranges::all_of(plan.files, allows_static)) {
    flags.emplace_back("-static");
  } else if (!is_system_compiler && contains(plan.language->compile, "c++")) {
    // Its own C++ library may be found only through LD_LIBRARY_PATH, which a run does not get.
    flags.emplace_back("-static-libstdc++");
  }
  return flags;
}

}  // namespace judge
