#include "languages/native/speed_ups.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "languages/native/assets.hpp"
#include "languages/native/parts.hpp"
#include "languages/native/precompiled.hpp"
#include "languages/native/quick_cases.hpp"
#include "model/fingerprint.hpp"
#include "source/facts.hpp"
#include "source/imports.hpp"

namespace judge::native {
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

/// False if a build's own flags decide how it is linked.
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

/// What a program that is not linked statically needs in order to start.
std::vector<std::string> dynamic_link_flags(const Language& language, const Installation& installation) {
  // Another compiler's C++ library may be found only through LD_LIBRARY_PATH, which a run does not get.
  if (is_system_compiler(installation) || !contains(language.compile, "c++")) return {};
  return {"-static-libstdc++"};
}

std::vector<std::string> with_flag(std::vector<std::string> flags, const char* flag) {
  flags.emplace_back(flag);
  return flags;
}

/// A flag such as `-I` could put a file of the student's before a standard header, or in its place.
bool may_precompile(const Language& language) {
  const auto moves_headers = [](const std::string& flag) {
    return flag.starts_with("-I") || flag.starts_with("-i");
  };
  return contains(language.compile, "c++") && std::ranges::none_of(language.flags, moves_headers) &&
         std::ranges::none_of(language.compile, moves_headers);
}

constexpr const char* by_flags = "the course's flags rule it out";

class GccSpeedUps : public SpeedUps {
 public:
  explicit GccSpeedUps(const Tools& tools) : SpeedUps(tools) {
    if (may_precompile(tools.language)) {
      headers_.emplace(tools.cache, tools.probes, tools.language, tools.installation);
    }
  }

  std::vector<RunnerWork> expect(const std::vector<const BuildPlan*>& plans, bool expects_edits,
                                 Runner& runner) override {
    return headers_ ? headers_->expect(plans, expects_edits, runner) : std::vector<RunnerWork>();
  }

  void quicken(BuildPlan& plan, Runner& runner) override {
    if (!plan.may_accelerate) return;
    std::ranges::copy(link_flags(plan, runner), std::back_inserter(plan.flags));
    if (headers_) headers_->use_in(plan, runner);
    const SandboxFile* tests = plan.runs_plainly ? nullptr : separate_test_file(plan);
    if (tests != nullptr && why_cases_are_optimised(runner).empty() && quick_cases_fault(runner).empty()) {
      const std::string name = tests->name;
      put_file(plan, name, with_unoptimised_cases(tests->content.view()));
    }
  }

  std::vector<SpeedUpCheck> check(Runner& runner) override {
    const std::string why_no_linking = may_change_linking(tools_.language.flags) ? "" : by_flags;
    const std::vector<std::string> fast = fast_linker_flags(tools_.installation);
    std::vector checks{try_speed_up("fast-linking", "fast linking", why_no_linking,
                                    [&] { return link_fault({}, fast, runner); }),
                       try_speed_up("static-linking", "static linking", why_no_linking,
                                    [&] { return link_fault({}, with_flag(fast, "-static"), runner); })};
    checks.push_back(try_speed_up("unoptimised-cases", "unit cases without optimisation",
                                  why_cases_are_optimised(runner),
                                  [&] { return quick_cases_fault(runner); }));
    if (!contains(tools_.language.compile, "c++")) return checks;
    checks.push_back(try_speed_up("precompiled-headers", "precompiled headers", headers_ ? "" : by_flags,
                                  [&] { return headers_->fault(runner); }));
    return checks;
  }

 private:
  std::string why_cases_are_optimised(Runner& runner) {
    // Some warnings come only from the optimiser.
    if (has_text(join(tools_.language.flags, " "), "-Werror")) return by_flags;
    const bool applies = tools_.probes.holds("defined(__OPTIMIZE__) && !defined(__clang__)", tools_.language,
                                             tools_.installation, runner);
    return applies ? "" : "only for GCC with optimisation";
  }

  std::string quick_cases_fault(Runner& runner) {
    return tools_.probes.fault("unoptimised cases " + tools_.installation.digest, [&] {
      const std::string source = with_unoptimised_cases(native_asset("cases_probe.c"));
      build_and_run_probe(plan_probe(tools_.language, source), tools_.installation, runner);
    });
  }

  /// The plan's libraries take part, since some are installed only in their shared form.
  std::string link_fault(const BuildPlan& plan, const std::vector<std::string>& flags, Runner& runner) {
    BuildPlan probe = plan_probe(tools_.language, native_asset("link_probe.c"));
    probe.may_accelerate = true;
    probe.last_arguments = with_flag(flags, "-w");
    std::ranges::copy_if(plan.last_arguments, std::back_inserter(probe.last_arguments),
                         [](const std::string& word) { return word.starts_with("-l"); });
    return tools_.probes.fault(
        Fingerprint()("link", tools_.installation.digest, probe.last_arguments).digest(),
        [&] { build_and_run_probe(probe, tools_.installation, runner); });
  }

  std::vector<std::string> link_flags(const BuildPlan& plan, Runner& runner) {
    if (!may_change_linking(plan.flags)) return {};
    const auto works = [&](const auto& flags) { return link_fault(plan, flags, runner).empty(); };
    std::vector<std::string> needed = dynamic_link_flags(*plan.language, tools_.installation);
    if (plan.runs_plainly) return needed;
    std::vector<std::string> fast = fast_linker_flags(tools_.installation);
    const auto allows_static = [](const SandboxFile& file) {
      return file.name == harness_object || may_link_statically(file.content.view());
    };
    if (std::ranges::all_of(plan.files, allows_static) && works(with_flag(fast, "-static"))) {
      return with_flag(fast, "-static");
    }
    std::ranges::copy(needed, std::back_inserter(fast));
    return works(fast) ? fast : needed;
  }

  std::optional<PrecompiledHeaders> headers_;
};

}  // namespace

std::unique_ptr<SpeedUps> gcc_speed_ups(const SpeedUps::Tools& tools) {
  return std::make_unique<GccSpeedUps>(tools);
}

bool may_link_statically(std::string_view source) {
  const Code code = read_code(source, cpp_language);
  return !may_redefine_library(code) && !may_use_threads(code);
}

}  // namespace judge::native
