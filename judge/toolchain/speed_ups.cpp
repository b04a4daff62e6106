#include "toolchain/speed_ups.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "model/fingerprint.hpp"
#include "toolchain/assets.hpp"
#include "toolchain/linking.hpp"

namespace judge {
namespace {

/// `attempt` returns the speed-up's fault. It is not made if there is a reason to leave the speed-up unused.
SpeedUpCheck checked(std::string id, std::string name, std::string why_unused,
                     const std::function<std::string()>& attempt) {
  using enum SpeedUpCheck::State;
  if (!why_unused.empty()) return {std::move(id), std::move(name), Unused, std::move(why_unused)};
  std::string fault = attempt();
  return {std::move(id), std::move(name), fault.empty() ? On : Off, std::move(fault)};
}

std::vector<std::string> with_flag(std::vector<std::string> flags, const char* flag) {
  flags.emplace_back(flag);
  return flags;
}

}  // namespace

PrecompiledHeaders* SpeedUps::precompiled_headers(const BuildPlan& plan, const Installation& installation) {
  if (!plan.may_accelerate || !contains(plan.language->compile, "c++")) return nullptr;
  // Such a flag could put a file of the student's before a standard header, or in its place.
  const auto moves_headers = [](const std::string& flag) {
    return flag.starts_with("-I") || flag.starts_with("-i");
  };
  const Language& language = *plan.language;
  if (std::ranges::any_of(language.flags, moves_headers) ||
      std::ranges::any_of(language.compile, moves_headers)) {
    return nullptr;
  }
  return &precompiled_.get(installation.digest,
                           [&] { return PrecompiledHeaders(cache_, probes_, language, installation); });
}

/// The plan's libraries take part, since some are installed only in their shared form.
std::string SpeedUps::link_fault(const BuildPlan& plan, const std::vector<std::string>& flags,
                                 const Installation& installation, Runner& runner) {
  BuildPlan probe = plan_probe(*plan.language, toolchain_asset("link_probe.c"));
  probe.may_accelerate = true;
  probe.last_arguments = with_flag(flags, "-w");
  std::ranges::copy_if(plan.last_arguments, std::back_inserter(probe.last_arguments),
                       [](const std::string& word) { return word.starts_with("-l"); });
  return probes_.fault(Fingerprint()("link", installation.digest, probe.last_arguments).digest(),
                       [&] { build_and_run_probe(probe, installation, runner); });
}

std::vector<std::string> SpeedUps::link_flags(const BuildPlan& plan, const Installation& installation,
                                              Runner& runner) {
  if (!may_change_linking(plan.flags)) return {};
  const auto works = [&](const auto& flags) { return link_fault(plan, flags, installation, runner).empty(); };
  std::vector<std::string> needed = dynamic_link_flags(*plan.language, installation);
  if (plan.runs_plainly) return needed;
  std::vector<std::string> fast = fast_linker_flags(installation);
  const auto allows_static = [](const SandboxFile& file) {
    return file.name == harness_object || may_link_statically(file.content.view());
  };
  if (std::ranges::all_of(plan.files, allows_static) && works(with_flag(fast, "-static"))) {
    return with_flag(fast, "-static");
  }
  std::ranges::copy(needed, std::back_inserter(fast));
  return works(fast) ? fast : needed;
}

std::optional<BuildPlan> SpeedUps::quickened(const BuildPlan& plan, const Installation& installation,
                                             Runner& runner) {
  const Language& language = *plan.language;
  BuildPlan fast = plan;
  if (plan.may_accelerate) {
    std::ranges::copy(link_flags(plan, installation, runner), std::back_inserter(fast.flags));
    if (PrecompiledHeaders* headers = precompiled_headers(plan, installation)) headers->use_in(fast, runner);
    return fast;
  }
  if (JavaArchives::applies_to(language, installation)) java_archives_.use_in(fast, installation, runner);
  if (GoLibraries::applies_to(language, installation)) go_libraries_.use_in(fast, installation, runner);
  return fast.flags == plan.flags ? std::nullopt : std::optional(std::move(fast));
}

std::string SpeedUps::fork_fault(const Language& language, const Installation& installation, Runner& runner) {
  const auto attempt = [&] {
    // A forked test has one way out after its last line, and another after an exit.
    for (const auto& [source, exit_code] :
         {std::pair{"print(5)\n", 0}, {"print(5)\nraise SystemExit(3)\n", 3}}) {
      const RunResult run =
          build_and_run_probe(plan_probe(language, source), installation, runner, exit_code);
      if (!run.was_forked) throw JudgeError("the interpreter did not fork");
      if (run.output.view() != "5\n" || !run.errors.empty()) {
        throw JudgeError("a forked trial printed the wrong text");
      }
    }
  };
  return probes_.fault(Fingerprint()("fork", installation.digest, fingerprint_of(language).of_runs).digest(),
                       attempt);
}

bool SpeedUps::may_fork(const Language& language, const Installation& installation, Runner& runner) {
  return isolation_forks_ && fork_fault(language, installation, runner).empty();
}

std::vector<SpeedUpCheck> SpeedUps::check_native(const Language& language, const Installation& installation,
                                                 Runner& runner) {
  const BuildPlan plan{.language = &language, .flags = language.flags, .may_accelerate = true};
  const std::string by_flags = "the course's flags rule it out";
  const std::string why_no_linking = may_change_linking(plan.flags) ? "" : by_flags;
  const std::vector<std::string> fast = fast_linker_flags(installation);
  std::vector checks{checked("fast-linking", "fast linking", why_no_linking,
                             [&] { return link_fault(plan, fast, installation, runner); }),
                     checked("static-linking", "static linking", why_no_linking, [&] {
                       return link_fault(plan, with_flag(fast, "-static"), installation, runner);
                     })};
  if (!contains(language.compile, "c++")) return checks;
  PrecompiledHeaders* headers = precompiled_headers(plan, installation);
  checks.push_back(checked("precompiled-headers", "precompiled headers", headers == nullptr ? by_flags : "",
                           [&] { return headers->fault(runner); }));
  return checks;
}

std::vector<SpeedUpCheck> SpeedUps::check(const Language& language, const Installation& installation,
                                          Runner& runner) {
  if (language.conventions == Conventions::Gcc) return check_native(language, installation, runner);
  switch (language.family) {
    case Family::Python:
      return {checked("forking", "forked starts", isolation_forks_ ? "" : "needs --isolation namespaces",
                      [&] { return fork_fault(language, installation, runner); })};
    case Family::Java:
      return {
          checked("class-archive", "class archive",
                  JavaArchives::applies_to(language, installation) ? "" : "the course has its own commands",
                  [&] { return java_archives_.fault(language, installation, runner); })};
    case Family::Go:
      return {checked("compiled-library", "library compiled once",
                      GoLibraries::applies_to(language, installation) ? "" : "not needed with this Go",
                      [&] { return go_libraries_.fault({"fmt"}, language, installation, runner); })};
    default:
      return {};
  }
}

}  // namespace judge
