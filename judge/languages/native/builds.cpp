#include <algorithm>

#include "languages/native/archive.hpp"
#include "languages/native/includes.hpp"
#include "languages/native/lenient_c.hpp"
#include "languages/native/parts.hpp"
#include "languages/native/speed_ups.hpp"
#include "toolchain/build_support.hpp"
#include "toolchain/project_layouts.hpp"

namespace judge::native {
namespace {

constexpr const char* void_main_starter =
    R"(void __real_main(int count, char** arguments, char** environment);
int __wrap_main(int count, char** arguments, char** environment);
int __wrap_main(int count, char** arguments, char** environment) {
  __real_main(count, arguments, environment);
  return 0;
}
)";

/// When a `void main` ends, the exit code is whatever a register holds, so its verdict would be luck.
void settle_void_main(BuildPlan& plan, const Source* start) {
  if (start == nullptr || plan.language->support != &c_language) return;
  constexpr const char* starter = "judge_void_main.c";
  const Code code = read_code(start->text.view(), c_language);
  bool is_void = false;
  for (std::size_t at = 1; at < code.tokens.size(); ++at) {
    if (!code.is(at, "main") || !code.is(at + 1, "(")) continue;
    if (code.is(at - 1, "int")) return;  // An #if may choose between the two.
    is_void = is_void || code.is(at - 1, "void");
  }
  if (!is_void || !has_room(plan.files, starter)) return;
  plan.files.push_back({starter, std::string(void_main_starter)});
  plan.sources.emplace_back(starter);
  plan.last_arguments.emplace_back(start_at_wrapper);
}

void turn_off_optimisation(BuildPlan& plan) {
  const auto optimises = [](const std::string& flag) { return flag.starts_with("-O") && flag != "-O0"; };
  if (std::ranges::none_of(plan.flags, optimises)) return;
  plan.flags.emplace_back("-O0");
  // The compiler takes a precompiled header only if these macros are as they were for it.
  if (plan.language->support == &cpp_language) {
    plan.flags.insert(plan.flags.end(), {"-D__OPTIMIZE__", "-U__NO_INLINE__"});
  }
}

void adapt_flags(BuildPlan& plan, BuildPurpose purpose) {
  switch (purpose) {
    case BuildPurpose::Debugging:
      // Debian 12's valgrind cannot read all of the newer format.
      plan.flags.insert(plan.flags.end(), {"-O0", "-g1", "-gdwarf-4", "-U_FORTIFY_SOURCE"});
      plan.may_accelerate = false;
      break;
    case BuildPurpose::NoStart:
      plan.last_arguments = {"-Wl,--unresolved-symbols=ignore-all"};
      plan.may_accelerate = false;
      break;
    case BuildPurpose::QuickTrial:
      turn_off_optimisation(plan);
      [[fallthrough]];
    case BuildPurpose::Trial:
      plan.flags.emplace_back("-w");
  }
}

}  // namespace

const BuildSupport build_support{
    .compile_only = "-c",
    .project_compilers = {"cc", "c++", "gcc", "g++", "clang", "clang++"},
    .project_leftovers = {".o", ".a", ".d", ".gch", ".c", ".h", ".cc", ".cpp", ".cxx", ".hpp"},
    // CMake looks for a C++ compiler even in a project that is all C.
    .project_packages = {"g++"},
    .leads_project = is_cpp,
    .cost = leading_cost};

const BuildSupport gcc_builds{.links_objects = true,
                              .linked_extension = ".c",
                              .compile_only = "-c",
                              .leads_project = is_cpp,
                              .follow_layout = settle_void_main,
                              .adapt = adapt_flags,
                              .complete = allow_old_c,
                              .retry = follow_project_settings,
                              .build_needed = link_from_archive,
                              .cost = leading_cost,
                              .speed_ups = gcc_speed_ups};

}  // namespace judge::native
