#include "toolchain/linking.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "source/facts.hpp"
#include "source/imports.hpp"

namespace judge {
namespace {

const std::vector<std::string>& fastest_linker() {
  static const auto flags = []() -> std::vector<std::string> {
    // Ordered by the CPU time to link a small static program. Threads do not help when all cores are busy.
    if (fs::exists("/usr/bin/ld.lld")) return {"-fuse-ld=lld", "-Wl,--threads=1"};
    // Unlike -fuse-ld=mold, this works before GCC 12 too.
    if (fs::exists("/usr/libexec/mold/ld")) return {"-B/usr/libexec/mold", "-Wl,--no-fork"};
    if (fs::exists("/usr/bin/ld.gold")) return {"-fuse-ld=gold"};
    return {};
  }();
  return flags;
}

bool is_system_compiler(const Installation& installation) { return installation.tool_folder == "/usr/bin"; }

/// If a program defines its own `strlen`, a statically linked C library would call that one too.
bool may_redefine_library(const Code& code) {
  return std::ranges::any_of(global_names(code), [](std::string_view name) {
    return name != "main" && ::dlsym(RTLD_DEFAULT, std::string(name).c_str()) != nullptr;
  });
}

/// Many builds of libstdc++, conda's among them, reach threads by weak symbols that a static link leaves out.
bool may_use_threads(const Code& code) {
  constexpr std::array signs{"thread", "mutex", "future", "async", "call_once", "condition_variable"};
  auto names = names_used(code);
  for (const Import& import : imports_of(code)) names.insert(import.name);
  return std::ranges::any_of(names, [&](std::string_view name) {
    return std::ranges::any_of(signs, [&](const char* sign) { return has_text(name, sign); });
  });
}

}  // namespace

bool may_link_statically(std::string_view source) {
  const Code code = read_code(source, Family::Cpp);
  return !may_redefine_library(code) && !may_use_threads(code);
}

bool may_change_linking(const std::vector<std::string>& flags) {
  const std::string text = join(flags, " ");
  return !has_text(text, "-fsanitize") && !has_text(text, "-fuse-ld");
}

std::vector<std::string> fast_linker_flags(const Installation& installation) {
  std::vector<std::string> flags;
  if (is_system_compiler(installation)) flags = fastest_linker();
  flags.insert(flags.end(), {"-s", "-Wl,--build-id=none"});
  return flags;
}

std::vector<std::string> dynamic_link_flags(const Language& language, const Installation& installation) {
  // Another compiler's C++ library may be found only through LD_LIBRARY_PATH, which a run does not get.
  if (is_system_compiler(installation) || !contains(language.compile, "c++")) return {};
  return {"-static-libstdc++"};
}

}  // namespace judge
